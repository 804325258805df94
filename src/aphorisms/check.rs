//! What is wrong with a collection, by line.

use super::collection::{Collection, stems};
use super::entry::Field;
use super::index::{self, Gap};
use super::preferences::Categories;
use crate::order::Order;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    /// From 1.
    pub line: usize,
    pub message: String,
    /// Repairing the index mends it.
    pub is_repairable: bool,
}

pub fn problems(collection: &Collection, categories: &Categories) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut report =
        |line: usize, message: String, is_repairable| problems.push(Problem { line: line + 1, message, is_repairable });
    if let Some(line) = collection.lines.unclosed {
        report(line, "This code fence or comment is never closed, and hides the rest of the file.".into(), false);
    }
    let mut first_with_words = FxHashMap::default();
    for entry in &collection.entries {
        let line = entry.lines.start;
        if entry.is_unclosed || entry.key.is_empty() {
            report(line, "The quote is empty, or lacks its closing marks.".into(), false);
        }
        let is_empty = [entry.author.is_empty(), entry.themes.is_empty(), entry.context.is_empty()];
        for field in Field::ALL.into_iter().filter(|&field| is_empty[field as usize]) {
            report(line, format!("The entry has no {}.", field.label()), false);
        }
        let first = *first_with_words.entry(stems(&entry.text)).or_insert(line);
        if first != line {
            report(line, format!("The quote has the same words as the one on line {}.", first + 1), false);
        }
    }
    for &line in
        collection.strays.iter().filter(|&&line| line == 0 || collection.strays.binary_search(&(line - 1)).is_err())
    {
        report(line, "This field has no quote above it.".into(), false);
    }
    for group in collection.groups.iter().filter(|group| categories.named(&group.name).is_none()) {
        report(
            group.line,
            format!("\"{}\" is not a category. Rename it, or approve it in the preferences.", group.name),
            false,
        );
    }
    let mut reported = FxHashSet::default();
    for gap in index::gaps(collection, categories) {
        match gap {
            Gap::Missing { entry, category } if reported.insert((entry.short_author(), category)) => {
                report(entry.lines.start, format!("The index lacks {} under {category}.", entry.short_author()), true);
            }
            Gap::Missing { .. } => {}
            Gap::Surplus { group, line, name, .. } => {
                report(line, format!("{name} has no quote under {}, or is listed there twice.", group.name), true);
            }
        }
    }
    for run in &collection.runs {
        if run.date.is_none() {
            report(run.line, "The run has no date that can be read, so its quotes do not count as used.".into(), false);
        }
    }
    for citation in collection.citations().filter(|cited| !cited.is_removed && collection.cited(cited).is_none()) {
        report(citation.line, format!("The history names no entry with {}.", citation.written), false);
    }
    problems.order_by_key(|problem| problem.line);
    problems
}
