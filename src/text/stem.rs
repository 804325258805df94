//! Takes the ending off an English word, by Martin Porter's second algorithm (Snowball's `english`).
//!
//! With `rust-stemmers` this was a twelfth of indexing. A property test holds the two to the same stems.

use smallvec::SmallVec;

/// Stands for a "y" that is a consonant.
const CONSONANT_Y: u8 = b'Y';
/// Stands for a letter outside ASCII, which counts as a consonant.
const FOREIGN: u8 = b'?';

/// An ending, and what takes its place.
struct Rule {
    /// As [`Letters::tail`] holds it.
    tail: u64,
    length: usize,
    replacement: &'static str,
}

struct Rules<List: ?Sized = [Rule]> {
    /// The [`closing_bit`] of each ending, by which most words are ruled out.
    closings: u64,
    list: List,
}

const fn closing_bit(tail: u64) -> u64 {
    1 << ((tail as u16 as u32).wrapping_mul(0x9e37_79b9) >> 26)
}

const fn rules<const COUNT: usize>(listed: [(&'static str, &'static str); COUNT]) -> Rules<[Rule; COUNT]> {
    let (mut rules, mut at) = ([const { Rule { tail: 0, length: 0, replacement: "" } }; COUNT], 0);
    let mut closings = 0;
    while at < COUNT {
        let (ending, replacement) = listed[at];
        rules[at] = Rule { tail: tail_of(ending.as_bytes()), length: ending.len(), replacement };
        closings |= if ending.len() > 1 { closing_bit(rules[at].tail) } else { u64::MAX };
        at += 1;
    }
    Rules { closings, list: rules }
}

/// The last eight letters, the very last in the lowest byte.
#[inline(never)]
const fn tail_of(letters: &[u8]) -> u64 {
    if let Some(last) = letters.last_chunk() {
        return u64::from_be_bytes(*last);
    }
    let (mut tail, mut at) = (0, 0);
    while at < letters.len() {
        (tail, at) = (tail << 8 | letters[at] as u64, at + 1);
    }
    tail
}

/// Whole words.
#[rustfmt::skip]
static IRREGULAR: Rules<[Rule; 18]> = rules([
    ("skis", "ski"), ("skies", "sky"), ("dying", "die"), ("lying", "lie"), ("tying", "tie"), ("idly", "idl"),
    ("gently", "gentl"), ("ugly", "ugli"), ("early", "earli"), ("only", "onli"), ("singly", "singl"), ("sky", "sky"),
    ("news", "news"), ("howe", "howe"), ("atlas", "atlas"), ("cosmos", "cosmos"), ("bias", "bias"), ("andes", "andes"),
]);
const LONGEST_IRREGULAR: usize = 6;
/// These lose only a plural.
#[rustfmt::skip]
static UNINFLECTED: [u64; 8] = [
    tail_of(b"inning"), tail_of(b"outing"), tail_of(b"canning"), tail_of(b"herring"), tail_of(b"earring"),
    tail_of(b"proceed"), tail_of(b"exceed"), tail_of(b"succeed"),
];

// In each list, an ending stands before any shorter one that it ends with.
static PLURALS: Rules<[Rule; 6]> =
    rules([("sses", "ss"), ("ied", "i"), ("ies", "i"), ("us", "us"), ("ss", "ss"), ("s", "")]);
static PARTICIPLES: Rules<[Rule; 6]> =
    rules([("eedly", "ee"), ("eed", "ee"), ("ingly", ""), ("edly", ""), ("ing", ""), ("ed", "")]);
#[rustfmt::skip]
static DOUBLE_SUFFIXES: Rules<[Rule; 24]> = rules([
    ("ational", "ate"), ("tional", "tion"), ("enci", "ence"), ("anci", "ance"), ("abli", "able"), ("entli", "ent"),
    ("izer", "ize"), ("ization", "ize"), ("ation", "ate"), ("ator", "ate"), ("alism", "al"), ("aliti", "al"),
    ("alli", "al"), ("fulness", "ful"), ("ousli", "ous"), ("ousness", "ous"), ("iveness", "ive"), ("iviti", "ive"),
    ("biliti", "ble"), ("bli", "ble"), ("ogi", "og"), ("fulli", "ful"), ("lessli", "less"), ("li", ""),
]);
#[rustfmt::skip]
static DERIVATIONS: Rules<[Rule; 9]> = rules([
    ("ational", "ate"), ("tional", "tion"), ("alize", "al"), ("icate", "ic"), ("iciti", "ic"), ("ical", "ic"),
    ("ful", ""), ("ness", ""), ("ative", ""),
]);
#[rustfmt::skip]
static SUFFIXES: Rules<[Rule; 18]> = rules([
    ("al", ""), ("ance", ""), ("ence", ""), ("er", ""), ("ic", ""), ("able", ""), ("ible", ""), ("ant", ""), ("ement", ""),
    ("ment", ""), ("ent", ""), ("ism", ""), ("ate", ""), ("iti", ""), ("ous", ""), ("ive", ""), ("ize", ""), ("ion", ""),
]);

/// `word` holds letters in lower case and digits.
pub fn cut(word: &mut String) {
    if word.len() <= LONGEST_IRREGULAR
        && let tail = tail_of(word.as_bytes())
        && let Some(rule) = IRREGULAR.list.iter().find(|rule| rule.tail == tail)
    {
        return rule.replacement.clone_into(word);
    }
    let mut letters = Letters::of(word);
    let count = letters.all.len();
    if count < 3 {
        return;
    }
    letters.drop_plural();
    if !UNINFLECTED.contains(&letters.tail) {
        letters.drop_participle();
        letters.drop_suffixes();
        letters.drop_silent_letter();
    }
    word.truncate(word.len() - (count - letters.untouched));
    word.extend(letters.all[letters.untouched..].iter().map(|&letter| char::from(letter)));
}

