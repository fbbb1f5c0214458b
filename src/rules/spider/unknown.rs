//! Following a game that is being played elsewhere, such as with real cards.
//!
//! The hidden cards start out unknown, and the player types each one in when it shows. A card that
//! was typed wrongly can be corrected later, and the game is then replayed from the start.

use super::board::Slot;
use super::deal::{STOCK_ROWS, face_down_count};
use super::{
    Board, Card, CardCounts, Column, Game, Move, PerColumn, Refusal, Setup, Step, Suits, Variant,
};

/// Why a card cannot be where the player says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardError {
    #[error("this game has no {}", .0.suit.name())]
    SuitNotInPlay(Card),
    #[error("every {} has been seen already ({} in all)", .0.name(), .1)]
    NoneLeft(Card, usize),
    #[error("column {0} has no such face-up card")]
    NotFaceUp(Column),
    #[error("move {0} could not have been played with that card: undo it first")]
    BreaksMove(usize),
    #[error("that would make a finished run, which would have left the table")]
    FinishesRun,
}

impl Suits {
    /// Checks that the packs hold another copy of `card` besides those in `seen`.
    pub(crate) fn check_left(self, seen: &[Card], card: Card) -> Result<(), CardError> {
        let pack: CardCounts = self.cards().collect();
        self.check_available(pack.without(seen.iter().copied()), card)
    }

    fn check_available(self, left: CardCounts, card: Card) -> Result<(), CardError> {
        match (left.of(card), self.cards().filter(|&other| other == card).count()) {
            (_, 0) => Err(CardError::SuitNotInPlay(card)),
            (0, copies) => Err(CardError::NoneLeft(card, copies)),
            _ => Ok(()),
        }
    }
}

impl Board {
    /// The slots of the unknown cards that `chosen` would show first. Those of a dealt row come
    /// before any that turn up, and either kind is listed from left to right.
    pub(crate) fn unknown_shown_by(&self, chosen: Move) -> Result<Vec<Slot>, Refusal> {
        let is_unknown = |slot: &Slot| self.card_in(*slot).is_none();
        self.visible().check(chosen)?;
        if chosen == Move::Deal {
            let row = Column::all().map(|column| self.next_dealt(column));
            let unknown: Vec<Slot> = row.filter(is_unknown).collect();
            if !unknown.is_empty() {
                return Ok(unknown);
            }
        }
        let (_, covered) = self.before_turning(chosen)?;
        let turning = covered.piles().iter().filter(|(_, pile)| pile.is_about_to_turn());
        let slots = turning.map(|(column, pile)| Slot::Table { column, height: pile.len() - 1 });
        Ok(slots.filter(is_unknown).collect())
    }

    /// The cards that have no known place, and so must be the unknown ones.
    pub(crate) fn unplaced_cards(&self) -> CardCounts {
        self.visible().unseen().without(Setup::from(self).hidden_cards().flatten())
    }

    /// Puts `card` in a hidden slot whose card was unknown, provided that a copy of it is left.
    pub(crate) fn with_revealed(&self, slot: Slot, card: Card) -> Result<Self, CardError> {
        self.visible().variant().suits.check_available(self.unplaced_cards(), card)?;
        Ok(self.with_hidden_card(slot, card))
    }

    /// Adds the hidden cards that `other` knows to this opening board. Returns `None` if the two
    /// boards cannot be the start of the same game.
    pub(super) fn with_cards_known_to(&self, other: &Self) -> Option<Self> {
        if self.visible() != other.visible() {
            return None;
        }
        let table = Column::all().flat_map(|column| {
            (0..self.face_down_cards(column).len())
                .map(move |height| Slot::Table { column, height })
        });
        let stock = (0..self.stock().len())
            .flat_map(|row| Column::all().map(move |column| Slot::Stock { row, column }));
        table.chain(stock).try_fold(self.clone(), |board, slot| {
            match (board.card_in(slot), other.card_in(slot)) {
                (None, Some(card)) => board.with_revealed(slot, card).ok(),
                (Some(ours), Some(theirs)) if ours != theirs => None,
                _ => Some(board),
            }
        })
    }
}

impl Game {
    /// Starts a game in which only the ten face-up cards are known.
    pub fn from_face_up(variant: Variant, cards: PerColumn<Card>) -> Result<Self, CardError> {
        let row = cards.values().as_slice();
        for (index, &card) in row.iter().enumerate() {
            variant.suits.check_left(&row[..index], card)?;
        }
        let setup = Setup {
            variant,
            face_down: PerColumn::from_fn(|column| vec![None; face_down_count(column)]),
            face_up: cards.map(|&card| vec![card]),
            stock: vec![PerColumn::default(); STOCK_ROWS],
            removed: None,
        };
        Ok(Self::starting_from(Board::assemble(setup, Vec::new()), None))
    }

