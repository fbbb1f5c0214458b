//! A game of either kind together with the player's attempt at it: its clock, its aids and whether
//! it counts.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::civil::Date;

use super::actions::Focus;
use super::result::{Aid, Category, Daily, GameResult, Try};
use crate::rules::Place;
use crate::rules::rng::splitmix64;
use crate::rules::{hangman, spider};

/// What belongs to one try at a game, and so is not taken back by undo.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    /// The records take one result for each id.
    pub id: u64,
    pub time: Duration,
    pub aids: BTreeSet<Aid>,
    /// Once a move is made, leaving the game is a loss.
    pub is_started: bool,
    /// The deal was chosen because the solver has won it.
    pub is_known_winnable: bool,
    pub daily: Option<Daily>,
    /// How it ended, or stood when it was last left. The records are made of these.
    pub result: Option<GameResult>,
}

impl Attempt {
    /// The id fits the integers of TOML and of JavaScript.
    pub fn new(seed: u64) -> Self {
        Self { id: seed >> 11, ..Self::default() }
    }

    /// It has its final result, so neither leaving it nor ending it again counts.
    pub fn has_ended(&self) -> bool {
        self.result.as_ref().is_some_and(|result| !result.abandoned)
    }

    /// A new attempt that goes on from this one, which stays as it is.
    pub fn forked(self, seed: u64) -> Self {
        let id = Self::new(seed).id;
        let aids: BTreeSet<Aid> = self.aids.into_iter().chain([Aid::Replay]).collect();
        let own =
            |it| GameResult { attempt: id, aids: aids.clone(), daily: None, left: None, ..it };
        Self { id, result: self.result.map(own), aids, daily: None, ..self }
    }

    /// Taken up on `today`.
    pub fn resumed(self, today: Date) -> Self {
        let is_late = |daily: Daily| daily.is_late || (daily.date < today && !self.has_ended());
        Self { daily: self.daily.map(|it| Daily { is_late: is_late(it), ..it }), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough<G> {
    pub game: G,
    pub attempt: Attempt,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnyPlaythrough {
    Spider(Box<Playthrough<spider::Game>>),
    Hangman(Box<Playthrough<hangman::Game>>),
}

impl AnyPlaythrough {
    pub fn game(&self) -> Focus {
        match self {
            Self::Spider(_) => Focus::Spider,
            Self::Hangman(_) => Focus::Hangman,
        }
    }

    pub fn attempt(&self) -> &Attempt {
        match self {
            Self::Spider(play) => &play.attempt,
            Self::Hangman(play) => &play.attempt,
        }
    }

    pub fn with_attempt(self, attempt: Attempt) -> Self {
        match self {
            Self::Spider(play) => Playthrough { attempt, ..*play }.to_any(),
            Self::Hangman(play) => Playthrough { attempt, ..*play }.to_any(),
        }
    }
}

impl<G: Playable> Playthrough<G> {
    pub fn new(game: G, seed: u64, aid: Option<Aid>) -> Self {
        Self { game, attempt: Attempt { aids: aid.into_iter().collect(), ..Attempt::new(seed) } }
    }

    /// Whether leaving the game now would be a loss.
    pub fn is_at_stake(&self) -> bool {
        self.is_clock_running() && !self.attempt.has_ended()
    }

    /// Whether a win would still be clean.
    pub fn is_clean(&self) -> bool {
        self.attempt.aids.is_empty() && !self.attempt.has_ended()
    }

    pub fn is_clock_running(&self) -> bool {
        self.attempt.is_started && !self.game.is_over()
    }

    pub fn after(mut self, time: Duration) -> Self {
        if self.is_clock_running() {
            self.attempt.time = self.attempt.time.saturating_add(time);
        }
        self
    }

    /// The result if the game were to end as it stands.
    pub fn result(&self) -> GameResult {
        let Attempt { id, time, aids, is_started, daily, result, .. } = self.attempt.clone();
        GameResult {
            attempt: id,
            aids,
            seconds: time.as_secs(),
            abandoned: !self.game.is_over(),
            left: result.filter(GameResult::is_counted).map(|it| it.left.unwrap_or(it.order)),
            uncounted: !is_started,
            daily,
            ..self.game.result()
        }
    }

    /// What to look for in the records, unless it is known that this is not the only try.
    pub fn to_look_up(&self) -> Option<Try> {
        let is_open = !self.attempt.has_ended() && !self.attempt.aids.contains(&Aid::Replay);
        let start = self.game.start().filter(|_| is_open)?;
        Some(Try { attempt: self.attempt.id, category: self.game.category(), start })
    }

    pub fn to_any(&self) -> AnyPlaythrough {
        G::ANY(Box::new(self.clone()))
    }
}

/// What a [`Playthrough`] needs to know about a game.
pub trait Playable: Clone {
    const ANY: fn(Box<Playthrough<Self>>) -> AnyPlaythrough;

    fn is_over(&self) -> bool;

    fn category(&self) -> Category;

    /// The same for every try at this game.
    fn start(&self) -> Option<u64>;

    /// The part of a result that the game alone decides.
    fn result(&self) -> GameResult;

    /// The game back at the end that `result` tells of, if it has kept that line.
    fn at_end(&self, _result: &GameResult) -> Option<Self> {
        None
    }
}

impl Playable for spider::Game {
    const ANY: fn(Box<Playthrough<Self>>) -> AnyPlaythrough = AnyPlaythrough::Spider;

    fn is_over(&self) -> bool {
        self.board().visible().is_won()
    }

    fn category(&self) -> Category {
        Category::Spider { suits: self.board().visible().variant().suits.count() }
    }

    fn start(&self) -> Option<u64> {
        self.deal.map(|deal| deal.get().into())
    }

    fn result(&self) -> GameResult {
        let board = self.board();
        GameResult {
            score: Some(board.score()),
            deal: self.deal.map(spider::DealNumber::get),
            played_by: Some(self.played_by()),
            ..GameResult::new(self.category(), self.is_over(), board.moves_made())
        }
    }

    fn at_end(&self, result: &GameResult) -> Option<Self> {
        let is_it =
            |end: &spider::Board| end.visible().is_won() && end.moves_made() == result.moves;
        Some(self.go_to(Place { line: self.history.ends().position(is_it)?, depth: usize::MAX }))
    }
}

impl Playable for hangman::Game {
    const ANY: fn(Box<Playthrough<Self>>) -> AnyPlaythrough = AnyPlaythrough::Hangman;

    fn is_over(&self) -> bool {
        self.round().status() != hangman::Status::Playing
    }

    fn category(&self) -> Category {
        let dealer = if self.config.mystery { "mystery" } else { self.config.dealer.name() };
        Category::Hangman { dealer: dealer.into() }
    }

    fn start(&self) -> Option<u64> {
        Some(splitmix64(self.round().lexicon().fingerprint() ^ self.config.seed) >> 11)
    }

    fn result(&self) -> GameResult {
        let round = self.round();
        GameResult {
            length: Some(round.shown().len()),
            misses: Some(round.misses()),
            word: self.final_word(),
            round: self.start(),
            ..GameResult::new(
                self.category(),
                round.status() == hangman::Status::Won,
                round.answers().len(),
            )
        }
    }
}
