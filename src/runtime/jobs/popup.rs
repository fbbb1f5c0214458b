//! The popups' jobs.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::context::{Failure, JobContext};
use crate::app::spider::Start;
use crate::app::{Msg, OpenFor, Pick, PopupMsg, hangman, spider};
use crate::data::{AnyPlaythrough, Recent};
use crate::rules::hangman::{WordOptions, WordSource};
use crate::store::games::Games;
use crate::store::input::{FileError, describe};
use crate::store::paths::typed_path;
use crate::store::word_list::{Dictionary, ReadingHints};
use crate::store::{lists, past_games};

pub fn load_records(context: &JobContext) -> Result<PopupMsg, Failure> {
    let (records, problem) = past_games::records(context.paths)?;
    Ok(PopupMsg::Records(Arc::new(records), problem.map(|error| error.to_string())))
}

/// Resolves the picker's choice to a file or a folder. Typed text that names no file, and looks
/// like several words rather than a path, is saved as a new word list.
pub fn pick(pick: Pick, context: &JobContext) -> Result<PopupMsg, Failure> {
    let path = match pick {
        Pick::Path(path) => path,
        Pick::Text(text, folder) => {
            let (path, words) = (typed_path(text.trim(), &folder), text.trim());
            let has_several = words.contains(['\n', ',', ';'])
                || (words.contains(' ') && !words.contains(['/', '\\', '.']));
            if path.exists() || !has_several {
                path
            } else {
                lists::keep_typed(context.paths, &text)?
            }
        }
    };
    let path = absolute_path(&path)?;
    Ok(if path.is_dir() {
        PopupMsg::Folder(path.clone(), lists::entries(&path)?.into())
    } else {
        PopupMsg::File(path)
    })
}

pub fn read_list(
    list: &Recent,
    options: WordOptions,
    length: Option<usize>,
) -> Result<PopupMsg, Failure> {
    let path = absolute_path(&list.path)?;
    let (circumstances, source) = (ReadingHints::local(length), WordSource::File(path.clone()));
    let dictionary = Dictionary::read_in(&circumstances, &source, options, &list.choice)?;
    let listing = Arc::new(dictionary.listing());
    Ok(PopupMsg::Reading(Box::new(dictionary.reading), listing, path))
}

/// Fails if the path does not exist.
fn absolute_path(path: &Path) -> Result<PathBuf, FileError> {
    // Only the file system knows where `..` leads.
    let found = match path.components().any(|part| part == Component::ParentDir) {
        true => std::fs::canonicalize(path),
        false => std::fs::metadata(path).and_then(|_| std::path::absolute(path)),
    };
    found.map_err(|error| FileError::new(path, describe(&error)))
}

pub fn open_past_game(id: u64, purpose: OpenFor, context: &JobContext) -> Result<Msg, Failure> {
    let stored = Games::open(context.paths).load(id)?;
    let result = stored.play.attempt().result.clone().filter(|_| !stored.is_open()).map(Box::new);
    Ok(match (stored.play, purpose) {
        (AnyPlaythrough::Hangman(past), OpenFor::TakeUp) => {
            Msg::Hangman(hangman::Msg::TakeUp(past))
        }
        (AnyPlaythrough::Hangman(past), _) => {
            Msg::Hangman(hangman::Msg::View(Box::new(past.on_main_line())))
        }
        (AnyPlaythrough::Spider(past), OpenFor::TakeUp) => {
            Msg::Spider(spider::Msg::Start(Start::TakeUp(past)))
        }
        (AnyPlaythrough::Spider(past), _) => {
            let (past, with_review) = (Box::new(past.on_main_line()), purpose == OpenFor::Review);
            Msg::Spider(spider::Msg::View { past, result, with_review })
        }
    })
}
