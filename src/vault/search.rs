//! Ranked search, by BM25. Flagged and muted notes are never found.

use super::Vault;
use super::boundary::fold_literals;
use super::index::Indexed;
use super::note::Note;
use crate::order::Order;
use crate::text::fold::{fold, shortened};
use crate::text::words::{self, Term};
use crate::text::{frontmatter, lines_with_offsets, start_of};
use regex_lite::{Regex, RegexBuilder};
use serde::Serialize;
use tsify::Tsify;

/// BM25's usual values: how soon repeating a word stops counting, and how much a long note is held back.
const SATURATION: f32 = 1.2;
const LENGTH_PENALTY: f32 = 0.75;
const LARGEST_PATTERN_BYTES: usize = 16 * 1024;
const SNIPPET_CHARS: usize = 200;
/// How much of a note is looked through for its snippet.
const SNIPPET_REACH_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SearchHit {
    pub path: String,
    /// The line that matches best, from 0, and its text.
    pub line: usize,
    pub snippet: String,
}

impl SearchHit {
    pub fn opening(note: &Note) -> Self {
        Self::at(note, note.text().len() - note.own_body().trim_start().len())
    }

    /// `at` is a byte of the note's text.
    fn at(note: &Note, at: usize) -> Self {
        let text = &*note.own_text();
        let at = start_of(text, at).len();
        let line_start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let lead: usize = text[line_start..at].chars().rev().take(SNIPPET_CHARS / 3).map(char::len_utf8).sum();
        let start = if at - lead == line_start {
            line_start
        } else {
            text[at - lead..at].find(' ').map_or(at - lead, |space| at - lead + space)
        };
        let reach = start_of(&text[start..], (SNIPPET_CHARS + 1) * char::MAX.len_utf8());
        let line = reach.split('\n').next().unwrap_or_default();
        let is_long = line.len() > SNIPPET_CHARS;
        let cut_at = is_long.then(|| line.char_indices().nth(SNIPPET_CHARS + 1)).flatten();
        let shown = cut_at.map_or(line, |(end, _)| &line[..end]);
        let cut = if start > line_start { "…" } else { "" };
        Self {
            path: note.path.to_string(),
            line: memchr::memchr_iter(b'\n', &text.as_bytes()[..at]).count(),
            snippet: format!("{cut}{}", shortened(shown, SNIPPET_CHARS)),
        }
    }
}

/// What is looked for in a note's text, without the index.
pub enum Pattern {
    /// Folded.
    Literal(String),
    /// It runs in linear time. Its engine folds only ASCII, so to ignore case it runs on folded text.
    Regex { regex: Regex, ignores_case: bool },
}

impl Pattern {
    /// `None` unless `query` has the form `/pattern/flags`.
    pub fn parse(query: &str) -> Option<Result<Self, String>> {
        let (pattern, flags) = query
            .strip_prefix('/')?
            .rsplit_once('/')
            .filter(|(_, flags)| flags.chars().all(|flag| "gimsuxy".contains(flag)))?;
        let ignores_case = flags.contains('i');
        let mut builder = RegexBuilder::new(&if ignores_case { fold_literals(pattern) } else { pattern.into() });
        builder
            .case_insensitive(ignores_case)
            .multi_line(true)
            .dot_matches_new_line(flags.contains('s'))
            .size_limit(LARGEST_PATTERN_BYTES);
        Some(builder.build().map(|regex| Self::Regex { regex, ignores_case }).map_err(|error| error.to_string()))
    }

    /// In the note's text or else its name.
    pub fn hit(&self, note: &Note) -> Option<SearchHit> {
        let text = note.own_text();
        let in_name = || self.place_in(note.path.name()).map(|_| SearchHit::opening(note));
        self.place_in(&text).map(|at| SearchHit::at(note, at)).or_else(in_name)
    }

