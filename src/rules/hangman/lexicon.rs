//! The words of one length.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::letter::is_accented;
use super::{Accents, Letter, lower_case};
use crate::text::quoted;

/// A pattern has one bit for each place in a word.
pub const MAX_WORD_LENGTH: usize = u64::BITS as usize;
/// The solver has one bit for each letter.
const MAX_ALPHABET_SIZE: usize = u128::BITS as usize;

/// A list with fewer accents than one in so many words has them only in loanwords.
const WORDS_PER_ACCENT: usize = 50;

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
    /// The accented characters that count as guesses.
    accented_keys: Vec<char>,
}

impl Lexicon {
    /// The lexicon of `words`. Of those that are guessed alike (`cote`, `côté`), the first stays.
    pub fn new<'a>(
        words: impl IntoIterator<Item = &'a str>,
        accents: Accents,
    ) -> Result<Self, LexiconError> {
        Self::from_slice(&words.into_iter().collect::<Vec<_>>(), accents)
    }

    /// As [`Self::new`].
    pub fn from_slice(words: &[&str], accents: Accents) -> Result<Self, LexiconError> {
        let length = match words.first().map_or(0, |word| word.chars().count()) {
            0 => return Err(LexiconError::Empty),
            length @ 1..=MAX_WORD_LENGTH => length,
            _ => return Err(LexiconError::TooLong),
        };
        let Encoded { codes: all_codes, letters, uses } = encode(words, length, accents)?;
        let accented_keys = accented_keys(&uses, words.len(), accents);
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
        Ok(Self(Arc::new(Buffers {
            fingerprint,
            length,
            accents,
            text,
            starts,
            codes,
            letters,
            accented_keys,
        })))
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

    /// The guess that a typed key stands for. A plain letter that no word has is still a guess. A
    /// digit, a sign, a letter of another script or an accent that the list does not spell with is
    /// not, so the wrong keyboard layout costs no life.
    pub fn letter(&self, key: char) -> Option<Letter> {
        let letter = self.any_letter(key)?;
        let is_guess = if is_accented(lower_case(key)) {
            self.0.accented_keys.contains(&lower_case(key))
        } else {
            self.0.letters.iter().any(|used| used.script() == letter.script())
        };
        is_guess.then_some(letter)
    }

    /// The letter that `character` is, whether or not a key would guess it.
    pub fn any_letter(&self, character: char) -> Option<Letter> {
        Letter::of(character, self.0.accents)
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

struct Encoded {
    /// The codes of all the words end to end.
    codes: Vec<Code>,
    /// The letter that each code stands for.
    letters: Vec<Letter>,
    /// Each character of the spellings, and how often it occurs.
    uses: Vec<(char, usize)>,
}

fn encode(words: &[&str], length: usize, accents: Accents) -> Result<Encoded, LexiconError> {
    let (mut codes, mut letters) = (Vec::with_capacity(words.len() * length), Vec::new());
    // By code point, a character's code and count. Folding is slow, and a list has few characters.
    let mut seen: Vec<(Code, usize)> = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        let bad_word = || LexiconError::BadWord { word: word.into(), length };
        for character in word.chars() {
            if seen.len() <= character as usize {
                seen.resize(character as usize + 1, (0, 0));
            }
            let (code, count) = &mut seen[character as usize];
            if *count == 0 {
                *code = intern(Letter::of(character, accents).ok_or_else(bad_word)?, &mut letters)?;
            }
            *count += 1;
            codes.push(*code);
        }
        if codes.len() != (index + 1) * length {
            return Err(bad_word());
        }
    }
    let counts = seen.iter().zip(0..).filter(|((_, count), _)| *count > 0);
    let uses = counts.filter_map(|(&(_, count), point)| Some((char::from_u32(point)?, count)));
    Ok(Encoded { codes, letters, uses: uses.collect() })
}

/// The accented characters of a list that spells with accents. In one that only borrows a few, as
/// English does `café`, just those that no plain key would find.
fn accented_keys(uses: &[(char, usize)], word_count: usize, accents: Accents) -> Vec<char> {
    let accented = || uses.iter().filter(|&&(character, _)| is_accented(character));
    let total: usize = accented().map(|(_, count)| count).sum();
    let spells_with_accents = total * WORDS_PER_ACCENT >= word_count;
    let is_own_letter = |&key: &char| Letter::of(key, accents).map(Letter::as_char) == Some(key);
    accented()
        .map(|&(key, _)| key)
        .filter(|key| spells_with_accents || is_own_letter(key))
        .collect()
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
    use crate::rules::hangman::testing::{english, lexicon};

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
        assert_eq!([guesses("forces stumps"), guesses("кот дом")], ["z", "ж"]);
    }

    #[test]
    fn an_accented_key_is_a_guess_only_where_the_list_spells_with_it() {
        let guesses = |lexicon: Lexicon| -> String {
            "éÈçàß".chars().filter_map(|key| lexicon.letter(key)).map(Letter::as_char).collect()
        };
        assert_eq!(guesses(lexicon("café père reçu")), "eec");
        let english = english(4);
        let with_loanwords = |accents| {
            Lexicon::new(english.text().lines().chain(["café", "gruß"]), accents).unwrap()
        };
        assert_eq!(guesses(with_loanwords(Accents::Folded)), "ß");
        assert_eq!(guesses(with_loanwords(Accents::Distinct)), "éß");
        assert_eq!(guesses(english), "");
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
