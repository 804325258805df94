//! What one line says about whose words stand in it and around it.

use super::habits::Habits;
use super::marked;
use super::sources::{self, LISTS, LeadIn};
use super::speakers::{self, Speaker};
use crate::text::cues::Canonical;
use crate::text::eights;
use crate::text::fold::folded;
use crate::text::has_a_colon;
use crate::text::patterns::Patterns;
use crate::text::words::letters;

static OVER_A_POST: Patterns = Patterns::new(&LISTS, "over a post");
static UNDER_A_POST: Patterns = Patterns::new(&LISTS, "under a post");
static COUNTS: Patterns = Patterns::new(&LISTS, "counted under a post");
static GREETINGS: Patterns = Patterns::new(&LISTS, "greetings");
static TO_ONESELF: Patterns = Patterns::new(&LISTS, "to oneself");
static FAREWELLS: Patterns = Patterns::new(&LISTS, "farewells");
static THANKS: Patterns = Patterns::new(&LISTS, "thanks");
static IMPRINTS: Patterns = Patterns::new(&LISTS, "imprints");
static RECIPIENTS: Patterns = Patterns::new(&LISTS, "over a mail");

/// In bytes. A longer line is prose, and only its label or its last words can be a sign.
const LONGEST_CAPTION: usize = 110;
/// In words.
const LONGEST_FORMULA: usize = 5;
/// A rating, as over a customer's review.
const STARS: [char; 2] = ['★', '⭐'];
const SENTENCE_CLOSERS: [char; 10] = ['*', '_', ')', '"', '”', '“', '’', '»', '」', ' '];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// The author speaks again: "Me:", "My take".
    Author,
    /// "Work: …"
    Topic,
    /// Someone speaks in it: "Ana: …".
    Turn,
    /// It is credited to someone, or to a page.
    Credited,
    /// It credits the lines above it: "— Ana".
    Signature,
    /// It credits the paragraph in which it stands, or else the one above: "Source: …".
    Source,
    /// It may only tell of a text, or may stand over it: "Email from Ana".
    Caption,
    /// Someone's words come next: "Ana wrote:".
    LeadIn,
    /// A name and a time, as over a message. A dateline looks the same, so it covers little.
    Stamp,
    /// The header of a mail.
    Letter,
    /// A chatbot's answer comes next, or starts in it.
    Answer,
    Greeting,
    Farewell,
    /// It shows a letter, but may as well open it as end it.
    Thanks,
    /// What a site puts under a post: "3 replies".
    Footer,
}

/// A line with its place in the note.
pub struct Line<'a> {
    pub text: &'a str,
    /// The line after it in its paragraph.
    pub next: Option<&'a str>,
    /// A bullet that has nothing under it can introduce nothing.
    pub is_a_lone_bullet: bool,
}

pub fn in_line(line: &Line, habits: &Habits) -> Option<Sign> {
    let text = line.text;
    if is_a_header(text, "mail senders") && line.next.is_some_and(|next| is_a_header(next, "mail headers")) {
        return Some(Sign::Letter);
    }
    if gives_a_source(text) {
        return Some(Sign::Source);
    }
    by_its_label(text, habits)
        .or_else(|| by_its_credit(line, habits))
        .or_else(|| before_a_colon(text))
        .or_else(|| if line.is_a_lone_bullet { None } else { by_its_wording(line, habits) })
}

fn by_its_label(line: &str, habits: &Habits) -> Option<Sign> {
    let (speaker, words) = speakers::of_line(line)?;
    let speaker = match speaker {
        Speaker::Unknown if habits.is_a_chat => Speaker::Person,
        _ if habits.is_an_interview && line.trim_start_matches('*').starts_with("A:") => Speaker::Person,
        _ => speaker,
    };
    // "What Ana said:" and "Ana wrote:" have the shape of a label too.
    let lead_in = words.is_empty().then(|| before_a_colon(line)).flatten();
    match speaker {
        Speaker::Machine => Some(Sign::Answer),
        _ if lead_in.is_some() => lead_in,
        // A prompt or a property is no speech, and what stands under it is the author's.
        Speaker::Person if is_a_header(line, "prompts") || is_a_property(line) => Some(Sign::Credited),
        Speaker::Person if words.is_empty() => speakers::may_head_a_speech(line).then_some(Sign::Caption),
        Speaker::Person => Some(Sign::Turn),
        Speaker::Author => Some(Sign::Author),
        Speaker::Topic => Some(Sign::Topic),
        Speaker::Unknown => None,
    }
}

