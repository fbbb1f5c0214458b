//! Finding a round's words again in the list that they came from.

use std::path::{Path, PathBuf};

use crate::rules::hangman::{Lexicon, RoundConfig, WordSource};
use crate::store::input::FileError;
use crate::store::paths::expand_home;
use crate::store::word_list::{Dictionary, EMBEDDED, earlier};
use crate::text::printable;

/// Why the list that a round names does not give its words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordsError {
    #[error("they are from another version's built-in list")]
    BuiltIn,
    #[error("its word list {} was not found; put a copy beside the round's file", quoted_path(.0))]
    NotFound(PathBuf),
    #[error("its word list {} has changed", quoted_path(.0))]
    Changed(PathBuf),
    #[error("{0}")]
    Unreadable(FileError),
}

fn quoted_path(path: &Path) -> String {
    format!("`{}`", printable(&path.to_string_lossy()))
}

/// Finds the words of this `length` that `accept` recognises as the round's. It tries the list as
/// this version reads it, and then as older versions did. The list may have moved into `folder`.
pub fn find(
    config: &RoundConfig,
    length: usize,
    folder: Option<&Path>,
    accept: impl Fn(&str) -> Option<Lexicon>,
) -> Result<Lexicon, WordsError> {
    let in_current_reading = |source: &WordSource| {
        let lexicons = Dictionary::read(source, config.options, &config.choice)?
            .playable()?
            .lexicons(length)?;
        Ok(lexicons.iter().find_map(|words| accept(words.text())))
    };
    let WordSource::File(named) = &config.source else {
        let found = in_current_reading(&config.source).ok().flatten();
        let earlier = || earlier::built_in(EMBEDDED, length).iter().find_map(|words| accept(words));
        return found.or_else(earlier).ok_or(WordsError::BuiltIn);
    };
    let mut error = WordsError::NotFound(named.clone());
    for path in candidate_paths(named, folder) {
        match in_current_reading(&WordSource::File(path.clone())) {
            Ok(Some(lexicon)) => return Ok(lexicon),
            Ok(None) => error = WordsError::Changed(path.clone()),
            Err(cause) => error = WordsError::Unreadable(cause),
        }
        if let Some(lexicon) = earlier::find_reading(&path, &config.choice.column, length, &accept)
        {
            return Ok(lexicon);
        }
    }
    Err(error)
}

/// The files that may be the list. Devices and pipes are skipped, since the path may come from a
/// stranger's export.
fn candidate_paths(named: &Path, folder: Option<&Path>) -> Vec<PathBuf> {
    let mut candidate_paths = vec![expand_home(named)];
    if let Some(folder) = folder {
        candidate_paths.push(folder.join(named));
        candidate_paths.push(folder.join(file_name(&named.to_string_lossy())));
    }
    candidate_paths.retain(|path| path.is_file());
    candidate_paths.dedup();
    candidate_paths
}

/// The last part of a path, which may come from a system with the other separator.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
