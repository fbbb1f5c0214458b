//! JSON as rows: the items of its lists, or its keys beside their values.

use std::borrow::Cow;
use std::path::Path;

// Unlike `serde_json::Value`, this type keeps the order of keys and borrows its text.
use serde_json_borrow::{KeyStrType as JsonKey, Value as Json};

use super::entry::{HeadingKind, word, word_count};
use super::layout::is_named;
use super::sheet::{Form, MAX_COLUMNS, Sheet};
use crate::data::word_list::Doubt;
use crate::rules::hangman::ColumnChoice;
use crate::store::input::{FileError, has_extension};

type Members<'a> = &'a [(JsonKey<'a>, Json<'a>)];

/// Parses `text`, or returns `None` if it is not meant as JSON. Several values in a row, as in JSON
/// Lines, are read as one array.
pub fn parse<'a>(path: &Path, text: &'a str) -> Result<Option<Json<'a>>, FileError> {
    if !text.trim_start().starts_with(['[', '{']) && !has_extension(path, "json") {
        return Ok(None);
    }
    match serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<_>, _>>() {
        Ok(mut values) if values.len() == 1 => Ok(values.pop()),
        Ok(values) => Ok(Some(Json::Array(values))),
        Err(error) if text.contains('{') => {
            Err(FileError::new(path, format!("is not valid JSON: {error}")))
        }
        // A list in Python's quotes, or with a comma too many, reads well as plain text.
        Err(_) => Ok(None),
    }
}

pub fn read(json: &Json, column: &ColumnChoice) -> Sheet {
    let mut rows = JsonRows { sheet: Sheet::default(), keys: Vec::new(), column };
    match column {
        ColumnChoice::All => strings(json).into_iter().for_each(|text| rows.sheet.push([text])),
        _ => rows.add(json),
    }
    let JsonRows { sheet, keys, .. } = rows;
    let mut heading = Sheet::default();
    heading.push(keys);
    let form = Form::Data { has_heading: !heading.text.is_empty() };
    Sheet { text: heading.text + &sheet.text, form, ..sheet }
}

struct JsonRows<'a> {
    sheet: Sheet,
    /// The names of the columns, in the order in which they were met.
    keys: Vec<&'a str>,
    column: &'a ColumnChoice,
}

impl<'a> JsonRows<'a> {
    fn add(&mut self, json: &'a Json<'a>) {
        match json {
            Json::Str(text) => self.sheet.push([text]),
            Json::Array(items) => items.iter().for_each(|item| match item {
                Json::Array(cells) => self.sheet.push(cells.iter().map(cell)),
                Json::Object(_) => self.add_record(None, fields(item)),
                _ => self.add(item),
            }),
            Json::Object(members) => self.add_object(members.as_vec(), members.len() / 2),
            _ => {}
        }
    }

    /// Adds the rows of an object, which is either a wrapper such as `{"easy": ["cat", "dog"]}` or
    /// a dictionary such as `{"cat": "a pet"}`. Unless a key names the words or the values are all
    /// alike records, it is a wrapper if its values hold more than `threshold` words. If every
    /// value is a list or an object, they must hold more words than there are keys.
    fn add_object(&mut self, members: Members<'a>, threshold: usize) {
        let is_list = |value: &&Json| matches!(value, Json::Array(_));
        let is_container = |value: &&Json| is_list(value) || matches!(value, Json::Object(_));
        let values = || members.iter().map(|(_, value)| value);
        let is_uniform = members.len() > 1 && values().all(|value| is_container(&value));
        let named = members
            .iter()
            .filter(|(_, value)| is_container(&value))
            .find(|(key, _)| self.names_words(key) && (!is_uniform || !self.column.is_auto()));
        let first_key = |value: &'a Json| fields(value).first().map(|(key, _)| key);
        let shape = values().next().and_then(first_key);
        // If any value is a list, the objects beside it are only metadata.
        let has_list = values().any(|value| is_list(&value));
        let holders =
            || values().filter(|value| if has_list { is_list(value) } else { is_container(value) });
        let is_entry = |text: &&str| {
            word(text).is_ok() && (word_count(text) < 3 || !text.contains(char::is_lowercase))
        };
        let inside = || {
            holders()
                .map(|holder| {
                    fields(holder).len().max(strings(holder).into_iter().filter(is_entry).count())
                })
                .sum::<usize>()
        };
        if let Some((key, words)) = named {
            self.add(words);
            self.keys.extend((self.keys.is_empty() && !self.column.is_auto()).then_some(&**key));
        } else if is_uniform && shape.is_some() && values().all(|value| first_key(value) == shape) {
            members.iter().for_each(|(key, value)| self.add_record(Some(key), fields(value)));
        } else if inside() > if is_uniform { members.len() } else { threshold } {
            holders().for_each(|holder| self.add(holder));
        } else {
            members.iter().for_each(|(key, value)| self.sheet.push([&**key, &cell(value)]));
        }
    }

    /// Adds a record as one row. If the record is a category that holds a list of words, adds those
    /// words instead.
    fn add_record(&mut self, key: Option<&'a str>, members: Members<'a>) {
        let is_word =
            members.iter().any(|(key, value)| value.as_str().is_some() && self.names_words(key));
        let is_category = members.iter().any(|(key, value)| {
            let describes =
                matches!(HeadingKind::of(key), Some(HeadingKind::Clue | HeadingKind::Other));
            matches!(value, Json::Array(_)) && !describes
        });
        if is_category && !is_word {
            let name = members.iter().find_map(|(_, value)| value.as_str());
            if let Some(name) =
                name.filter(|_| self.sheet.doubts.is_empty() && self.column.is_auto())
            {
                self.sheet.doubts.push(Doubt::Column(vec![name.into()]));
            }
            return self.add_object(members, 0);
        }
        let named = members.iter().map(|(key, value)| (&**key, cell(value)));
        let mut row = Vec::new();
        for (name, text) in key.map(|key| ("key", key.into())).into_iter().chain(named) {
            let index =
                self.keys.iter().position(|known| *known == name).unwrap_or(self.keys.len());
            if index < MAX_COLUMNS {
                self.keys.extend((index == self.keys.len()).then_some(name));
                row.resize(row.len().max(index + 1), Cow::from(""));
                row[index] = text;
            }
        }
        self.sheet.push(row);
    }

    fn names_words(&self, key: &str) -> bool {
        match self.column {
            ColumnChoice::Named(name) => is_named(key, name),
            _ => HeadingKind::of(key) == Some(HeadingKind::Words),
        }
    }
}

fn fields<'a>(value: &'a Json<'a>) -> Members<'a> {
    value.as_object().map_or(&[], |members| members.as_vec())
}

/// Every string at any depth, except the keys.
fn strings<'a>(value: &'a Json) -> Vec<&'a str> {
    match value {
        Json::Str(text) => vec![text],
        Json::Array(items) => items.iter().flat_map(strings).collect(),
        _ => fields(value).iter().flat_map(|(_, value)| strings(value)).collect(),
    }
}

fn cell<'a>(value: &'a Json) -> Cow<'a, str> {
    value.as_str().map_or_else(|| strings(value).join("; ").into(), Cow::from)
}
