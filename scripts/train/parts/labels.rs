//! Gives each word of a sentence its part, as spaCy's largest English model reads it.

use revenant::text::phrases::Phrase;
use revenant::text::tagger::{FINITE, Part};
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

/// What spaCy has said so far is kept in `cache`, since it is slow.
pub fn of(sentences: &[Phrase], script: &Path, cache: &Path) -> io::Result<Vec<Vec<Part>>> {
    let mut known = fs::read_to_string(cache).unwrap_or_default();
    let read = |known: &str| -> HashMap<String, String> {
        known
            .lines()
            .filter_map(|line| line.split_once('\t'))
            .map(|(text, tokens)| (text.into(), tokens.into()))
            .collect()
    };
    let cached = read(&known);
    let new: Vec<&str> =
        sentences.iter().map(|phrase| &*phrase.text).filter(|text| !cached.contains_key(*text)).collect();
    if !new.is_empty() {
        let labelled = ask_spacy(&new, script)?;
        known.extend(new.iter().zip(labelled.lines()).map(|(text, tokens)| format!("{text}\t{tokens}\n")));
        fs::write(cache, &known)?;
    }
    let tokens = read(&known);
    Ok(sentences.iter().map(|phrase| parts(phrase, &tokens[&phrase.text])).collect())
}

fn ask_spacy(sentences: &[&str], script: &Path) -> io::Result<String> {
    let failed = || io::Error::other("Set PYTHON to a Python that has spaCy's en_core_web_trf.");
    let python = env::var("PYTHON").unwrap_or("python3".into());
    let mut command = Command::new(python);
    let mut child = command.arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(|_| failed())?;
    child.stdin.take().ok_or_else(failed)?.write_all(sentences.join("\n").as_bytes()).map_err(|_| failed())?;
    let output = child.wait_with_output()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success()).ok_or_else(failed)
}

/// spaCy cuts "I'll" in two, and leaves "tide.org" whole.
fn parts(phrase: &Phrase, tokens: &str) -> Vec<Part> {
    let read = |token: &str| {
        let mut fields = token.split('/');
        Some((fields.next()?.parse().ok()?, part(fields.next()?, fields.next()?)))
    };
    let tokens: Vec<(usize, Part)> = tokens.split(' ').filter_map(read).collect();
    let words = phrase.words.iter().map(|word| {
        let first = tokens.partition_point(|(start, _)| *start <= word.span.start).saturating_sub(1);
        let mut own = tokens[first..].iter().take_while(|(start, _)| *start < word.span.end).map(|(_, part)| *part);
        own.find(|part| FINITE.contains(part) || *part == Part::Owner).unwrap_or(tokens[first].1)
    });
    words.collect()
}

/// From a tag of the Penn Treebank and a role in the sentence.
fn part(tag: &str, role: &str) -> Part {
    match (tag, role) {
        ("VBG" | "VBN", "amod") | ("JJ" | "JJR" | "JJS", _) => Part::Adjective,
        ("VBG", "compound") | ("NN", _) => Part::Noun,
        ("NNS", _) => Part::Plural,
        ("NNP" | "NNPS", _) => Part::Name,
        ("DT", "det" | "predet") | ("PDT", _) | ("PRP$", "poss") => Part::Determiner,
        ("DT" | "PRP" | "PRP$" | "EX", _) => Part::Pronoun,
        ("POS", _) => Part::Owner,
        ("RB" | "RBR" | "RBS", _) => Part::Adverb,
        ("CD", _) => Part::Number,
        ("IN", "mark") | ("WRB", _) => Part::Subordinator,
        ("TO", "prep") | ("IN" | "RP", _) => Part::Preposition,
        ("WDT" | "WP" | "WP$", _) => Part::Relative,
        ("CC", _) => Part::Conjunction,
        ("TO", _) => Part::To,
        ("MD", _) => Part::Modal,
        ("VB", _) => Part::Base,
        ("VBP", _) => Part::Present,
        ("VBZ", _) => Part::Third,
        ("VBD", _) => Part::Past,
        ("VBN", _) => Part::Participle,
        ("VBG", _) => Part::Gerund,
        _ => Part::Other,
    }
}
