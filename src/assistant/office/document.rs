//! The text of a Word or OpenDocument file: a paragraph or a table's row a line, with tabs between the cells.

use super::{Piece, walk};

/// `holders` are the elements whose text counts.
pub fn text(xml: &str, holders: &[&str]) -> Result<String, String> {
    let is_unseen = |name: &str| matches!(name, "tracked-changes" | "moveFrom" | "annotation" | "pPr" | "Fallback");
    let is_cell = |name: &str| matches!(name, "tc" | "table-cell" | "covered-table-cell");
    let (mut text, mut holding, mut unseen, mut cells) = (String::new(), 0usize, 0usize, 0usize);
    walk(xml, &mut |piece| match piece {
        Piece::Open(element) => match element.local_name().as_ref() {
            name if is_unseen(name) => unseen += 1,
            name if holders.contains(&name) => holding += 1,
            name if is_cell(name) => cells += 1,
            _ if unseen > 0 => {}
            "tab" | "br" | "cr" | "line-break" if cells > 0 => text.push(' '),
            "tab" => text.push('\t'),
            "br" | "cr" | "line-break" => text.push('\n'),
            "s" | "note" | "note-body" => text.push(' '),
            "noBreakHyphen" => text.push('-'),
            _ => {}
        },
        Piece::Close(name) => {
            holding = holding.saturating_sub(holders.contains(&name).into());
            unseen = unseen.saturating_sub(is_unseen(name).into());
            cells = cells.saturating_sub(is_cell(name).into());
            let (replaced, ending) = match name {
                _ if unseen > 0 => return,
                "p" | "h" if cells > 0 => (" ", ' '),
                "p" | "h" => (" ", '\n'),
                "tr" | "table-row" => ("\t", '\n'),
                _ if is_cell(name) => (" ", '\t'),
                _ => return,
            };
            text.truncate(text.strip_suffix(replaced).map_or(text.len(), str::len));
            text.push(ending);
        }
        Piece::Text(words) => text.extend((holding > 0 && unseen == 0).then_some(words)),
    })?;
    Ok(text)
}
