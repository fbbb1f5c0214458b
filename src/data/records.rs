//! The player's records: every result, and the wins, bests and streaks that follow from them.
//!
//! No total is ever stored. Every figure is worked out afresh from the results, because an old
//! result can still change: a game that was given up may be taken up again and won, and another
//! machine may add games.
//!
//! Such a late win turns the loss into a win, but does not repair the streak that the loss broke.
//! Suppose that a player wins two games, gives up a third, wins two more, and then goes back and
//! wins the third. That makes five wins in five games, but a streak of three.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use jiff::civil::Date;
use serde::Serialize;

use super::actions::GameKind;
use super::result::{Aid, Category, GameResult, Outcome, ReplayQuery};
use crate::text::clock;

/// A number of wins, and the best score, move count and time among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Wins {
    pub wins: usize,
    pub best_score: Option<i64>,
    pub fewest_moves: Option<usize>,
    pub fewest_seconds: Option<u64>,
}

impl Wins {
    fn add(&mut self, win: &GameResult) {
        self.wins += 1;
        if win.is_earned() {
            self.best_score = self.best_score.max(win.score());
            self.fewest_moves = Some(win.moves.min(self.fewest_moves.unwrap_or(usize::MAX)));
            self.fewest_seconds = Some(win.seconds.min(self.fewest_seconds.unwrap_or(u64::MAX)));
        }
    }
}

/// The player's statistics in one category.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub games: usize,
    #[serde(flatten)]
    pub all: Wins,
    pub clean: Wins,
    pub assisted: Wins,
    /// The games that the solver, the expert or the hints won. These do not count as wins.
    pub won_by_program: usize,
    #[serde(flatten)]
    pub streak: Streak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Streak {
    #[serde(rename = "streak")]
    pub now: usize,
    #[serde(rename = "best_streak")]
    pub best: usize,
}

impl fmt::Display for Streak {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} now, {} at best", self.now, self.best)
    }
}

impl Streak {
    fn after(self, is_win: bool) -> Self {
        let now = if is_win { self.now + 1 } else { 0 };
        Self { now, best: self.best.max(now) }
    }
}

impl Summary {
    /// Summarises the results of one category.
    pub fn of<'a>(results: impl IntoIterator<Item = &'a GameResult>) -> Self {
        let (mut summary, mut events) = (Self::default(), Vec::new());
        for result in results.into_iter().filter(|result| result.is_counted()) {
            summary.games += 1;
            if result.is_won() && result.played_by_program().is_some() {
                summary.won_by_program += 1;
            } else if result.is_won() {
                summary.all.add(result);
                let is_clean = result.aids.is_empty();
                if is_clean { &mut summary.clean } else { &mut summary.assisted }.add(result);
            }
            if result.aids.contains(&Aid::File) {
                continue;
            }
            // Giving a game up broke the streak at that moment, even if the game was won later.
            events.extend(result.given_up_at().map(|order| (order, result.attempt, false)));
            if result.is_final() && result.is_earned() {
                events.push((result.order, result.attempt, result.is_won()));
            }
        }
        // Two machines can give two games the same `order`. The ids then break the tie.
        events.sort_unstable();
        let streak =
            events.into_iter().fold(Streak::default(), |streak, (.., won)| streak.after(won));
        Self { streak, ..summary }
    }
}

/// The results, one for each attempt, and the games in progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    results: Vec<GameResult>,
    in_progress: Vec<GameResult>,
    /// The games that the player opened but made no move in. They are kept only so that another
    /// attempt at the same puzzle counts as a second try.
    unplayed: Vec<GameResult>,
    /// The ids of the attempts whose moves are saved. For any other, only the result is left.
    saved_ids: BTreeSet<u64>,
}

