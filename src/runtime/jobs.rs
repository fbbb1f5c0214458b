//! Doing the jobs that `update` describes.

use std::time::Duration;

use crate::app::hangman::Request;
use crate::app::job::{Answer, HangmanAnswer, Job, SpiderAnswer};
use crate::app::spider::Outlook;
use crate::engine::budget::{Budget, Cancel, Stopped};
use crate::engine::hangman::{appraise, hint, random_length, reply, review, starting_lives};
use crate::engine::spider::solver::{Resources, solve};
use crate::engine::spider::{coach, expert, players, rewind, winnable};
use crate::rules::History;
use crate::rules::hangman::{Round, WordSource};
use crate::rules::spider::{Game, Visible};
use crate::store::game_file::{self, Overrides};
use crate::store::paths::expand_home;
use crate::store::word_list::Dictionary;

const SOLVER_PATIENCE: Duration = Duration::from_secs(20);
const INDICATOR_NODES: u64 = 2_000_000;
const INDICATOR_MEGABYTES: usize = 128;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Fails only if the job was cancelled.
pub fn perform(job: Job, cancel: &Cancel) -> Result<Answer, Stopped> {
    use Answer::{Failed, Hangman, Spider};
    Ok(match job {
        Job::Advise(visible) => Spider(SpiderAnswer::Advice(coach::advise(&visible))),
        Job::Pursue(visible, goal) => {
            Spider(SpiderAnswer::Advice(vec![coach::pursue(&visible, goal)]))
        }
        Job::LookOver(visible) => Spider(SpiderAnswer::Outlook(outlook(&visible))),
        Job::Solve { board, megabytes } => {
            let budget = Budget::unlimited().within(SOLVER_PATIENCE).cancelled_by(cancel);
            Spider(SpiderAnswer::Verdict(solve(
                &board,
                &budget,
                Resources { threads: cores(), megabytes },
            )))
        }
        Job::Indicate(board) => {
            let budget = Budget::of_nodes(INDICATOR_NODES).cancelled_by(cancel);
            Spider(SpiderAnswer::Indication(solve(
                &board,
                &budget,
                Resources { threads: 1, megabytes: INDICATOR_MEGABYTES },
            )))
        }
        Job::Rewind(Game { history, .. }) => {
            let later = history.played().into_iter().map(|(_, board)| board);
            let boards: Vec<_> = std::iter::once(history.start()).chain(later).cloned().collect();
            Spider(SpiderAnswer::Rewind(rewind::last_winnable(&boards, cancel)))
        }
        Job::FindWinnable { seed, variant } => Spider(SpiderAnswer::Winnable(
            winnable::winnable_deal(seed, variant, cancel).ok_or(Stopped)?,
            variant,
        )),
        Job::OpenGame(path) => {
            match game_file::read_known(&expand_home(&path), Overrides::default(), "playing") {
                Ok(game) => Spider(SpiderAnswer::Opened(Box::new(game))),
                Err(error) => Failed(error.to_string()),
            }
        }
        Job::OpenRound(request) => match open_round(request, cancel) {
            Ok((game, account)) => Hangman(HangmanAnswer::Opened(Box::new(game), account)),
            Err(reason) => Failed(reason),
        },
        Job::Reply(game, letter) => Hangman(HangmanAnswer::Reply(
            letter,
            reply(game.history.board(), letter, game.config.dealer, game.config.seed, cancel)?,
        )),
        Job::LetterHint(round) => Hangman(HangmanAnswer::Hint(hint(&round, cancel)?)),
        Job::Appraise(round, letter) => {
            Hangman(HangmanAnswer::Appraisal(appraise(&round, letter, cancel)?))
        }
        Job::Review(game) => {
            Hangman(HangmanAnswer::Review(review(&game.history, game.config.dealer, cancel)?))
        }
    })
}

fn outlook(visible: &Visible) -> Outlook {
    match players::obvious_win(visible) {
        Some(line) => Outlook::Trivial(line),
        None if expert::is_stuck(visible) => Outlook::Stuck,
        None => Outlook::Open,
    }
}

/// A new round and, for the user's own list, an account of what was skipped.
pub fn open_round(
    Request { length, lives, config }: Request,
    cancel: &Cancel,
) -> Result<(crate::rules::hangman::Game, Option<String>), String> {
    let source = match &config.source {
        WordSource::File(path) => WordSource::File(expand_home(path)),
        WordSource::Embedded => WordSource::Embedded,
    };
    let dictionary =
        Dictionary::load(&source, config.options).map_err(|error| error.to_string())?;
    let length =
        length.or_else(|| random_length(&dictionary.lengths(), config.seed)).unwrap_or_default();
    let lexicon = dictionary.lexicon(length).map_err(|error| error.to_string())?;
    let lives = starting_lives(&lexicon, lives, cancel).map_err(|Stopped| "cancelled")?;
    let account = (source != WordSource::Embedded).then(|| dictionary.summary());
    Ok((
        crate::rules::hangman::Game { history: History::new(Round::new(&lexicon, lives)), config },
        account,
    ))
}
