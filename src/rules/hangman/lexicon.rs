//! The words that a round is played with, which all have the same [`Shape`].

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::letter::{is_accented, script};
use super::{Letter, Shape, Spelling, is_sign, lower_case};
use crate::text::{printable, quoted};

/// A `Pattern` has one bit for each place in a word, which limits the word's length.
pub const MAX_WORD_LENGTH: usize = u64::BITS as usize;
/// The solver keeps a set of letters as one bit for each, which limits the alphabet.
const MAX_ALPHABET_SIZE: usize = u128::BITS as usize;

/// If accents occur less than once in this many words, they are taken to come from loanwords.
const WORDS_PER_ACCENT: usize = 50;
/// Later scripts can have too many letters for the keyboard to show all that a whole list uses.
const END_OF_CYRILLIC: char = '\u{530}';

/// A word's index in its lexicon.
pub type WordId = u32;
/// A letter's index among the letters that a lexicon's words use.
pub type Code = u8;

/// The reason that a list of words cannot be made into a lexicon.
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

/// One or more words or phrases of the same shape, in dictionary order. No two have the same
/// letters, so guessing can always tell them apart.
#[derive(Clone)]
pub struct Lexicon {
    buffers: Arc<Buffers>,
    /// The characters beyond ASCII that count as guesses.
    keys: Arc<str>,
}

/// A lexicon's data, in a few flat buffers. A `String` for each of millions of words would triple
/// the memory.
struct Buffers {
    fingerprint: u64,
    shape: Shape,
    spelling: Spelling,
    /// The entries, one a line.
    text: String,
    has_clues: bool,
    /// Where each line starts in `text`.
    starts: Vec<usize>,
    /// A code for each letter of each word.
    codes: Vec<Code>,
    /// The letter that each code stands for.
    letters: Vec<Letter>,
    /// Each character of the words, and how often it occurs.
    char_counts: Vec<(char, usize)>,
}

impl Lexicon {
    /// Builds a lexicon. Each entry is a word, optionally followed by a tab and a clue. If several
    /// words count as the same letters, as `cote` and `côté` may, only the first is kept.
    pub fn new(
        entries: impl IntoIterator<Item = impl AsRef<str>>,
        spelling: impl Into<Spelling>,
    ) -> Result<Self, LexiconError> {
        Self::from_slice(&entries.into_iter().collect::<Vec<_>>(), spelling.into())
    }

    /// Like [`Self::new`], for entries that are already in a slice.
    pub fn from_slice(
        entries: &[impl AsRef<str>],
        spelling: Spelling,
    ) -> Result<Self, LexiconError> {
        let shape = Shape::of(entries.first().map_or("", |entry| split_entry(entry.as_ref()).0));
        if shape.length == 0 {
            return Err(LexiconError::Empty);
        } else if shape.length + shape.signs.len() > MAX_WORD_LENGTH {
            return Err(LexiconError::TooLong);
        }
        let Encoded { codes: all_codes, letters, char_counts } = encode(entries, &shape, spelling)?;
        let mut seen = FxHashSet::with_capacity_and_hasher(entries.len(), FxBuildHasher);
        let (mut text, mut starts, mut codes) = (String::new(), Vec::new(), Vec::new());
        for (entry, word_codes) in entries.iter().zip(all_codes.chunks(shape.length)) {
            if seen.insert(word_codes) {
                starts.push(text.len());
                text.push_str(entry.as_ref());
                text.push('\n');
                codes.extend(word_codes);
            }
        }
        let (fingerprint, has_clues) = (fingerprint(&text), text.contains('\t'));
        let buffers = Buffers {
            fingerprint,
            shape,
            spelling,
            text,
            has_clues,
            starts,
            codes,
            letters,
            char_counts,
        };
        let lexicon = Self { buffers: Arc::new(buffers), keys: "".into() };
        Ok(lexicon.with_keys(&Self::keys_of(std::slice::from_ref(&lexicon))))
    }

    /// The non-ASCII characters that count as guesses in every round of a word list, given its
    /// lexicons. They come from the whole list, so the keyboard reveals nothing about one round.
    ///
    /// They are the language's own letters, and the non-ASCII characters that the list uses. If the
    /// list has accents only in a few loanwords, as English does in `café`, an accented letter is
    /// included only if no plain key would find it.
    pub fn keys_of(list: &[Self]) -> String {
        let spelling = list.first().map(Self::spelling_rules).unwrap_or_default();
        let mut counts: BTreeMap<_, _> =
            spelling.language.own_letters().chars().map(|key| (key, 0)).collect();
        for &(character, count) in list.iter().flat_map(|lexicon| &lexicon.buffers.char_counts) {
            *counts.entry(character).or_default() += count;
        }
        let accented = counts.iter().filter(|&(&character, _)| is_accented(character));
        let accents: usize = accented.map(|(_, count)| count).sum();
        let spells_with_accents =
            accents * WORDS_PER_ACCENT >= list.iter().map(Self::word_count).sum();
        let is_own_letter = |key| spelling.letter(key).map(Letter::as_char) == Some(key);
        counts
            .into_keys()
            .filter(|&key| is_accented(key) || ('\u{80}'..END_OF_CYRILLIC).contains(&key))
            .filter(|&key| spells_with_accents || !is_accented(key) || is_own_letter(key))
            .collect()
    }

