//! The theme index: which authors stand under which category, and keeping that true.

use super::collection::{Collection, INDEX_HEADING};
use super::entry::{Entry, without_remark};
use super::lines::{self, LineEdit, Lines};
use super::preferences::Categories;
use crate::order::Order;
use crate::text::fold::fold;
use crate::text::words::letters;
use crate::text::{Span, escape};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

pub struct Group {
    pub name: String,
    pub line: usize,
    pub rows: Vec<Row>,
}

impl Group {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flat_map(|row| &row.names).map(String::as_str)
    }
}

/// A line of authors.
pub struct Row {
    line: usize,
    /// What stands before the first name.
    lead: String,
    /// As written, with any remarks.
    names: Vec<String>,
}

pub fn groups(lines: &Lines, section: &Span) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for line in section.start + 1..section.end {
        let text = lines.visible[line];
        let bold = text
            .strip_prefix("**")
            .and_then(|rest| rest.split_once("**"))
            .filter(|(name, _)| !name.starts_with(['"', '“']));
        let title = bold.or(lines::heading(text).map(|(_, title)| (title, "")));
        if let Some((name, _)) = title {
            groups.push(Group { name: lines::shown(name.trim_end_matches([':', ' '])), line, rows: Vec::new() });
        }
        let names = title.map(|(_, rest)| rest.trim_start_matches([':', ' '])).filter(|rest| !rest.is_empty());
        let listed = lines::bullet(text).filter(|_| super::entry::Field::of(text).is_none());
        if let (Some(names), Some(group)) = (names.or(listed), groups.last_mut()) {
            let written = lines.all[line].trim_end();
            let lead = written[..written.len() - names.len()].to_owned();
            group.rows.push(Row { line, lead, names: lines::items(names).map(String::from).collect() });
        }
    }
    groups
}

/// A name as the index compares it.
pub fn key(name: &str) -> String {
    letters(without_remark(&lines::shown(name)))
}

/// The index may give a full name or a surname.
pub fn keys_of(entry: &Entry) -> [String; 2] {
    let name = entry.short_author();
    [letters(&name), letters(name.rsplit(' ').next().unwrap_or_default())]
}

pub fn keys_of_name(author: &str) -> [String; 2] {
    keys_of(&Entry { author: author.into(), ..Entry::default() })
}

/// Where the index files an entry that states no category. Of an author's several, only its themes can tell.
pub fn categories_of(collection: &Collection, categories: &Categories, entry: &Entry) -> Vec<String> {
    let keys = keys_of(entry);
    let is_alone = collection.entries.iter().filter(|other| keys_of(other) == keys).count() == 1;
    let listing = collection.groups.iter().filter(|group| group.names().any(|name| keys.contains(&key(name))));
    let listed: Vec<&str> = listing.filter_map(|group| categories.named(&group.name)).collect();
    let is_sure = is_alone || listed.len() == 1;
    let implied = categories.implied_by(entry);
    listed.into_iter().filter(|category| is_sure || implied.contains(category)).map(String::from).collect()
}

/// Where the index and the entries disagree.
pub enum Gap<'a> {
    Missing {
        entry: &'a Entry,
        category: &'a str,
    },
    /// The author has no quote in this category, or is listed twice.
    Surplus {
        group: &'a Group,
        line: usize,
        place: usize,
        name: &'a str,
    },
}

