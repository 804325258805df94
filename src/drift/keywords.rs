//! The target's terms, the most specific first.

use super::vocabulary::WORDS;
use crate::order::Order;
use crate::text::layout::Layout;
use crate::text::phrases::Phrase;
use crate::text::words::{self, Term};
use crate::vault::Vault;
use crate::vault::note::Note;
use rustc_hash::FxHashMap;

const MOST: usize = 20;
const FEWEST: usize = 10;
const MOST_BYTES_READ: usize = 100_000;

pub struct Keywords {
    pub own: Vec<(Term, String)>,
    /// From other domains.
    pub foreign: Vec<Term>,
    /// What to call the target.
    pub name: String,
}

struct Tally {
    written: String,
    weight: f32,
    is_common: bool,
    order: usize,
}

impl Keywords {
    pub fn of(vault: &Vault, note: &Note) -> Self {
        let is_generic = ["skill", "index", "readme"].contains(&note.name_key());
        let folder = note.path.folder().rsplit('/').next().filter(|folder| is_generic && !folder.is_empty());
        let name = note.properties.values("name").next().or(folder).unwrap_or(note.path.name());
        let body = note.own_body();
        let layout = Layout::of(&body);
        let described =
            ["description", "title", "tags", "aliases"].into_iter().flat_map(|key| note.properties.values(key));
        let runs =
            layout.text.iter().take_while(|run| run.start < MOST_BYTES_READ).map(|run| (&body[run.clone()], 1.0));
        // File types often stand in code.
        let file_types = layout
            .opaque
            .iter()
            .map(|span| body[span.clone()].trim_matches('`'))
            .filter(|code| code.len() <= 40 && !code.contains(' '));
        let file_types = file_types.filter_map(|code| Some((code.rsplit_once('.')?.1, 3.0)));

        let mut tallies = FxHashMap::<Term, Tally>::default();
        for (text, weight) in
            [(name, 6.0)].into_iter().chain(described.map(|text| (text, 3.0))).chain(runs).chain(file_types)
        {
            let phrase = Phrase::new(text.into());
            for (index, word) in phrase.words.iter().enumerate() {
                let written = phrase.text[phrase.span_of(index..index + 1)].to_lowercase();
                let Some(term) = word
                    .search_term()
                    .filter(|_| written.starts_with(char::is_alphabetic) && !written.contains(['\'', '’']))
                else {
                    continue;
                };
                let order = tallies.len();
                tallies
                    .entry(term)
                    .or_insert(Tally { written, weight: 0.0, is_common: word.term.is_none(), order })
                    .weight += weight;
            }
        }
        let rarity =
            |term: Term| libm::logf((vault.notes_inside() + 2) as f32 / vault.notes_with_term(term).max(1) as f32);
        let mut ranked: Vec<(f32, Term, Tally)> =
            tallies.into_iter().map(|(term, tally)| (tally.weight.sqrt() * rarity(term), term, tally)).collect();
        ranked.order_by(|one, other| {
            one.2
                .is_common
                .cmp(&other.2.is_common)
                .then(other.0.total_cmp(&one.0))
                .then(one.2.order.cmp(&other.2.order))
        });
        // Common words only make up the number.
        ranked.truncate(ranked.iter().filter(|(.., tally)| !tally.is_common).count().clamp(FEWEST, MOST));
        ranked.order_by_key(|(_, term, tally)| (tally.is_common, vault.notes_with_term(*term)));
        Self {
            own: ranked.into_iter().map(|(_, term, tally)| (term, tally.written)).collect(),
            foreign: WORDS.entries("other domains").flat_map(words::of).map(|word| word.stem).collect(),
            name: name.into(),
        }
    }

    /// The own terms, then the foreign ones. A conversation is known by which of these it holds, one bit each.
    pub fn all(&self) -> impl Iterator<Item = Term> {
        self.own.iter().map(|(term, _)| *term).chain(self.foreign.iter().copied()).take(u64::BITS as usize)
    }

    pub fn found_in(&self, text: &str) -> u64 {
        let all: Vec<Term> = self.all().collect();
        let mut found = 0;
        words::each(text, |word| {
            found |= all.iter().position(|term| Some(*term) == word.search_term()).map_or(0, |place| 1 << place)
        });
        found
    }

    pub fn own_among(&self, found: u64) -> impl Iterator<Item = &str> {
        self.own
            .iter()
            .enumerate()
            .filter(move |(place, _)| found & 1 << place != 0)
            .map(|(_, (_, written))| written.as_str())
    }

    pub fn written(&self) -> Vec<String> {
        self.own.iter().map(|(_, written)| written.clone()).collect()
    }
}
