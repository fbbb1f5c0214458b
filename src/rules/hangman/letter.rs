//! Which characters count as the same letter.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Language;

/// Letters that look like another letter with a mark added or removed, but are distinct in their
/// own languages. Nobody would type `и` for `й`, so ordinary accent folding leaves these alone.
const SEPARATE_LETTERS: [char; 6] = ['й', 'ї', 'ў', 'ѓ', 'ќ', 'ı'];

/// Whether `e` and `é` are one letter or two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accents {
    /// An unaccented guess finds the accented letter.
    #[default]
    Folded,
    /// Every accented letter must be guessed separately.
    Distinct,
    /// Like `Folded`, but the [`SEPARATE_LETTERS`] are folded too. No setting selects this. It is
    /// the rule of rounds that were first saved in format 1.
    FoldedFully,
}

impl Accents {
    pub fn distinct_if(is_distinct: bool) -> Self {
        if is_distinct { Self::Distinct } else { Self::Folded }
    }
}

/// The rules that decide which letter a character counts as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    pub accents: Accents,
    pub language: Language,
}

impl From<Accents> for Spelling {
    fn from(accents: Accents) -> Self {
        Self { accents, language: Language::Other }
    }
}

impl Spelling {
    /// The letter that `character` counts as, or `None` for a digit, a space or punctuation.
    pub fn letter(self, character: char) -> Option<Letter> {
        let lower = match lower_case(self.language.lower_case_i(character)) {
            // Greek has a second form of sigma for the end of a word.
            'ς' => 'σ',
            lower => lower,
        };
        let is_own = Letter::is_separate(lower) || self.language.own_letters().contains(lower);
        let lower = match self.accents {
            Accents::Folded if is_own => lower,
            Accents::Folded | Accents::FoldedFully => unaccented(lower),
            Accents::Distinct => lower,
        };
        character.is_alphabetic().then(|| Letter { lower, capital: self.capital(lower) })
    }

    /// The capital of `lower`. A letter with no capital of its own, such as `ß`, is left as it is.
    fn capital(self, lower: char) -> char {
        let dotted = (self.language == Language::Turkish).then_some('İ');
        let mut capitals = lower.to_uppercase().take(1).chain(dotted);
        capitals
            .find(|&capital| lower_case(self.language.lower_case_i(capital)) == lower)
            .unwrap_or(lower)
    }
}

/// A guess: a letter in lower case, without its accent where accents are folded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter {
    lower: char,
    /// The capital is stored because it depends on the language: in Turkish, `i` has `İ`.
    capital: char,
}

impl Letter {
    pub fn as_char(self) -> char {
        self.lower
    }

    pub fn capital(self) -> char {
        self.capital
    }

    /// Whether `character` is one of the letters, such as `й`, that only [`Accents::FoldedFully`]
    /// folds.
    pub fn is_separate(character: char) -> bool {
        SEPARATE_LETTERS.contains(&character)
    }
}

/// Identifies a letter's script by the first code point of its Unicode block. Blocks only
/// approximate scripts, but well enough to tell a wrong guess from a wrong keyboard layout.
pub(super) fn script(letter: char) -> u32 {
    match u32::from(letter) {
        0..0x2b0 | 0x1e00..0x1f00 => 0,
        0x400..0x530 => 0x400,
        point => point & !0x7f,
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.lower.fmt(formatter)
    }
}

/// Converts to lower case. The result is always one character, so a word keeps its length.
pub fn lower_case(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// Whether `character` has an accent, or is a Latin letter beyond a to z.
pub(super) fn is_accented(character: char) -> bool {
    let is_latin = script(character) == script('a');
    !character.is_ascii()
        && (is_latin
            || unaccented(character) != character && !SEPARATE_LETTERS.contains(&character))
}

fn unaccented(character: char) -> char {
    match character {
        // Unicode treats a stroke or a missing dot as part of the letter, so decomposing these
        // would not remove it.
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

    fn letters(text: &str, spelling: impl Into<Spelling> + Copy) -> String {
        text.chars()
            .filter_map(|character| spelling.into().letter(character))
            .map(Letter::as_char)
            .collect()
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
    fn a_language_keeps_its_own_letters_apart() {
        let spelling_of = |language| Spelling { language, ..Spelling::default() };
        assert_eq!(letters("Ñnáü", spelling_of(Language::Spanish)), "ñnau");
        assert_eq!(letters("IİıiŞâ", spelling_of(Language::Turkish)), "ıiıişa");
    }

    #[test]
    fn no_two_letters_share_a_capital() {
        let capitals = |language| {
            let spelling = Spelling { accents: Accents::Distinct, language };
            ['é', 'ß', 'ı', 'i'].map(|character| spelling.letter(character).unwrap().capital())
        };
        assert_eq!(capitals(Language::Other), ['É', 'ß', 'ı', 'I']);
        assert_eq!(capitals(Language::Turkish), ['É', 'ß', 'I', 'İ']);
    }
}
