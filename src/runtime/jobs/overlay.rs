//! The overlays' jobs.

use std::sync::Arc;

use super::context::{Context, Failure};
use super::typed_path::typed_path;
use crate::app::overlay::{Answer, GameMsg, Job, OpenFor};
use crate::app::shared::attempt::Aid;
use crate::app::shared::records::{Category, GameResult};
use crate::app::spider::Start;
use crate::app::{hangman, spider};
use crate::rules::hangman::WordSource;
use crate::store::past_games::{load_hangman, load_spider};
use crate::store::records_file;
use crate::store::word_list::Dictionary;

pub fn perform(job: Job, context: &Context) -> Result<Answer, Failure> {
    Ok(match job {
        Job::LoadRecords => {
            let (records, trouble) = records_file::load(context.paths)?;
            Answer::Records(Arc::new(records), trouble.map(|error| error.to_string()))
        }
        Job::OpenPastGame(result, purpose) => Answer::PastGame(open(result, purpose, context)?),
        Job::CheckWordList(typed, settings) => {
            let path = typed_path(&typed);
            let summary = Dictionary::load(
                &WordSource::File(path.clone()),
                settings.words,
                &settings.column,
            )?
            .summary();
            Answer::WordList { path: path.to_string_lossy().into(), summary }
        }
    })
}

fn open(result: Box<GameResult>, purpose: OpenFor, context: &Context) -> Result<GameMsg, Failure> {
    if let Category::Hangman { .. } = result.category {
        let play = load_hangman(context.paths, result.attempt)?;
        return Ok(GameMsg::Hangman(match purpose {
            OpenFor::TakeUp => hangman::Msg::TakeUp(Box::new(play)),
            OpenFor::StepThrough | OpenFor::Review => hangman::Msg::View(Box::new(play.game)),
        }));
    }
    let mut play = load_spider(context.paths, result.attempt)?;
    Ok(GameMsg::Spider(if purpose == OpenFor::TakeUp {
        // Its review has shown the better lines.
        if result.error_rate.is_some() && !play.attempt.is_recorded {
            play.attempt.aids.insert(Aid::Hints);
        }
        spider::Msg::AskToStart(Start::TakeUp(Box::new(play)))
    } else {
        spider::Msg::View {
            game: Box::new(play.game),
            result,
            is_reviewed: purpose == OpenFor::Review,
        }
    }))
}
