//! What a player can see, and every rule that needs no hidden card.

use std::sync::Arc;

use super::{
    COLUMNS, Card, CardCounts, Column, Dealing, Move, PerColumn, RUN_LENGTH, RUNS_TO_WIN, Refusal,
    Suit, Variant,
};

/// One column as a player sees it.
///
/// Face-down cards are only a count here, so one cannot lie above a face-up card or join a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pile {
    pub(super) face_down: usize,
    pub(super) face_up: Arc<[Card]>,
}

impl Pile {
    /// How many cards lie face down.
    pub fn face_down(&self) -> usize {
        self.face_down
    }

    /// The face-up cards, with the playable end last.
    pub fn face_up(&self) -> &[Card] {
        &self.face_up
    }

    /// How many cards the column has, face down and face up.
    pub fn len(&self) -> usize {
        self.face_down + self.face_up.len()
    }

    /// Whether the column has no card.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The card at the playable end, if it is face up.
    pub fn top(&self) -> Option<Card> {
        self.face_up.last().copied()
    }

    /// The cards at the end that descend in one suit, and so move as one.
    pub fn run(&self) -> &[Card] {
        self.runs().next_back().unwrap_or_default()
    }

    /// The face-up cards cut into runs.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &[Card]> {
        Card::runs(&self.face_up)
    }

    /// The cards at the end that descend, in any suits.
    pub fn sequence(&self) -> &[Card] {
        self.face_up.chunk_by(|lower, upper| upper.fits_on(*lower)).next_back().unwrap_or_default()
    }

    /// The last `count` face-up cards, or all of them if there are fewer.
    pub(crate) fn last(&self, count: usize) -> &[Card] {
        &self.face_up[self.face_up.len().saturating_sub(count)..]
    }

    /// Whether the last face-down card lies uncovered.
    pub(crate) fn is_about_to_turn(&self) -> bool {
        self.face_up.is_empty() && self.face_down > 0
    }

    fn plus(&self, cards: &[Card]) -> Self {
        Self { face_up: self.face_up.iter().chain(cards).copied().collect(), ..*self }
    }

    fn minus(&self, count: usize) -> Self {
        Self { face_up: self.face_up[..self.face_up.len() - count].into(), ..*self }
    }
}

/// The part of a board that a player can see: the face-up cards, and counts of the rest.
///
/// Fair players and the ordinary view are given this and never the [`Board`](super::Board), so
/// peeking does not compile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Visible {
    pub(super) variant: Variant,
    pub(super) piles: PerColumn<Pile>,
    pub(super) deals_left: usize,
    pub(super) removed: Arc<[Suit]>,
}

impl Visible {
    /// The kind of Spider being played.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The cards of one column.
    pub fn pile(&self, column: Column) -> &Pile {
        &self.piles[column]
    }

    /// How many rows the stock still holds.
    pub fn deals_left(&self) -> usize {
        self.deals_left
    }

    /// The suits of the runs that have left the table.
    pub fn removed(&self) -> &[Suit] {
        &self.removed
    }

    /// Whether all eight runs have left the table.
    pub fn is_won(&self) -> bool {
        self.removed.len() == RUNS_TO_WIN
    }

    /// Every move that the rules allow, with the deal last.
    pub fn legal_moves(&self) -> Vec<Move> {
        let shifts = self.piles.iter().flat_map(|(from, pile)| {
            (1..=pile.run().len())
                .flat_map(move |count| Column::all().map(move |to| Move::Shift { from, to, count }))
        });
        shifts.chain([Move::Deal]).filter(|&candidate| self.check(candidate).is_ok()).collect()
    }

    pub(crate) fn piles(&self) -> &PerColumn<Pile> {
        &self.piles
    }

    /// The columns that have no card, left to right.
    pub fn empty_columns(&self) -> impl Iterator<Item = Column> {
        Column::all().filter(|&column| self.pile(column).is_empty())
    }

    /// How many cards lie face down in all the columns.
    pub fn face_down(&self) -> usize {
        self.piles.values().map(Pile::face_down).sum()
    }

    pub(crate) fn cards_on_table(&self) -> usize {
        self.piles.values().map(Pile::len).sum()
    }

    pub(crate) fn face_up_cards(&self) -> impl Iterator<Item = Card> {
        self.piles.values().flat_map(Pile::face_up).copied()
    }

    /// The cards that are face down or in the stock, sorted by suit and rank.
    pub fn unseen_cards(&self) -> Vec<Card> {
        self.unseen().cards().collect()
    }

    /// The cards that must be face down or in the stock, as anyone counting could tell.
    pub(crate) fn unseen(&self) -> CardCounts {
        let removed = self.removed.iter().copied().flat_map(Card::of_suit);
        self.variant
            .suits
            .cards()
            .collect::<CardCounts>()
            .without(self.face_up_cards().chain(removed))
    }

    /// Whether the rules allow a move.
    pub(crate) fn check(&self, candidate: Move) -> Result<(), Refusal> {
        match candidate {
            Move::Shift { from, to, count } => {
                let run = self.pile(from).run().len();
                if run > 0 && !(1..=run).contains(&count) {
                    return Err(Refusal::NotARun(from, run));
                }
                self.check_landing(from, to, count)
            }
            Move::Deal if self.deals_left == 0 => Err(Refusal::StockIsEmpty),
            Move::Deal => match self.empty_columns().next() {
                Some(empty) if self.must_fill_to_deal() => Err(Refusal::FillBeforeDealing(empty)),
                _ => Ok(()),
            },
        }
    }

