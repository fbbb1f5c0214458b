//! The words of one length.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Accents, Letter};
use crate::text::quoted;

/// A pattern has one bit for each place in a word.
pub const MAX_WORD_LENGTH: usize = u64::BITS as usize;
/// The solver has one bit for each letter.
const MAX_ALPHABET_SIZE: usize = u128::BITS as usize;

/// A word's place in its lexicon.
pub type WordId = u32;
/// A letter's place among the letters that a lexicon's words use.
pub type Code = u8;

/// Why some words do not make a lexicon.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LexiconError {
    #[error("there are no words")]
    Empty,
    #[error("words have at most {MAX_WORD_LENGTH} letters")]
    TooLong,
    #[error("{} is not a word of {length} letters", quoted(word))]
    BadWord { word: String, length: usize },
    #[error("words of one length may use at most {MAX_ALPHABET_SIZE} different letters")]
    AlphabetTooLarge,
}

/// One or more words of equal length, in dictionary order. No two are guessed alike.
#[derive(Clone, PartialEq, Eq)]
pub struct Lexicon(Arc<Buffers>);

/// A few flat buffers, since a `String` for each of millions of words would triple the memory.
#[derive(PartialEq, Eq)]
struct Buffers {
    fingerprint: u64,
    length: usize,
    accents: Accents,
    /// The spellings, one a line.
    text: String,
    /// Where each line starts in `text`.
    starts: Vec<usize>,
    /// `length` codes for each word.
    codes: Vec<Code>,
    /// The letter that each code stands for.
    letters: Vec<Letter>,
}

impl Lexicon {
    /// The lexicon of `words`. Of those that are guessed alike (`cote`, `côté`), the first stays.
    pub fn new<'a>(
        words: impl IntoIterator<Item = &'a str>,
        accents: Accents,
    ) -> Result<Self, LexiconError> {
        let words: Vec<&str> = words.into_iter().collect();
        let length = match words.first().map_or(0, |word| word.chars().count()) {
            0 => return Err(LexiconError::Empty),
            length @ 1..=MAX_WORD_LENGTH => length,
            _ => return Err(LexiconError::TooLong),
        };
        let (all_codes, letters) = encode(&words, length, accents)?;
        let mut seen = FxHashSet::with_capacity_and_hasher(words.len(), FxBuildHasher);
        let (mut text, mut starts, mut codes) = (String::new(), Vec::new(), Vec::new());
        for (word, word_codes) in words.iter().zip(all_codes.chunks(length)) {
            if seen.insert(word_codes) {
                starts.push(text.len());
                text.push_str(word);
                text.push('\n');
                codes.extend(word_codes);
            }
        }
        let fingerprint = fingerprint(&text);
        Ok(Self(Arc::new(Buffers { fingerprint, length, accents, text, starts, codes, letters })))
    }

    /// How many letters each word has.
    pub fn length(&self) -> usize {
        self.0.length
    }

    pub fn word_count(&self) -> usize {
        self.0.starts.len()
    }

    pub fn accents(&self) -> Accents {
        self.0.accents
    }

    /// The guess that a typed key stands for. A letter that no word has is still a guess; a digit,
    /// a sign or a letter of another script is not.
    pub fn letter(&self, key: char) -> Option<Letter> {
        Letter::of(key, self.0.accents)
            .filter(|letter| self.0.letters.iter().any(|used| used.script() == letter.script()))
    }

    /// The letters for a keyboard, sorted: those of the words, and all of a to z if any is used.
    pub fn alphabet(&self) -> Vec<Letter> {
        let used = self.0.letters.iter().copied();
        let is_latin = used.clone().any(|letter| letter.as_char().is_ascii());
        let alphabet: BTreeSet<_> = used.chain(Letter::latin().filter(|_| is_latin)).collect();
        alphabet.into_iter().collect()
    }

    /// A word as it is written, with its accents.
    pub fn spelling(&self, word: WordId) -> &str {
        let Buffers { text, starts, .. } = &*self.0;
        let next_line = starts.get(word as usize + 1).map_or(text.len(), |&start| start);
        &text[starts[word as usize]..next_line - 1]
    }

    /// A word as it is guessed.
    pub fn codes(&self, word: WordId) -> &[Code] {
        &self.0.codes[word as usize * self.0.length..][..self.0.length]
    }

    /// The letter's code, unless no word has the letter.
    pub fn code(&self, letter: Letter) -> Option<Code> {
        self.0.letters.iter().position(|&used| used == letter).map(|code| code as Code)
    }

    pub fn decode(&self, code: Code) -> Letter {
        self.0.letters[usize::from(code)]
    }

    pub fn ids(&self) -> impl Iterator<Item = WordId> + use<> {
        0..self.word_count() as WordId
    }

    /// Every spelling, one a line.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// A hash of [`Self::text`] that is the same on every machine and in every release.
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Lexicon({} words of {} letters)", self.word_count(), self.length())
    }
}

