//! A TOML file as a flat list of keys and texts that remember their lines.
//!
//! People type these files, so the case of a key does not matter, nor whether a number is quoted.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::input::FileError;
use crate::text::quoted;

pub struct Document<'a> {
    path: &'a Path,
    text: &'a str,
    pub fields: Vec<Field>,
}

pub struct Field {
    /// In lower case, with dots for tables.
    pub key: String,
    pub is_list: bool,
    /// One, unless it is a list.
    pub values: Vec<Spanned<String>>,
    pub span: Range<usize>,
}

impl<'a> Document<'a> {
    pub fn parse(path: &'a Path, text: &'a str) -> Result<Self, FileError> {
        let mut document = Self { path, text, fields: Vec::new() };
        let table = DeTable::parse(text).map_err(|error| {
            document.error_at(error.span().map_or(0, |span| span.start), error.message())
        })?;
        document.add_table("", table.get_ref())?;
        document.fields.sort_by_key(|field| field.span.start);
        Ok(document)
    }

    fn add_table(&mut self, prefix: &str, table: &DeTable) -> Result<(), FileError> {
        const MAX_KEYS: usize = 1000;
        for (name, value) in table {
            let (key, span) = (
                format!("{prefix}{}", name.get_ref().to_lowercase().replace('-', "_")),
                name.span(),
            );
            let (is_list, values) = match value.get_ref() {
                DeValue::Table(inner) => {
                    self.add_table(&format!("{key}."), inner)?;
                    continue;
                }
                DeValue::Array(items) => {
                    (true, items.iter().map(|item| self.text_of(item)).collect())
                }
                _ => (false, vec![self.text_of(value)]),
            };
            if self.field(&key).is_some() || self.fields.len() == MAX_KEYS {
                return Err(self.error_at(
                    span.start,
                    format!("{} is given twice, or is one key too many", quoted(&key)),
                ));
            }
            self.fields.push(Field { key, is_list, values, span });
        }
        Ok(())
    }

    fn text_of(&self, value: &Spanned<DeValue>) -> Spanned<String> {
        let text = match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(_) => self.source(value.span()).replace('_', ""),
            _ => self.source(value.span()).into(),
        };
        Spanned::new(value.span(), text)
    }

    pub fn source(&self, span: Range<usize>) -> &'a str {
        self.text.get(span).unwrap_or_default()
    }

    pub fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// A key's values; none if it is absent.
    pub fn values(&self, key: &str) -> &[Spanned<String>] {
        self.field(key).map_or(&[], |field| &field.values)
    }

    /// A key's one value, parsed.
    pub fn parsed<T: FromStr<Err: Display>>(&self, key: &str) -> Result<Option<T>, FileError> {
        let parse =
            |field| self.single(field)?.trim().parse().map_err(|cause| self.error_in(field, cause));
        self.field(key).map(parse).transpose()
    }

    pub fn single<'f>(&self, field: &'f Field) -> Result<&'f str, FileError> {
        match field.values.first() {
            Some(value) if !field.is_list => Ok(value.get_ref()),
            _ => Err(self.error_in(field, "it takes one value, not a list")),
        }
    }

    pub fn error_in(&self, field: &Field, cause: impl Display) -> FileError {
        self.error_at(field.span.start, format!("{}: {cause}", field.key))
    }

    pub fn error_at(&self, offset: usize, cause: impl Display) -> FileError {
        self.error(cause)
            .at_line(self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1)
    }

    pub fn error(&self, cause: impl Display) -> FileError {
        FileError::new(self.path, cause)
    }
}
