//! Months and weekdays, with their names in the major languages.

use super::word_list::WordLists;
use crate::order::Order;
use chrono::NaiveDate;
use std::sync::LazyLock;

static LISTS: WordLists = WordLists::new(include_str!("calendar.txt"));

pub struct Name {
    pub text: &'static str,
    /// 1 for January or Monday.
    pub number: u32,
    /// The language, as a moment locale.
    pub locale: &'static str,
}

pub static MONTHS: LazyLock<Vec<Name>> = LazyLock::new(|| names("months"));
pub static WEEKDAYS: LazyLock<Vec<Name>> = LazyLock::new(|| names("weekdays"));

fn names(section: &'static str) -> Vec<Name> {
    let mut names = Vec::new();
    for (locale, list) in LISTS.lines(section).filter_map(|line| line.split_once(": ")) {
        for (number, spellings) in (1..).zip(list.split(", ")) {
            names.extend(spellings.split('/').map(|text| Name { text, number, locale }));
        }
    }
    // Longest first, so that "march" is not read as "mar".
    names.order_by_key(|name| std::cmp::Reverse(name.text.len()));
    names
}

/// The name with which folded `text` begins, and the text after it and its abbreviation dot.
pub fn leading<'a>(names: &'static [Name], text: &'a str) -> Option<(&'static Name, &'a str)> {
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    names.iter().filter(|name| name.text.bytes().next() == text.bytes().next()).find_map(|name| {
        let rest = text.strip_prefix(name.text).filter(|rest| !rest.starts_with(char::is_alphabetic))?;
        Some((name, rest.strip_prefix('.').unwrap_or(rest)))
    })
}

pub fn end_of_month(year: i32, month: u32) -> Option<NaiveDate> {
    (28..=31).rev().find_map(|day| NaiveDate::from_ymd_opt(year, month, day))
}
