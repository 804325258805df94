//! Finds entries by words, theme or author.

use super::collection::{Collection, stems};
use super::entry::Entry;
use super::ideas::Profile;
use super::index;
use crate::order::Order;
use crate::text::words::letters;
use serde::Deserialize;
use tsify::Tsify;

/// How alike in ideas an entry must be, to be found without any of the words.
const RELATED: f32 = 0.35;

/// With nothing given, every entry in the order of the file.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct AphorismQuery {
    pub words: String,
    pub theme: String,
    pub author: String,
}

/// Indices of entries, the best first.
pub fn run(collection: &Collection, query: &AphorismQuery) -> Vec<usize> {
    let (theme, author) = (letters(&query.theme), letters(&query.author));
    let groups = collection.groups.iter().filter(|group| letters(&group.name).contains(&theme));
    let indexed: rustc_hash::FxHashSet<String> = groups.flat_map(|group| group.names()).map(index::key).collect();
    let (by_theme, by_words) = (Wanted::of(&query.theme), Wanted::of(&query.words));
    let score = |entry: &Entry| {
        let theme_score = match () {
            () if theme.is_empty() => 1.0,
            () if entry.themes.iter().any(|own| letters(own).contains(&theme)) => 3.0,
            () if index::keys_of(entry).iter().any(|key| indexed.contains(key)) => 0.3 + by_theme.relatedness(entry),
            () => by_theme.relatedness(entry),
        };
        theme_score * if query.words.trim().is_empty() { 1.0 } else { by_words.score(entry) }
    };
    let by_author = collection.entries.iter().enumerate().filter(|(_, entry)| letters(&entry.author).contains(&author));
    let mut found: Vec<(usize, f32)> =
        by_author.map(|(index, entry)| (index, score(entry))).filter(|(_, score)| *score > 0.0).collect();
    found.order_by(|one, other| other.1.total_cmp(&one.1));
    found.into_iter().map(|(index, _)| index).collect()
}

struct Wanted {
    letters: String,
    stems: Vec<crate::text::words::Term>,
    profile: Profile,
}

impl Wanted {
    fn of(text: &str) -> Self {
        let words = crate::text::words::of(text);
        let weighty = words.iter().filter(|word| word.grammar_of == Default::default());
        Self {
            letters: letters(text),
            stems: weighty.map(|word| word.term.unwrap_or(word.stem)).collect(),
            profile: Profile::of_draft("", text),
        }
    }

    fn relatedness(&self, entry: &Entry) -> f32 {
        Some(self.profile.likeness(&Profile::of_entry(entry))).filter(|likeness| *likeness >= RELATED).unwrap_or(0.0)
    }

    fn score(&self, entry: &Entry) -> f32 {
        let fields = [(&entry.text, 3.0), (&entry.author, 3.0), (&entry.themes.join(" "), 2.0), (&entry.context, 1.0)];
        let in_fields = fields.map(|(text, weight)| {
            let own = stems(text);
            let share = self.stems.iter().filter(|stem| own.binary_search(stem).is_ok()).count() as f32
                / self.stems.len().max(1) as f32;
            // The letters in a row find a phrase, and a word that is still being typed.
            weight * (share + f32::from(u8::from(self.letters.len() > 2 && letters(text).contains(&self.letters))))
        });
        in_fields.iter().sum::<f32>() + self.relatedness(entry)
    }
}
