//! Which characters count as the same letter.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Letters that look like another with a mark added or taken away, but that no writer of their
/// language would type as that other.
const SEPARATE_LETTERS: [char; 6] = ['й', 'ї', 'ў', 'ѓ', 'ќ', 'ı'];

/// Whether `e` and `é` are one letter or two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accents {
    /// An unaccented guess finds the accented letter.
    #[default]
    Folded,
    /// Every accented letter is guessed by itself, as `ñ` is in Spanish.
    Distinct,
    /// As `Folded`, but `й`, `ı` and their like fold too. No setting asks for it, but a saved
    /// round may.
    FoldedFully,
}

impl Accents {
    pub fn distinct_if(is_distinct: bool) -> Self {
        if is_distinct { Self::Distinct } else { Self::Folded }
    }
}

/// A guess: a letter in lower case, without its accent where accents are folded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(char);

impl Letter {
    /// The letter that `character` stands for, unless it is a digit, a space or a sign.
    pub(super) fn of(character: char, accents: Accents) -> Option<Self> {
        let lower = match lower_case(character) {
            // Greek writes one letter in two ways, by its place in the word.
            'ς' => 'σ',
            lower => lower,
        };
        character.is_alphabetic().then(|| match accents {
            Accents::Folded if SEPARATE_LETTERS.contains(&lower) => Self(lower),
            Accents::Folded | Accents::FoldedFully => Self(unaccented(lower)),
            Accents::Distinct => Self(lower),
        })
    }

    pub(super) fn latin() -> impl Iterator<Item = Self> {
        ('a'..='z').map(Self)
    }

    pub fn as_char(self) -> char {
        self.0
    }

    /// The capital, if the letter has one of its own: `ß` and `ı` stay as they are.
    pub fn capital(self) -> char {
        let mut capitals = self.0.to_uppercase();
        capitals.next().filter(|&capital| lower_case(capital) == self.0).unwrap_or(self.0)
    }

    /// Whether `character` is a letter of its own unless accents are folded fully.
    pub fn is_separate(character: char) -> bool {
        SEPARATE_LETTERS.contains(&character)
    }

    /// The first code point of the letter's script. Unicode blocks are near enough to scripts to
    /// tell a wrong guess from a wrong keyboard layout.
    pub(super) fn script(self) -> u32 {
        match u32::from(self.0) {
            0..0x2b0 | 0x1e00..0x1f00 => 0,
            0x400..0x530 => 0x400,
            point => point & !0x7f,
        }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Lower case, one character for one, so that a word keeps its length.
pub fn lower_case(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// Whether `character` has an accent, or is a Latin letter beyond a to z.
pub(super) fn is_accented(character: char) -> bool {
    let is_latin = Letter(character).script() == Letter('a').script();
    !character.is_ascii()
        && (is_latin
            || unaccented(character) != character && !SEPARATE_LETTERS.contains(&character))
}

fn unaccented(character: char) -> char {
    match character {
        // Unicode treats a stroke, or a missing dot, as part of the letter.
        'ł' => 'l',
        'ø' => 'o',
        'đ' => 'd',
        'ħ' => 'h',
        'ı' => 'i',
        _ => {
            let mut parts = std::iter::once(character).nfd();
            parts.next().filter(|_| parts.all(is_combining_mark)).unwrap_or(character)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(text: &str, accents: Accents) -> String {
        text.chars().filter_map(|c| Letter::of(c, accents)).map(Letter::as_char).collect()
    }

    #[test]
    fn case_always_folds_and_accents_fold_on_request() {
        assert_eq!(letters("ÉñŁß Ёς-4한", Accents::Folded), "enlßеσ한");
        assert_eq!(letters("ÉñŁß Ёς-4한", Accents::Distinct), "éñłßёσ한");
    }

    #[test]
    fn short_i_and_dotless_i_are_letters_of_their_own() {
        assert_eq!(letters("ЙйИıiї", Accents::Folded), "ййиıiї");
        assert_eq!(letters("ЙйИıiї", Accents::FoldedFully), "иииiiі");
    }

    #[test]
    fn no_two_letters_share_a_capital() {
        assert_eq!(['é', 'ß', 'ı', 'i'].map(|c| Letter(c).capital()), ['É', 'ß', 'ı', 'I']);
    }
}
