//! Any legal move, with no taste at all.

use super::habit::Glance;

pub fn rate(glance: &Glance) -> Option<i32> {
    Some(glance.dice)
}
