//! Choosing deals that are known to be winnable.

use jiff::civil::{Date, date};

use super::solver::{Verdict, solve};
use crate::engine::budget::{Budget, Cancel};
use crate::rules::rng::{SeededRng, splitmix64};
use crate::rules::spider::{Board, DealNumber, Suits, Variant};

const NODES_PER_CANDIDATE: u64 = 1_000_000;

/// Daily deals come from the deal numbers up to this one. The solver has won them with every number
/// of suits, and a win under standard rules is also a win under relaxed rules.
const DAILY_DEALS: u64 = 10_000;
/// The only one of those deals that cannot be won. Deal `DAILY_DEALS + 1` replaces it.
const LOST_DEAL: u64 = 1_748;
/// The step from one day's deal to the next. It is coprime to `DAILY_DEALS`, so no deal comes twice
/// in 27 years.
const DAILY_STRIDE: u64 = 6_181;

/// With four suits, the surveys in `docs/findings.md` go up to this deal. They find one more deal
/// that cannot be won, `LOST_LATER_DEAL`.
const SURVEYED_DEALS: u64 = 32_000;
const LOST_LATER_DEAL: u64 = 14_934;

/// Whether a survey has won this deal, however long that took.
pub fn was_won_in_surveys(deal: DealNumber, variant: Variant) -> bool {
    let last = if variant.suits == Suits::Four { SURVEYED_DEALS } else { DAILY_DEALS };
    let number = u64::from(deal.get());
    number <= last && ![LOST_DEAL, LOST_LATER_DEAL].contains(&number)
}

/// The first deal drawn from `seed` that the solver wins, or `None` if cancelled.
pub fn winnable_deal(seed: u64, variant: Variant, cancel: &Cancel) -> Option<DealNumber> {
    let mut rng = SeededRng::new(splitmix64(seed));
    std::iter::repeat_with(|| DealNumber::drawn(&mut rng))
        .take_while(|_| !cancel.is_raised())
        .find(|&deal| is_won_within_budget(deal, variant, cancel))
}

/// Whether the solver wins this deal within a fixed budget.
pub fn is_won_within_budget(deal: DealNumber, variant: Variant, cancel: &Cancel) -> bool {
    let limiter = Budget::nodes(NODES_PER_CANDIDATE).start(cancel);
    matches!(solve(&Board::numbered(deal, variant), &limiter), Verdict::Winnable(_))
}

/// The deal for a day. It comes from arithmetic alone, so no change to the solver can alter it.
pub fn daily_deal(today: Date) -> DealNumber {
    let day = today.duration_since(date(1970, 1, 1)).as_hours() / 24;
    let place = day.rem_euclid(DAILY_DEALS as i64) as u64;
    let index = place * DAILY_STRIDE % DAILY_DEALS;
    DealNumber::wrapping(if index + 1 == LOST_DEAL { DAILY_DEALS } else { index })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_deal_never_changes() {
        let days = [date(1970, 1, 1), date(1970, 1, 2), date(2026, 12, 25)];
        assert_eq!(days.map(|day| daily_deal(day).get()), [1, 6182, 8973]);
        let days = std::iter::successors(Some(days[0]), |day| day.tomorrow().ok());
        assert!(days.take(10_000).all(|day| daily_deal(day).get() != 1748));
    }

    #[test]
    fn a_winnable_deal_can_be_won() {
        let number = winnable_deal(7, Variant::default(), &Cancel::default()).unwrap();
        let board = Board::numbered(number, Variant::default());
        assert!(board.is_won_by(
            solve(&board, &Budget::nodes(NODES_PER_CANDIDATE).start(&Cancel::default())).line()
        ));
    }
}
