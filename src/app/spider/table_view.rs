//! What a screen puts on Spider's table: the cards, and the marks on them.

use super::animation::Animation;
use super::selection::Selection;
use super::side_by_side::SideBySide;
use crate::rules::spider::{Board, Card, Column, Game, Move, Rank, Step, Visible};

/// The table is drawn from this, which has no hidden card to give unless the debug view is on.
pub struct TableView<'a> {
    pub visible: Visible,
    pub selection: Selection,
    /// The move to point out.
    pub hinted: Option<Move>,
    pub found_rank: Option<Rank>,
    pub animation: Option<&'a Animation>,
    /// The whole board, while the debug view is on.
    pub debug: Option<&'a Board>,
    /// Face-down cards that an undo has covered again stay in sight.
    pub shows_seen: bool,
    /// The player has asked for the suit tracker.
    pub shows_tracker: bool,
    /// Room is wanted for the graph of the chance to win.
    pub shows_chance: bool,
    /// A plan is on show or on its way, and takes the room of the move list.
    pub shows_plan: bool,
    /// The rows of moves or stages that the hint panel lists under its paragraph.
    pub panel_lists: usize,
    /// Set while two lines are compared. This table is then one of theirs.
    pub side_by_side: Option<&'a SideBySide>,
    /// Where the other line ends. The cards that lie differently there are lit.
    pub other_end: Option<Visible>,
    pub(super) game: &'a Game,
}

/// A step in the move list.
pub struct Entry<'a> {
    pub step: &'a Step,
    /// How many moves had been made after it.
    pub number: usize,
    /// Where lines part: which of how many steps this is, from 1.
    pub choice: Option<(usize, usize)>,
}

impl<'a> TableView<'a> {
    /// A game with nothing marked on it.
    pub fn of(game: &'a Game) -> Self {
        Self {
            visible: game.board().visible().clone(),
            selection: Selection::default(),
            hinted: None,
            found_rank: None,
            animation: None,
            debug: None,
            shows_seen: false,
            shows_tracker: false,
            shows_chance: false,
            shows_plan: false,
            panel_lists: 0,
            side_by_side: None,
            other_end: None,
            game,
        }
    }

    /// The table of one of the lines that are compared.
    pub fn of_side(&self, side: usize) -> Self {
        self.side_by_side.map_or_else(|| Self::of(self.game), |both| both.table(side, self.game))
    }

    /// How many cards at the end of a column lie differently at the other line's end. `None` if the two
    /// columns are the same.
    pub fn differing_in(&self, column: Column) -> Option<usize> {
        let (ours, theirs) = (self.visible.pile(column), self.other_end.as_ref()?.pile(column));
        let alike =
            ours.face_up().iter().zip(theirs.face_up()).take_while(|(one, other)| one == other);
        (ours != theirs).then(|| ours.face_up().len() - alike.count())
    }

    /// A column's count of face-down cards, and its cards on show.
    pub fn column(&self, column: Column) -> (usize, Vec<Card>) {
        let pile = self.visible.pile(column);
        let peeked = self.debug.map_or(&[][..], |board| board.face_down_cards(column));
        let peeked: Vec<Card> = peeked.iter().flatten().copied().collect();
        (pile.face_down() - peeked.len(), [&peeked, pile.face_up()].concat())
    }

    pub fn seen_in(&self, column: Column) -> Vec<Card> {
        if self.shows_seen && self.debug.is_none() { self.game.seen_in(column) } else { vec![] }
    }

    /// How many cards at the end of a column are held.
    pub fn held_in(&self, column: Column) -> usize {
        self.selection.held.filter(|held| held.column == column).map_or(0, |held| held.count)
    }

    /// How many cards at the end of a column the hint moves.
    pub fn hinted_in(&self, column: Column) -> usize {
        match self.hinted {
            Some(Move::Shift { from, count, .. }) if from == column => count,
            _ => 0,
        }
    }

    pub fn is_hint_target(&self, column: Column) -> bool {
        matches!(self.hinted, Some(Move::Shift { to, .. }) if to == column)
    }

    /// The step that led to the cards on show, if they are the game's own.
    pub fn last_step(&self) -> Option<&'a Step> {
        self.game.history.last_step().filter(|_| self.visible == *self.game.board().visible())
    }

    /// How many steps are played.
    pub fn cursor(&self) -> usize {
        self.game.history.cursor()
    }

    /// How many steps there are, with those that can be redone.
    pub fn length(&self) -> usize {
        self.game.history.length()
    }

    /// The line on show, from 1, and how many there are.
    pub fn line(&self) -> (usize, usize) {
        (self.game.history.here().line + 1, self.game.history.lines().len())
    }

    /// A row of the move list. Row 0, `None`, is the start.
    pub fn entry(&self, row: usize) -> Option<Entry<'a>> {
        let ((step, board), (index, tried)) =
            (self.game.history.at(row)?, self.game.choices_at(row));
        let choice = (tried.len() > 1).then_some((index + 1, tried.len()));
        Some(Entry { step, number: board.moves_made(), choice })
    }
}

impl SideBySide {
    /// The table of one line. `game` only fills in what a table needs.
    pub fn table<'a>(&'a self, side: usize, game: &'a Game) -> TableView<'a> {
        let plain = TableView { side_by_side: Some(self), ..TableView::of(game) };
        if self.stepped(side).is_some() {
            let (visible, rest) = self.moves_to_list(side);
            return TableView { visible, hinted: rest.first().copied(), ..plain };
        }
        let ends = &self.comparison.ends;
        TableView { visible: ends[side].clone(), other_end: Some(ends[1 - side].clone()), ..plain }
    }
}
