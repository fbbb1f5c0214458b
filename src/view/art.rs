//! The pictures on the cards, and the title lettering. Each file is parsed on first use.

use std::sync::LazyLock;

use super::sprite::{Sprite, SpriteSheet};
use crate::rules::spider::{Rank, Suit};

static PIPS: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::parse(include_str!("../../assets/sprites/pips.txt")));
static NUMERALS: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::parse(include_str!("../../assets/sprites/numerals.txt")));
static COURTS: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::parse(include_str!("../../assets/sprites/courts.txt")));
static TITLES: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::parse(include_str!("../../assets/sprites/titles.txt")));

/// A suit's symbol. `size` is `small`, `medium`, `large` or `huge`.
pub fn pip(suit: Suit, size: &str) -> &'static Sprite {
    &PIPS[&format!("{}-{size}", suit.name())]
}

/// A rank's number or letter. `size` is `small` for any rank, or `large` for ace to 10.
pub fn numeral(rank: Rank, size: &str) -> &'static Sprite {
    &NUMERALS[&format!("{}-{size}", rank.name())]
}

/// The portrait of a jack, queen or king. The sizes are the same as for [`pip`].
pub fn court(rank: Rank, size: &str) -> &'static Sprite {
    &COURTS[&format!("{}-{size}", rank.name())]
}

pub fn logo() -> &'static Sprite {
    &TITLES["parlour"]
}

pub fn you_won() -> &'static Sprite {
    &TITLES["you-won"]
}
