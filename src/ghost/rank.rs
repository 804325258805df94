//! Scores old sentences against the present. `docs/ranking.md` explains the factors.

use super::bearing::Bearing;
use super::candidate::{Candidate, compare};
use super::echoes::{Echo, Place, distinctness, term_weight};
use super::extent::{self, Named};
use super::loom::Loom;
use super::meeting::{Present, Relation};
use super::outline::Outline;
use super::overlap::{self, strength_of_mention};
use super::shortlist::Shortlist;
use super::sides::Sides;
use super::threads::{Bond, Thread, Threads};
use super::{mentions, worth};
use crate::earnest::misleads_alone;
use crate::order::Order;
use crate::own_prose::OwnProse;
use crate::run::Host;
use crate::settings::Strength;
use crate::text::cues::Cue;
use crate::text::passages::{Passage, paragraph_of};
use crate::text::{Span, overlaps, sorted, words};
use crate::vault::{Record, Vault, dates};
use std::cell::{LazyCell, OnceCell};

/// These two bound the work that one past note can cost, however many current notes share a hub with it.
const NOTES_PER_THREAD: usize = 24;
const SENTENCES_PER_NOTE: usize = 8;
/// The second quote from a note serves "another quote" in the preview.
const QUOTES_PER_NOTE: usize = 2;
/// A position that scores less is about something else, or does not read on its own.
const POINTED: f32 = 0.2;
/// A tag or link that this many old notes have is halfway to saying nothing.
const HUB: f32 = 25.0;
/// What is left of a sentence's score when it is taken back, or was only dreamt. Less than the dullest report has.
const MISLEADING: f32 = 0.0001;

/// How candidates are grouped: only the best few of each group are kept from one note.
#[derive(Clone, Copy, PartialEq)]
pub enum Grouping {
    ByTopicKey,
    BySubject,
}

pub struct Ranker<'a> {
    vault: &'a Vault,
    sides: &'a Sides<'a>,
    threads: Threads,
    shortlist: Shortlist<'a>,
    present: Present<'a>,
    own_prose: OwnProse<'a>,
    /// For each thread, how much it says to share it, and what its name alone adds to an echo.
    specificity: Vec<f32>,
    name_weight: Vec<f32>,
    grouping: Grouping,
}

/// A current note with the threads that join it to the past note in hand.
struct Pair {
    current: usize,
    /// Indices into the past note's threads, the one that gives the topic key first.
    shared: Vec<usize>,
}

impl<'a> Ranker<'a> {
    pub async fn new(host: &Host, vault: &'a Vault, sides: &'a Sides<'a>, grouping: Grouping) -> Self {
        let mut loom = Loom::new(host, vault, sides).await;
        let shortlist = Shortlist::new(vault, sides);
        if vault.settings().mentions {
            mentions::join(host, &mut loom, &shortlist).await;
        }
        host.pause().await;
        let threads = loom.finish();
        host.pause().await;
        let present = Present::new(host, vault, sides, &threads, NOTES_PER_THREAD).await;
        host.pause().await;
        let name_weight = threads.all.iter().map(|thread| name_weight(vault, &thread.key)).collect();
        let specificity = threads.all.iter().map(|thread| specificity(vault, thread)).collect();
        let own_prose = OwnProse::of(vault);
        Self { vault, sides, threads, shortlist, present, specificity, name_weight, own_prose, grouping }
    }

    pub fn has_pairs(&self) -> bool {
        (0..self.sides.past.len()).any(|past| !self.pairs(past).is_empty())
    }

    /// Whether a past note has a pair whose topic key `is_wanted`, with or without something to quote.
    pub fn offers_topic(&self, past: usize, is_wanted: impl Fn(&str) -> bool) -> bool {
        let thread = |local: usize| &self.threads.all[self.threads.of_past[past][local]];
        let is_key_of = |pair: &Pair| {
            // Any mention may become the key, where nothing stronger joins the pair.
            let keys = if thread(pair.shared[0]).bond == Bond::Mention { pair.shared.len() } else { 1 };
            pair.shared[..keys].iter().any(|&local| is_wanted(&thread(local).key))
        };
        (0..self.threads.of_past[past].len()).any(|local| is_wanted(&thread(local).key))
            && self.pairs(past).iter().any(is_key_of)
    }