    /// The slots of the unknown cards that stop `moves` from being played, in the order that they
    /// show. Revealing them may lead to more. Once the list is empty, [`Self::play`] succeeds.
    pub fn unknown_shown_by(&self, moves: &[Move]) -> Result<Vec<Slot>, Refusal> {
        let mut board = self.board().clone();
        for &next in moves {
            let slots = board.unknown_shown_by(next)?;
            if !slots.is_empty() {
                return Ok(slots);
            }
            board = board.play(next)?.0;
        }
        Ok(Vec::new())
    }

    /// Puts `card` in a slot from [`Self::unknown_shown_by`], on every board of the history.
    pub fn with_revealed(&self, slot: Slot, card: Card) -> Result<Self, CardError> {
        Ok(self.with_hidden_of(&self.board().with_revealed(slot, card)?))
    }

    /// Gives every board of the history the hidden cards of `known`.
    pub(super) fn with_hidden_of(&self, known: &Board) -> Self {
        let start = self.history.start().with_hidden_of(known);
        let with_known_cards = |_: &_, (step, board): &(Step, Board)| {
            Some((step.clone(), board.with_hidden_of(known)))
        };
        self.with(self.history.replayed(start, with_known_cards))
    }

    /// Replays the game as if face-up card `index` of `column` had been `card` all along. Undone
    /// steps that become illegal are dropped, but a played step that does is an error.
    pub fn with_corrected(
        &self,
        column: Column,
        index: usize,
        card: Card,
    ) -> Result<Self, CardError> {
        let (wrong, slot) = self.face_up_card(column, index)?;
        if card == wrong {
            return Ok(self.clone());
        }
        let start = self.history.start();
        start.visible().variant().suits.check_available(start.unplaced_cards(), card)?;
        self.with_cards(&[(slot, card)])
    }

    /// The ways to correct face-up card `index` of `column` by swapping it with a face-up `card`.
    /// Each is the column of that other card, and the corrected game.
    ///
    /// The likeliest mistake is to mix up two cards that were dealt in the same row. So if there
    /// are any such swaps, only they are returned.
    pub fn swaps(&self, column: Column, index: usize, card: Card) -> Vec<(Column, Self)> {
        let Ok((wrong, slot)) = self.face_up_card(column, index) else { return vec![] };
        let start = self.history.start().visible();
        // The row in which a card was dealt face up. The opening row is 0.
        let row = |slot| match slot {
            Slot::Stock { row, .. } => Some(row + 1),
            Slot::Table { column, height } => {
                (height >= start.pile(column).face_down()).then_some(0)
            }
        };
        let places = self.board().visible().piles().iter().flat_map(|(column, pile)| {
            let copies = (0..).zip(pile.face_up()).filter(|&(_, &shown)| shown == card);
            copies.map(move |(index, _)| (column, self.origin(column, pile.face_down() + index)))
        });
        let (same_row, elsewhere): (Vec<_>, Vec<_>) = places
            .filter_map(|(column, other)| {
                Some((other, (column, self.with_cards(&[(slot, card), (other, wrong)]).ok()?)))
            })
            .partition(|&(other, _)| row(slot).is_some() && row(other) == row(slot));
        if same_row.is_empty() { elsewhere } else { same_row }
            .into_iter()
            .map(|(_, swap)| swap)
            .collect()
    }

    /// A face-up card, and where it lay at the start.
    fn face_up_card(&self, column: Column, index: usize) -> Result<(Card, Slot), CardError> {
        let pile = self.board().visible().pile(column);
        let &card = pile.face_up().get(index).ok_or(CardError::NotFaceUp(column))?;
        Ok((card, self.origin(column, pile.face_down() + index)))
    }

    /// Replays the game from a start that has these cards in these slots.
    fn with_cards(&self, cards: &[(Slot, Card)]) -> Result<Self, CardError> {
        let mut setup = Setup::from(self.history.start());
        for &(slot, card) in cards {
            match slot {
                Slot::Stock { row, column } => setup.stock[row][column] = Some(card),
                Slot::Table { column, height } => {
                    match height.checked_sub(setup.face_down[column].len()) {
                        Some(index) => setup.face_up[column][index] = card,
                        None => setup.face_down[column][height] = Some(card),
                    }
                }
            }
        }
        let start = Board::try_from(setup).map_err(|_| CardError::FinishesRun)?;
        let history = self.history.replayed(start, |board, (old, _)| {
            let (new, after) = Step::taken(board, &old.moves).ok()?;
            Some((Step { outcome: new.outcome, ..old.clone() }, after))
        });
        match self.history.at(history.cursor() + 1) {
            Some((_, board)) if history.cursor() < self.history.cursor() => {
                Err(CardError::BreaksMove(board.moves_made()))
            }
            _ => Ok(self.with(history)),
        }
    }

