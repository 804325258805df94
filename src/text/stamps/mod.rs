//! The dates that an author put over or beside a passage, and how far down each one holds.

mod finding;

use super::date_value::Days;
use super::entries::Entry;
use super::fold::collapse_whitespace;
use super::layout::Role;
use super::lines_with_offsets;
use super::passages::Passage;
use super::phrases::Phrase;
use crate::order::Order;
use chrono::Datelike;
use finding::{Found, has_a_digit};

/// In bytes, for a line that is only a date with its label and time.
const LONGEST_DATE_LINE: usize = 80;
/// A date on a line of its own stands under every heading.
const LEVEL_OF_A_LINE: u8 = 7;
/// For one passage. Otherwise a paragraph of dated sentences would take time by its square.
const MOST_STAMPS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub days: Days,
    pub sense: Sense,
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sense {
    /// It is more likely the time of something else, such as a task.
    Named,
    /// It may head the text.
    Doubtful,
    /// It heads the text, as in a diary or an agenda.
    Heads,
    /// The text was added on that day.
    Added,
}

impl Stamp {
    fn at_most(self, sense: Sense) -> Self {
        Self { sense: self.sense.min(sense), ..self }
    }

    fn heads(self) -> bool {
        self.sense >= Sense::Heads
    }
}

/// A date that holds for the passages below it.
struct Standing {
    stamp: Stamp,
    level: u8,
    /// It holds until another date takes its place, and not only for its section.
    lasts: bool,
}

#[derive(Default)]
struct Overhead {
    dates: Vec<Standing>,
    /// The level of the open heading, such as "Milestones", under which dates are plans.
    plans: Option<u8>,
}

impl Overhead {
    fn add(&mut self, stamp: Stamp, level: u8, lasts: bool) {
        self.dates.retain(|above| (above.stamp, above.level) != (stamp, level));
        self.dates.push(Standing { stamp, level, lasts });
        // Of many in one section, the latest decide.
        if self.dates.len() > MOST_STAMPS {
            let earliest = (0..self.dates.len()).min_by_key(|&at| self.dates[at].stamp.days.last());
            self.dates.remove(earliest.unwrap_or(0));
        }
    }

    /// In place of those at its level and below.
    fn replace(&mut self, stamp: Stamp, level: u8) {
        self.dates.retain(|above| above.level < level);
        // A year or a quarter more often heads one section of a plan than the rest of a diary.
        self.add(stamp, level, !matches!(stamp.days, Days::Period(first, last) if first.month() != last.month()));
    }

    /// An undated heading may end a day's text or only divide it, so the day is no longer sure.
    fn open_section(&mut self, heading: &Phrase, level: u8) {
        self.dates.retain(|above| above.lasts || above.level < level);
        for above in self.dates.iter_mut().filter(|above| above.level >= level) {
            above.stamp = above.stamp.at_most(Sense::Doubtful);
        }
        let is_of_plans = level > 1 && finding::names_a_plan(heading);
        self.plans = self.plans.filter(|above| *above < level).or(is_of_plans.then_some(level));
    }

    fn take(&mut self, Found { stamp, stands_alone }: Found, passage: &Passage) -> Stamp {
        let stamp =
            if self.plans.is_some() && stamp.sense != Sense::Added { stamp.at_most(Sense::Named) } else { stamp };
        match passage.role {
            Role::Heading(level) if stamp.heads() => self.replace(stamp, level),
            Role::Heading(level) => self.add(stamp, level, false),
            _ if stands_alone && (stamp.sense == Sense::Added || stamp.heads() && !passage.is_in_list) => {
                self.replace(stamp, LEVEL_OF_A_LINE);
            }
            // A bullet heads only those under it.
            _ if stands_alone => {
                self.dates.retain(|above| !stamp.heads() || above.lasts || above.level < LEVEL_OF_A_LINE);
                self.add(stamp.at_most(Sense::Named), LEVEL_OF_A_LINE, false);
            }
            _ => {}
        }
        stamp
    }
}

