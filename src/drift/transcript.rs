//! A conversation saved as Markdown. Exporters differ in their markup, so turns are told by the speaker's name.

use super::chat::Chat;
use crate::vault::note::Note;

const USERS: [&str; 8] = ["user", "you", "me", "human", "prompt", "question", "q", "i"];
const MACHINES: [&str; 13] = [
    "assistant",
    "chatgpt",
    "gpt",
    "claude",
    "ai",
    "gemini",
    "copilot",
    "response",
    "answer",
    "a",
    "model",
    "system",
    "cursor",
];

pub fn read(note: &Note) -> Chat {
    let mut chat =
        Chat { title: note.properties.values("title").next().unwrap_or(note.path.name()).into(), ..Chat::default() };
    let body = note.own_body();
    let mut turns: Vec<(Option<bool>, String)> = vec![(None, String::new())];
    let mut in_code = false;
    for line in body.lines().map(|line| line.trim_start_matches(['>', ' '])) {
        in_code ^= line.starts_with("```");
        let mut content = line;
        if let Some((name, rest)) = speaker(line).filter(|_| !in_code) {
            if name == "tool" {
                chat.use_tool(rest.split([' ', '(']).next().unwrap_or_default().trim_matches(['`', '*']));
            }
            turns.push((Some(USERS.contains(&name.as_str())), String::new()));
            content = rest;
        }
        if let Some((_, text)) =
            turns.last_mut().filter(|_| !content.starts_with("<time") && !content.starts_with("<!--"))
        {
            text.extend([content, "\n"]);
        }
    }
    // A note without speakers is taken as the user's account of a conversation.
    let has_speakers = turns.len() > 1;
    turns.iter().for_each(|(is_user, text)| chat.hear(is_user.unwrap_or(!has_speakers), text));
    chat
}

/// The speaker that a line names, in lower case, and what they say on that line.
fn speaker(line: &str) -> Option<(String, &str)> {
    let label = if line.starts_with("[!") { line.split_once(']')?.1 } else { line };
    let label = label.trim_start_matches(|c: char| !c.is_alphabetic());
    let (name, rest) = label.split_at(label.find(|c: char| !c.is_alphabetic()).unwrap_or(label.len()));
    let name = name.to_lowercase();
    let is_marked = line.starts_with(['#', '*', '[']) && !line.starts_with("* ");
    let rest = rest.strip_prefix(" said").or(rest.strip_prefix(" call")).unwrap_or(rest).trim_start_matches(['*', '_']);
    let spoken = match rest.strip_prefix([':', '：']) {
        Some(spoken) => spoken.trim_start_matches(['*', '_', ' ']),
        // A time may follow the name.
        None if is_marked
            && (rest.trim().is_empty() || [" (", " - ", " — ", ", on "].iter().any(|mark| rest.starts_with(mark))) =>
        {
            ""
        }
        None => return None,
    };
    (name == "tool" || USERS.contains(&name.as_str()) || MACHINES.contains(&name.as_str())).then_some((name, spoken))
}
