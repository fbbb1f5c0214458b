//! What a player tried and undid on the way to the moves that were kept.
//!
//! Undo lets a player see hidden cards, and the review has to allow for that. Showing a new card
//! and undoing at once is a *peek*. If the player played on from the new card before going back,
//! the decision was *taken back*.

use super::{Card, Column, DecisionLine, Game, Move, Visible};
use crate::rules::Place;

/// What a peek showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Peek {
    Card(Column, Card),
    Row(Vec<Card>),
}

/// A game as its player saw it, up to the undo cursor.
///
/// It holds no card that the player has not been shown. The review is given this instead of the
/// [`Game`], so a grade that depends on a hidden card does not compile.
#[derive(Clone, Debug, PartialEq)]
pub struct SeenGame {
    pub decisions: Vec<Tries>,
    /// The position after the last decision.
    pub end: Visible,
    /// How many times the player peeked.
    pub peeks: usize,
}

/// One decision, together with what else the player tried at that point.
#[derive(Clone, Debug, PartialEq)]
pub struct Tries {
    /// The decision as it stands in the game.
    pub kept: DecisionLine,
    /// The player's own first choice, if it was taken back for other moves.
    pub taken_back: Option<DecisionLine>,
    /// The hidden cards that could show next and that the player had peeked at, during this
    /// decision or an earlier one.
    pub peeked: Vec<Peek>,
}

impl Tries {
    /// The player's first choice, whether it was kept or taken back. It says most about the
    /// player's skill, because it was made before playing on from the new card.
    pub fn first(&self) -> &DecisionLine {
        self.taken_back.as_ref().unwrap_or(&self.kept)
    }
}

impl Peek {
    /// Whether the card or row that was peeked at is still hidden after `decision`.
    fn is_hidden_after(&self, decision: &DecisionLine) -> bool {
        let hidden = |position: &Visible| match self {
            Self::Card(column, _) => position.pile(*column).face_down(),
            Self::Row(_) => position.deals_left(),
        };
        hidden(&decision.position) == hidden(&decision.end)
    }

    /// Whether `line`, played from `start`, ends by showing the card or row that was peeked at.
    pub fn is_shown_by(&self, start: &Visible, line: &[Move]) -> bool {
        match self {
            Self::Card(column, _) => start.preview_end(line).turning_column() == Some(*column),
            Self::Row(_) => line.last() == Some(&Move::Deal),
        }
    }

    pub fn cards(&self) -> &[Card] {
        match self {
            Self::Card(_, card) => std::slice::from_ref(card),
            Self::Row(cards) => cards,
        }
    }
}

impl Game {
    pub fn as_seen(&self) -> SeenGame {
        let end = self.board().visible().clone();
        SeenGame { decisions: self.tries(), end, peeks: self.peeks() }
    }

    /// The decisions up to the undo cursor, each with what else was tried.
    pub fn tries(&self) -> Vec<Tries> {
        let mut peeked = Vec::new();
        let tries = self.decisions().into_iter().enumerate().map(|(index, kept)| {
            let ends = self.attempt_ends_at(&kept);
            peeked.extend(self.peeks_among(&ends));
            let first = (ends.len() > 1).then(|| self.first_attempt(&ends, index)).flatten();
            let taken_back = first.filter(|first| first.moves != kept.moves);
            let known = peeked.clone();
            peeked.retain(|peek| peek.is_hidden_after(&kept));
            Tries { kept, taken_back, peeked: known }
        });
        tries.collect()
    }

    /// The hidden cards that could show next and that the player has already peeked at.
    pub fn peeked(&self) -> Vec<Peek> {
        let earlier = self.tries().pop().into_iter().flat_map(|Tries { kept, peeked, .. }| {
            peeked.into_iter().filter(move |peek| peek.is_hidden_after(&kept))
        });
        let (start, _) = self.open_decision();
        let ends = self.attempt_ends_from(start.history.cursor());
        earlier.chain(self.peeks_among(&ends)).collect()
    }

    /// Counts the peeks at every decision up to the undo cursor, including the one in progress.
    pub fn peeks(&self) -> usize {
        let played = self.history.played().into_iter().zip(1..);
        let new_cards = played.filter(|((step, _), _)| step.shows_a_card()).map(|(_, depth)| depth);
        let ends =
            std::iter::once(0).chain(new_cards).flat_map(|depth| self.attempt_ends_from(depth));
        ends.filter(|&end| self.is_peek(end)).count()
    }

    /// The places where the attempts at `decision` end, including the attempt that was kept.
    fn attempt_ends_at(&self, decision: &DecisionLine) -> Vec<Place> {
        // When one step turns several cards, it spans several decisions. The later ones have no
        // step of their own, so nothing else can have been tried there.
        if decision.depths.is_empty() {
            Vec::new()
        } else {
            self.attempt_ends_from(decision.depths.start)
        }
    }

    /// Follows every line from `depth` of the current one, and returns the place where each first
    /// shows a new card.
    fn attempt_ends_from(&self, depth: usize) -> Vec<Place> {
        let (mut open, mut ends) = (vec![Place { depth, ..self.history.here() }], Vec::new());
        while let Some(place) = open.pop() {
            for (next, step) in self.history.go_to(place).tried_from(place.depth) {
                if step.shows_a_card() { ends.push(next) } else { open.push(next) }
            }
        }
        ends
    }

    /// Whether the step to `end` was undone with nothing played after it.
    fn is_peek(&self, end: Place) -> bool {
        let is_kept = self.history.is_at(end);
        !is_kept && self.history.go_to(end).tried_from(end.depth).next().is_none()
    }

    /// What the peeks among `ends` showed.
    fn peeks_among(&self, ends: &[Place]) -> Vec<Peek> {
        let peeks = ends.iter().filter(|&&end| self.is_peek(end));
        peeks.filter_map(|&end| self.go_to(end).last_shown()).collect()
    }

    /// The card or row that the last step showed.
    fn last_shown(&self) -> Option<Peek> {
        let step = self.history.last_step()?;
        if !step.is_deal() {
            return step.outcome.turned.first().map(|&(column, card)| Peek::Card(column, card));
        }
        let before = self.history.undo()?;
        before.board().stock().first()?.values().copied().collect::<Option<_>>().map(Peek::Row)
    }

    /// The player's first real attempt at the decision at `index`. That is the oldest of `ends`
    /// that was not a peek and whose card had not been seen before. Returns `None` if a hint or an
    /// engine chose any of its moves.
    fn first_attempt(&self, ends: &[Place], index: usize) -> Option<DecisionLine> {
        let is_new = |end| self.history.go_to(end).last_step().is_some_and(|step| !step.was_seen);
        let first = ends
            .iter()
            .filter(|&&end| !self.is_peek(end) && is_new(end))
            .min_by_key(|end| end.line)?;
        self.go_to(*first)
            .decisions()
            .into_iter()
            .nth(index)
            .filter(|decision| decision.is_by_player)
    }
}
