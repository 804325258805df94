//! Gathers a thinker's words from notes on their works, and from Wikiquote. Each candidate has passed the quote guard.

use super::attribution::{Credit, often_attributed};
use super::collection::Collection;
use super::entry::{CHECKED, unwrapped};
use super::ideas::Profile;
use super::preferences::Thinker;
use super::wikiquote;
use super::wikitext::Standing;
use crate::error::Error;
use crate::order::Order;
use crate::quote::occurs_in;
use crate::run::Host;
use crate::text::counting::count_of;
use crate::text::layout::{Layout, Role};
use crate::text::phrases::{Name, Phrase};
use crate::text::quotation::{signed, unquoted};
use crate::text::words::{self, letters};
use crate::text::{covers, escape, live, quotation, sentences};
use crate::vault::boundary::Exclusion;
use crate::vault::note::Note;
use crate::vault::{Record, Vault, VaultPath};
use serde::Serialize;
use tsify::Tsify;

const WORDS: std::ops::RangeInclusive<usize> = 5..=70;
const MOST_NOTES: usize = 40;
const MOST_PER_NOTE: usize = 12;
const MOST_PER_STANDING: usize = 40;
const LEANING_OPENERS: [&str; 12] =
    ["It", "They", "He", "She", "This", "That", "These", "Those", "But", "And", "So", "Or"];
/// Lines in a clipping that the reader or their app wrote.
const READERS_LABELS: [&str; 9] =
    ["note", "my note", "comment", "tags", "author", "full title", "category", "summary", "document note"];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ResearchCandidate {
    pub text: String,
    /// As it would be written.
    pub author: String,
    /// The note's name, or Wikiquote's source line.
    pub source: String,
    pub standing: Standing,
    /// What the reader should know before keeping it.
    pub marks: Vec<String>,
    /// The note that holds it. Null for Wikiquote.
    pub path: Option<String>,
    /// As Markdown.
    #[serde(skip)]
    pub context: String,
}

pub struct Findings {
    /// Those that the collection lacks.
    pub candidates: Vec<ResearchCandidate>,
    pub remarks: Vec<String>,
    /// Why Wikiquote could not be asked.
    pub fault: Option<Error>,
}

pub async fn gather(host: &Host, collection: &Collection<'_>, thinker: &Thinker, uses_wikiquote: bool) -> Findings {
    let (mut candidates, mut remarks, mut fault) = (Vec::new(), Vec::new(), None);
    let is_new = |text: &str| collection.beginning_with(&letters(text)).next().is_none();
    let paths = notes_on(&host.vault(), thinker);
    for path in paths {
        host.refresh(&path).await;
        let vault = host.vault();
        candidates.extend(
            vault
                .record(&path)
                .filter(|record| may_read(record))
                .into_iter()
                .flat_map(|record| in_note(&vault, &record.note, thinker, is_new)),
        );
    }
    match if uses_wikiquote { Some(wikiquote::page(host, &thinker.name).await) } else { None } {
        None => remarks.push("Wikiquote was not asked.".into()),
        Some(Err(error)) => fault = Some(error),
        Some(Ok(None)) => remarks
            .push(format!("Wikiquote has no page for \"{}\". Try the full name, with its capitals.", thinker.name)),
        Some(Ok(Some(page))) => {
            if letters(&page.title) != letters(&thinker.name) {
                remarks.push(format!("Wikiquote's page is \"{}\".", page.title));
            }
            if page.dropped > 0 {
                remarks
                    .push(format!("Left out {} that failed the word-for-word check.", count_of(page.dropped, "quote")));
            }
            candidates.extend(on_page(&page, thinker, is_new));
        }
    }
    let mut seen = rustc_hash::FxHashSet::default();
    candidates.retain(|candidate| seen.insert(letters(&candidate.text)));
    Findings { candidates, remarks, fault }
}

fn on_page(page: &wikiquote::Page, thinker: &Thinker, is_new: impl Fn(&str) -> bool) -> Vec<ResearchCandidate> {
    let mut quotes: Vec<_> = page.quotes.iter().filter(|quote| is_usable(&quote.text) && is_new(&quote.text)).collect();
    quotes.order_by_key(|quote| (quote.standing, priority(thinker, &quote.source)));
    let kept = quotes
        .chunk_by(|one, other| one.standing == other.standing)
        .flat_map(|alike| alike.iter().take(MOST_PER_STANDING));
    let candidate = |quote: &&super::wikitext::Listed| {
        let Credit { author, context } = Credit::from_wikiquote(&thinker.name, &page.title, quote);
        ResearchCandidate {
            text: quote.text.clone(),
            author,
            source: quote.source.clone(),
            standing: quote.standing,
            marks: quote.standing.marks(),
            path: None,
            context,
        }
    };
    kept.map(candidate).collect()
}

/// A machine's recollection is never a source.
pub fn may_read(record: &Record) -> bool {
    !record.is_sealed()
        && !record.note.properties.has("generator")
        && !matches!(record.reading.exclusion, Some(Exclusion::Machinery(_)))
}

/// Its place among the thinker's priority sources, or after them all.
fn priority(thinker: &Thinker, title: &str) -> usize {
    let title = letters(title);
    thinker
        .priority_sources
        .iter()
        .position(|source| !letters(source).is_empty() && title.contains(&letters(source)))
        .unwrap_or(usize::MAX)
}

fn names(text: &str, thinker: &Thinker) -> bool {
    let reversed: Vec<&str> = thinker.name.rsplitn(2, ' ').collect();
    let phrase = Phrase::new(text.into());
    letters(text) == letters(reversed[0])
        || [&thinker.name, &reversed.join(" ")].iter().any(|name| phrase.naming(&Name::new(name)).is_some())
}

