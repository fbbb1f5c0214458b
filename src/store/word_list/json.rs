//! JSON: a list of strings, the keys of an object, or the word of each object in a list.

use std::path::Path;

use super::collector::Collector;
use super::entry::{is_word, is_word_heading};
use super::json_value::Json;
use super::sheet::NoSuchColumn;
use crate::rules::hangman::Column;
use crate::store::input::{FileError, has_extension};
use crate::text::quoted;

/// The JSON in `text`, or `None` if it is not meant as JSON. A value a line makes a list.
pub fn parse<'a>(path: &Path, text: &'a str) -> Result<Option<Json<'a>>, FileError> {
    if !text.trim_start().starts_with(['[', '{']) && !has_extension(path, "json") {
        return Ok(None);
    }
    match serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<_>, _>>() {
        Ok(mut values) if values.len() == 1 => Ok(values.pop()),
        Ok(values) => Ok(Some(Json::List(values))),
        Err(error) if text.contains('{') => {
            Err(FileError::new(path, format!("is not valid JSON: {error}")))
        }
        // A list in Python's quotes, or with a comma too many, reads well as plain text.
        Err(_) => Ok(None),
    }
}

/// Hands the entries to `collector`, and says where they came from if there was a choice.
pub fn read(
    json: &Json,
    column: &Column,
    collector: &mut Collector,
) -> Result<Option<String>, NoSuchColumn> {
    let found = entries(json, column);
    if found.is_empty() && matches!(column, Column::Named(_) | Column::Number(_)) {
        let keys = json.first_keys().into_iter().take(12).map(quoted);
        let choices = keys.chain(["all".into()]).collect();
        return Err(NoSuchColumn { wanted: column.clone(), choices });
    }
    for entry in &found {
        collector.add(entry.trim());
    }
    let is_whole = matches!(json, Json::List(items) if items.iter().all(|it| it.text().is_some()));
    let is_assumed = *column == Column::Auto && !is_whole;
    Ok(found.first().filter(|_| is_assumed).map(|first| {
        format!("from the JSON entries like {} (--column takes a key, or all)", quoted(first))
    }))
}

fn entries<'a>(json: &'a Json, column: &Column) -> Vec<&'a str> {
    match (json, column) {
        (_, Column::All) => json.strings(),
        (Json::List(items), _) => items.iter().flat_map(|it| item_entries(it, column)).collect(),
        (Json::Object(members), Column::Auto) => object_entries(members),
        (Json::Object(members), _) => match member(members, column) {
            Some(value) => entries(value, &Column::Auto),
            None => members.iter().flat_map(|(_, value)| entries(value, column)).collect(),
        },
        (Json::Text(text), Column::Auto) => vec![text],
        _ => Vec::new(),
    }
}

/// The entries of one item of a list, which may be a row with several fields.
fn item_entries<'a>(item: &'a Json, column: &Column) -> Vec<&'a str> {
    let field = match (item, column) {
        (Json::Text(text), Column::Auto) => return vec![text],
        (Json::List(cells), Column::Auto) => cells.iter().find(|cell| cell.text().is_some()),
        (Json::List(cells), Column::Number(number)) => cells.get(number.get() - 1),
        (Json::Object(members), Column::Auto) => member(members, column)
            .or_else(|| member(members, &Column::Named("name".into())))
            .or_else(|| values(members).find(|value| value.text().is_some_and(has_no_digit))),
        (Json::Object(members), _) => member(members, column),
        _ => None,
    };
    field.map_or_else(Vec::new, |field| entries(field, &Column::Auto))
}

/// An object is either a wrapper around its lists of words, or a dictionary with words for keys.
fn object_entries<'a>(members: &'a [(Json, Json)]) -> Vec<&'a str> {
    let count = |entries: &[&str]| entries.iter().filter(|entry| is_word(entry.trim())).count();
    let keys: Vec<_> = members.iter().filter_map(|(key, _)| key.text()).collect();
    let is_container = |value: &&Json| matches!(value, Json::List(_) | Json::Object(_));
    let containers = || values(members).filter(is_container);
    let is_uniform = members.len() > 1 && containers().count() == members.len();
    let first_key = |value: &'a Json| match value {
        Json::Object(fields) => fields.first().and_then(|(key, _)| key.text()),
        _ => None,
    };
    let shape = values(members).next().and_then(first_key);
    if is_uniform && shape.is_some() && values(members).all(|value| first_key(value) == shape) {
        return if count(&keys) > 0 { keys } else { field_of_each(members) };
    }
    // Beside a list, an object only describes it.
    let has_list = containers().any(|value| matches!(value, Json::List(_)));
    let holders = containers().filter(|value| !has_list || matches!(value, Json::List(_)));
    let inside: Vec<_> =
        match member(members, &Column::Auto).filter(|it| is_container(it) && !is_uniform) {
            Some(words) => entries(words, &Column::Auto),
            None => holders.flat_map(|value| entries(value, &Column::Auto)).collect(),
        };
    if count(&inside) > if is_uniform { count(&keys) } else { 0 } {
        inside
    } else if count(&keys) > 0 {
        keys
    } else {
        field_of_each(members)
    }
}

/// For an object whose keys are only numbers or codes.
fn field_of_each<'a>(members: &'a [(Json, Json)]) -> Vec<&'a str> {
    values(members).flat_map(|value| item_entries(value, &Column::Auto)).collect()
}

fn has_no_digit(text: &str) -> bool {
    !text.contains(|c: char| c.is_ascii_digit())
}

fn values<'a, 'j>(members: &'a [(Json<'j>, Json<'j>)]) -> impl Iterator<Item = &'a Json<'j>> {
    members.iter().map(|(_, value)| value)
}

/// The value that `column` picks: by default, that of a key such as `word`.
fn member<'a, 'j>(members: &'a [(Json<'j>, Json<'j>)], column: &Column) -> Option<&'a Json<'j>> {
    let with_key = |test: &dyn Fn(&str) -> bool| {
        members.iter().find(|(key, _)| key.text().is_some_and(test)).map(|(_, value)| value)
    };
    match column {
        Column::Named(name) => with_key(&|key| key.to_lowercase() == name.to_lowercase()),
        Column::Number(number) => values(members).nth(number.get() - 1),
        Column::Auto | Column::All => with_key(&is_word_heading),
    }
}