    pub fn with_keys(&self, keys: &str) -> Self {
        Self { buffers: self.buffers.clone(), keys: keys.into() }
    }

    pub fn keys(&self) -> &str {
        &self.keys
    }

    /// How many letters each word has.
    pub fn length(&self) -> usize {
        self.buffers.shape.length
    }

    pub fn shape(&self) -> &Shape {
        &self.buffers.shape
    }

    pub fn word_count(&self) -> usize {
        self.buffers.starts.len()
    }

    pub fn spelling_rules(&self) -> Spelling {
        self.buffers.spelling
    }

    /// The guess that a typed key stands for. A plain letter is a guess even if no word has it.
    ///
    /// Digits, punctuation, letters of another script and accents that the list does not use give
    /// `None`, so that typing with the wrong keyboard layout costs no life.
    pub fn letter(&self, key: char) -> Option<Letter> {
        let letter = self.any_letter(key)?;
        let is_guess = if is_accented(lower_case(key)) {
            self.keys.contains(lower_case(key))
                || self.buffers.letters.iter().any(|used| used.as_char() == key)
        } else {
            self.has_script_of(letter)
        };
        is_guess.then_some(letter)
    }

    fn has_script_of(&self, letter: Letter) -> bool {
        self.buffers.letters.iter().any(|used| script(used.as_char()) == script(letter.as_char()))
    }

    /// The letter that `character` counts as, even if [`Self::letter`] would not take it as a
    /// guess.
    pub fn any_letter(&self, character: char) -> Option<Letter> {
        self.buffers.spelling.letter(character)
    }

    /// The letters for the on-screen keyboard, sorted. They are the letters of the words, plus any
    /// of a to z and [`Self::keys`] that are in the same script.
    pub fn alphabet(&self) -> Vec<Letter> {
        let keys = ('a'..='z').chain(self.keys.chars()).filter_map(|key| self.any_letter(key));
        let keys = keys.filter(|&letter| self.has_script_of(letter));
        let alphabet: BTreeSet<_> = keys.chain(self.buffers.letters.iter().copied()).collect();
        alphabet.into_iter().collect()
    }

    /// A word as it is written, with its accents and signs.
    pub fn spelling(&self, word: WordId) -> &str {
        if self.has_clues() { split_entry(self.entry(word)).0 } else { self.entry(word) }
    }

    /// The definition or translation that the list has for a word.
    pub fn clue(&self, word: WordId) -> Option<&str> {
        split_entry(self.entry(word)).1
    }

    pub fn has_clues(&self) -> bool {
        self.buffers.has_clues
    }

    /// A word's line of [`Self::text`].
    pub fn entry(&self, word: WordId) -> &str {
        let Buffers { text, starts, .. } = &*self.buffers;
        let next_line = starts.get(word as usize + 1).map_or(text.len(), |&start| start);
        &text[starts[word as usize]..next_line - 1]
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.ids().map(|word| self.spelling(word))
    }

    /// A word as it is guessed: the code of each letter, without the signs.
    pub fn codes(&self, word: WordId) -> &[Code] {
        &self.buffers.codes[word as usize * self.length()..][..self.length()]
    }

    /// The letter's code, or `None` if no word has the letter.
    pub fn code(&self, letter: Letter) -> Option<Code> {
        self.buffers.letters.iter().position(|&used| used == letter).map(|code| code as Code)
    }

    pub fn decode(&self, code: Code) -> Letter {
        self.buffers.letters[usize::from(code)]
    }

    pub fn ids(&self) -> impl Iterator<Item = WordId> + use<> {
        0..self.word_count() as WordId
    }

    /// Every entry with its clue, one a line.
    pub fn text(&self) -> &str {
        &self.buffers.text
    }

    /// A hash of [`Self::text`] that is the same on every machine and in every release.
    pub fn fingerprint(&self) -> u64 {
        self.buffers.fingerprint
    }
}

impl PartialEq for Lexicon {
    fn eq(&self, other: &Self) -> bool {
        let has_same_words = Arc::ptr_eq(&self.buffers, &other.buffers)
            || (self.text(), self.spelling_rules()) == (other.text(), other.spelling_rules());
        has_same_words && self.keys == other.keys
    }
}

impl Eq for Lexicon {}

impl fmt::Debug for Lexicon {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Lexicon({} words of {} letters)", self.word_count(), self.length())
    }
}