    pub(crate) fn must_fill_to_deal(&self) -> bool {
        self.variant.dealing == Dealing::Standard && self.cards_on_table() >= COLUMNS
    }

    /// Whether the last `count` cards of `from` could lie on `to`, however they got there.
    pub(super) fn check_landing(
        &self,
        from: Column,
        to: Column,
        count: usize,
    ) -> Result<(), Refusal> {
        let &head = self.pile(from).last(count).first().ok_or(Refusal::NothingToMove(from))?;
        if from == to {
            return Err(Refusal::SameColumn);
        }
        match self.pile(to).top() {
            Some(top) if !head.fits_on(top) => Err(Refusal::DoesNotFit(head, top)),
            None if self.pile(to).is_about_to_turn() => Err(Refusal::UnknownCard),
            _ => Ok(()),
        }
    }

    /// The most cards of the run on `from` that `to` will take.
    pub fn run_that_fits(&self, from: Column, to: Column) -> Option<usize> {
        (1..=self.pile(from).run().len())
            .rfind(|&count| self.check_landing(from, to, count).is_ok())
    }

    /// The position after a move, as far as a player can tell beforehand. Finished runs are gone, but
    /// an uncovered card stays face down, so its pile's [`face_up`](Pile::face_up) is empty.
    ///
    /// # Errors
    /// The reason, if the rules do not allow the move. A deal gives [`Refusal::UnknownCard`].
    pub fn preview(&self, candidate: Move) -> Result<Self, Refusal> {
        self.check(candidate)?;
        let Move::Shift { from, to, count } = candidate else { return Err(Refusal::UnknownCard) };
        let (source, target) = (self.pile(from), self.pile(to));
        let piles = self
            .piles
            .clone()
            .with(from, source.minus(count))
            .with(to, target.plus(source.last(count)));
        Ok(Self { piles, ..self.clone() }.without_finished_runs())
    }

    /// The preview after each move of a line, until one is refused.
    pub(crate) fn preview_all(&self, line: &[Move]) -> impl Iterator<Item = Self> {
        line.iter().scan(self.clone(), |visible, &next| {
            *visible = visible.preview(next).ok()?;
            Some(visible.clone())
        })
    }

    /// This position, and then the preview after each move of a line, until one is refused.
    pub(crate) fn positions_along(&self, line: &[Move]) -> Vec<Self> {
        std::iter::once(self.clone()).chain(self.preview_all(line)).collect()
    }

    /// The preview after as much of a line as is not refused.
    pub(crate) fn preview_end(&self, line: &[Move]) -> Self {
        self.preview_all(line).last().unwrap_or_else(|| self.clone())
    }

    /// The first column whose last face-down card lies uncovered.
    pub(crate) fn turning_column(&self) -> Option<Column> {
        self.turning_columns().next()
    }

    /// A move that finishes a run can uncover two face-down cards.
    pub(crate) fn turning_columns(&self) -> impl Iterator<Item = Column> {
        Column::all().filter(|&column| self.pile(column).is_about_to_turn())
    }

    /// The position if `row` were dealt.
    pub(crate) fn with_dealt(&self, row: &[Card]) -> Self {
        let piles = PerColumn::from_fn(|column| self.pile(column).plus(&[row[column.index()]]));
        Self { piles, deals_left: self.deals_left - 1, ..self.clone() }.without_finished_runs()
    }

    /// The position after moves that leave some columns with other face-up cards
    /// and finish some runs.
    pub(crate) fn with_moved(
        &self,
        changes: impl Iterator<Item = (Column, Vec<Card>)>,
        finished: impl Iterator<Item = Suit>,
    ) -> Self {
        let mut piles = self.piles.clone();
        for (column, cards) in changes {
            piles[column].face_up = cards.into();
        }
        Self { piles, removed: self.removed.iter().copied().chain(finished).collect(), ..*self }
    }

    /// The position if the card about to turn in `column` were `card`.
    pub(crate) fn with_turned(self, column: Column, card: Card) -> Self {
        let face_down = self.pile(column).face_down - 1;
        Self {
            piles: self.piles.with(column, Pile { face_down, face_up: Arc::new([card]) }),
            ..self
        }
    }

    fn without_finished_runs(self) -> Self {
        let finished = self.piles.iter().find(|(_, pile)| pile.run().len() == RUN_LENGTH);
        let Some((column, pile)) = finished else { return self };
        let removed = self.removed.iter().copied().chain([pile.run()[0].suit]).collect();
        let rest = pile.minus(RUN_LENGTH);
        Self { piles: self.piles.with(column, rest), removed, ..self }.without_finished_runs()
    }

    /// Whether something that no move can take back has happened since `earlier`.
    pub(crate) fn has_advanced_from(&self, earlier: &Self) -> bool {
        self.removed.len() > earlier.removed.len() || self.has_new_card_since(earlier)
    }
}
