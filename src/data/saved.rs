//! The values that pass between the app and the store.
//!
//! The app does no I/O. It starts from a [`Saved`], and asks for each change to the disk by
//! returning a [`Write`]. The store carries the write out. If it finds that another window has
//! changed the same game, it answers with [`News`].

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::actions::GameKind;
use super::lists::Lists;
use super::playable::Playable;
use super::playthrough::{AnyPlaythrough, Playthrough};
use super::report::ReviewRecord;
use super::result::{Aid, GameResult};
use super::setting_table::{Setting, Value};
use super::stored::GameSummary;
use super::waiting::Waiting;
use crate::rules::{hangman, spider};

/// What the store loads at start-up.
#[derive(Clone, Debug, Default)]
pub struct Saved {
    /// The game of Spider to resume, if there is one.
    pub spider: Option<Playthrough<spider::Game>>,
    /// The round of Hangman to resume, if there is one.
    pub hangman: Option<Playthrough<hangman::Game>>,
    /// The games that were played recently, starting with the latest.
    pub recent: Vec<GameSummary>,
    pub focus: GameKind,
    /// Whether the records are still empty.
    pub is_new_player: bool,
    /// The ids of the exercises that the player has passed: lessons, and positions from past games.
    pub lessons: BTreeSet<String>,
}

impl Saved {
    /// The recent games of this kind that are in progress, apart from the one to be resumed.
    pub fn waiting(&self, game: GameKind) -> Waiting {
        let on_table = match game {
            GameKind::Spider => self.spider.as_ref().map(|play| play.attempt.id),
            GameKind::Hangman => self.hangman.as_ref().map(|play| play.attempt.id),
        };
        let others =
            self.recent.iter().filter(|other| other.game == game && Some(other.id) != on_table);
        let in_progress = |other: &GameSummary| Some((other.origin, other.in_progress()?.clone()));
        Waiting(others.filter_map(in_progress).collect())
    }
}

/// A change that the app asks the store to make.
#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    /// Merges this version of a game into its file.
    Game(Change, AnyPlaythrough),
    /// Gives up the game with this id, on this day.
    GiveUp(u64, Date),
    /// Notes that a review has shown the player better moves in the game with this id. That counts
    /// as a hint if the game has not ended.
    Shown(u64),
    Report(Box<ReviewRecord>),
    Focus(GameKind),
    Setting(Setting, Value),
    Lessons(BTreeSet<String>),
    Lists(Lists),
}

impl Write {
    /// Whether the write adds a result to the records.
    pub fn records_a_result(&self) -> bool {
        match self {
            Self::Game(_, play) => {
                play.attempt().result.as_ref().is_some_and(|result| !result.is_stored())
            }
            Self::GiveUp(..) => true,
            _ => false,
        }
    }
}

/// Why a game is being written. The reason decides whose cursor is kept if another window has
/// played the same game in the meantime.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The game has been put on the table. If it had been given up, it is in progress again.
    Opened,
    /// The player has moved, so this version's cursor is kept.
    Moved,
    /// Only the clock or the aids have changed, so the file's cursor is kept.
    Noted,
}

/// Something that the store found while writing, and that the app needs to know.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// The file of the game with this id held something that this window did not have. The merged
    /// game should replace the one on the table.
    Merged(u64, AnyPlaythrough),
    /// A game was not given up, because another window is playing it.
    StillInPlay,
    /// A game was not given up, because it has ended in another window or on another machine.
    EndedElsewhere,
}

/// The changes to a playthrough that must be saved. Each method returns its writes as any type `W`
/// that can wrap a [`Write`], such as a screen's `Request`.
impl<G: Playable> Playthrough<G>
where
    Self: Into<AnyPlaythrough>,
{
    pub fn write<W: From<Write>>(&self, change: Change) -> W {
        Write::Game(change, self.clone().into()).into()
    }

    /// Replaces the game with `game`, after a move, an undo or a redo that used `aids`. If that
    /// ends the game, the result is recorded, and `complete` adds whatever the game itself does not
    /// know, such as Hangman's par.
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

    /// Records that an aid was used, unless the game is over. The aid is saved at once, so that the
    /// player cannot erase it by quitting.
    pub fn use_aid<W: From<Write>>(mut self, aid: Aid) -> (Self, Vec<W>) {
        let is_new = !self.game.is_over() && self.attempt.aids.insert(aid);
        let writes = Vec::from_iter(is_new.then(|| self.write(Change::Noted)));
        (self, writes)
    }

    /// Saves the clock and the aids without moving the file's cursor. An untouched game needs no
    /// write.
    pub fn note<W: From<Write>>(&self) -> Option<W> {
        (!self.attempt.is_untouched()).then(|| self.write(Change::Noted))
    }
}
