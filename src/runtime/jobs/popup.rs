//! The popups' jobs.

use std::sync::Arc;

use super::context::{Context, Failure};
use crate::app::spider::Start;
use crate::app::{Msg, OpenFor, PopupMsg, hangman, spider};
use crate::data::{AnyPlaythrough, Settings};
use crate::rules::hangman::WordSource;
use crate::store::past_games;
use crate::store::paths::typed_path;
use crate::store::word_list::Dictionary;

pub fn load_records(context: &Context) -> Result<PopupMsg, Failure> {
    let (records, trouble) = past_games::records(context.paths)?;
    Ok(PopupMsg::Records(Arc::new(records), trouble.map(|error| error.to_string())))
}

pub fn check_word_list(typed: &str, settings: &Settings) -> Result<PopupMsg, Failure> {
    let path = typed_path(typed);
    let source = WordSource::File(path.clone());
    let summary = Dictionary::load(&source, settings.word_options(), &settings.column)?.summary();
    Ok(PopupMsg::WordList { path, summary })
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
