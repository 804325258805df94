//! One capture, and its YAML.

use crate::text::date_value::{self, DayOrder};
use crate::text::fold::fold;
use crate::text::frontmatter::yaml;
use crate::text::language::Language;
use crate::text::words::{self, letters};
use crate::text::yaml_text;
use crate::vault::dates::days_before;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Small words that turn an idea round, and so are never ignored.
const TURNING_WORDS: &str = "no not never nor neither without cannot against less more few most only before after up down over under dont doesnt didnt wont cant isnt arent wasnt werent wouldnt shouldnt couldnt havent hasnt";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Archetype {
    pub code: &'static str,
    pub emoji: &'static str,
    pub meaning: &'static str,
}

const fn archetype(code: &'static str, emoji: &'static str, meaning: &'static str) -> Archetype {
    Archetype { code, emoji, meaning }
}

impl Archetype {
    pub const DEFAULT: Self = archetype("knowledge", "🧠", "A method or lesson is used again");
    pub const ALL: [Self; 10] = [
        archetype("flywheel", "🔄", "Output returns as input"),
        Self::DEFAULT,
        archetype("people", "👤", "Someone carries context across"),
        archetype("terrain", "🌱", "One is where the other gets tested"),
        archetype("narrative", "📖", "Stories make the other credible"),
        archetype("identity", "🎭", "Both tell who you are"),
        archetype("complexity", "🔬", "Skill with a mess carries over"),
        archetype("local", "🤝", "They share a place"),
        archetype("option", "⚡", "A possibility opens"),
        archetype("mirror", "🪞", "Reflection on one reframes the other"),
    ];

    /// By its code, in any case, or by its emoji.
    pub fn named(typed: &str) -> Option<Self> {
        let typed = typed.trim().trim_end_matches('\u{fe0f}');
        Self::ALL.into_iter().find(|archetype| archetype.code == letters(typed) || archetype.emoji == typed)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    #[default]
    OneWay,
    Bidirectional,
}

impl Direction {
    pub fn named(typed: &str) -> Option<Self> {
        match letters(typed).as_str() {
            "oneway" | "unidirectional" => Some(Self::OneWay),
            "bidirectional" | "bothways" | "twoway" => Some(Self::Bidirectional),
            _ => None,
        }
    }
}

/// The weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum CaptureStrength {
    Theoretical,
    #[default]
    Potential,
    Active,
}

impl CaptureStrength {
    pub fn named(typed: &str) -> Option<Self> {
        [Self::Theoretical, Self::Potential, Self::Active]
            .into_iter()
            .find(|strength| strength.word() == letters(typed))
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Theoretical => "theoretical",
            Self::Potential => "potential",
            Self::Active => "active",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Capture {
    pub source: String,
    pub target: String,
    /// A file from elsewhere may name one that Revenant does not know.
    pub archetype: String,
    pub emoji: String,
    pub description: String,
    pub direction: Direction,
    pub strength: CaptureStrength,
    pub context: Option<String>,
    #[tsify(type = "string | undefined")]
    pub date: Option<NaiveDate>,
}

/// Every value as text, so that `NO` and `1.10` stay as they were typed.
#[derive(Deserialize)]
#[serde(expecting = "fields such as source, target and description")]
struct Fields {
    source: Option<String>,
    target: Option<String>,
    archetype: Option<String>,
    emoji: Option<String>,
    description: Option<String>,
    direction: Option<String>,
    strength: Option<String>,
    context: Option<String>,
    date: Option<String>,
}

impl Capture {
    pub fn to_yaml(&self) -> String {
        let direction = if self.direction == Direction::OneWay { "one-way" } else { "bidirectional" };
        let fields = [
            ("source", Some(yaml_text::name(&self.source))),
            ("target", Some(yaml_text::name(&self.target))),
            ("archetype", Some(self.archetype.clone())),
            ("emoji", Some(self.emoji.clone())),
            ("description", Some(yaml_text::paragraphs(&self.description))),
            ("direction", Some(direction.into())),
            ("strength", Some(self.strength.word().into())),
            ("context", self.context.as_deref().map(yaml_text::paragraphs)),
            ("date", self.date.map(|date| date.to_string())),
        ];
        fields.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))).collect()
    }

    /// The error completes "it was not read, because …".
    pub fn from_yaml(text: &str) -> Result<Self, String> {
        let fields: Fields = yaml::read(text)?;
        let given = |value: Option<String>| value.filter(|value| !value.trim().is_empty());
        let alias =
            |key: &str, value| given(value).map(|alias| alias.trim().to_uppercase()).ok_or(format!("it has no {key}"));
        let unknown = |key: &str, value: &str| format!("its {key} \"{value}\" is not one that Revenant knows");
        let code = given(fields.archetype).map_or(Archetype::DEFAULT.code.into(), |code| fold(code.trim()));
        let archetype = Archetype::named(&code);
        let direction =
            given(fields.direction).map(|typed| Direction::named(&typed).ok_or(unknown("direction", &typed)));
        let strength =
            given(fields.strength).map(|typed| CaptureStrength::named(&typed).ok_or(unknown("strength", &typed)));
        let date = fields.date.unwrap_or_default();
        Ok(Self {
            source: alias("source", fields.source)?,
            target: alias("target", fields.target)?,
            archetype: archetype.map_or(code, |archetype| archetype.code.into()),
            emoji: given(fields.emoji).unwrap_or_else(|| archetype.map_or("🔗", |archetype| archetype.emoji).into()),
            description: fields.description.unwrap_or_default(),
            direction: direction.transpose()?.unwrap_or_default(),
            strength: strength.transpose()?.unwrap_or_default(),
            context: given(fields.context),
            date: date_value::parse(&date, DayOrder::Unset)
                .map_err(|_| format!("its date \"{date}\" is not a clear day"))?,
        })
    }

    /// The two aliases, in alphabetical order.
    pub fn pair(&self) -> [&str; 2] {
        let (source, target) = (self.source.as_str(), self.target.as_str());
        [source.min(target), source.max(target)]
    }

    /// Whether it is from the seven days that end with `today`.
    pub fn is_of_week(&self, today: NaiveDate) -> bool {
        self.date.is_some_and(|date| (days_before(today, 6)..=today).contains(&date))
    }

    pub fn repeats(&self, other: &Self) -> bool {
        let has_no_order = [self, other].iter().any(|capture| capture.direction == Direction::Bidirectional);
        self.pair() == other.pair()
            && (has_no_order || self.source == other.source)
            && (&self.archetype, self.strength) == (&other.archetype, other.strength)
            && idea(&self.description) == idea(&other.description)
    }
}

/// A description without its case, punctuation and small words. Where nothing else is left, those count.
fn idea(description: &str) -> String {
    // Web addresses are words here: two links are two ideas.
    let description = description.replace("://", " ").replace("](", " ");
    let words = words::of(&description);
    let language = Language::of(&description, &words);
    let weighty = words.iter().filter_map(|word| {
        let written = letters(&description[word.span.clone()]);
        let is_small = word.grammar_of.contains(language) && !TURNING_WORDS.split(' ').any(|turn| turn == written);
        (!is_small).then_some(written)
    });
    Some(weighty.collect::<String>()).filter(|idea| !idea.is_empty()).unwrap_or_else(|| fold(description.trim()))
}
