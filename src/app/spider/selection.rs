//! Picking cards up and putting them down, by keyboard or mouse.
//!
//! The selection never plays a move. It returns the moves that the player has asked for.

use ratatui::layout::Position;

use crate::app::shared::actions::Action;
use crate::rules::spider::{COLUMNS, Column, Move, Refusal, TypedMove, Visible};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Hidden until an arrow key is used.
    pub cursor: Option<Column>,
    pub held: Option<Held>,
}

/// Cards that the player has picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub column: Column,
    pub count: usize,
    /// The player set the count, so it is not to be inferred from the target.
    is_exact: bool,
    pub drag: Option<Drag>,
}

/// A mouse button that is down on the held cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    pub at: Position,
    /// It has left their column.
    pub has_moved: bool,
    is_second_click: bool,
}

/// The mouse, with the layout already read.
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

/// How good a target is, the worst first.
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

/// The moves to play as one step, which are none if only the selection changed.
pub type Moves = Result<Vec<Move>, NoMove>;

impl Held {
    /// The last `count` cards of a column, or else its run.
    fn new(visible: &Visible, column: Column, count: Option<usize>) -> Self {
        let run = visible.pile(column).run().len();
        Self { column, count: count.unwrap_or(run), is_exact: count.is_some(), drag: None }
    }

    /// How many cards would go to `to`.
    fn count_for(self, visible: &Visible, to: Column) -> usize {
        let inferred = visible.sequence_that_fits(self.column, to).filter(|_| !self.is_exact);
        inferred.unwrap_or(self.count)
    }

    fn moves_to(self, visible: &Visible, to: Column) -> Moves {
        Ok(visible.carry(self.column, to, self.count_for(visible, to))?)
    }

    /// `None` if the cards cannot go there.
    pub fn fit(self, visible: &Visible, to: Column) -> Option<Fit> {
        self.moves_to(visible, to).ok()?;
        let head = visible.pile(self.column).last(self.count_for(visible, to)).first()?;
        Some(match visible.pile(to).top() {
            None => Fit::EmptyColumn,
            Some(top) if head.continues(top) => Fit::SameSuit,
            Some(_) => Fit::OtherSuit,
        })
    }

    /// Keeps runs whole, then prefers the same suit, more cards, and the longer run made. Among
    /// equals it takes the next to the right, so that asking again goes round them.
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
    /// `None` if the action has nothing to do with choosing a move.
    pub fn act(&mut self, visible: &Visible, action: Action) -> Option<Moves> {
        Some(match action {
            Action::Column(index) => self.choose(visible, Column::wrapping(index)),
            Action::Left => self.move_cursor(-1),
            Action::Right => self.move_cursor(1),
            Action::Up => self.change_count(visible, 1),
            Action::Down => self.change_count(visible, -1),
            Action::Grab => self.grab(visible),
            Action::Confirm => self.send(visible),
            Action::Deal => Ok(vec![Move::Deal]),
            _ => return None,
        })
    }

    /// A column was named: the source, then the target; the same twice is the best target.
    fn choose(&mut self, visible: &Visible, column: Column) -> Moves {
        if self.cursor.is_some() {
            self.cursor = Some(column);
        }
        match self.held {
            None => self.pick_up(visible, column, None),
            Some(held) if held.column == column => self.send(visible),
            Some(_) => self.drop_on(visible, column),
        }
    }

    /// Sends the held cards, or else those at the cursor, to the cursor or their best target.
    fn send(&mut self, visible: &Visible) -> Moves {
        if let (None, Some(cursor)) = (self.held, self.cursor) {
            self.pick_up(visible, cursor, None)?;
        }
        let Some(held) = self.held.take() else { return Ok(Vec::new()) };
        let aimed_at = self.cursor.filter(|&cursor| cursor != held.column);
        let target = aimed_at.or_else(|| held.best_target(visible));
        held.moves_to(visible, target.ok_or(NoMove::NoTarget(held.column))?)
    }

