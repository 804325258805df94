//! Whose words they are. An author is never asserted without a source, and the context says what was checked.

use super::answer::{AphorismOutcome, Stop};
use super::context::{CONTESTED, NO_SOURCE};
use super::entry::{CHECKED, UNCHECKED};
use super::wikitext::{Listed, Standing};
use super::{AphorismFields, research, wikiquote};
use crate::quote::stands_whole_in;
use crate::run::Host;
use crate::text::escape::plain;
use crate::text::fold::{fold, shortened};
use crate::text::links;
use crate::text::readable::readable;

const LONGEST_SOURCE_LINE: usize = 300;
const OFTEN_ATTRIBUTED: &str = "Unknown (often attributed to ";

pub struct Credit {
    pub author: String,
    /// As Markdown.
    pub context: String,
}

impl Credit {
    pub async fn of(
        host: &Host,
        text: &str,
        fields: &AphorismFields,
        asks_wikiquote: bool,
        remarks: &mut Vec<String>,
    ) -> Result<Self, Stop> {
        let (name, source) = (fields.author.trim(), fields.source.trim().trim_end_matches('.'));
        let is_named =
            !name.is_empty() && !["unknown", "disputed", "anonymous"].iter().any(|word| fold(name).starts_with(word));
        let credit = |author: &str, context: String| Ok(Self { author: author.into(), context });
        let author = if name.is_empty() { "Unknown" } else { name };
        if fields.disputed {
            let claim = [
                (is_named, format!("Attributed to {}", plain(name))),
                (!source.is_empty(), format!("said to be from {}", plain(source))),
            ];
            let claim: Vec<String> = claim.into_iter().filter_map(|(holds, words)| holds.then_some(words)).collect();
            return credit(
                "Disputed",
                format!("{}{CONTESTED}", if claim.is_empty() { String::new() } else { claim.join(", ") + ". " }),
            );
        }
        if let Some(link) = note_holding(host, text, fields, is_named, remarks).await? {
            return credit(author, format!("From {}. {CHECKED} {link}.", plain(links::unwrap(source))));
        }
        if is_named && asks_wikiquote {
            match wikiquote::page(host, name).await {
                Err(error) => remarks.push(error.to_string()),
                Ok(page) => {
                    let listed = page.as_ref().and_then(|page| {
                        Some((page, page.quotes.iter().find(|quote| stands_whole_in(text, &quote.text))?))
                    });
                    match listed {
                        Some((page, quote)) if quote.standing != Standing::Unsourced || source.is_empty() => {
                            return Ok(Self::from_wikiquote(name, &page.title, quote));
                        }
                        _ => remarks.push(format!("Wikiquote gives no source for these words under \"{name}\".")),
                    }
                }
            }
        }
        match (source.is_empty(), is_named) {
            (true, true) => {
                remarks.push(format!("Give a source to have it credited to {name}."));
                credit(&often_attributed(name), NO_SOURCE.into())
            }
            (true, false) => credit(author, NO_SOURCE.into()),
            (false, _) => credit(author, format!("From {}. {UNCHECKED}", plain(links::unwrap(source)))),
        }
    }

    pub fn from_wikiquote(name: &str, title: &str, quote: &Listed) -> Self {
        let source = plain(shortened(&quote.source, LONGEST_SOURCE_LINE).trim_end_matches('.'));
        let (page, note) = (
            format!("Wikiquote's page \"{}\"", plain(title)),
            if source.is_empty() { String::new() } else { format!(": {source}") },
        );
        let (author, context) = match quote.standing {
            Standing::Sourced => (name.into(), format!("From {source}. {CHECKED} {page}.")),
            Standing::Unsourced => (often_attributed(name), format!("{page} gives no sure source{note}.")),
            Standing::Disputed => ("Disputed".into(), format!("{page} lists it as disputed{note}.")),
            Standing::Misattributed => (often_attributed(name), format!("{page} lists it as misattributed{note}.")),
        };
        Self { author, context: if quote.varies { format!("{context} The wording varies.") } else { context } }
    }
}

pub fn often_attributed(name: &str) -> String {
    format!("{OFTEN_ATTRIBUTED}{name})")
}

/// The name in an author field, whether or not it is only often attributed.
pub fn supposed_author(author: &str) -> &str {
    author.strip_prefix(OFTEN_ATTRIBUTED).and_then(|name| name.strip_suffix(')')).unwrap_or(author)
}

/// A link to the source, if that is a note that holds the words and is not plainly someone else's.
async fn note_holding(
    host: &Host,
    text: &str,
    fields: &AphorismFields,
    is_named: bool,
    remarks: &mut Vec<String>,
) -> Result<Option<String>, Stop> {
    let typed = fields.source.trim();
    let target = typed.trim_start_matches("[[").trim_end_matches("]]").split(['|', '#']).next().unwrap_or_default();
    let found = host.vault().find(target).ok().filter(|_| !target.is_empty()).map(|record| record.note.path.clone());
    if let Some(path) = &found {
        host.refresh(path).await;
    }
    let vault = host.vault();
    let obstacle = match found.as_ref().and_then(|path| vault.record(path)) {
        None => format!("There is no note at {target}."),
        Some(record) if !research::may_read(record) => format!("{} is not read as a source.", record.note.path),
        Some(record) => {
            let body = record.note.own_body();
            let holds = |source: &str| stands_whole_in(text, &crate::text::quotation::unquoted(source));
            let has_words = holds(&body) || body.lines().any(|line| holds(&readable(line)));
            let path = &record.note.path;
            match research::other_author(&record.note, &fields.author).filter(|_| is_named) {
                _ if !has_words || vault.generated().holds(text) => format!("{path} does not hold these exact words."),
                Some(other) => format!("{path} is by {other}, and does not mention {}.", fields.author.trim()),
                None => return Ok(Some(vault.link_to(path))),
            }
        }
    };
    // A title may happen to be a note's name too. Only a link or a path surely means the note.
    let means_note = typed.starts_with("[[") || (links::without_extension(typed) != typed && !typed.contains("://"));
    if means_note && !fields.force {
        let message = format!("{obstacle} Correct the entry, or save it anyway, as unchecked.");
        return Err(Stop::Held(AphorismOutcome::NotInSource, message));
    }
    remarks.extend(found.map(|_| obstacle));
    Ok(None)
}