/// Gives each passage the dates that stand in it, before it in its paragraph, or over it.
pub fn apply(passages: &mut [Passage], body: &str, entries: &[Entry]) {
    let mut between = between_passages(passages, body, entries).into_iter().peekable();
    let mut overhead = Overhead::default();
    for index in 0..passages.len() {
        let passage = &passages[index];
        while let Some((_, stamp)) = between.next_if(|(line, _)| *line <= passage.line) {
            overhead.add(stamp, LEVEL_OF_A_LINE, stamp.sense > Sense::Named);
        }
        if let Role::Heading(level) = passage.role
            && passage.gap.is_none()
            && !passage.is_an_empty_heading()
        {
            overhead.open_section(&passage.phrase, level);
        }
        let before = index.checked_sub(1).filter(|_| passage.gap.is_some());
        let find = || finding::in_passage(passage).or_else(|| finding::across(&passages[before?], passage));
        let own = has_a_digit(passage.text()).then(find).flatten().map(|found| overhead.take(found, passage));
        let parent = passage.context.filter(|&above| !matches!(passages[above].role, Role::Heading(_)));
        let inherited = [parent, before].into_iter().flatten().flat_map(|other| &passages[other].stamps).copied();
        let stamps = telling(inherited.chain(own).chain(overhead.dates.iter().map(|above| above.stamp)));
        // "(added 2026-02-20)" after a full stop is read as a sentence of its own.
        let is_an_aside = passage.text().starts_with(['(', '[', '（']) && passage.text().ends_with([')', ']', '）']);
        if let Some(before) = before.filter(|_| is_an_aside) {
            passages[before].stamps = stamps.clone();
        }
        passages[index].stamps = stamps;
    }
}

/// The latest, each in its strongest sense. A year or month says nothing beside a date within it.
fn telling(stamps: impl Iterator<Item = Stamp>) -> Box<[Stamp]> {
    let mut all: Vec<Stamp> = stamps.collect();
    all.order_by_key(|stamp| std::cmp::Reverse((stamp.days.last(), stamp.sense)));
    all.dedup_by_key(|stamp| stamp.days);
    let is_narrowed = |stamp: &Stamp| {
        all.iter().any(|other| other.heads() && other.days != stamp.days && stamp.days.spans(other.days))
    };
    all.iter().filter(|stamp| !is_narrowed(stamp)).take(MOST_STAMPS).copied().collect()
}

/// By their lines, in order: the days of entries, and dates that stand alone in a callout, a comment or an indented line.
fn between_passages(passages: &[Passage], body: &str, entries: &[Entry]) -> Vec<(usize, Stamp)> {
    let has_a_passage = |line: usize| {
        let started = &passages[..passages.partition_point(|passage| passage.line <= line)];
        started.last().is_some_and(|last| line < last.line + last.line_prints.len())
    };
    let (mut stamps, mut is_code) = (Vec::new(), false);
    for (line, (start, text)) in lines_with_offsets(body).enumerate() {
        is_code ^= ["```", "~~~"].iter().any(|fence| text.trim_ascii_start().starts_with(fence));
        let next = entries.get(entries.partition_point(|entry| entry.span.end <= start));
        let stamp = match next.filter(|entry| entry.span.start < start + text.len()) {
            Some(Entry { run: Some(day), .. }) => Some(Stamp { days: Days::One(*day), sense: Sense::Added }),
            Some(entry) => {
                entry.day_of_current_note().map(|day| Stamp { days: Days::One(day), sense: Sense::Doubtful })
            }
            None if is_code || text.len() > LONGEST_DATE_LINE || has_a_passage(line) || !has_a_digit(text) => None,
            None => finding::in_phrase(&Phrase::new(collapse_whitespace(text)), false)
                .filter(|found| found.stands_alone)
                .map(
                    |Found { stamp, .. }| {
                        if stamp.sense == Sense::Added { stamp } else { stamp.at_most(Sense::Doubtful) }
                    },
                ),
        };
        stamps.extend(stamp.map(|stamp| (line, stamp)));
    }
    stamps
}
