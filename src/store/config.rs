//! The settings file.

use std::path::Path;

use strum::VariantArray;

use super::disk;
use super::document::{Document, Field};
use super::input::{FileError, read_text};
use super::paths::expand_home;
use super::syntax::{FileKind, backslash_advice};
use super::typed::{Texts, Typed};
use crate::app::shared::actions::ACTIONS;
use crate::app::shared::settings::{Setting, Settings};
use crate::text::{listed, quoted};

const MAX_MEGABYTES: u64 = 1;

fn text_or_nothing(path: &Path) -> Result<String, FileError> {
    if path.exists() { read_text(path, MAX_MEGABYTES) } else { Ok(String::new()) }
}

/// Whether the file chooses a theme, which then beats `NO_COLOR`.
pub fn sets_theme(path: &Path) -> bool {
    let text = text_or_nothing(path).unwrap_or_default();
    Document::parse(path, &text, FileKind::Settings)
        .is_ok_and(|document| document.field(Setting::Theme.name()).is_some())
}

/// The defaults, changed by the file if there is one.
pub fn load(path: &Path) -> Result<Settings, FileError> {
    parse(path, &text_or_nothing(path)?)
}

pub(super) fn parse(path: &Path, text: &str) -> Result<Settings, FileError> {
    let document = Document::parse(path, text, FileKind::Settings)?;
    let mut settings = Settings::default();
    let mut bound = Vec::new();
    for field in &document.fields {
        let fault = |cause| document.error_in(&field.key, cause);
        if let Ok(setting) = field.key.parse::<Setting>() {
            let Typed::<String>(value) = document.value(field)?;
            // `"C:\temp"` is valid TOML, with a tab in it.
            let (_, source) = document.source(&field.key, 0);
            if setting == Setting::Dictionary && value.contains(char::is_control) {
                return Err(
                    document.error_at(field.span.start, backslash_advice("dictionary", source))
                );
            }
            settings.set(setting, &value).map_err(fault)?;
        } else if let Some(entry) = ACTIONS.iter().find(|entry| entry.setting() == field.key) {
            let names: Texts = document.value(field)?;
            let keys = names.as_slice().iter().map(|name| name.parse()).collect::<Result<_, _>>();
            settings.keys.bind(entry, keys.map_err(fault)?);
            bound.push((entry, field));
        } else {
            return Err(document.error_at(field.span.start, unknown(field)));
        }
    }
    // Only now, so that two actions may trade keys.
    if let Some((field, conflict)) =
        bound.into_iter().find_map(|(entry, field)| Some((field, settings.keys.conflict(entry)?)))
    {
        return Err(document.error_in(&field.key, conflict));
    }
    settings.dictionary =
        settings.dictionary.map(|list| path.with_file_name("").join(expand_home(&list)));
    Ok(settings)
}

/// Names the keys of the same table, or failing that every table.
fn unknown(field: &Field) -> String {
    let table =
        |key: &str| key.rsplit_once('.').map_or(String::new(), |(table, _)| format!("{table}."));
    let names = Setting::VARIANTS
        .iter()
        .map(|setting| setting.name().to_owned())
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
pub fn remember(path: &Path, setting: Setting, value: &str) -> Result<(), FileError> {
    let text = text_or_nothing(path)?;
    // For its clearer message, if the file has been broken since it was loaded.
    Document::parse(path, &text, FileKind::Settings)?;
    let mut document: toml_edit::DocumentMut = text
        .parse()
        .map_err(|error: toml_edit::TomlError| FileError::new(path, error.message()))?;
    let mut value: toml_edit::Value = match setting {
        // A path typed in the game is relative to where the game was started, not to this file.
        Setting::Dictionary if !value.is_empty() => {
            let absolute =
                std::path::absolute(expand_home(value.as_ref())).map_err(disk::failure(path))?;
            absolute.to_string_lossy().as_ref().into()
        }
        _ => value.parse().unwrap_or_else(|_| value.into()),
    };
    let mut item = document.as_item_mut();
    for name in setting.name().split('.') {
        let table = item.or_insert(toml_edit::table()).as_table_like_mut();
        let table = table.ok_or_else(|| {
            FileError::new(path, format!("{} cannot be set there", setting.name()))
        })?;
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
    disk::replace(path, &document.to_string())
}