    pub fn has_topic(&self, key: &str) -> bool {
        (0..self.sides.past.len()).any(|past| self.offers_topic(past, |other| other == key))
    }

    /// The past notes that are joined to the present, the most promising first.
    pub fn shortlist(&self) -> Vec<usize> {
        self.shortlist.joined(&self.threads, &self.specificity)
    }

    /// Unordered. `is_wanted` is asked about each sentence that could be quoted.
    pub async fn candidates(
        &self,
        host: &Host,
        batch: &[usize],
        is_wanted: impl Fn(&Passage) -> bool,
    ) -> Vec<Candidate> {
        let mut found = Vec::new();
        for &past in batch {
            host.analyse(&self.sides.past[past].note).await;
            found.extend(self.candidates_in(past, &is_wanted));
            host.pause_after(self.sides.past[past].note.passages().len()).await;
        }
        found
    }

    fn pairs(&self, past: usize) -> Vec<Pair> {
        let threads = || self.threads.of_past[past].iter().map(|&id| &self.threads.all[id]);
        let mut currents: Vec<usize> =
            sorted(threads().flat_map(|thread| thread.current.iter().copied().take(NOTES_PER_THREAD)).collect());
        currents.retain(|&current| self.sides.current[current].note.path != self.sides.past[past].note.path);
        let pair = |current| {
            let mut shared: Vec<_> =
                threads().enumerate().filter(|(_, thread)| thread.current.binary_search(&current).is_ok()).collect();
            shared.order_by_key(|(_, thread)| (thread.bond, &thread.key));
            Pair { current, shared: shared.into_iter().map(|(local, _)| local).collect() }
        };
        currents.into_iter().map(pair).collect()
    }

