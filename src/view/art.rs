//! The pictures on the cards, and the lettering. Each file is parsed when it is first drawn.

use std::sync::LazyLock;

use super::sprite::{Sheet, Sprite};
use crate::rules::spider::{Rank, Suit};

static PIPS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../assets/sprites/pips.txt")));
static NUMERALS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../assets/sprites/numerals.txt")));
static COURTS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../assets/sprites/courts.txt")));
static TITLES: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../assets/sprites/titles.txt")));

/// `small`, `medium`, `large` or `huge`.
pub fn pip(suit: Suit, size: &str) -> &'static Sprite {
    &PIPS[&format!("{}-{size}", suit.name())]
}

/// Any rank `small`, or ace to 10 `large`.
pub fn numeral(rank: Rank, size: &str) -> &'static Sprite {
    &NUMERALS[&format!("{}-{size}", rank.name())]
}

/// A jack, queen or king, in the sizes that pips have.
pub fn court(rank: Rank, size: &str) -> &'static Sprite {
    &COURTS[&format!("{}-{size}", rank.name())]
}

pub fn logo() -> &'static Sprite {
    &TITLES["parlour"]
}

pub fn you_won() -> &'static Sprite {
    &TITLES["you-won"]
}
