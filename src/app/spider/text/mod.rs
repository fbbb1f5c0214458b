//! What Spider says to the player. The screen and line mode both use these words.

mod moves;
mod panel;
mod remarks;
mod win;

pub use moves::{account_of, cards_in_brief, digit, with_cards};
pub use panel::{panel, situation};
pub use remarks::{AZERTY_ADVICE, RULES, card_wanted, rewound, solved, unbound};
pub use win::win_lines;
