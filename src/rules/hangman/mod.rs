//! The rules of Cheating Hangman.
//!
//! The dealer never commits to a word. Instead it keeps the *cheat list*: every word that fits all
//! its answers so far. A guess splits that list into families by where the letter falls, and the
//! dealer answers by keeping one [`Family`]. These rules say which answers are allowed, and
//! choosing among them is the engine's job.
//!
//! Hangman is not in the public API, so the examples here need the `internals` feature. In this
//! round the dealer dodges `c` and `b`, and is left with only one word:
//!
//! ```
//! # #[cfg(feature = "internals")] {
//! use parlour::internals::rules::hangman::{Accents, Lexicon, Pattern, Round, Status};
//! use parlour::internals::rules::hangman::GuessRefusal;
//!
//! let lexicon = Lexicon::new(["bat", "cat", "hat"], Accents::Folded)?;
//! let [a, b, c, h, t] = ['a', 'b', 'c', 'h', 't'].map(|key| lexicon.letter(key).unwrap());
//! let round = Round::new(&lexicon, Some(3)).answer(c, Pattern::MISS)?.answer(b, Pattern::MISS)?;
//! assert_eq!((round.cheat_list().len(), round.lives_left()), (1, Some(1)));
//!
//! // The dealer may cheat, but some word must always fit its answers.
//! assert_eq!(round.answer(h, Pattern::MISS), Err(GuessRefusal::NoWordFits));
//!
//! let guess = |round: Round, letter| round.answer(letter, round.families(letter)[0].pattern);
//! let round = [h, a, t].into_iter().try_fold(round, guess)?;
//! assert_eq!((round.shown_text('_').as_str(), round.status()), ("hat", Status::Won));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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

pub use config::{Choice, ColumnChoice, Dealer, Lives, Pass, RoundConfig, WordOptions, WordSource};
pub use language::Language;
pub use letter::{Accents, Letter, Spelling, lower_case};
pub use lexicon::{Code, Lexicon, LexiconError, MAX_WORD_LENGTH, WordId};
pub use pattern::{Family, Pattern};
pub use round::{Game, GuessRefusal, Round, Status};
pub use shape::{Shape, is_sign};
