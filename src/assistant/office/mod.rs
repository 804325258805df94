//! The plain text of `.docx`, `.odt` and `.xlsx` files, which are zipped XML.

mod document;
mod spreadsheet;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use std::io::{Cursor, Read};
use zip::ZipArchive;

/// A small archive can unpack to any size.
const MOST_UNPACKED_BYTES: u64 = 32 * 1024 * 1024;
const TOO_LARGE: &str = "it unpacks to over 32 MB";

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
        let footnotes = archive.part("word/footnotes.xml")?.unwrap_or_default();
        return Ok(document::text(&document, &["t"])? + document::text(&footnotes, &["t"])?.trim());
    }
    if let Some(content) = archive.part("content.xml")? {
        return document::text(&content, &["p", "h"]);
    }
    let workbook = archive.part("xl/workbook.xml")?.ok_or("it is an archive, but not a .docx, .odt or .xlsx file")?;
    spreadsheet::text(&mut archive, &workbook)
}

impl Archive<'_> {
    fn part(&mut self, name: &str) -> Result<Option<String>, String> {
        let Some(index) = self.zip.index_for_name(name) else { return Ok(None) };
        let mut xml = String::new();
        let file = self.zip.by_index(index).map_err(|error| format!("it is damaged or locked ({error})"))?;
        self.room -=
            file.take(self.room).read_to_string(&mut xml).map_err(|error| format!("it is damaged ({error})"))? as u64;
        if self.room == 0 { Err(TOO_LARGE.into()) } else { Ok(Some(xml)) }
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
            Event::CData(text) => visit(Piece::Text(&text)),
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