fn by_its_credit(line: &Line, habits: &Habits) -> Option<Sign> {
    match line.text {
        text if habits.is_dialogue(text) || marked::is_signed(text) || cites_a_page(text) => Some(Sign::Credited),
        text if ends_with_a_source(text) => Some(Sign::Credited),
        text => (line.next.is_none() && marked::is_signature(text)).then_some(Sign::Signature),
    }
}

fn by_its_wording(line: &Line, habits: &Habits) -> Option<Sign> {
    let (text, lead_in) = (line.text, LeadIn::of(line.text));
    if lead_in.tells_of_pasting() {
        return Some(opening(&lead_in, Sign::LeadIn));
    }
    if IMPRINTS.occur_in(&lead_in.spelled) {
        return Some(Sign::Source);
    }
    if text.len() > LONGEST_CAPTION || (lead_in.is_all_links() && !habits.is_a_chat) {
        return None;
    }
    let is_a_formula = text.split_whitespace().count() <= LONGEST_FORMULA;
    is_a_formula.then(|| in_a_letter(line, &lead_in.spelled)).flatten().or_else(|| {
        let may_be_of_a_site = (is_a_formula || has_figures(text)) && !eights::occurs_in("[[", text);
        let of_a_site = || may_be_of_a_site.then(|| around_a_post(text, &lead_in.spelled)).flatten();
        (!is_a_sentence(text)).then(|| of_a_site().or_else(|| as_a_caption(line, &lead_in, habits))).flatten()
    })
}

fn in_a_letter(line: &Line, spelled: &Canonical) -> Option<Sign> {
    let before_a_comma = letters(line.text.split(',').next().unwrap_or_default());
    let is_above_a_name = || line.text.ends_with(',') || line.next.is_some_and(|next| !is_prose(next));
    match () {
        () if LISTS.has("short farewells", &before_a_comma) || FAREWELLS.occur_in(spelled) => Some(Sign::Farewell),
        () if THANKS.occur_in(spelled) => Some(if is_above_a_name() { Sign::Farewell } else { Sign::Thanks }),
        () if RECIPIENTS.occur_in(spelled) => Some(Sign::Letter),
        () => (GREETINGS.occur_in(spelled) && !TO_ONESELF.occur_in(spelled)).then_some(Sign::Greeting),
    }
}

fn around_a_post(line: &str, spelled: &Canonical) -> Option<Sign> {
    match () {
        () if UNDER_A_POST.occur_in(spelled) || (has_figures(line) && COUNTS.occur_in(spelled)) => Some(Sign::Footer),
        () if has_figures(line) && OVER_A_POST.occur_in(spelled) => Some(Sign::LeadIn),
        () => line.split_whitespace().any(speakers::is_a_handle).then_some(Sign::Caption),
    }
}

fn as_a_caption(line: &Line, lead_in: &LeadIn, habits: &Habits) -> Option<Sign> {
    let text = line.text;
    let is_above_its_time = |next: &str| next.contains(':') && speakers::is_a_stamp(&format!("{text} {next}"));
    if speakers::is_a_stamp(text) || line.next.is_some_and(is_above_its_time) {
        return Some(Sign::Stamp);
    }
    if lead_in.introduces_speech() || lead_in.points_to_a_text() || sources::heads_quotes(text) {
        return Some(opening(lead_in, Sign::Caption));
    }
    let is_set_like_a_speaker = habits.is_a_chat || (text.starts_with("**") && line.next.is_some());
    match speakers::named_by(text) {
        Some(Speaker::Author) => Some(Sign::Author),
        _ => (text.starts_with(STARS) || (is_set_like_a_speaker && speakers::is_a_name(text))).then_some(Sign::Caption),
    }
}

