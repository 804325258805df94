//! The plain text of `.docx`, `.odt` and `.xlsx` files, which are zipped XML.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use std::io::{Cursor, Read};
use zip::ZipArchive;

/// A small archive can unpack to any size.
const MOST_UNPACKED_BYTES: u64 = 32 * 1024 * 1024;
const LAST_COLUMN: usize = 512;

struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    room: u64,
}

enum Piece<'a> {
    Open(&'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// The error completes "it cannot be read: …".
pub fn text(bytes: &[u8]) -> Result<String, String> {
    let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| format!("it is damaged ({error})"))?;
    let mut archive = Archive { zip, room: MOST_UNPACKED_BYTES };
    if let Some(document) = archive.part("word/document.xml")? {
        return prose(&document, Some("t"));
    }
    if let Some(content) = archive.part("content.xml")? {
        return prose(&content, None);
    }
    let workbook = archive.part("xl/workbook.xml")?.ok_or("it is an archive, but not a .docx, .odt or .xlsx file")?;
    spreadsheet(&mut archive, &workbook)
}

impl Archive<'_> {
    fn part(&mut self, name: &str) -> Result<Option<String>, String> {
        let Some(index) = self.zip.index_for_name(name) else { return Ok(None) };
        let mut xml = String::new();
        let file = self.zip.by_index(index).map_err(|error| format!("it is damaged or locked ({error})"))?;
        self.room -=
            file.take(self.room).read_to_string(&mut xml).map_err(|error| format!("it is damaged ({error})"))? as u64;
        if self.room == 0 { Err("it unpacks to over 32 MB".into()) } else { Ok(Some(xml)) }
    }
}

fn walk(xml: &str, visit: &mut dyn FnMut(Piece)) -> Result<(), String> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(|error| format!("its XML is damaged ({error})"))? {
            Event::Start(element) => visit(Piece::Open(&element)),
            Event::End(element) => visit(Piece::Close(element.local_name().as_ref())),
            Event::Text(text) => visit(Piece::Text(&text)),
            Event::GeneralRef(name) => {
                visit(Piece::Text(&quick_xml::escape::unescape(&format!("&{};", &*name)).unwrap_or_default()))
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn attribute(element: &BytesStart, name: &str) -> String {
    let found = element.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name);
    found
        .and_then(|attribute| Some(quick_xml::escape::unescape(&attribute.value).ok()?.into_owned()))
        .unwrap_or_default()
}

/// Word keeps its text in `holder` elements. OpenDocument keeps it anywhere in a paragraph.
fn prose(xml: &str, holder: Option<&str>) -> Result<String, String> {
    let holds_text = |name: &str| holder.map_or(matches!(name, "p" | "h"), |holder| name == holder);
    let is_unseen = |name: &str| matches!(name, "tracked-changes" | "annotation" | "pPr" | "Fallback");
    let (mut text, mut holders, mut unseen, mut cells) = (String::new(), 0usize, 0usize, 0usize);
    walk(xml, &mut |piece| match piece {
        Piece::Open(element) => match element.local_name().as_ref() {
            name if is_unseen(name) => unseen += 1,
            name if holds_text(name) => holders += 1,
            "tc" | "table-cell" => cells += 1,
            "tab" if unseen == 0 => text.push('\t'),
            "br" | "line-break" if unseen == 0 => text.push('\n'),
            "s" if unseen == 0 => text.push(' '),
            _ => {}
        },
        Piece::Close(name) => {
            holders -= usize::from(holds_text(name));
            unseen -= usize::from(is_unseen(name));
            cells -= usize::from(matches!(name, "tc" | "table-cell"));
            text.push_str(match name {
                _ if unseen > 0 => "",
                "p" | "h" if cells > 0 => " ",
                "p" | "h" | "tr" | "table-row" => "\n",
                "tc" | "table-cell" => "\t",
                _ => "",
            });
        }
        Piece::Text(words) => text.extend((holders > 0 && unseen == 0).then_some(words)),
    })?;
    Ok(text)
}

/// Each sheet under its name, a row a line, with tabs between the cells.
fn spreadsheet(archive: &mut Archive, workbook: &str) -> Result<String, String> {
    let pairs = |xml: &str, name: &str, keys: [&str; 2]| {
        let mut pairs = Vec::new();
        walk(xml, &mut |piece| match piece {
            Piece::Open(element) if element.local_name().as_ref() == name => {
                pairs.push(keys.map(|key| attribute(element, key)))
            }
            _ => {}
        })
        .map(|()| pairs)
    };
    let targets =
        pairs(&archive.part("xl/_rels/workbook.xml.rels")?.unwrap_or_default(), "Relationship", ["Id", "Target"])?;
    let shared = cells(&archive.part("xl/sharedStrings.xml")?.unwrap_or_default(), "si")?;
    let mut text = String::new();
    for [name, id] in pairs(workbook, "sheet", ["name", "id"])? {
        let Some([_, target]) = targets.iter().find(|[other, _]| *other == id) else { continue };
        let part = target.strip_prefix('/').map_or(format!("xl/{target}"), String::from);
        text += &format!("# {name}");
        let mut column = 0;
        for cell in cells(&archive.part(&part)?.unwrap_or_default(), "c")? {
            if cell.starts_row {
                column = 0;
                text.push('\n');
            }
            let own = cell.column.unwrap_or(column + usize::from(!cell.starts_row)).clamp(column, LAST_COLUMN);
            text += &"\t".repeat(own - std::mem::replace(&mut column, own));
            let string =
                cell.value.parse::<usize>().ok().filter(|_| cell.is_shared).and_then(|index| shared.get(index));
            text += &string.unwrap_or(&cell).value;
            if text.len() as u64 > MOST_UNPACKED_BYTES {
                return Err("it unpacks to over 32 MB".into());
            }
        }
        text += "\n\n";
    }
    Ok(text)
}

struct Cell {
    value: String,
    is_shared: bool,
    column: Option<usize>,
    starts_row: bool,
}

fn cells(xml: &str, name: &str) -> Result<Vec<Cell>, String> {
    let (mut cells, mut starts_row, mut in_value, mut in_reading_aid) = (Vec::<Cell>::new(), false, false, false);
    walk(xml, &mut |piece| match piece {
        Piece::Open(element) => match element.local_name().as_ref() {
            "row" => starts_row = true,
            "v" | "t" => in_value = !in_reading_aid,
            "rPh" => in_reading_aid = true,
            other if other == name => {
                let letters = attribute(element, "r")
                    .bytes()
                    .take(3)
                    .take_while(u8::is_ascii_uppercase)
                    .fold(0, |column, letter| column * 26 + usize::from(letter - b'A') + 1);
                let is_shared = attribute(element, "t") == "s";
                cells.push(Cell {
                    value: String::new(),
                    is_shared,
                    column: letters.checked_sub(1),
                    starts_row: std::mem::take(&mut starts_row),
                });
            }
            _ => {}
        },
        Piece::Close(closed) => (in_value, in_reading_aid) = (false, in_reading_aid && closed != "rPh"),
        Piece::Text(words) => {
            cells.last_mut().filter(|_| in_value).into_iter().for_each(|cell| cell.value.push_str(words))
        }
    })?;
    Ok(cells)
}
