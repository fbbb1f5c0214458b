//! The rules of Cheating Hangman.
//!
//! The dealer never commits to a word. Instead it keeps the *cheat list*: every word that fits all
//! its answers so far. A guess splits that list into families by where the letter falls, and the
//! dealer answers by keeping one [`Family`]. These rules say which answers are allowed, and
//! choosing among them is the engine's job.

mod config;
mod language;
mod letter;
mod lexicon;
mod pattern;
mod round;
mod shape;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use config::{Choice, Column, Dealer, Lives, Pass, RoundConfig, WordOptions, WordSource};
pub use language::Language;
pub use letter::{Accents, Letter, Spelling, lower_case};
pub use lexicon::{Code, Lexicon, LexiconError, MAX_WORD_LENGTH, WordId};
pub use pattern::{Family, Pattern};
pub use round::{Game, Refusal, Round, Status};
pub use shape::{Shape, is_sign};
