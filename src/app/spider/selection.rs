//! Picking cards up and putting them down, by keyboard or mouse.
//!
//! The selection never plays a move. It returns the moves that the player has asked for.

use ratatui::layout::Position;

use crate::data::Action;
use crate::rules::spider::{COLUMNS, Column, Move, Refusal, TypedMove, Visible};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// The column under the cursor. There is no cursor until an arrow key has been used.
    pub cursor: Option<Column>,
    pub held: Option<Held>,
}

/// Cards that the player has picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub column: Column,
    pub count: usize,
    /// Whether the player chose the count. If not, it is worked out from the target column.
    is_exact: bool,
    pub drag: Option<Drag>,
}

/// A mouse button that is down on the held cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    pub at: Position,
    /// Whether the pointer has left the cards' column.
    pub has_moved: bool,
    is_second_click: bool,
}

/// A mouse event, with its position already turned into a place on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Press(Option<Spot>, Position),
    RightPress(Option<Spot>),
    Drag(Option<Column>, Position),
    Release(Option<Column>),
}

/// A place in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub column: Column,
    /// How many cards there are from the one pointed at to the end, if it is a face-up card.
    pub count: Option<usize>,
}

/// How good a target column is, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    EmptyColumn,
    OtherSuit,
    SameSuit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoMove {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the cards of column {0} have nowhere to go")]
    NoTarget(Column),
}

/// The moves to play as one undo step. The list is empty if only the selection changed.
pub type Moves = Result<Vec<Move>, NoMove>;

impl Held {
    /// Holds the last `count` cards of a column, or its run if no count is given.
    fn new(visible: &Visible, column: Column, count: Option<usize>) -> Self {
        let run = visible.pile(column).run().len();
        Self { column, count: count.unwrap_or(run), is_exact: count.is_some(), drag: None }
    }

    /// Picks up `count` cards if they are in sequence, and otherwise the column's run.
    fn pick(visible: &Visible, column: Column, count: Option<usize>) -> Result<Self, NoMove> {
        let pile = visible.pile(column);
        if pile.is_empty() {
            return Err(Refusal::NothingToMove(column).into());
        }
        Ok(Self::new(
            visible,
            column,
            count.filter(|count| (1..=pile.sequence().len()).contains(count)),
        ))
    }

    /// Sends the cards to the cursor if it is on another column, and otherwise to the best target.
    fn send(self, visible: &Visible, cursor: Option<Column>) -> Moves {
        let target =
            cursor.filter(|&column| column != self.column).or_else(|| self.best_target(visible));
        self.moves_to(visible, target.ok_or(NoMove::NoTarget(self.column))?)
    }

    /// How many cards would go to `to`.
    fn count_for(self, visible: &Visible, to: Column) -> usize {
        let inferred = visible.sequence_that_fits(self.column, to).filter(|_| !self.is_exact);
        inferred.unwrap_or(self.count)
    }

    fn moves_to(self, visible: &Visible, to: Column) -> Moves {
        Ok(visible.carry(self.column, to, self.count_for(visible, to))?)
    }

    /// How well the cards fit on a column, or `None` if they cannot go there.
    pub fn fit(self, visible: &Visible, to: Column) -> Option<Fit> {
        self.moves_to(visible, to).ok()?;
        let head = visible.pile(self.column).last(self.count_for(visible, to)).first()?;
        Some(match visible.pile(to).top() {
            None => Fit::EmptyColumn,
            Some(top) if head.continues(top) => Fit::SameSuit,
            Some(_) => Fit::OtherSuit,
        })
    }

    /// Chooses where the cards should go. It prefers to keep runs whole, then to match the suit,
    /// then to move more cards, then to make a longer run. A tie goes to the next column to the
    /// right, so that asking again cycles through the equal choices.
    fn best_target(self, visible: &Visible) -> Option<Column> {
        let others =
            (1..COLUMNS).rev().map(|offset| Column::wrapping(self.column.index() + offset));
        let rated = others.filter_map(|to| {
            let (fit, count) = (self.fit(visible, to)?, self.count_for(visible, to));
            let run = visible.pile(to).run().len();
            // An off-suit card is better laid on a short run than on a long one.
            let length = if fit == Fit::SameSuit { run as isize } else { -(run as isize) };
            let gains = count >= self.count || (fit == Fit::SameSuit && count + run > self.count);
            Some(((gains, fit, count, length), to))
        });
        rated.max_by_key(|&(rating, _)| rating).map(|(_, to)| to)
    }
}

/// The moves that a typed move stands for.
pub fn typed_moves(visible: &Visible, typed: TypedMove) -> Moves {
    match typed {
        TypedMove::Whole(Move::Deal) => Ok(vec![Move::Deal]),
        TypedMove::Whole(Move::Shift { from, to, count }) => {
            Held::new(visible, from, Some(count)).moves_to(visible, to)
        }
        TypedMove::Uncounted { from, to } => Held::new(visible, from, None).moves_to(visible, to),
    }
}

