//! Recognises other people's words inside the author's own note. Where it is unclear, they are not the author's.
//!
//! `marked` finds what has a mark of its own. `signs` reads each line for what it says of the lines around it, with the
//! help of `speakers`, `sources` and `habits`, and `reach` works out how far that holds. `stretches` then weighs the rest.

mod habits;
mod marked;
mod reach;
mod signs;
mod sources;
mod speakers;
pub mod stretches;

pub use marked::blocks;
pub use reach::Signed;
pub use sources::{hands_over, heads_jottings};
pub use speakers::{ends_with_someone, is_a_name, is_a_word_for_someone};

use super::words::is_ideographic;

/// A word or two in quotation marks is a name or irony. More is someone speaking.
pub fn is_speech(quoted: &str) -> bool {
    let ideographs = quoted.chars().filter(|&c| is_ideographic(c)).count();
    ideographs > 6
        || quoted.split_whitespace().count() > 3
        || quoted.contains(['.', '!', '?', '。', '！'])
        || quoted.contains("I ")
}
