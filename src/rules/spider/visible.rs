//! What a player can see, and every rule that needs no hidden card.

use std::sync::Arc;

use super::{
    COLUMNS, Card, CardCounts, Column, Dealing, Move, PerColumn, RUN_LENGTH, RUNS_TO_WIN, Refusal,
    Suit, Variant,
};

/// The cards of one column, as a player sees them.
///
/// The face-down cards are only a count. So a pile cannot give them away, and cannot represent a
/// face-down card that lies on a face-up one or is part of a run.
///
/// ```
/// use parlour::spider::{Board, Column, DealNumber, Variant};
///
/// // Put the jack of clubs on the queen of clubs, and then the ten of hearts on the jack.
/// let board = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
/// let position = board.visible().preview("4-8x1".parse()?)?.preview("2-8x1".parse()?)?;
/// let pile = position.pile(Column::numbered(8).unwrap());
///
/// // All three cards descend, but the change of suit splits them into two runs.
/// assert_eq!((pile.sequence().len(), pile.runs().count()), (3, 2));
/// assert_eq!(pile.run(), ["TH".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pile {
    pub(super) face_down: usize,
    pub(super) face_up: Arc<[Card]>,
}

impl Pile {
    /// The number of face-down cards.
    pub fn face_down(&self) -> usize {
        self.face_down
    }

    /// The face-up cards, from the deepest to the [`top`](Self::top) one.
    pub fn face_up(&self) -> &[Card] {
        &self.face_up
    }

    /// The number of cards, both face down and face up.
    pub fn len(&self) -> usize {
        self.face_down + self.face_up.len()
    }

    /// Whether the column has no cards at all.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The last card, which other cards can be moved onto. Returns `None` if the column is empty,
    /// or if a [preview](Visible::preview) has left that card face down.
    pub fn top(&self) -> Option<Card> {
        self.face_up.last().copied()
    }

    /// The run at the end of the column: the last cards that descend in one suit. Only these cards
    /// can be moved.
    pub fn run(&self) -> &[Card] {
        self.runs().next_back().unwrap_or_default()
    }

    /// Splits the face-up cards into runs, the deepest run first.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &[Card]> {
        Card::runs(&self.face_up)
    }

    /// The last cards that descend in rank, whatever their suits. If the suits are mixed, the cards
    /// can only be moved one run at a time.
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
/// A strategy is given this instead of the [`Board`](super::Board), so one that tries to read a
/// hidden card does not compile. The same goes for the built-in players and the ordinary view of
/// the table.
///
/// ```
/// use parlour::spider::{Board, DealNumber, Variant};
///
/// let board = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
/// let visible = board.visible();
/// assert_eq!((visible.face_down(), visible.deals_left()), (44, 5));
///
/// // A player can tell which cards are hidden, but not where they are.
/// assert_eq!(visible.unseen_cards().len(), 44 + 5 * 10);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Visible {
    pub(super) variant: Variant,
    pub(super) piles: PerColumn<Pile>,
    pub(super) deals_left: usize,
    pub(super) removed: Arc<[Suit]>,
}

impl Visible {
    /// The variant being played.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The cards of one column.
    pub fn pile(&self, column: Column) -> &Pile {
        &self.piles[column]
    }

    /// The number of rows that the stock still holds.
    pub fn deals_left(&self) -> usize {
        self.deals_left
    }

    /// The suit of each finished run that has left the table.
    pub fn removed(&self) -> &[Suit] {
        &self.removed
    }

    /// Whether all eight runs have left the table.
    pub fn is_won(&self) -> bool {
        self.removed.len() == RUNS_TO_WIN
    }

    /// Every legal move. If a deal is legal, it comes last.
    ///
    /// ```
    /// use parlour::spider::{Board, DealNumber, Move, Variant};
    ///
    /// let board = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
    /// let moves: Vec<_> = board.visible().legal_moves().iter().map(Move::to_string).collect();
    /// assert_eq!(moves.join(" "), "2-4x1 4-7x1 4-8x1 6-1x1 9-1x1 10-5x1 deal");
    /// ```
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

    /// The empty columns, from left to right.
    pub fn empty_columns(&self) -> impl Iterator<Item = Column> {
        Column::all().filter(|&column| self.pile(column).is_empty())
    }

    /// The number of face-down cards in all the columns. The stock is not counted.
    pub fn face_down(&self) -> usize {
        self.piles.values().map(Pile::face_down).sum()
    }

    pub(crate) fn cards_on_table(&self) -> usize {
        self.piles.values().map(Pile::len).sum()
    }

