//! Which notes are the present, and which the past.

use crate::error::Error;
use crate::order::Order;
use crate::vault::dates::Horizon;
use crate::vault::roster::Roster;
use crate::vault::{Record, Vault, VaultPath};
use chrono::NaiveDate;

/// What a run is about.
#[derive(Clone, Debug)]
pub struct Scope {
    pub today: NaiveDate,
    /// The one note that stands for the present, if the user named one.
    pub note: Option<VaultPath>,
}

impl Scope {
    pub fn new(vault: &Vault, today: NaiveDate, typed_note: Option<&str>) -> Result<Self, Error> {
        let record = typed_note.map(|typed| vault.find_inside(typed)).transpose()?;
        Ok(Self { today, note: record.map(|record| record.note.path.clone()) })
    }

    pub fn horizon(&self, vault: &Vault) -> Horizon {
        Horizon::new(self.today, vault.settings())
    }

    pub fn is_current(&self, record: &Record, horizon: &Horizon) -> bool {
        match &self.note {
            Some(path) => record.note.path == *path && record.is_inside(),
            None => record.usable().is_some_and(|dates| horizon.is_current(dates)),
        }
    }
}

pub struct Sides<'a> {
    /// The latest first.
    pub current: Vec<&'a Record>,
    /// In path order.
    pub past: Roster<'a>,
    pub horizon: Horizon,
}

impl<'a> Sides<'a> {
    pub fn of(vault: &'a Vault, scope: &Scope) -> Self {
        let horizon = scope.horizon(vault);
        let mut current = Vec::new();
        let records =
            vault.records().inspect(|record| current.extend(scope.is_current(record, &horizon).then_some(*record)));
        let past =
            Roster::of(vault, records.filter(|record| record.usable().is_some_and(|dates| horizon.is_past(dates))));
        current.order_by_key(|record| std::cmp::Reverse(record.usable().map(|dates| dates.effective)));
        Self { current, past, horizon }
    }
}
