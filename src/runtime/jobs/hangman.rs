//! Hangman's jobs.

use std::collections::BTreeSet;

use super::context::{Failure, JobContext};
use crate::app::hangman::cheat_list::split;
use crate::app::hangman::pass::{MAX_SHORT_LIST, next_round};
use crate::app::hangman::{
    CheatListMsg, Draft, Job, Length, Msg, NewRound, PlayMsg, ReviewMsg, Trial, variety,
};
use crate::data::Category;
use crate::engine::budget::{Cancel, Stopped};
use crate::engine::hangman::{
    appraise, forecast, hint, par, random_length, reply, review, starting_lives,
};
use crate::rules::hangman::{Dealer, Game, Letter, Lexicon, Round, RoundConfig, WordSource};
use crate::store::input::FileError;
use crate::store::paths::expand_home;
use crate::store::word_list::{Dictionary, ReadingHints};

pub fn perform(job: Job, context: &JobContext) -> Result<Msg, Failure> {
    let cancel = context.cancel;
    let to_list = |msg| Msg::Play(PlayMsg::CheatList(msg));
    Ok(match job {
        Job::OpenRound(round) => {
            // Each daily round is played only once, so asking for it again reopens it.
            let is_round = |category: Category| matches!(category, Category::Hangman { .. });
            if let Some(date) = round.config.daily
                && let Some(id) = context.records()?.daily(date, is_round)
            {
                return Ok(Msg::TakeUp(Box::new(context.hangman(id)?)));
            }
            let dictionary = load(&round)?;
            opened(draft(round, &dictionary, context)?, cancel)?
        }
        Job::Load(id) => Msg::TakeUp(Box::new(context.hangman(id)?)),
        Job::Prepare(draft) => opened(draft, cancel)?,
        Job::Reply(game, letter) => {
            let config = &game.config;
            Msg::Play(PlayMsg::Reply(
                letter,
                reply(game.round(), letter, config.dealer, config.seed, cancel)?,
            ))
        }
        Job::Hint(round) => Msg::Play(PlayMsg::Hint(hint(&round, cancel)?)),
        Job::Split(round, letter) => {
            to_list(CheatListMsg::Families { families: split(&round, letter), has_values: false })
        }
        Job::Appraise(round, letter) => to_list(CheatListMsg::Families {
            families: appraise(&round, letter, cancel)?,
            has_values: true,
        }),
        Job::Forecast(round, dealer) => {
            let has_replies = dealer.is_some();
            let (dealer, seed) = dealer.unwrap_or((Dealer::Classic, 0));
            to_list(CheatListMsg::Forecast {
                letters: forecast(&round, dealer, seed, cancel)?,
                has_replies,
            })
        }
        Job::Par(start, dealer) => Msg::Play(PlayMsg::Par(par(&start, dealer, cancel)?)),
        Job::FindOtherTry(this) => {
            Msg::Play(PlayMsg::HasOtherTry(context.records()?.has_other(&this)))
        }
        Job::Review(game) => {
            Msg::Review(ReviewMsg::Reviewed(review(&game.history, game.config.dealer, cancel)?))
        }
        Job::Try(game, letter) => {
            Msg::Review(ReviewMsg::Tried(Box::new(trial(&game, letter, cancel)?)))
        }
    })
}

pub fn load(NewRound { config, length, .. }: &NewRound) -> Result<Dictionary, FileError> {
    let source = match &config.source {
        WordSource::File(path) => WordSource::File(expand_home(path)),
        source => source.clone(),
    };
    Dictionary::read_in(
        &ReadingHints::local(length.exactly()),
        &source,
        config.options,
        &config.choice,
    )?
    .playable()
}

