//! The bag of fragments: as data, as YAML, and as a note.

use crate::error::Error;
use crate::run::{Host, Occasion, Request};
use crate::text::{escape, yaml_text};
use crate::vault::VaultPath;
use crate::vault::path::name_from;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const FOLDER: &str = "Revenant/Drift";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum FragmentSource {
    RecentChats,
    ConversationSearch,
    Synthetic,
}

/// Up to 30 days old, up to 180, or older or undated.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Recency {
    Recent,
    Mid,
    Old,
}

/// It holds three or more of the target's keywords, one or two, or none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Relevance {
    Direct,
    Adjacent,
    Tangential,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Fragment {
    pub id: String,
    pub source: FragmentSource,
    pub recency: Recency,
    pub relevance: Relevance,
    pub content: String,
    pub friction: bool,
    pub friction_signal: Option<String>,
    pub tags: Vec<String>,
    pub synthetic: bool,
    /// The file that holds its conversation, and that conversation's day.
    pub origin: Option<String>,
    pub date: Option<String>,
}

impl Fragment {
    pub(super) fn synthetic(content: String, relevance: Relevance, tag: &str) -> Self {
        Self {
            id: String::new(),
            source: FragmentSource::Synthetic,
            recency: Recency::Recent,
            relevance,
            content,
            friction: false,
            friction_signal: None,
            tags: vec![tag.into()],
            synthetic: true,
            origin: None,
            date: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct SourceCounts {
    pub recent_chats: usize,
    pub conversation_search: usize,
    pub synthetic: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct FragmentBag {
    pub target_skill: String,
    pub cycle_number: Option<u32>,
    pub total_fragments: usize,
    pub sources: SourceCounts,
    pub fragments: Vec<Fragment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Drift {
    pub fragment_bag: FragmentBag,
    pub yaml: String,
    /// The cycle that drifts further.
    pub next_cycle: u32,
    pub keywords: Vec<String>,
    pub remarks: Vec<String>,
    /// What would have gone to the model, if the user asked only to see it.
    pub unsent: Vec<Request>,
}

impl Drift {
    pub(super) fn new(
        target: &VaultPath,
        cycle: Option<u32>,
        mut fragments: Vec<Fragment>,
        keywords: Vec<String>,
        remarks: Vec<String>,
        unsent: Vec<Request>,
    ) -> Self {
        fragments.iter_mut().zip(1..).for_each(|(fragment, number)| fragment.id = format!("f{number:03}"));
        let count = |source| fragments.iter().filter(|fragment| fragment.source == source).count();
        let sources = SourceCounts {
            recent_chats: count(FragmentSource::RecentChats),
            conversation_search: count(FragmentSource::ConversationSearch),
            synthetic: count(FragmentSource::Synthetic),
        };
        let bag = FragmentBag {
            target_skill: target.to_string(),
            cycle_number: cycle,
            total_fragments: fragments.len(),
            sources,
            fragments,
        };
        Self { yaml: yaml(&bag), fragment_bag: bag, next_cycle: cycle.unwrap_or(1) + 1, keywords, remarks, unsent }
    }
}

/// The name under which a variant is serialised.
fn word(variant: impl Serialize) -> String {
    serde_json::to_string(&variant).unwrap_or_default().replace('"', "")
}

fn yaml(bag: &FragmentBag) -> String {
    let or_null = |value: Option<String>| value.unwrap_or_else(|| "null".into());
    let SourceCounts { recent_chats, conversation_search, synthetic } = bag.sources;
    let mut lines = vec![
        "fragment_bag:".into(),
        format!("  target_skill: {}", yaml_text::name(&bag.target_skill)),
        format!("  cycle_number: {}", or_null(bag.cycle_number.map(|cycle| cycle.to_string()))),
        format!("  total_fragments: {}", bag.total_fragments),
        format!(
            "  sources: {{recent_chats: {recent_chats}, conversation_search: {conversation_search}, synthetic: {synthetic}}}"
        ),
        "  fragments:".into(),
    ];
    for fragment in &bag.fragments {
        let fields = [
            ("source", word(fragment.source)),
            ("recency", word(fragment.recency)),
            ("relevance", word(fragment.relevance)),
            ("content", yaml_text::quoted(&fragment.content)),
            ("friction", fragment.friction.to_string()),
            ("friction_signal", or_null(fragment.friction_signal.as_deref().map(yaml_text::quoted))),
            (
                "tags",
                format!("[{}]", fragment.tags.iter().map(|tag| yaml_text::name(tag)).collect::<Vec<_>>().join(", ")),
            ),
            ("synthetic", fragment.synthetic.to_string()),
            ("origin", or_null(fragment.origin.as_deref().map(yaml_text::quoted))),
            ("date", or_null(fragment.date.as_deref().map(yaml_text::quoted))),
        ];
        lines.push(format!("    - id: {}", fragment.id));
        lines.extend(fields.map(|(key, value)| format!("      {key}: {value}")));
    }
    lines.join("\n")
}

/// Saves a bag as a new note, and gives its path.
pub async fn save(host: &Host, occasion: &Occasion, bag: &FragmentBag) -> Result<String, Error> {
    let (today, target) = (occasion.day()?, VaultPath::new(&bag.target_skill)?);
    let link = |path: &str| {
        VaultPath::new(path)
            .ok()
            .filter(|path| host.vault().record(path).is_some())
            .map_or_else(|| escape::plain(path), |path| host.vault().link_to(&path))
    };
    let line = |fragment: &Fragment| match &fragment.origin {
        Some(origin) => format!(
            "- **{}, {}:** {} ({})\n",
            super::gist::capitalised(&word(fragment.recency)),
            word(fragment.relevance),
            escape::plain(&fragment.content),
            link(origin)
        ),
        None => format!("- **Synthetic:** {}\n", escape::plain(&fragment.content)),
    };
    let cycle = bag.cycle_number.map(|cycle| format!(", cycle {cycle}")).unwrap_or_default();
    let lines: String = bag.fragments.iter().map(line).collect();
    let text = format!(
        "---\ngenerator: revenant\ndate: {today}\n---\n\nDrift around {}{cycle}. Synthetic fragments never happened.\n\n{lines}",
        link(target.as_str())
    );
    Ok(host
        .add_numbered(&format!("{FOLDER}/{today} {}{cycle}", name_from(target.name(), " ")), "md", &text)
        .await?
        .to_string())
}
