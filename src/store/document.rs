//! A parsed TOML file, which fills serde structs and can name the line of any key.
//!
//! People type these files, so the case of a key does not matter, nor whether a number is quoted.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::input::FileError;
use super::lenient::{Lenient, in_plain_words};
use super::syntax::{self, FileKind};
use crate::text::quoted;

const MAX_KEYS: usize = 1000;
/// The longest key allowed, including the names of its tables. Those names are copied into every
/// key of a table, so a very long one could use up the memory.
const MAX_KEY_LENGTH: usize = 256;

pub struct Document<'a> {
    path: &'a Path,
    text: &'a str,
    table: Spanned<DeTable<'a>>,
    /// Every key that has a value, in the order of the file.
    pub fields: Vec<TomlField>,
}

/// A key that has a value, with the positions of both in the text.
pub struct TomlField {
    /// The full name in lower case, such as `spider.suits`.
    pub key: String,
    /// The bytes from the start of the key to the end of the value.
    pub span: Range<usize>,
    value: Range<usize>,
    /// The position of each item, if the value is a list.
    items: Vec<Range<usize>>,
}

/// The keys that say what a file is.
#[derive(Deserialize)]
pub struct FileHeader {
    pub format: Option<Lenient<u64>>,
    pub game: Option<Lenient<String>>,
}

impl FileHeader {
    /// Reads the header keys from the first lines of a file. Each line is parsed alone, because the
    /// rest of the file may be huge, damaged or in a newer format.
    pub fn at_top(path: &Path, text: &str) -> impl Iterator<Item = Self> {
        text.lines()
            .take(20)
            .filter_map(|line| Document::parse(path, line, FileKind::Game).ok()?.read().ok())
    }

    pub fn is_for_game(&self, game: &str) -> bool {
        self.game.as_ref().is_some_and(|Lenient(name)| name.eq_ignore_ascii_case(game))
    }
}

impl<'a> Document<'a> {
    pub fn parse(path: &'a Path, text: &'a str, kind: FileKind) -> Result<Self, FileError> {
        let table = Spanned::new(0..0, DeTable::new());
        let mut document = Self { path, text, table, fields: Vec::new() };
        if let Some(offset) = syntax::first_beyond_limit(text) {
            let cause = format!("this is not {kind}: it has far too many values or lines");
            return Err(document.error_at(offset, cause));
        }
        let parsed = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let cause = syntax::diagnose(text, offset, kind);
            document.error_at(offset, cause.as_deref().unwrap_or(error.message()))
        })?;
        *document.table.get_mut() = document.normalise("", parsed.into_inner())?;
        document.fields.sort_by_key(|field| field.span.start);
        Ok(document)
    }

    /// Returns the table with its keys in lower case and with `_` for `-`, and records each key in
    /// `fields`.
    fn normalise(&mut self, prefix: &str, table: DeTable<'a>) -> Result<DeTable<'a>, FileError> {
        let mut normal = DeTable::new();
        for (name, mut value) in table {
            let start = name.span().start;
            let lower = name.get_ref().to_lowercase().replace('-', "_");
            let key = format!("{prefix}{lower}");
            if key.len() > MAX_KEY_LENGTH {
                return Err(self.error_at(start, format!("the key {} is too long", quoted(&key))));
            }
            let name = Spanned::new(name.span(), lower.into());
            if let DeValue::Table(inner) = value.get_mut() {
                *inner = self.normalise(&format!("{key}."), std::mem::take(inner))?;
            } else if self.field(&key).is_some() {
                return Err(self.error_at(start, format!("{} is given twice", quoted(&key))));
            } else if self.fields.len() == MAX_KEYS {
                return Err(self.error_at(start, format!("more than {MAX_KEYS} keys")));
            } else {
                let items = value.get_ref().as_array().into_iter().flatten().map(Spanned::span);
                let (span, items) = (start..value.span().end, items.collect());
                self.fields.push(TomlField { key, span, value: value.span(), items });
            }
            merge(&mut normal, name, value);
        }
        Ok(normal)
    }

    /// Fills a struct from the keys that it has fields for, and ignores the others.
    pub fn read<T: Deserialize<'a>>(&self) -> Result<T, FileError> {
        T::deserialize(Deserializer::from(self.table.clone())).map_err(|error| self.explain(&error))
    }

    /// The value of one field.
    pub fn value<T: Deserialize<'a>>(&self, field: &TomlField) -> Result<T, FileError> {
        let source = toml::de::ValueDeserializer::parse(&self.text[field.value.clone()]);
        let value = source.and_then(T::deserialize);
        value.map_err(|error| self.error_in(&field.key, in_plain_words(error.message())))
    }

    fn explain(&self, error: &toml::de::Error) -> FileError {
        let cause = in_plain_words(error.message());
        let Some(span) = error.span().filter(|span| !span.is_empty()) else {
            return self.error(cause);
        };
        match self.fields.iter().find(|field| field.value.contains(&span.start)) {
            Some(field) => self.error_at(span.start, format!("{}: {cause}", field.key)),
            None => self.error_at(span.start, cause),
        }
    }

    /// Refuses a file of another game, or of a format later than `latest`.
    pub fn check_header(&self, game: &str, latest: u32) -> Result<(), FileError> {
        let header: FileHeader = self.read()?;
        if let Some(Lenient(name)) = header.game
            && !name.eq_ignore_ascii_case(game)
        {
            return Err(
                self.error_in("game", format!("it must be \"{game}\", not {}", quoted(&name)))
            );
        }
        match header.format {
            Some(Lenient(0)) => Err(self.error("format 0: there is no such format")),
            Some(Lenient(format)) if format > latest.into() => {
                Err(FileError::too_new(self.path, format))
            }
            _ => Ok(()),
        }
    }

    pub fn field(&self, key: &str) -> Option<&TomlField> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// Where item `index` of a key's list starts, and its text as typed. A single value counts as a
    /// list of one.
    pub fn source(&self, key: &str, index: usize) -> (usize, &'a str) {
        let span = self.field(key).map(|field| field.items.get(index).unwrap_or(&field.value));
        span.map_or((0, ""), |span| (span.start, &self.text[span.clone()]))
    }

    /// An error that names a key and its line.
    pub fn error_in(&self, key: &str, cause: impl Display) -> FileError {
        let cause = format!("{key}: {cause}");
        match self.field(key) {
            Some(field) => self.error_at(field.span.start, cause),
            None => self.error(cause),
        }
    }

    pub fn error_at(&self, offset: usize, cause: impl Display) -> FileError {
        let line_breaks = self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        self.error(cause).at_line(line_breaks + 1)
    }

    pub fn error(&self, cause: impl Display) -> FileError {
        FileError::new(self.path, cause)
    }
}

/// Adds a value to a table. Two tables whose names differed only in case become one.
fn merge<'a>(
    table: &mut DeTable<'a>,
    name: Spanned<toml::de::DeString<'a>>,
    value: Spanned<DeValue<'a>>,
) {
    match (table.get_mut(&name).map(Spanned::get_mut), value.get_ref()) {
        (Some(DeValue::Table(earlier)), DeValue::Table(later)) => {
            for (name, value) in later.clone() {
                merge(earlier, name, value);
            }
        }
        _ => drop(table.insert(name, value)),
    }
}
