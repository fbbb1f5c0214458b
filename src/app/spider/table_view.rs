//! What a screen puts on Spider's table: the cards, and the marks on them.

use super::animation::Animation;
use super::selection::Selection;
use super::side_by_side::SideBySide;
use crate::rules::spider::{Board, Card, Column, Game, Move, Rank, Step, Visible};

/// Everything that the table is drawn from. It gives out no hidden card unless the debug view is
/// on.
pub struct TableView<'a> {
    pub visible: Visible,
    pub selection: Selection,
    /// The move to point out.
    pub hinted: Option<Move>,
    pub found_rank: Option<Rank>,
    pub animation: Option<&'a Animation>,
    /// The whole board, while the debug view is on.
    pub debug: Option<&'a Board>,
    /// Whether cards that an undo has turned face down again stay in sight.
    pub shows_seen: bool,
    pub shows_tracker: bool,
    /// Whether to make room for the graph of the chance to win.
    pub shows_chance: bool,
    /// Whether a plan is being shown or searched for. It takes the place of the move list.
    pub shows_plan: bool,
    /// The number of rows of moves or stages that the hint panel lists under its paragraph.
    pub panel_list_rows: usize,
    /// The comparison that this table is one side of, if any.
    pub side_by_side: Option<&'a SideBySide>,
    /// The position at the end of the other line. Cards that lie differently there are highlighted.
    pub other_end: Option<Visible>,
    pub(super) game: &'a Game,
}

/// A step in the move list.
pub struct MoveListEntry<'a> {
    pub step: &'a Step,
    /// The number of moves that had been made after this step.
    pub number: usize,
    /// If several steps were tried from here: this step's number among them, from 1, and how many
    /// there are.
    pub choice: Option<(usize, usize)>,
}

impl<'a> TableView<'a> {
    /// The table of a game, with no marks on it.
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
            panel_list_rows: 0,
            side_by_side: None,
            other_end: None,
            game,
        }
    }

    /// The table of one of the lines that are compared.
    pub fn of_side(&self, side: usize) -> Self {
        self.side_by_side.map_or_else(|| Self::of(self.game), |both| both.table(side, self.game))
    }

    /// How many cards at the end of a column differ from those at the end of the other line.
    /// Returns `None` if the column is the same in both.
    pub fn differing_in(&self, column: Column) -> Option<usize> {
        let (ours, theirs) = (self.visible.pile(column), self.other_end.as_ref()?.pile(column));
        let alike =
            ours.face_up().iter().zip(theirs.face_up()).take_while(|(one, other)| one == other);
        (ours != theirs).then(|| ours.face_up().len() - alike.count())
    }

    /// A column's number of face-down cards, and the cards to draw face up.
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

    /// The step that led to this table, or `None` if the table is only a preview.
    pub fn last_step(&self) -> Option<&'a Step> {
        self.game.history.last_step().filter(|_| self.visible == *self.game.board().visible())
    }

    /// The number of steps played.
    pub fn cursor(&self) -> usize {
        self.game.history.cursor()
    }

    /// The number of steps, including those that can be redone.
    pub fn length(&self) -> usize {
        self.game.history.length()
    }

    /// The number of the current line of play, from 1, and how many lines there are.
    pub fn line(&self) -> (usize, usize) {
        (self.game.history.here().line + 1, self.game.history.lines().len())
    }

    /// The step in a row of the move list. Row 0 is the start of the game, and has no step.
    pub fn entry(&self, row: usize) -> Option<MoveListEntry<'a>> {
        let ((step, board), (index, tried)) =
            (self.game.history.at(row)?, self.game.choices_at(row));
        let choice = (tried.len() > 1).then_some((index + 1, tried.len()));
        Some(MoveListEntry { step, number: board.moves_made(), choice })
    }
}

impl SideBySide {
    /// The table of one of the two lines. Only the line's cards are shown, and none of `game`'s.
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
