//! The result of one attempt: how the game ended, or how it stands so far.
//!
//! Only some results are *final*: a win, or a lost round of Hangman. A game that was given up
//! counts as a loss, but the player can take it up again and win, and the win then replaces the
//! loss. So one attempt can produce several results, over time or in two windows, and
//! [`GameResult::merged`] decides which of them stands.
//!
//! Results are read from files that older versions wrote, which is why many fields are optional.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::actions::GameKind;
use super::report::Coaching;
use crate::rules::spider::Author;
use crate::text::{capitalised, clock, counted, printable};

/// A kind of help. A win is *clean* if the attempt used none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Aid {
    Undo,
    Hints,
    #[strum(to_string = "the solver")]
    Solver,
    #[strum(to_string = "the debug view")]
    Debug,
    /// The game came from a file, or was typed in for the companion.
    #[strum(to_string = "a game file")]
    File,
    /// The same cards, or the same round, have been tried in another game.
    #[strum(to_string = "another try")]
    Replay,
    /// Face-down cards that the player had seen before an undo were shown on the table.
    #[strum(to_string = "the seen cards on show")]
    Seen,
}

/// A group of results that has its own statistics.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Category {
    Spider { suits: usize },
    Hangman { dealer: String },
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Spider { suits } => format!("Spider, {}", counted(*suits, "suit")),
            Self::Hangman { dealer } => format!("Hangman, {}", printable(dealer)),
        })
    }
}

/// Marks the first try at a day's deal or round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub date: Date,
    /// Whether the daily was played after its own day, in which case it extends no daily streak.
    #[serde(rename = "late")]
    pub is_late: bool,
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.date, if self.is_late { " (late)" } else { "" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    #[strum(to_string = "in progress")]
    InProgress,
    Won,
    /// A round ran out of lives, or a game of Spider was given up at a dead end.
    Lost,
    /// The player began another game in its place. This counts as a loss.
    #[strum(to_string = "left")]
    GivenUp,
    /// The player opened the game but made no move. This counts as a try at the puzzle, but is left
    /// out of the statistics.
    Quit,
    /// Like `Quit`, but for a file whose game was already won when it was opened.
    #[strum(to_string = "won")]
    AlreadyWon,
}

/// How one attempt ended, or how it stands while it is in progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub attempt: u64,
    pub outcome: Outcome,
    #[serde(flatten)]
    pub details: Details,
    pub aids: BTreeSet<Aid>,
    /// The number of moves in Spider, or of guesses in Hangman.
    pub moves: usize,
    pub seconds: u64,
    /// The day on which the game was last played or given up. The oldest format has no dates.
    pub date: Option<Date>,
    /// The result's place in time. A later result has a larger number, even if the system clock was
    /// put back. It is zero until the result is stored, because only the store knows what other
    /// windows have recorded.
    pub order: u64,
    /// If this result replaced one from giving the game up, the `order` of the first such result.
    /// Streaks need it, because the streak was broken at that point.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_given_up: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Details {
    Spider(SpiderResult),
    Hangman(HangmanResult),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SpiderResult {
    pub suits: usize,
    pub deal: Option<u32>,
    pub score: i64,
    /// Who played the game. Results in older formats do not say.
    pub played_by: Option<Author>,
    /// The error rate and `coaching` are filled in once the game has been reviewed.
    pub error_rate: Option<f64>,
    pub coaching: Option<Coaching>,
}

/// The details of a round of Hangman. Results in older formats may have only the dealer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HangmanResult {
    pub dealer: String,
    /// A hash of the words and the seed, which is the same for every try at the round.
    pub round: Option<u64>,
    pub length: Option<usize>,
    pub misses: Option<usize>,
    pub par: Option<usize>,
    /// The word that ended the round.
    pub word: Option<String>,
    /// The file name of the word list, if it was the player's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list: Option<String>,
    /// Whether the round was a second try at a word that was missed on an earlier pass through the
    /// list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retry: bool,
}

impl Details {
    pub fn category(&self) -> Category {
        match self {
            Self::Spider(spider) => Category::Spider { suits: spider.suits },
            Self::Hangman(hangman) => Category::Hangman { dealer: hangman.dealer.clone() },
        }
    }

    /// Which deal or round was played, if the result says.
    pub fn puzzle(&self) -> Option<Puzzle> {
        match self {
            Self::Spider(spider) => spider.deal.map(Puzzle::Deal),
            Self::Hangman(HangmanResult { dealer, round, .. }) => {
                round.map(|round| Puzzle::Round(dealer.clone(), round))
            }
        }
    }
}

/// A particular deal or round. A player who has played it or looked at it knows something of its
/// hidden cards or its word, so any other attempt at it is marked with [`Aid::Replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// A deal number. The number of suits is left out, because a deal has the same ranks in the
    /// same places with any number of suits.
    Deal(u32),
    /// A dealer, and the hash of a round's words and seed.
    Round(String, u64),
}

/// An attempt's id and its puzzle, for searching the records for other attempts at that puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayQuery {
    pub attempt: u64,
    pub puzzle: Puzzle,
}

impl GameResult {
    pub fn new(outcome: Outcome, details: Details, moves: usize) -> Self {
        Self {
            attempt: 0,
            outcome,
            details,
            aids: BTreeSet::new(),
            moves,
            seconds: 0,
            date: None,
            order: 0,
            first_given_up: None,
            daily: None,
        }
    }

    pub fn category(&self) -> Category {
        self.details.category()
    }

    pub fn game(&self) -> GameKind {
        if self.spider().is_some() { GameKind::Spider } else { GameKind::Hangman }
    }

