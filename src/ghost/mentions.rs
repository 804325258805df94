//! Joins notes by a rare name or term that both use, whether or not either made it a tag or link.

use super::loom::{Loom, Names};
use super::shortlist::{self, Shortlist};
use super::threads::{Bond, Thread};
use crate::run::Host;
use crate::text::fold::fold;
use crate::text::links::base_name;
use crate::text::phrases::Phrase;
use crate::text::word_map::WordMap;
use crate::text::words::{self, Term, as_letters, is_ideographic};
use crate::text::{Span, escape, language, sorted};
use crate::vault::boilerplate::Boilerplate;
use crate::vault::note::Note;
use crate::vault::note_links::NoteLink;
use compact_str::CompactString;
use nohash_hasher::IntMap;

/// A term is rare if no more than one note in this many uses it, or no more than `ALWAYS_RARE` do.
const RARE_ONE_IN: u32 = 50;
const ALWAYS_RARE: u32 = 8;
/// In years of prose nearly every old note shares some rare word with the present, and reading all costs seconds.
const MOST_NOTES_READ: usize = 2 * shortlist::BATCH;
const TERMS_PER_SENTENCE: usize = 4;
const LONGEST_RUN: usize = 3;
/// Han terms overlap, so this is one character fewer than the name.
const LONGEST_HAN_RUN: usize = 7;
const OBJECT_OPENERS: &str = "a an the my our his their me him her us them it";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Usage {
    Verb,
    Unclear,
    Noun,
    /// A proper name, a tag or link, or a noun phrase of several words.
    Name,
}

struct Mention {
    /// It gets its reference only if it joins notes, as few do.
    thread: Thread,
    written: CompactString,
    terms: Vec<Term>,
    /// How the present uses it. The past must make up the rest, or a shared verb would join two notes.
    usage: Usage,
    past: Vec<usize>,
}

impl Mention {
    /// Where "mail server" joins two notes, "server" adds nothing.
    fn swallows(&self, other: &Self) -> bool {
        self.terms.len() > other.terms.len()
            && self.thread.key.contains(&other.thread.key)
            && other.thread.current.iter().all(|current| self.thread.current.contains(current))
    }
}

pub async fn join(host: &Host, loom: &mut Loom<'_>, shortlist: &Shortlist<'_>) {
    let limit = ALWAYS_RARE.max(loom.vault.notes_inside() / RARE_ONE_IN);
    let (mut mentions, by_letters) = in_present(host, loom, limit).await;
    let mut by_rarest_term = IntMap::<Term, Vec<usize>>::default();
    for (index, mention) in mentions.iter().enumerate() {
        if let Some(rarest) = mention.terms.iter().min_by_key(|term| loom.vault.notes_with_term(**term)) {
            by_rarest_term.entry(*rarest).or_default().push(index);
        }
    }
    let is_read = shortlist.closest(MOST_NOTES_READ);
    let labelled = as_labels(host, loom, &by_letters).await;
    let mut by_note = labelled.chunk_by(|one, other| one.0 == other.0).peekable();
    for (past, record) in loom.sides.past.iter().enumerate() {
        let by_label = by_note.next_if(|labels| labels[0].0 == past).unwrap_or_default();
        if by_label.is_empty() && !is_read[past] {
            continue;
        }
        let (note, mut used) = (&record.note, by_label.iter().map(|(_, index)| *index).collect::<Vec<_>>());
        let terms = if is_read[past] { note.terms() } else { &[] };
        let in_words = terms.iter().filter_map(|term| by_rarest_term.get(term)).flatten().copied();
        let in_words: Vec<usize> = in_words.filter(|&index| has_terms_of(&mentions[index], note)).collect();
        if !in_words.is_empty() {
            host.analyse(note).await;
        }
        host.pause_after(terms.len() / TERMS_PER_SENTENCE).await;
        used.extend(in_words.into_iter().filter(|&index| is_used_in(&mentions[index], note)));
        for &index in &used {
            if !used.iter().any(|&longer| mentions[longer].swallows(&mentions[index])) {
                mentions[index].past.push(past);
            }
        }
    }
    for mut mention in mentions {
        mention.past.dedup();
        if (1..=limit as usize).contains(&mention.past.len()) {
            let reference = format!("*{}*", escape::plain(&mention.written));
            let thread = loom.add(Thread { reference, ..mention.thread });
            mention.past.iter().for_each(|&past| loom.of_past[past].push(thread));
        }
    }
}

