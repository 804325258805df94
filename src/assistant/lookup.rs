//! What the pane looks up without a model: search results, and completions for its input.

use super::searching::OnMiss;
use super::tools::Search;
use super::{access, searching};
use crate::order::Order;
use crate::run::Host;
use crate::text::counting::commonest;
use crate::text::fold::fold;
use crate::vault::search::SearchHit;
use crate::vault::{Vault, generated};
use serde::Serialize;
use tsify::Tsify;

const MOST_COMPLETIONS: usize = 8;
const LONGEST_NAME_CHARS: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Completion {
    pub label: String,
    /// Takes the place of what was typed.
    pub text: String,
}

pub async fn search(host: &Host, query: &str) -> Vec<SearchHit> {
    searching::hits(host, &Search { query: query.into(), ..Search::default() }, OnMiss::GiveUp)
        .await
        .unwrap_or_default()
}

/// What is being typed at the end of `text`, in the form that `complete` takes.
pub fn mention_at_end(text: &str) -> Option<&str> {
    let last_word = text.rsplit(char::is_whitespace).next()?;
    if last_word.starts_with(['#', '/']) {
        return Some(last_word);
    }
    // A note's name may hold spaces, and Chinese has none before the mark. An email address is no mention.
    let (lead, name) = text.rsplit_once('@')?;
    let is_address = lead.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let is_name =
        !name.starts_with(char::is_whitespace) && !name.contains('\n') && name.chars().count() <= LONGEST_NAME_CHARS;
    (is_name && !is_address).then(|| &text[lead.len()..])
}

/// `typed` begins with `@` for a note, `#` for a tag or `/` for a folder.
pub fn complete(vault: &Vault, typed: &str) -> Vec<Completion> {
    let Some((mark, wanted)) = typed.split_at_checked(1).map(|(mark, rest)| (mark, fold(rest))) else {
        return Vec::new();
    };
    let notes = || {
        vault
            .records()
            .filter(|record| access::may_see(vault, record))
            .map(|record| &record.note)
            .filter(|note| !generated::is_ledger(&note.path))
    };
    let order = |name: &str| (!fold(name).starts_with(&wanted), name.len());
    if mark == "@" {
        let mut found: Vec<_> = notes()
            .filter(|note| if wanted.contains('/') { &note.key } else { note.name_key() }.contains(&wanted))
            .collect();
        found.order_by_cached_key(|note| order(note.name_key()));
        let completion = |note: &&std::rc::Rc<crate::vault::note::Note>| Completion {
            label: note.path.without_extension().into(),
            text: vault.link_to(&note.path),
        };
        return found.iter().take(MOST_COMPLETIONS).map(completion).collect();
    }
    let names = match mark {
        "#" => commonest(notes().flat_map(|note| &note.tags).map(|tag| &**tag)),
        "/" => commonest(
            notes()
                .flat_map(|note| note.path.as_str().match_indices('/').map(|(slash, _)| &note.path.as_str()[..slash])),
        ),
        _ => Vec::new(),
    };
    let mut found: Vec<&str> =
        names.into_iter().map(|(name, _)| name).filter(|name| fold(name).contains(&wanted)).collect();
    found.order_by_key(|name| order(name).0);
    found
        .into_iter()
        .take(MOST_COMPLETIONS)
        .map(|name| Completion { label: format!("{mark}{name}"), text: format!("{mark}{name}") })
        .collect()
}
