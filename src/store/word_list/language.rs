//! Guessing the script of a word and the language of a list.

use std::collections::HashSet;

use crate::rules::hangman::{Accents, Language, Spelling, is_sign};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
    Other,
    /// The word mixes scripts, as when a Latin `c` is typed into a Russian word.
    Mixed,
}

impl Script {
    pub fn of(word: &str) -> Self {
        let mut scripts = word.chars().filter(|&c| !is_sign(c)).map(|c| match u32::from(c) {
            0..0x370 | 0x1e00..0x1f00 => Self::Latin,
            0x370..0x400 | 0x1f00..0x2000 => Self::Greek,
            0x400..0x530 => Self::Cyrillic,
            _ => Self::Other,
        });
        scripts.next().filter(|&first| scripts.all(|script| script == first)).unwrap_or(Self::Mixed)
    }
}

/// Chooses the language to play `words` in, and says whether the choice is in doubt. `by_letters`
/// is the language that their letters suggest.
///
/// Not every player can type accents, so the usual choice is `Other`, which folds them. Spanish and
/// Turkish always keep their own letters. Another language keeps them only if folding would merge
/// two words of a short list, such as `schon` and `schön`.
pub fn language_to_play(by_letters: Language, words: &[&str], is_short: bool) -> (Language, bool) {
    let distinct = |language| {
        let spelling = Spelling { accents: Accents::Folded, language };
        let letters = |word: &&str| Vec::from_iter(word.chars().map(|c| spelling.letter(c)));
        words.iter().map(letters).collect::<HashSet<_>>().len()
    };
    let has = |letters: &[char]| words.iter().any(|word| word.contains(letters));
    match by_letters {
        language @ (Language::Spanish | Language::Turkish) => (language, false),
        _ if !is_short || words.iter().all(|word| word.is_ascii()) => (Language::Other, false),
        language if distinct(language) > distinct(Language::Other) => (language, true),
        // Turkish written in capitals may use only letters that French or German also has, so a
        // list like that is reported as doubtful.
        _ => (Language::Other, has(&['I']) && has(&['Ç', 'Ö', 'Ü']) && !has(&['Ä', 'É', 'a', 'e'])),
    }
}
