//! Everything that Spider knows.

use std::collections::BTreeSet;
use std::time::Duration;

use super::animation::{self, Animation};
use super::card_entry::{CardEntry, Purpose};
use super::hint::{DEFAULT_SPEED, Hint, Plan, Playback};
use super::job::{Bests, Outlook};
use super::msg::Msg;
use super::selection::Selection;
use super::study::{Exercise, ReviewPage};
use crate::app::shared::attempt::Attempt;
use crate::app::shared::focus::Presence;
use crate::app::shared::playthrough::{Playable, Playthrough};
use crate::app::shared::records::{Category, GameResult};
use crate::app::shared::seeds::Seeds;
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::{Column, DealNumber, Game, Move, Rank, Variant, Visible};

const SPINNER_FRAME: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub play: Playthrough<Game>,
    pub selection: Selection,
    pub hint: Option<Hint>,
    pub outlook: Outlook,
    /// What the live indicator found about this position.
    pub winnable: Option<Verdict>,
    /// An index into [`SPEEDS`](super::hint::SPEEDS).
    pub speed: usize,
    pub animation: Option<Animation>,
    pub found_rank: Option<Rank>,
    pub dialog: Option<Dialog>,
    pub is_debugging: bool,
    pub shows_tracker: bool,
    /// What is being found or read, to take the place of the table.
    pub loading: Option<&'static str>,
    /// How long the player has been waiting for the job on show.
    pub waited: Duration,
    /// The chance to win at each new card and now, while the meter is on.
    pub chances: Vec<(Visible, f64)>,
    pub bests: Option<Bests>,
    /// From a review of this position, for the records should the game be left here.
    pub(super) error_rate: Option<f64>,
    pub(super) pending: Option<Pending>,
    pub review: Option<ReviewPage>,
    /// It lies over the review, if that is open.
    pub exercise: Option<Exercise>,
    pub(super) lessons_passed: BTreeSet<String>,
    pub(super) seeds: Seeds,
    /// Days since 1 January 1970, for the daily deal.
    pub(super) today: i64,
}

/// Moves that the tutor is grading.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pending {
    pub moves: Vec<Move>,
    /// What the player has done since, which waits its turn.
    pub held: Vec<Msg>,
}

/// A box over the table, which takes every key.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// Moving through the list moves through the game; Esc returns to `opened_at`.
    History {
        opened_at: usize,
    },
    /// The review's list of decisions, which moves the review as it is moved through.
    Decisions,
    FindRank,
    Zoom(Column),
    Cards(CardEntry),
}

impl Dialog {
    /// Whether it asks for the first cards of a companion game.
    pub fn is_opening(&self) -> bool {
        matches!(self, Self::Cards(CardEntry { purpose: Purpose::Opening(_), .. }))
    }
}

impl State {
    /// With no saved game, a random deal lies ready.
    pub fn new(
        saved: Option<Playthrough<Game>>,
        lessons_passed: BTreeSet<String>,
        variant: Variant,
        mut seeds: Seeds,
        today: i64,
    ) -> Self {
        let play = saved.unwrap_or_else(|| {
            Playthrough::new(
                Game::numbered(DealNumber::wrapping(seeds.draw()), variant),
                seeds.draw(),
            )
        });
        Self { lessons_passed, ..Self::at(play, seeds, today) }
    }

    pub(super) fn at(play: Playthrough<Game>, seeds: Seeds, today: i64) -> Self {
        Self {
            play,
            selection: Selection::default(),
            hint: None,
            outlook: Outlook::Open,
            winnable: None,
            speed: DEFAULT_SPEED,
            animation: None,
            found_rank: None,
            dialog: None,
            is_debugging: false,
            shows_tracker: false,
            loading: None,
            waited: Duration::ZERO,
            chances: Vec::new(),
            bests: None,
            error_rate: None,
            pending: None,
            review: None,
            exercise: None,
            lessons_passed: BTreeSet::new(),
            seeds,
            today,
        }
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    pub fn visible(&self) -> &Visible {
        self.game().board().visible()
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.hint.as_ref()?.plan()
    }

    pub fn playback(&self) -> Option<Playback> {
        self.hint.as_ref()?.playback
    }

    pub(super) fn set_playback(&mut self, playback: Option<Playback>) {
        if let Some(hint) = &mut self.hint {
            hint.playback = playback;
        }
    }

    /// Whether the player types in the hidden cards as they show.
    pub fn is_companion(&self) -> bool {
        self.game().history.start().unknown_cards() > 0
    }

    pub fn is_studying(&self) -> bool {
        self.review.is_some() || self.exercise.is_some()
    }

    /// Whether the player is waiting for a job, which the panel then shows.
    pub fn is_waiting(&self) -> bool {
        self.loading.is_some() || self.hint.as_ref().is_some_and(Hint::is_thinking)
    }

    /// A dialog, the review or an exercise puts the game behind it.
    pub(super) fn presence(&self, presence: Presence) -> Presence {
        if self.dialog.is_some() || self.is_studying() { Presence::Behind } else { presence }
    }

    /// How long until something changes by itself; `None` is never.
    pub fn next_wake(&self, presence: Presence) -> Option<Duration> {
        let presence = self.presence(presence);
        let into_second = Duration::from_nanos(self.play.attempt.time.subsec_nanos().into());
        let clock = (presence == Presence::InFront && self.play.is_clock_running())
            .then(|| Duration::from_secs(1) - into_second);
        let exercise = self.exercise.as_ref().and_then(|exercise| exercise.animation.as_ref());
        let frame = self.animation.as_ref().or(exercise).map(|_| animation::FRAME);
        let spinner = self.is_waiting().then_some(SPINNER_FRAME);
        let next_move = self
            .playback()
            .filter(|it| presence != Presence::Behind && !it.is_paused && self.plan().is_some())
            .map(|playback| playback.wait);
        [clock, frame, spinner, next_move].into_iter().flatten().min()
    }
}

impl Playable for Game {
    fn is_over(&self) -> bool {
        self.board().visible().is_won()
    }

    fn result(&self, attempt: &Attempt) -> GameResult {
        let board = self.board();
        let category = Category::Spider { suits: board.visible().variant().suits.count() };
        GameResult {
            score: Some(board.score()),
            deal: self.deal.map(DealNumber::get),
            ..GameResult::of(attempt, category, self.is_over(), board.moves_made())
        }
    }
}
