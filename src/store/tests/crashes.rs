//! Random play in two windows loses no move and no result, despite crashes, full disks and syncing.
//!
//! The one exception is a move whose write had already failed when its window crashed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::Index;

use crate::app::spider::Start;
use crate::app::testing::Harness;
use crate::app::{Msg, hangman, spider};
use crate::data::{
    Action, Aid, AnyPlaythrough, Attempt, Category, GameResult, Origin, Playable, Playthrough,
    StoredGame, Streak, Toggle,
};
use crate::disk::faults::STEPS_LEFT;
use crate::rules::hangman::testing::{lexicon, seeded};
use crate::rules::hangman::{Round, RoundConfig};
use crate::rules::spider::Game;
use crate::rules::spider::testing::endgame;
use crate::rules::{History, Place};
use crate::store::games::Games;
use crate::store::paths::Paths;
use crate::store::{own_file, past_games, save_file};

#[derive(Clone, Copy, Debug)]
enum Operation {
    Move,
    Guess,
    UndoMove,
    UndoGuess,
    NewGame,
    NewRound,
    TakeUp,
    Review,
    /// Another machine continues a game from its current state.
    PlayElsewhere,
    /// That machine's version arrives, as a conflict copy or in place of the game's own file.
    SyncAsCopy,
    SyncOver,
}

/// A failure during one operation. The number is how many writes succeed before it.
#[derive(Clone, Copy, Debug)]
enum DiskFailure {
    None,
    FullDisk(usize),
    FullDiskThenQuit(usize),
    Crash(usize),
}

const MOVES: [&str; 6] = ["2-1", "3-1", "3-2", "2-1", "3-1", "3-4"];

/// Opens a window whose clock stands still, so that only the store can put events in order.
fn launch(home: &Arc<tempfile::TempDir>, seed: u64) -> Harness {
    let mut window = Harness::window(home, seed);
    window.settings()[Toggle::Animations] = false;
    window.store.lock().unwrap().window.clock.now = || 1000;
    window
}

fn any_game(paths: &Paths, choice: Index) -> Option<StoredGame> {
    let records = past_games::records(paths).unwrap().0;
    let ids: Vec<u64> = records.listing().map(|result| result.attempt).collect();
    Some(Games::open(paths).load(*(!ids.is_empty()).then(|| choice.get(&ids))?).unwrap())
}

