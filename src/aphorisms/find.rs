//! Scores the collection against a draft, and chooses a varied, fresh set.

use super::collection::Collection;
use super::entry::Entry;
use super::ideas::{self, Profile};
use super::lexicon::{self, LEXICON};
use super::preferences::Preferences;
use crate::order::Order;
use crate::run::Host;
use crate::text::fold::collapse_whitespace;
use crate::text::words::{self, Term};
use chrono::NaiveDate;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use tsify::Tsify;

pub const REST_DAYS: i64 = 90;
pub const FEWEST: usize = 3;
const MOST: usize = 5;
/// A quote fits if its theme or its message scores this much.
const FITS: f32 = 0.12;
/// A fourth or fifth quote must come this near to the first.
const WORTH_ADDING: f32 = 0.7;
/// The most that a quote loses for each of two better ones with the same idea.
const REPEAT_COST: f32 = 0.55;
/// Uses that leave room for few words.
const TIGHT_USES: [&str; 6] = ["social", "tweet", "post", "slide", "subject", "caption"];
const SHORT_QUOTE_CHARS: usize = 140;

pub struct Brief {
    pub title: String,
    pub text: String,
    /// Where the quote will stand.
    pub usage: String,
}

/// Each from 0 to 100.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Scores {
    pub theme: u8,
    pub tone: u8,
    pub message: u8,
    pub philosophy: u8,
    pub freshness: u8,
    pub total: u8,
}

pub struct Fit {
    pub entry: usize,
    pub scores: Scores,
    pub is_resting: bool,
    total: f32,
    idea: Option<usize>,
}

/// The quotes that fit: the fresh ones first, and among those the best.
pub async fn ranked(
    host: &Host,
    collection: &Collection<'_>,
    preferences: &Preferences,
    brief: &Brief,
    today: NaiveDate,
) -> Vec<Fit> {
    lexicon::prepare(host).await;
    let draft = Profile::of_draft(&brief.title, &brief.text);
    let wide = draft.widened();
    let categories = draft.shared_idea(&draft).map_or(&[][..], |idea| &LEXICON.ideas[idea].categories);
    let focus: Vec<&str> = preferences.thinkers.iter().map(|thinker| thinker.focus.as_str()).collect();
    let philosophy = Profile::of_draft(&preferences.philosophy, &focus.join(". "));
    let echoes = echoes(&collection.entries, brief);
    let is_tight = TIGHT_USES.iter().any(|word| brief.usage.to_lowercase().contains(word));
    let uses = collection.last_uses();
    let fit = |(index, entry): (usize, &Entry)| {
        let profile = Profile::of_entry(entry);
        let is_filed_alike = entry.themes.iter().any(|theme| categories.contains(&theme.as_str()));
        let likeness = wide.likeness(&profile);
        // The category of the draft's main idea is just enough to fit.
        let theme = if is_filed_alike { FITS + (1.0 - FITS) * likeness } else { likeness };
        let idea = wide.shared_idea(&profile);
        // The same main point, or else the same rare words.
        let point = idea.map_or(0.0, |idea| draft.share_of(idea) * profile.share_of(idea));
        let message = 1.0 - (1.0 - 0.7 * point) * (1.0 - echoes[index]);
        let room = if is_tight && entry.text.chars().count() > SHORT_QUOTE_CHARS { 0.3 } else { 1.0 };
        let tone = draft.likeness_of_tone(&profile).unwrap_or(0.5) * room;
        let is_key_thinker = preferences.has_thinker(&entry.short_author());
        let philosophy = 0.7 * philosophy.likeness(&profile) + if is_key_thinker { 0.3 } else { 0.0 };
        let days_since_use = uses[index].map(|used| (today - used).num_days().max(0));
        let freshness = days_since_use.map_or(1.0, |days| (days as f32 / 365.0).min(1.0));
        let total = 0.55 * theme + 0.25 * message + 0.06 * tone + 0.06 * philosophy + 0.08 * freshness;
        let [theme_score, tone, message_score, philosophy, freshness, percent] =
            [theme, tone, message, philosophy, freshness, total].map(|score| (score * 100.0).round() as u8);
        let scores = Scores { theme: theme_score, tone, message: message_score, philosophy, freshness, total: percent };
        let is_resting = days_since_use.is_some_and(|days| days <= REST_DAYS);
        (theme.max(message) >= FITS && !entry.key.is_empty()).then_some(Fit {
            entry: index,
            scores,
            is_resting,
            total,
            idea,
        })
    };
    let mut fits = Vec::new();
    for entry in collection.entries.iter().enumerate() {
        fits.extend(fit(entry));
        host.pause_after(1).await;
    }
    let best_first =
        |one: &Fit, other: &Fit| one.is_resting.cmp(&other.is_resting).then(other.total.total_cmp(&one.total));
    fits.order_by(best_first);
    vary(&mut fits, &draft);
    fits.order_by(best_first);
    fits
}

