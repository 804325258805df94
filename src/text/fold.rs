//! The ways in which two spellings count as the same.

use super::eights;
use std::borrow::Cow;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// Lower case with composed accents: the form in which names, tags and keys are compared.
pub fn fold(text: &str) -> String {
    folded(text).into_owned()
}

/// As [`fold`], without a copy of a text that is in that form already.
pub fn folded(text: &str) -> Cow<'_, str> {
    match () {
        () if eights::is_plain_without([(b'A', b'Z')], text) => text.into(),
        () if text.is_ascii() => text.to_ascii_lowercase().into(),
        () => in_any_script(text),
    }
}

#[inline(never)]
fn in_any_script(text: &str) -> Cow<'_, str> {
    let has_no_case_or_accent = |c| matches!(c, '\0'..='\x7f' | '‐'..='…' | '、'..='】' | '\u{4e00}'..='\u{9fff}' | '！'..='？' | '\u{1f300}'..='\u{1faff}');
    if text.chars().all(has_no_case_or_accent) {
        return text.to_ascii_lowercase().into();
    }
    let lower = text.to_lowercase();
    if is_nfc_quick(lower.chars()) == IsNormalized::Yes { lower.into() } else { lower.nfc().collect() }
}

/// Every run of whitespace as one space. The only change that the quote guard allows.
pub fn collapse_whitespace(text: &str) -> String {
    let has_a_spare_space = text.starts_with(' ') || text.ends_with(' ') || eights::occurs_in("  ", text);
    if !has_a_spare_space && eights::is_plain_without([(b'\t', b'\r')], text) {
        return text.into();
    }
    let mut collapsed = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        collapsed.extend((!collapsed.is_empty()).then_some(' '));
        collapsed.push_str(word);
    }
    collapsed
}

/// A hash that is the same on every platform and in every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Aligned as a pointer is, so that the tables that hold one for each note have no gaps.
#[repr(Rust, packed(4))]
pub struct Fingerprint(u64);

impl nohash_hasher::IsEnabled for Fingerprint {}

impl Fingerprint {
    /// FNV-1a over the bytes of `text`.
    pub fn of(text: &str) -> Self {
        Self::of_bytes(text.bytes())
    }

    /// Of [`fold`]`(text)`.
    pub fn of_folded(text: &str) -> Self {
        if text.is_ascii() {
            Self::of_bytes(text.bytes().map(|byte| byte.to_ascii_lowercase()))
        } else {
            Self::of(&folded(text))
        }
    }

    fn of_bytes(bytes: impl Iterator<Item = u8>) -> Self {
        Self(bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)))
    }

    pub fn number(self) -> u64 {
        self.0
    }
}

/// On one line, and cut with an ellipsis after at most `most` characters, between words if it can be.
pub fn shortened(text: &str, most: usize) -> String {
    let text = collapse_whitespace(text);
    let Some((cut, _)) = (text.len() > most).then(|| text.char_indices().nth(most)).flatten() else { return text };
    let end = text[..cut].rfind(' ').filter(|&space| space > cut / 2).unwrap_or(cut);
    format!("{}…", text[..end].trim_end_matches([',', ';', ':', ' ']))
}
