//! Shuffling the packs and laying them out.

use std::fmt;
use std::str::FromStr;

use super::{Board, COLUMNS, Card, Column, ParseError, PerColumn, Setup, Variant};
use crate::rules::rng::SeededRng;

const FULL_FACE_DOWN_ROWS: usize = 4;
/// Columns 1, 4, 7 and 10 get a fifth face-down card.
const TALL_COLUMN_SPACING: usize = 3;
pub(super) const STOCK_ROWS: usize = 5;

/// The number of a deal, from 1 to 2,147,483,647. It decides how the cards are shuffled.
///
/// Deals are numbered as in PySolFC. From 32,000 upwards, that program needs the prefix `ms` to
/// give the same deal, so parsing accepts the prefix too.
///
/// ```
/// use parlour::spider::DealNumber;
///
/// assert_eq!(DealNumber::new(0), None);
/// assert_eq!("ms100000".parse::<DealNumber>()?.get(), 100_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber(u32);

impl DealNumber {
    const LAST: u32 = i32::MAX as u32;

    /// Returns `None` unless `number` is from 1 to 2,147,483,647.
    pub fn new(number: u32) -> Option<Self> {
        (1..=Self::LAST).contains(&number).then_some(Self(number))
    }

    /// The number as a plain integer.
    pub fn get(self) -> u32 {
        self.0
    }

    /// Strips PySolFC's `ms` prefix from `text`, if it is there.
    pub(crate) fn without_prefix(text: &str) -> &str {
        match text.split_at_checked(2) {
            Some((prefix, number)) if prefix.eq_ignore_ascii_case("ms") => number,
            _ => text,
        }
    }

    /// Picks a deal number at random.
    pub(crate) fn drawn(rng: &mut SeededRng) -> Self {
        Self::wrapping(rng.below(Self::LAST as usize) as u64)
    }

    /// The deal at a zero-based `index`, which wraps round after the last deal.
    pub(crate) fn wrapping(index: u64) -> Self {
        Self((index % u64::from(Self::LAST)) as u32 + 1)
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for DealNumber {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let number =
            Self::without_prefix(text.trim()).trim_start().parse().ok().and_then(Self::new);
        number.ok_or_else(|| ParseError::new(text, "a deal number (they run from 1 to 2147483647)"))
    }
}

impl Board {
    /// Returns the opening board of a numbered deal. The same number and variant always give the
    /// same board.
    ///
    /// ```
    /// use parlour::spider::{Board, Column, DealNumber, Variant};
    ///
    /// let board = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
    /// let tops = Column::all().filter_map(|column| board.visible().pile(column).top());
    /// let tops: Vec<String> = tops.map(|card| card.to_string()).collect();
    /// assert_eq!(tops.join(" "), "8H TH AH JC 4H 7H QS QC 7C 3S");
    /// ```
    pub fn numbered(number: DealNumber, variant: Variant) -> Self {
        let mut deck: Vec<Card> = variant.suits.cards().collect();
        // The shuffle must match PySolFC's, which uses the generator of Microsoft's C `rand`.
        let mut state = number.0;
        for last in (1..deck.len()).rev() {
            state = state.wrapping_mul(214_013).wrapping_add(2_531_011) & DealNumber::LAST;
            deck.swap(last, (state >> 16) as usize % (last + 1));
        }
        lay_out(deck, variant)
    }

    /// The opening board of a uniformly shuffled deck.
    pub(crate) fn shuffled(rng: &mut SeededRng, variant: Variant) -> Self {
        let mut deck: Vec<Card> = variant.suits.cards().collect();
        rng.shuffle(&mut deck);
        lay_out(deck, variant)
    }
}

/// How many cards lie face down in `column` when a game starts.
pub(super) fn face_down_count(column: Column) -> usize {
    FULL_FACE_DOWN_ROWS + usize::from(column.index().is_multiple_of(TALL_COLUMN_SPACING))
}

/// Lays out the face-down rows, the face-up row and then the stock, drawing from the end of `deck`.
fn lay_out(mut deck: Vec<Card>, variant: Variant) -> Board {
    let mut face_down = PerColumn::<Vec<Option<Card>>>::default();
    let full_rows = Column::all().cycle().take(FULL_FACE_DOWN_ROWS * COLUMNS);
    for column in full_rows.chain(Column::all().step_by(TALL_COLUMN_SPACING)) {
        face_down[column].push(deck.pop());
    }
    let face_up = PerColumn::from_fn(|_| deck.pop().into_iter().collect());
    let stock = (0..STOCK_ROWS).map(|_| PerColumn::from_fn(|_| deck.pop())).collect();
    Board::assemble(Setup { variant, face_down, face_up, stock, removed: None }, Vec::new())
}
