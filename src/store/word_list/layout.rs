//! Recognising what kind of file a word list is.

use std::path::Path;

use encoding_rs::UTF_8;

use super::collector::Collector;
use super::entry::is_invisible;
use super::hunspell::{self, Affixes};
use super::sheet::Sheet;
use super::skipped::Reason;
use super::{json, text};
use crate::rules::hangman::Column;
use crate::store::input::{FileError, decode, read_bytes};

/// The largest word list that is read.
pub const MAX_MEGABYTES: u64 = 128;
/// How documents start, and what they are called.
const DOCUMENTS: [(&[u8], &str); 8] = [
    (b"{\\rtf", "an RTF document"),
    (b"%PDF", "a PDF document"),
    (b"PK\x03\x04", "a Word, Excel or OpenDocument file, or another ZIP archive"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel file"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"<!doctype html", "an HTML page"),
    (b"<html", "an HTML page"),
    (b"<?xml", "an XML document"),
];

/// Hands a file's entries to `collector`. Returns what had to be assumed, in phrases.
pub fn read(
    path: &Path,
    column: &Column,
    collector: &mut Collector,
) -> Result<Vec<String>, FileError> {
    let bytes = read_bytes(path, MAX_MEGABYTES)?;
    refuse_document(path, &bytes)?;
    let affixes = Affixes::beside(path)?;
    let (mut text, encoding) = decode(path, &bytes, affixes.encoding)?;
    drop(bytes);
    refuse_document(path, text.trim_start().as_bytes())?;
    if !text.is_ascii() && text.contains(is_invisible) {
        text.retain(|character| !is_invisible(character));
    }
    let mut assumptions = Vec::new();
    // UTF-16 is known by its byte-order mark, and counts as UTF-8 here.
    if affixes.encoding.is_none() && encoding.output_encoding() != UTF_8 {
        assumptions
            .push(format!("read as {} (if that is wrong, save it as UTF-8)", encoding.name()));
    }
    if hunspell::is_dictionary(path, &text) {
        hunspell::read(&text, &affixes, collector);
    } else if let Some(values) = json::parse(path, &text)? {
        assumptions
            .extend(json::read(&values, column, collector).map_err(|it| FileError::new(path, it))?);
    } else if let Some(sheet) = Sheet::recognise(path, &text, column) {
        assumptions.extend(sheet.read(path, column, collector)?);
    } else {
        text::read(path, &text, column, collector)?;
        for reason in [Reason::Phrases, Reason::Definitions] {
            collector.skipped.advise(reason, "--column all keeps their words");
        }
    }
    Ok(assumptions)
}

fn refuse_document(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let starts_with =
        |magic: &[u8]| bytes.get(..magic.len()).is_some_and(|it| it.eq_ignore_ascii_case(magic));
    match DOCUMENTS.iter().find(|(magic, _)| starts_with(magic)) {
        Some((_, name)) => {
            Err(FileError::new(path, format!("is {name}; save the words as plain text or CSV")))
        }
        None => Ok(()),
    }
}
