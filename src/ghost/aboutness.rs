//! How surely a sentence is about a thread.

use super::threads::{Bond, Thread};
use crate::text::fold::fold;
use crate::text::passages::Passage;
use crate::text::stance::is_in_brackets;
use crate::text::{Span, tags};
use crate::vault::note::Note;

pub const NAMES_IT: f32 = 1.0;
/// It names the thread, but its stance is about something else.
pub const NAMES_IT_IN_PASSING: f32 = 0.45;
/// A parent bullet, a heading or the note's title names it.
pub const STANDS_UNDER_IT: f32 = 0.4;
/// A short note has it as a tag.
const IN_ITS_SHORT_NOTE: f32 = 0.8;
/// Its paragraph has it as a tag.
pub const TAGGED_WITH_IT: f32 = 0.85;
pub const IN_ITS_PARAGRAPH: f32 = 0.35;
/// The note as a whole is tagged with it.
pub const IN_ITS_NOTE: f32 = 0.3;
const UNRELATED: f32 = 0.05;
/// A reply on another topic, whose "yes" and "it" would be misread, or whatever else shares a note with a reply on this one.
pub const APART_FROM_IT: f32 = 0.0;

/// How many words from a stance's cue its subject may stand.
const REACH_OF_A_CUE: usize = 10;
/// In a note of this few sentences, a tag anywhere is about all of it.
const SHORT_NOTE: usize = 5;

/// One value for each of the note's passages.
pub fn of(note: &Note, thread: &Thread) -> Vec<f32> {
    let passages = note.passages();
    let namings: Vec<Option<Span>> = passages.iter().map(|passage| passage.phrase.naming(&thread.name)).collect();
    let is_named = |index: usize| namings[index].is_some();
    let is_label = |index: usize| {
        is_named(index)
            && passages[index].phrase.words.iter().all(|word| passages[index].phrase.is_marked_up(&word.span))
    };
    let is_titled = thread.note.as_ref() == Some(&note.path) && thread.key.contains(char::is_alphabetic);
    let tags_the_note = thread.bond == Bond::Tag && (note.properties.has("tags") || (0..passages.len()).any(is_label));
    let leads = |index: &usize| passages[*index].leads_a_reply();
    let mut named = (0..passages.len()).filter(|&index| is_named(index)).peekable();
    let is_only_replied_to =
        named.peek().is_some() && named.all(|index| leads(&index)) && !is_among_its_properties(note, thread);
    let elsewhere = match () {
        () if is_only_replied_to => APART_FROM_IT,
        () if thread.bond == Bond::Tag
            && passages.iter().filter(|passage| passage.is_quotable).count() <= SHORT_NOTE =>
        {
            IN_ITS_SHORT_NOTE
        }
        () if is_titled => STANDS_UNDER_IT,
        () if tags_the_note || !(0..passages.len()).any(is_named) => IN_ITS_NOTE,
        () => UNRELATED,
    };

    let mut aboutness = Vec::with_capacity(passages.len());
    for paragraph in passages.chunk_by(|_, next| next.gap.is_some()) {
        let indices = aboutness.len()..aboutness.len() + paragraph.len();
        let is_labelled = indices.clone().any(is_label);
        for index in indices.clone() {
            let above = std::iter::successors(passages[index].context, |&context| passages[context].context);
            let mut beside = (index.saturating_sub(1)..=index + 1).filter(|other| indices.contains(other));
            let lead = above.clone().find(leads);
            aboutness.push(match &namings[index] {
                None if lead.is_some_and(is_named) => TAGGED_WITH_IT,
                None if lead.is_some() && !is_labelled => APART_FROM_IT,
                Some(span) if is_part_of_a_longer_link(&passages[index], span) => elsewhere.max(IN_ITS_NOTE),
                Some(_) if lead.is_some_and(is_named) => NAMES_IT,
                Some(span) => elsewhere.max(of_words(&passages[index], span)),
                None if is_labelled && thread.bond == Bond::Tag => TAGGED_WITH_IT,
                None if is_labelled || above.take(2).any(is_named) => elsewhere.max(STANDS_UNDER_IT),
                None if beside.any(is_named) => elsewhere.max(IN_ITS_PARAGRAPH),
                None => elsewhere,
            });
        }
    }
    aboutness
}

fn is_among_its_properties(note: &Note, thread: &Thread) -> bool {
    tags::in_properties(&note.properties).iter().any(|tag| fold(tag) == thread.key)
}

/// How surely a sentence is about what its words at `span` name.
pub fn of_words(passage: &Passage, span: &Span) -> f32 {
    if is_the_subject(passage, span) { NAMES_IT } else { NAMES_IT_IN_PASSING }
}

/// `[[garden shed]]` is not the garden.
fn is_part_of_a_longer_link(passage: &Passage, span: &Span) -> bool {
    let phrase = &passage.phrase;
    let words_in = |span: &Span| phrase.word_at(span.end) - phrase.word_at(span.start);
    phrase.links_and_tags().iter().any(|link| {
        let text = &phrase.text[link.clone()];
        link.contains(&span.start) && words_in(link) > words_in(span) && !text.contains(['|', '/', '#', '('])
    })
}

/// Whether the words at `span` are a thing that the sentence speaks of: not a verb, a companion, an aside, or far from its stance.
fn is_the_subject(passage: &Passage, span: &Span) -> bool {
    let (phrase, stance) = (&passage.phrase, &passage.stance);
    let first = phrase.word_at(span.start);
    let is_before = |distance: usize, words: &str| phrase.is_preceded_by(first, distance, words);
    let reach = REACH_OF_A_CUE * if passage.language.is_written_without_spaces() { 2 } else { 1 };
    let (cue_start, cue_end) = (phrase.word_at(stance.cue.start), phrase.word_at(stance.cue.end));
    // "I want" governs what follows it, where "is overkill" governs what came before.
    let governs_forward = phrase.is_speaker(cue_start);
    let is_in_scope = if first >= cue_start {
        first <= cue_end + reach
    } else {
        first == 0 || (!governs_forward && cue_start <= first + reach)
    };
    let is_company = (is_before(1, "with by met saw thanks told asked via")
        || (is_before(1, "to") && is_before(2, "spoke talked wrote thanks")))
        && first != cue_end
        && !is_before(2, "done finished through stuck replaced away on");
    (is_in_scope || !stance.kind.takes_a_position())
        && !phrase.is_verb(span)
        && !is_company
        && !is_in_brackets(&phrase.text, span.start)
}
