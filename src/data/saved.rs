//! What is read from the disk at the start, and what is written to it.

use std::collections::BTreeSet;

use super::actions::Focus;
use super::lists::Lists;
use super::playthrough::{AnyPlaythrough, Playable, Playthrough};
use super::report::Report;
use super::result::{Aid, GameResult, Moment};
use super::settings::{Setting, Value};
use crate::rules::{hangman, spider};

#[derive(Clone, Debug, Default)]
pub struct Saved {
    pub spider: Option<Playthrough<spider::Game>>,
    pub hangman: Option<Playthrough<hangman::Game>>,
    pub focus: Focus,
    /// No game has been recorded yet.
    pub is_new_player: bool,
    /// The ids of the lessons, and of the player's own positions, that have been passed.
    pub lessons: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    Save(AnyPlaythrough),
    /// Puts a game among the past games, in place of any earlier state of its attempt.
    Keep(AnyPlaythrough),
    /// The player has been shown better moves in the past game with this id.
    Shown(u64),
    Report(Box<Report>),
    Focus(Focus),
    Setting(Setting, Value),
    Lessons(BTreeSet<String>),
    Lists(Lists),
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
        if !self.game.is_over() || self.attempt.has_ended() {
            let save = self.save();
            return (self, vec![save]);
        }
        self.attempt.result = Some(complete(self.result()));
        // The save goes first, so the last move and the result reach the disk in one step.
        let writes = vec![self.save(), Write::Keep(self.to_any()).into()];
        (self, writes)
    }

    /// Marks the attempt and saves it at once, so that quitting cannot wipe the mark.
    pub fn use_aid<W: From<Write>>(mut self, aid: Aid) -> (Self, Vec<W>) {
        let is_new = !self.game.is_over() && self.attempt.aids.insert(aid);
        let writes = if is_new { vec![self.save()] } else { vec![] };
        (self, writes)
    }

    /// What goes among the past games when this one is left. An unfinished game is a loss until it
    /// is taken up again and won, and one that was not even looked into leaves no trace.
    pub fn left(
        mut self,
        complete: impl FnOnce(GameResult) -> GameResult,
    ) -> Option<AnyPlaythrough> {
        match &self.attempt.result {
            Some(result) if !result.abandoned => self.game = self.game.at_end(result)?,
            _ if !self.attempt.is_started && self.attempt.aids.is_empty() => return None,
            _ => self.attempt.result = Some(complete(self.result())),
        }
        Some(self.to_any())
    }

    /// The writes that put `next` in the place of this game.
    pub fn give_way<W: From<Write>>(
        self,
        next: &Self,
        complete: impl FnOnce(GameResult) -> GameResult,
    ) -> Vec<W> {
        self.left(complete)
            .map(|it| Write::Keep(it).into())
            .into_iter()
            .chain([next.save()])
            .collect()
    }
}

impl AnyPlaythrough {
    /// The same, for a game that the player did not choose to leave, which is no loss.
    pub fn put_away(self, now: Moment) -> Option<Self> {
        let complete = |it: GameResult| GameResult { uncounted: it.abandoned, ..it.at(now) };
        match self {
            Self::Spider(play) => play.left(complete),
            Self::Hangman(play) => play.left(complete),
        }
    }
}
