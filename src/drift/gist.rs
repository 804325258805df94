//! Reports one sentence of a conversation in a few words: "Can you export my slides…" as "Wanted to export their slides".

use super::keywords::WORDS;
use crate::text::fold::collapse_whitespace;
use crate::text::language::{self, Language};
use crate::text::readable::readable;
use crate::text::words::{self, letters};
use crate::text::{live, word_list};

/// With the words that lead into it, a clause stays short of a run of eight.
const CLAUSE_WORDS: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Request,
    Wish,
    Plan,
    Belief,
    Need,
    Question,
    Deed,
    Remark,
    /// Only what it is about.
    Subject,
}

#[derive(Clone)]
pub struct Gist {
    pub kind: Kind,
    pub clause: String,
    /// Nothing was cut from the clause.
    pub is_whole: bool,
}

impl Gist {
    /// `None` where the sentence cannot be shortened and stay grammatical.
    pub fn of(sentence: &str) -> Option<Self> {
        let plain = collapse_whitespace(&readable(sentence)).replace('’', "'");
        if live::is_live(sentence) || Language::of(&plain, &words::of(&plain)) != Language::English {
            return None;
        }
        let all: Vec<&str> = plain.split(' ').collect();
        let words = &all[all.iter().take_while(|word| is_listed("lead-ins", word)).count()..];
        let first = *words.first()?;
        let is_past = |word: &str| {
            (word.len() > 4 && letters(word).ends_with("ed") && !word.ends_with("eed"))
                || is_listed("past tenses", word)
        };
        let leads = [
            ("requests", Kind::Request),
            ("wishes", Kind::Wish),
            ("plans", Kind::Plan),
            ("beliefs", Kind::Belief),
            ("needs", Kind::Need),
        ];
        let led = leads
            .iter()
            .filter_map(|&(section, kind)| Some((lead_length(section, words)?, kind)))
            .rev()
            .max_by_key(|(length, _)| *length);
        let (skipped, kind) = match led {
            Some(led) => led,
            None if plain.ends_with('?') => (0, Kind::Question),
            None if is_listed("orders", first) && words.get(1).is_some_and(|next| is_grammar(next)) => {
                (0, Kind::Request)
            }
            None if ["I", "We"].contains(&first) && words.get(1).is_some_and(|verb| is_past(verb)) => (1, Kind::Deed),
            None if is_past(first) && words.get(1).is_some_and(|next| is_grammar(next) && letters(next) != "by") => {
                (0, Kind::Deed)
            }
            None if has_verb(&words[1..words.len().min(5)]) && !is_vague(first) => (0, Kind::Remark),
            None => return None,
        };
        let (clause, is_whole) = clause(&words[skipped..], kind)?;
        Some(Self { kind, clause, is_whole })
    }

    pub fn about(subjects: &[String]) -> Option<Self> {
        let quoted: Vec<String> = subjects.iter().take(2).map(|subject| format!("“{subject}”")).collect();
        (!quoted.is_empty()).then(|| Self {
            kind: Kind::Subject,
            clause: quoted.join(", and also about "),
            is_whole: false,
        })
    }

    pub fn sentence(&self, is_diary: bool) -> String {
        let lead = match self.kind {
            Kind::Request | Kind::Wish => "Wanted to",
            Kind::Plan => "Meant to",
            Kind::Belief => "Thought that",
            Kind::Need => "Was after",
            Kind::Question => return format!("Raised the question “{}?”", capitalised(&self.clause)),
            Kind::Deed => return format!("{}.", capitalised(&self.clause)),
            Kind::Remark => "Noted that",
            Kind::Subject if is_diary => "Wrote about",
            Kind::Subject => "Talked about",
        };
        format!("{lead} {}.", self.clause)
    }

    /// With its premise turned round.
    pub fn inverted(&self) -> String {
        let clause = &self.clause;
        match self.kind {
            Kind::Request | Kind::Wish => format!("Wanted a way never to have to {clause}."),
            Kind::Plan => format!("Was paid well on the one condition never to {clause}."),
            Kind::Belief | Kind::Remark => format!("Found proof that it is false that {clause}."),
            Kind::Need => format!("Was desperate to be rid of {clause}."),
            Kind::Question => format!("Knew the answer to “{}?” and wanted help to forget it.", capitalised(clause)),
            Kind::Deed => format!("{}, then spent the rest of the day undoing it.", capitalised(clause)),
            Kind::Subject => format!("Asked never again to hear about {clause}."),
        }
    }
}

fn is_listed(section: &str, word: &str) -> bool {
    let word = letters(word);
    word_list::entries(WORDS, section).any(|listed| listed == word)
}

fn is_grammar(word: &str) -> bool {
    language::grammar_of(&letters(word)).contains(Language::English)
}

