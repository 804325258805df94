//! What a quote gives the frames to work with. A slot is left out unless the quote surely supports it.

use super::content::{AIMS, Content};
use super::spelling::Spelling;
use super::subject::{self, Thing};
use super::{Brief, restate, statement, viewpoint};
use crate::ghost::threads::Bond;
use crate::run::Host;
use crate::text::cues::Cue;
use crate::text::passages::Passage;
use crate::text::words::is_in_a_word;
use crate::text::{Span, clauses, pain, repeatable};
use chrono::{Datelike, NaiveDate};

pub type Slots = Vec<(&'static str, String)>;

/// After any other kind, "because" may explain a fact and give no reason of the author's.
const REASONED: [&str; 7] = ["refusal", "decision", "plan", "wish", "preference", "belief", "ought"];
/// These have no pointed question of their own.
const STANCELESS: [&str; 2] = ["words", "explanation"];

pub struct Material {
    /// The section of the frames that suits the quote.
    pub kind: &'static str,
    pub slots: Slots,
    /// The name of the thing that both notes speak of.
    pub shared: Option<String>,
}

/// A first entry also compiles much code, which a phone cannot do in one slice.
pub async fn of(host: &Host, brief: &Brief<'_>, sentence: &Passage) -> Material {
    let span = time_between(brief.quote.date(), brief.today);
    let when = format!("{span} ago");
    let mut slots = vec![
        ("When", when[..1].to_uppercase() + &when[1..]),
        ("when", when),
        ("span", span),
        ("now", brief.current_link.into()),
    ];
    // Such a quote comes only when asked for. It is not repeated, and not asked how it turned out.
    if brief.quote.sentences().iter().any(pain::is_in) {
        slots.push(bond(brief));
        return Material { kind: "painful", slots, shared: None };
    }
    let spelling = Spelling([brief.quote.source().note().text(), brief.current_text]);
    let thing = subject::of(brief, sentence, spelling);
    host.pause().await;
    let content = Content::of(brief, sentence, spelling, thing.as_ref());
    host.pause().await;
    let content = if thing.is_some() { content.without_repetition(sentence) } else { content };
    if STANCELESS.contains(&content.kind) && !content.is_reported() {
        slots.extend(thing.iter().flat_map(|thing| two_things(sentence, thing)));
    }
    if thing.is_none() && content.slots.iter().all(|(name, _)| *name == "told") {
        // A part might be lifted from its condition or its speaker, and a question would lose its mark.
        let whole = repeatable::verbatim(sentence, clauses::whole(sentence)).filter(|_| !sentence.is_asked());
        slots.extend(whole.map(|words| ("words", words.into())));
    }
    let Content { kind, clause, slots: content } = content;
    if ["refusal", "decision"].contains(&kind) && !sentence.stance.has(Cue::Hedge) {
        let is_part_of_cue =
            |word: &&Span| (sentence.stance.cue.start..=sentence.stance.cue.end + 1).contains(&word.start);
        let absolute =
            sentence.stance.absolute.as_ref().filter(is_part_of_cue).filter(|word| clause.contains(&word.start));
        slots.extend(absolute.and_then(|word| plain_words(sentence, word)).map(|word| ("absolute", word)));
    }
    slots.extend(content);
    slots.extend(ground(spelling, sentence, kind, &clause));
    if let Some(thing) = &thing {
        // In "I like the layout; the plugin should keep it", the liking is not of the plugin.
        let is_subject = thing.is_subject && clause.contains(&thing.span.start);
        let (told, asked) = if is_subject { ("subject", "matter") } else { ("aside", "thing") };
        slots.extend([(told, thing.name.clone()), (asked, viewpoint::to_second_person(&thing.name))]);
    }
    let shared = thing.filter(|thing| thing.is_shared).map(|thing| thing.name);
    let names_the_thread = brief.named.is_none() && sentence.phrase.naming(&brief.subject.name).is_some();
    slots.push(match &shared {
        Some(_) if brief.is_current_the_subject && names_the_thread => ("itself", String::new()),
        Some(name) => ("shared", viewpoint::to_second_person(name)),
        None if names_the_thread => bond(brief),
        None => subject::in_common(brief, sentence, spelling)
            .map_or_else(|| bond(brief), |name| ("in common", viewpoint::to_second_person(&name))),
    });
    Material { kind, slots, shared }
}

fn two_things(sentence: &Passage, one: &Thing) -> Slots {
    let names = subject::beside(sentence, one).map(|other| [("one", one.name.clone()), ("other", other)]);
    names.into_iter().flatten().map(|(slot, name)| (slot, viewpoint::to_second_person(&name))).collect()
}

/// The reason that follows a clause, or what stands in the way of an aim. Either may have stopped being true.
fn ground(spelling: Spelling, sentence: &Passage, kind: &str, clause: &Span) -> Option<(&'static str, String)> {
    let phrase = &sentence.phrase;
    let joint = phrase.word_at(clause.end);
    let slot = match phrase.written(joint) {
        "because" if REASONED.contains(&kind) => "reason",
        "but" if AIMS.contains(&kind) => "obstacle",
        _ => return None,
    };
    let start = Some(phrase.words[joint].span.end).filter(|&end| phrase.text[end..].starts_with(' '))? + 1;
    let ground = start..clauses::around(sentence, start).end;
    let is_all = ground.start < ground.end && ground.end == clauses::whole(sentence).end && !sentence.is_asked();
    let ground = Some(ground).filter(|ground| is_all && restate::can_leave_its_page(sentence, ground))?;
    // "But the view is worth it" is no obstacle.
    let hinders = |word: usize| restate::hinders(phrase, word);
    if slot == "obstacle" && !phrase.words_in(&ground).any(hinders) {
        return None;
    }
    // After "because", "I need to" states a fact and makes no plan, so no lead is looked for.
    let said = statement::of(sentence, ground, spelling, None)?;
    let lasts = ["statement", "belief"].contains(&said.kind);
    said.slots.into_iter().filter(|_| lasts).find_map(|(name, words)| match (name, slot) {
        ("your claim", _) => Some((slot, words)),
        ("still", "reason") => Some(("still the reason", words)),
        _ => None,
    })
}

/// What joins the two notes, where the quote does not name it.
fn bond(brief: &Brief) -> (&'static str, String) {
    let slot = match brief.subject.bond {
        _ if brief.is_current_the_subject => "linked",
        Bond::Tag => "tag",
        Bond::SharedLink => "link",
        Bond::DirectLink => "linked",
        Bond::ThirdNote => "third note",
        Bond::Mention => return ("mention", as_written_then(brief).unwrap_or_else(|| brief.subject.reference.clone())),
    };
    (slot, if slot == "linked" { String::new() } else { brief.subject.reference.clone() })
}

/// The old note's own words for a mention, from inside a sentence, where a capital means a name.
fn as_written_then(brief: &Brief) -> Option<String> {
    brief.quote.source().note().passages().iter().filter(|passage| passage.is_quotable).find_map(|passage| {
        let span = passage.phrase.naming(&brief.subject.name).filter(|span| passage.phrase.word_at(span.start) > 0)?;
        Some(format!("*{}*", plain_words(passage, &span)?))
    })
}

fn plain_words(sentence: &Passage, span: &Span) -> Option<String> {
    let written = &sentence.text()[span.clone()];
    (!written.is_empty() && written.chars().all(|c| is_in_a_word(c) || " '’".contains(c))).then(|| written.to_owned())
}

/// In words, never more than is true: "fourteen months".
pub fn time_between(then: NaiveDate, today: NaiveDate) -> String {
    const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
    let count = |number: i32, unit: &str| match NUMBERS.split(' ').nth(number.max(0) as usize) {
        Some("one") => format!("a {unit}"),
        Some(word) => format!("{word} {unit}s"),
        None => format!("more than twenty {unit}s"),
    };
    let months = (today.year() - then.year()) * 12 + today.month() as i32
        - then.month() as i32
        - i32::from(today.day() < then.day());
    match months {
        ..2 => count(((today - then).num_days() / 7).max(1) as i32, "week"),
        2..=11 | 13..=20 => count(months, "month"),
        _ if months >= 20 * 12 || months % 12 < 3 => count(months / 12, "year"),
        _ if months % 12 < 9 => format!("over {}", count(months / 12, "year")),
        _ => format!("nearly {}", count(months / 12 + 1, "year")),
    }
}
