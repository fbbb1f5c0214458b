//! Which keys are guesses, and what to say about one that is not.

use crate::app::shared::keys::Key;
use crate::rules::hangman::{Letter, Lexicon};
use crate::text::quoted;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAGuess {
    #[error(
        "{key} is no guess. For {digit} on an AZERTY keyboard, hold Shift, or turn on AZERTY digits \
         in the menu"
    )]
    AzertyDigit { key: String, digit: Key },
    #[error("{0} is not of this list's alphabet. Switch your keyboard layout, or click a letter")]
    OtherScript(String),
    #[error("{0} is no guess, and costs nothing. Type a letter")]
    NoLetter(String),
}

/// The guess that `typed` stands for.
pub fn guess(lexicon: &Lexicon, typed: char) -> Result<Letter, NotAGuess> {
    let key = || quoted(&typed.to_string());
    match (lexicon.letter(typed), Key::Char(typed).azerty_digit()) {
        (Some(letter), _) => Ok(letter),
        (None, Some(digit)) => Err(NotAGuess::AzertyDigit { key: key(), digit }),
        (None, None) if typed.is_alphabetic() => Err(NotAGuess::OtherScript(key())),
        (None, None) => Err(NotAGuess::NoLetter(key())),
    }
}
