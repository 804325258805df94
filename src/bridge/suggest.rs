//! When a domain has no notes, finds the folders and tags most likely to supply some.

use super::classify::{Domain, Pools};
use super::trade::looks_technical;
use crate::advice::Suggestion;
use crate::order::Order;
use crate::run::Host;
use crate::settings::Change;
use crate::text::counting::count_of;
use crate::thinking::Today;
use crate::vault::Vault;
use crate::vault::topics::Topics;
use std::collections::BTreeMap;

const MOST_SUGGESTIONS: usize = 4;
/// How many of each domain's likeliest are tried.
const MOST_TRIED: usize = 8;

/// For a folder or, if true, a tag: how many of its notes look technical, and how many it has.
type Tallies<'a> = BTreeMap<(bool, &'a str), (usize, usize)>;

/// Each of these leads to a pair. `counts` are those of `pools`.
pub async fn likeliest(
    host: &Host,
    vault: &Vault,
    today: &Today,
    pools: &Pools<'_>,
    counts: [usize; 2],
) -> Vec<Suggestion> {
    if !counts.contains(&0) {
        return Vec::new();
    }
    let tallies = tallies(host, vault, pools).await;
    let options = |domain| groups(&tallies, domain);
    let trials = match counts {
        [0, 0] => {
            let personal = options(Domain::Personal);
            let with_each = |technical: Suggestion| {
                personal.iter().take(2).map(move |personal| technical.clone().and(personal.clone()))
            };
            options(Domain::Technical).into_iter().flat_map(with_each).collect()
        }
        [0, _] => options(Domain::Technical),
        _ => options(Domain::Personal),
    };
    let mut found = Vec::new();
    for trial in trials {
        let Ok(settings) = vault.settings().changed(&trial.changes) else { continue };
        if found.len() < MOST_SUGGESTIONS
            && Pools::under(host, &settings, vault, today).await.counts(host, 1).await == [1, 1]
        {
            found.push(trial);
        }
    }
    found
}

async fn tallies<'a>(host: &Host, vault: &'a Vault, pools: &Pools<'a>) -> Tallies<'a> {
    let (topics, mut tallies) = (Topics::of(vault), Tallies::new());
    for note in pools.unclassified.iter().map(|record| &record.note) {
        let is_technical = looks_technical(note);
        let folder = Some(note.path.folder()).filter(|folder| !folder.is_empty()).unwrap_or(".");
        for group in topics.tags(note).map(|tag| (true, tag)).chain([(false, folder)]) {
            let (technical, all) = tallies.entry(group).or_default();
            *technical += usize::from(is_technical);
            *all += 1;
        }
        host.pause().await;
    }
    tallies
}

/// Folders and tags, ranked by how many of their notes use the domain's words and how few do not.
fn groups(tallies: &Tallies, domain: Domain) -> Vec<Suggestion> {
    let mut ranked: Vec<_> = tallies.clone().into_iter().collect();
    ranked.order_by_key(|(_, (technical, all))| {
        let fitting = if domain == Domain::Technical { *technical } else { all - technical };
        std::cmp::Reverse((fitting as u64).pow(3) * 1000 / (*all as u64 + 2).pow(2))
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
