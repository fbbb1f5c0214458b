//! Hangman's jobs.

use super::context::{Context, Failure};
use crate::app::hangman::{Answer, Job, NewRound};
use crate::engine::budget::Cancel;
use crate::engine::hangman::{appraise, hint, random_length, reply, review, starting_lives};
use crate::rules::hangman::{Game, Round, WordSource};
use crate::store::paths::expand_home;
use crate::store::word_list::Dictionary;

pub fn perform(job: Job, context: &Context) -> Result<Answer, Failure> {
    let cancel = context.cancel;
    Ok(match job {
        Job::OpenRound(round) => {
            let (game, summary) = open_round(round, cancel)?;
            Answer::Opened(Box::new(game), summary)
        }
        Job::Reply(game, letter) => {
            let config = &game.config;
            Answer::Reply(letter, reply(game.round(), letter, config.dealer, config.seed, cancel)?)
        }
        Job::Hint(round) => Answer::Hint(hint(&round, cancel)?),
        Job::Families(round, letter) => Answer::Families(appraise(&round, letter, cancel)?),
        Job::Review(game) => Answer::Review(review(&game.history, game.config.dealer, cancel)?),
    })
}

/// A new round and, for the user's own list, a summary of what was read.
pub fn open_round(
    NewRound { length, lives, config }: NewRound,
    cancel: &Cancel,
) -> Result<(Game, Option<String>), Failure> {
    let source = match &config.source {
        WordSource::File(path) => WordSource::File(expand_home(path)),
        WordSource::Embedded => WordSource::Embedded,
    };
    let dictionary = Dictionary::load(&source, config.options)?;
    let length = length.or_else(|| random_length(&dictionary.lengths(), config.seed));
    let lexicon = dictionary.lexicon(length.unwrap_or_default())?;
    let lives = starting_lives(&lexicon, lives, cancel)?;
    let summary = (source != WordSource::Embedded).then(|| dictionary.summary());
    Ok((Game::new(Round::new(&lexicon, lives), config), summary))
}
