//! Whether a sentence can be taken at its word. One that cannot is only repeated, and no stance is named for it.

use crate::text::passages::{self, Passage};
use crate::text::patterns::Patterns;
use crate::text::word_list::WordLists;
use crate::vault::note::Note;

static LISTS: WordLists = WordLists::new(include_str!("earnest.txt"));
static FIGURES_OF_SPEECH: Patterns = Patterns::new(&LISTS, "figures of speech");
static TAKEN_BACK: Patterns = Patterns::new(&LISTS, "taken back");
static SECOND_THOUGHTS: Patterns = Patterns::new(&LISTS, "second thoughts");
static FRAMING: Patterns = Patterns::new(&LISTS, "framing");
/// In words.
const LONGEST_SECOND_THOUGHT: usize = 6;
/// In sentences.
const REACH_OF_A_FRAME: usize = 4;

pub fn is_earnest(sentence: &Passage, note: &Note) -> bool {
    let text = sentence.text().trim_end_matches(['.', '!']);
    let is_marked = LISTS.entries("marks").any(|mark| text.ends_with(mark));
    let spelled = Patterns::spelling(&sentence.phrase);
    !(is_marked
        || FIGURES_OF_SPEECH.occur_in(&spelled)
        || TAKEN_BACK.occur_in(&spelled)
        || note.place_of(sentence).is_some_and(|index| misleads_alone(note.passages(), index)))
}

/// Whether the sentences around one take it back, or frame it as a dream or the like.
pub fn misleads_alone(passages: &[Passage], index: usize) -> bool {
    let earlier = passages[..=index].windows(2).rev().take_while(|pair| pair[1].gap.is_some()).map(|pair| &pair[0]);
    let mut around = earlier.take(REACH_OF_A_FRAME).chain(passages::above(passages, index));
    passages.get(index + 1).is_some_and(is_second_thought) || around.any(is_framing)
}

fn is_framing(passage: &Passage) -> bool {
    *passage.judgements.is_framing.get_or_init(|| FRAMING.occur_in(&Patterns::spelling(&passage.phrase)))
}

/// Whether a sentence takes back the one before it.
fn is_second_thought(sentence: &Passage) -> bool {
    let is_brief = sentence.gap.is_some() && sentence.phrase.words.len() <= LONGEST_SECOND_THOUGHT;
    is_brief
        && (sentence.text().trim_end_matches(['.', '!']) == "NOT"
            || SECOND_THOUGHTS.occur_in(&Patterns::spelling(&sentence.phrase)))
}
