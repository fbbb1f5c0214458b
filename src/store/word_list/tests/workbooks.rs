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
    let repeated = |rows: u32, columns: u32| {
        let content = format!(
            "<table:table-row table:number-rows-repeated='{rows}'><table:table-cell \
             table:number-columns-repeated='{columns}' office:value-type='string'/>"
        );
        packed(&[("content.xml", &content)])
    };
    let mut swollen = packed(&[("xl/workbook.xml", "")]);
    // The unpacked size of the first part, as the archive's directory gives it.
    let size = swollen.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + 24;
    swollen[size..size + 4].copy_from_slice(&(129_u32 << 20).to_le_bytes());
    for (bytes, cause) in [
        (LOCKED, "is locked with a password"),
        (&SHEETS[..SHEETS.len() / 2], "is a damaged spreadsheet"),
        (&packed(&[("word/document.xml", "")]), "is a Word file"),
        (&swollen, "unpacks to more than the limit of 128 MB"),
        (&repeated(1_000_000, 90), "unpacks to more than the limit"),
        (&repeated(u32::MAX, u32::MAX), "unpacks to more than the limit"),
    ] {
        let refusal = load(bytes).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
