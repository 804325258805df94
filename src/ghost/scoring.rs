//! Scores the sentences of one old note against the present. `docs/ranking.md` explains the factors.

use super::bearing::Bearing;
use super::candidate::{Candidate, compare};
use super::contact::{Contacts, Meeting};
use super::echoes::{Echo, Place};
use super::extent::{self, Named};
use super::outline::Outline;
use super::rank::{Grouping, Pair};
use super::threads::{Bond, Thread};
use super::{overlap, worth};
use crate::earnest::misleads_alone;
use crate::order::Order;
use crate::settings::Strength;
use crate::text::Span;
use crate::text::passages::{Passage, paragraph_of};
use crate::vault::{Record, dates};
use std::cell::OnceCell;
use std::rc::Rc;

/// These two bound the work that one note can cost. Beside each thread's best, the spare ones may share a name with the present.
const SPARE_SENTENCES: usize = 2;
const SENTENCES_PER_NOTE: usize = 8;
/// The second quote from a note serves "another quote" in the preview.
const QUOTES_PER_NOTE: usize = 2;
/// A position that scores less is about something else, or does not read on its own.
const POINTED: f32 = 0.2;
/// What is left of a sentence's score when it is taken back, or was only dreamt. Less than the dullest report has.
const MISLEADING: f32 = 0.0001;
const EDITED_LONG_AFTER: f32 = 0.75;
/// An entry reads best when its heading names what the quote is about.
const UNDER_ANOTHER_HEADING: f32 = 0.8;

pub struct OldNote<'a> {
    contacts: &'a Contacts<'a>,
    record: &'a Record,
    /// Of its threads. The lists below have a place for each.
    ids: &'a [usize],
    bearings: Vec<Vec<Bearing>>,
    grouping: Grouping,
}

struct OldSentence {
    index: usize,
    worth: f32,
    is_misleading: bool,
    echoes: Vec<(Place, Echo)>,
    /// These two are worked out on first use: by the current note, and by the thread.
    overlaps: OnceCell<Vec<f32>>,
    named: Vec<OnceCell<Named>>,
}

/// How a sentence does with one current note. Most are outbid, and never become a candidate.
struct Bid<'a> {
    score: f32,
    topic: &'a Rc<Thread>,
    /// The place of its subject among the note's threads.
    local: usize,
    quoted: Span,
    meeting: Meeting,
}

impl<'a> OldNote<'a> {
    pub fn new(contacts: &'a Contacts<'a>, past: usize, grouping: Grouping) -> Self {
        let (record, ids) = (contacts.sides.past[past], &contacts.threads.of_past[past]);
        let outline = Outline::of(&record.note);
        let bearings = ids.iter().map(|&id| outline.bearings(&contacts.threads.all[id])).collect();
        Self { contacts, record, ids, bearings, grouping }
    }

    /// The best few for each topic.
    pub fn candidates(&self, pairs: &[Pair], may_quote: impl Fn(usize) -> bool) -> Vec<Candidate> {
        let freshness = if self.was_edited_long_after() { EDITED_LONG_AFTER } else { 1.0 };
        let mut is_paired = vec![false; self.contacts.sides.current.len()];
        pairs.iter().for_each(|pair| is_paired[pair.current] = true);
        let mut found = Vec::new();
        for (index, worth) in self.most_promising(&may_quote) {
            let is_misleading = misleads_alone(self.passages(), index);
            let sentence = OldSentence {
                index,
                worth: worth * freshness * if is_misleading { MISLEADING } else { 1.0 },
                is_misleading,
                echoes: self.contacts.present.echoes.of(&self.passages()[index], &is_paired),
                overlaps: OnceCell::new(),
                named: vec![OnceCell::new(); self.ids.len()],
            };
            // Only its best for each topic. A hub pairs it with many notes, and sorting all of those is slow.
            let first = found.len();
            for pair in pairs {
                let Some(bid) = self.bid(&sentence, pair, &may_quote) else { continue };
                let is_rival =
                    |other: &&mut Candidate| Rc::ptr_eq(&other.topic, bid.topic) || other.topic.key == bid.topic.key;
                match found[first..].iter_mut().find(is_rival) {
                    Some(rival) if rival.score > bid.score && !rival.strays() => {}
                    Some(rival) => {
                        let candidate = self.candidate(bid, index, pair);
                        if compare(&candidate, rival).is_lt() {
                            *rival = candidate;
                        }
                    }
                    None => found.push(self.candidate(bid, index, pair)),
                }
            }
        }
        best_of_each_topic(found)
    }

