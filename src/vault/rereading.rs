//! New rules apply to the notes one at a time, since muting a word in a large vault would stall a phone.

use super::Vault;
use super::rules::Rules;
use crate::settings::Settings;
use std::rc::Rc;

impl Vault {
    /// The notes are read by the old settings until [`Self::catch_up`] has returned true.
    pub fn set_settings(&mut self, settings: Settings) {
        if settings != self.rules.settings {
            self.set_rules(Rules::new(settings, self.rules.config.clone()));
        }
    }

    /// As [`Self::set_settings`].
    pub fn set_config_file(&mut self, file: &str, bytes: Option<Vec<u8>>) {
        let mut config = self.rules.config.clone();
        config.set(file, bytes);
        if config != self.rules.config {
            self.set_rules(Rules::new(self.rules.settings.clone(), config));
        }
    }

    fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
        self.behind_from = self.records.keys().next().cloned();
    }

    pub fn is_behind(&self) -> bool {
        self.behind_from.is_some()
    }

    /// Reads one more note by the present rules. True once all have been.
    pub fn catch_up(&mut self) -> bool {
        let Some(first) = self.behind_from.take() else { return true };
        let mut behind = self.records.range_mut(first..);
        if let Some((_, record)) = behind.next() {
            let (was_inside, was_sealed) = (record.is_inside(), record.is_sealed());
            record.reading = self.rules.read(&record.note);
            if (record.is_inside(), record.is_sealed()) != (was_inside, was_sealed) {
                Rc::make_mut(&mut self.index).regroup(record.slot, was_inside, record.is_inside(), record.is_sealed());
            }
        }
        self.behind_from = behind.next().map(|(path, _)| path.clone());
        !self.is_behind()
    }
}