/// A draft with several ideas can be read in several ways, so a quote gives way for repeating the idea of a better one.
fn vary(fits: &mut [Fit], draft: &Profile) {
    let mut repeats = vec![0; LEXICON.ideas.len()];
    for fit in fits {
        if let Some(idea) = fit.idea {
            fit.total *= (1.0 - REPEAT_COST * (1.0 - draft.part_of_whole(idea))).powi(repeats[idea]);
            repeats[idea] = 2.min(repeats[idea] + 1);
            fit.scores.total = (fit.total * 100.0).round() as u8;
        }
    }
}

/// For each entry, how much it shares words with the brief that few other entries have, from 0 to 1.
fn echoes(entries: &[Entry], brief: &Brief) -> Vec<f32> {
    let terms = |text: &str| words::of(text).iter().filter_map(|word| word.term).collect::<FxHashSet<Term>>();
    let wanted = terms(&format!("{} {}", brief.title, brief.text));
    // One word of a theme is meant. One word of a note is chance.
    let fewest = if brief.title.is_empty() { 1 } else { 2 };
    let shared_with = |entry: &Entry| {
        let mut shared: Vec<Term> =
            terms(&format!("{} {}", entry.text, entry.themes.join(" "))).intersection(&wanted).copied().collect();
        shared.order();
        if shared.len() < fewest { Vec::new() } else { shared }
    };
    let shared: Vec<Vec<Term>> = entries.iter().map(shared_with).collect();
    let mut counts = FxHashMap::<Term, f32>::default();
    shared.iter().flatten().for_each(|term| *counts.entry(*term).or_default() += 1.0);
    // A long draft shares some word with anything.
    let chance = 2.0 * (wanted.len() as f32).sqrt().max(0.5);
    let echo = |terms: &Vec<Term>| terms.iter().map(|term| 1.0 / counts[term].sqrt()).sum::<f32>();
    shared.iter().map(echo).map(|echo| echo / (echo + chance)).collect()
}

/// In the order given. A second quote by one author, and then a resting one, only make up the fewest.
pub fn chosen(collection: &Collection, fits: Vec<Fit>) -> Vec<Fit> {
    let best = fits.first().map_or(0.0, |fit| fit.total);
    let entry = |place: usize| &collection.entries[fits[place].entry];
    let mut places: Vec<usize> = Vec::new();
    for (may_rest, may_repeat_author) in [(false, false), (false, true), (true, false), (true, true)] {
        for (place, fit) in fits.iter().enumerate().filter(|(_, fit)| fit.is_resting == may_rest) {
            let is_extra = !may_rest && !may_repeat_author && fit.total >= WORTH_ADDING * best;
            if places.len() >= if is_extra { MOST } else { FEWEST } {
                continue;
            }
            let clashes = |&other: &usize| {
                entry(other).key == entry(place).key
                    || (!may_repeat_author && entry(other).short_author() == entry(place).short_author())
            };
            if !places.iter().any(clashes) {
                places.push(place);
            }
        }
    }
    fits.into_iter().enumerate().filter(|(place, _)| places.contains(place)).map(|(_, fit)| fit).collect()
}

pub fn reason(fit: &Fit, brief: &Brief) -> String {
    let Some(idea) = fit.idea else { return "It shares only a category or some words with the draft.".into() };
    let text = format!("{}\n{}", brief.title, brief.text);
    let cues: Vec<String> =
        ideas::cues_of(idea, &text).into_iter().take(3).map(|cue| format!("“{}”", collapse_whitespace(cue))).collect();
    let name = LEXICON.ideas[idea].name;
    if cues.is_empty() {
        format!("It is about {name}, which lies near the draft's subject.")
    } else {
        format!("Both are about {name}: {}.", cues.join(", "))
    }
}
