//! The prose guard. It checks form and checkable facts, and cannot prove that a paraphrase is faithful.

use crate::text::cues::{self, Cue};
use crate::text::entries::{BRIDGE_MAPPING, GHOST_BYLINE, REPLY_LEAD};
use crate::text::fold::collapse_whitespace;
use crate::text::language::{self, Language};
use crate::text::phrases::{Name, Phrase};
use crate::text::words::{self, letters};
use crate::text::{Span, links, live, merged, quotation, sentences};
use rustc_hash::FxHashSet;
use serde::Serialize;
use tsify::Tsify;

const LONGEST_PARAGRAPH: usize = 900;
/// So many words in a row are a quotation, with or without marks.
const COPIED_RUN: usize = 8;
const NUMBER_WORDS: &str = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen";
/// After a capital at the start of a sentence, these show that the capital is a name's.
const FOLLOWS_A_NAME: &str = "said says told thinks thought warned asked wanted knew and";
/// In letters alone. A refusal holds one of these.
const REFUSALS: &str = "asanaiassistant asanaimodel asanailanguage asalanguagemodel withthatrequest withthisrequest anythingelseican cantassist cannotassist sorrybuticant sorrybuticannot";
/// In letters alone. A preamble opens with one of these.
const PREAMBLES: &str = "surehere certainlyhere ofcoursehere okayhere hereisthenote heresthenote hereismyreaction heresmyreaction hereisareaction heresareaction hereistheanalogy herestheanalogy hereisananalogy heresananalogy";
/// With one of these, a sentence keeps the sense of a "not" that it leaves out.
const DENIALS: &str = "refused rejected against ruled avoid avoided resisted doubted";
/// In words, as in "I don't think that…".
const REACH_OF_A_NEGATION: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    Empty,
    CutOff,
    LiveSyntax,
    NotOneParagraph,
    Markup,
    Link,
    Quotation,
    Length,
    NoQuestion,
    NoMapping,
    Number,
    Name,
    Negation,
    Misattribution,
    OutOfRole,
}

impl Flaw {
    /// Completes "because …", for the user and for the model.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Empty => "it was empty",
            Self::CutOff => "it was cut off at the token limit",
            Self::LiveSyntax => "it held HTML, an image, a template command or a query",
            Self::NotOneParagraph => "it was not one plain paragraph",
            Self::Markup => "it held a tag, code or other markup",
            Self::Link => "it held a link or web address that was not given",
            Self::Quotation => "it quoted words that are not in the given quote",
            Self::Length => "it did not have the right number of sentences",
            Self::NoQuestion => "it did not end with a question",
            Self::NoMapping => "it lacked the sentence that says what plays the role of what",
            Self::Number => "it held a number that was not given",
            Self::Name => "it held a name that was not given",
            Self::Negation => "it quoted words without the “not” or “never” before them",
            Self::Misattribution => "it gave one note's words to the other",
            Self::OutOfRole => "it spoke as an assistant, and not as it was asked to",
        }
    }
}

pub enum Form {
    /// Two to four sentences, the last a question.
    Reaction,
    /// Three to five sentences, one of which maps the first note onto the second.
    Analogy {
        technical_link: String,
        personal_link: String,
        /// So many of the quotable sentences are the technical note's, and come first.
        technical_sentences: usize,
    },
}

/// Everything that a paragraph may draw on.
pub struct Evidence {
    pub form: Form,
    /// Verified text, which may be quoted.
    pub quotable: Vec<String>,
    /// Given to the model, and not to be quoted.
    pub context: Vec<String>,
}

/// A model's paragraph that passed the guard.
pub struct Prose(String);

