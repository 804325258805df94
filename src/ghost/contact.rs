//! How closely an old sentence touches the present, on one thread.

use super::bearing::Bearing;
use super::echoes::{Echo, Place, distinctness, term_weight};
use super::meeting::{Present, Relation};
use super::sides::Sides;
use super::threads::{Bond, Thread, Threads};
use crate::run::Host;
use crate::text::cues::Cue;
use crate::text::passages::Passage;
use crate::text::{Span, overlaps, words};
use crate::vault::Vault;

/// A tag or link that this many old notes have is halfway to saying nothing.
const HUB: f32 = 25.0;

pub struct Meeting {
    pub strength: f32,
    pub met: Option<usize>,
    pub relation: Relation,
    pub named: Option<Span>,
}

/// What two sentences have in common, by their thread and their words.
struct Touch {
    strength: f32,
    /// By their words alone.
    is_close: bool,
    likeness: f32,
    name: Option<Span>,
}

pub struct Contacts<'a> {
    pub vault: &'a Vault,
    pub sides: &'a Sides<'a>,
    pub threads: Threads,
    pub present: Present<'a>,
    /// For each thread, how much it says to share it, and what its name alone adds to an echo.
    pub specificity: Vec<f32>,
    name_weight: Vec<f32>,
}

impl<'a> Contacts<'a> {
    pub async fn new(host: &Host, vault: &'a Vault, sides: &'a Sides<'a>, threads: Threads) -> Self {
        let present = Present::new(host, vault, sides, &threads).await;
        host.pause().await;
        let name_weight = threads.all.iter().map(|thread| name_weight(vault, &thread.key)).collect();
        let specificity = threads.all.iter().map(|thread| specificity(vault, thread)).collect();
        Self { vault, sides, threads, present, specificity, name_weight }
    }

    /// The current sentence that an old one meets best on one thread.
    pub fn meet(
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
        let echoes = &echoes[echoes.partition_point(|((note, _), _)| *note < current)..];
        let echoes = &echoes[..echoes.iter().take_while(|((note, _), _)| *note == current).count()];
        let specificity = self.specificity[id];
        let meeting = |met: usize, echo: Option<&Echo>| {
            // Chance words in the present mislead more than they do in a position.
            let now = on_thread.bearings[met].weight();
            let on_subject = bearing.weight() * now * now.sqrt() * specificity;
            let weaker = bearing.min(on_thread.bearings[met]);
            let touch = match echo {
                Some(echo) => self.touch(then, echo, on_subject, [bearing, weaker], id),
                None => Touch { strength: on_subject, is_close: false, likeness: 0.0, name: None },
            };
            let relation = match touch.is_close || weaker >= Bearing::UnderItsName {
                true => Relation::between(then, &passages[met], touch.likeness),
                false => Relation::Mentions,
            };
            let strength = touch.strength * relation.factor(then) * self.present.substance[current][met];
            Meeting { strength, met: Some(met), relation, named: touch.name }
        };
        let mut best: Option<Meeting> = None;
        let echo_in = |met: usize| echoes.iter().find(|((_, index), _)| *index == met).map(|(_, echo)| echo);
        let others = echoes.iter().filter(|((_, index), _)| !on_thread.leading.contains(index));
        let leading = on_thread.leading.iter().map(|&met| (met, echo_in(met)));
        for (met, echo) in leading.chain(others.map(|((_, met), echo)| (*met, Some(echo)))) {
            let meeting = meeting(met, echo);
            if best.as_ref().is_none_or(|best| meeting.strength > best.strength) {
                best = Some(meeting);
            }
        }
        let is_another = |name: &Span| !overlaps(then.phrase.naming(&thread.name).as_slice(), name);
        let best = best.map(|best| Meeting { named: best.named.filter(is_another), ..best });
        // A note may be nothing but its tags. One that is nothing but its template says nothing, so that creating today's note changes no run.
        let unspoken = Meeting {
            strength: bearing.weight() * specificity * Bearing::InItsNote.weight(),
            met: None,
            relation: Relation::Mentions,
            named: None,
        };
        let is_itself = || thread.note.as_ref() == Some(&self.sides.current[current].note.path);
        best.or_else(|| (thread.bond <= Bond::SharedLink || !is_itself()).then_some(unspoken))
    }

    /// `bearings` are that of the old sentence, and the weaker of the two.
    fn touch(&self, then: &Passage, echo: &Echo, on_subject: f32, bearings: [Bearing; 2], id: usize) -> Touch {
        let [bearing, weaker] = bearings;
        let name = echo.name.clone().filter(|_| echo.contact > on_subject);
        // The name that joins them is counted already.
        let counted = match &name {
            Some(name) => name_weight(self.vault, &then.text()[name.clone()]),
            None if echo.weight > 0.0 && weaker >= Bearing::InPassing => self.name_weight[id],
            None => 0.0,
        };
        let further = (echo.weight - counted).max(0.0);
        let is_a_position =
            then.stance.kind.takes_a_position() || (then.stance.leans() && then.stance.has(Cue::FirstPerson));
        // Shared words make a position more pointed. They make a mere statement a repetition.
        let resonance =
            if is_a_position { (1.0 + 1.5 * further / (further + 0.6)) * (1.0 + echo.coverage) } else { 1.0 };
        let by_echo = if bearing == Bearing::OnAnotherTopic && name.is_none() { 0.0 } else { echo.contact };
        let contact = on_subject.max(by_echo) + 0.25 * on_subject.min(by_echo);
        Touch {
            strength: contact * resonance,
            is_close: name.is_some() || further > 0.3,
            likeness: echo.likeness,
            name,
        }
    }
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
