//! The user's preferences, and the categories that they have approved.

use super::collection::Collection;
use super::entry::Entry;
use super::lines::{self, Lines};
use crate::text::escape;
use crate::text::words::letters;

pub const DEFAULTS: &str = include_str!("preferences.md");
const APPROVED_HEADING: &str = "## Approved categories";
const CATEGORIES: [&str; 12] = [
    "Work Ethic & Excellence",
    "Resilience & Strength",
    "Fear & Mindset",
    "Passion & Enthusiasm",
    "Progress & Competition",
    "Curiosity & Intelligence",
    "Self-Investment",
    "Present Moment",
    "Learning & Education",
    "Stoicism & Control",
    "Risk & Action",
    "Adversity",
];

pub struct Preferences {
    pub default_use: String,
    pub philosophy: String,
    pub thinkers: Vec<Thinker>,
    pub categories: Categories,
}

#[derive(Clone, Default)]
pub struct Thinker {
    pub name: String,
    pub focus: String,
    pub priority_sources: Vec<String>,
}

impl Preferences {
    pub fn of(text: &str) -> Self {
        let lines = Lines::of(text);
        let section = |title: &str| lines.section(|other| other == title).map_or(0..0, |span| span.start + 1..span.end);
        let content = |title: &str| {
            let written = lines.visible[section(title)].iter().filter(|line| !line.is_empty() && !lines::is_rule(line));
            written.map(|line| lines::shown(lines::bullet(line).unwrap_or(line))).collect::<Vec<_>>()
        };
        let approved = lines.visible[section("approved categories")].iter().filter_map(|line| lines::bullet(line));
        let mut categories = Categories(Vec::new());
        CATEGORIES
            .map(String::from)
            .into_iter()
            .chain(approved.map(lines::shown))
            .for_each(|name| categories.add(name));
        Self {
            default_use: content("default use").into_iter().next().unwrap_or_default(),
            philosophy: content("philosophy themes").join(". "),
            thinkers: thinkers(&lines.all[section("key thinkers")]),
            categories,
        }
    }

    /// The key thinkers, and those for whom the collection keeps a place.
    pub fn thinkers_with(&self, collection: &Collection) -> Vec<Thinker> {
        let unlisted = collection.awaiting_research().filter(|name| !self.has_thinker(name));
        self.thinkers.iter().cloned().chain(unlisted.map(|name| Thinker { name, ..Thinker::default() })).collect()
    }

    pub fn has_thinker(&self, name: &str) -> bool {
        self.thinkers.iter().any(|thinker| thinker.is_called(name))
    }
}

impl Thinker {
    /// By full name or by surname.
    pub fn is_called(&self, name: &str) -> bool {
        [&self.name, self.name.rsplit(' ').next().unwrap_or_default()].map(letters).contains(&letters(name))
    }
}

/// A thinker is a heading or a bullet, with a focus and sources below it or on the same line.
fn thinkers(written: &[&str]) -> Vec<Thinker> {
    let mut thinkers: Vec<Thinker> = Vec::new();
    let has_headings = written.iter().any(|line| lines::heading(line).is_some());
    for line in written {
        let item = lines::bullet(line).filter(|_| !has_headings);
        let title = lines::heading(line).map(|(_, title)| title).or(item).map(lines::shown);
        let text = title.clone().unwrap_or_else(|| lines::shown(lines::bullet(line.trim()).unwrap_or(line)));
        let sources_at = ["priority source", "source"].iter().find_map(|label| text.to_ascii_lowercase().find(label));
        let (about, sources) = text.split_at(sources_at.filter(|&at| text[at..].contains(':')).unwrap_or(text.len()));
        let name =
            about.split([':', '—', '–', '(', ';']).next().unwrap_or_default().split(" - ").next().unwrap_or_default();
        if title.is_some() && !name.trim().is_empty() && letters(name) != "focus" {
            thinkers.push(Thinker { name: name.trim().into(), focus: String::new(), priority_sources: Vec::new() });
        }
        let Some(thinker) = thinkers.last_mut() else { continue };
        thinker.focus = format!("{} {about}", thinker.focus);
        let sources = sources.split_once(':').into_iter().flat_map(|(_, list)| lines::items(list));
        thinker.priority_sources.extend(sources.map(String::from));
    }
    thinkers
}

/// The preferences with a bullet for each of `categories`.
pub fn approving(text: &str, categories: &[String]) -> String {
    let lines = Lines::of(text);
    let mut block: Vec<String> = categories.iter().map(|category| format!("- {}", escape::plain(category))).collect();
    let edit = match lines.section(|title| title == "approved categories").map(|section| lines.end_of_content(&section))
    {
        Some(end) if lines::bullet(lines.visible[end - 1]).is_some() => (end..end, block),
        Some(end) => lines.insertion(end, block),
        None => {
            block.splice(0..0, [APPROVED_HEADING.into(), String::new()]);
            lines.insertion(lines.end_of_content(&(0..lines.all.len())), block)
        }
    };
    lines.edited(vec![edit])
}

/// Each name with the form in which it is compared.
#[derive(Clone)]
pub struct Categories(Vec<(String, String)>);

impl Categories {
    fn key(name: &str) -> String {
        letters(&name.to_lowercase().replace(" and ", " "))
    }

    pub fn add(&mut self, name: String) {
        if self.named(&name).is_none() && !Self::key(&name).is_empty() {
            let key = Self::key(&name);
            self.0.push((name, key));
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    pub fn named(&self, typed: &str) -> Option<&str> {
        let wanted = Self::key(typed);
        self.0.iter().find(|(_, key)| *key == wanted).map(|(name, _)| name.as_str())
    }

    /// Those that an entry's themes name in full.
    pub fn stated_by(&self, entry: &Entry) -> Vec<&str> {
        entry.themes.iter().filter_map(|theme| self.named(theme)).collect()
    }

    /// Those that its free-form themes name by half: "Resilience" for "Resilience & Strength".
    pub fn implied_by(&self, entry: &Entry) -> Vec<&str> {
        let themes: Vec<String> = entry.themes.iter().map(|theme| letters(theme)).collect();
        self.names().filter(|name| name.split('&').any(|half| themes.contains(&letters(half)))).collect()
    }
}
