//! The popups' jobs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::context::{Context, Failure};
use crate::app::spider::Start;
use crate::app::{Msg, OpenFor, Pick, PopupMsg, hangman, spider};
use crate::data::{AnyPlaythrough, Recent};
use crate::rules::hangman::{WordOptions, WordSource};
use crate::store::input::{FileError, describe};
use crate::store::paths::typed_path;
use crate::store::word_list::Dictionary;
use crate::store::{lists, past_games};

pub fn load_records(context: &Context) -> Result<PopupMsg, Failure> {
    let (records, trouble) = past_games::records(context.paths)?;
    Ok(PopupMsg::Records(Arc::new(records), trouble.map(|error| error.to_string())))
}

/// Text that names no file is a list, unless it looks like a path.
pub fn pick(pick: Pick, context: &Context) -> Result<PopupMsg, Failure> {
    let path = match pick {
        Pick::Path(path) => path,
        Pick::Text(text) => {
            let (path, words) = (typed_path(text.trim()), text.trim());
            let has_several = words.contains(['\n', ',', ';'])
                || (words.contains(' ') && !words.contains(['/', '\\', '.']));
            if path.exists() || !has_several {
                path
            } else {
                lists::keep_typed(context.paths, &text)?
            }
        }
    };
    let path = whole(&path)?;
    Ok(if path.is_dir() {
        PopupMsg::Folder(path.clone(), lists::entries(&path)?)
    } else {
        PopupMsg::File(path)
    })
}

pub fn read_list(list: &Recent, options: WordOptions) -> Result<PopupMsg, Failure> {
    let path = whole(&list.path)?;
    let dictionary = Dictionary::read(&WordSource::File(path.clone()), options, &list.choice)?;
    Ok(PopupMsg::Reading(Box::new(dictionary.reading), path))
}

fn whole(path: &Path) -> Result<PathBuf, FileError> {
    let found = std::fs::metadata(path).and_then(|_| std::path::absolute(path));
    found.map_err(|error| FileError::new(path, describe(&error)))
}

pub fn open_past_game(id: u64, purpose: OpenFor, context: &Context) -> Result<Msg, Failure> {
    Ok(match (past_games::load(context.paths, id)?, purpose) {
        (AnyPlaythrough::Hangman(past), OpenFor::TakeUp) => {
            Msg::Hangman(hangman::Msg::AskToTakeUp(past))
        }
        (AnyPlaythrough::Hangman(past), _) => Msg::Hangman(hangman::Msg::View(past)),
        (AnyPlaythrough::Spider(past), OpenFor::TakeUp) => {
            Msg::Spider(spider::Msg::AskToStart(Start::TakeUp(past)))
        }
        (AnyPlaythrough::Spider(past), _) => {
            Msg::Spider(spider::Msg::View { past, with_review: purpose == OpenFor::Review })
        }
    })
}