/// Splits an entry into its word and its clue.
fn split_entry(entry: &str) -> (&str, Option<&str>) {
    // Entries are so short that a plain scan beats `split_once`, which has a cost to set up.
    let tab = entry.bytes().position(|byte| byte == b'\t');
    tab.map_or((entry, None), |at| (&entry[..at], Some(&entry[at + 1..])))
}

struct Encoded {
    /// The codes of all the words end to end.
    codes: Vec<Code>,
    /// The letter that each code stands for.
    letters: Vec<Letter>,
    /// Each character of the spellings, and how often it occurs.
    char_counts: Vec<(char, usize)>,
}

/// Converts every word to codes, and checks that each has the right shape and a printable clue.
fn encode(
    entries: &[impl AsRef<str>],
    shape: &Shape,
    spelling: Spelling,
) -> Result<Encoded, LexiconError> {
    let length = shape.length;
    let (mut codes, mut letters) = (Vec::with_capacity(entries.len() * length), Vec::new());
    // Each character's code and count, indexed by code point. Folding accents is slow and a list
    // has few distinct characters, so each is folded only once.
    let mut seen: Vec<(Code, usize)> = Vec::new();
    for (index, entry) in entries.iter().map(AsRef::as_ref).enumerate() {
        let bad_word = || LexiconError::BadWord { word: entry.into(), length };
        // A word of letters alone, with no clue, needs no check beyond its length.
        let mut is_plain = shape.signs.is_empty();
        for character in entry.chars() {
            if seen.len() <= character as usize {
                seen.resize(character as usize + 1, (0, 0));
            }
            let (code, count) = &mut seen[character as usize];
            if *count == 0 {
                is_plain &= character.is_alphabetic();
                match character {
                    '\t' => break,
                    sign if is_sign(sign) => continue,
                    _ => {}
                }
                *code = intern(spelling.letter(character).ok_or_else(bad_word)?, &mut letters)?;
            }
            *count += 1;
            codes.push(*code);
        }
        let is_valid = |(word, clue): (&str, Option<&str>)| {
            Shape::of(word) == *shape && clue.is_none_or(|clue| printable(clue) == clue)
        };
        if codes.len() != (index + 1) * length || !is_plain && !is_valid(split_entry(entry)) {
            return Err(bad_word());
        }
    }
    let counts = seen.iter().zip(0..).filter(|((_, count), _)| *count > 0);
    let char_counts =
        counts.filter_map(|(&(_, count), point)| Some((char::from_u32(point)?, count)));
    Ok(Encoded { codes, letters, char_counts: char_counts.collect() })
}

/// Returns the letter's index in `letters`, adding it first if it is new.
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
    use crate::rules::hangman::Accents;
    use crate::rules::hangman::testing::{english, lexicon};

    #[test]
    fn words_with_the_same_letters_count_once() {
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
    fn the_keyboard_does_not_give_away_unused_latin_letters() {
        assert_eq!([lexicon("maß").alphabet().len(), lexicon("кот").alphabet().len()], [27, 3]);
    }

    #[test]
    fn every_round_of_a_list_has_the_same_keys() {
        let list = [["año", "sol"], ["café", "mesa"]]
            .map(|words| Lexicon::new(words, Accents::Distinct).unwrap());
        let [short, long] =
            list.each_ref().map(|lexicon| lexicon.with_keys(&Lexicon::keys_of(&list)));
        assert_eq!((short.alphabet(), short.alphabet().len()), (long.alphabet(), 28));
        assert!(short.letter('é').is_some() && long.letter('Ñ').is_some());
    }

    #[test]
    fn invalid_words_are_refused() {
        let refusal = |words: &[&str]| Lexicon::new(words.iter().copied(), Accents::Folded).err();
        let bad_word = |word: &str| Some(LexiconError::BadWord { word: word.into(), length: 3 });
        assert_eq!(refusal(&[]), Some(LexiconError::Empty));
        assert_eq!(refusal(&["cat", "ox"]), bad_word("ox"));
        assert_eq!(refusal(&["cat", "c4t"]), bad_word("c4t"));
        assert_eq!(refusal(&["c at", "do g"]), bad_word("do g"));
        assert_eq!(refusal(&["cat", "d-og"]), bad_word("d-og"));
        assert_eq!(refusal(&["cat\t\u{1b}[2J"]), bad_word("cat\t\u{1b}[2J"));
        assert_eq!(refusal(&[&"a".repeat(65)]), Some(LexiconError::TooLong));
        let letters: Vec<String> = ('一'..).take(129).map(String::from).collect();
        let letters: Vec<&str> = letters.iter().map(String::as_str).collect();
        assert_eq!(refusal(&letters), Some(LexiconError::AlphabetTooLarge));
        assert_eq!(refusal(&letters[1..]), None);
    }
}
