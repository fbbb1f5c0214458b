//! Guessing the script of a word and the language of a list.

use std::collections::HashSet;

use crate::rules::hangman::{Accents, Language, Spelling, is_sign};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
    Other,
    /// Letters of several, as when a Latin `c` is typed into a Russian word.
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

/// The language to play `words` in, and whether it is in doubt. Beyond Spanish and Turkish, accents fold
/// unless that would cost a short list a word, since not every player can type them.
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
        // Turkish in capitals need have no letter that French or German lacks.
        _ => (Language::Other, has(&['I']) && has(&['Ç', 'Ö', 'Ü']) && !has(&['Ä', 'É', 'a', 'e'])),
    }
}
