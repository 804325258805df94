//! What one line says about whose words stand in it and around it.

use super::marked;
use super::sources::{self, LISTS, LeadIn};
use super::speakers::{self, Speaker};
use crate::text::patterns::Patterns;
use crate::text::words::letters;

static OVER_A_POST: Patterns = Patterns::new(&LISTS, "over a post");
static UNDER_A_POST: Patterns = Patterns::new(&LISTS, "under a post");
static COUNTS: Patterns = Patterns::new(&LISTS, "counted under a post");
static GREETINGS: Patterns = Patterns::new(&LISTS, "greetings");
static TO_ONESELF: Patterns = Patterns::new(&LISTS, "to oneself");
static FAREWELLS: Patterns = Patterns::new(&LISTS, "farewells");

/// In bytes. A longer line is prose, and only its label or its last words can be a sign.
const LONGEST_CAPTION: usize = 110;
/// In words.
const LONGEST_FORMULA: usize = 5;
/// A rating, as over a customer's review.
const STARS: [char; 2] = ['★', '⭐'];
const DASHES: [char; 3] = ['—', '–', '―'];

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
    /// It may only tell of a text, or may stand over it: "Email from Ana".
    Caption,
    /// Someone's words come next: "Ana wrote:", "Ana 9:14".
    LeadIn,
    /// The header of a mail.
    Letter,
    /// A chatbot's answer comes next, or starts in it.
    Answer,
    Greeting,
    Farewell,
    /// What a site puts under a post: "3 replies".
    Footer,
}

/// What only the whole note can tell about a line.
#[derive(Default)]
pub struct Habits {
    /// With a line that opens with "me:", other labels in lower case are names.
    pub is_a_chat: bool,
    /// Dashes open speech, and are no bullets.
    has_dialogue: bool,
    /// An "Author:" line makes "Highlights" those of a book, and not of the day.
    has_an_author: bool,
}

impl Habits {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let has_label = |wanted: &str| {
            let labels = lines.clone().filter_map(|line| line.trim_start_matches('*').split_at_checked(wanted.len()));
            labels.into_iter().any(|(label, rest)| {
                label.eq_ignore_ascii_case(wanted) && rest.trim_start_matches('*').starts_with(':')
            })
        };
        let is_spoken = |line: &str| line.ends_with('?') || LeadIn::of(line).introduces_speech();
        Self {
            is_a_chat: has_label("me"),
            has_dialogue: lines.clone().any(|line| line.starts_with(DASHES) && is_spoken(line)),
            has_an_author: has_label("author"),
        }
    }
}

/// A sign that the line bears itself. `next` is the line after it in its paragraph.
pub fn in_line(line: &str, next: Option<&str>, habits: &Habits) -> Option<Sign> {
    if is_a_header(line, "mail senders") && next.is_some_and(|next| is_a_header(next, "mail headers")) {
        return Some(Sign::Letter);
    }
    let by_label = speakers::of_line(line).and_then(|(speaker, words)| match speaker {
        Speaker::Machine => Some(Sign::Answer),
        Speaker::Unknown if !habits.is_a_chat => None,
        Speaker::Person | Speaker::Unknown if words.is_empty() => {
            before_a_colon(line).or(speakers::may_head_a_speech(line).then_some(Sign::Caption))
        }
        Speaker::Person | Speaker::Unknown => Some(Sign::Turn),
        // "My notes on what Ana said:" may still introduce her.
        _ if words.is_empty() && before_a_colon(line).is_some() => None,
        Speaker::Author => Some(Sign::Author),
        Speaker::Topic => Some(Sign::Topic),
    });
    let is_credited =
        || (habits.has_dialogue && line.starts_with(DASHES)) || marked::is_signed(line) || cites_a_page(line);
    let is_signature = || next.is_none() && !habits.has_dialogue && marked::is_signature(line);
    by_label
        .or_else(|| is_signature().then_some(Sign::Signature))
        .or_else(|| is_credited().then_some(Sign::Credited))
        .or_else(|| before_a_colon(line))
}

/// A sign that matters only where other lines follow it, or come before it.
pub fn between_lines(line: &str, next: Option<&str>) -> Option<Sign> {
    let lead_in = LeadIn::of(line);
    let spelled = &lead_in.spelled;
    let is_a_sentence =
        line.trim_end_matches(['*', '_', ')']).ends_with(['.', '!', '?', '。', '！', '？']) && !line.ends_with("..");
    let is_short = line.len() <= LONGEST_CAPTION;
    let is_a_formula = is_short && line.split_whitespace().count() <= LONGEST_FORMULA;
    let has_figures = line.contains(|c: char| c.is_ascii_digit());
    let is_furniture = is_short && !is_a_sentence && (is_a_formula || has_figures) && !line.contains("[[");
    let is_named_above_its_time = || next.is_some_and(|next| speakers::is_a_stamp(&format!("{line} {next}")));
    let is_a_short_farewell = || LISTS.has("short farewells", &letters(line.split(',').next().unwrap_or_default()));
    Some(match () {
        () if is_a_formula && (is_a_short_farewell() || FAREWELLS.occur_in(spelled)) => Sign::Farewell,
        () if is_a_formula && GREETINGS.occur_in(spelled) && !TO_ONESELF.occur_in(spelled) => Sign::Greeting,
        () if lead_in.tells_of_pasting() => opening(&lead_in, Sign::LeadIn),
        () if !is_short || is_a_sentence || lead_in.is_all_links() => return None,
        () if is_furniture && (UNDER_A_POST.occur_in(spelled) || (has_figures && COUNTS.occur_in(spelled))) => {
            Sign::Footer
        }
        () if is_furniture && has_figures && OVER_A_POST.occur_in(spelled) => Sign::LeadIn,
        () if is_furniture && line.split_whitespace().any(speakers::is_a_handle) => Sign::Caption,
        () if line.starts_with(STARS) && line.contains(char::is_alphabetic) => Sign::Caption,
        () if speakers::is_a_stamp(line) || is_named_above_its_time() => Sign::LeadIn,
        () if lead_in.introduces_speech() || lead_in.ends_with_a_sender() || sources::heads_quotes(line) => {
            opening(&lead_in, Sign::Caption)
        }
        () if line.starts_with("**") && next.is_some() && speakers::is_a_name(line) => Sign::Caption,
        () if speakers::named_by(line) == Some(Speaker::Author) => Sign::Author,
        () => return None,
    })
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
    let near = crate::text::start_of(line, "**Gesendet** :".len());
    near.split_once([':', '：']).is_some_and(|(label, _)| LISTS.has(list, &letters(label)))
}

/// "p. 31: …", "… (Location 340)"
fn cites_a_page(line: &str) -> bool {
    let opens_with_one = |text: &str| {
        let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
        rest.trim_start_matches(['.', ' ']).starts_with(|c: char| c.is_ascii_digit())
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
