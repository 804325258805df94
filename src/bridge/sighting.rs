//! Finds one of a structure's listed nouns in a note, and the signs that support it.

use super::actuality;
use super::classify::Domain;
use super::evidence::Role;
use super::nouns;
use super::structures::{Sign, Structure};
use crate::text::passages::Passage;
use crate::text::phrases::Phrase;
use crate::vault::note::Note;
use std::cell::LazyCell;

/// How many uses of a noun are looked at for one whose clause can be quoted.
const USES_READ: usize = 4;
const OPENING_SENTENCES: usize = 3;
/// A thing is central to a note that names it in one of this many sentences, and more than once.
const SENTENCES_PER_USE: usize = 8;

pub struct Sighting<'a> {
    pub role: Role<'a>,
    /// One word has many senses: a branch may be of a bank. A term of two words or another sign nearby settles it.
    pub is_sure: bool,
    /// The note shows more of the structure than the one noun.
    pub is_supported: bool,
}

pub fn of<'a>(structure: &Structure, domain: Domain, note: &Note, prose: &[&'a Passage]) -> Option<Sighting<'a>> {
    let signs = structure.signs(domain);
    // A note is about many things, and a diary changes the subject fastest.
    let reach = if domain == Domain::Technical { 2 } else { 1 };
    let title = LazyCell::new(|| Phrase::new(note.path.name().into()));
    let roles = signs.nouns.iter().filter(|sign| sign.may_be_in(note)).filter_map(|sign| {
        let uses: Vec<_> = (prose.iter().enumerate())
            .filter_map(|(at, &passage)| Some((at, passage, passage.phrase.naming(sign.name())?)))
            .collect();
        let cast = uses.iter().filter_map(|(at, passage, span)| {
            let name =
                nouns::at(passage, span.clone()).filter(|name| domain.can_cast(name) && sign.is_spelled_in(name))?;
            // "It is not kept on a single server" shows no single point of failure.
            let is_denied = domain == Domain::Technical
                && actuality::is_denied(&passage.phrase, passage.phrase.word_at(span.start));
            (!is_denied).then(|| (*at, Role::new(name, passage, span.clone())))
        });
        let (at, role) = cast.take(USES_READ).min_by_key(|(_, role)| role.clause.is_none())?;
        let is_title = title.naming(sign.name()).is_some();
        let is_dwelt_on = uses.len() > 1 && uses.len() * SENTENCES_PER_USE >= prose.len();
        let near = if is_title { prose } else { &prose[at.saturating_sub(reach)..prose.len().min(at + reach + 1)] };
        let is_near = |other: &Sign| {
            other.may_be_in(note)
                && !other.is_spelled_in(&role.name)
                && near.iter().any(|passage| passage.phrase.naming(other.name()).is_some())
        };
        let has_company = signs.nouns.iter().chain(&signs.cues).any(is_near);
        let is_sure = has_company || sign.terms.len() > 1;
        let is_central = is_title || is_dwelt_on || at < OPENING_SENTENCES;
        let is_supported = has_company || (is_sure && (is_title || is_dwelt_on));
        let weight = (is_sure, role.clause.is_some(), is_central, uses.len() * sign.text.split(' ').count());
        Some((weight, Sighting { role, is_sure, is_supported }))
    });
    roles.rev().max_by_key(|(weight, _)| *weight).map(|(_, sighting)| sighting)
}
