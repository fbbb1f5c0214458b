//! Anki's text export, read by the `#key:value` lines at its top.

use std::collections::BTreeMap;

use csv::ReaderBuilder;

use super::entry::remove_invisible;
use super::layout::MAX_HEADING_ROWS;
use super::sheet::{Form, Sheet};
use crate::text::spaced;

/// The separators, each with the name that a `#separator` header may give it.
const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("pipe", b'|'),
    ("semicolon", b';'),
    ("comma", b','),
    ("colon", b':'),
    ("space", b' '),
];
/// The headers that give the number of a column of Anki's metadata, which is not part of a note.
const METADATA_COLUMNS: [&str; 4] =
    ["guid column", "notetype column", "deck column", "tags column"];
/// The HTML tags that separate words. Any other tag, such as `<b>`, may appear inside a word.
const BREAKS: [&str; 7] = ["br", "div", "p", "li", "hr", "td", "tr"];

/// Reads an Anki export. Returns `None` unless `text` starts with one of Anki's headers, which may
/// come after a title.
pub fn read(text: &str) -> Option<Sheet> {
    let is_title = |line: &&str| !line.starts_with('#');
    let titles = text.split_inclusive('\n').take(MAX_HEADING_ROWS).take_while(is_title);
    let text = &text[titles.map(str::len).sum()..];
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let top = lines.clone().map_while(|line| line.strip_prefix('#'));
    let headers: BTreeMap<String, &str> = top
        .filter_map(|line| line.split_once(':'))
        .map(|(key, value)| (key.trim().to_lowercase(), value))
        .collect();
    if !["separator", "html"].iter().chain(&METADATA_COLUMNS).any(|&key| headers.contains_key(key))
    {
        return None;
    }
    // A spreadsheet that saves the file again pads its header lines with separators.
    let value = |key: &str| Some(headers.get(key)?.trim_matches([' ', '\t', ';', ',']));
    let is_html = value("html").is_none_or(|value| !value.eq_ignore_ascii_case("false"));
    let metadata: Vec<usize> =
        METADATA_COLUMNS.iter().filter_map(|key| value(key)?.parse().ok()).collect();
    let first_note = lines.find(|line| !line.starts_with('#')).unwrap_or_default();
    let separator = separator(headers.get("separator").copied(), first_note, !metadata.is_empty());
    // The metadata columns are emptied rather than removed, so that the others keep their numbers.
    let cell = |(field, number): (&str, usize)| {
        if metadata.contains(&number) { String::new() } else { plain_text(field, is_html) }
    };

    let mut sheet = Sheet::default();
    if let Some(names) = headers.get("columns") {
        sheet.push(names.split(char::from(separator)).zip(1..).map(cell));
    }
    sheet.form = Form::Data { has_heading: !sheet.text.is_empty() };
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).comment(Some(b'#')).has_headers(false).flexible(true);
    for note in reader.from_reader(text.as_bytes()).into_records().flatten() {
        sheet.push(note.iter().zip(1..).map(cell));
    }
    Some(sheet)
}

/// The separator that `header` declares, or else the commonest one in the first note. A spreadsheet
/// may save the file again with another separator, so the header is ignored if the note should have
/// several columns but lacks the declared separator.
fn separator(header: Option<&str>, first_note: &str, has_columns: bool) -> u8 {
    let uses = |separator: u8| first_note.bytes().filter(|&byte| byte == separator).count();
    let is_declared = |&(name, byte): &(&str, u8)| {
        header.is_some_and(|value| {
            value.trim().to_lowercase().starts_with(name)
                || [value, value.trim()].iter().any(|value| value.as_bytes() == [byte])
        })
    };
    let declared = SEPARATORS.into_iter().find(is_declared).map(|(_, byte)| byte);
    // In a tie `max_by_key` picks the last, so the likeliest separator, a tab, comes last.
    let commonest = b",;|\t".iter().copied().max_by_key(|&byte| uses(byte));
    let declared = declared.filter(|&byte| !has_columns || uses(byte) > 0);
    declared.or(commonest).unwrap_or(b'\t')
}

/// A field as a card shows it, without its sounds, pictures and styles.
fn plain_text(field: &str, is_html: bool) -> String {
    let text = replaced(field, "[sound:", "]", |_| " ");
    // A cloze deletion is `{{c1::answer::hint}}`.
    let mut text = replaced(&text, "{{c", "}}", |cloze| cloze.split("::").nth(1).unwrap_or(""));
    if is_html {
        let is_break = |tag: &str| {
            let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or(tag);
            BREAKS.iter().any(|other| other.eq_ignore_ascii_case(name))
        };
        text = replaced(&text, "<style", "</style>", |_| " ");
        text = replaced(&text, "<", ">", |tag| if is_break(tag) { " " } else { "" });
        text = html_escape::decode_html_entities(&text).into_owned();
        remove_invisible(&mut text);
    }
    spaced(text.split_whitespace())
}

/// Replaces each span from `open` to `close` with the result of `replacement` on the text between.
fn replaced(mut text: &str, open: &str, close: &str, replacement: impl Fn(&str) -> &str) -> String {
    let mut done = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        done.extend([before, replacement(inside)]);
        text = after;
    }
    done + text
}
