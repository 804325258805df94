//! The text of an Excel workbook: each sheet under its name, a row a line, with tabs between the cells.

use super::{Archive, MOST_UNPACKED_BYTES, Piece, TOO_LARGE, attribute, walk};
use crate::text::fold::collapse_whitespace;
use chrono::{NaiveDate, TimeDelta};
use rustc_hash::FxHashMap;

const WIDEST_GAP: usize = 512;

struct Workbook {
    strings: Vec<Cell>,
    /// For each style, whether it shows a number as a date or a time.
    date_styles: Vec<bool>,
    counts_from_1904: bool,
}

#[derive(Default)]
struct Cell {
    value: String,
    formula: String,
    kind: String,
    style: usize,
    column: Option<usize>,
    starts_row: bool,
}

pub fn text(archive: &mut Archive, index: &str) -> Result<String, String> {
    let mut part = |name: &str| archive.part(name).map(Option::unwrap_or_default);
    let targets: FxHashMap<String, String> =
        pairs(&part("xl/_rels/workbook.xml.rels")?, "Relationship", ["Id", "Target"])?.into_iter().collect();
    let settings = pairs(index, "workbookPr", ["date1904", ""])?;
    let workbook = Workbook {
        strings: cells(&part("xl/sharedStrings.xml")?, "si")?,
        date_styles: date_styles(&part("xl/styles.xml")?)?,
        counts_from_1904: settings.iter().any(|(flag, _)| flag == "1" || flag == "true"),
    };
    let mut text = String::new();
    for (name, id) in pairs(index, "sheet", ["name", "id"])? {
        let Some(target) = targets.get(&id) else { continue };
        text += &format!("# {name}");
        // The column of the cell before, from 1.
        let mut column = 0;
        for cell in cells(&part(&target.strip_prefix('/').map_or(format!("xl/{target}"), String::from))?, "c")? {
            if cell.starts_row {
                column = 0;
                text.push('\n');
            }
            let own = cell.column.unwrap_or(0).max(column + 1);
            text += &"\t".repeat((own - column.max(1)).min(WIDEST_GAP));
            text += &collapse_whitespace(&workbook.shown(&cell));
            column = own;
            if text.len() as u64 > MOST_UNPACKED_BYTES {
                return Err(TOO_LARGE.into());
            }
        }
        text += "\n\n";
    }
    Ok(text)
}

impl Workbook {
    fn shown(&self, cell: &Cell) -> String {
        let shown = match cell.kind.as_str() {
            // No program has calculated it yet.
            _ if cell.value.is_empty() && !cell.formula.is_empty() => Some(format!("={}", cell.formula)),
            "s" => cell.value.parse().ok().and_then(|index: usize| Some(self.strings.get(index)?.value.clone())),
            "b" => Some(if cell.value == "0" { "FALSE" } else { "TRUE" }.into()),
            "" | "n" if self.date_styles.get(cell.style) == Some(&true) => self.date(&cell.value),
            _ => None,
        };
        shown.unwrap_or_else(|| cell.value.clone())
    }

    /// A date is stored as a count of days.
    fn date(&self, value: &str) -> Option<String> {
        let days = value.parse::<f64>().ok().filter(|days| (0.0..3e6).contains(days))?;
        let (year, month, day) = if self.counts_from_1904 { (1904, 1, 1) } else { (1899, 12, 30) };
        let seconds = libm::round(days * 86_400.0) as i64;
        let start = NaiveDate::from_ymd_opt(year, month, day)?.and_hms_opt(0, 0, 0)?;
        let moment = start.checked_add_signed(TimeDelta::try_seconds(seconds)?)?;
        Some(match () {
            () if days < 1.0 => moment.time().to_string(),
            () if seconds % 86_400 == 0 => moment.date().to_string(),
            () => moment.to_string(),
        })
    }
}

/// Two attributes of every element of one name.
fn pairs(xml: &str, name: &str, keys: [&str; 2]) -> Result<Vec<(String, String)>, String> {
    let mut pairs = Vec::new();
    walk(xml, &mut |piece| match piece {
        Piece::Open(element) if element.local_name().as_ref() == name => {
            pairs.push((attribute(element, keys[0]), attribute(element, keys[1])))
        }
        _ => {}
    })?;
    Ok(pairs)
}

fn date_styles(xml: &str) -> Result<Vec<bool>, String> {
    let codes: FxHashMap<String, String> = pairs(xml, "numFmt", ["numFmtId", "formatCode"])?.into_iter().collect();
    let is_date = |id: String| match codes.get(&id) {
        // What stands in quotes or brackets is a label or a colour. `[h]` counts hours, and is no date.
        Some(code) => !code.contains("[h") && code.split(['"', '[', ']']).step_by(2).any(has_date_letter),
        None => id.parse().is_ok_and(|id: u32| matches!(id, 14..=22 | 27..=36 | 45 | 47 | 50..=58)),
    };
    let (mut styles, mut is_inside) = (Vec::new(), false);
    walk(xml, &mut |piece| match piece {
        Piece::Open(element) => match element.local_name().as_ref() {
            "cellXfs" => is_inside = true,
            "xf" if is_inside => styles.push(is_date(attribute(element, "numFmtId"))),
            _ => {}
        },
        Piece::Close(name) => is_inside &= name != "cellXfs",
        Piece::Text(_) => {}
    })?;
    Ok(styles)
}

/// A backslash makes the next letter a label.
fn has_date_letter(code: &str) -> bool {
    code.match_indices(['y', 'Y', 'd', 'D', 'h', 'H']).any(|(at, _)| !code[..at].ends_with('\\'))
}

/// The cells of a sheet, or the shared strings, which are built alike.
fn cells(xml: &str, name: &str) -> Result<Vec<Cell>, String> {
    let mut cells = Vec::<Cell>::new();
    let (mut starts_row, mut in_value, mut in_formula, mut in_reading_aid) = (false, false, false, false);
    walk(xml, &mut |piece| match piece {
        Piece::Open(element) => match element.local_name().as_ref() {
            "row" => starts_row = true,
            "v" | "t" => in_value = !in_reading_aid,
            "f" => in_formula = true,
            "rPh" => in_reading_aid = true,
            other if other == name => {
                let address = attribute(element, "r");
                let letters = address.bytes().take(3).take_while(u8::is_ascii_uppercase);
                cells.push(Cell {
                    kind: attribute(element, "t"),
                    style: attribute(element, "s").parse().unwrap_or(0),
                    column: letters.map(|letter| usize::from(letter - b'A') + 1).reduce(|all, last| all * 26 + last),
                    starts_row: std::mem::take(&mut starts_row),
                    ..Cell::default()
                });
            }
            _ => {}
        },
        Piece::Close(closed) => {
            (in_value, in_formula, in_reading_aid) = (false, false, in_reading_aid && closed != "rPh")
        }
        Piece::Text(words) => match cells.last_mut() {
            Some(cell) if in_value => cell.value.push_str(words),
            Some(cell) if in_formula => cell.formula.push_str(words),
            _ => {}
        },
    })?;
    Ok(cells)
}
