//! The popups' jobs.

use std::sync::Arc;

use super::context::{Context, Failure};
use crate::app::spider::Start;
use crate::app::{Msg, OpenFor, PopupMsg, hangman, spider};
use crate::data::{Aid, Category, GameResult, Settings};
use crate::rules::hangman::WordSource;
use crate::store::past_games::{load_hangman, load_spider};
use crate::store::paths::typed_path;
use crate::store::records_file;
use crate::store::word_list::Dictionary;

pub fn load_records(context: &Context) -> Result<PopupMsg, Failure> {
    let (records, trouble) = records_file::load(context.paths)?;
    Ok(PopupMsg::Records(Arc::new(records), trouble.map(|error| error.to_string())))
}

pub fn check_word_list(typed: &str, settings: &Settings) -> Result<PopupMsg, Failure> {
    let path = typed_path(typed);
    let source = WordSource::File(path.clone());
    let summary = Dictionary::load(&source, settings.word_options(), &settings.column)?.summary();
    Ok(PopupMsg::WordList { path, summary })
}

pub fn open_past_game(
    result: Box<GameResult>,
    purpose: OpenFor,
    context: &Context,
) -> Result<Msg, Failure> {
    if let Category::Hangman { .. } = result.category {
        let play = load_hangman(context.paths, result.attempt)?;
        return Ok(Msg::Hangman(match purpose {
            OpenFor::TakeUp => hangman::Msg::TakeUp(Box::new(play)),
            OpenFor::StepThrough | OpenFor::Review => hangman::Msg::View(Box::new(play.game)),
        }));
    }
    let mut play = load_spider(context.paths, result.attempt)?;
    Ok(Msg::Spider(if purpose == OpenFor::TakeUp {
        // Its review has shown the better lines.
        if result.error_rate.is_some() && !play.attempt.is_recorded {
            play.attempt.aids.insert(Aid::Hints);
        }
        spider::Msg::AskToStart(Start::TakeUp(Box::new(play)))
    } else {
        spider::Msg::View {
            game: Box::new(play.game),
            result,
            with_review: purpose == OpenFor::Review,
        }
    }))
}