async fn in_present(host: &Host, loom: &Loom<'_>, limit: u32) -> (Vec<Mention>, WordMap<usize>) {
    let mut mentions: Vec<Mention> = Vec::new();
    let mut by_letters = WordMap::default();
    let boilerplate = Boilerplate::of(loom.vault);
    for (current, record) in loom.sides.current.iter().enumerate() {
        let mut add = |written: &str, usage: Usage| {
            let written = ["'s", "’s"].iter().find_map(|ending| written.strip_suffix(ending)).unwrap_or(written);
            let terms: Vec<Term> = words::of(written).iter().filter_map(|word| word.term).collect();
            // Several words may be rare together though none is alone. The count of past notes decides.
            let most_notes = if terms.len() > 1 { limit * 5 } else { limit };
            if !terms.iter().any(|&term| loom.vault.notes_with_term(term) <= most_notes) {
                return;
            }
            let key = fold(written);
            if (key.ends_with("ly") && usage != Usage::Name) || !loom.topics.is_topic_tag(&key) {
                return;
            }
            let index = *by_letters.or_insert_with(&as_letters(&key), || mentions.len());
            if index == mentions.len() {
                let thread = Thread::new(Bond::Mention, key, String::new());
                mentions.push(Mention { thread, written: written.into(), terms, usage, past: Vec::new() });
            }
            mentions[index].usage = mentions[index].usage.max(usage);
            mentions[index].thread.join(current);
        };
        let links = record.note.links.iter().filter(|link| loom.topics.subject_target(*link, &record.note).is_some());
        let labels = loom.topics.tags(&record.note).chain(links.map(|link| base_name(link.target)));
        labels.for_each(|label| add(label, Usage::Name));
        for passage in record.note.passages().iter().filter(|passage| !boilerplate.holds(passage)) {
            let phrase = &passage.phrase;
            let is_vague = |run: &Span| run.len() == 1 && language::is_vague(phrase.words[run.start].stem);
            for run in runs_of_terms(phrase).filter(|run| !is_vague(run)) {
                add(&phrase.text[phrase.span_of(run.clone())], usage(phrase, run));
            }
        }
        host.pause().await;
    }
    (mentions, by_letters)
}

/// The past notes that have a mention as a tag or as the name of what they link to, in order, each with that mention.
async fn as_labels(host: &Host, loom: &Loom<'_>, by_letters: &WordMap<usize>) -> Vec<(usize, usize)> {
    let (past, mut found) = (&loom.sides.past, Vec::new());
    let mention_of = |label: &str| by_letters.get(&as_letters(label)).copied();
    host.glance_at(loom.vault.tags(), |tag| {
        if let Some(mention) = mention_of(tag).filter(|_| loom.topics.is_topic_tag(tag)) {
            found.extend(past.with_tag(tag).map(|past| (past, mention)));
        }
    })
    .await;
    let mut names = Names::default();
    host.glance_at(loom.vault.linked_names(), |name| names.extend(mention_of(name).map(|_| name.into()))).await;
    let follow = |link: NoteLink, from: &Note| {
        mention_of(&link.name_key()).filter(|_| loom.topics.subject_target(link, from).is_some())
    };
    found.extend(loom.follow_links(host, &names, &follow).await);
    sorted(found)
}

/// Every short run of adjacent words that are neither common nor part of a link or tag.
fn runs_of_terms(phrase: &Phrase) -> impl Iterator<Item = Span> {
    let is_plain_term = move |index: usize| {
        phrase.words.get(index).is_some_and(|word| word.term.is_some() && !phrase.is_marked_up(&word.span))
    };
    let is_unspaced = move |index: usize| phrase.written(index).starts_with(is_ideographic);
    (0..phrase.words.len()).flat_map(move |first| {
        let longest = if is_unspaced(first) { LONGEST_HAN_RUN } else { LONGEST_RUN };
        let continues = move |&last: &usize| {
            is_plain_term(last)
                && (last == first || (phrase.is_joined(last) && is_unspaced(last) == is_unspaced(first)))
        };
        (first..first + longest).take_while(continues).map(move |last| first..last + 1)
    })
}

fn usage(phrase: &Phrase, run: Span) -> Usage {
    let last = run.end - 1;
    if phrase.is_han(last) {
        // Without a dictionary, only a run that ends where its characters do is known to be whole words.
        let has_term = |index: Option<usize>| {
            index.and_then(|index| phrase.words.get(index)).is_some_and(|word| word.term.is_some())
        };
        let is_whole = run.len() > 1 && !has_term(run.start.checked_sub(1)) && !has_term(Some(run.end));
        return if is_whole { Usage::Name } else { Usage::Unclear };
    }
    let is_proper = (run.start > 0 || run.len() > 1)
        && run.clone().all(|word| phrase.written(word).starts_with(|c: char| !c.is_lowercase()));
    let is_noun = (phrase.is_nominal(run.start) || phrase.is_nominal(last)) && phrase.ends_noun_phrase(last);
    match (is_proper, is_noun) {
        (false, false) if is_verb(phrase, &run) => Usage::Verb,
        (false, false) => Usage::Unclear,
        (false, true) if run.len() == 1 => Usage::Noun,
        _ => Usage::Name,
    }
}

fn is_verb(phrase: &Phrase, run: &Span) -> bool {
    let takes_an_object = phrase.is_joined(run.end) && phrase.is_one_of(run.end, OBJECT_OPENERS);
    takes_an_object || phrase.is_verb(&phrase.span_of(run.clone()))
}

fn is_used_in(mention: &Mention, note: &Note) -> bool {
    let names_it = |phrase: &Phrase| {
        let Some(span) = phrase.naming(&mention.thread.name) else { return false };
        let (first, end) = (phrase.word_at(span.start), phrase.word_at(span.end));
        // The last Han character starts no term of the name.
        let run = first..end - usize::from(end > first + 1 && phrase.is_han(first));
        let usage = if phrase.is_marked_up(&span) { Usage::Unclear } else { usage(phrase, run) };
        let (weaker, surer) = (mention.usage.min(usage), mention.usage.max(usage));
        surer == Usage::Name || (surer == Usage::Noun && weaker != Usage::Verb)
    };
    note.passages().iter().any(|passage| names_it(&passage.phrase))
}

fn has_terms_of(mention: &Mention, note: &Note) -> bool {
    mention.terms.iter().all(|term| note.terms().binary_search(term).is_ok())
}
