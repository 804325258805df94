//! The graph of projects. It holds aliases and counts, and no description, so no description can break it.

use super::tally::{Tally, tally};
use super::{Archetype, Capture, CaptureStrength, Direction};
use crate::order::Order;
use crate::text::counting::commonest;
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// Mermaid's layout becomes a thicket, and slow, beyond this.
const MOST_MERMAID_EDGES: usize = 60;
/// More lines than this, crossing one another, cannot be followed on a phone.
const MOST_DRAWN_EDGES: usize = 20;
const MERMAID_LEGEND: &str = "Thick lines are active, thin ones potential and dotted ones theoretical.";

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ProjectMap {
    /// With how many captures name each, the busiest first.
    pub projects: Vec<Tally>,
    /// One for each pair of projects, the weightiest first.
    pub edges: Vec<MapEdge>,
    /// How many of the edges to draw. One project's never cross, so those are all drawn.
    pub drawn: usize,
    /// A fenced Mermaid block, ready for a note. Empty without captures.
    pub mermaid: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MapEdge {
    pub source: String,
    pub target: String,
    pub direction: Direction,
    /// Of its strongest capture.
    pub strength: CaptureStrength,
    /// Of its commonest archetype.
    pub emoji: &'static str,
    pub count: usize,
}

impl ProjectMap {
    pub fn of<'a>(captures: impl Iterator<Item = &'a Capture>, is_of_one_project: bool) -> Self {
        let mut by_pair = BTreeMap::<[&str; 2], Vec<&Capture>>::new();
        // A file from elsewhere may lead from a project to itself.
        let captures = captures.filter(|capture| capture.source != capture.target);
        captures.for_each(|capture| by_pair.entry(capture.pair()).or_default().push(capture));
        let projects = tally(by_pair.values().flatten().flat_map(|capture| capture.pair()).collect());
        let mut edges: Vec<MapEdge> = by_pair.values().map(|captures| edge(captures)).collect();
        edges.order_by_key(|edge| std::cmp::Reverse((edge.count, edge.strength)));
        let drawn = if is_of_one_project { edges.len() } else { edges.len().min(MOST_DRAWN_EDGES) };
        Self { mermaid: mermaid(&projects, &edges), projects, edges, drawn }
    }
}

fn edge(captures: &[&Capture]) -> MapEdge {
    let first = captures[0];
    let runs_back =
        captures.iter().any(|capture| capture.direction == Direction::Bidirectional || capture.source != first.source);
    let archetypes = commonest(captures.iter().map(|capture| &capture.archetype));
    MapEdge {
        source: first.source.clone(),
        target: first.target.clone(),
        direction: if runs_back { Direction::Bidirectional } else { Direction::OneWay },
        strength: captures.iter().map(|capture| capture.strength).max().unwrap_or_default(),
        emoji: Archetype::named(archetypes[0].0).map_or("🔗", |archetype| archetype.emoji),
        count: captures.len(),
    }
}

fn mermaid(projects: &[Tally], edges: &[MapEdge]) -> String {
    if edges.is_empty() {
        return String::new();
    }
    let shown = &edges[..edges.len().min(MOST_MERMAID_EDGES)];
    let id = |alias: &str| projects.iter().position(|project| project.name == alias).unwrap_or(0);
    let drawn = projects
        .iter()
        .filter(|project| shown.iter().any(|edge| edge.source == project.name || edge.target == project.name));
    let nodes: String =
        drawn.map(|project| format!("  p{}[\"{}\"]\n", id(&project.name), label(&project.name))).collect();
    let link = |edge: &MapEdge| {
        let back = if edge.direction == Direction::Bidirectional { "<" } else { "" };
        let line = match edge.strength {
            CaptureStrength::Active => "==>",
            CaptureStrength::Potential => "-->",
            CaptureStrength::Theoretical => "-.->",
        };
        format!("  p{} {back}{line}|\"{} {}\"| p{}\n", id(&edge.source), edge.emoji, edge.count, id(&edge.target))
    };
    let rest = match edges.len() - shown.len() {
        0 => String::new(),
        _ => format!(" These are the {} busiest of {} pairs.", shown.len(), edges.len()),
    };
    format!(
        "```mermaid\nflowchart LR\n{nodes}{}```\n\n{MERMAID_LEGEND}{rest}\n",
        shown.iter().map(link).collect::<String>()
    )
}

/// All but letters and digits as Mermaid's numeric entities. Templater reads the rendered text, so `<` is kept from a `%`.
fn label(alias: &str) -> String {
    let escaped = alias.chars().map(|c| match c {
        '<' => "‹".into(),
        _ if c.is_alphanumeric() || c == '-' => c.to_string(),
        _ => format!("#{};", c as u32),
    });
    escaped.collect()
}
