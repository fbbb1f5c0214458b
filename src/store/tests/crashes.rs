//! Any play, with a crash or a failed write at any step, loses at most its last move.

use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;

use crate::app::spider::Start;
use crate::app::{Effect, Flags, Model, Msg, hangman, init, spider, update};
use crate::data::{Action, AnyPlaythrough, GameResult, Moment, Playthrough, Records, Toggle};
use crate::disk::faults::STEPS_LEFT;
use crate::rules::hangman::testing::{lexicon, seeded};
use crate::rules::hangman::{Round, RoundConfig};
use crate::rules::spider::testing::endgame;
use crate::rules::spider::{Game, TypedMove};
use crate::runtime::line_mode::settle;
use crate::store::paths::Paths;
use crate::store::saves::Store;
use crate::store::{lines, past_games, save_file};

#[derive(Clone, Copy, Debug)]
enum Deed {
    Move,
    Guess,
    UndoMove,
    UndoGuess,
    NewGame,
    NewRound,
    TakeUp,
    Review,
}

/// Each strikes after so many steps of writing.
#[derive(Clone, Copy, Debug)]
enum Fault {
    None,
    FullDisk(usize),
    FullDiskThenQuit(usize),
    Crash(usize),
}

struct Run {
    model: Model,
    store: Store,
    paths: Paths,
}

impl Run {
    fn launch(paths: &Paths, seed: u64, now: Moment) -> Self {
        let (store, saved, notes) = Store::open(paths.clone());
        assert_eq!(notes, Vec::<String>::new());
        let mut flags = Flags { seed, now, ..Flags::default() };
        flags.settings[Toggle::Animations] = false;
        Self { model: init(flags, saved).0, store, paths: paths.clone() }
    }

    /// Says whether everything so far has reached the disk.
    fn send(&mut self, msg: Msg) -> Option<bool> {
        let (model, _) = update(self.model.clone(), Msg::Now(self.model.popup_context().now));
        let (model, _) = update(model, Msg::Close);
        let (model, _) = update(model, Msg::Spider(spider::Msg::Close));
        let (model, _) = update(model, Msg::Hangman(hangman::Msg::Close));
        let mut is_written = None;
        self.model = settle(update(model, msg), &self.paths, |effect| {
            if let Effect::Write(write) = effect {
                is_written = Some(self.store.write(write).is_ok());
            }
        });
        is_written
    }

