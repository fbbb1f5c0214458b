//! Brief animations. The board has already changed when one starts, so no key ever has to wait.
//!
//! The cards that travel are found by comparing the table before and after. That one rule covers
//! moves, deals, finished runs, undo and redo.

use std::time::Duration;

use super::selection::Mouse;
use crate::rules::spider::{Card, Column, Game, Pile, Visible};

pub const FRAME: Duration = Duration::from_millis(16);
const TRAVEL: Duration = Duration::from_millis(120);
/// The delay between one card and the next, when they travel to or from the stock or a finished
/// run.
const STAGGER: Duration = Duration::from_millis(18);
const CELEBRATION: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardLocation {
    /// A card in a column, with the number of cards that lie on top of it.
    Column(Column, usize),
    Stock,
    FinishedRun(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub card: Card,
    pub from: CardLocation,
    pub to: CardLocation,
    delay: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Animation {
    pub before: Visible,
    /// The cards that travel. A win has none, because it gets a celebration instead.
    flights: Vec<Flight>,
    age: Duration,
    length: Duration,
}

impl Animation {
    /// The animation for a change to the game. A jump of several steps has none.
    pub(super) fn between(before: &Game, after: &Game) -> Option<Self> {
        let is_one_step = before.history.cursor().abs_diff(after.history.cursor()) == 1;
        let (before, after) = (before.board().visible(), after.board().visible());
        let flights = if after.is_won() { Vec::new() } else { flights(before, after) };
        let length = flights.iter().map(|flight| flight.delay + TRAVEL).max();
        let length = length.or(after.is_won().then_some(CELEBRATION)).filter(|_| is_one_step)?;
        // The frame that answers the key already shows the cards on their way.
        Some(Self { before: before.clone(), flights, age: FRAME, length })
    }

    pub(super) fn aged(self, time: Duration) -> Option<Self> {
        let age = self.age.saturating_add(time);
        (age < self.length).then_some(Self { age, ..self })
    }

    /// Whether the animation should run after this mouse event. Cards that were dragged to a column
    /// are there already.
    pub(super) fn runs_after(&self, mouse: Mouse) -> bool {
        let is_to_column = |flight: &Flight| matches!(flight.to, CardLocation::Column(..));
        let is_plain_move = !self.flights.is_empty() && self.flights.iter().all(is_to_column);
        !(is_plain_move && matches!(mouse, Mouse::Release(_)))
    }

    /// How much of the animation has played, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.age.div_duration_f32(self.length)
    }

    /// The cards that have yet to land, bottom card first, each with the share of its journey that
    /// is done.
    pub fn in_flight(&self) -> impl Iterator<Item = (Flight, f32)> {
        let share = |flight: Flight| self.age.saturating_sub(flight.delay).div_duration_f32(TRAVEL);
        self.flights
            .iter()
            .map(move |&flight| (flight, share(flight)))
            .filter(|&(_, share)| share < 1.0)
    }
}

fn flights(before: &Visible, after: &Visible) -> Vec<Flight> {
    let mut departures = changed_cards(before, after);
    let mut flights = Vec::new();
    let mut queued = 0;
    // A card with no counterpart came from the stock or a finished run, or went there.
    let off_table = |fuller: &Visible, emptier: &Visible| {
        if fuller.removed().len() < emptier.removed().len() {
            CardLocation::FinishedRun(emptier.removed().len() - 1)
        } else {
            CardLocation::Stock
        }
    };
    for (card, to) in changed_cards(after, before) {
        if let Some(index) = departures.iter().position(|departure| departure.0 == card) {
            let (_, from) = departures.remove(index);
            flights.push(Flight { card, from, to, delay: Duration::ZERO });
        } else {
            flights.push(Flight {
                card,
                from: off_table(after, before),
                to,
                delay: STAGGER * queued,
            });
            queued += 1;
        }
    }
    // A finished run is taken up from its ace, so that its king lands on top.
    departures.sort_by_key(|(card, _)| std::cmp::Reverse(card.rank));
    let to = off_table(before, after);
    for (card, from) in departures {
        let turn = match (from, to) {
            (CardLocation::Column(column, _), CardLocation::Stock) => column.index(),
            _ => card.rank.index(),
        };
        flights.push(Flight { card, from, to, delay: STAGGER * turn as u32 });
    }
    flights
}

/// The face-up cards of `table` that do not lie in the same place on `other`.
fn changed_cards(table: &Visible, other: &Visible) -> Vec<(Card, CardLocation)> {
    let in_column = |column| {
        let pile = table.pile(column);
        let changed = pile.last(pile.len() - shared_depth(pile, other.pile(column)));
        let places = (0..changed.len()).rev().map(move |above| CardLocation::Column(column, above));
        changed.iter().copied().zip(places)
    };
    Column::all().flat_map(in_column).collect()
}

/// How many of the deepest cards two piles share. A card that only turned over is shared.
fn shared_depth(one: &Pile, other: &Pile) -> usize {
    let card =
        |pile: &Pile, depth: usize| Some(pile.face_up()[depth.checked_sub(pile.face_down())?]);
    let is_shared =
        |&depth: &usize| card(one, depth).zip(card(other, depth)).is_none_or(|(a, b)| a == b);
    (0..one.len().min(other.len())).take_while(is_shared).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::spider::testing::{column, line, sketch};

    /// The animations for a move, and for undoing it.
    fn there_and_back(columns: &[&str], played: &str) -> [Animation; 2] {
        let before = Game::starting_from(sketch(columns, 1), None);
        let after = before.play(&line(played)).unwrap();
        [(&before, &after), (&after, &before)].map(|(a, b)| Animation::between(a, b).unwrap())
    }

    fn routes(animation: &Animation) -> Vec<(CardLocation, CardLocation)> {
        animation.flights.iter().map(|flight| (flight.from, flight.to)).collect()
    }

    #[test]
    fn moved_cards_travel_both_ways_and_a_turned_card_stays() {
        let [there, back] = there_and_back(&["# 8S 7S", "9H"], "1-2x2");
        let places = |above| {
            (CardLocation::Column(column(1), above), CardLocation::Column(column(2), above))
        };
        assert_eq!(routes(&there), [places(1), places(0)]);
        assert_eq!(routes(&back), [places(1), places(0)].map(|(from, to)| (to, from)));
        assert!(there.clone().aged(FRAME).is_some() && there.aged(TRAVEL).is_none());
    }

    #[test]
    fn a_deal_comes_from_the_stock_and_goes_back_to_it() {
        let [there, back] = there_and_back(&["8S", "9H"], "deal");
        assert!(
            routes(&there)
                .into_iter()
                .eq(Column::all().map(|to| (CardLocation::Stock, CardLocation::Column(to, 0))))
        );
        assert_eq!(routes(&back).iter().filter(|route| route.1 == CardLocation::Stock).count(), 10);
    }

    #[test]
    fn a_finished_run_leaves_with_its_king_last() {
        let [there, back] =
            there_and_back(&["# KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "# AS"], "2-1x1");
        assert_eq!(
            routes(&there).iter().filter(|&&(_, to)| to == CardLocation::FinishedRun(0)).count(),
            13
        );
        assert_eq!(
            routes(&back).iter().filter(|&&(from, _)| from == CardLocation::FinishedRun(0)).count(),
            13
        );
        let last = there.flights.iter().max_by_key(|flight| flight.delay).unwrap();
        assert_eq!(last.card.to_string(), "KS");
    }
}