impl Records {
    /// Builds the records from the `recorded` results, and from how each `open` game stands. A game
    /// is open if it has been neither finished nor put away. A game that was given up and then
    /// taken up again is in both lists, because it counts as a loss until it is won.
    pub fn new(recorded: Vec<GameResult>, open: Vec<GameResult>, saved_ids: BTreeSet<u64>) -> Self {
        let in_order = |mut results: Vec<GameResult>| {
            results.sort_by_key(|result| (result.order, result.attempt));
            results.into_iter()
        };
        let (in_progress, unstarted): (Vec<_>, Vec<_>) =
            in_order(open).partition(|result| result.outcome == Outcome::InProgress);
        let playing: BTreeSet<u64> = in_progress.iter().map(|result| result.attempt).collect();
        let (results, quit) = in_order(recorded).partition(|result| {
            result.is_counted() || (result.moves > 0 && !playing.contains(&result.attempt))
        });
        Self { results, in_progress, unplayed: [quit, unstarted].concat(), saved_ids }
    }

    /// The results, in the order that the games ended.
    pub fn results(&self) -> &[GameResult] {
        &self.results
    }

    /// The games in progress, ending with the one that was played last.
    pub fn in_progress(&self) -> &[GameResult] {
        &self.in_progress
    }

    pub fn is_in_progress(&self, attempt: u64) -> bool {
        self.in_progress.iter().any(|result| result.attempt == attempt)
    }

    /// Lists each game once: first the games in progress, then the others. Within each group, the
    /// latest game comes first.
    pub fn listing(&self) -> impl Iterator<Item = &GameResult> {
        let playing: BTreeSet<u64> = self.in_progress.iter().map(|result| result.attempt).collect();
        let ended = self.results.iter().filter(move |result| !playing.contains(&result.attempt));
        ended.chain(&self.in_progress).rev()
    }

    /// Whether the same puzzle has been played, or looked at, in another attempt.
    pub fn has_other(&self, this: &ReplayQuery) -> bool {
        let mut others = self.tries().filter(|result| result.attempt != this.attempt);
        others.any(|result| result.details.puzzle().as_ref() == Some(&this.puzzle))
    }

    /// The id of the attempt at the daily of `date`, in a category that `is_wanted`. Returns `None`
    /// if there is no such attempt, or if its moves are not saved and so it cannot be resumed.
    pub fn daily(&self, date: Date, is_wanted: impl Fn(Category) -> bool) -> Option<u64> {
        let is_that_daily = |result: &&GameResult| {
            result.daily.is_some_and(|daily| daily.date == date) && is_wanted(result.category())
        };
        self.tries()
            .find(is_that_daily)
            .map(|result| result.attempt)
            .filter(|&id| self.has_moves(id))
    }

    fn tries(&self) -> impl Iterator<Item = &GameResult> {
        self.results.iter().chain(&self.in_progress).chain(&self.unplayed)
    }

    pub fn get(&self, attempt: u64) -> Option<&GameResult> {
        self.results.iter().chain(&self.in_progress).find(|result| result.attempt == attempt)
    }

    /// Whether the attempt's moves are saved, and not just its result.
    pub fn has_moves(&self, attempt: u64) -> bool {
        self.saved_ids.contains(&attempt)
    }

    pub fn of<'a>(&'a self, category: &'a Category) -> impl Iterator<Item = &'a GameResult> {
        self.results.iter().filter(move |result| result.category() == *category)
    }

    pub fn summaries(&self) -> BTreeMap<Category, Summary> {
        let counted = self.results.iter().filter(|result| result.is_counted());
        let categories: BTreeSet<_> = counted.map(GameResult::category).collect();
        let summary = |category: Category| (category.clone(), Summary::of(self.of(&category)));
        categories.into_iter().map(summary).collect()
    }

    /// The result to show for each day's daily. A day's deal can be played once with each number of
    /// suits, and the first of those attempts to get a result is the one that counts.
    pub fn dailies(&self, game: GameKind) -> BTreeMap<Date, &GameResult> {
        let mut results: Vec<_> =
            self.results.iter().filter(|result| result.daily.is_some()).collect();
        results.sort_by_key(|result| result.given_up_at().unwrap_or(result.order));
        let mut days = BTreeMap::<Date, &GameResult>::new();
        for result in results.into_iter().chain(&self.in_progress) {
            let Some(daily) = result.daily.filter(|_| result.game() == game) else { continue };
            let first = days.entry(daily.date).or_insert(result);
            if first.attempt == result.attempt {
                *first = result;
            }
        }
        days
    }

