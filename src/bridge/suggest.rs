//! When a domain has no notes, finds the folders and tags most likely to supply some.

use super::classify::{Domain, Pools};
use super::structures::looks_technical;
use crate::advice::Suggestion;
use crate::settings::Change;
use crate::text::counting::count_of;
use crate::thinking::Today;
use crate::vault::Vault;
use crate::vault::topics::Topics;
use std::collections::BTreeMap;

const MOST_SUGGESTIONS: usize = 4;
/// How many of each domain's likeliest are tried.
const MOST_TRIED: usize = 8;

/// Each of these leads to a pair.
pub fn likeliest(vault: &Vault, today: &Today) -> Vec<Suggestion> {
    let pools = Pools::of(vault, today);
    let options = |domain| groups(vault, &pools, domain);
    let trials = match pools.counts() {
        [0, 0] => {
            let personal = options(Domain::Personal);
            let with_each = |technical: Suggestion| {
                personal.iter().take(2).map(move |personal| technical.clone().and(personal.clone()))
            };
            options(Domain::Technical).into_iter().flat_map(with_each).collect()
        }
        [0, _] => options(Domain::Technical),
        [_, 0] => options(Domain::Personal),
        _ => Vec::new(),
    };
    let gives_a_pair = |suggestion: &Suggestion| {
        let pools = vault.settings().changed(&suggestion.changes).map(|settings| Pools::under(&settings, vault, today));
        pools.is_ok_and(|pools| {
            [&pools.technical, &pools.personal].iter().all(|pool| pool.iter().any(|record| pools.has_prose(record)))
        })
    };
    trials.into_iter().filter(gives_a_pair).take(MOST_SUGGESTIONS).collect()
}

/// Folders and tags, ranked by how many of their notes use the domain's words and how few do not.
fn groups(vault: &Vault, pools: &Pools, domain: Domain) -> Vec<Suggestion> {
    let topics = Topics::of(vault);
    let mut tallies = BTreeMap::<(bool, &str), (usize, usize)>::new();
    for note in pools.unclassified.iter().map(|record| &record.note) {
        let fits = looks_technical(note) == (domain == Domain::Technical);
        let folder = Some(note.path.folder()).filter(|folder| !folder.is_empty()).unwrap_or(".");
        for group in topics.tags(note).map(|tag| (true, tag)).chain([(false, folder)]) {
            let (fitting, all) = tallies.entry(group).or_default();
            *fitting += usize::from(fits);
            *all += 1;
        }
    }
    let mut ranked: Vec<_> = tallies.into_iter().collect();
    ranked.sort_by_key(|(_, (fitting, all))| {
        std::cmp::Reverse((*fitting as u64).pow(3) * 1000 / (*all as u64 + 2).pow(2))
    });
    let adjective = if domain == Domain::Technical { "technical" } else { "personal" };
    let suggestion = |((is_tag, name), (_, all)): ((bool, &str), (usize, usize))| {
        let (what, key) = match name {
            _ if is_tag => (format!("#{name}"), format!("{adjective}Tags")),
            "." => ("the vault's top folder".into(), format!("{adjective}Folders")),
            _ => (format!("“{name}”"), format!("{adjective}Folders")),
        };
        Suggestion::new(format!("Count {what} as {adjective} ({})", count_of(all, "note")), Change::add(&key, name))
    };
    ranked.into_iter().take(MOST_TRIED).map(suggestion).collect()
}
