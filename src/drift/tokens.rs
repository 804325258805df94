//! An English sentence as words that can be kept or dropped. A link is one word, since half a name is another name.

use super::vocabulary::GRAMMAR;
use crate::text::fold::collapse_whitespace;
use crate::text::language::{self, Language};
use crate::text::readable::readable;
use crate::text::{links, words};
use unicode_normalization::UnicodeNormalization;

/// Private-use characters, which carry a link through the Markdown parser in one piece.
const NAME_START: char = '\u{e000}';
const NAME_SPACE: &str = "\u{e001}";

pub struct Token {
    pub text: String,
    /// In lower case. Empty for a name, which is never grammar.
    pub key: String,
    /// The punctuation that follows it.
    pub stop: Option<char>,
}

pub fn of(sentence: &str) -> Vec<Token> {
    let mut marked = collapse_whitespace(sentence).nfc().collect::<String>().replace('’', "'");
    for link in links::wikilinks(&marked).collect::<Vec<_>>().into_iter().rev() {
        let label = marked[link.start + 2..link.end - 2].rsplit('|').next().unwrap_or_default().trim();
        marked.replace_range(link, &format!("{NAME_START}{}", label.replace(' ', NAME_SPACE)));
    }
    let mut tokens = Vec::new();
    for written in readable(&marked).split_whitespace() {
        let bare = written.trim_end_matches(['.', ',', ';', ':', '!', '?']);
        let stop = written[bare.len()..].chars().last();
        let text = bare.replace(NAME_START, "").replace(NAME_SPACE, " ");
        let key = if bare.contains(NAME_START) { String::new() } else { text.to_lowercase() };
        let long_form = Language::English.word_lists().replacement("short forms", &key);
        match long_form.or((key == "what's").then_some("what is")).and_then(|long| long.split_once(' ')) {
            Some((one, other)) => tokens.extend([(one, None), (other, stop)].map(|(word, stop)| Token {
                text: if word == "i" { "I" } else { word }.into(),
                key: word.into(),
                stop,
            })),
            None => tokens.push(Token { text, key, stop }),
        }
    }
    tokens
}

impl Token {
    pub fn is(&self, section: &str) -> bool {
        GRAMMAR.has(section, &self.key)
    }

    pub fn is_name(&self) -> bool {
        self.key.is_empty() && !self.text.is_empty()
    }

    /// Not an address, a bracket, a quotation or code.
    pub fn is_plain(&self) -> bool {
        self.text.starts_with(char::is_alphanumeric)
            && self.text.chars().all(|c| c.is_alphanumeric() || " '-.+%".contains(c))
    }

    pub fn is_grammar(&self) -> bool {
        language::grammar_of(&self.key).contains(Language::English)
    }

    pub fn is_determiner(&self) -> bool {
        self.is_grammar() && (language::is_determiner(&self.key) || ["this", "these", "some"].contains(&&*self.key))
    }

    pub fn is_speaker(&self) -> bool {
        ["i", "we"].contains(&&*self.key)
    }

    pub fn is_past(&self) -> bool {
        (self.key.len() > 4 && self.key.ends_with("ed") && !self.key.ends_with("eed")) || self.is("past tenses")
    }

    /// How many of its words say what a text is about.
    pub fn substance(&self) -> usize {
        words::of(&self.text).iter().filter(|word| word.term.is_some()).count().max(self.is_name().into())
    }
}