    /// Picks up or drops at the cursor.
    fn grab(&mut self, visible: &Visible) -> Moves {
        let cursor = self.show_cursor();
        if self.held.take_if(|held| held.column == cursor).is_some() {
            return Ok(Vec::new());
        }
        self.choose(visible, cursor)
    }

    fn move_cursor(&mut self, offset: isize) -> Moves {
        let index = (self.show_cursor().index() + COLUMNS).saturating_add_signed(offset);
        self.cursor = Some(Column::wrapping(index));
        Ok(Vec::new())
    }

    fn change_count(&mut self, visible: &Visible, change: isize) -> Moves {
        let Some(held) = &mut self.held else { return self.grab(visible) };
        let most = visible.pile(held.column).sequence().len();
        held.count = held.count.saturating_add_signed(change).clamp(1, most);
        held.is_exact = true;
        Ok(Vec::new())
    }

    pub fn on_mouse(&mut self, visible: &Visible, mouse: Mouse) -> Moves {
        match mouse {
            Mouse::Press(Some(spot), at) => self.press(visible, spot, at),
            Mouse::RightPress(Some(spot)) => {
                *self = Self::default();
                self.pick_up(visible, spot.column, spot.count.filter(|&count| count > 1))?;
                self.send(visible)
            }
            Mouse::Press(None, _) | Mouse::RightPress(None) => {
                *self = Self::default();
                Ok(Vec::new())
            }
            Mouse::Drag(over, at) => {
                if let Some(Held { column, drag: Some(drag), .. }) = &mut self.held {
                    drag.at = at;
                    drag.has_moved |= over != Some(*column);
                }
                Ok(Vec::new())
            }
            Mouse::Release(over) => self.release(visible, over),
        }
    }

    /// The column in hand or under the cursor, or else the tallest.
    pub fn column_of_interest(self, visible: &Visible) -> Column {
        let tallest =
            Column::all().rev().max_by_key(|&column| visible.pile(column).face_up().len());
        self.held.map(|held| held.column).or(self.cursor).or(tallest).unwrap_or_default()
    }

    fn press(&mut self, visible: &Visible, Spot { column, count }: Spot, at: Position) -> Moves {
        self.cursor = None;
        if self.held.is_some_and(|held| held.column != column) {
            return self.drop_on(visible, column);
        }
        // A click on the last card means the column, so the count is inferred from the target.
        let count = count.filter(|&count| count > 1);
        let is_second_click =
            self.held.is_some_and(|held| count.is_none_or(|count| count == held.count));
        if !is_second_click {
            self.pick_up(visible, column, count)?;
        }
        if let Some(held) = &mut self.held {
            held.drag = Some(Drag { at, has_moved: false, is_second_click });
        }
        Ok(Vec::new())
    }

    fn release(&mut self, visible: &Visible, over: Option<Column>) -> Moves {
        let Some(held) = &mut self.held else { return Ok(Vec::new()) };
        let Some(drag) = held.drag.take() else { return Ok(Vec::new()) };
        if let Some(target) = over.filter(|&column| column != held.column) {
            return self.drop_on(visible, target);
        }
        if drag.has_moved {
            self.held = None;
        }
        if drag.is_second_click { self.send(visible) } else { Ok(Vec::new()) }
    }

    /// Picks up `count` cards, as far as they are in sequence, or else the run.
    fn pick_up(&mut self, visible: &Visible, column: Column, count: Option<usize>) -> Moves {
        let pile = visible.pile(column);
        if pile.is_empty() {
            return Err(Refusal::NothingToMove(column).into());
        }
        let count = count.filter(|count| (1..=pile.sequence().len()).contains(count));
        self.held = Some(Held::new(visible, column, count));
        Ok(Vec::new())
    }

    fn drop_on(&mut self, visible: &Visible, to: Column) -> Moves {
        self.held.take().map_or(Ok(Vec::new()), |held| held.moves_to(visible, to))
    }

    fn show_cursor(&mut self) -> Column {
        *self.cursor.get_or_insert(self.held.map(|held| held.column).unwrap_or_default())
    }
}
