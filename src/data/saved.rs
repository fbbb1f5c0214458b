//! What is read from the disk at the start, and what is written to it.

use std::collections::BTreeSet;

use super::actions::Focus;
use super::playthrough::{AnyPlaythrough, Playable, Playthrough};
use super::records::{Aid, GameResult};
use super::settings::{Setting, Value};
use crate::rules::{hangman, spider};

#[derive(Clone, Debug, Default)]
pub struct Saved {
    pub spider: Option<Playthrough<spider::Game>>,
    pub hangman: Option<Playthrough<hangman::Game>>,
    pub focus: Focus,
    /// No game has been recorded yet.
    pub is_new_player: bool,
    /// The ids of the lessons that have been passed.
    pub lessons: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    Save(AnyPlaythrough),
    /// Puts a game among the past games, in place of any earlier state of its attempt.
    Keep(AnyPlaythrough),
    Record(GameResult),
    Focus(Focus),
    Setting(Setting, Value),
    Lessons(BTreeSet<String>),
}

/// The changes that must reach the disk. Each returns its writes, as any type that can hold them.
/// `complete` adds what the game does not know to a result, such as the date.
impl<G: Playable> Playthrough<G> {
    pub fn save<W: From<Write>>(&self) -> W {
        Write::Save(self.to_any()).into()
    }

    /// Goes on to `game` by a move, an undo or a redo that had the help of `aids`.
    pub fn commit<W: From<Write>>(
        mut self,
        game: G,
        aids: impl IntoIterator<Item = Aid>,
        complete: impl FnOnce(GameResult) -> GameResult,
    ) -> (Self, Vec<W>) {
        self.game = game;
        self.attempt.is_started = true;
        self.attempt.aids.extend(aids);
        // The result goes first: if only it reaches the disk, winning again cannot count twice.
        let (next, mut writes) =
            if self.game.is_over() { self.close(complete) } else { (self, vec![]) };
        writes.push(next.save());
        (next, writes)
    }

    /// Marks the attempt and saves it at once, so that quitting cannot wipe the mark.
    pub fn use_aid<W: From<Write>>(mut self, aid: Aid) -> (Self, Vec<W>) {
        let is_new = !self.game.is_over() && self.attempt.aids.insert(aid);
        let writes = if is_new { vec![self.save()] } else { vec![] };
        (self, writes)
    }

    /// Keeps the game and records its result, unless it was never started or has its final result
    /// already. An unfinished game is a loss until it is taken up again and won.
    pub fn close<W: From<Write>>(
        mut self,
        complete: impl FnOnce(GameResult) -> GameResult,
    ) -> (Self, Vec<W>) {
        if !self.attempt.is_started || self.attempt.is_recorded {
            return (self, vec![]);
        }
        self.attempt.is_recorded = self.game.is_over();
        let writes = [Write::Keep(self.to_any()), Write::Record(complete(self.result()))];
        (self, writes.map(W::from).into())
    }
}
