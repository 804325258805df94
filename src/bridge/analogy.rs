//! Words the bridge: the mapping, the relation, and something to test.

use super::card::Fit;
use super::draw::Pair;
use crate::text::entries::{BRIDGE_EXPERIMENT, BRIDGE_HEADING, BRIDGE_MAPPING};
use crate::vault::Vault;
use chrono::NaiveDate;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

pub fn heading(vault: &Vault, pair: &Pair, today: NaiveDate) -> String {
    let (technical, personal) = (vault.link_to(&pair.technical.note.path), vault.link_to(&pair.personal.note.path));
    format!("### {BRIDGE_HEADING}{technical} × {personal} (run {today})")
}

pub fn prose(vault: &Vault, pair: &Pair, random: &mut ChaCha8Rng) -> String {
    let (technical, personal) = (vault.link_to(&pair.technical.note.path), vault.link_to(&pair.personal.note.path));
    let (x, y) = (&pair.technical.role, &pair.personal.role);
    let is_cast = pair.personal.fit != Fit::Borrowed;
    let angle = pair.structure.filter(|_| !is_cast).map(|structure| format!(", {}", structure.text("angle")));
    let mapping = format!("{x} in {technical} {BRIDGE_MAPPING} {y} in {personal}{}", angle.unwrap_or_default());
    let mut any = |options: &[String]| options.choose(random).cloned().unwrap_or_default();
    let is_shown = pair.technical.fit == Fit::Shown && pair.personal.fit == Fit::Shown;
    let opening = if is_shown {
        format!("{}.", capitalised(&mapping))
    } else {
        any(&[format!("Suppose that {mapping}."), format!("A conjecture: {mapping}."), format!("Perhaps {mapping}.")])
    };
    let evidence = match (&pair.technical.clause, &pair.personal.clause) {
        (Some(first), Some(second)) => Some(any(&[
            format!("The first note says \"{first}\", and the second \"{second}\"."),
            format!("One note has \"{first}\"; the other, \"{second}\"."),
            format!("Put \"{first}\" beside \"{second}\"."),
        ])),
        (Some(first), None) => Some(format!("The first note says \"{first}\".")),
        (None, Some(second)) => Some(format!("The second note says \"{second}\".")),
        (None, None) => None,
    };
    let (relation, experiment) = match pair.structure {
        Some(structure) => {
            let texts = |key| structure.texts(key).map(String::from).collect::<Vec<_>>();
            let (name, relation) = (structure.text("name"), any(&texts("relation")));
            let lower_case = relation[..1].to_lowercase() + &relation[1..];
            let relation = if is_shown {
                any(&[relation, format!("The shared shape is {name}: {lower_case}")])
            } else {
                any(&[
                    format!("If the likeness holds, {lower_case}"),
                    format!("The shape to look for is {name}: if it is there, {lower_case}"),
                ])
            };
            // A structure's own experiments make sense only for its own kind of thing.
            let experiment = any(&texts(if is_cast { "experiment" } else { "probe" }));
            (relation, experiment.replace("{y}", y))
        }
        None => (
            "If so, each is what the rest of its note leans on.".into(),
            format!("write down what would break first without {x}, then ask the same of {y} and compare the answers."),
        ),
    };
    let sentences = [Some(opening), evidence, Some(relation), Some(format!("{BRIDGE_EXPERIMENT} {experiment}"))];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
