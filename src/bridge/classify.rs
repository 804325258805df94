//! Sorts notes into technical and personal, by folder and tag.

use crate::own_prose::OwnProse;
use crate::run::Host;
use crate::settings::Settings;
use crate::text::fold::fold;
use crate::text::tags;
use crate::thinking::Today;
use crate::vault::boundary::label;
use crate::vault::kind::Kind;
use crate::vault::path::tidy;
use crate::vault::{Record, Vault};
use nohash_hasher::IntMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Domain {
    Technical,
    Personal,
}

impl Domain {
    /// The technical phrase is the subject of "plays the role of", so it must be singular.
    pub fn can_cast(self, phrase: &str) -> bool {
        self == Self::Personal
            || !phrase.ends_with('s')
            || ["ss", "us", "sis"].iter().any(|ending| phrase.ends_with(ending))
    }
}

struct Class {
    folders: Vec<Vec<String>>,
    tags: Vec<String>,
}

impl Class {
    fn new(folders: &[String], tags: &[String]) -> Self {
        Self {
            folders: folders.iter().map(|folder| plain_names(&tidy(folder))).collect(),
            tags: tags.iter().map(|tag| label(tag)).collect(),
        }
    }

    fn holds_folder(&self, folder: &str) -> bool {
        let names = plain_names(folder);
        self.folders.iter().any(|wanted| {
            if wanted.is_empty() { names.is_empty() } else { names.windows(wanted.len()).any(|run| run == wanted) }
        })
    }

    fn holds_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|parent| tags::is_within(tag, parent))
    }
}

/// Folder names without case, number prefix or plural: `20-Areas` is `area`.
fn plain_names(folder: &str) -> Vec<String> {
    let plain = |name: &str| {
        let folded = fold(name);
        let word = Some(folded.trim_start_matches(|c: char| !c.is_alphabetic()))
            .filter(|word| !word.is_empty())
            .unwrap_or(&folded);
        word.strip_suffix('s').unwrap_or(word).to_owned()
    };
    folder.split('/').filter(|name| !name.is_empty()).map(plain).collect()
}

/// The notes of each domain. Whether they hold prose is asked only of those drawn.
pub struct Pools<'a> {
    pub technical: Vec<&'a Record>,
    pub personal: Vec<&'a Record>,
    pub unclassified: Vec<&'a Record>,
    pub prose: OwnProse<'a>,
}

impl<'a> Pools<'a> {
    pub async fn of(host: &Host, vault: &'a Vault, today: &Today) -> Self {
        Self::under(host, vault.settings(), vault, today).await
    }

    pub async fn under(host: &Host, settings: &Settings, vault: &'a Vault, today: &Today) -> Self {
        let classes = [
            Class::new(&settings.technical_folders, &settings.technical_tags),
            Class::new(&settings.personal_folders, &settings.personal_tags),
        ];
        let mut pools =
            Self { technical: Vec::new(), personal: Vec::new(), unclassified: Vec::new(), prose: OwnProse::of(vault) };
        let mut by_folder = IntMap::default();
        let is_tagged = classes.each_ref().map(|class| vault.tagged(&|tag| class.holds_tag(tag)));
        let todays = vault.record(&today.path).map(std::ptr::from_ref);
        let is_wanted = |record: &&Record| record.is_inside() && todays != Some(*record) && record.has_prose_lines;
        let sort = |record: &'a Record| {
            let of_its_folder = || classes.each_ref().map(|class| class.holds_folder(record.note.path.folder()));
            let [in_technical, in_personal] = *by_folder.entry(record.folder).or_insert_with(of_its_folder);
            match (
                in_technical || is_tagged[0](record),
                record.reading.kind == Some(Kind::Daily) || in_personal || is_tagged[1](record),
            ) {
                (true, false) => pools.technical.push(record),
                // The entry calls what a personal note names "yours".
                (false, true) if record.reading.kind.is_none() && record.note.properties.name_a_source() => {}
                (false, true) => pools.personal.push(record),
                (false, false) => pools.unclassified.push(record),
                (true, true) => {}
            }
        };
        host.glance_at(vault.records().filter(is_wanted), sort).await;
        pools
    }

    pub fn has_prose(&self, record: &Record) -> bool {
        self.prose.sentences(&record.note).next().is_some()
    }

    /// How many technical and personal notes hold prose. Each count stops at `enough`.
    pub async fn counts(&self, host: &Host, enough: usize) -> [usize; 2] {
        let mut counts = [0; 2];
        for (count, pool) in counts.iter_mut().zip([&self.technical, &self.personal]) {
            for record in pool {
                if *count == enough {
                    break;
                }
                // The sentences of every note would be as much to keep as the index is.
                *count +=
                    usize::from(record.note.with_passages(|passages| self.prose.marks_of(passages).contains(&true)));
                host.pause().await;
            }
        }
        counts
    }
}