/// Out of its context, a sentence that opens with one of these says nothing.
fn is_vague(word: &str) -> bool {
    let stem = letters(word.split('\'').next().unwrap_or_default());
    is_grammar(&stem) && !["i", "we", "the", "my", "our", "a", "an"].contains(&stem.as_str())
}

fn has_verb(words: &[&str]) -> bool {
    const VERBS: [&str; 16] = [
        "is", "are", "am", "was", "were", "has", "have", "can", "seems", "feels", "needs", "love", "like", "miss",
        "keep", "keeps",
    ];
    words
        .iter()
        .take_while(|word| !is_listed("breaks", word) && !["to", "that", "who"].contains(word))
        .any(|word| VERBS.contains(word))
}

fn lead_length(section: &str, words: &[&str]) -> Option<usize> {
    let opening: Vec<String> = words.iter().take(7).map(|word| word.to_lowercase()).collect();
    let leads = word_list::entries(WORDS, section).map(|lead| lead.split(' ').collect::<Vec<_>>());
    leads.filter(|lead| opening.iter().take(lead.len()).eq(lead)).map(|lead| lead.len()).max()
}

/// The opening words up to a place where a clause can end, and whether that is the clause's own end.
fn clause(words: &[&str], kind: Kind) -> Option<(String, bool)> {
    let is_plain = |word: &&&str| {
        word.trim_end_matches(['.', ',', ';', ':', '!', '?']).chars().all(|c| c.is_alphanumeric() || "'-.".contains(c))
            && word.starts_with(char::is_alphanumeric)
    };
    let plain = words.iter().take_while(is_plain).count();
    let own_end = (0..plain)
        .find(|&index| {
            words[index].ends_with(['.', ',', ';', ':', '!', '?'])
                || index + 1 == words.len()
                || words[index + 1].starts_with(['(', ':', '-', '—'])
        })
        .map(|last| last + 1);
    let can_end = |&end: &usize| {
        let last = words[end - 1];
        let is_complete = !is_grammar(last)
            && !last.ends_with("'s")
            && !(matches!(kind, Kind::Belief | Kind::Remark) && has_verb(&[last]));
        let has_content = words[..end].iter().any(|word| words::of(word).iter().any(|word| word.term.is_some()));
        is_complete && has_content && words::of(&words[..end].join(" ")).len() <= CLAUSE_WORDS
    };
    let is_qualified = words.iter().any(|word| is_listed("qualifiers", word));
    // A statement cut short may lose its verb, and a question its point.
    let may_cut = |&end: &usize| {
        is_listed("breaks", words[end])
            && !is_qualified
            && kind != Kind::Question
            && (kind != Kind::Belief || has_verb(&words[1..end]))
    };
    let whole = own_end.filter(|&end| end >= 3 && (kind != Kind::Question || end == words.len())).filter(can_end);
    let end =
        whole.or_else(|| (3..own_end.unwrap_or(plain).min(CLAUSE_WORDS + 1)).rev().filter(may_cut).find(can_end))?;
    let needs_verb_first = matches!(kind, Kind::Request | Kind::Wish | Kind::Plan);
    if (needs_verb_first && is_grammar(words[0]) && !["be", "do", "have"].contains(&words[0]))
        || (kind == Kind::Belief && (is_vague(words[0]) || !has_verb(&words[1..end])))
    {
        return None;
    }
    let text = if kind == Kind::Question { words[..end].join(" ") } else { in_third_person(&words[..end], kind) };
    Some((text.trim_end_matches(['.', ',', ';', ':', '!', '?']).into(), whole.is_some()))
}

fn in_third_person(words: &[&str], kind: Kind) -> String {
    let swapped = words.iter().enumerate().map(|(index, word)| {
        let follows_i = index > 0 && words[index - 1] == "I";
        match word.to_lowercase().as_str() {
            "i" | "we" => "they".into(),
            "i'm" | "we're" => "they are".into(),
            "i've" | "we've" => "they have".into(),
            "i'll" | "we'll" => "they will".into(),
            "i'd" => "they'd".into(),
            "my" | "our" => "their".into(),
            "me" | "us" if kind == Kind::Request && index == 1 => "someone".into(),
            "me" | "us" => "them".into(),
            "myself" | "ourselves" => "themselves".into(),
            "am" if follows_i => "are".into(),
            "was" if follows_i => "were".into(),
            // A capital that only opened the sentence.
            lower if index == 0 && (kind != Kind::Remark || language::is_common(lower)) => lower.into(),
            _ => (*word).to_owned(),
        }
    });
    let text = swapped.collect::<Vec<String>>().join(" ");
    ["give someone ", "show someone ", "find someone ", "get someone "]
        .iter()
        .find_map(|lead| text.strip_prefix(lead))
        .map_or(text.replacen("tell someone", "be told", 1), |rest| format!("get {rest}"))
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
