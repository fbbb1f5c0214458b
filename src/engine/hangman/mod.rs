//! Hangman's engine: the dealers, the best guesser, and the review of a round.
//!
//! The *value* of a word list is the number of misses that a best guesser suffers against a perfect
//! dealer. Everything here rests on the solver that finds it. A guess splits a list into
//! *families*, one for each answer that the dealer could give.
//!
//! Budgets are counted in work, so results are the same on every machine. When a budget runs out, a
//! function falls back on a proven bound and says so. It fails with `Stopped` only when it is
//! cancelled.

mod dealer;
mod explore;
mod hint;
mod index;
mod letters;
mod neighbours;
mod openings;
mod review;
mod rule_search;
mod search;
mod solver;
mod start;
#[cfg(test)]
mod tests;
mod transpositions;

pub use dealer::{Reply, reply};
pub use explore::{Appraisal, Forecast, appraise, forecast};
pub use hint::{Hint, hint, solve};
pub use review::{GuessReview, Review, ending, review};
pub use start::{Par, par, random_length, starting_lives};
