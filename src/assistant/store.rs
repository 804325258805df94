//! Saved conversations. They are JSON, so that they stay out of the index and no plugin runs what they hold.

use crate::edit::Edit;
use crate::error::Error;
use crate::model::conversation::{Conversation, FOLDER, FORMAT_VERSION};
use crate::run::Host;
use crate::text::fold::shortened;
use crate::vault::VaultPath;
use crate::vault::path::{name_from, tidy};
use chrono::NaiveDate;
use serde::Serialize;
use tsify::Tsify;

const TITLE_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ListedConversation {
    pub path: String,
    /// The day on which it began, its number on that day, and its first words.
    pub title: String,
}

pub struct Saved {
    pub conversation: Conversation,
    /// With the text that the file held when it was last read or written.
    pub file: Option<(VaultPath, String)>,
}

impl Saved {
    pub fn new(request: &str, today: NaiveDate) -> Self {
        let title = shortened(request, TITLE_CHARS);
        let conversation = Conversation {
            version: FORMAT_VERSION,
            title,
            date: today,
            turns: Vec::new(),
            is_tainted: false,
            memory_read: None,
        };
        Self { conversation, file: None }
    }

    pub async fn open(host: &Host, typed: &str) -> Result<Self, Error> {
        let name = tidy(typed);
        let name = name.strip_prefix(&format!("{FOLDER}/")).unwrap_or(&name).trim_end_matches(".json");
        let path = VaultPath::of_file(&format!("{FOLDER}/{name}.json"))?;
        let text = host
            .read_text(&path)
            .await?
            .ok_or_else(|| Error::Invalid(format!("There is no conversation at {path}.")))?;
        let conversation = Conversation::from_json(text.clone().into_bytes()).map_err(|cause| {
            Error::Unfinished(format!("{path} cannot be opened, because {cause}. The file was left as it is."))
        })?;
        Ok(Self { conversation, file: Some((path, text)) })
    }

    /// If the file was changed elsewhere meanwhile, that version stays and this one gets a new name.
    pub async fn save(&mut self, host: &Host) -> Result<(), Error> {
        let text = serde_json::to_string_pretty(&self.conversation).unwrap_or_default() + "\n";
        if let Some((path, old)) = &mut self.file
            && (*old == text
                || host.edit(path, Edit::Replace { expected: old.clone(), with: text.clone() }).await.is_ok())
        {
            *old = text;
            return Ok(());
        }
        let day = self.conversation.date.to_string();
        let numbers = list(host)
            .await?
            .into_iter()
            .filter_map(|listed| listed.title.strip_prefix(&day)?.split(' ').nth(1)?.parse::<u32>().ok());
        let number = numbers.max().unwrap_or(0).saturating_add(1);
        let stem = format!("{FOLDER}/{day} {number:03} {}", name_from(&self.conversation.title, " "));
        self.file = Some((host.add_numbered(&stem, "json", &text).await?, text));
        Ok(())
    }
}

/// The latest to begin comes first.
pub async fn list(host: &Host) -> Result<Vec<ListedConversation>, Error> {
    let files = host.list(FOLDER).await?.into_iter().rev();
    let listed = |path: VaultPath| {
        Some(ListedConversation { title: path.file_name().strip_suffix(".json")?.into(), path: path.to_string() })
    };
    Ok(files.filter_map(|(path, _)| listed(path)).collect())
}