    /// Traces the card at `height` in `column` back through the moves, to where it lay at the
    /// start.
    fn origin(&self, mut column: Column, mut height: usize) -> Slot {
        let mut board = self.history.start().clone();
        let mut trail = Vec::new();
        for &next in self.history.played().into_iter().flat_map(|(step, _)| step.moves.iter()) {
            let (after, _) = board.play(next).expect("the history holds only legal moves");
            trail.push((std::mem::replace(&mut board, after), next));
        }
        for (before, played) in trail.into_iter().rev() {
            let length = |column| before.visible().pile(column).len();
            match played {
                Move::Deal if height == length(column) => return before.next_dealt(column),
                Move::Shift { from, to, count } if to == column && height >= length(to) => {
                    height = length(from) - count + height - length(to);
                    column = from;
                }
                _ => {}
            }
        }
        Slot::Table { column, height }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::rng::SeededRng;
    use crate::rules::spider::testing::{column, line, numbered};

    fn card(text: &str) -> Card {
        text.parse().unwrap()
    }

    fn following(real: &Board) -> Game {
        let tops = real.visible().piles().map(|pile| pile.face_up()[0]);
        Game::from_face_up(real.visible().variant(), tops).unwrap()
    }

    /// Plays `next`, looking up each unknown card in `real`, the true opening board.
    fn follow(mut game: Game, next: Move, real: &Board) -> Game {
        while let Some(&slot) = game.unknown_shown_by(&[next]).unwrap().first() {
            game = game.with_revealed(slot, real.card_in(slot).unwrap()).unwrap();
        }
        game.play(&[next]).unwrap()
    }

    fn deal_one(moves: &str) -> Game {
        let real = numbered(1, Suits::Four);
        line(moves).into_iter().fold(following(&real), |game, next| follow(game, next, &real))
    }

    #[test]
    fn a_followed_game_shows_what_the_real_one_does_and_any_card_can_be_corrected() {
        for (seed, suits) in (1..).zip(Suits::ALL) {
            let (start, mut rng) = (numbered(seed, suits), SeededRng::new(seed.into()));
            let (mut real, mut game) = (start.clone(), following(&start));
            for _ in 0..40 {
                let Some(&next) = rng.pick(&real.visible().legal_moves()) else { break };
                real = real.play(next).unwrap().0;
                game = follow(game, next, &start);
                assert_eq!(game.board().visible(), real.visible());
            }
            for (column, pile) in real.visible().piles().iter() {
                for (index, &shown) in pile.face_up().iter().enumerate() {
                    let found = match game.origin(column, pile.face_down() + index) {
                        Slot::Table { column, height } if height == face_down_count(column) => {
                            start.visible().pile(column).top()
                        }
                        slot => start.card_in(slot),
                    };
                    assert_eq!(found, Some(shown));
                }
            }
        }
    }

    #[test]
    fn undo_keeps_what_has_been_revealed() {
        let game = deal_one("6-1x1 deal");
        let undone = game.with(game.history.seek(0));
        assert_eq!(undone.board().unknown_cards(), 94 - 11);
        assert_eq!(undone.unknown_shown_by(&line("deal")), Ok(Vec::new()));
        assert_eq!(undone.unknown_shown_by(&line("deal deal")).unwrap().len(), 10);
    }

    #[test]
    fn two_versions_pool_their_cards_unless_they_disagree() {
        let (turned, dealt) = (deal_one("6-1x1"), deal_one("deal"));
        let merged = turned.with_lines_of(&dealt).unwrap();
        assert_eq!((merged.history.lines().len(), merged.board().unknown_cards()), (2, 94 - 11));
        assert_eq!(merged.board().visible(), dealt.board().visible());
        let corrected = turned.with_corrected(column(6), 0, card("KD")).unwrap();
        assert_eq!(turned.with_lines_of(&corrected), None);
    }

    #[test]
    fn an_impossible_card_is_refused_with_the_reason() {
        let game = deal_one("deal");
        let slot = game.unknown_shown_by(&line("deal")).unwrap()[0];
        let refusal = game.with_revealed(slot, card("QH")).unwrap_err();
        assert_eq!(refusal.to_string(), "every queen of hearts has been seen already (2 in all)");
        let refusal = Suits::Two.check_left(&[], card("2C")).unwrap_err();
        assert_eq!(refusal.to_string(), "this game has no clubs");
        let tops = PerColumn::from_fn(|_| card("KS"));
        assert_eq!(
            Game::from_face_up(Variant::default(), tops),
            Err(CardError::NoneLeft(card("KS"), 2))
        );
    }

    #[test]
    fn a_correction_reaches_back_to_the_start_unless_a_move_depended_on_the_card() {
        let game = deal_one("6-1x1 deal deal");
        let game = game.with(game.history.seek(2));
        let corrected = game.with_corrected(column(1), 1, card("7D")).unwrap();
        assert_eq!(corrected.history.start().visible().pile(column(6)).top(), Some(card("7D")));
        assert_eq!((corrected.history.cursor(), corrected.history.length()), (2, 3));
        assert_eq!(game.with_corrected(column(1), 1, card("KD")), Err(CardError::BreaksMove(1)));
        assert_eq!(
            game.with_corrected(column(1), 3, card("KD")),
            Err(CardError::NotFaceUp(column(1)))
        );
    }
}
