//! The words of a note that show what plays a role in it.

use crate::text::language::Language;
use crate::text::passages::Passage;
use crate::text::words::{self, Term};
use crate::text::{Span, clauses, grammar, repeatable};

/// Fewer words than this, with no verb, are a label and show nothing.
const SHORTEST_FRAGMENT: usize = 7;

#[derive(Clone)]
pub struct Role<'a> {
    /// The note's own noun phrase, as Markdown.
    pub name: String,
    /// The clause that has it, word for word, if that reads on its own.
    pub clause: Option<&'a str>,
    pub sentence: &'a Passage,
    /// Where the sentence has its nouns.
    pub span: Span,
    /// Of its name.
    pub terms: Vec<Term>,
}

impl<'a> Role<'a> {
    pub fn new(name: String, sentence: &'a Passage, span: Span) -> Self {
        let terms = words::of(&name).into_iter().filter_map(|word| word.term).collect();
        Self { name, clause: clause(sentence, span.start), sentence, span, terms }
    }
}

fn clause(sentence: &Passage, position: usize) -> Option<&str> {
    if sentence.is_asked() {
        return None;
    }
    let phrase = &sentence.phrase;
    let has_a_verb = |span: &Span| grammar::is_a_clause(phrase, phrase.words_in(span));
    let whole = Some(clauses::whole(sentence)).filter(|whole| {
        sentence.language != Language::English
            || sentence.stance.is_deed
            || phrase.words_in(whole).len() >= SHORTEST_FRAGMENT
            || has_a_verb(whole)
    });
    whole.and_then(|whole| repeatable::verbatim_with_bold(sentence, whole)).or_else(|| {
        let part = clauses::standing_alone(sentence, position).filter(|part| part.contains(&position));
        repeatable::verbatim_with_bold(sentence, part.filter(has_a_verb)?)
    })
}