impl Prose {
    pub fn check(reply: &str, evidence: &Evidence) -> Result<Self, Flaw> {
        let require = |holds: bool, flaw: Flaw| if holds { Ok(()) } else { Err(flaw) };
        let reply = unwrapped(reply.trim());
        require(!reply.is_empty(), Flaw::Empty)?;
        let text = collapse_whitespace(reply);
        require(!live::is_live(&text) && !text.contains(is_invisible), Flaw::LiveSyntax)?;
        require(reply.lines().all(is_plain_line), Flaw::NotOneParagraph)?;
        require(text.chars().count() <= LONGEST_PARAGRAPH, Flaw::Length)?;

        // What is checked from here on is the model's own wording: its verified quotations and the given links are set aside.
        let (linkless, link_spans) = evidence.without_given_links(&text);
        let quotations = quotation::find(&linkless);
        require(
            !quotations.left_open
                && quotations.spans.iter().all(|span| is_quoted_from(&evidence.quotable, &text[span.clone()])),
            Flaw::Quotation,
        )?;
        let mut own = blanked(&linkless, &quotations.spans);
        let kept_whole = merged([&link_spans[..], &quotations.spans].concat());
        let blanks: usize = kept_whole.iter().map(|span| span.len()).sum();
        require(!own.contains(['[', ']']) && !holds_address(&own, evidence), Flaw::Link)?;
        require(!holds_markup(&own) && own.matches('_').count() == blanks, Flaw::Markup)?;
        let sentences = sentences::split(&text, &kept_whole);
        // A sentence may end inside a quotation.
        for quotation in quotations.spans.iter().filter(|span| sentences.iter().any(|one| one.end == span.end)) {
            own.replace_range(quotation.end - 1..quotation.end, ".");
        }
        require(!own.split(['.', '?', '!', '。']).any(cites_loosely), Flaw::Quotation)?;
        require(!evidence.context.iter().any(|context| copies(&own, context)), Flaw::Quotation)?;

        // Two fragments in one sentence could leave out the "never" between them.
        let quotes_once =
            |sentence: &Span| quotations.spans.iter().filter(|span| sentence.contains(&span.start)).count() <= 1;
        require(sentences.iter().all(quotes_once), Flaw::Quotation)?;
        for quotation in &quotations.spans {
            let sentence = sentences.iter().find(|sentence| sentence.contains(&quotation.start)).unwrap_or(quotation);
            evidence.check_framing(&text[quotation.clone()], &text[sentence.clone()])?;
        }
        let count = sentences.len();
        match &evidence.form {
            Form::Reaction => {
                require((2..=4).contains(&count), Flaw::Length)?;
                require(text.ends_with(['?', '？']), Flaw::NoQuestion)?;
            }
            Form::Analogy { technical_link, personal_link, .. } => {
                require((3..=5).contains(&count), Flaw::Length)?;
                let after = text.split_once(&format!(" in {technical_link} {BRIDGE_MAPPING} ")).map(|(_, after)| after);
                let role =
                    after.and_then(|after| after.split_once(&format!(" in {personal_link}"))).map(|(role, _)| role);
                require(role.is_some_and(|role| sentences::split(role, &[]).len() == 1), Flaw::NoMapping)?;
                require(text.ends_with(['.', '?']), Flaw::CutOff)?;
            }
        }
        let own = Phrase::new(own);
        require(!evidence.is_out_of_role(&own), Flaw::OutOfRole)?;
        evidence.check_facts(&own)?;
        Ok(Self(text))
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

impl Evidence {
    fn texts(&self) -> impl Iterator<Item = &String> {
        self.quotable.iter().chain(&self.context)
    }

    fn without_given_links(&self, text: &str) -> (String, Vec<Span>) {
        let mut given: Vec<&str> =
            self.quotable.iter().flat_map(|quote| links::wikilinks(quote).map(|span| &quote[span])).collect();
        if let Form::Analogy { technical_link, personal_link, .. } = &self.form {
            given.extend([technical_link.as_str(), personal_link]);
        }
        let spans = merged(
            given.into_iter().flat_map(|link| text.match_indices(link).map(|(at, link)| at..at + link.len())).collect(),
        );
        (blanked(text, &spans), spans)
    }

    /// Words that are verbatim may still mislead by what their sentence makes of them.
    fn check_framing(&self, marked: &str, sentence: &str) -> Result<(), Flaw> {
        let follows_a_negation = |quote: &String| {
            let before = quote.split_once(inside(marked)).map_or("", |(before, _)| before);
            places_of(&[Cue::Negation], before).any(|span| {
                let between = &before[span.end..];
                between.split_whitespace().count() <= REACH_OF_A_NEGATION && !between.contains([',', ';', '.', ':'])
            })
        };
        let phrase = Phrase::new(sentence.replace("no matter", ""));
        let denies = places_of(&[Cue::Negation, Cue::Refusal, Cue::Aversion], &phrase.text).next().is_some()
            || (0..phrase.words.len()).any(|word| phrase.is_one_of(word, DENIALS));
        // "What makes you want to…?" is about the present.
        let is_asked_of_you =
            sentence.ends_with('?') && places_of(&[Cue::FirstPerson], &sentence.replace(marked, "")).next().is_none();
        if !denies && !is_asked_of_you && self.quotable.iter().any(follows_a_negation) {
            return Err(Flaw::Negation);
        }
        let Form::Analogy { technical_link, personal_link, technical_sentences } = &self.form else { return Ok(()) };
        let (technical, personal) = self.quotable.split_at(*technical_sentences);
        let named = match (sentence.contains(technical_link), sentence.contains(personal_link)) {
            (true, false) => technical,
            (false, true) => personal,
            _ => return Ok(()),
        };
        if is_quoted_from(named, marked) { Ok(()) } else { Err(Flaw::Misattribution) }
    }

    fn is_out_of_role(&self, own: &Phrase) -> bool {
        let given = letters(&self.quotable.concat());
        REFUSALS.split(' ').any(|words| own.naming(&Name::new(words)).is_some() && !given.contains(words))
            || PREAMBLES.split(' ').any(|words| own.letters().starts_with(words))
    }

    fn check_facts(&self, own: &Phrase) -> Result<(), Flaw> {
        let stem = |word: &str| letters(word.split(['\'', '’']).next().unwrap_or_default());
        let known: FxHashSet<String> =
            self.texts().flat_map(|text| words::of(text).into_iter().map(|word| stem(&text[word.span]))).collect();
        let is_german = Language::of(&own.text, &own.words) == Language::German;
        for index in (0..own.words.len()).filter(|&index| !known.contains(&stem(own.written(index)))) {
            let written = own.written(index);
            if written.contains(char::is_numeric)
                || NUMBER_WORDS.split(' ').any(|number| written.eq_ignore_ascii_case(number))
            {
                return Err(Flaw::Number);
            }
            let opens_sentence = index == 0 || own.gap_before(index).contains(['.', '?', '!', ':', '¿', '¡', '。']);
            // German capitalises every noun, so there a determiner shortly before marks one that is no name.
            let is_noun =
                is_german && (1..=2).any(|back| index >= back && language::is_determiner(own.written(index - back)));
            let acts_like_a_name =
                written.contains(['\'', '’']) || FOLLOWS_A_NAME.split(' ').any(|word| own.written(index + 1) == word);
            let is_capitalised = written.starts_with(char::is_uppercase) && stem(written) != "i";
            let is_only_an_opening = opens_sentence && !(own.words[index].term.is_some() && acts_like_a_name);
            if is_capitalised && !is_noun && !is_only_an_opening {
                return Err(Flaw::Name);
            }
        }
        Ok(())
    }
}

/// The comma or full stop that style puts inside the closing mark is forgiven.
fn inside(marked: &str) -> &str {
    let mut inner = marked.chars();
    inner.next();
    inner.next_back();
    inner.as_str().trim().trim_end_matches([',', '.'])
}

fn is_quoted_from(quotable: &[String], marked: &str) -> bool {
    quotable.iter().any(|quote| crate::quote::stands_whole_in(inside(marked), quote))
}

fn places_of(wanted: &[Cue], text: &str) -> impl Iterator<Item = Span> {
    let words = words::of(text);
    let found = cues::find(text, &words, Language::of(text, &words));
    found.into_iter().filter(|(cue, _)| wanted.contains(cue)).map(|(_, span)| span)
}

/// Models like to put their whole answer in quotation marks.
fn unwrapped(reply: &str) -> &str {
    let inner = reply.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    inner.filter(|inner| !inner.contains(['"', '“', '”'])).unwrap_or(reply)
}

/// These would hide a word from the checks, or reorder what the reader sees.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Emphasis counts, since italics read as a quotation, and so does an entity, which may be a quotation mark.
fn holds_markup(text: &str) -> bool {
    let holds_entity =
        text.split('&').skip(1).any(|rest| rest.split(' ').next().is_some_and(|word| word.contains(';')));
    holds_entity
        || text.contains(['`', '$', '|', '\\', '<', '^', '*', '~', '='])
        || !Phrase::new(text.into()).links_and_tags().is_empty()
}

/// "I wrote: …" quotes without marks, unless a verified quotation follows.
fn cites_loosely(sentence: &str) -> bool {
    sentence.split_once(':').is_some_and(|(lead, rest)| {
        ["wrote", "said", "words", "put it"].iter().any(|verb| lead.contains(verb))
            && !rest.trim_start().starts_with('_')
    })
}

fn is_plain_line(line: &str) -> bool {
    let line = line.trim();
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_number.len() < line.len() && after_number.starts_with(['.', ')']);
    let opens_block = ["#", ">", "-", "* ", "+ ", "=", "___", "***", REPLY_LEAD, GHOST_BYLINE]
        .iter()
        .any(|mark| line.starts_with(mark));
    !line.is_empty() && !is_numbered && !opens_block
}

/// Obsidian turns even a bare domain or mail address into a link.
fn holds_address(text: &str, evidence: &Evidence) -> bool {
    let is_dotted = |word: &str| {
        word.split('.').skip(1).any(|part| part.chars().take_while(char::is_ascii_alphabetic).count() >= 2)
    };
    let words = text.split(' ').map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    words
        .filter(|word| word.contains("://") || word.contains('@') || is_dotted(word))
        .any(|word| !evidence.quotable.iter().any(|quote| quote.contains(word)))
}

fn copies(text: &str, source: &str) -> bool {
    let spelled =
        |text: &str| -> Vec<String> { words::of(text).into_iter().map(|word| letters(&text[word.span])).collect() };
    let run = if source.contains(words::is_ideographic) { COPIED_RUN * 2 } else { COPIED_RUN };
    let (text, source) = (spelled(text), spelled(source));
    text.windows(run).any(|window| source.windows(run).any(|other| other == window))
}

/// Byte for byte as long as `text`.
fn blanked(text: &str, spans: &[Span]) -> String {
    let mut blanked = text.to_owned();
    spans.iter().for_each(|span| blanked.replace_range(span.clone(), &"_".repeat(span.len())));
    blanked
}
