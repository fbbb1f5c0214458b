//! The whole board, hidden cards included.

use std::sync::Arc;

use super::{Card, Column, Move, PerColumn, Pile, Refusal, Setup, Suit, Visible};

const STARTING_SCORE: i64 = 500;
const POINTS_PER_RUN: i64 = 100;

/// The cards that were hidden when the game started. `None` is an unknown card, which a game file
/// writes as `??`.
///
/// Hidden cards never move, so every board of a game shares one copy. The counts in [`Visible`] say
/// how many of them are still hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Hidden {
    face_down: PerColumn<Vec<Option<Card>>>,
    stock: Vec<PerColumn<Option<Card>>>,
}

/// Where a card lay when its game started. Heights and rows count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Table { column: Column, height: usize },
    Stock { row: usize, column: Column },
}

impl Slot {
    /// The column in which the card first appears.
    pub fn column(self) -> Column {
        match self {
            Self::Table { column, .. } | Self::Stock { column, .. } => column,
        }
    }
}

/// A whole Spider position, including the face-down cards and the stock.
///
/// A board is immutable, so playing a move returns a new one. That is cheap, as is cloning, because
/// boards share their hidden cards and every column that a move leaves alone.
///
/// ```
/// use parlour::spider::{Board, DealNumber, Variant};
///
/// let start = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
/// let (next, _) = start.play("6-1x1".parse()?)?;
///
/// // The move cost a point on the new board, and left the old one as it was.
/// assert_eq!((start.score(), next.score()), (500, 499));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    visible: Visible,
    hidden: Arc<Hidden>,
    moves_made: usize,
}

/// What happened when [`Board::play`] played a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The cards that moved, highest first. After a deal, this is the new row from left to right.
    pub moved: Vec<Card>,
    /// The face-down cards that the move uncovered and turned up, each with its column.
    pub turned: Vec<(Column, Card)>,
    /// The suit of each finished run that left the table.
    pub removed: Vec<Suit>,
}

impl Board {
    /// Builds a board from a setup that is known to be valid.
    pub(super) fn assemble(setup: Setup, removed: Vec<Suit>) -> Self {
        let Setup { variant, face_down, face_up, stock, .. } = setup;
        let piles = PerColumn::from_fn(|column| Pile {
            face_down: face_down[column].len(),
            face_up: face_up[column].as_slice().into(),
        });
        let visible = Visible { variant, piles, deals_left: stock.len(), removed: removed.into() };
        Self { visible, hidden: Arc::new(Hidden { face_down, stock }), moves_made: 0 }
    }

    /// The part of the board that a player can see.
    pub fn visible(&self) -> &Visible {
        &self.visible
    }

    /// The score, which starts at 500. Each move or deal costs 1, and each finished run earns 100.
    pub fn score(&self) -> i64 {
        STARTING_SCORE - self.moves_made as i64 + POINTS_PER_RUN * self.visible.removed.len() as i64
    }

