//! A conversation saved as Markdown. Exporters differ in their markup, so turns are told by the speaker's name.

use super::chat::Chat;
use super::vocabulary::WORDS;
use crate::text::date_value::{self, DayOrder};
use crate::vault::note::Note;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    User,
    Machine,
    Tool,
}

/// A line that begins a turn.
struct Label<'a> {
    role: Role,
    /// Its markup and name, which are the same at each turn of one speaker.
    style: String,
    spoken: &'a str,
}

/// `None` unless both a user and a machine speak. In any other note there is no telling whose words are whose.
pub fn read(note: &Note) -> Option<Chat> {
    let body = note.own_body();
    let mut in_code = false;
    let lines = body.lines().map(|line| {
        let unquoted = line.trim_start_matches(['>', ' ']);
        in_code ^= unquoted.starts_with("```");
        (line, label(unquoted).filter(|_| !in_code))
    });
    let lines: Vec<(&str, Option<Label>)> = lines.collect();
    let user = user_style(lines.iter().filter_map(|(_, label)| label.as_ref()))?;

    let day = |key: &str| date_value::parse(note.properties.values(key).next()?, DayOrder::Unset).ok().flatten();
    let mut chat = Chat {
        title: note.properties.values("title").next().unwrap_or(note.path.name()).into(),
        date: day("update_time").or_else(|| day("create_time")),
        began: day("create_time"),
        ..Chat::default()
    };
    let mut turns: Vec<(bool, Vec<&str>)> = vec![(false, Vec::new())];
    for (line, label) in &lines {
        // A reply may hold a heading such as "Question", and what follows it is still the machine's.
        match label.as_ref().filter(|label| label.role != Role::User || label.style == user) {
            Some(label) => {
                if label.role == Role::Tool {
                    chat.use_tool(label.spoken.split([' ', '(']).next().unwrap_or_default().trim_matches(['`', '*']));
                }
                turns.push((label.role == Role::User, vec![label.spoken]));
            }
            None => turns.last_mut()?.1.push(if is_furniture(line) { "" } else { line }),
        }
    }
    turns.iter().for_each(|(is_user, lines)| chat.hear(*is_user, &unquoted(lines)));
    Some(chat)
}

/// The most prominent label before the first reply, since a header may say "**User:** Ana".
fn user_style<'a>(labels: impl Iterator<Item = &'a Label<'a>> + Clone) -> Option<&'a str> {
    let from_first = labels.skip_while(|label| label.role != Role::User);
    from_first.clone().find(|label| label.role == Role::Machine)?;
    let prominence = |label: &&Label| (!label.style.starts_with(['#', '[']), !label.style.starts_with('*'));
    from_first
        .take_while(|label| label.role != Role::Machine)
        .filter(|label| label.role == Role::User)
        .min_by_key(prominence)
        .map(|label| &*label.style)
}

/// A time, an id or a rule that an exporter puts between turns.
fn is_furniture(line: &str) -> bool {
    let line = line.trim_matches(['>', ' ']);
    let is_time = line.contains(':') && line.chars().all(|c| c.is_ascii_digit() || " /.,:-TZAPM".contains(c));
    is_time || line == "---" || line.starts_with("<time") || line.starts_with("<!--")
}

/// Some exporters set a whole turn as a quotation. A quotation within a turn is someone else's, and stays one.
fn unquoted(lines: &[&str]) -> String {
    let is_quoted = lines.iter().all(|line| line.trim().is_empty() || line.starts_with('>'));
    let lines = lines.iter().map(|line| if is_quoted { line.strip_prefix('>').unwrap_or(line) } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

fn label(line: &str) -> Option<Label<'_>> {
    let named = if line.starts_with("[!") { line.split_once(']')?.1 } else { line };
    let named = named.trim_start_matches(|c: char| !c.is_alphabetic());
    let (name, rest) = named.split_at(named.find(|c: char| !c.is_alphabetic()).unwrap_or(named.len()));
    let style = line[..line.len() - rest.len()].replace(|c: char| c.is_ascii_digit(), "");
    let is_marked = line.starts_with(['#', '*', '[']) && !line.starts_with("* ");
    let rest = rest.strip_prefix(" said").or(rest.strip_prefix(" call")).unwrap_or(rest).trim_start_matches(['*', '_']);
    // A time may follow the name.
    let ends_label = rest.trim().is_empty() || [" (", " - ", " — ", ", on "].iter().any(|mark| rest.starts_with(mark));
    let spoken = match rest.strip_prefix([':', '：']) {
        Some(spoken) => spoken.trim_start_matches(['*', '_', ' ']),
        None if is_marked && ends_label => "",
        None => return None,
    };
    let name = name.to_lowercase();
    let roles = [("users", Role::User), ("machines", Role::Machine), ("tools", Role::Tool)];
    let (_, role) = roles.into_iter().find(|(section, _)| WORDS.has(section, &name))?;
    Some(Label { role, style, spoken })
}
