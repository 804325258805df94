//! The search tool: ranked words or a pattern, narrowed by tag, folder and backlink.

use super::execute::{Done, Refusal, done};
use super::tools::Search;
use super::{Session, access};
use crate::order::Order;
use crate::run::Host;
use crate::run::dialogue::Update;
use crate::text::counting::count_of;
use crate::text::fold::{fold, shortened};
use crate::text::links::{base_name, unwrap};
use crate::text::words;
use crate::vault::boundary::label;
use crate::vault::note::Note;
use crate::vault::path::Folder;
use crate::vault::search::{Pattern, SearchHit};
use crate::vault::{Record, Vault, VaultPath};
use serde_json::json;

const MOST_HITS: usize = 15;
/// How much text is matched between two chances to stop.
const SLICE_BYTES: usize = 32 * 1024;

/// What to do when the index has none of a query's words.
#[derive(Clone, Copy, PartialEq)]
pub enum OnMiss {
    GiveUp,
    /// Slower, and finds what the index leaves out: properties, code, and parts of words.
    ReadEveryNote,
}

/// The best hits, or why the search cannot be made.
pub async fn hits(host: &Host, search: &Search, on_miss: OnMiss) -> Result<Vec<SearchHit>, Refusal> {
    let query = search.query.trim();
    let pattern = Pattern::parse(query).transpose().map_err(|cause| format!("The pattern cannot be used: {cause}."))?;
    let vault = host.snapshot();
    let is_wanted = filter(&vault, search);
    if pattern.is_none() && words::of(query).iter().any(|word| word.search_term().is_some()) {
        let ranked = vault.search(query, MOST_HITS, &is_wanted);
        if !ranked.is_empty() || on_miss == OnMiss::GiveUp {
            return Ok(ranked);
        }
    }
    let records: Box<dyn Iterator<Item = &Record>> =
        if query.is_empty() || pattern.is_some() { Box::new(latest_first(&vault)) } else { Box::new(vault.records()) };
    // Letter for letter, it finds what is no word of the index: small words, or one Chinese character.
    let pattern = pattern
        .unwrap_or_else(|| Pattern::Literal(fold(if query.is_empty() { unwrap(&search.links_to) } else { query })));
    let (mut hits, mut bytes) = (Vec::new(), 0);
    for note in records.filter(|record| !record.is_sealed() && is_wanted(&record.note)).map(|record| &record.note) {
        hits.extend(pattern.hit(note).or_else(|| query.is_empty().then(|| SearchHit::opening(note))));
        bytes += note.text().len();
        if hits.len() == MOST_HITS {
            break;
        }
        if bytes > SLICE_BYTES {
            bytes = 0;
            if !host.show(Update::Working).await {
                return Err(Refusal::Stopped);
            }
        }
    }
    Ok(hits)
}

fn latest_first(vault: &Vault) -> impl Iterator<Item = &Record> {
    let mut records: Vec<&Record> = vault.records().collect();
    records.order_by_key(|record| std::cmp::Reverse(record.reading.dates.as_ref().ok().map(|dates| dates.effective)));
    records.into_iter()
}

/// For notes that are not sealed.
fn filter<'a>(vault: &'a Vault, search: &Search) -> impl Fn(&Note) -> bool + use<'a> {
    let (tag, folder) = (label(&search.tag), Folder::anywhere(&search.folder));
    let linked = access::target(&search.links_to);
    let name = (!linked.is_empty()).then(|| fold(base_name(linked)));
    let target = vault.resolve(linked, "").map(|note| &note.path);
    move |note| {
        let links_there = |name: &str| {
            note.links.iter().any(|link| {
                link.name_key() == name
                    && vault.resolve(link.target, note.path.folder()).map(|note| &note.path) == target
            })
        };
        !access::is_withheld(vault, note)
            && (tag.is_empty() || note.has_tag_within(&tag))
            && folder.holds(&note.key)
            && name.as_deref().is_none_or(links_there)
    }
}

impl Session<'_> {
    pub(super) async fn search(&mut self, search: Search) -> Done {
        let terms =
            [("", &search.query), ("tag ", &search.tag), ("folder ", &search.folder), ("links to ", &search.links_to)];
        let asked: Vec<String> = terms
            .iter()
            .filter(|(_, value)| !value.trim().is_empty())
            .map(|(name, value)| format!("{name}“{}”", shortened(value, 60)))
            .collect();
        if asked.is_empty() {
            return Err("Give a query, a tag, a folder or links_to.".into());
        }
        let hits = hits(self.host, &search, OnMiss::ReadEveryNote).await?;
        // The index is from the start of the turn, and a note may have been muted since.
        for path in hits.iter().filter_map(|hit| VaultPath::new(&hit.path).ok()) {
            self.host.refresh(&path).await;
        }
        let described = |hit: SearchHit| Some((self.describe(&hit.path, json!({"snippet": hit.snippet}))?, hit.path));
        let (notes, sources): (Vec<_>, Vec<_>) = hits.into_iter().filter_map(described).unzip();
        let hint = match notes.len() {
            0 => "Nothing found. Try the bare name, variants or a /pattern/, then tags, backlinks and folders.",
            MOST_HITS => "There may be more. Narrow the search to see them.",
            _ => "Read a note before you quote it.",
        };
        let mut result = done(
            format!("Searched for {}: {}", asked.join(", "), count_of(notes.len(), "note")),
            json!({"notes": notes, "hint": hint}),
        )?;
        result.sources = sources;
        Ok(result)
    }
}