    pub(crate) fn face_up_cards(&self) -> impl Iterator<Item = Card> {
        self.piles.values().flat_map(Pile::face_up).copied()
    }

    /// The cards that are face down or in the stock, as a player could work out by counting. They
    /// are sorted by suit and rank, which says nothing about where each one lies.
    pub fn unseen_cards(&self) -> Vec<Card> {
        self.unseen().cards().collect()
    }

    /// The cards of [`Self::unseen_cards`], as a multiset.
    pub(crate) fn unseen(&self) -> CardCounts {
        let removed = self.removed.iter().copied().flat_map(Card::of_suit);
        self.variant
            .suits
            .cards()
            .collect::<CardCounts>()
            .without(self.face_up_cards().chain(removed))
    }

    /// Checks that the rules allow a move.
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

    /// Checks that the last `count` cards of `from` could lie on `to`. It does not check that they
    /// form a run, so it also serves for a sequence of mixed suits.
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

    /// The largest number of cards that one move can take from `from` to `to`, or `None` if there
    /// is no legal move between them.
    pub fn run_that_fits(&self, from: Column, to: Column) -> Option<usize> {
        (1..=self.pile(from).run().len())
            .rfind(|&count| self.check_landing(from, to, count).is_ok())
    }

    /// Returns the position after a move, as far as a player can tell before making it. This is how
    /// a strategy looks ahead without seeing the hidden cards.
    ///
    /// Finished runs leave the table, but an uncovered card stays face down, so its pile's
    /// [`face_up`](Pile::face_up) is empty. A preview can be previewed in turn, though no card can
    /// move onto or off such a pile.
    ///
    /// # Errors
    /// Returns a [`Refusal`] if the rules do not allow the move. A deal cannot be previewed, so
    /// even a legal one gives [`Refusal::UnknownCard`].
    ///
    /// # Examples
    /// ```
    /// use parlour::spider::{Board, Column, DealNumber, Move, Refusal, Variant};
    ///
    /// let board = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
    /// let (shift, source) = ("6-1x1".parse()?, Column::numbered(6).unwrap());
    ///
    /// // Playing the move turns up the next card, but previewing it does not.
    /// let (played, _) = board.play(shift)?;
    /// assert!(played.visible().pile(source).top().is_some());
    /// assert!(board.visible().preview(shift)?.pile(source).top().is_none());
    ///
    /// assert_eq!(board.visible().preview(Move::Deal), Err(Refusal::UnknownCard));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// The preview after each move of `line`, stopping at the first move that is refused.
    pub(crate) fn preview_all(&self, line: &[Move]) -> impl Iterator<Item = Self> {
        line.iter().scan(self.clone(), |visible, &next| {
            *visible = visible.preview(next).ok()?;
            Some(visible.clone())
        })
    }

    /// This position, followed by the positions of [`Self::preview_all`].
    pub(crate) fn positions_along(&self, line: &[Move]) -> Vec<Self> {
        std::iter::once(self.clone()).chain(self.preview_all(line)).collect()
    }

    /// The preview at the end of `line`, or just before its first refused move.
    pub(crate) fn preview_end(&self, line: &[Move]) -> Self {
        self.preview_all(line).last().unwrap_or_else(|| self.clone())
    }

    /// The first column whose last face-down card lies uncovered.
    pub(crate) fn turning_column(&self) -> Option<Column> {
        self.turning_columns().next()
    }

    /// Every column whose last face-down card lies uncovered. There can be two, because a move that
    /// finishes a run can uncover a card in both its source and its target.
    pub(crate) fn turning_columns(&self) -> impl Iterator<Item = Column> {
        Column::all().filter(|&column| self.pile(column).is_about_to_turn())
    }

    /// The position if `row` were dealt.
    pub(crate) fn with_dealt(&self, row: &[Card]) -> Self {
        let piles = PerColumn::from_fn(|column| self.pile(column).plus(&[row[column.index()]]));
        Self { piles, deals_left: self.deals_left - 1, ..self.clone() }.without_finished_runs()
    }

    /// Replaces the face-up cards of the columns in `changes`, and adds the `finished` runs.
    /// Nothing is checked: this is for a search that has already worked out the result of its
    /// moves.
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

    /// Whether something irreversible has happened since `earlier`: a run has been finished, a card
    /// uncovered or a row dealt.
    pub(crate) fn has_advanced_from(&self, earlier: &Self) -> bool {
        self.removed.len() > earlier.removed.len() || self.has_new_card_since(earlier)
    }
}
