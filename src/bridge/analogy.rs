//! Words the bridge: the mapping, the relation, and something to test.

use super::draw::Pair;
use crate::text::entries::{BRIDGE_HEADING, BRIDGE_MAPPING};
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
    let mapping = format!("{x} in {technical} {BRIDGE_MAPPING} {y} in {personal}");
    let mut any = |options: &[String]| options.choose(random).cloned().unwrap_or_default();
    match pair.structure {
        Some(structure) => {
            let relation = any(&structure.relations);
            let name = &structure.name;
            // A structure's own experiments make sense only for its own kind of thing.
            let experiment = if pair.personal.has_role {
                any(&structure.experiments).replace("{y}", y)
            } else {
                any(&[
                    format!("watch {y} this week for any sign of {name}, and note the first thing that does not fit."),
                    format!("write down how you would look after {x}, then try one line of that on {y}."),
                    format!("name what would go wrong with {x} first, and check {y} for the same fault."),
                ])
            };
            let opening = if !(pair.technical.shows_structure && pair.personal.shows_structure) {
                let relation = relation[..1].to_lowercase() + &relation[1..];
                any(&[
                    format!(
                        "Suppose that {mapping}. It is only a guess that they share the shape of {name}. If they do, {relation}"
                    ),
                    format!("A conjecture: {mapping}. The shape to look for is {name}. If it is there, {relation}"),
                ])
            } else {
                let mapping = mapping.strip_prefix("the ").map_or(mapping.clone(), |rest| format!("The {rest}"));
                any(&[format!("{mapping}. {relation}"), format!("{mapping}. The shared shape is {name}. {relation}")])
            };
            format!("{opening} Worth testing: {experiment}")
        }
        None => format!(
            "A conjecture: {mapping}. Each seems to be what the rest of its note leans on. Worth testing: write down what would break first without {x}, then ask the same of {y} and compare the answers."
        ),
    }
}
