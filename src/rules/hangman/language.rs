//! The languages whose spelling changes how a list is played.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::lower_case;

/// A language's distinctive letters count as evidence only if they occur at least once in this many
/// words. Any rarer, and they probably come from loanwords.
const WORDS_PER_DISTINCTIVE_LETTER: usize = 500;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    /// Any language in which an accent does not make a separate letter, such as English, French or
    /// Greek.
    #[default]
    Other,
    Spanish,
    Turkish,
    German,
    Swedish,
    Danish,
    Polish,
    Czech,
    Romanian,
}

impl Language {
    /// Three sets of characters: the letters that the language's alphabet adds to a to z, the other
    /// accented letters that it uses, and the distinctive ones that tell it from similar languages.
    fn letters(self) -> [&'static str; 3] {
        match self {
            Self::Other => ["", "", ""],
            Self::Spanish => ["ñ", "áéíóúü", "ñ"],
            Self::Turkish => ["çğıöşü", "İâîû", "İğış"],
            Self::German => ["äöüß", "é", "äöüß"],
            Self::Swedish => ["åäö", "é", "å"],
            Self::Danish => ["æøå", "é", "æø"],
            Self::Polish => ["ąćęłńóśźż", "", "ąćęłńśźż"],
            Self::Czech => ["čřšž", "áďéěíňóťúůý", "čřšž"],
            Self::Romanian => ["ăâîșț", "şţ", "ășțţ"],
        }
    }

    /// The letters that the language's alphabet adds to a to z. Each must be guessed separately: in
    /// Spanish, `n` does not find `ñ`.
    pub fn own_letters(self) -> &'static str {
        self.letters()[0]
    }

    /// Guesses the language of `words` from their non-ASCII letters. A language qualifies if its
    /// distinctive letters are common enough, and it accounts for at least three quarters of the
    /// non-ASCII ones. The language that accounts for the most wins.
    pub fn guess(words: &[&str]) -> Self {
        let characters =
            words.iter().flat_map(|word| word.chars()).filter(|letter| !letter.is_ascii());
        let accented: Vec<char> = characters
            .map(|letter| if letter == 'İ' { letter } else { lower_case(letter) })
            .collect();
        let count =
            |letters: &str| accented.iter().filter(|&&letter| letters.contains(letter)).count();
        let fits = Self::VARIANTS.iter().rev().filter_map(|&language| {
            let [own, others, distinctive] = language.letters();
            let covered = count(own) + count(others);
            let is_likely = count(distinctive) * WORDS_PER_DISTINCTIVE_LETTER >= words.len().max(1);
            (is_likely && 4 * covered >= 3 * accented.len()).then_some((language, covered))
        });
        fits.max_by_key(|&(_, covered)| covered).map_or(Self::Other, |(language, _)| language)
    }

    /// Converts a word to lower case without changing its number of letters.
    pub fn lower_case(self, word: &str) -> String {
        // The word is converted as a whole, because Greek has a different sigma at the end of one.
        word.chars().map(|letter| self.lower_case_i(letter)).collect::<String>().to_lowercase()
    }

    /// Converts the two capitals that Unicode's default rules get wrong for Turkish, which pairs
    /// `I` with `ı` and `İ` with `i`. Any other character is returned unchanged.
    pub(super) fn lower_case_i(self, character: char) -> char {
        match character {
            'I' if self == Self::Turkish => 'ı',
            'İ' => 'i',
            other => other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_known_by_its_letters() {
        for (words, language) in [
            ("NIÑO árbol pingüino", Language::Spanish),
            ("KEDİ ÜZÜM", Language::Turkish),
            ("Tür schön", Language::German),
            ("hår här", Language::Swedish),
            ("łoś król", Language::Polish),
            ("garçon leçon", Language::Other),
            ("piñata crème naïve façade", Language::Other),
            ("cat", Language::Other),
        ] {
            assert_eq!(Language::guess(&words.split(' ').collect::<Vec<_>>()), language, "{words}");
        }
    }

    #[test]
    fn lower_case_follows_the_language() {
        assert_eq!(Language::Turkish.lower_case("IŞIK İZ"), "ışık iz");
        assert_eq!(Language::Other.lower_case("IZMİR ΣΟΦΟΣ ΛΑΟΣ"), "izmir σοφος λαος");
    }
}