fn is_vowel(letter: u8) -> bool {
    matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u' | b'y')
}

/// Whether `letters` end as "hop" and "at" do.
fn ends_in_a_short_syllable(letters: &[u8]) -> bool {
    match *letters {
        [vowel, last] => is_vowel(vowel) && !is_vowel(last),
        [.., first, vowel, last] => {
            !is_vowel(first) && is_vowel(vowel) && !is_vowel(last) && !matches!(last, b'w' | b'x' | CONSONANT_Y)
        }
        _ => false,
    }
}

struct Letters {
    /// One byte each.
    all: SmallVec<[u8; 32]>,
    tail: u64,
    /// How many are still those of the word.
    untouched: usize,
    /// Where the first syllable ends, and the second. Most endings go only if they lie beyond one of these.
    regions: [usize; 2],
}

impl Letters {
    fn of(word: &str) -> Self {
        let mut all = SmallVec::<[u8; 32]>::new();
        let mut last = b'a';
        for c in word.chars() {
            last = match c {
                'y' if is_vowel(last) => CONSONANT_Y,
                _ if c.is_ascii() => c as u8,
                _ => FOREIGN,
            };
            all.push(last);
        }
        let syllable_end = |from: usize| {
            (from + 1..all.len()).find(|&at| is_vowel(all[at - 1]) && !is_vowel(all[at])).map_or(all.len(), |at| at + 1)
        };
        let prefix = ["gener", "commun", "arsen"].into_iter().find(|prefix| word.starts_with(prefix));
        let first = prefix.map_or_else(|| syllable_end(0), str::len);
        Self { regions: [first, syllable_end(first)], tail: tail_of(&all), untouched: all.len(), all }
    }

    /// The longest of the endings that it has, and what stands before that.
    #[inline(never)]
    fn ending(&self, rules: &'static Rules) -> Option<(&'static Rule, &[u8])> {
        if rules.closings & closing_bit(self.tail) == 0 {
            return None;
        }
        let rule = rules.list.iter().find(|rule| (self.tail ^ rule.tail) << (64 - 8 * rule.length) == 0)?;
        Some((rule, &self.all[..self.all.len() - rule.length]))
    }

    #[inline(never)]
    fn replace(&mut self, length: usize, replacement: &str) {
        self.all.truncate(self.all.len() - length);
        self.untouched = self.untouched.min(self.all.len());
        self.all.extend_from_slice(replacement.as_bytes());
        self.tail = tail_of(&self.all);
    }

    fn drop_plural(&mut self) {
        let Some((rule, before)) = self.ending(&PLURALS) else { return };
        match rule.replacement {
            "i" if before.len() < 2 => self.replace(rule.length, "ie"),
            "" if !before.iter().rev().skip(1).any(|&letter| is_vowel(letter)) => {}
            replacement => self.replace(rule.length, replacement),
        }
    }

    fn drop_participle(&mut self) {
        match self.ending(&PARTICIPLES) {
            Some((rule, before)) if rule.replacement.is_empty() && before.iter().any(|&letter| is_vowel(letter)) => {
                let (doubled, restored) = match *before {
                    [.., b'a', b't'] | [.., b'b', b'l'] | [.., b'i', b'z'] => (0, "e"),
                    [.., one, other] if one == other && b"bdfgmnprt".contains(&one) => (1, ""),
                    _ if before.len() == self.regions[0] && ends_in_a_short_syllable(before) => (0, "e"),
                    _ => (0, ""),
                };
                self.replace(rule.length + doubled, restored);
            }
            Some((rule, before)) if !rule.replacement.is_empty() && before.len() >= self.regions[0] => {
                self.replace(rule.length, rule.replacement);
            }
            _ => {}
        }
        if matches!(*self.all, [_, .., before, b'y' | CONSONANT_Y] if !is_vowel(before)) {
            self.replace(1, "i");
        }
    }

    fn drop_suffixes(&mut self) {
        const OGI: u64 = tail_of(b"ogi");
        const LI: u64 = tail_of(b"li");
        const ATIVE: u64 = tail_of(b"ative");
        const ION: u64 = tail_of(b"ion");
        for (rules, region) in [(&DOUBLE_SUFFIXES as &Rules, 0), (&DERIVATIONS, 0), (&SUFFIXES, 1)] {
            let Some((rule, before)) = self.ending(rules) else { continue };
            let may_go = match rule.tail {
                OGI => matches!(before, [.., b'l']),
                LI => matches!(before, [.., b'c' | b'd' | b'e' | b'g' | b'h' | b'k' | b'm' | b'n' | b'r' | b't']),
                ATIVE => before.len() >= self.regions[1],
                ION => matches!(before, [.., b's' | b't']),
                _ => true,
            };
            if may_go && before.len() >= self.regions[region] {
                self.replace(rule.length, rule.replacement);
            }
        }
    }

    fn drop_silent_letter(&mut self) {
        let Some((last, before)) = self.all.split_last() else { return };
        let [is_past_one, is_past_two] = self.regions.map(|region| before.len() >= region);
        let is_silent = match last {
            b'e' => is_past_two || (is_past_one && !ends_in_a_short_syllable(before)),
            b'l' => is_past_two && matches!(before, [.., b'l']),
            _ => false,
        };
        if is_silent {
            self.replace(1, "");
        }
    }
}
