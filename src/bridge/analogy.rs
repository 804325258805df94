//! Words the bridge: the mapping, the relation, and something to test.

use super::draw::Pair;
use crate::text::entries::{BRIDGE_HEADING, BRIDGE_MAPPING};
use crate::vault::Vault;
use chrono::NaiveDate;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

pub fn entry(vault: &Vault, pair: &Pair, today: NaiveDate, random: &mut ChaCha8Rng) -> String {
    let (technical, personal) = (vault.link_to(&pair.technical.note.path), vault.link_to(&pair.personal.note.path));
    let (x, y) = (&pair.technical.role, &pair.personal.role);
    let mapping = format!("{x} in {technical} {BRIDGE_MAPPING} {y} in {personal}");
    let mut any = |options: &[String]| options.choose(random).cloned().unwrap_or_default();
    let prose = match pair.structure {
        Some(structure) => {
            let relation = any(&structure.relations);
            let experiment = any(&structure.experiments).replace("{y}", y);
            let name = &structure.name;
            let opening = if pair.is_conjecture {
                let relation = relation[..1].to_lowercase() + &relation[1..];
                any(&[
                    format!(
                        "Suppose that {mapping}. The technical side reads like {name}, and the other is only a conjecture. If it holds, {relation}"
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
    };
    format!("### {BRIDGE_HEADING}{technical} × {personal} (run {today})\n{prose}")
}