impl Selection {
    /// Applies an action to the selection. Returns `None` if the action is not about choosing a
    /// move.
    pub fn act(self, visible: &Visible, action: Action) -> Option<(Self, Moves)> {
        Some(match action {
            Action::Column(index) => self.choose(visible, Column::wrapping(index)),
            Action::Left => self.move_cursor(-1),
            Action::Right => self.move_cursor(1),
            Action::Up => self.change_count(visible, 1),
            Action::Down => self.change_count(visible, -1),
            Action::Grab => self.grab(visible),
            Action::Confirm => self.send(visible),
            Action::Deal => (self, Ok(vec![Move::Deal])),
            _ => return None,
        })
    }

    pub fn on_mouse(self, visible: &Visible, mouse: Mouse) -> (Self, Moves) {
        match (mouse, self.held) {
            (Mouse::Press(Some(spot), at), _) => {
                Self { cursor: None, ..self }.press(visible, spot, at)
            }
            (Mouse::RightPress(Some(spot)), _) => {
                let held = Held::pick(visible, spot.column, spot.count.filter(|&count| count > 1));
                (Self::default(), held.and_then(|held| held.send(visible, None)))
            }
            (Mouse::Press(None, _) | Mouse::RightPress(None), _) => Self::default().holding(None),
            (Mouse::Drag(over, at), Some(held @ Held { drag: Some(drag), .. })) => {
                let has_moved = drag.has_moved || over != Some(held.column);
                self.holding(Some(Held { drag: Some(Drag { at, has_moved, ..drag }), ..held }))
            }
            (Mouse::Release(over), Some(held @ Held { drag: Some(drag), .. })) => {
                match over.filter(|&column| column != held.column) {
                    Some(target) => (self.put_down(), held.moves_to(visible, target)),
                    None if drag.has_moved => self.holding(None),
                    None if drag.is_second_click => self.send(visible),
                    None => self.holding(Some(Held { drag: None, ..held })),
                }
            }
            (Mouse::Drag(..) | Mouse::Release(_), held) => self.holding(held),
        }
    }

    pub fn put_down(self) -> Self {
        Self { held: None, ..self }
    }

    /// The column of the held cards, or else the column under the cursor, or else the tallest.
    pub fn column_of_interest(self, visible: &Visible) -> Column {
        let tallest =
            Column::all().rev().max_by_key(|&column| visible.pile(column).face_up().len());
        self.held.map(|held| held.column).or(self.cursor).or(tallest).unwrap_or_default()
    }

    fn holding(self, held: Option<Held>) -> (Self, Moves) {
        (Self { held, ..self }, Ok(vec![]))
    }

    fn pick_up(self, picked: Result<Held, NoMove>) -> (Self, Moves) {
        picked.map_or_else(|reason| (self, Err(reason)), |held| self.holding(Some(held)))
    }

    /// Handles a column's key. The first key picks the source and the second the target. The same
    /// key twice sends the cards to the best target.
    fn choose(self, visible: &Visible, column: Column) -> (Self, Moves) {
        let next = Self { cursor: self.cursor.and(Some(column)), ..self };
        match self.held {
            None => next.pick_up(Held::pick(visible, column, None)),
            Some(held) if held.column == column => next.send(visible),
            Some(held) => (next.put_down(), held.moves_to(visible, column)),
        }
    }

    /// Sends the held cards to a target. With nothing held, it sends the run under the cursor.
    fn send(self, visible: &Visible) -> (Self, Moves) {
        let held =
            self.held.map(Ok).or(self.cursor.map(|column| Held::pick(visible, column, None)));
        (self.put_down(), held.map_or(Ok(vec![]), |held| held?.send(visible, self.cursor)))
    }

    /// Picks up the cards under the cursor, or drops the held cards there.
    fn grab(self, visible: &Visible) -> (Self, Moves) {
        let cursor = self.cursor_or_hand();
        let next = Self { cursor: Some(cursor), ..self };
        let is_on_hand = self.held.is_some_and(|held| held.column == cursor);
        if is_on_hand { next.holding(None) } else { next.choose(visible, cursor) }
    }

    fn move_cursor(self, offset: isize) -> (Self, Moves) {
        let index = (self.cursor_or_hand().index() + COLUMNS).saturating_add_signed(offset);
        (Self { cursor: Some(Column::wrapping(index)), ..self }, Ok(vec![]))
    }

    fn cursor_or_hand(self) -> Column {
        self.cursor.or(self.held.map(|held| held.column)).unwrap_or_default()
    }

    fn change_count(self, visible: &Visible, change: isize) -> (Self, Moves) {
        let Some(held) = self.held else { return self.grab(visible) };
        let most = visible.pile(held.column).sequence().len();
        let count = held.count.saturating_add_signed(change).clamp(1, most);
        self.holding(Some(Held { count, is_exact: true, ..held }))
    }

    fn press(self, visible: &Visible, Spot { column, count }: Spot, at: Position) -> (Self, Moves) {
        if let Some(held) = self.held.filter(|held| held.column != column) {
            return (self.put_down(), held.moves_to(visible, column));
        }
        // A click on the last card means the column, so the count is inferred from the target.
        let count = count.filter(|&count| count > 1);
        let again = self.held.filter(|held| count.is_none_or(|count| count == held.count));
        let drag = Some(Drag { at, has_moved: false, is_second_click: again.is_some() });
        let held = again.map_or_else(|| Held::pick(visible, column, count), Ok);
        self.pick_up(held.map(|held| Held { drag, ..held }))
    }
}
