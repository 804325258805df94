//! Reports one sentence in a few words: "Can you export my slides for…" as "Asked the assistant to export their slides".
//! A sentence that cannot be reported safely is passed over, since a conversation has others.

use super::clause::{self, Cut};
use super::original::Original;
use super::tokens::{self, Token};
use super::vocabulary::GRAMMAR;
use crate::text::language::{self, Language};
use crate::text::{live, words};
use std::sync::LazyLock;

const LONGEST_SUBJECT: usize = 4;

/// What follows a sentence's opening.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Verb,
    Clause,
    Thing,
    State,
    Question,
    Deed,
    /// Only what the sentence is about.
    Subject,
}

#[derive(Clone)]
pub struct Gist {
    pub kind: Kind,
    /// It asks for something.
    pub is_asked: bool,
    pub sentence: String,
    /// With its premise turned round.
    pub inverted: Option<String>,
    /// How many of its words say what it is about.
    pub substance: usize,
}

/// How a sentence is reported. In the patterns, `{}` stands for its clause.
#[derive(Clone, Copy)]
struct Frame {
    kind: Kind,
    is_asked: bool,
    report: &'static str,
    inverse: &'static str,
}

const ORDER: Frame = Frame {
    kind: Kind::Verb,
    is_asked: true,
    report: "Asked the assistant to {}",
    inverse: "Begged the assistant never to {}",
};
const DEED: Frame =
    Frame { kind: Kind::Deed, is_asked: false, report: "{}", inverse: "{}, and would have given anything to undo it" };
const REMARK: Frame = Frame {
    kind: Kind::Clause,
    is_asked: false,
    report: "Noted that {}",
    inverse: "Found proof against the idea that {}",
};
const QUESTION: Frame = Frame {
    kind: Kind::Question,
    is_asked: true,
    report: "Asked “{}”",
    inverse: "Paid never to learn the answer to “{}”",
};

static OPENINGS: LazyLock<Vec<(Vec<&str>, Frame)>> = LazyLock::new(|| {
    let sections = [
        ("requests", Kind::Verb),
        ("questions before a verb", Kind::Verb),
        ("requests for a thing", Kind::Thing),
        ("before a verb", Kind::Verb),
        ("before a clause", Kind::Clause),
        ("before a thing", Kind::Thing),
        ("before anything", Kind::State),
    ];
    let mut all = Vec::new();
    for (section, kind) in sections {
        for line in GRAMMAR.lines(section) {
            let [openings, report, inverse] =
                [0, 1, 2].map(|part| line.split('|').nth(part).unwrap_or_default().trim());
            let frame = Frame { kind, is_asked: !section.starts_with("before"), report, inverse };
            all.extend(openings.split(", ").map(|opening| (opening.split(' ').collect(), frame)));
        }
    }
    all
});

impl Gist {
    pub fn of(sentence: &str, is_diary: bool, original: &Original) -> Option<Self> {
        if live::is_live(sentence) || Language::of(sentence, &words::of(sentence)) != Language::English {
            return None;
        }
        let all = tokens::of(sentence);
        let tokens = &all[all.iter().take_while(|token| token.is("lead-ins")).count()..];
        let is_question = tokens.iter().any(|token| token.stop == Some('?'));
        let framed = framed(tokens, is_diary).filter(|(_, frame)| {
            // "I should quit?" is no plan, and in a diary nobody is there to take a request.
            if frame.is_asked { !is_diary } else { !is_question }
        });
        let question = (is_question && asks(tokens)).then_some((tokens, QUESTION));
        framed.into_iter().chain(question).find_map(|(clause, frame)| frame.filled(clause, original))
    }
}

fn asks(tokens: &[Token]) -> bool {
    const OPENERS: [&str; 9] = ["what", "why", "how", "when", "where", "who", "which", "do", "did"];
    let [first, second, ..] = tokens else { return false };
    // "Should open at startup?" has left its subject out.
    let has_subject = ["is", "are", "does"].contains(&&*first.key) || second.is_grammar() || second.is_name();
    OPENERS.contains(&&*first.key) || (first.is("finite verbs") && first.is_grammar() && has_subject)
}

/// The clause that follows a sentence's opening, and how to report it.
fn framed(tokens: &[Token], is_diary: bool) -> Option<(&[Token], Frame)> {
    let opened = OPENINGS.iter().filter_map(|(opening, frame)| Some((after(opening, tokens)?, *frame)));
    if let Some((clause, frame)) = opened.min_by_key(|(clause, _)| clause.len()) {
        return frame.admits(clause).then_some((clause, frame));
    }
    if let Some(clause) = after(&["i"], tokens) {
        return clause.first()?.is_past().then_some((clause, DEED));
    }
    let [first, second, ..] = tokens else { return None };
    let has_object = first.stop.is_none() && !second.is("finite verbs") && second.key != "by";
    // In "told me about it" the subject is someone else, who is named in the line above.
    let is_done_to_writer = tokens.iter().any(|token| ["me", "us"].contains(&&*token.key));
    if has_object && !is_done_to_writer && (first.is("doings") || (first.is_past() && second.is_determiner())) {
        return Some((tokens, DEED));
    }
    if !is_diary && has_object && first.is("orders") {
        return Some((tokens, ORDER));
    }
    REMARK.admits(tokens).then_some((tokens, REMARK))
}

