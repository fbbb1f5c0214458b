//! The player's results, and the figures that come of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use jiff::civil::Date;
use serde::Serialize;

use super::actions::Focus;
use super::result::{Aid, Category, GameResult, Try};
use crate::text::clock;

/// Some wins, and the best of them.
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
            self.best_score = self.best_score.max(win.score);
            self.fewest_moves = Some(win.moves.min(self.fewest_moves.unwrap_or(usize::MAX)));
            self.fewest_seconds = Some(win.seconds.min(self.fewest_seconds.unwrap_or(u64::MAX)));
        }
    }
}

/// The record in one category.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub games: usize,
    #[serde(flatten)]
    pub all: Wins,
    pub clean: Wins,
    pub assisted: Wins,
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
    /// Of one category's results, in the order that they ended.
    pub fn of<'a>(results: impl IntoIterator<Item = &'a GameResult>) -> Self {
        let (mut summary, mut events) = (Self::default(), Vec::new());
        for result in results.into_iter().filter(|result| result.is_counted()) {
            summary.games += 1;
            if result.won {
                summary.all.add(result);
                let is_clean = result.aids.is_empty();
                if is_clean { &mut summary.clean } else { &mut summary.assisted }.add(result);
            }
            if result.aids.contains(&Aid::File) {
                continue;
            }
            // Leaving a game ended a streak then, whatever has become of the game since.
            events.extend(result.left.map(|order| (order, false)));
            let is_left_again = result.abandoned && result.left.is_some();
            if !is_left_again && (result.is_earned() || !result.won) {
                events.push((result.order, result.won));
            }
        }
        events.sort_by_key(|&(order, _)| order);
        let streak = events.into_iter().fold(Streak::default(), |it, (_, won)| it.after(won));
        Self { streak, ..summary }
    }
}

/// One result for each attempt.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    results: Vec<GameResult>,
    unplayed: Vec<GameResult>,
    /// The attempts whose games are kept.
    kept: BTreeSet<u64>,
}

impl Records {
    pub fn new(mut all: Vec<GameResult>, kept: BTreeSet<u64>) -> Self {
        all.sort_by_key(|result| (result.order, result.attempt));
        let (unplayed, results) =
            all.into_iter().partition(|result| !result.is_counted() && result.moves == 0);
        Self { results, unplayed, kept }
    }

    /// In the order that they ended.
    pub fn results(&self) -> &[GameResult] {
        &self.results
    }

    /// Whether the same game has been played, or looked into, in another attempt.
    pub fn has_other(&self, this: &Try) -> bool {
        self.tries().any(|result| result.is_rival_of(this))
    }

    /// The first try at a day's daily, if it can be taken up.
    pub fn daily(&self, date: Date, category: &Category) -> Option<u64> {
        let is_it = |it: &&GameResult| {
            it.daily.is_some_and(|daily| daily.date == date) && it.category == *category
        };
        self.tries().find(is_it).map(|result| result.attempt).filter(|&id| self.has_moves(id))
    }

    fn tries(&self) -> impl Iterator<Item = &GameResult> {
        self.results.iter().chain(&self.unplayed)
    }

    pub fn get(&self, attempt: u64) -> Option<&GameResult> {
        self.results.iter().rfind(|result| result.attempt == attempt)
    }

    /// Whether the attempt's game is kept, and not only its result.
    pub fn has_moves(&self, attempt: u64) -> bool {
        self.kept.contains(&attempt)
    }

    pub fn of<'a>(&'a self, category: &'a Category) -> impl Iterator<Item = &'a GameResult> {
        self.results.iter().filter(move |result| result.category == *category)
    }

    pub fn summaries(&self) -> BTreeMap<Category, Summary> {
        let categories: BTreeSet<_> =
            self.results.iter().filter(|it| it.is_counted()).map(|it| &it.category).collect();
        categories.into_iter().map(|it| (it.clone(), Summary::of(self.of(it)))).collect()
    }

    /// Each day's result. A day's deal can be played with any number of suits, and the first counts.
    pub fn dailies(&self, game: Focus) -> BTreeMap<Date, &GameResult> {
        let mut dailies: Vec<_> = self
            .results
            .iter()
            .filter(|it| it.daily.is_some() && it.category.game() == game)
            .collect();
        dailies.sort_by_key(|it| std::cmp::Reverse(it.left.unwrap_or(it.order)));
        dailies.into_iter().filter_map(|it| Some((it.daily?.date, it))).collect()
    }

