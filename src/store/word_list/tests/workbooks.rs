//! Spreadsheets give their cells, or a refusal that says why not.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const SHEETS: &[u8] = include_bytes!("../../../../tests/fixtures/lists/sheets.xlsx");
const LOCKED: &[u8] = include_bytes!("../../../../tests/fixtures/lists/locked.xlsx");
const PLAIN: &[u8] = include_bytes!("../../../../tests/fixtures/lists/plain.ods");

fn packed(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An ods file whose one visible sheet has these rows.
fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<style:style style:name='off'><style:table-properties table:display='false'/></style:style>\
         <table:table table:name='Hidden' table:style-name='off'><table:table-row>{}\
         </table:table-row></table:table><table:table table:name='Shown'>{rows}</table:table>",
        text_cell("secret")
    );
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    packed(&[("mimetype", kind), ("content.xml", &content)])
}

fn text_cell(text: &str) -> String {
    format!(
        "<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>"
    )
}

#[test]
fn an_ods_file_gives_its_text_however_far_its_runs_of_cells_reach() {
    let row = |copies: u32, cells: &str| {
        format!("<table:table-row table:number-rows-repeated='{copies}'>{cells}</table:table-row>")
    };
    let commented = "<table:table-cell><office:annotation><text:p>a comment</text:p>\
                     </office:annotation><text:p>caf&#233;</text:p></table:table-cell>";
    let rows = [
        row(1, &text_cell("sea<text:s text:c='999999999'/><text:span>li</text:span>on")),
        row(1, commented),
        row(
            1,
            "<table:table-cell office:value-type='boolean'><text:p>TRUE</text:p></table:table-cell>",
        ),
        row(
            1_000_000,
            "<table:table-cell table:formula='of:=A1' table:number-columns-repeated='16384'/>",
        ),
        row(1, &text_cell("owl")),
        row(1, &format!("<table:table-cell table:number-columns-repeated='4'/>{}", text_cell("x"))),
    ];
    assert_eq!(words(&load(ods(&rows.concat())).unwrap()), "owl café sea_lion");
    assert_eq!(words(&load(ods(&row(u32::MAX, &text_cell("emu")))).unwrap()), "emu");
}

#[test]
fn boolean_cells_of_an_xlsx_file_are_not_words() {
    let cells = ["<c t='b'><v>1</v></c>", "<c t='inlineStr'><is><t>owl</t></is></c>"];
    let rows = cells.map(|cell| format!("<row>{cell}</row>")).concat();
    let relation = |kind: &str, target: &str| {
        let types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            "<Relationships><Relationship Id='a' Type='{types}/{kind}' Target='{target}'/></Relationships>"
        )
    };
    let book = packed(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", "<workbook><sheets><sheet name='A' r:id='a'/></sheets></workbook>"),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/a.xml")),
        ("xl/worksheets/a.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ]);
    assert_eq!(words(&load(book).unwrap()), "owl");
}

#[test]
fn a_workbook_gives_its_first_sheet_with_words_or_the_one_asked_for() {
    let read = |sheet: Option<&str>| {
        let choice = Choice { sheet: sheet.map(String::from), ..Choice::default() };
        read_files(&[("list", SHEETS)], WordOptions::default(), &choice)
    };
    let first = read(None).unwrap();
    assert_eq!(entries(&first), "otter\tit swims fast\nsea lion\tit barks\n");
    assert_eq!(first.reading.doubts, [Doubt::Sheet("Week 1".into(), vec!["Week 2".into()])]);
    assert_eq!(words(&read(Some("week 2")).unwrap()), "lemon mango");
    assert!(read(Some("x")).unwrap_err().ends_with("choose `Empty`, `Week 1` or `Week 2`"));
    assert_eq!(entries(&load(PLAIN).unwrap()), "kochen\tto cook\nder löffel\tspoon\n");
}

#[test]
fn a_workbook_that_cannot_be_read_is_refused_with_the_cause() {
    let strings = format!("<sst>{}</sst>", "<si/>".repeat(4_200_000));
    let far_cell =
        "<table:table-row><table:table-cell table:number-columns-repeated='4000000000'/>";
    let mut swollen = packed(&[("xl/workbook.xml", "")]);
    // The unpacked size of the first part, as the archive's directory gives it.
    let size = swollen.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
    swollen[size..size + 4].copy_from_slice(&(129_u32 << 20).to_le_bytes());
    for (bytes, cause) in [
        (LOCKED, "is locked with a password"),
        (&SHEETS[..SHEETS.len() / 2], "is a damaged spreadsheet"),
        (&packed(&[("word/document.xml", "")]), "is a Word file"),
        (&swollen, "unpacks to more than the limit of 128 MB"),
        (
            &packed(&[("xl/workbook.xml", ""), ("xl/sharedStrings.xml", &strings)]),
            "unpacks to more",
        ),
        (&ods(&format!("{far_cell}{}</table:table-row>", text_cell("x"))), "unpacks to more"),
        (&packed(&[("META-INF/manifest.xml", "<manifest:encryption-data/>")]), "is locked"),
    ] {
        let refusal = load(bytes).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
