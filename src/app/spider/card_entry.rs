//! Typing in the cards of a game that is being played elsewhere.

use crate::app::shared::keys::Key;
use crate::rules::spider::{
    COLUMNS, Card, CardError, Column, Game, Move, Rank, Refusal, Slot, Suit, Suits, Variant,
};

#[derive(Clone, Debug, PartialEq)]
pub struct CardEntry {
    pub purpose: Purpose,
    /// Those typed so far. The game is worked out from them afresh, so taking one back is easy.
    pub cards: Vec<Card>,
    /// The rank of a card whose suit is still to come.
    pub rank: Option<Rank>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// The ten face-up cards of a new game.
    Opening(Variant),
    /// The cards that these moves show.
    Reveal(Vec<Move>),
    /// The true face-up card at this index of this column.
    Correct(Column, usize),
}

/// What the cards typed so far come to.
pub enum Entered {
    /// The next card is this column's. `is_row` if it is one of ten.
    Wants {
        column: Column,
        is_row: bool,
    },
    Done(Box<Game>),
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum EntryError {
    #[error(transparent)]
    Card(#[from] CardError),
    #[error(transparent)]
    Move(#[from] Refusal),
    #[error("type the rank first: A, 2 to 10, J, Q or K")]
    NotARank,
    #[error("now type the suit: S, H, D or C")]
    NotASuit,
}

impl CardEntry {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, cards: Vec::new(), rank: None }
    }

    /// `game` is the game as it was before any of these cards.
    pub fn progress(&self, game: &Game) -> Result<Entered, EntryError> {
        match (&self.purpose, self.cards.first()) {
            (&Purpose::Opening(variant), _) => self.opening(variant),
            (Purpose::Reveal(moves), _) => self.revealed(game.clone(), moves),
            (&Purpose::Correct(column, _), None) => Ok(Entered::Wants { column, is_row: false }),
            (&Purpose::Correct(column, index), Some(&card)) => {
                Ok(Entered::Done(Box::new(game.with_corrected(column, index, card)?)))
            }
        }
    }

    /// Takes one key. A card that cannot be there is refused, and forgotten.
    pub fn on_key(&mut self, key: Key, game: &Game) -> Result<(), EntryError> {
        match (key.folded(), self.rank) {
            (Key::Backspace, Some(_)) => self.rank = None,
            (Key::Backspace, None) => self.take_back(),
            // The 0 of a 10, or what stands between cards.
            (Key::Char('0'), Some(_)) | (Key::Char(' ' | ',' | ';' | '\u{fe0f}'), _) => {}
            (Key::Char(typed), None) => {
                let label =
                    if matches!(typed, '0' | '1') { "10".into() } else { typed.to_string() };
                self.rank = Some(Rank::from_label(&label).ok_or(EntryError::NotARank)?);
            }
            (Key::Char(typed), Some(_)) => {
                return self.add(Suit::from_char(typed).ok_or(EntryError::NotASuit)?, game);
            }
            (Key::Enter, Some(_)) if self.suits(game) == Suits::One => {
                return self.add(Suit::Spades, game);
            }
            (Key::Left, _) => self.aim(game, -1, 0),
            (Key::Right, _) => self.aim(game, 1, 0),
            (Key::Up, _) => self.aim(game, 0, -1),
            (Key::Down, _) => self.aim(game, 0, 1),
            _ => {}
        }
        Ok(())
    }

    fn suits(&self, game: &Game) -> Suits {
        match self.purpose {
            Purpose::Opening(variant) => variant.suits,
            _ => game.board().visible().variant().suits,
        }
    }

    fn add(&mut self, suit: Suit, game: &Game) -> Result<(), EntryError> {
        self.cards.extend(self.rank.take().map(|rank| Card { rank, suit }));
        self.progress(game).map(drop).inspect_err(|_| self.take_back())
    }

    fn take_back(&mut self) {
        self.cards.pop();
    }

    /// Points a correction at another card.
    fn aim(&mut self, game: &Game, across: isize, down: isize) {
        let Purpose::Correct(column, index) = &mut self.purpose else { return };
        *column = Column::wrapping((column.index() + COLUMNS).saturating_add_signed(across));
        let last = game.board().visible().pile(*column).face_up().len().saturating_sub(1);
        *index = if across == 0 { index.saturating_add_signed(down).min(last) } else { last };
    }

    fn opening(&self, variant: Variant) -> Result<Entered, EntryError> {
        if let Some((&last, earlier)) = self.cards.split_last() {
            variant.suits.check_left(earlier, last)?;
        }
        Ok(match self.cards.clone().try_into() {
            Ok(row) => Entered::Done(Box::new(Game::from_face_up(variant, row)?)),
            Err(_) => Entered::Wants { column: Column::wrapping(self.cards.len()), is_row: true },
        })
    }

    fn revealed(&self, mut game: Game, moves: &[Move]) -> Result<Entered, EntryError> {
        let mut cards = self.cards.iter();
        while let Some(&slot) = game.unknown_shown_by(moves)?.first() {
            let Some(&card) = cards.next() else {
                let is_row = matches!(slot, Slot::Stock { .. });
                return Ok(Entered::Wants { column: slot.column(), is_row });
            };
            game = game.with_revealed(slot, card)?;
        }
        Ok(Entered::Done(Box::new(game)))
    }
}
