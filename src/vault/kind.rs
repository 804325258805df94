//! The allow-list of the user's own writing.

use super::boundary::label;
use super::note::Note;
use crate::text::frontmatter::is_placeholder;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Daily,
    Decision,
    Project,
    Own,
}

/// The rule that decided whether a note has a kind. Its text completes "because …".
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Ground {
    #[error("its type property says so")]
    Type,
    #[error("its type property names something else")]
    OtherType,
    #[error("it is in one of your own folders")]
    OwnFolder,
    #[error("it has an author, a source or a web address")]
    Attributed,
    #[error("it is named for a date")]
    DateName,
    #[error("it has that tag")]
    Tag,
    #[error("nothing marks it as your own writing")]
    Unmarked,
}

pub const KIND_TAGS: [(&str, Kind); 3] =
    [("daily", Kind::Daily), ("decision", Kind::Decision), ("project", Kind::Project)];

/// What the settings say about one note.
pub struct Placement<'a> {
    pub own_types: &'a [String],
    pub in_own_folder: bool,
    pub is_named_for_date: bool,
}

pub fn of(note: &Note, placement: &Placement) -> (Option<Kind>, Ground) {
    if note.properties.has("type") {
        let kind = types(note).find_map(|name| named_by_type(&name, placement.own_types));
        return (kind, if kind.is_some() { Ground::Type } else { Ground::OtherType });
    }
    if placement.in_own_folder {
        return (Some(if placement.is_named_for_date { Kind::Daily } else { Kind::Own }), Ground::OwnFolder);
    }
    if note.properties.name_a_source() {
        return (None, Ground::Attributed);
    }
    if placement.is_named_for_date {
        return (Some(Kind::Daily), Ground::DateName);
    }
    let has_part =
        |tag: &str, name: &str| tag.as_bytes().split(|&byte| byte == b'/').any(|part| part == name.as_bytes());
    let has_tag = |name: &str| note.tags.iter().any(|tag| has_part(tag, name));
    match KIND_TAGS.iter().find(|(name, _)| has_tag(name)) {
        Some(&(_, kind)) => (Some(kind), Ground::Tag),
        None => (None, Ground::Unmarked),
    }
}

/// The folded values of `type:`.
pub fn types(note: &Note) -> impl Iterator<Item = String> {
    note.properties.values("type").filter(|value| !is_placeholder(value)).map(label)
}

fn named_by_type(name: &str, own_types: &[String]) -> Option<Kind> {
    match name {
        "daily" | "daily-note" | "daily note" | "daily_note" | "journal" | "diary" => Some(Kind::Daily),
        "decision" | "adr" => Some(Kind::Decision),
        "project" => Some(Kind::Project),
        "own" => Some(Kind::Own),
        _ => own_types.iter().any(|own| label(own) == name).then_some(Kind::Own),
    }
}