/// The codes of all the words end to end, and the letter that each code stands for.
fn encode(
    words: &[&str],
    length: usize,
    accents: Accents,
) -> Result<(Vec<Code>, Vec<Letter>), LexiconError> {
    let (mut codes, mut letters) = (Vec::with_capacity(words.len() * length), Vec::new());
    // Folding a character is slow, and a list has few different ones.
    let mut known: Vec<Option<Code>> = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        let bad_word = || LexiconError::BadWord { word: word.into(), length };
        for character in word.chars() {
            let point = character as usize;
            if let Some(&Some(code)) = known.get(point) {
                codes.push(code);
                continue;
            }
            let code = intern(Letter::of(character, accents).ok_or_else(bad_word)?, &mut letters)?;
            known.resize(known.len().max(point + 1), None);
            known[point] = Some(code);
            codes.push(code);
        }
        if codes.len() != (index + 1) * length {
            return Err(bad_word());
        }
    }
    Ok((codes, letters))
}

/// The letter's place in `letters`, which gains it if need be.
fn intern(letter: Letter, letters: &mut Vec<Letter>) -> Result<Code, LexiconError> {
    let place = letters.iter().position(|&used| used == letter).unwrap_or_else(|| {
        letters.push(letter);
        letters.len() - 1
    });
    if place < MAX_ALPHABET_SIZE { Ok(place as Code) } else { Err(LexiconError::AlphabetTooLarge) }
}

/// 64-bit FNV-1a.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::hangman::testing::lexicon;

    #[test]
    fn words_that_are_guessed_alike_count_once() {
        let words = ["côte", "cote", "abri", "côte"];
        assert_eq!(Lexicon::new(words, Accents::Folded).unwrap().text(), "côte\nabri\n");
        assert_eq!(Lexicon::new(words, Accents::Distinct).unwrap().word_count(), 3);
    }

    #[test]
    fn only_letters_of_the_words_script_are_guesses() {
        let guesses = |words| -> String {
            let lexicon = lexicon(words);
            "Zé4.\u{1b}Ж"
                .chars()
                .filter_map(|key| lexicon.letter(key))
                .map(Letter::as_char)
                .collect()
        };
        assert_eq!([guesses("forces stumps"), guesses("кот дом")], ["ze", "ж"]);
    }

    #[test]
    fn the_keyboard_does_not_betray_unused_latin_letters() {
        assert_eq!([lexicon("maß").alphabet().len(), lexicon("кот").alphabet().len()], [27, 3]);
    }

    #[test]
    fn unfit_words_are_refused() {
        let refusal = |words: &[&str]| Lexicon::new(words.iter().copied(), Accents::Folded).err();
        let bad_word = |word: &str| Some(LexiconError::BadWord { word: word.into(), length: 3 });
        assert_eq!(refusal(&[]), Some(LexiconError::Empty));
        assert_eq!(refusal(&["cat", "ox"]), bad_word("ox"));
        assert_eq!(refusal(&["cat", "c4t"]), bad_word("c4t"));
        assert_eq!(refusal(&[&"a".repeat(65)]), Some(LexiconError::TooLong));
        let signs: Vec<String> = ('一'..).take(129).map(String::from).collect();
        let signs: Vec<&str> = signs.iter().map(String::as_str).collect();
        assert_eq!(refusal(&signs), Some(LexiconError::AlphabetTooLarge));
        assert_eq!(refusal(&signs[1..]), None);
    }
}
