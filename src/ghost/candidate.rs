//! What the ranking proposes, and its check against the vault.

use super::bearing::Bearing;
use super::meeting::Relation;
use super::sides::Scope;
use super::threads::Thread;
use crate::own_prose::OwnProse;
use crate::quote::Quote;
use crate::text::Span;
use crate::text::passages::{self, Passage};
use crate::vault::boundary::Source;
use crate::vault::note::Note;
use crate::vault::{Vault, VaultPath};
use std::cmp::Ordering;
use std::rc::Rc;

/// An old sentence, and the current note that it would speak to.
#[derive(Clone)]
pub struct Candidate {
    pub score: f32,
    /// The pair's topic key is this thread's.
    pub topic: Rc<Thread>,
    /// What the quote is about. The pair may share several things.
    pub subject: Rc<Thread>,
    pub bearing: Bearing,
    pub past: Rc<Note>,
    /// Indices of the quoted passages, and of the one among them that was scored.
    pub quoted: Span,
    pub focus: usize,
    pub current: Rc<Note>,
    /// The index of the current passage that it meets.
    pub met: Option<usize>,
    pub relation: Relation,
    /// The quote's words for a thing that both sentences name, where that joins them more than the subject does.
    pub named: Option<Span>,
}

impl Candidate {
    pub fn text(&self) -> String {
        passages::joined(&self.past.passages()[self.quoted.clone()])
    }

    pub fn sentence(&self) -> &Passage {
        &self.past.passages()[self.focus]
    }

    /// The note files it under another topic, and it shares no name with the present.
    pub fn strays(&self) -> bool {
        self.bearing == Bearing::OnAnotherTopic && self.named.is_none()
    }

    pub fn paths(&self) -> [&VaultPath; 2] {
        [&self.past.path, &self.current.path]
    }

    /// The boundary, the minimum age, the quote guard and "Not my words", against the vault as it is now.
    pub fn verify(&self, vault: &Vault, scope: &Scope) -> Option<Quote> {
        let horizon = scope.horizon(vault);
        let current = vault.record(&self.current.path).filter(|record| scope.is_current(record, &horizon));
        current.filter(|record| self.is_still_met_by(&record.note))?;
        let quote = Quote::verify(&self.text(), Source::admit(vault, &self.past.path)?)?;
        let (record, own) = (vault.record(&self.past.path)?, OwnProse::of(vault).marks(quote.source().note()));
        let days: Option<Vec<_>> = quote.sentences().iter().map(|one| horizon.past_day_of(one, record)).collect();
        let day = days?.into_iter().max().filter(|_| quote.place().all(|index| own[index]))?;
        Some(quote.written_on(day))
    }

    /// The user may write on in the current note. It must only keep the sentence that was met, or the subject.
    fn is_still_met_by(&self, current: &Rc<Note>) -> bool {
        let Some(met) = self.met.filter(|_| !Rc::ptr_eq(current, &self.current)) else { return true };
        let names_it = |passage: &Passage| passage.phrase.naming(&self.subject.name).is_some();
        current.place_of(&self.current.passages()[met]).is_some()
            || current.has_tag_within(&self.subject.key)
            || current.passages().iter().any(names_it)
    }
}

/// Best first, and those that stray last. Ties go by key, then by place, so that the order never depends on the index.
pub fn compare(one: &Candidate, other: &Candidate) -> Ordering {
    // Without the extension, a note comes before its copies.
    fn place(candidate: &Candidate) -> (&str, usize, &str) {
        (candidate.past.path.without_extension(), candidate.focus, candidate.current.path.without_extension())
    }
    (one.strays().cmp(&other.strays()))
        .then_with(|| other.score.total_cmp(&one.score))
        .then_with(|| one.topic.key.cmp(&other.topic.key))
        .then_with(|| place(one).cmp(&place(other)))
}