/// What is left of `tokens` if they begin with `opening`.
fn after<'a>(opening: &[&str], tokens: &'a [Token]) -> Option<&'a [Token]> {
    opening.iter().try_fold(tokens, |tokens, word| {
        let (first, rest) = tokens.split_first()?;
        let is_same = first.key == *word || (*word == "i" && first.is_speaker());
        let fillers = rest.iter().take_while(|token| token.is("fillers") && token.stop.is_none()).count();
        // "Not really" and "not just" are not "not".
        (is_same && first.stop.is_none()).then(|| if *word == "not" { rest } else { &rest[fillers..] })
    })
}

/// The place of the verb, if `tokens` begin with a subject and its verb.
fn verb_place(tokens: &[Token]) -> Option<usize> {
    let first = tokens.first()?;
    if first.is_speaker() {
        return Some(1);
    }
    let is_verb = |&place: &usize| {
        tokens[place].is("finite verbs")
            || (tokens[place].is_past() && tokens.get(place + 1).is_some_and(Token::is_determiner))
    };
    let place = (1..tokens.len().min(LONGEST_SUBJECT + 1)).find(is_verb)?;
    let nouns = &tokens[usize::from(first.is_determiner())..place];
    let is_noun = |token: &Token| !token.is_grammar() && !token.is_past() && token.stop.is_none();
    // Without an article, a first word such as "hope" or "apparently" would pass for part of the subject.
    let stands_bare = nouns.len() == 1 && first.substance() > 0 && !first.key.ends_with("ly");
    (!nouns.is_empty() && nouns.iter().all(is_noun) && (first.is_determiner() || stands_bare)).then_some(place)
}

impl Frame {
    fn admits(&self, clause: &[Token]) -> bool {
        let Some(first) = clause.first() else { return false };
        let is_adverb =
            first.is("hedges") || first.is("fillers") || (first.key.ends_with("ly") && !first.key.ends_with("ply"));
        match self.kind {
            Kind::Verb => (!first.is_grammar() || ["be", "do", "have"].contains(&&*first.key)) && !is_adverb,
            Kind::Clause => verb_place(clause).is_some(),
            Kind::Thing => {
                first.is_determiner()
                    || first.key.starts_with(char::is_numeric)
                    || (first.substance() > 0 && !is_adverb)
            }
            _ => true,
        }
    }

    fn boldest_cut(&self) -> Cut {
        let is_negative = self.report.split(' ').any(|word| ["not", "never", "Doubted", "Hated"].contains(&word));
        match self.kind {
            _ if is_negative => Cut::Pause,
            Kind::Clause | Kind::State => Cut::Join,
            _ => Cut::Phrase,
        }
    }

    /// With as much of the clause as can be kept.
    fn filled(&self, clause: &[Token], original: &Original) -> Option<Gist> {
        let shortest = match self.kind {
            Kind::Thing => 1,
            Kind::Clause => verb_place(clause)? + 2,
            Kind::Question => 4,
            _ => 2,
        };
        // A request was made, whatever conditions came with it.
        let holds_anyway = self.is_asked && self.boldest_cut() == Cut::Phrase;
        let endings: Vec<(usize, Cut)> = match self.kind {
            Kind::Question => clause::question_endings(clause).collect(),
            _ => clause::endings(clause, self.is_asked).collect(),
        };
        let endings = endings.into_iter().filter(|&(end, cut)| {
            end >= shortest && cut <= self.boldest_cut() && (holds_anyway || !clause::retracts(&clause[end..]))
        });
        let gist = |(end, cut): (usize, Cut)| {
            let kept = &clause[..end];
            let text = match self.kind {
                Kind::Question => {
                    format!("{}{}?", capitalised(&clause::quoted(kept)), if cut == Cut::None { "" } else { "…" })
                }
                _ => self.in_mid_sentence(clause::reported(kept), &kept[0]),
            };
            let fill = |pattern: &str| {
                capitalised(&pattern.replace("{}", &text)) + if self.kind == Kind::Question { "" } else { "." }
            };
            let can_invert = !self.inverse.is_empty() && !kept.iter().any(|token| token.is("far-reaching"));
            Gist {
                kind: self.kind,
                is_asked: holds_anyway,
                sentence: fill(self.report),
                inverted: can_invert.then(|| fill(self.inverse)),
                substance: kept.iter().map(Token::substance).sum(),
            }
        };
        endings.map(gist).find(|gist| gist.substance > 0 && !original.is_repeated_by(&gist.sentence))
    }

    /// Without a capital that only opened the sentence. A word that may be a name keeps it.
    fn in_mid_sentence(&self, text: String, first: &Token) -> String {
        let is_ordinary = self.kind == Kind::Verb
            || language::is_common(&first.key)
            || first.is("ordinary subjects")
            || (first.key.len() > 6 && first.key.ends_with("ing"));
        match text.strip_prefix(&first.text) {
            Some(rest) if is_ordinary && !first.is_name() => format!("{}{rest}", first.key),
            _ => text,
        }
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
