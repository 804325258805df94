//! Sets a field by its name. A derived `Deserialize` is one function, so large that compiling it stalls a phone.

use super::Settings;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub trait Field {
    fn set(&mut self, value: Value) -> serde_json::Result<()>;
}

impl<T: DeserializeOwned> Field for T {
    fn set(&mut self, value: Value) -> serde_json::Result<()> {
        serde_json::from_value(value).map(|value| *self = value)
    }
}

/// The pattern does not compile unless the list has every field.
macro_rules! by_name {
    ($settings:expr; $($field:ident)*) => {{
        let Settings { $($field,)* unknown: _ } = $settings;
        vec![$((stringify!($field), $field as &mut dyn Field)),*]
    }};
}

/// With their names in Rust.
pub fn all(settings: &mut Settings) -> Vec<(&'static str, &mut dyn Field)> {
    by_name!(settings;
        min_age window_days entries_per_run quote_sentences min_strength rest_days mentions hold_painful preview
        bridge_recency_days technical_folders technical_tags personal_folders personal_tags model_url model_api
        model_name model_key_name model_timeout_seconds model_context_tokens capture_on projects aphorisms_on
        aphorisms_path aphorism_preferences_path allow_wikiquote wikiquote_url drift_on conversations_folder
        drift_daily_notes assistant_on assistant_read_only assistant_step_cap memory heading daily_folder
        daily_format daily_template own_folders own_types created_keys day_order updated_makes_current
        ignore_updated ignored_topics others_folders others_tags others_categories others_properties
        machinery_folders skip_copies mute_excluded_files muted_notes muted_folders muted_tags muted_people
        muted_words muted_dates not_my_words dull_quotes dull_topics settled_topics
    )
}
