//! The terms by which a text is found, as [`Word::search_term`](super::words::Word::search_term) gives them.
//!
//! All of a vault passes through here, so plain English and plain Chinese each have a tight loop. Whatever they leave goes
//! to [`words::next`], and a property test holds them to it.

use super::spellings::{Import, Spellings, with_spellings};
use super::words::{self, Term, is_common_han, is_common_punctuation, three_byte_char};
use super::{Span, eights, han};

/// Few texts have terms closer together.
const BYTES_PER_TERM: usize = 4;
/// Room is made for this many at a time, so that a huge line needs no more than its terms do.
const TERMS_AT_ONCE: usize = 1024;

/// Where reading goes on, and how many terms there are so far.
type Progress = (usize, usize);

pub fn push(text: &str, terms: &mut Vec<Term>) {
    push_runs(text, std::slice::from_ref(&(0..text.len())), terms);
}

/// Each run is read by itself.
#[inline(never)]
pub fn push_runs(text: &str, runs: &[Span], terms: &mut Vec<Term>) {
    let mut count = terms.len();
    let last_end = runs.last().map_or(0, |last| last.end);
    with_spellings(|spellings| {
        for run in runs {
            let (mut at, to_its_end) = (run.start, &text[..run.end]);
            while let Some(byte) = to_its_end.as_bytes().get(at) {
                if count == terms.len() {
                    let to_come = last_end.saturating_sub(at) / BYTES_PER_TERM + 2;
                    terms.resize(count + TERMS_AT_ONCE.min(to_come), Term::default());
                }
                let Some((_, all_but_one)) = terms.split_last_mut() else { break };
                (at, count) = match byte.is_ascii() {
                    true => known_words(text.as_bytes(), run.end, (at, count), spellings, all_but_one),
                    false => han_pairs(to_its_end.as_bytes(), (at, count), all_but_one),
                };
                if at < run.end
                    && let Some(term) = words::next(to_its_end, &mut at, spellings).and_then(|word| word.search_term())
                {
                    terms[count] = term;
                    count += 1;
                }
            }
        }
    });
    terms.truncate(count);
}

/// Reads on towards `limit` through ASCII words that have been met before, as long as there is room.
#[inline(never)]
fn known_words(
    bytes: &[u8],
    limit: usize,
    (mut at, mut count): Progress,
    spellings: &Spellings,
    terms: &mut [Term],
) -> Progress {
    while at < limit && count < terms.len() {
        let eight = eights::at(bytes, at);
        let (end, digest) = match eights::leading_letters(eight) {
            // A bracket may open a link's destination.
            (0, _) if eight as u16 == u16::from_le_bytes(*b"](") || !(eight as u8).is_ascii() => break,
            (0, _) => {
                at += 1;
                continue;
            }
            (8, letters) => eights::rest_of_ascii_word(bytes, at + 8, eights::mixed(0, letters)),
            (length, letters) => (at + length, eights::mixed(0, letters)),
        };
        let Some(meaning) = spellings.remembered(digest).filter(|_| end <= limit) else { break };
        let after = bytes.get(end).copied().unwrap_or(b' ');
        if words::may_continue_a_word(after) {
            break;
        }
        // Half of all words are left out, and a branch on that would often be guessed wrong.
        terms[count] = meaning.stem;
        count += usize::from(meaning.import != Import::None);
        at = end + usize::from(after != b']');
    }
    (at, count)
}

/// Reads on through common Han characters and the marks between them, as long as there is room.
#[inline(never)]
fn han_pairs(bytes: &[u8], (mut at, mut count): Progress, terms: &mut [Term]) -> Progress {
    let lists = &*han::LISTS;
    let (mut before, mut unsettled) = (None, at);
    while count < terms.len()
        && let Some(c) = three_byte_char(&bytes[at..]).filter(|c| is_common_han(*c) || is_common_punctuation(*c))
    {
        let content = Some(c).filter(|c| is_common_han(*c) && !lists.is_particle(*c));
        if let (Some(first), Some(second)) = (std::mem::replace(&mut before, content), content) {
            terms[count] = Term::of_pair(first, second);
            count += usize::from(!lists.is_common_pair(terms[count]));
        }
        // The last character's term depends on whatever follows it.
        unsettled = if is_common_han(c) { at } else { at + 3 };
        at += 3;
    }
    (unsettled, count)
}