    /// Plays a move, and returns the new board with an account of what happened.
    ///
    /// The cards are moved or dealt first. Then any finished run leaves the table, and any
    /// face-down card that has been uncovered turns up.
    ///
    /// # Errors
    /// Returns a [`Refusal`] if the rules do not allow the move.
    ///
    /// # Examples
    /// ```
    /// use parlour::spider::{Board, Column, DealNumber, Variant};
    ///
    /// let start = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
    /// let (board, outcome) = start.play("6-1x1".parse()?)?;
    /// assert_eq!(outcome.moved, ["7H".parse()?]);
    ///
    /// // Moving the seven uncovered a card in column 6, which has turned up.
    /// let (column, card) = outcome.turned[0];
    /// assert_eq!(column, Column::numbered(6).unwrap());
    /// assert_eq!(board.visible().pile(column).face_up(), [card]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, chosen: Move) -> Result<(Self, Outcome), Refusal> {
        let (moved, covered) = self.before_turning(chosen)?;
        let (turned, visible) = self.turn_up(covered)?;
        let removed = visible.removed[self.visible.removed.len()..].to_vec();
        let board = Self { visible, hidden: self.hidden.clone(), moves_made: self.moves_made + 1 };
        debug_assert_eq!(board.check_invariants(), Ok(()));
        Ok((board, Outcome { moved, turned, removed }))
    }

    /// Plays every move of `line`. The error holds the index of the first illegal move, and why.
    pub(crate) fn play_all(&self, line: &[Move]) -> Result<Self, (usize, Refusal)> {
        line.iter().enumerate().try_fold(self.clone(), |board, (index, &next)| {
            board.play(next).map(|(board, _)| board).map_err(|refusal| (index, refusal))
        })
    }

    pub(crate) fn is_won_by(&self, line: &[Move]) -> bool {
        self.play_all(line).is_ok_and(|end| end.visible.is_won())
    }

    pub(crate) fn moves_made(&self) -> usize {
        self.moves_made
    }

    pub(crate) fn face_down_cards(&self, column: Column) -> &[Option<Card>] {
        &self.hidden.face_down[column][..self.visible.pile(column).face_down]
    }

    /// The rows still to be dealt, soonest first.
    pub(crate) fn stock(&self) -> &[PerColumn<Option<Card>>] {
        &self.hidden.stock[self.hidden.stock.len() - self.visible.deals_left..]
    }

    /// How many hidden cards a game file gave as `??`.
    pub(crate) fn unknown_cards(&self) -> usize {
        Setup::from(self).hidden_cards().filter(Option::is_none).count()
    }

    /// The slot of the card that the next deal puts on `column`.
    pub(super) fn next_dealt(&self, column: Column) -> Slot {
        Slot::Stock { row: self.hidden.stock.len() - self.visible.deals_left, column }
    }

    /// The card in a slot that was hidden at the start, if it is known.
    pub(super) fn card_in(&self, slot: Slot) -> Option<Card> {
        match slot {
            Slot::Table { column, height } => self.hidden.face_down[column][height],
            Slot::Stock { row, column } => self.hidden.stock[row][column],
        }
    }

    pub(super) fn with_hidden_card(&self, slot: Slot, card: Card) -> Self {
        let mut hidden = Hidden::clone(&self.hidden);
        match slot {
            Slot::Table { column, height } => hidden.face_down[column][height] = Some(card),
            Slot::Stock { row, column } => hidden.stock[row][column] = Some(card),
        }
        Self { hidden: Arc::new(hidden), ..self.clone() }
    }

    /// Returns this position with the hidden cards of `other`, a board of the same game in which
    /// more of them may be known.
    pub(crate) fn with_hidden_of(&self, other: &Self) -> Self {
        Self { hidden: other.hidden.clone(), ..self.clone() }
    }

    /// Plays the first half of a move. Returns the cards moved or dealt, and the table before any
    /// uncovered card turns up.
    pub(super) fn before_turning(&self, chosen: Move) -> Result<(Vec<Card>, Visible), Refusal> {
        match chosen {
            Move::Shift { from, count, .. } => {
                Ok((self.visible.pile(from).last(count).to_vec(), self.visible.preview(chosen)?))
            }
            Move::Deal => self.deal(),
        }
    }

    fn deal(&self) -> Result<(Vec<Card>, Visible), Refusal> {
        self.visible.check(Move::Deal)?;
        let row: Option<Vec<Card>> = self.stock()[0].values().copied().collect();
        let row = row.ok_or(Refusal::UnknownCard)?;
        let dealt = self.visible.with_dealt(&row);
        Ok((row, dealt))
    }

    fn turn_up(&self, visible: Visible) -> Result<(Vec<(Column, Card)>, Visible), Refusal> {
        let uncovered = |column| {
            let height = visible.pile(column).face_down - 1;
            let card = self.card_in(Slot::Table { column, height }).ok_or(Refusal::UnknownCard)?;
            Ok((column, card))
        };
        let turned: Vec<_> = visible.turning_columns().map(uncovered).collect::<Result<_, _>>()?;
        let visible = turned
            .iter()
            .fold(visible, |visible, &(column, card)| visible.with_turned(column, card));
        Ok((turned, visible))
    }
}