pub fn gaps<'a>(collection: &'a Collection, categories: &'a Categories) -> Vec<Gap<'a>> {
    let known = || collection.groups.iter().filter_map(|group| Some((categories.named(&group.name)?, group)));
    let listed: FxHashSet<(&str, String)> =
        known().flat_map(|(category, group)| group.names().map(move |name| (category, key(name)))).collect();
    let mut gaps = Vec::new();
    // For each name, the categories under which it may stand. `None` is any: for an entry with free-form themes,
    // the index is the only record of its category.
    let mut allowed = FxHashSet::<(Option<&str>, String)>::default();
    for entry in &collection.entries {
        let keys = keys_of(entry);
        let is_listed = |category: &str| keys.iter().any(|key| listed.contains(&(category, key.clone())));
        let mut wanted = categories.stated_by(entry);
        let scopes: Vec<_> = if wanted.is_empty() { vec![None] } else { wanted.iter().copied().map(Some).collect() };
        allowed.extend(scopes.into_iter().flat_map(|scope| keys.clone().map(|key| (scope, key))));
        if wanted.is_empty() && !categories.implied_by(entry).into_iter().any(is_listed) {
            wanted = categories.implied_by(entry);
        }
        gaps.extend(
            wanted.into_iter().filter(|category| !is_listed(category)).map(|category| Gap::Missing { entry, category }),
        );
    }
    let mut seen = FxHashSet::default();
    for (category, group) in known() {
        for (row, (place, name)) in
            group.rows.iter().flat_map(|row| row.names.iter().enumerate().map(move |name| (row, name)))
        {
            let is_allowed = [Some(category), None].into_iter().any(|scope| allowed.contains(&(scope, key(name))));
            if !is_allowed || !seen.insert((category, key(name))) {
                gaps.push(Gap::Surplus { group, line: row.line, place, name });
            }
        }
    }
    gaps
}

/// Closes the gaps of the authors with these keys. With `None` it closes all, and puts every line in order.
pub fn mending(collection: &Collection, categories: &Categories, authors: Option<&[String]>) -> Vec<LineEdit> {
    let is_due = |key: &String| authors.is_none_or(|authors| authors.contains(key));
    let mut surplus = FxHashSet::default();
    let mut missing = BTreeMap::<&str, FxHashMap<String, String>>::new();
    for gap in gaps(collection, categories) {
        match gap {
            Gap::Surplus { line, place, name, .. } if is_due(&key(name)) => drop(surplus.insert((line, place))),
            Gap::Missing { entry, category } if keys_of(entry).iter().any(is_due) => {
                let name = entry.short_author();
                missing.entry(category).or_default().entry(letters(&name)).or_insert(escape::plain(&name));
            }
            _ => {}
        }
    }
    let mut edits = Vec::new();
    for group in &collection.groups {
        let Some(category) = categories.named(&group.name) else { continue };
        let mut added: Vec<String> = missing.remove(category).unwrap_or_default().into_values().collect();
        if group.rows.is_empty() && !added.is_empty() {
            edits.push((group.line + 1..group.line + 1, vec![row_line("- ", std::mem::take(&mut added))]));
        }
        for row in &group.rows {
            let kept = row.names.iter().enumerate().filter(|(place, _)| !surplus.contains(&(row.line, *place)));
            let names: Vec<String> = kept.map(|(_, name)| name.clone()).chain(std::mem::take(&mut added)).collect();
            if names != row.names || (authors.is_none() && !names.is_sorted_by_key(|name| order(name))) {
                let stays = !names.is_empty() || row.line == group.line;
                edits.push((row.line..row.line + 1, stays.then(|| row_line(&row.lead, names)).into_iter().collect()));
            }
        }
    }
    edits.extend(new_groups(collection, missing));
    edits
}

fn new_groups(collection: &Collection, missing: BTreeMap<&str, FxHashMap<String, String>>) -> Option<LineEdit> {
    let group = |(category, names): (&str, FxHashMap<_, _>)| {
        [String::new(), format!("**{}:**", escape::plain(category)), row_line("- ", names.into_values().collect())]
    };
    let mut block: Vec<String> = missing.into_iter().flat_map(group).collect();
    let lines = &collection.lines;
    match (&collection.index_section, &collection.history_section) {
        _ if block.is_empty() => None,
        (Some(section), _) => Some(lines.insertion(lines.end_of_content(section), block.split_off(1))),
        (None, history) => {
            block.insert(0, INDEX_HEADING.into());
            Some(lines.insertion(history.as_ref().map_or_else(|| collection.end(), |history| history.start), block))
        }
    }
}

fn row_line(lead: &str, mut names: Vec<String>) -> String {
    names.order_by_cached_key(|name| (order(name), name.clone()));
    format!("{lead}{}", names.join(", ")).trim_end().to_owned()
}

/// Word by word, without case or accents.
fn order(name: &str) -> Vec<String> {
    fold(name).split(' ').map(letters).collect()
}
