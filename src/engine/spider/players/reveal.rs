//! Turn cards first, even at the price of an empty column.

use super::habit::Glance;

pub fn rate(glance: &Glance) -> Option<i32> {
    let otherwise =
        20 * i32::from(glance.joined_run > 0) - 40 * i32::from(glance.fills_a_hole) + glance.rank;
    glance.is_useful().then_some(1000 * i32::from(glance.turns_a_card) + otherwise)
}