    pub fn spider(&self) -> Option<&SpiderResult> {
        if let Details::Spider(spider) = &self.details { Some(spider) } else { None }
    }

    pub fn hangman(&self) -> Option<&HangmanResult> {
        if let Details::Hangman(hangman) = &self.details { Some(hangman) } else { None }
    }

    pub fn score(&self) -> Option<i64> {
        self.spider().map(|spider| spider.score)
    }

    /// Whether the game has a review that a rating can use.
    pub fn is_rated(&self) -> bool {
        self.coaching().is_some_and(|coaching| coaching.misses.is_some())
    }

    pub fn coaching(&self) -> Option<&Coaching> {
        self.spider()?.coaching.as_ref()
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// Whether the outcome can never change. A loss in Spider is not final, because the player can
    /// undo from the dead end and go on to win.
    pub fn is_final(&self) -> bool {
        self.is_won() || (self.outcome == Outcome::Lost && self.game() == GameKind::Hangman)
    }

    /// Whether the statistics include this result.
    pub fn is_counted(&self) -> bool {
        matches!(self.outcome, Outcome::Won | Outcome::Lost | Outcome::GivenUp)
    }

    /// Whether the store has given this result its `order`.
    pub fn is_stored(&self) -> bool {
        self.order > 0
    }

    /// The `order` at which the game was first given up, or `None` if it never was.
    pub fn given_up_at(&self) -> Option<u64> {
        self.first_given_up.or((self.is_counted() && !self.is_final()).then_some(self.order))
    }

    /// Chooses between two results of one attempt.
    ///
    /// A final result beats any other, and of two final results the earlier stands. Otherwise a
    /// loss beats a result that is not counted, and then the later one stands. Either way, the
    /// chosen result remembers when the game was first given up.
    pub fn merged(self, other: Self) -> Self {
        let given_up = self.given_up_at().into_iter().chain(other.given_up_at()).min();
        let precedence = |result: &Self| match result.is_final() {
            true => (true, true, u64::MAX - result.order),
            false => (false, result.is_counted(), result.order),
        };
        let kept = match precedence(&self).cmp(&precedence(&other)) {
            Ordering::Greater => self,
            Ordering::Less => other,
            Ordering::Equal => other.with_review_of(&self),
        };
        Self { first_given_up: given_up.filter(|&order| order < kept.order), ..kept }
    }

    pub fn without_review(mut self) -> Self {
        if let Details::Spider(spider) = &mut self.details {
            (spider.error_rate, spider.coaching) = (None, None);
        }
        self
    }

    fn with_review_of(mut self, other: &Self) -> Self {
        if let (Details::Spider(ours), Some(theirs)) = (&mut self.details, other.spider()) {
            ours.error_rate = ours.error_rate.or(theirs.error_rate);
            let both = [theirs.coaching.clone(), ours.coaching.take()].into_iter().flatten();
            ours.coaching = both.max_by_key(|coaching| coaching.misses.is_some());
        }
        self
    }

    /// Names the game, as in `Spider, 4 suits, #1` or `Hangman, classic, 6 letters`.
    pub fn description(&self) -> String {
        let which = match (self.daily, &self.details) {
            (Some(Daily { date, is_late }), _) => Some(format!(
                "daily {}{}",
                date.strftime("%-d %b"),
                if is_late { " late" } else { "" }
            )),
            (None, Details::Spider(spider)) => spider.deal.map(|deal| format!("#{deal}")),
            (None, Details::Hangman(round)) => round.length.map(|length| counted(length, "letter")),
        };
        let category = self.category();
        which.map_or(category.to_string(), |which| format!("{category}, {which}"))
    }

    /// The outcome, and who won if it was the program, as in `won` or `won by solver`.
    pub fn outcome_and_player(&self) -> String {
        match self.played_by_program() {
            Some(program) if self.is_won() => format!("won by {program}"),
            _ => self.outcome.to_string(),
        }
    }

    /// The result as a sentence, such as `Won after 4:10, score 1163.`
    pub fn account(&self) -> String {
        let (outcome, round) = (capitalised(&self.outcome.to_string()), self.hangman());
        let facts = [
            Some(format!("{outcome} after {}", clock(self.seconds))),
            self.score().map(|score| format!("score {score}")),
            round.and_then(|round| round.misses).map(|misses| counted(misses, "miss")),
            round.and_then(|round| round.par).map(|par| format!("par {par}")),
            self.played_by_program().map(|program| format!("by the {program}")),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(", ") + "."
    }

    /// The part of the program that played the game, or `None` if the player did.
    pub fn played_by_program(&self) -> Option<&'static str> {
        match self.spider()?.played_by? {
            Author::Player | Author::Finish => None,
            Author::Hint => Some("hints"),
            Author::Expert => Some("expert"),
            Author::Solver => Some("solver"),
        }
    }

    /// Whether a win may set a best and extend a streak. A game that the program played may not.
    /// Nor may a game from a file, which could start one move from the end.
    pub fn is_earned(&self) -> bool {
        !self.aids.contains(&Aid::File) && self.played_by_program().is_none()
    }

    /// A line for the player to share. Only a Spider daily that was won has one.
    pub fn share_line(&self) -> Option<String> {
        let (daily, score) = self.daily.zip(self.score()).filter(|_| self.is_won())?;
        let help = match self.played_by_program() {
            Some(program) => format!(", played by the {program}"),
            None if self.aids.is_empty() => String::new(),
            None => ", with help".into(),
        };
        let (moves, time) = (counted(self.moves, "move"), clock(self.seconds));
        Some(format!("Parlour {}, {daily}: score {score}, {moves}, {time}{help}", self.category()))
    }
}