fn messages(paths: &Paths, operation: Operation, choice: Index, seed: u64) -> Option<Vec<Msg>> {
    let start = |start| Msg::Spider(spider::Msg::Start(start));
    let msg = match operation {
        Operation::Move => Msg::from(spider::Input::Move(choice.get(&MOVES).parse().ok()?)),
        Operation::Guess => Msg::from(hangman::Input::Guess(*choice.get(&['a', 'b', 'c', 'x']))),
        Operation::UndoMove => Msg::from(spider::Input::Act(Action::Undo)),
        Operation::UndoGuess => Msg::from(hangman::Input::Act(Action::Undo)),
        Operation::NewGame => {
            let board = endgame(&["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "2S", "AS"], &[]);
            let attempt = Attempt::new(seed, Origin::Ordinary);
            let play = Playthrough { game: Game::starting_from(board, None), attempt };
            return Some(vec![start(Start::Random), start(Start::TakeUp(Box::new(play)))]);
        }
        Operation::NewRound => {
            let round = Round::new(&lexicon("ab ba"), Some(2));
            let game = crate::rules::hangman::Game::new(round, RoundConfig::default());
            Msg::Hangman(hangman::Msg::Begin(Box::new(game)))
        }
        Operation::TakeUp => match any_game(paths, choice)?.play {
            AnyPlaythrough::Spider(past) => start(Start::TakeUp(past)),
            AnyPlaythrough::Hangman(past) => Msg::Hangman(hangman::Msg::TakeUp(past)),
        },
        Operation::Review => match any_game(paths, choice)?.play {
            AnyPlaythrough::Spider(past) => {
                Msg::Spider(spider::Msg::View { past, result: None, with_review: true })
            }
            AnyPlaythrough::Hangman(past) => Msg::Hangman(hangman::Msg::View(past)),
        },
        Operation::PlayElsewhere | Operation::SyncAsCopy | Operation::SyncOver => return None,
    };
    Some(vec![msg, Msg::Close, Msg::Spider(spider::Msg::Close), Msg::Hangman(hangman::Msg::Close)])
}

/// `game` after some moves on another machine, which has a folder and a clock of its own.
fn played_elsewhere(game: &StoredGame, choice: Index, seed: u64) -> StoredGame {
    let mut there = launch(&Arc::new(tempfile::tempdir().unwrap()), seed);
    let (take_up, keys) = match game.play.clone() {
        AnyPlaythrough::Spider(play) => (
            Msg::Spider(spider::Msg::Start(Start::TakeUp(play))),
            ["2 1 3 1", "3 4 4 2", "u 3 5", "n y"],
        ),
        AnyPlaythrough::Hangman(play) => {
            (Msg::Hangman(hangman::Msg::TakeUp(play)), ["a b", "c x", "b", "2 x"])
        }
    };
    there.send(take_up).press(choice.get::<&str>(&keys));
    Games::open(&there.paths()).load(game.id()).unwrap_or(game.clone())
}

/// Every line of a game from its start, each as text that ends with a space.
fn lines(play: &AnyPlaythrough) -> Vec<String> {
    fn of<B: Clone, S: Clone>(history: &History<B, S>, word: fn(&S) -> String) -> Vec<String> {
        let end = |line| history.go_to(Place { line, depth: usize::MAX });
        let text = |line| end(line).played().iter().map(|(step, _)| word(step) + " ").collect();
        (0..history.lines().len()).map(text).collect()
    }
    match play {
        AnyPlaythrough::Spider(play) => of(&play.game.history, |step| format!("{:?}", step.moves)),
        AnyPlaythrough::Hangman(play) => of(&play.game.history, ToString::to_string),
    }
}

/// What must never be lost of one game.
#[derive(Debug, Default)]
struct Guarantee {
    lines: BTreeSet<String>,
    /// The order of the first final result that was recorded.
    ending: Option<u64>,
    is_counted: bool,
}

#[derive(Debug, Default)]
struct Guarantees(BTreeMap<u64, Guarantee>);

impl Guarantees {
    fn add(&mut self, play: &AnyPlaythrough) {
        let guarantee = self.0.entry(play.attempt().id).or_default();
        guarantee.lines.extend(lines(play).into_iter().filter(|line| !line.is_empty()));
    }

    fn add_results<'r>(&mut self, results: impl IntoIterator<Item = &'r GameResult>) {
        for result in results {
            let guarantee = self.0.entry(result.attempt).or_default();
            guarantee.is_counted |= result.is_counted();
            let ending = result.is_final().then_some(result.order);
            guarantee.ending = guarantee.ending.into_iter().chain(ending).min();
        }
    }

    fn check(&self, paths: &Paths) {
        let records = past_games::records(paths).unwrap().0;
        for (&id, guarantee) in &self.0 {
            let stored = Games::open(paths).read(id).unwrap();
            let kept = stored.map(|game| lines(&game.play)).unwrap_or_default();
            for line in &guarantee.lines {
                assert!(
                    kept.iter().any(|kept| kept.starts_with(line)),
                    "{line} is not in {kept:?}"
                );
            }
            let result = records.get(id);
            assert!(!guarantee.is_counted || result.is_some_and(GameResult::is_counted));
            assert!(
                guarantee.ending.is_none() || result.map(|result| result.order) == guarantee.ending
            );
        }
    }
}

/// Checks that the statistics match a recount from the games' own files, with and without the
/// index.
fn check_recount(paths: &Paths) {
    let records = past_games::records(paths).unwrap().0;
    let mut events = BTreeMap::<Category, Vec<(u64, u64, bool)>>::new();
    let mut counts = BTreeMap::<Category, (usize, usize)>::new();
    for entry in fs::read_dir(paths.games()).into_iter().flatten().flatten() {
        let Some(id) = own_file::id_from_file_name(entry.file_name().to_str().unwrap()) else {
            continue;
        };
        let play = own_file::read(paths, id).unwrap().unwrap().play;
        let Some(result) = play.attempt().result.clone().filter(GameResult::is_counted) else {
            continue;
        };
        let has_its_end = match &play {
            AnyPlaythrough::Spider(play) => play.game.at_end(&result).is_some(),
            AnyPlaythrough::Hangman(play) => play.game.at_end(&result).is_some(),
        };
        assert!(has_its_end || !result.is_final());
        assert!(!result.aids.contains(&Aid::File));
        let (games, wins) = counts.entry(result.category()).or_default();
        (*games, *wins) = (*games + 1, *wins + usize::from(result.is_won()));
        let events = events.entry(result.category()).or_default();
        events.extend(result.given_up_at().map(|order| (order, id, false)));
        events.extend(result.is_final().then_some((result.order, id, result.is_won())));
    }
    for (category, summary) in records.summaries() {
        let mut events = events.remove(&category).unwrap();
        events.sort();
        let runs: Vec<usize> = events.split(|&(.., is_win)| !is_win).map(<[_]>::len).collect();
        let streak = Streak { now: runs[runs.len() - 1], best: *runs.iter().max().unwrap() };
        assert_eq!(
            ((summary.games, summary.all.wins), summary.streak),
            (counts[&category], streak)
        );
    }
    assert!(events.is_empty());
    let index = fs::read(paths.records()).unwrap_or_default();
    fs::write(paths.records(), "").unwrap();
    assert_eq!(past_games::records(paths).unwrap().0.summaries(), records.summaries());
    fs::write(paths.records(), index).unwrap();
}

fn on_table(window: &Harness) -> Vec<AnyPlaythrough> {
    let round = window.model.hangman.session().map(|session| session.playthrough.clone().into());
    round.into_iter().chain([window.spider().into()]).collect()
}

fn any_step() -> impl Strategy<Value = (usize, Operation, Index, DiskFailure, u64)> {
    use Operation::*;
    let operations = [
        &[Move; 5][..],
        &[Guess; 4],
        &[UndoMove, UndoGuess, NewGame, NewRound, TakeUp, TakeUp, Review],
        &[PlayElsewhere, PlayElsewhere, SyncAsCopy, SyncOver],
    ];
    let failure = prop_oneof![
        6 => Just(DiskFailure::None),
        1 => (0..8_usize).prop_map(DiskFailure::FullDisk),
        1 => (0..8_usize).prop_map(DiskFailure::FullDiskThenQuit),
        2 => (0..8_usize).prop_map(DiskFailure::Crash),
    ];
    let operation = prop::sample::select(operations.concat());
    (0..2_usize, operation, any::<Index>(), failure, any::<u64>().no_shrink())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_move_or_result_is_lost_and_the_statistics_equal_a_recount(
        steps in prop::collection::vec(any_step(), 50),
    ) {
        let home = Arc::new(tempfile::tempdir().unwrap());
        let paths = Paths::under(home.path());
        let mut windows = vec![launch(&home, 0)];
        for operation in [Operation::NewGame, Operation::NewRound] {
            for msg in messages(&paths, operation, steps[0].2, 1 << 20).unwrap() {
                windows[0].send(msg);
            }
        }
        windows.push(launch(&home, 1));
        let (mut guarantees, mut elsewhere) = (Guarantees::default(), Vec::<StoredGame>::new());
        // For each window, what it has played since its writes last worked.
        let mut unsaved = [Vec::new(), Vec::new()];
        for (number, (which, operation, choice, failure, seed)) in steps.into_iter().enumerate() {
            match operation {
                Operation::PlayElsewhere => {
                    elsewhere.extend(any_game(&paths, choice).map(|game| played_elsewhere(&game, choice, seed)));
                }
                Operation::SyncAsCopy | Operation::SyncOver => if let Some(version) = elsewhere.pop() {
                    let own = own_file::path(&paths, version.id());
                    let copy = paths.games().join(format!("{} (conflict {number}).toml", version.id()));
                    // A sync program that replaces a changed file keeps the old one as the copy.
                    if let Operation::SyncOver = operation {
                        fs::rename(&own, &copy).unwrap();
                    }
                    fs::write(if own.exists() { copy } else { own }, save_file::text(&version)).unwrap();
                    guarantees.add(&version.play);
                    guarantees.add_results(&version.play.attempt().result);
                    continue;
                },
                _ => {}
            }
            let Some(messages) = messages(&paths, operation, choice, seed) else { continue };
            if let DiskFailure::FullDisk(writes) | DiskFailure::FullDiskThenQuit(writes) | DiskFailure::Crash(writes) = failure {
                STEPS_LEFT.set(writes);
            }
            let window = &mut windows[which];
            for msg in messages {
                unsaved[which].extend(on_table(window.send(msg)));
            }
            if let DiskFailure::FullDiskThenQuit(_) = failure {
                STEPS_LEFT.set(usize::MAX);
                prop_assert_eq!(window.press("q").flush(), Ok(()));
            }
            if window.flush().is_ok() {
                unsaved[which].drain(..).for_each(|play| guarantees.add(&play));
            }
            STEPS_LEFT.set(usize::MAX);
            if let DiskFailure::FullDiskThenQuit(_) | DiskFailure::Crash(_) = failure {
                unsaved[which].clear();
                drop(windows.remove(which));
                windows.insert(which, launch(&home, seed));
                guarantees.check(&paths);
                check_recount(&paths);
                guarantees.add_results(past_games::records(&paths).unwrap().0.results());
            }
        }
        guarantees.check(&paths);
        check_recount(&paths);
    }
}
