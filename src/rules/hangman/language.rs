//! The languages whose spelling changes how a list is played.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::lower_case;

/// A language's telltale letters are at least one in so many words. Fewer are loanwords.
const WORDS_PER_TELLTALE: usize = 500;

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
    /// Any in which an accent does not make another letter, such as English, French or Greek.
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
    /// The letters that it has beyond a to z, the other accents that it writes, and the characters
    /// that tell it from its neighbours.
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

    /// Each is a guess of its own, which no plain letter finds.
    pub fn own_letters(self) -> &'static str {
        self.letters()[0]
    }

    /// The language that has most of the accented letters of `words`, if it has nearly all.
    pub fn guess(words: &[&str]) -> Self {
        let characters = words.iter().flat_map(|word| word.chars()).filter(|c| !c.is_ascii());
        let accented: Vec<char> =
            characters.map(|c| if c == 'İ' { c } else { lower_case(c) }).collect();
        let count = |letters: &str| accented.iter().filter(|&&c| letters.contains(c)).count();
        let fits = Self::VARIANTS.iter().rev().filter_map(|&language| {
            let [own, others, telltales] = language.letters();
            let covered = count(own) + count(others);
            let is_likely = count(telltales) * WORDS_PER_TELLTALE >= words.len().max(1);
            (is_likely && 4 * covered >= 3 * accented.len()).then_some((language, covered))
        });
        fits.max_by_key(|&(_, covered)| covered).map_or(Self::Other, |(language, _)| language)
    }

    /// A word in lower case, with as many letters as before.
    pub fn lower_case(self, word: &str) -> String {
        // Only the whole word tells which sigma Greek needs.
        word.chars().map(|c| self.lower_i(c)).collect::<String>().to_lowercase()
    }

    /// Turkish pairs `I` with `ı` and `İ` with `i`, which Unicode's own rules do not.
    pub(super) fn lower_i(self, character: char) -> char {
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
