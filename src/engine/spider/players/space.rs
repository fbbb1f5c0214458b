//! Empty columns first: work on the shortest column, and spend a hole last of all.

use super::habit::Glance;

pub fn rate(glance: &Glance) -> Option<i32> {
    let rating = -20 * glance.cards_left + 15 * i32::from(glance.joined_run > 0) + glance.rank;
    glance.is_useful().then_some(rating - 10_000 * i32::from(glance.fills_a_hole))
}