    fn candidates_in(&self, past: usize, is_wanted: &impl Fn(&Passage) -> bool) -> Vec<Candidate> {
        let pairs = self.pairs(past);
        if pairs.is_empty() {
            return Vec::new();
        }
        let record = self.sides.past[past];
        let passages = record.note.passages();
        let ids = &self.threads.of_past[past];
        let outline = Outline::of(&record.note);
        let bearings: Vec<Vec<Bearing>> = ids.iter().map(|&id| outline.bearings(&self.threads.all[id])).collect();
        let own = self.own_prose.marks(&record.note);
        let is_old = |passage| self.sides.horizon.past_day_of(passage, record).is_some();
        let may_quote = |index: usize| own[index] && is_old(&passages[index]) && is_wanted(&passages[index]);
        let settings = self.vault.settings();

        let rated = |index: usize| {
            let worth = worth::of(&passages[index]);
            let nearest = bearings.iter().map(|all| all[index]).fold(Bearing::InItsNote, Bearing::max);
            (index, worth, worth * nearest.weight())
        };
        let eligible = (0..passages.len()).filter(|&index| {
            may_quote(index) && worth::is_strong_enough(&passages[index].stance, settings.min_strength)
        });
        let mut best: Vec<_> = eligible.map(rated).collect();
        best.order_by(|(.., one), (.., other)| other.total_cmp(one));
        best.truncate(SENTENCES_PER_NOTE);

        let freshness = if self.was_edited_long_after(record) { 0.75 } else { 1.0 };
        let mut found = Vec::new();
        for (index, worth, _) in best {
            let passage = &passages[index];
            let is_paired = |current: usize| pairs.binary_search_by_key(&current, |pair| pair.current).is_ok();
            let echoes = self.present.echoes.of(passage, is_paired);
            let by_note = LazyCell::new(|| self.present.overlaps.of(&passages[paragraph_of(passages, index)]));
            let overlap_with = |current: usize| by_note.get(&current).copied().unwrap_or_default();
            let is_misleading = misleads_alone(passages, index);
            let worth = worth * freshness * if is_misleading { MISLEADING } else { 1.0 };
            let named_by_thread = vec![OnceCell::new(); ids.len()];
            // Its best for each topic. A hub pairs it with many notes, and sorting all of those is slow.
            let mut of_sentence: Vec<Candidate> = Vec::new();
            for pair in &pairs {
                let meetings = pair.shared.iter().enumerate().filter_map(|(order, &local)| {
                    let bearing = Some(bearings[local][index]).filter(|bearing| *bearing > Bearing::Apart)?;
                    let meeting = self.meet(passage, bearing, ids[local], pair.current, &echoes)?;
                    // An entry reads best when its heading names what the quote is about.
                    let heads_entry = (order == 0 && meeting.named.is_none())
                        || self.threads.all[ids[pair.shared[0]]].bond == Bond::Mention
                        || self.grouping == Grouping::BySubject;
                    Some((
                        local,
                        Meeting { strength: meeting.strength * if heads_entry { 1.0 } else { 0.8 }, ..meeting },
                    ))
                });
                let Some((local, meeting)) =
                    meetings.rev().max_by(|one, other| one.1.strength.total_cmp(&other.1.strength))
                else {
                    continue;
                };
                let (subject, first) = (&self.threads.all[ids[local]], &self.threads.all[ids[pair.shared[0]]]);
                let may_add = |other| settings.quote_sentences > 1 && may_quote(other);
                let named = match meeting.named {
                    Some(_) => Named::InIt,
                    None => *named_by_thread[local].get_or_init(|| Named::find(passages, index, &subject.name)),
                };
                let (quoted, legibility) = match is_misleading {
                    true => (index..index + 1, 1.0),
                    false => extent::of(passages, index, named, may_add),
                };
                let strength = match subject.bond {
                    Bond::Mention => strength_of_mention(overlap_with(pair.current), meeting.strength, legibility),
                    _ => {
                        meeting.strength
                            * legibility
                            * overlap::factor(overlap_with(pair.current), worth, meeting.relation)
                    }
                };
                let score = worth * strength;
                if settings.min_strength != Strength::Any && score < POINTED {
                    continue;
                }
                let is_by_subject = first.bond == Bond::Mention || self.grouping == Grouping::BySubject;
                let candidate = Candidate {
                    score,
                    topic: if is_by_subject { subject } else { first }.clone(),
                    subject: subject.clone(),
                    bearing: bearings[local][index],
                    past: record.note.clone(),
                    quoted,
                    focus: index,
                    current: self.sides.current[pair.current].note.clone(),
                    met: meeting.met,
                    relation: meeting.relation,
                    named: meeting.named,
                };
                match of_sentence.iter_mut().find(|rival| rival.topic.key == candidate.topic.key) {
                    Some(rival) if compare(&candidate, rival).is_lt() => *rival = candidate,
                    Some(_) => {}
                    None => of_sentence.push(candidate),
                }
            }
            found.append(&mut of_sentence);
        }
        best_of_each_topic(found)
    }

