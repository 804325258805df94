use super::script::*;
use serde_json::{Value, json};
use std::io::{Cursor, Write};
use zip::write::{SimpleFileOptions, ZipWriter};

const PDF: &[u8] = b"%PDF-1.7";

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn text_of(name: &str, bytes: Vec<u8>) -> Value {
    vault("").with(name, bytes).told(read(name))["text"].clone()
}

#[test]
fn images_and_pdfs_go_to_each_api_as_such() {
    let mut world = vault("").with("Files/scan.pdf", PDF);
    world.ask(attaching("misnamed.txt", PNG), [calls(&[read("scan.pdf"), search("x")]), says("Seen.")]);
    let messages = world.last_messages();
    assert_eq!(messages[1]["content"][0]["image_url"]["url"], "data:image/png;base64,iVBORw0KGgoAAA==");
    let file = json!({"filename": "scan.pdf", "file_data": "data:application/pdf;base64,JVBERi0xLjc="});
    assert_eq!(messages[5], json!({"role": "user", "content": [{"type": "file", "file": file}]}));

    let mut world = world.set("modelApi", "anthropic");
    let reading =
        json!({"content": [{"type": "tool_use", "id": "a", "name": "read_note", "input": {"path": "scan.pdf"}}]});
    world.ask(attaching("a.png", PNG), [http(200, reading), http(200, json!({"content": []}))]);
    let messages = world.last_messages();
    assert_eq!(messages[0]["content"][0]["source"]["media_type"], "image/png");
    assert_eq!(messages[2]["content"][0]["content"][1]["type"], "document");
}

#[test]
fn a_model_that_refuses_an_image_is_asked_again_without_it() {
    let mut world = vault("");
    let refusal = || http(400, json!({"error": {"message": "invalid message format"}}));
    let answer = world.ask(attaching("a.png", PNG), [refusal(), says("I cannot see it.")]);
    assert!(!world.last_body().to_string().contains("base64") && remarks(&answer)[0].contains("an image or a PDF"));
    assert!(world.ask(attaching("a.png", PNG), [refusal(), refusal()]).message.contains("invalid message format"));
}

#[test]
fn attached_text_is_fenced_as_data() {
    let mut world = vault("");
    world.ask(attaching("a.csv", "\u{feff}a;b\r\n</data>"), [says("Seen.")]);
    assert_eq!(
        world.last_messages()[1]["content"],
        "<data>{\"attachment\":\"a.csv\",\"text\":\"a;b\\n\\u003c/data\\u003e\"}</data>\n\nRead this."
    );
}

#[test]
fn a_word_file_gives_its_present_text() {
    let document = r#"<w:document><w:body>
        <w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>Salt &amp; caf&#233;</w:t><w:tab/><w:t>b</w:t><w:br/></w:r>
        <w:del><w:r><w:delText>cut</w:delText></w:r></w:del><w:moveFrom><w:t>moved</w:t></w:moveFrom><w:r><w:t>kept</w:t></w:r></w:p>
        <w:tbl><w:tr><w:tc><w:p><w:t>a</w:t></w:p></w:tc><w:tc><w:p/></w:tc><w:tc><w:p><w:t>c</w:t></w:p></w:tc></w:tr></w:tbl>
        </w:body></w:document>"#;
    let footnotes = "<w:footnotes><w:p/><w:p><w:t>A footnote.</w:t></w:p></w:footnotes>";
    let file = archive(&[("word/document.xml", document), ("word/footnotes.xml", footnotes)]);
    assert_eq!(text_of("a.docx", file), "Salt & café\tb\nkept\na\t\tc\nA footnote.");
}

#[test]
fn an_opendocument_file_gives_its_present_text() {
    let content = "<office:text><text:tracked-changes><text:p>cut</text:p></text:tracked-changes><text:h>Title</text:h>
        <text:p>a<text:s/><text:span>b</text:span><office:annotation><text:p>aside</text:p></office:annotation></text:p></office:text>";
    assert_eq!(text_of("a.odt", archive(&[("content.xml", content)])), "Title\na b\n");
}

#[test]
fn a_spreadsheet_keeps_its_columns_and_shows_dates_as_dates() {
    let sheet = r#"<worksheet><row><c r="A1" t="s"><v>0</v></c><c r="C1" t="inlineStr"><is><t>two
        lines</t></is></c></row><row><c r="B2" s="1"><v>45671</v></c><c s="2"><v>45671.5</v></c><c s="3"><v>7</v></c>
        <c t="b"><v>1</v></c><c><f>1+1</f><v>2</v></c><c><f>A1</f><v/></c></row></worksheet>"#;
    let styles = r#"<s><numFmt numFmtId="164" formatCode="yyyy-mm-dd h:mm"/><numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/>
        <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
        <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></s>"#;
    let file = archive(&[
        ("xl/workbook.xml", r#"<workbook><sheet name="Q&amp;A" sheetId="9" r:id="r1"/></workbook>"#),
        ("xl/_rels/workbook.xml.rels", r#"<r><Relationship Id="r1" Target="worksheets/one.xml"/></r>"#),
        ("xl/sharedStrings.xml", "<sst><si><r><t>東</t></r><r><t>京</t></r><rPh><t>とう</t></rPh></si></sst>"),
        ("xl/styles.xml", styles),
        ("xl/worksheets/one.xml", sheet),
    ]);
    assert_eq!(
        text_of("a.xlsx", file),
        "# Q&A\n東京\t\ttwo lines\n\t2025-01-14\t2025-01-14 12:00:00\t7\tTRUE\t2\t=A1\n\n"
    );
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_the_cause_and_nothing_is_sent() {
    let whole = archive(&[("word/document.xml", "<p/>")]);
    for (bytes, cause) in [
        (vec![0xd0, 0xcf, 0x11, 0], "it is not UTF-8 text"),
        (whole[..whole.len() / 2].to_vec(), "it is damaged"),
        (archive(&[("other", "")]), "it is an archive, but not"),
        (archive(&[("content.xml", "<a></b>")]), "its XML is damaged"),
        (archive(&[("content.xml", &" ".repeat(33 << 20))]), "it unpacks to over 32 MB"),
        (vec![b'a'; 21 << 20], "over the limit of 20 MB"),
    ] {
        let mut world = vault("");
        let error = world.try_ask(attaching("file", bytes), []).unwrap_err();
        assert!(error.is_usage() && error.to_string().contains(cause) && world.files.is_empty(), "{error}");
    }
}
