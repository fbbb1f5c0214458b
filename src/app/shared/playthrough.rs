//! Starting, playing, helping with and leaving a game of either kind.
//!
//! Every change goes through a method here, which returns what must be written, so no change can
//! escape being saved and recorded.

use std::time::Duration;

pub use super::attempt::{Aid, Attempt};
use super::records::GameResult;

/// What a [`Playthrough`] needs to know about a game.
pub trait Playable: Clone {
    fn is_over(&self) -> bool;

    /// The result if the game were to end as it stands.
    fn result(&self, attempt: &Attempt) -> GameResult;
}

/// A game, and the attempt that is being made at it.
#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough<G> {
    pub game: G,
    pub attempt: Attempt,
}

/// Something that must reach the disk.
#[derive(Clone, Debug, PartialEq)]
pub enum Write<G> {
    Save(Playthrough<G>),
    /// Puts the game among the past games, in place of any earlier state of this attempt.
    Keep(Playthrough<G>),
    Record(GameResult),
}

impl<G: Playable> Playthrough<G> {
    pub fn new(game: G, seed: u64) -> Self {
        Self { game, attempt: Attempt::new(seed) }
    }

    /// Whether leaving the game now would be a loss.
    pub fn is_at_stake(&self) -> bool {
        self.attempt.is_started && !self.attempt.is_recorded && !self.game.is_over()
    }

    pub fn is_clock_running(&self) -> bool {
        self.attempt.is_started && !self.game.is_over()
    }

    pub fn run_clock(&mut self, time: Duration) {
        if self.is_clock_running() {
            self.attempt.time = self.attempt.time.saturating_add(time);
        }
    }

    /// Takes `game` as the game after a move, an undo or a redo that had the help of `aids`.
    pub fn commit<R: From<Write<G>>>(
        &mut self,
        game: G,
        aids: impl IntoIterator<Item = Aid>,
    ) -> Vec<R> {
        self.game = game;
        self.attempt.is_started = true;
        self.attempt.aids.extend(aids);
        // The result goes first: if only it reaches the disk, winning again cannot count twice.
        let mut writes = if self.game.is_over() { self.close() } else { Vec::new() };
        writes.push(self.save());
        writes
    }

    /// Marks the attempt and saves it at once, so that quitting cannot wipe the mark.
    pub fn use_aid<R: From<Write<G>>>(&mut self, aid: Aid) -> Vec<R> {
        let is_new = !self.game.is_over() && self.attempt.aids.insert(aid);
        if is_new { vec![self.save()] } else { Vec::new() }
    }

    /// Leaves this game for `next`. If it was started and has no result yet, it is a loss until it
    /// is taken up again and won.
    pub fn abandon<R: From<Write<G>>>(&mut self, next: Self) -> Vec<R> {
        let mut writes = if self.attempt.is_started { self.close() } else { Vec::new() };
        *self = next;
        writes.push(self.save());
        writes
    }

    pub fn save<R: From<Write<G>>>(&self) -> R {
        Write::Save(self.clone()).into()
    }

    /// Keeps the game and records its result, unless the attempt has its final one already.
    fn close<R: From<Write<G>>>(&mut self) -> Vec<R> {
        if self.attempt.is_recorded {
            return Vec::new();
        }
        self.attempt.is_recorded = self.game.is_over();
        let result =
            GameResult { abandoned: !self.game.is_over(), ..self.game.result(&self.attempt) };
        vec![Write::Keep(self.clone()).into(), Write::Record(result).into()]
    }
}
