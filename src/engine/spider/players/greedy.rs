//! The best-looking single move, as the hints of desktop games choose it.

use super::habit::Glance;

pub fn rate(glance: &Glance) -> Option<i32> {
    let in_suit = 40 * i32::from(glance.joined_run > 0) + glance.joined_run;
    let uncovers = 30 * i32::from(glance.turns_a_card || glance.empties_a_column);
    glance
        .is_useful()
        .then_some(in_suit + uncovers - 60 * i32::from(glance.fills_a_hole) + glance.rank)
}