    fn message(&self, deed: Deed, choice: Index, seed: u64) -> Option<Msg> {
        let past = || {
            let records = past_games::records(&self.paths).unwrap().0;
            let results = Some(records.results()).filter(|it| !it.is_empty())?;
            past_games::load(&self.paths, choice.get(results).attempt).ok()
        };
        Some(match deed {
            Deed::Move => {
                let typed: TypedMove =
                    choice.get(&["2-1", "3-1", "3-2", "2-1", "3-1", "3-4"]).parse().ok()?;
                Msg::Spider(spider::Msg::Move(typed))
            }
            Deed::Guess => Msg::Hangman(hangman::Msg::Guess(*choice.get(&['a', 'b', 'c', 'x']))),
            Deed::UndoMove => Msg::Spider(spider::Msg::Act(Action::Undo)),
            Deed::UndoGuess => Msg::Hangman(hangman::Msg::Act(Action::Undo)),
            Deed::NewGame => {
                let board = endgame(&["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "2S", "AS"], &[]);
                let play = Playthrough::new(Game::starting_from(board, None), seed, None);
                Msg::Spider(spider::Msg::Start(Start::TakeUp(Box::new(play))))
            }
            Deed::NewRound => {
                let round = Round::new(&lexicon("ab ba"), Some(2));
                let game = crate::rules::hangman::Game::new(round, RoundConfig::default());
                Msg::Hangman(hangman::Msg::Begin(Box::new(game)))
            }
            Deed::TakeUp => match past()? {
                AnyPlaythrough::Spider(it) => Msg::Spider(spider::Msg::Start(Start::TakeUp(it))),
                AnyPlaythrough::Hangman(it) => Msg::Hangman(hangman::Msg::TakeUp(it)),
            },
            Deed::Review => match past()? {
                AnyPlaythrough::Spider(past) => {
                    Msg::Spider(spider::Msg::View { past, with_review: true })
                }
                AnyPlaythrough::Hangman(it) => Msg::Hangman(hangman::Msg::View(it)),
            },
        })
    }

    /// Those that have been started.
    fn games(&self) -> Vec<AnyPlaythrough> {
        let round = self.model.hangman.session().map(|it| it.playthrough.to_any());
        let both = round.into_iter().chain([self.model.spider.play.playthrough.to_any()]);
        both.filter(|it| it.attempt().is_started).collect()
    }
}

/// What must not be lost of an attempt: how it ended, and every line of Spider or the round as it is.
fn substance(play: &AnyPlaythrough) -> String {
    let ending = play.attempt().result.as_ref().filter(|it| !it.abandoned);
    match play {
        AnyPlaythrough::Spider(play) => format!("{ending:?} {}", lines::text(&play.game)),
        AnyPlaythrough::Hangman(_) if ending.is_some() => format!("{ending:?}"),
        AnyPlaythrough::Hangman(play) => format!("{:?}", play.game.round().answers()),
    }
}

fn saved(paths: &Paths, id: u64) -> Option<AnyPlaythrough> {
    let saves = [paths.spider(), paths.hangman()].map(|it| save_file::read(&it, paths).ok());
    saves.into_iter().flatten().find(|it| it.attempt().id == id)
}

/// The records are what the games say, with the index or without it.
fn check_records(paths: &Paths) {
    let ungraded = |records: &Records| -> Vec<GameResult> {
        records
            .results()
            .iter()
            .map(|it| GameResult { error_rate: None, coaching: None, ..it.clone() })
            .collect()
    };
    let records = past_games::records(paths).unwrap().0;
    for result in records.results() {
        let play = past_games::load(paths, result.attempt).unwrap();
        if !result.abandoned || saved(paths, result.attempt).is_none() {
            let counted = match play {
                AnyPlaythrough::Spider(play) => play.result(),
                AnyPlaythrough::Hangman(play) => play.result(),
            };
            assert_eq!((counted.outcome(), counted.moves), (result.outcome(), result.moves));
        }
    }
    let index = fs::read(paths.records()).unwrap_or_default();
    fs::write(paths.records(), "").unwrap();
    let recounted = past_games::records(paths).unwrap().0;
    fs::write(paths.records(), index).unwrap();
    assert_eq!(
        (ungraded(&recounted), recounted.summaries()),
        (ungraded(&records), records.summaries())
    );
}

fn any_step() -> impl Strategy<Value = (Deed, Index, Fault, u64)> {
    use Deed::*;
    let deeds = vec![
        Move, Move, Move, Move, Guess, Guess, Guess, UndoMove, UndoGuess, NewGame, NewRound,
        TakeUp, Review,
    ];
    let fault = prop_oneof![
        5 => Just(Fault::None),
        1 => (0..8_usize).prop_map(Fault::FullDisk),
        1 => (0..8_usize).prop_map(Fault::FullDiskThenQuit),
        2 => (0..8_usize).prop_map(Fault::Crash),
    ];
    (prop::sample::select(deeds), any::<Index>(), fault, any::<u64>().no_shrink())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_crash_or_failed_write_loses_more_than_its_move_or_sets_the_records_at_odds(
        steps in prop::collection::vec(any_step(), 40),
    ) {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::under(home.path());
        let mut run = Run::launch(&paths, 0, Default::default());
        // For each attempt, its state at the last write that worked and every state since.
        let mut states = BTreeMap::<u64, Vec<Option<String>>>::new();
        let opening = [Deed::NewGame, Deed::NewRound].map(|it| (it, steps[0].1, Fault::None, 1 << 20));
        for (deed, choice, fault, seed) in opening.into_iter().chain(steps) {
            let Some(msg) = run.message(deed, choice, seed) else { continue };
            if let Fault::FullDisk(n) | Fault::FullDiskThenQuit(n) | Fault::Crash(n) = fault {
                STEPS_LEFT.set(n);
            }
            let mut is_written = run.send(msg) == Some(true);
            STEPS_LEFT.set(usize::MAX);
            if let Fault::FullDiskThenQuit(_) = fault {
                is_written = run.store.close().is_ok();
                prop_assert!(is_written);
            }
            for play in run.games() {
                states.entry(play.attempt().id).or_insert(vec![None]).push(Some(substance(&play)));
            }
            if is_written {
                states.values_mut().for_each(|all| *all = all.split_off(all.len() - 1));
            }
            if let Fault::FullDiskThenQuit(_) | Fault::Crash(_) = fault {
                let now = run.model.popup_context().now;
                drop(run);
                check_records(&paths);
                for (&id, all) in &mut states {
                    let found = saved(&paths, id).or_else(|| past_games::load(&paths, id).ok());
                    let found = found.filter(|it| it.attempt().is_started).map(|it| substance(&it));
                    prop_assert!(all.contains(&found), "{found:?} is not among {all:?}");
                    *all = vec![found];
                }
                run = Run::launch(&paths, seed, now);
            }
        }
    }
}