/// As opposed to a name, a job title or a subject line.
pub fn is_prose(line: &str) -> bool {
    is_a_sentence(line) || line.split_whitespace().count() > 6
}

fn is_a_sentence(line: &str) -> bool {
    line.trim_end_matches(SENTENCE_CLOSERS).ends_with(['.', '!', '?', '。', '！', '？']) && !line.ends_with("..")
}

fn has_figures(line: &str) -> bool {
    line.contains(|c: char| c.is_ascii_digit())
}

pub fn in_heading(heading: &str, habits: &Habits) -> Option<Sign> {
    let title = heading.trim_matches(['#', ' ', '\n', '=', '-']);
    let lead_in = LeadIn::of(title);
    match speakers::named_by(title) {
        Some(Speaker::Machine) => Some(Sign::Answer),
        _ if lead_in.names_a_source() || (habits.has_an_author && letters(title) == "highlights") => {
            Some(opening(&lead_in, Sign::LeadIn))
        }
        Some(Speaker::Author) => Some(Sign::Author),
        // "Reviewer 2". Under a name alone, the author most often writes about that person.
        _ if speakers::is_numbered(title) => Some(Sign::LeadIn),
        _ => before_a_colon(title),
    }
}

fn before_a_colon(line: &str) -> Option<Sign> {
    let lead_in = LeadIn::of(line.trim_end_matches(['*', '_']).strip_suffix([':', '：'])?);
    let sign = if lead_in.introduces_speech() {
        Some(Sign::LeadIn)
    } else {
        lead_in.hints_at_a_source().then_some(Sign::Caption)
    };
    sign.map(|sign| opening(&lead_in, sign))
}

fn opening(lead_in: &LeadIn, of_a_person: Sign) -> Sign {
    if lead_in.names_a_machine() { Sign::Answer } else { of_a_person }
}

fn is_a_header(line: &str, list: &str) -> bool {
    let near = crate::text::start_of(line, "**Отправлено** :".len());
    // Folding puts Korean syllables back together.
    has_a_colon(near)
        && near.split_once([':', '：']).is_some_and(|(label, _)| LISTS.has(list, &folded(&letters(label))))
}

/// "Source: The Atlantic". With nothing after the colon it is a lead-in.
fn gives_a_source(line: &str) -> bool {
    is_a_header(line, "source labels") && !line.trim_end_matches(['*', '_']).ends_with([':', '：'])
}

/// "Words. Source: The Atlantic", "Words. (source: …)"
fn ends_with_a_source(line: &str) -> bool {
    let mut after_stops =
        line.match_indices(['.', '!', '?', '。', '(', '（']).map(|(at, stop)| &line[at + stop.len()..]);
    has_a_colon(line) && after_stops.any(gives_a_source)
}

/// "author:: Ana Ruiz"
fn is_a_property(line: &str) -> bool {
    line.split_once(':').is_some_and(|(_, rest)| rest.starts_with(':'))
}

/// "p. 31: …", "… (Location 340)"
fn cites_a_page(line: &str) -> bool {
    let opens_with_one = |text: &str| {
        let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
        rest.trim_start_matches(['.', ' ', '\t']).starts_with(|c: char| c.is_ascii_digit())
            && rest.starts_with(['.', ' '])
            && LISTS.has("pages", &letters(word))
    };
    let last_bracket = line.strip_suffix(')').and_then(|line| line.rsplit_once(" ("));
    opens_with_one(line.trim_start_matches(['(', '[', '*']))
        || last_bracket
            .is_some_and(|(_, inside)| inside.split([',', '[']).any(|part| opens_with_one(part.trim_start())))
}

/// "Love, me". `ending` runs from a farewell to the end of its paragraph.
pub fn is_signed_by_the_author(ending: &str) -> bool {
    ending.split([',', '\n']).skip(1).take(2).any(|name| speakers::named_by(name) == Some(Speaker::Author))
}
