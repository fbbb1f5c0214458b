//! What the screen may know about a game of Spider.

use super::animation::Animation;
use super::selection::Selection;
use super::state::State;
use crate::app::shared::attempt::Attempt;
use crate::app::shared::keys::KeyMap;
use crate::rules::spider::{Board, Card, Column, DealNumber, Game, Move, Rank, Step, Visible};

/// The table as the player sees it. The layout and the view get this and never the game, so only
/// the debug view can draw a hidden card.
#[derive(Clone, Copy)]
pub struct TableView<'a> {
    pub visible: &'a Visible,
    pub selection: Selection,
    /// The move to point out.
    pub hinted: Option<Move>,
    pub found_rank: Option<Rank>,
    pub animation: Option<&'a Animation>,
    /// The whole board, while the debug view is on.
    pub debug: Option<&'a Board>,
    /// The clock and the aids, for a game that counts.
    pub attempt: Option<&'a Attempt>,
    /// The player has asked for the suit tracker, where there is no room for it to stay.
    pub shows_tracker: bool,
    /// Room is wanted for the graph of the chance to win.
    pub shows_chance: bool,
    /// For the labels of columns whose keys have been changed.
    pub keys: Option<&'a KeyMap>,
    game: &'a Game,
}

/// A step in the move list.
pub struct Entry<'a> {
    pub step: &'a Step,
    /// How many moves had been made after it.
    pub number: usize,
}

impl State {
    pub fn table_view(&self) -> TableView<'_> {
        TableView {
            selection: self.selection,
            hinted: self.plan().map(|plan| plan.remaining()[0]),
            found_rank: self.found_rank,
            animation: self.animation.as_ref(),
            debug: self.is_debugging.then(|| self.game().board()),
            attempt: Some(&self.play.attempt),
            shows_tracker: self.shows_tracker,
            ..TableView::of(self.game())
        }
    }
}

impl<'a> TableView<'a> {
    /// A game with nothing marked on it.
    pub fn of(game: &'a Game) -> Self {
        Self {
            visible: game.board().visible(),
            selection: Selection::default(),
            hinted: None,
            found_rank: None,
            animation: None,
            debug: None,
            attempt: None,
            shows_tracker: false,
            shows_chance: false,
            keys: None,
            game,
        }
    }

    /// A column's count of face-down cards, and its cards on show.
    pub fn column(&self, column: Column) -> (usize, Vec<Card>) {
        let pile = self.visible.pile(column);
        let peeked = self.debug.map_or(&[][..], |board| board.face_down_cards(column));
        let peeked: Vec<Card> = peeked.iter().flatten().copied().collect();
        (pile.face_down() - peeked.len(), [&peeked, pile.face_up()].concat())
    }

    pub fn deal(&self) -> Option<DealNumber> {
        self.game.deal
    }

    pub fn score(&self) -> i64 {
        self.game.board().score()
    }

    pub fn moves_made(&self) -> usize {
        self.game.board().moves_made()
    }

    pub fn last_step(&self) -> Option<&'a Step> {
        self.game.history.last_step()
    }

    /// How many steps are played.
    pub fn cursor(&self) -> usize {
        self.game.history.cursor()
    }

    /// How many steps there are, with those that can be redone.
    pub fn length(&self) -> usize {
        self.game.history.length()
    }

    /// The move list from entry `first`, which is not past the cursor. Entry 0, `None`, is the start.
    pub fn entries(&self, first: usize) -> impl Iterator<Item = Option<Entry<'a>>> {
        let history = &self.game.history;
        let count = history.cursor() + 1 - first.min(history.cursor());
        let behind: Vec<_> = history.past().map(Some).chain([None]).take(count).collect();
        let entries = behind.into_iter().rev().chain(history.future().map(Some));
        entries.map(|entry| entry.map(|(step, board)| Entry { step, number: board.moves_made() }))
    }
}