    /// The number of days in a row on which the daily was won on time.
    ///
    /// Today's daily does not break the streak while it can still be won. Days after `today` count
    /// too, because a player who travels west can go back a day.
    pub fn daily_streak(&self, game: GameKind, today: Date) -> Streak {
        let (mut streak, mut next_day) = (Streak::default(), None);
        for (date, result) in self.dailies(game) {
            if date >= today && !result.is_final() {
                continue;
            }
            let is_on_time = result.daily.is_some_and(|daily| !daily.is_late);
            streak = if next_day == Some(date) { streak } else { streak.after(false) };
            streak = streak.after(result.is_won() && result.is_earned() && is_on_time);
            next_day = date.tomorrow().ok();
        }
        if next_day >= Some(today) { streak } else { streak.after(false) }
    }

    /// The statistics as lines of text. After the heading, each category has a row for all the
    /// player's wins, a row for the clean wins, and a row for the program's wins if there are any.
    pub fn table(&self) -> Vec<String> {
        let heading = ["", "games", "wins", "streak", "longest", "score", "moves", "time"];
        let mut rows = vec![heading.map(String::from)];
        for (category, summary) in self.summaries() {
            let counts = [summary.games, summary.streak.now, summary.streak.best];
            rows.push(row(
                category.to_string(),
                counts.map(|count| count.to_string()),
                summary.all,
            ));
            rows.push(row("  clean".into(), Default::default(), summary.clean));
            if summary.won_by_program > 0 {
                let wins = Wins { wins: summary.won_by_program, ..Wins::default() };
                rows.push(row("  by the program".into(), Default::default(), wins));
            }
        }
        aligned(&rows)
    }
}

/// Lines up the rows, with the names aligned left and the figures right. A column grows if that is
/// needed to keep a space before its longest figure.
fn aligned(rows: &[[String; 8]]) -> Vec<String> {
    const MIN_WIDTHS: [usize; 8] = [17, 6, 6, 7, 8, 6, 6, 8];
    let width = |column: usize| {
        rows.iter().map(|row| row[column].chars().count() + 1).fold(MIN_WIDTHS[column], usize::max)
    };
    let widths: [usize; 8] = std::array::from_fn(width);
    let line = |row: &[String; 8]| {
        let figures = row.iter().zip(widths).skip(1).map(|(cell, width)| format!("{cell:>width$}"));
        format!("{:<1$}", row[0], widths[0]) + &figures.collect::<String>()
    };
    rows.iter().map(line).collect()
}

