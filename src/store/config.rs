//! Reading the settings file, and changing one setting in it.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::disk;
use super::document::{Document, TomlField};
use super::input::{FileError, decode, read_bytes_or_empty};
use super::lenient::{Lenient, Texts};
use super::migrate::REMOVED_SETTINGS;
use super::paths::expand_home;
use super::syntax::{FileKind, backslash_advice};
use crate::data::{ACTIONS, HELPERS, KeyMap, SETTINGS, Setting, Settings, Value, path_text};
use crate::text::{listed, quoted};

const MAX_MEGABYTES: u64 = 1;

fn text_or_empty(path: &Path) -> Result<String, FileError> {
    Ok(decode(path, &read_bytes_or_empty(path, MAX_MEGABYTES)?, None)?.0)
}

/// Whether the file names a theme. A theme that is named there overrides `NO_COLOR`.
pub fn sets_theme(path: &Path) -> bool {
    let text = text_or_empty(path).unwrap_or_default();
    Document::parse(path, &text, FileKind::Settings)
        .is_ok_and(|document| document.field(Setting::Theme.name()).is_some())
}

/// Loads the settings. Anything that the file does not set keeps its default.
pub fn load(path: &Path) -> Result<Settings, FileError> {
    parse(path, &text_or_empty(path)?)
}

pub(super) fn parse(path: &Path, text: &str) -> Result<Settings, FileError> {
    let document = Document::parse(path, text, FileKind::Settings)?;
    let mut settings = Settings::default();
    let mut bindings = Vec::new();
    let helper = |field: &TomlField| HELPERS.into_iter().find(|(name, _)| *name == field.key);
    let (helpers, others): (Vec<_>, Vec<_>) =
        document.fields.iter().partition(|field| helper(field).is_some());
    // A key such as `spider.tutor` overrides the level of help, so those keys are applied last.
    for field in others.into_iter().chain(helpers) {
        let named =
            SETTINGS.iter().find(|(name, _)| *name == field.key).map(|&(_, setting)| setting);
        if let Some(setting) = named.or(helper(field).map(|(_, toggle)| Setting::Toggle(toggle))) {
            let Lenient::<String>(value) = document.value(field)?;
            // `"C:\temp"` is valid TOML, with a tab in it.
            let (_, source) = document.source(&field.key, 0);
            if setting == Setting::Dictionary && value.contains(char::is_control) {
                return Err(
                    document.error_at(field.span.start, backslash_advice("dictionary", source))
                );
            }
            settings = settings
                .with(setting, &value)
                .map_err(|cause| document.error_in(&field.key, cause))?;
        } else if let Some(entry) = ACTIONS.iter().find(|entry| entry.setting() == field.key) {
            let names: Texts = document.value(field)?;
            let keys = names.as_slice().iter().map(|name| name.parse()).collect::<Result<_, _>>();
            bindings.push((entry, keys.map_err(|cause| document.error_in(&field.key, cause))?));
        } else if !REMOVED_SETTINGS.contains(&field.key.as_str()) {
            return Err(document.error_at(field.span.start, unknown_key_message(field)));
        }
    }
    settings.keys = KeyMap::new(&bindings);
    for (entry, _) in bindings {
        if let Some(conflict) = settings.keys.conflict(entry) {
            return Err(document.error_in(&entry.setting(), conflict));
        }
    }
    settings.dictionary =
        settings.dictionary.map(|list| path.with_file_name("").join(expand_home(&list)));
    Ok(settings)
}

/// The error for an unknown key. It offers the valid keys of the same table, and it names the
/// tables if the key is at the top level or in an unknown table.
fn unknown_key_message(field: &TomlField) -> String {
    let table =
        |key: &str| key.rsplit_once('.').map_or(String::new(), |(table, _)| format!("{table}."));
    let names = SETTINGS
        .iter()
        .map(|&(name, _)| name.to_owned())
        .chain(ACTIONS.iter().map(|entry| entry.setting()));
    let prefix = table(&field.key);
    let mut choices: Vec<String> = names
        .filter(|name| table(name) == prefix)
        .map(|name| name[prefix.len()..].into())
        .collect();
    if choices.is_empty() || prefix.is_empty() {
        choices
            .push("a key under [spider], [hangman], [keys], [keys.spider], [keys.hangman]".into());
    }
    format!("unknown key {} (choose {})", quoted(&field.key), listed(choices, "or"))
}

/// Changes one value in the file, keeping its comments and everything else.
pub fn remember(path: &Path, setting: Setting, value: &Value) -> Result<(), FileError> {
    let old = read_bytes_or_empty(path, MAX_MEGABYTES)?;
    let (text, _) = decode(path, &old, None)?;
    // The file may have been broken since it was loaded, and this gives a clearer error than
    // `toml_edit` would.
    Document::parse(path, &text, FileKind::Settings)?;
    let mut document: toml_edit::DocumentMut = text
        .parse()
        .map_err(|error: toml_edit::TomlError| FileError::new(path, error.message()))?;
    let mut value: toml_edit::Value = match value {
        &Value::Toggle(is_on) => is_on.into(),
        &Value::Number(number) => (number as i64).into(),
        // A path typed in the game is relative to where the game was started, not to this file.
        Value::Text(list) if setting == Setting::Dictionary && !list.is_empty() => {
            let absolute = std::path::absolute(expand_home(&path_text::parse(list)))
                .map_err(disk::failure(path))?;
            path_text::of(&absolute).into()
        }
        Value::Text(text) => text.into(),
    };
    let mut item = document.as_item_mut();
    for name in setting.name().split('.') {
        let table = item.or_insert(toml_edit::table()).as_table_like_mut();
        let table = table.ok_or_else(|| {
            FileError::new(
                path,
                format!("{} cannot be set: its section is not a table", setting.name()),
            )
        })?;
        // Keys such as `spider.tutor` would override the new level of help, so they are removed.
        if name == "help" {
            let is_helper = |key: &str| {
                HELPERS.iter().any(|(name, _)| name.eq_ignore_ascii_case(&format!("spider.{key}")))
            };
            let helpers: Vec<String> = table
                .iter()
                .map(|(key, _)| key.into())
                .filter(|key: &String| is_helper(key))
                .collect();
            helpers.iter().for_each(|key| drop(table.remove(key)));
        }
        let spelling = table
            .iter()
            .map(|(key, _)| key)
            .find(|key| key.replace('-', "_").eq_ignore_ascii_case(name))
            .unwrap_or(name)
            .to_owned();
        item = table.entry(&spelling).or_insert(toml_edit::Item::None);
    }
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = toml_edit::Item::Value(value);
    let bytes = encoded_like(&old, &document.to_string());
    crate::disk::replace_with(path, |out| out.write_all(&bytes)).map_err(disk::failure(path))
}

/// Encodes `text` with the same line ending and byte-order mark as the `old` contents of the file.
/// If those have no mark, the result is UTF-8.
fn encoded_like(old: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(old).unwrap_or((UTF_8, 0));
    let (old_text, _) = encoding.decode_with_bom_removal(old);
    let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| old_text.contains(ending));
    let text = text.replace("\r\n", "\n").replace('\n', ending.unwrap_or("\n"));
    let body = if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        text.into_bytes()
    };
    [&old[..mark_length], &body].concat()
}