/// The author whom a note names, if that is not `name` and its text never speaks of `name`, as it would to quote them.
pub fn other_author<'a>(note: &'a Note, name: &str) -> Option<&'a str> {
    let [_, surname] = super::index::keys_of_name(name);
    authors(note).next().filter(|_| !letters(note.text()).contains(&surname)).map(crate::text::links::unwrap)
}

fn authors(note: &Note) -> impl Iterator<Item = &str> {
    // Readwise puts the author in the body.
    let in_body = note.text().lines().take(30).filter_map(|line| line.strip_prefix("- Author: "));
    note.properties.values("author").chain(note.properties.values("authors")).chain(in_body)
}

/// Whether what a note quotes is the thinker's, unless it says otherwise.
fn is_on_their_work(note: &Note, thinker: &Thinker) -> bool {
    let title = letters(note.path.name());
    let is_titled = thinker
        .priority_sources
        .iter()
        .map(|source| letters(source))
        .any(|source| !source.is_empty() && title.starts_with(&source));
    authors(note).any(|author| names(author, thinker)) || (is_titled && authors(note).next().is_none())
}

fn notes_on(vault: &Vault, thinker: &Thinker) -> Vec<VaultPath> {
    let surname = thinker.name.rsplit(' ').next().unwrap_or_default();
    let may_bear = |note: &Note| {
        note.text().contains(surname)
            || note.path.name().contains(surname)
            || priority(thinker, note.path.name()) < usize::MAX
    };
    let readable = vault.records().filter(|record| may_read(record));
    let mut notes: Vec<&Note> = readable.map(|record| &*record.note).filter(|note| may_bear(note)).collect();
    notes.order_by_cached_key(|note| (priority(thinker, note.path.name()), !is_on_their_work(note, thinker)));
    notes.into_iter().take(MOST_NOTES).map(|note| note.path.clone()).collect()
}

fn in_note(vault: &Vault, note: &Note, thinker: &Thinker, is_new: impl Fn(&str) -> bool) -> Vec<ResearchCandidate> {
    let body = note.own_body();
    let layout = Layout::of(&body);
    let is_their_work = is_on_their_work(note, thinker);
    // A note about a thinker quotes their critics too, so only its blockquotes are taken, and as unsourced.
    let is_about_them = names(note.path.name(), thinker) && authors(note).next().is_none();
    // In a clipping of their text every sentence is theirs. Elsewhere plain prose is the note-taker's.
    let is_their_text = vault.rules().boundary.is_foreign(note) && authors(note).any(|author| names(author, thinker));
    let texts: Vec<String> = layout.blocks.iter().map(|block| unquoted(&body[block.span.clone()])).collect();
    let mut spans: Vec<&str> = Vec::new();
    for (index, block) in
        layout.blocks.iter().enumerate().filter(|(_, block)| !covers(&layout.hidden, block.span.start))
    {
        let (text, own_signature) = signed(texts[index].split(" ([").next().unwrap_or_default());
        let below = texts
            .get(index + 1)
            .map(|next| signed(next))
            .filter(|(text, _)| text.is_empty())
            .and_then(|(_, name)| name);
        let signature = own_signature.or(below);
        let is_readers = super::lines::field(text).is_some_and(|(label, _)| READERS_LABELS.contains(&label.as_str()));
        if is_readers
            || !signature.map_or(is_their_work || (is_about_them && matches!(block.role, Role::Quoted)), |name| {
                names(name, thinker)
            })
        {
            continue;
        }
        match block.role {
            Role::Quoted if !text.starts_with("[!") => spans.push(unwrapped(text)),
            Role::Prose if is_their_text => {
                spans.extend(sentences::split(text, &[]).into_iter().map(|span| &text[span]))
            }
            Role::Prose => {
                let quoted = quotation::find(text).spans.into_iter().map(|span| unwrapped(&text[span]));
                spans.extend(quoted.filter(|span| !span.starts_with(char::is_lowercase)))
            }
            _ => {}
        }
    }
    let source = unquoted(&body);
    let generated = vault.generated();
    spans.retain(|span| {
        is_usable(span) && is_new(span) && !span.contains(['[', '*', '`', '=', '#']) && !generated.holds(span)
    });
    // A whole essay has far more sentences than aphorisms.
    spans.order_by_cached_key(|span| std::cmp::Reverse(pith(span)));
    let link = vault.link_to(&note.path);
    // A signature in a diary shows who the words are said to be by, and no more.
    let (standing, author, context) = if is_their_work {
        let context = format!("From {}. {CHECKED} {link}.", escape::plain(note.path.name()));
        (Standing::Sourced, thinker.name.clone(), context)
    } else {
        let context = format!("Quoted in {link}, which is not a note on the author's work.");
        (Standing::Unsourced, often_attributed(&thinker.name), context)
    };
    let candidate = |text: &str| ResearchCandidate {
        text: text.into(),
        author: author.clone(),
        source: note.path.name().into(),
        standing,
        marks: standing.marks(),
        path: Some(note.path.to_string()),
        context: context.clone(),
    };
    spans.into_iter().take(MOST_PER_NOTE).filter(|span| occurs_in(span, &source)).map(candidate).collect()
}

/// Higher for a statement that is rich in ideas and can stand alone.
fn pith(text: &str) -> usize {
    let leans =
        text.ends_with('?') || LEANING_OPENERS.contains(&text.split([' ', '\'', '’']).next().unwrap_or_default());
    let richness = Profile::of_draft("", text).total() * if leans { 100.0 } else { 1000.0 };
    richness as usize / words::of(text).len().max(12)
}

fn is_usable(text: &str) -> bool {
    WORDS.contains(&words::of(text).len()) && !live::is_live(text) && !text.contains("://") && !text.ends_with(':')
}