/// Chooses a round's length and words. Unlike [`prepare`], this needs no search.
pub fn draft(
    round: NewRound,
    dictionary: &Dictionary,
    context: &JobContext,
) -> Result<Draft, FileError> {
    let NewRound { length, lives, config, avoids_recent_words, wants_missed } = round;
    // If the records cannot be read, the round still starts, though it may repeat a recent word.
    let records = if avoids_recent_words { context.records().ok() } else { None };
    let results = || records.iter().flat_map(|records| records.results());
    let played: Vec<&str> =
        results().filter_map(|result| result.hangman()?.word.as_deref()).collect();

    let is_short = |lengths: &[(usize, usize)]| {
        avoids_recent_words
            && lengths.iter().map(|(_, words)| words).sum::<usize>() <= MAX_SHORT_LIST
    };
    // A short list is played right through, so the level's preferred lengths do not apply to it.
    let lengths = match (&length, dictionary.lengths()) {
        (Length::Preferably(_), all) if is_short(&all) => all,
        (_, all) => length.among(all),
    };
    let mut turn = None;
    if is_short(&lengths) {
        let lexicons = lengths.iter().map(|&(length, _)| dictionary.lexicons(length));
        let lexicons = lexicons.collect::<Result<Vec<_>, _>>()?;
        let list: BTreeSet<&str> = lexicons.iter().flatten().flat_map(Lexicon::words).collect();
        let name = config.source.file_name();
        let own =
            results().filter(|result| result.hangman().is_some_and(|round| round.list == name));
        turn = next_round(&list, own, wants_missed, config.seed);
    }
    let letters = match (&turn, length) {
        (Some(turn), _) => turn.shape.length,
        (None, Length::Exactly(letters)) => letters,
        (None, _) => random_length(&lengths, config.seed).unwrap_or_default(),
    };
    let mut lexicons = dictionary.lexicons(letters)?;
    lexicons.retain(|lexicon| turn.as_ref().is_none_or(|turn| turn.shape == *lexicon.shape()));
    let lexicon = lexicons.swap_remove(variety::random_shape(&lexicons, &played, config.seed));
    let (excluded, pass) = match turn {
        Some(turn) => (turn.excluded, Some(turn.pass)),
        None => (variety::recent(&played, lexicon.shape(), lexicon.word_count()), None),
    };
    let summary = config.source.path().map(|_| dictionary.summary());
    Ok(Draft { lexicon, excluded, lives, config: RoundConfig { pass, ..config }, summary })
}

/// Turns a draft into a game by working out its lives, which may take a search.
pub fn prepare(draft: &Draft, cancel: &Cancel) -> Result<Game, Failure> {
    let Draft { lexicon, excluded, config, .. } = draft;
    let lives = starting_lives(lexicon, draft.lives, cancel)?;
    let start = Round::excluding(lexicon, lives, excluded.iter().map(String::as_str));
    Ok(Game::new(start.unwrap_or_else(|| Round::new(lexicon, lives)), config.clone()))
}

fn opened(draft: Draft, cancel: &Cancel) -> Result<Msg, Failure> {
    let game = Box::new(prepare(&draft, cancel)?);
    Ok(Msg::Opened { game, summary: draft.summary })
}

/// Plays and grades `letter`. `game` must start at the position in which the letter is tried.
fn trial(game: &Game, letter: Letter, cancel: &Cancel) -> Result<Trial, Stopped> {
    let RoundConfig { dealer, seed, .. } = game.config;
    let pattern = reply(game.round(), letter, dealer, seed, cancel)?.pattern;
    let after = game.round().answer(letter, pattern).map_err(|_| Stopped)?;
    let review = review(&game.history.then(letter, after.clone()), dealer, cancel)?;
    Ok(Trial { after, step: review.steps.into_iter().next().ok_or(Stopped)? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Settings;
    use crate::rules::hangman::Status;
    use crate::rules::hangman::testing::letter;
    use crate::store::paths::Paths;

    fn first_round(settings: &Settings, seed: u64) -> Game {
        let home = tempfile::tempdir().unwrap();
        let (paths, cancel) = (&Paths::under(home.path()), &Cancel::default());
        let round = NewRound::new(settings, seed);
        let dictionary = load(&round).unwrap();
        let draft = draft(round, &dictionary, &JobContext { cancel, paths, progress: &|_| {} });
        prepare(&draft.unwrap(), cancel).ok().unwrap()
    }

    #[test]
    fn new_players_who_make_the_same_guesses_meet_different_everyday_words() {
        let last_word = |length, seed| {
            let game = first_round(&Settings { length, ..Settings::default() }, seed);
            let (mut round, dealer) = (game.round().clone(), game.config.dealer);
            for guess in "eaiouytnsrhldcmpgbfwkvxzjq".chars().map(letter) {
                if round.status() == Status::Playing {
                    let answer = reply(&round, guess, dealer, seed, &Cancel::default()).unwrap();
                    round = round.answer(guess, answer.pattern).unwrap();
                }
            }
            round.named_word(seed).to_owned()
        };
        for length in [None, Some(7)] {
            let words: BTreeSet<_> = (0..8).map(|seed| last_word(length, seed)).collect();
            let everyday = include_str!("../../../assets/everyday.txt");
            assert!(
                words.iter().all(|word| everyday.lines().any(|line| line == word)),
                "{words:?}"
            );
            assert!(words.len() >= 6, "{words:?}");
        }
    }

    #[test]
    fn the_seed_of_a_default_round_changes_neither_its_words_nor_its_lives() {
        let everyday = include_str!("../../../assets/everyday.txt");
        for length in 3..=11 {
            let settings = Settings { length: Some(length), ..Settings::default() };
            let [one, other] = [1, 2].map(|seed| first_round(&settings, seed));
            assert_eq!(one.round(), other.round());
            let words = Vec::from_iter(everyday.lines().filter(|word| word.len() == length));
            match one.config.source {
                WordSource::Everyday => assert!(one.round().lexicon().words().eq(words)),
                _ => assert!(words.is_empty()),
            }
        }
    }
}