    fn place_in(&self, text: &str) -> Option<usize> {
        if let Self::Regex { regex, ignores_case: false } = self {
            return Some(regex.find(text)?.start());
        }
        let folded = fold(text);
        let at = match self {
            Self::Literal(wanted) => folded.find(wanted).filter(|_| !wanted.is_empty())?,
            Self::Regex { regex, .. } => regex.find(&folded)?.start(),
        };
        // Folding can change lengths, but not lines.
        let (start, line) = lines_with_offsets(text).nth(folded[..at].matches('\n').count())?;
        Some(start + start_of(line, at - folded[..at].rfind('\n').map_or(0, |newline| newline + 1)).len())
    }
}

impl Vault {
    /// The best `limit` notes that `is_wanted`, those with more of the query's words first.
    pub fn search(&self, query: &str, limit: usize, is_wanted: &dyn Fn(&Note) -> bool) -> Vec<SearchHit> {
        let mut terms: Vec<Term> = Vec::new();
        words::each(query, |word| terms.extend(word.search_term().filter(|term| !terms.contains(term))));
        let mut ranked = self.scored(&terms);
        let order = |one: &(f32, &Note), other: &(f32, &Note)| {
            other.0.total_cmp(&one.0).then_with(|| one.1.path.cmp(&other.1.path))
        };
        let mut hits = Vec::new();
        // Only as many are put in order as the filter lets through.
        let (mut rest, mut batch) = (&mut ranked[..], limit.max(1));
        while hits.len() < limit && !rest.is_empty() {
            if batch < rest.len() {
                rest.select_nth_unstable_by(batch, order);
            }
            let (best, others) = rest.split_at_mut(batch.min(rest.len()));
            best.sort_unstable_by(order);
            let wanted = best.iter().filter(|(_, note)| is_wanted(note)).take(limit - hits.len());
            hits.extend(wanted.map(|(_, note)| SearchHit::at(note, best_place(note, query))));
            (rest, batch) = (others, batch * 4);
        }
        hits
    }

    fn scored(&self, terms: &[Term]) -> Vec<(f32, &Note)> {
        let slots = self.index.slots();
        let notes = self.index.notes_inside.max(1) as f32;
        let usual_length = (self.index.words_inside as f32 / notes).max(1.0);
        let mut scores = vec![(0.0, 0.0); slots.len()];
        let mut matching = Vec::new();
        for &term in terms {
            let holding = self.notes_with_term(term) as f32;
            let rarity = libm::logf(1.0 + (notes - holding + 0.5) / (holding + 0.5));
            for posting in self.index.postings.of(term) {
                let Some(Indexed { note, length, is_sealed: false }) = &slots[posting.slot().index()] else { continue };
                let uses = f32::from(posting.uses());
                let damping = SATURATION * (1.0 - LENGTH_PENALTY + LENGTH_PENALTY * *length as f32 / usual_length);
                let (score, matched) = &mut scores[posting.slot().index()];
                if *matched == 0.0 {
                    matching.push((posting.slot(), &**note));
                }
                *score += rarity * uses * (SATURATION + 1.0) / (uses + damping);
                *matched += 1.0;
            }
        }
        matching.into_iter().map(|(slot, note)| (scores[slot.index()].0 * scores[slot.index()].1, note)).collect()
    }
}

/// Where the body first uses the longest of the query's words that it spells alike, or else where it begins.
fn best_place(note: &Note, query: &str) -> usize {
    let body = note.own_body();
    let offset = note.text().len() - frontmatter::split(note.text()).1.len();
    let reach = &body.as_bytes()[..body.len().min(SNIPPET_REACH_BYTES)];
    let mut wanted: Vec<&str> = query.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    wanted.order_by_key(|word| std::cmp::Reverse(word.len()));
    let place_of = |word: &&str| {
        // The start of a word finds its other endings too.
        let start = &word.as_bytes()[..word.char_indices().nth(5).map_or(word.len(), |(at, _)| at)];
        let mut firsts = memchr::memchr2_iter(start[0].to_ascii_lowercase(), start[0].to_ascii_uppercase(), reach);
        firsts.find(|&at| reach.get(at..at + start.len()).is_some_and(|there| there.eq_ignore_ascii_case(start)))
    };
    offset + wanted.iter().find_map(place_of).unwrap_or(body.len() - body.trim_start().len())
}