    /// Days in a row whose daily was won on the day. Today's breaks none until it is lost.
    pub fn daily_streak(&self, game: Focus, today: Date) -> Streak {
        let (mut streak, mut next) = (Streak::default(), None);
        for (&date, result) in self.dailies(game).range(..=today) {
            if date == today && result.abandoned {
                break;
            }
            let is_on_time = result.daily.is_some_and(|daily| !daily.is_late);
            streak = if next == Some(date) { streak } else { streak.after(false) };
            streak = streak.after(result.won && result.is_earned() && is_on_time);
            next = date.tomorrow().ok();
        }
        if next >= Some(today) { streak } else { streak.after(false) }
    }

    /// A heading, then for each category a row for all its wins and one for the clean ones.
    pub fn table(&self) -> Vec<String> {
        let heading = ["", "games", "wins", "streak", "longest", "score", "moves", "time"];
        let mut rows = vec![heading.map(String::from)];
        for (category, summary) in self.summaries() {
            let counts = [summary.games, summary.streak.now, summary.streak.best];
            rows.push(row(category.to_string(), counts.map(|n| n.to_string()), summary.all));
            rows.push(row("  clean".into(), Default::default(), summary.clean));
        }
        aligned(&rows)
    }
}

/// The rows as lines, with the names on the left. A column widens to keep a space before a figure.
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
    use crate::data::Daily;
    use crate::rules::spider::Author;

    const SPIDER: Category = Category::Spider { suits: 4 };

    fn result(order: u64, won: bool) -> GameResult {
        GameResult { attempt: order, order, seconds: 60, ..GameResult::new(SPIDER, won, 100) }
    }

    fn left(order: u64) -> GameResult {
        GameResult { abandoned: true, ..result(order, false) }
    }

    fn records(results: impl Into<Vec<GameResult>>) -> Records {
        Records::new(results.into(), BTreeSet::new())
    }

    #[test]
    fn taking_a_game_up_rewrites_no_streak() {
        let streak = |third: GameResult| {
            let wins = [1, 2, 4, 5].map(|order| result(order, true));
            let Streak { now, best } =
                records([&wins[..], &[third]].concat()).summaries()[&SPIDER].streak;
            (now, best)
        };
        assert_eq!(streak(left(3)), (2, 2));
        assert_eq!(streak(GameResult { left: Some(3), ..left(6) }), (2, 2));
        assert_eq!(streak(GameResult { left: Some(3), ..result(6, true) }), (3, 3));
    }

    #[test]
    fn a_win_from_a_file_or_by_the_program_sets_no_best_and_leaves_the_streak_alone() {
        let from_file = |result| GameResult { aids: [Aid::File].into(), seconds: 0, ..result };
        let solved = GameResult { played_by: Some(Author::Solver), seconds: 1, ..result(4, true) };
        let results = [
            result(1, true),
            from_file(result(2, true)),
            from_file(left(3)),
            solved,
            result(5, true),
        ];
        let summary = records(results).summaries()[&SPIDER];
        assert_eq!((summary.games, summary.all.wins, summary.streak.best), (5, 4, 2));
        assert_eq!((summary.all.fewest_seconds, summary.assisted.fewest_seconds), (Some(60), None));
    }

    #[test]
    fn a_daily_streak_ends_at_a_day_that_was_missed_lost_or_played_late() {
        let daily = |day: i8, is_late, result| GameResult {
            daily: Some(Daily { date: date(2026, 12, day), is_late }),
            ..result
        };
        let won = |day: i8| daily(day, day == 4, result(day as u64, true));
        let all = [1, 2, 3, 4, 5, 7, 8].map(won).into_iter();
        let all = records(Vec::from_iter(
            all.chain([daily(9, false, left(9)), daily(9, false, result(10, true))]),
        ));
        let streak = |day| all.daily_streak(Focus::Spider, date(2026, 12, day)).now;
        assert_eq!([3, 4, 5, 6, 7, 8, 9, 10].map(streak), [3, 0, 1, 1, 1, 2, 2, 0]);
        assert_eq!(all.daily_streak(Focus::Spider, date(2026, 12, 31)), Streak { now: 0, best: 3 });
    }

    #[test]
    fn large_figures_do_not_run_together() {
        let huge = GameResult {
            score: Some(-999_999),
            moves: 1_234_567,
            seconds: 9_999_999,
            ..result(1, true)
        };
        assert!(records([huge]).table()[1].ends_with(" 1 -999999 1234567 2777:46:39"));
    }
}
