//! Reads a date by a moment format, the notation of Obsidian's daily-note settings.

use super::calendar::{self, MONTHS, WEEKDAYS};
use super::fold::fold;
use chrono::NaiveDate;

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Year,
    ShortYear,
    Month {
        min_digits: usize,
    },
    MonthName,
    Day {
        min_digits: usize,
    },
    OrdinalDay,
    Weekday,
    /// A week, quarter or time of day, which says nothing new about the day.
    Number {
        min_digits: usize,
        max_digits: usize,
    },
    Literal(String),
}

const fn number(min_digits: usize, max_digits: usize) -> Token {
    Token::Number { min_digits, max_digits }
}

/// Longest first within each letter.
const TOKENS: &[(&str, Token)] = &[
    ("YYYY", Token::Year),
    ("yyyy", Token::Year),
    ("YY", Token::ShortYear),
    ("MMMM", Token::MonthName),
    ("MMM", Token::MonthName),
    ("MM", Token::Month { min_digits: 2 }),
    ("M", Token::Month { min_digits: 1 }),
    ("DDDD", number(3, 3)),
    ("DD", Token::Day { min_digits: 2 }),
    ("Do", Token::OrdinalDay),
    ("D", Token::Day { min_digits: 1 }),
    ("dddd", Token::Weekday),
    ("ddd", Token::Weekday),
    ("gggg", number(4, 4)),
    ("GGGG", number(4, 4)),
    ("ww", number(2, 2)),
    ("WW", number(2, 2)),
    ("w", number(1, 2)),
    ("W", number(1, 2)),
    ("Q", number(1, 1)),
    ("HH", number(2, 2)),
    ("mm", number(2, 2)),
];

#[derive(Clone, Debug)]
pub struct DateFormat {
    pub pattern: String,
    /// How many parts of a path it spans.
    pub parts: usize,
    tokens: Vec<Token>,
}

/// Text that has the shape of a format.
pub struct Reading<'a> {
    /// `None` when the numbers name no real day.
    pub date: Option<NaiveDate>,
    /// For a format without a day.
    pub end_of_month: Option<NaiveDate>,
    /// The language of the month or weekday name, if there is one.
    pub locale: Option<&'static str>,
    pub rest: &'a str,
}

impl DateFormat {
    pub fn new(pattern: &str) -> Self {
        let mut tokens = Vec::new();
        let mut rest = pattern;
        while let Some(first) = rest.chars().next() {
            if let Some((literal, after)) = rest.strip_prefix('[').and_then(|inner| inner.split_once(']')) {
                tokens.push(Token::Literal(fold(literal)));
                rest = after;
            } else if let Some((letters, token)) = TOKENS.iter().find(|(letters, _)| rest.starts_with(letters)) {
                tokens.push(token.clone());
                rest = &rest[letters.len()..];
            } else {
                let (literal, after) = rest.split_at(first.len_utf8());
                tokens.push(Token::Literal(fold(literal)));
                rest = after;
            }
        }
        Self { pattern: pattern.to_owned(), parts: pattern.split('/').count(), tokens }
    }

    /// Whether the format holds a year, a month and a day.
    pub fn names_a_day(&self) -> bool {
        let has = |test: fn(&Token) -> bool| self.tokens.iter().any(test);
        has(|token| matches!(token, Token::Year | Token::ShortYear))
            && has(|token| matches!(token, Token::Month { .. } | Token::MonthName))
            && has(|token| matches!(token, Token::Day { .. } | Token::OrdinalDay))
    }

    /// Reads the start of folded `text`.
    pub fn read<'a>(&self, text: &'a str) -> Option<Reading<'a>> {
        let (mut year, mut month, mut day, mut locale) = (0, 0, 0, None);
        let mut rest = text;
        for token in &self.tokens {
            match token {
                Token::Year => year = digits(&mut rest, 4, 4)?,
                Token::ShortYear => year = full_year(digits(&mut rest, 2, 2)?),
                Token::Month { min_digits } => month = digits(&mut rest, *min_digits, 2)?,
                Token::Day { min_digits } => day = digits(&mut rest, *min_digits, 2)?,
                Token::OrdinalDay => {
                    day = digits(&mut rest, 1, 2)?;
                    let endings = ["st", "nd", "rd", "th", "er", ".", "º"];
                    rest = endings.iter().find_map(|ending| rest.strip_prefix(ending)).unwrap_or(rest);
                }
                Token::MonthName => {
                    let (name, after) = calendar::leading(&MONTHS, rest)?;
                    (month, rest) = (name.number, after);
                    locale = locale.or(Some(name.locale));
                }
                Token::Weekday => {
                    let (name, after) = calendar::leading(&WEEKDAYS, rest)?;
                    (locale, rest) = (Some(name.locale), after);
                }
                Token::Number { min_digits, max_digits } => {
                    digits(&mut rest, *min_digits, *max_digits)?;
                }
                Token::Literal(literal) => rest = rest.strip_prefix(literal.as_str())?,
            }
        }
        let end_of_month = (day == 0).then(|| calendar::end_of_month(year as i32, month)).flatten();
        Some(Reading { date: NaiveDate::from_ymd_opt(year as i32, month, day), end_of_month, locale, rest })
    }
}

/// moment's rule for two-digit years.
fn full_year(short: u32) -> u32 {
    short + if short > 68 { 1900 } else { 2000 }
}

fn digits(text: &mut &str, min: usize, max: usize) -> Option<u32> {
    let count = text.bytes().take(max).take_while(u8::is_ascii_digit).count();
    if count < min {
        return None;
    }
    let (number, rest) = text.split_at(count);
    *text = rest;
    number.parse().ok()
}