fn row(name: String, [games, streak, longest]: [String; 3], wins: Wins) -> [String; 8] {
    let bests = [
        wins.best_score.map(|score| score.to_string()),
        wins.fewest_moves.map(|moves| moves.to_string()),
        wins.fewest_seconds.map(clock),
    ];
    let [score, moves, time] = bests.map(|best| best.unwrap_or("-".into()));
    [name, games, wins.wins.to_string(), streak, longest, score, moves, time]
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::data::{Daily, Details, SpiderResult};
    use crate::rules::spider::Author;

    const SPIDER: Category = Category::Spider { suits: 4 };

    fn spider(score: i64, played_by: Author) -> Details {
        let played_by = Some(played_by);
        Details::Spider(SpiderResult { suits: 4, score, played_by, ..SpiderResult::default() })
    }

    fn won(order: u64) -> GameResult {
        let result = GameResult::new(Outcome::Won, spider(1000, Author::Player), 100);
        GameResult { attempt: order, order, seconds: 60, ..result }
    }

    fn given_up(order: u64) -> GameResult {
        GameResult { outcome: Outcome::GivenUp, ..won(order) }
    }

    fn records(results: impl Into<Vec<GameResult>>) -> Records {
        Records::new(results.into(), vec![], BTreeSet::new())
    }

    #[test]
    fn of_two_results_the_first_final_one_stands_in_either_order() {
        for (one, other, expected) in [
            (won(5), given_up(9), won(5)),
            (won(5), won(9), won(5)),
            (given_up(3), won(5), GameResult { first_given_up: Some(3), ..won(5) }),
            (given_up(3), given_up(5), GameResult { first_given_up: Some(3), ..given_up(5) }),
            (given_up(3), GameResult { outcome: Outcome::Quit, ..given_up(5) }, given_up(3)),
        ] {
            assert_eq!(one.clone().merged(other.clone()), expected);
            assert_eq!(other.merged(one), expected);
        }
    }

    #[test]
    fn taking_a_game_up_again_does_not_repair_the_streak_that_it_broke() {
        let streak = |third: GameResult| {
            let wins = [1, 2, 4, 5].map(won);
            let Streak { now, best } =
                records([&wins[..], &[third]].concat()).summaries()[&SPIDER].streak;
            (now, best)
        };
        assert_eq!(streak(given_up(3)), (2, 2));
        assert_eq!(streak(given_up(3).merged(given_up(6))), (2, 2));
        assert_eq!(streak(given_up(3).merged(won(6))), (3, 3));
    }

    #[test]
    fn a_win_from_a_file_or_by_the_program_sets_no_best_and_leaves_the_streak_alone() {
        let from_file = |result| GameResult { aids: [Aid::File].into(), seconds: 0, ..result };
        let solved = GameResult { details: spider(1200, Author::Solver), seconds: 1, ..won(4) };
        let results = [won(1), from_file(won(2)), from_file(given_up(3)), solved, won(5)];
        let summary = records(results).summaries()[&SPIDER];
        assert_eq!((summary.games, summary.all.wins, summary.streak.best), (5, 3, 2));
        assert_eq!((summary.won_by_program, summary.all.best_score), (1, Some(1000)));
        assert_eq!((summary.all.fewest_seconds, summary.assisted.fewest_seconds), (Some(60), None));
    }

    #[test]
    fn a_daily_streak_ends_at_a_day_that_was_missed_lost_or_played_late() {
        let daily = |day: i8, is_late, result| GameResult {
            daily: Some(Daily { date: date(2026, 12, day), is_late }),
            ..result
        };
        let won_on = |day: i8| daily(day, day == 4, won(day as u64));
        let all = [1, 2, 3, 4, 5, 7, 8].map(won_on).into_iter();
        let all = records(Vec::from_iter(
            all.chain([daily(9, false, given_up(9)), daily(9, false, won(10))]),
        ));
        let streak = |day| all.daily_streak(GameKind::Spider, date(2026, 12, day)).now;
        assert_eq!([8, 9, 10].map(streak), [2, 2, 0]);
        // After travelling west, the latest daily that was won is tomorrow's.
        let travelled = records([1, 2, 3].map(won_on));
        assert_eq!(
            travelled.daily_streak(GameKind::Spider, date(2026, 12, 2)),
            Streak { now: 3, best: 3 }
        );
        let up_to = |last: usize| {
            let so_far = [1, 2, 3, 4, 5, 7].into_iter().filter(|&day| day as usize <= last);
            let records = records(Vec::from_iter(so_far.map(won_on)));
            records.daily_streak(GameKind::Spider, date(2026, 12, last as i8)).now
        };
        assert_eq!([3, 4, 5, 6, 7].map(up_to), [3, 0, 1, 1, 1]);
        assert_eq!(
            all.daily_streak(GameKind::Spider, date(2026, 12, 31)),
            Streak { now: 0, best: 3 }
        );
    }

    #[test]
    fn large_figures_keep_a_space_between_them() {
        let huge = GameResult {
            details: spider(-999_999, Author::Player),
            moves: 1_234_567,
            seconds: 9_999_999,
            ..won(1)
        };
        assert!(records([huge]).table()[1].ends_with(" 1 -999999 1234567 2777:46:39"));
    }
}