    /// The current sentence that an old one meets best on one thread.
    fn meet(
        &self,
        then: &Passage,
        bearing: Bearing,
        id: usize,
        current: usize,
        echoes: &[(Place, Echo)],
    ) -> Option<Meeting> {
        let thread = &self.threads.all[id];
        let on_thread = self.present.on_thread(id, current)?;
        let passages = self.sides.current[current].note.passages();
        let echoes = &echoes[echoes.partition_point(|((note, _), _)| *note < current)
            ..echoes.partition_point(|((note, _), _)| *note <= current)];
        let specificity = self.specificity[id];
        let is_a_position =
            then.stance.kind.takes_a_position() || (then.stance.leans() && then.stance.has(Cue::FirstPerson));
        let silence = Echo::default();
        let meeting = |met: usize| {
            let echo = echoes.iter().find(|((_, index), _)| *index == met).map_or(&silence, |(_, echo)| echo);
            let weaker = bearing.min(on_thread.bearings[met]);
            // Chance words in the present mislead more than they do in a position.
            let now = on_thread.bearings[met].weight();
            let on_subject = bearing.weight() * now * now.sqrt() * specificity;
            let name = echo.name.clone().filter(|_| echo.contact > on_subject);
            // The name that joins them is counted already.
            let counted = match &name {
                Some(name) => name_weight(self.vault, &then.text()[name.clone()]),
                None if echo.weight > 0.0 && weaker >= Bearing::InPassing => self.name_weight[id],
                None => 0.0,
            };
            let further = (echo.weight - counted).max(0.0);
            // Shared words make a position more pointed. They make a mere statement a repetition.
            let resonance =
                if is_a_position { (1.0 + 1.5 * further / (further + 0.6)) * (1.0 + echo.coverage) } else { 1.0 };
            let is_in_touch = weaker >= Bearing::UnderItsName || name.is_some() || further > 0.3;
            let relation =
                if is_in_touch { Relation::between(then, &passages[met], echo.likeness) } else { Relation::Mentions };
            let by_echo = if bearing == Bearing::OnAnotherTopic && name.is_none() { 0.0 } else { echo.contact };
            let contact = on_subject.max(by_echo) + 0.25 * on_subject.min(by_echo);
            Meeting {
                strength: contact * resonance * relation.factor(then) * self.present.substance[current][met],
                met: Some(met),
                relation,
                named: name,
            }
        };
        let tried = on_thread.leading.iter().copied().chain(echoes.iter().map(|((_, index), _)| *index));
        let best = tried.map(meeting).rev().max_by(|one, other| one.strength.total_cmp(&other.strength));
        let is_another = |name: &Span| !overlaps(then.phrase.naming(&thread.name).as_slice(), name);
        let best = best.map(|best| Meeting { named: best.named.filter(is_another), ..best });
        // A note may be nothing but its tags. One that is nothing but its template says nothing, so that creating today's note changes no run.
        let unspoken = Meeting {
            strength: bearing.weight() * specificity * Bearing::InItsNote.weight(),
            met: None,
            relation: Relation::Mentions,
            named: None,
        };
        best.or((thread.bond <= Bond::SharedLink
            || thread.note.as_ref() != Some(&self.sides.current[current].note.path))
        .then_some(unspoken))
    }

    fn was_edited_long_after(&self, record: &Record) -> bool {
        let Some(written) = record.usable() else { return false };
        let modified = || {
            ["modified", "date modified"]
                .iter()
                .find_map(|key| dates::property(&record.note, key, self.vault.settings())?.ok())
        };
        written
            .updated
            .or_else(modified)
            .is_some_and(|edited| (edited - written.past).num_days() > dates::LONG_AFTER_DAYS)
    }
}

struct Meeting {
    strength: f32,
    met: Option<usize>,
    relation: Relation,
    named: Option<Span>,
}

fn name_weight(vault: &Vault, name: &str) -> f32 {
    words::of(name).iter().filter_map(|word| word.term).map(|term| term_weight(vault, term)).sum()
}

fn specificity(vault: &Vault, thread: &Thread) -> f32 {
    let terms = words::of(&thread.key).into_iter().filter_map(|word| word.term);
    let notes = terms.map(|term| vault.notes_with_term(term)).min().unwrap_or_default();
    let elsewhere = notes.saturating_sub((thread.past_count + thread.current.len()) as u32);
    let bond = match thread.bond {
        // A tag that is an everyday word of the vault, such as #todo or #draft, marks a kind of note and not a subject.
        Bond::Tag => distinctness(elsewhere / 2, vault.notes_inside()),
        // Where both sentences name a link's target, their echo counts it in full.
        Bond::SharedLink | Bond::DirectLink => 0.8,
        Bond::ThirdNote | Bond::Mention => 0.5,
    };
    // A number, or a word like "do", is a label and not a thing.
    let is_a_thing = words::of(&thread.key)
        .iter()
        .any(|word| word.term.is_some() || thread.key[word.span.clone()].starts_with(words::is_ideographic));
    bond * (0.1 + 0.9 * HUB / (HUB + thread.past_count as f32)) * if is_a_thing { 1.0 } else { 0.4 }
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