    /// Each with its worth.
    fn most_promising(&self, may_quote: impl Fn(usize) -> bool) -> Vec<(usize, f32)> {
        let (passages, minimum) = (self.passages(), self.contacts.vault.settings().min_strength);
        let is_eligible =
            |&index: &usize| may_quote(index) && worth::is_strong_enough(&passages[index].stance, minimum);
        let mut rated: Vec<_> =
            (0..passages.len()).filter(is_eligible).map(|index| (index, worth::of(&passages[index]))).collect();
        // The bits of a number that is not negative are in its order.
        let promise =
            |worth: f32, bearing: Bearing| (bearing > Bearing::OnAnotherTopic, (worth * bearing.weight()).to_bits());
        let best_on = |all: &Vec<Bearing>| rated.iter().rev().max_by_key(|(index, worth)| promise(*worth, all[*index]));
        let best: Vec<usize> = self.bearings.iter().filter_map(best_on).map(|(index, _)| *index).collect();
        rated.order_by_cached_key(|&(index, worth)| {
            let nearest = self.bearings.iter().map(|all| all[index]).fold(Bearing::InItsNote, Bearing::max);
            std::cmp::Reverse((best.contains(&index), promise(worth, nearest)))
        });
        rated.truncate(SENTENCES_PER_NOTE.min(self.ids.len() + SPARE_SENTENCES));
        rated
    }

    fn bid(&self, sentence: &OldSentence, pair: &Pair, may_quote: impl Fn(usize) -> bool) -> Option<Bid<'a>> {
        let (passages, index, settings) = (self.passages(), sentence.index, self.contacts.vault.settings());
        let is_by_subject = self.thread(pair.shared[0]).bond == Bond::Mention || self.grouping == Grouping::BySubject;
        let (local, meeting) = self.best_meeting(sentence, pair, is_by_subject)?;
        let subject = self.thread(local);
        let named = match meeting.named {
            Some(_) => Named::InIt,
            None => *sentence.named[local].get_or_init(|| Named::find(passages, index, &subject.name)),
        };
        let (quoted, legibility) = match sentence.is_misleading {
            true => (index..index + 1, 1.0),
            false => extent::of(passages, index, named, |other| settings.quote_sentences > 1 && may_quote(other)),
        };
        let of_its_paragraph = || self.contacts.present.overlaps.of(&passages[paragraph_of(passages, index)]);
        let shared = sentence.overlaps.get_or_init(of_its_paragraph)[pair.current];
        let strength = match subject.bond {
            Bond::Mention => overlap::strength_of_mention(shared, meeting.strength, legibility),
            _ => meeting.strength * legibility * overlap::factor(shared, sentence.worth, meeting.relation),
        };
        let score = sentence.worth * strength;
        let topic = if is_by_subject { subject } else { self.thread(pair.shared[0]) };
        (settings.min_strength == Strength::Any || score >= POINTED).then_some(Bid {
            score,
            topic,
            local,
            quoted,
            meeting,
        })
    }

    fn candidate(&self, Bid { score, topic, local, quoted, meeting }: Bid, index: usize, pair: &Pair) -> Candidate {
        Candidate {
            score,
            topic: topic.clone(),
            subject: self.thread(local).clone(),
            bearing: self.bearings[local][index],
            past: self.record.note.clone(),
            quoted,
            focus: index,
            current: self.contacts.sides.current[pair.current].note.clone(),
            met: meeting.met,
            relation: meeting.relation,
            named: meeting.named,
        }
    }

    /// With the place of the thread on which it happens.
    fn best_meeting(&self, sentence: &OldSentence, pair: &Pair, is_by_subject: bool) -> Option<(usize, Meeting)> {
        let passage = &self.passages()[sentence.index];
        let mut best: Option<(usize, Meeting)> = None;
        for (order, &local) in pair.shared.iter().enumerate() {
            let bearing = Some(self.bearings[local][sentence.index]).filter(|bearing| *bearing > Bearing::Apart);
            let meet = |bearing| self.contacts.meet(passage, bearing, self.ids[local], pair.current, &sentence.echoes);
            let Some(mut meeting) = bearing.and_then(meet) else { continue };
            if !is_by_subject && (order > 0 || meeting.named.is_some()) {
                meeting.strength *= UNDER_ANOTHER_HEADING;
            }
            if best.as_ref().is_none_or(|(_, best)| meeting.strength > best.strength) {
                best = Some((local, meeting));
            }
        }
        best
    }

    fn passages(&self) -> &'a [Passage] {
        self.record.note.passages()
    }

    fn thread(&self, local: usize) -> &'a Rc<Thread> {
        &self.contacts.threads.all[self.ids[local]]
    }

    fn was_edited_long_after(&self) -> bool {
        let Some(written) = self.record.usable() else { return false };
        let modified = || {
            ["modified", "date modified"]
                .iter()
                .find_map(|key| dates::property(&self.record.note, key, self.contacts.vault.settings())?.ok())
        };
        written
            .updated
            .or_else(modified)
            .is_some_and(|edited| (edited - written.past).num_days() > dates::LONG_AFTER_DAYS)
    }
}

fn best_of_each_topic(mut found: Vec<Candidate>) -> Vec<Candidate> {
    found.order_by(compare);
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in found {
        let rivals = || kept.iter().filter(|other| other.topic.key == candidate.topic.key);
        if rivals().count() < QUOTES_PER_NOTE && rivals().all(|other| !other.quoted.contains(&candidate.focus)) {
            kept.push(candidate);
        }
    }
    kept
}
