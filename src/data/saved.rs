//! What is read from the disk at the start, what is written to it, and what the store answers.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::actions::Focus;
use super::lists::Lists;
use super::playable::Playable;
use super::playthrough::{AnyPlaythrough, Playthrough};
use super::report::Report;
use super::result::{Aid, GameResult};
use super::setting_table::{Setting, Value};
use super::stored::Standing;
use super::waiting::Waiting;
use crate::rules::{hangman, spider};

#[derive(Clone, Debug, Default)]
pub struct Saved {
    /// The games to put on the table.
    pub spider: Option<Playthrough<spider::Game>>,
    pub hangman: Option<Playthrough<hangman::Game>>,
    /// The games that were played lately, the latest first.
    pub recent: Vec<Standing>,
    pub focus: Focus,
    /// No game has been recorded yet.
    pub is_new_player: bool,
    /// The ids of the lessons, and of the player's own positions, that have been passed.
    pub lessons: BTreeSet<String>,
}

impl Saved {
    pub fn waiting(&self, game: Focus) -> Waiting {
        let on_table = match game {
            Focus::Spider => self.spider.as_ref().map(|play| play.attempt.id),
            Focus::Hangman => self.hangman.as_ref().map(|play| play.attempt.id),
        };
        let others = self.recent.iter().filter(|it| it.game == game && Some(it.id) != on_table);
        let in_progress = |other: &Standing| Some((other.origin, other.in_progress()?.clone()));
        Waiting(others.filter_map(in_progress).collect())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    /// Merges this version of a game into its file.
    Game(Change, AnyPlaythrough),
    /// Gives up the game with this id, on this day.
    GiveUp(u64, Date),
    /// The player has been shown better moves in the game with this id.
    Shown(u64),
    Report(Box<Report>),
    Focus(Focus),
    Setting(Setting, Value),
    Lessons(BTreeSet<String>),
    Lists(Lists),
}

impl Write {
    /// Whether it adds a result to the records.
    pub fn records_a_result(&self) -> bool {
        match self {
            Self::Game(_, play) => play.attempt().result.as_ref().is_some_and(|it| !it.is_stored()),
            Self::GiveUp(..) => true,
            _ => false,
        }
    }
}

/// Why a game is being written. It matters if another window has played the game meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It has come to the table, so it is in progress again if it had been given up.
    Opened,
    /// The player has moved, so the cursor belongs where this version has it.
    Moved,
    /// Only its clock or its aids have changed, so the cursor stays where the file has it.
    Noted,
}

/// What the store found when it wrote.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// The file of the game with this id now holds more than the window wrote.
    Merged(u64, AnyPlaythrough),
    /// A game was not given up, because another window is playing it.
    StillInPlay,
    /// A game was not given up, because it has ended in another window or on another machine.
    EndedElsewhere,
}

/// The changes that must reach the disk. Each returns its writes, as any type that can hold them.
impl<G: Playable> Playthrough<G>
where
    Self: Into<AnyPlaythrough>,
{
    pub fn write<W: From<Write>>(&self, change: Change) -> W {
        Write::Game(change, self.clone().into()).into()
    }

    /// Goes on to `game` by a move, an undo or a redo that had the help of `aids`. If that ends the
    /// game, `complete` adds to its result whatever the game itself does not know.
    pub fn commit<W: From<Write>>(
        self,
        game: G,
        aids: impl IntoIterator<Item = Aid>,
        today: Date,
        complete: impl FnOnce(GameResult) -> GameResult,
    ) -> (Self, Vec<W>) {
        let mut next = Self { game, attempt: self.attempt.after_move(today) };
        next.attempt.aids.extend(aids);
        if next.game.is_over() && !next.attempt.has_ended() {
            next.attempt.result = Some(complete(next.result()));
        }
        let write = next.write(Change::Moved);
        (next, vec![write])
    }

    /// Marks the attempt and saves it at once, so that quitting cannot wipe the mark.
    pub fn use_aid<W: From<Write>>(mut self, aid: Aid) -> (Self, Vec<W>) {
        let is_new = !self.game.is_over() && self.attempt.aids.insert(aid);
        let writes = Vec::from_iter(is_new.then(|| self.write(Change::Noted)));
        (self, writes)
    }

    /// Saves the clock and the aids without moving the cursor, unless there is nothing to keep.
    pub fn note<W: From<Write>>(&self) -> Option<W> {
        (!self.attempt.is_untouched()).then(|| self.write(Change::Noted))
    }
}
