//! Reasoning that a model left in its reply.

const TAGS: [&str; 3] = ["think", "thinking", "reasoning"];

/// The reply without a leading reasoning block, even one that lacks its opening or its closing tag.
pub fn stripped(reply: &str) -> &str {
    let ends =
        TAGS.iter().map(|tag| format!("</{tag}>")).filter_map(|closing| Some(reply.rfind(&closing)? + closing.len()));
    let answer = reply[ends.max().unwrap_or(0)..].trim();
    if TAGS.iter().any(|tag| answer.starts_with(&format!("<{tag}>"))) { "" } else { answer }
}
