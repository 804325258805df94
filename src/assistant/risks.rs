//! Why a change needs the user's approval.

use super::{access, memory};
use crate::model::conversation::Conversation;
use crate::order::Order;
use crate::run::FileChange;
use crate::text::layout::Layout;
use crate::text::live::is_live;
use crate::text::words::is_ideographic;
use crate::vault::{Record, Vault, VaultPath};
use rustc_hash::{FxHashMap, FxHashSet};

const MOST_FILES: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    Tainted,
    ManyFiles,
    Trashes,
    Overwrites,
    Live,
    Admits,
    TouchesSealed,
}

impl Risk {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Tainted => "This conversation holds a clipping, an attachment or other text that is not yours.",
            Self::ManyFiles => "This turn would touch more than ten files.",
            Self::Trashes => "It puts a file in the trash.",
            Self::Overwrites => "It overwrites most of a note.",
            Self::Live => "It writes something that can run or fetch: code, a query, an embed or HTML.",
            Self::Admits => "It would let past-you use a note that it does not use now, or date it otherwise.",
            Self::TouchesSealed => "It updates a link in a note that is muted or flagged.",
        }
    }
}

/// Those that follow from the conversation, whatever the change.
pub fn standing(conversation: &Conversation, changes: &[FileChange], other_files: usize) -> Vec<Risk> {
    let files: FxHashSet<&str> =
        this_turn(conversation).iter().chain(changes).map(|change| change.paths()[1]).collect();
    let is_many = files.len() + other_files > MOST_FILES;
    [conversation.is_tainted.then_some(Risk::Tainted), is_many.then_some(Risk::ManyFiles)]
        .into_iter()
        .flatten()
        .collect()
}

/// The first change is the model's own, and any others mend links. It fails if a note would pass a limit.
pub fn of(vault: &Vault, conversation: &Conversation, changes: &[FileChange]) -> Result<Vec<Risk>, String> {
    let mut risks = standing(conversation, changes, 0);
    for (index, change) in changes.iter().enumerate() {
        let [old, new] = readings(vault, change)?;
        risks.extend(new.is_some_and(|new| admits(vault, old.as_ref(), &new)).then_some(Risk::Admits));
        match change {
            _ if index > 0 => risks.extend(access::is_sealed(vault, change.paths()[0]).then_some(Risk::TouchesSealed)),
            FileChange::Created { text, .. } => risks.extend(adds_live_syntax("", text).then_some(Risk::Live)),
            FileChange::Edited { path, before, after } => {
                // The memory is replaced whole by design.
                let original = as_found(this_turn(conversation), path, before).filter(|_| path != memory::PATH);
                risks.extend(original.is_some_and(|text| loses_most(text, after)).then_some(Risk::Overwrites));
                risks.extend(adds_live_syntax(before, after).then_some(Risk::Live));
            }
            FileChange::Trashed { .. } => risks.push(Risk::Trashes),
            FileChange::Moved { .. } => {}
        }
    }
    risks.order();
    risks.dedup();
    Ok(risks)
}

fn this_turn(conversation: &Conversation) -> &[FileChange] {
    conversation.turns.last().map_or(&[], |turn| &turn.changes)
}

/// How a note is read before a change and after it.
pub fn readings(vault: &Vault, change: &FileChange) -> Result<[Option<Record>; 2], String> {
    let [from, to] = change.paths();
    let moving = VaultPath::new(from).ok().and_then(|path| vault.record(&path)).map(|record| record.note.text());
    let (before, after) = match change {
        FileChange::Created { text, .. } => (None, Some(text.as_str())),
        FileChange::Edited { before, after, .. } => (Some(before.as_str()), Some(after.as_str())),
        FileChange::Moved { .. } => (moving, moving),
        FileChange::Trashed { .. } => (None, None),
    };
    let read = |path: &str, text: Option<&str>| {
        let trial = VaultPath::new(path).ok().zip(text).map(|(path, text)| vault.trial(&path, text.into()));
        trial.transpose().map_err(|reason| format!("The note would be {reason}."))
    };
    Ok([read(from, before)?, read(to, after)?])
}

/// Whether a note comes inside the boundary, loses a mark against it, gains a kind, or changes the date by which it is cited.
fn admits(vault: &Vault, old: Option<&Record>, new: &Record) -> bool {
    let cited_date = |record: &Record| record.usable().map(|dates| dates.past);
    let is_foreign = |record: &Record| vault.rules().boundary.is_foreign(&record.note);
    (new.is_inside() && old.is_none_or(|old| !old.is_inside()))
        || (new.is_own() && old.is_none_or(|old| !old.is_own()))
        || (cited_date(new).is_some() && cited_date(new) != old.and_then(cited_date))
        || (!new.is_sealed() && old.is_some_and(Record::is_sealed))
        || (!is_foreign(new) && old.is_some_and(is_foreign))
}

/// A note as the turn found it, so that many small edits count as one large one. `None` if it is all the turn's own work.
fn as_found<'a>(earlier: &'a [FileChange], mut path: &'a str, present: &'a str) -> Option<&'a str> {
    let (mut text, mut is_untouched) = (present, true);
    for change in earlier.iter().rev() {
        match change {
            _ if change.paths()[1] != path => {}
            FileChange::Moved { from, .. } => path = from,
            FileChange::Edited { before, after, .. } => (text, is_untouched) = (before, is_untouched && after == text),
            FileChange::Created { text: made, .. } => return (!is_untouched || made != text).then_some(present),
            FileChange::Trashed { .. } => break,
        }
    }
    Some(text)
}

fn loses_most(before: &str, after: &str) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split_whitespace().flat_map(|run| run.split_inclusive(is_ideographic))
    }
    let mut kept = FxHashMap::<&str, usize>::default();
    words(after).for_each(|word| *kept.entry(word).or_default() += 1);
    let is_lost = |word: &&str| kept.get_mut(*word).filter(|count| **count > 0).map(|count| *count -= 1).is_none();
    words(before).filter(is_lost).map(str::len).sum::<usize>() * 2 > words(before).map(str::len).sum()
}

fn adds_live_syntax(before: &str, after: &str) -> bool {
    !live_parts(after).is_subset(&live_parts(before))
}

/// Lines, and whole blocks, since a plain line inside a query is part of the query.
fn live_parts(text: &str) -> FxHashSet<&str> {
    let layout = Layout::of(text);
    let blocks = layout.opaque.iter().chain(&layout.hidden).map(|span| text[span.clone()].trim_end());
    let has_images = text.contains("![");
    // In a base these two functions fetch, and an image may take its address from a definition.
    let fetches = |part: &str| part.contains("image(") || part.contains("html(") || (has_images && part.contains("]:"));
    text.lines().chain(blocks).filter(|part| is_live(part) || fetches(part)).collect()
}
