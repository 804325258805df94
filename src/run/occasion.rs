//! The inputs that every run has.

use crate::error::Error;
use crate::text::fold::Fingerprint;
use chrono::NaiveDate;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde::Deserialize;
use tsify::Tsify;

/// What the host tells a run: the day, the seed, and whether it may write and send.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Occasion {
    /// The local calendar day, as `YYYY-MM-DD`.
    pub today: String,
    #[tsify(optional)]
    pub seed: Option<u32>,
    #[serde(default)]
    pub dry_run: bool,
    /// Other plugins are running, so Templater can fill in a template.
    #[serde(default)]
    pub in_app: bool,
    /// Reports what would go to the model, and neither sends nor writes anything.
    #[serde(default)]
    pub show_requests: bool,
}

impl Occasion {
    pub fn day(&self) -> Result<NaiveDate, Error> {
        parse_day(&self.today)
    }

    pub fn writes(&self) -> bool {
        !self.dry_run && !self.show_requests
    }

    /// The same draws for the same seed and `variant`. Without a seed they differ from run to run.
    pub fn random(&self, variant: &str) -> ChaCha8Rng {
        let seed = self.seed.unwrap_or_else(|| getrandom::u32().unwrap_or_default());
        ChaCha8Rng::seed_from_u64(Fingerprint::of(&format!("{seed} {variant}")).number())
    }
}

pub fn parse_day(text: &str) -> Result<NaiveDate, Error> {
    crate::text::date_value::parse_iso(text).ok_or_else(|| Error::InvalidDate(text.into()))
}
