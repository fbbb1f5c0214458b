//! Picking an easy or a hard deal, by how two middling players fare on it.

use super::players::{Player, counting, ladder};
use crate::engine::budget::{Cancel, Stopped};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, DealNumber, Suits, Variant};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// The two players whose results grade a deal, the weaker first. They are chosen so that each wins
/// some deals and loses others.
fn judges(suits: Suits) -> [Player; 2] {
    match suits {
        Suits::One => [counting::COUNTERS[0], ladder::RUNGS[1]],
        Suits::Two => [ladder::RUNGS[1], ladder::RUNGS[2]],
        Suits::Four => [ladder::RUNGS[2], ladder::RUNGS[3]],
    }
}

/// Draws deals from `seed` until one has the given difficulty. Both judges win an easy deal, one
/// wins a medium deal, and neither wins a hard deal, which may therefore be unwinnable.
pub fn pick_deal(
    seed: u64,
    variant: Variant,
    difficulty: Difficulty,
    cancel: &Cancel,
) -> Result<DealNumber, Stopped> {
    let mut rng = SeededRng::new(seed);
    let [weaker, stronger] = judges(variant.suits);
    while !cancel.is_raised() {
        let deal = DealNumber::drawn(&mut rng);
        let wins =
            |judge: Player| judge.play_out(Board::numbered(deal, variant)).1.visible().is_won();
        let fits = match difficulty {
            Difficulty::Easy => wins(weaker) && wins(stronger),
            Difficulty::Medium => wins(weaker) != wins(stronger),
            Difficulty::Hard => !wins(weaker) && !wins(stronger),
        };
        if fits {
            return Ok(deal);
        }
    }
    Err(Stopped)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::spider::Dealing;

    #[test]
    fn the_judges_win_an_easy_deal_and_lose_a_hard_one() {
        let (variant, cancel) = (Variant::new(Suits::Two, Dealing::Standard), Cancel::default());
        let wins = |difficulty| {
            let board =
                Board::numbered(pick_deal(1, variant, difficulty, &cancel).unwrap(), variant);
            let wins = |judge: &Player| judge.play_out(board.clone()).1.visible().is_won();
            judges(variant.suits).into_iter().filter(wins).count()
        };
        assert_eq!([Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(wins), [2, 1, 0]);
        cancel.raise();
        assert_eq!(pick_deal(1, variant, Difficulty::Easy, &cancel), Err(Stopped));
    }
}
