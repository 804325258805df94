//! Drift: a noisy sample of past conversations around a target, as raw material for ideas.
//!
//! `keywords` → `catalogue` → `sample` → `source` → `fragment` → `noise` → `bag`. Nothing after `fragment` sees a
//! conversation. A fragment is worded by `summary` (from `gist`, `subjects` and `friction`) or by `model_wording`, and
//! `original` keeps either from repeating its source.

mod bag;
mod catalogue;
mod chat;
mod clause;
mod exports;
mod fragment;
mod friction;
mod gist;
mod json_items;
mod keywords;
mod model_wording;
mod noise;
mod original;
mod sample;
mod source;
mod subjects;
mod summary;
mod tokens;
mod transcript;
mod vocabulary;

pub use bag::{Drift, Fragment, FragmentBag, FragmentSource, Recency, Relevance, save};

use crate::error::Error;
use crate::model::Model;
use crate::run::{Host, Occasion};
use crate::text::fold::Fingerprint;
pub use bag::FOLDER;
use catalogue::Catalogue;
use fragment::Real;
use keywords::Keywords;
use model_wording::ModelWording;
use serde::Deserialize;
use std::collections::BTreeSet;
use tsify::Tsify;

const DEEPEST: f64 = 100.0;
const LAST_CYCLE: f64 = 1_000_000.0;

/// Numbers come as the user gave them, so that a wrong one gets a clear error.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct DriftOptions {
    pub target: String,
    pub cycle: Option<f64>,
    pub depth: Option<f64>,
    pub recency_bias: Option<f64>,
    pub randomness: Option<f64>,
    /// A folder or a file, in place of the setting's.
    pub conversations: Option<String>,
}

struct Mood {
    recency_bias: f64,
    randomness: f64,
    depth: usize,
}

impl Mood {
    fn of(options: &DriftOptions) -> Result<Self, Error> {
        let count = |name: &str, value: Option<f64>, most: f64| match value {
            Some(value) if !(1.0..=most).contains(&value) || value.fract() != 0.0 => {
                Err(Error::Invalid(format!("The {name} cannot be {value}. Use a whole number from 1 to {most}.")))
            }
            _ => Ok(value.map(|value| value as usize)),
        };
        let share = |name: &str, value: Option<f64>| match value {
            Some(value) if !(0.0..=1.0).contains(&value) => {
                Err(Error::Invalid(format!("The {name} cannot be {value}. Use a number from 0 to 1.")))
            }
            _ => Ok(value),
        };
        let (recency_bias, randomness, depth) = match count("cycle", options.cycle, LAST_CYCLE)? {
            None => (0.7, 0.4, 10),
            Some(1) => (0.8, 0.3, 8),
            Some(2) => (0.5, 0.5, 10),
            Some(3) => (0.3, 0.7, 12),
            Some(_) => (0.2, 0.8, 15),
        };
        Ok(Self {
            recency_bias: share("recency bias", options.recency_bias)?.unwrap_or(recency_bias),
            randomness: share("randomness", options.randomness)?.unwrap_or(randomness),
            depth: count("depth", options.depth, DEEPEST)?.unwrap_or(depth),
        })
    }
}

pub async fn run(host: &Host, occasion: &Occasion, options: DriftOptions) -> Result<Drift, Error> {
    let (today, mood) = (occasion.day()?, Mood::of(&options)?);
    host.vault().rules().config.check()?;
    if options.target.trim().is_empty() {
        return Err(Error::Invalid("Name the note to drift around.".into()));
    }
    let target = host.vault().find_inside(&options.target)?.note.clone();
    let keywords = Keywords::of(&host.vault(), &target);
    let mut catalogue = Catalogue::of(host, options.conversations.as_deref(), &target.path, &keywords, today).await?;
    let cycle = options.cycle.map(|cycle| cycle as u32);
    let mut random = occasion.random(&format!("{cycle:?}"));

    let mut wording = ModelWording::new(Model::of(host.vault().settings()), occasion.show_requests);
    let mut real: Vec<Real> = Vec::new();
    // Two exports of one account hold the same conversations.
    let mut seen = BTreeSet::new();
    let mut way = sample::way(&mood, &mut random);
    while real.len() < mood.depth
        && let Some(card) = sample::draw(&mut catalogue.cards, way, &keywords, &mood, &mut random)
    {
        host.pause().await;
        // What proves to be excluded, or to say nothing, gives its place to the next.
        let Ok(Some(chat)) = source::read(host, &card.path, card.form).await else { continue };
        if source::is_held(&host.vault(), &chat) {
            continue;
        }
        let Some(mut next) = Real::of(&chat, &card, way, &keywords, today) else { continue };
        if !seen.insert((
            chat.began.or(chat.date),
            chat.title.clone(),
            chat.said.first().map(|turn| Fingerprint::of(turn)),
        )) {
            continue;
        }
        if let Some(words) = wording.of(host, &chat, next.fragment.friction_signal.as_deref(), &next.original).await? {
            next.fragment.content = words;
        }
        real.push(next);
        way = sample::way(&mood, &mut random);
    }
    if real.is_empty() {
        catalogue.remarks.push("No conversation was found to sample, so every fragment is synthetic.".into());
    }
    let synthetic = noise::fragments(&real, &target, &keywords, &mut random);
    let fragments = real.into_iter().map(|real| real.fragment).chain(synthetic).collect();
    catalogue.remarks.extend(wording.remarks());
    Ok(Drift::new(&target.path, cycle, fragments, keywords.written(), catalogue.remarks, wording.unsent))
}
