//! Build in suit first, and build on another suit only to uncover something.

use super::habit::Glance;

pub fn rate(glance: &Glance) -> Option<i32> {
    let has_a_point = glance.joined_run > 0 || glance.turns_a_card || glance.empties_a_column;
    let rating = 100 * glance.joined_run - 40 * i32::from(glance.fills_a_hole) + glance.rank;
    (glance.is_useful() && has_a_point).then_some(rating)
}
