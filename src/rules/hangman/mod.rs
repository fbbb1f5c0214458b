//! Cheating Hangman.
//!
//! The dealer holds no word. It holds the *cheat list*: every word that fits all its answers so
//! far. A guess splits that list into [`Family`]s by where the letter falls, and the dealer keeps
//! one. These rules say which answers are allowed; choosing among them is the engine's job.

mod letter;
mod lexicon;
mod pattern;
mod round;
mod terms;
#[cfg(test)]
pub mod testing;

pub use letter::{Accents, Letter, lower_case};
pub use lexicon::{Code, LONGEST_WORD, Lexicon, WordId};
pub use pattern::{Family, Pattern};
pub use round::{Round, Status};
pub use terms::{Dealer, Lives, Options, Source, Terms};
