//! The state of a round, the rule for answering a guess, and a round with its undo history.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Dealer, Family, Letter, Lexicon, Pattern, RoundConfig, WordId, is_sign};
use crate::rules::History;
use crate::rules::rng::splitmix64;
use crate::text::spaced;

/// A clue blanks out any word that starts with a word of the answer, if that has at least this many
/// letters. So `lion` hides "lions", but `sea` does not hide "season".
const MIN_STEM_LETTERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// Why a guess or an answer is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuessRefusal {
    #[error("the round is over")]
    RoundOver,
    #[error("you already guessed {}", .0.capital())]
    AlreadyGuessed(Letter),
    #[error("no word fits that answer")]
    NoWordFits,
}

/// The state of a round, which is Hangman's board. It is immutable: [`Round::answer`] returns the
/// next state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    lexicon: Lexicon,
    /// The words left out from the start, in dictionary order.
    excluded: Arc<[WordId]>,
    cheat_list: Arc<[WordId]>,
    /// Every guess with its answer, in the order played.
    answers: Arc<[(Letter, Pattern)]>,
    /// The letters found so far. They follow from the other fields, but are too slow to work out
    /// for every frame.
    shown: Arc<[Option<char>]>,
    lives: Option<usize>,
}

impl Round {
    /// Starts a round. If `lives` is `None`, they are unlimited.
    pub fn new(lexicon: &Lexicon, lives: Option<usize>) -> Self {
        Self {
            lexicon: lexicon.clone(),
            excluded: Arc::new([]),
            cheat_list: lexicon.ids().collect(),
            answers: Arc::new([]),
            shown: vec![None; lexicon.length()].into(),
            lives,
        }
    }

    /// Starts a round with `words` left out, ignoring any that are not in the lexicon. Returns
    /// `None` if no word would be left.
    pub fn excluding<'a>(
        lexicon: &Lexicon,
        lives: Option<usize>,
        words: impl IntoIterator<Item = &'a str>,
    ) -> Option<Self> {
        let words: FxHashSet<&str> = words.into_iter().collect();
        let (excluded, kept): (Vec<_>, Vec<_>) =
            lexicon.ids().partition(|&word| words.contains(lexicon.spelling(word)));
        (!kept.is_empty()).then(|| Self {
            excluded: excluded.into(),
            cheat_list: kept.into(),
            ..Self::new(lexicon, lives)
        })
    }

    /// Checks that `letter` may be guessed now.
    pub fn allows(&self, letter: Letter) -> Result<(), GuessRefusal> {
        match self.status() {
            Status::Won | Status::Lost => Err(GuessRefusal::RoundOver),
            Status::Playing if self.has_guessed(letter) => {
                Err(GuessRefusal::AlreadyGuessed(letter))
            }
            Status::Playing => Ok(()),
        }
    }

    /// The answers that the dealer could give to `letter`, the largest family first.
    ///
    /// ```
    /// # #[cfg(feature = "internals")] {
    /// use parlour::internals::rules::hangman::{Accents, Lexicon, Round};
    ///
    /// let lexicon = Lexicon::new(["forces", "stones", "stumps"], Accents::Folded)?;
    /// let letter = lexicon.letter('s').unwrap();
    /// let families = Round::new(&lexicon, None).families(letter);
    /// let answers = families.iter().map(|family| (family.pattern.text(letter, 6), family.size()));
    /// assert_eq!(Vec::from_iter(answers), [("s....s".into(), 2), (".....s".into(), 1)]);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn families(&self, letter: Letter) -> Vec<Family> {
        match self.lexicon.code(letter) {
            Some(code) => Family::split(&self.lexicon, &self.cheat_list, code),
            None => vec![Family { pattern: Pattern::MISS, words: self.cheat_list.clone() }],
        }
    }

    /// The round after the player guesses `letter` and the dealer answers `pattern`.
    pub fn answer(&self, letter: Letter, pattern: Pattern) -> Result<Self, GuessRefusal> {
        self.allows(letter)?;
        let fits = self.fits_answer(letter, pattern);
        let cheat_list: Arc<[_]> = self.cheat_list.iter().copied().filter(fits).collect();
        if cheat_list.is_empty() {
            return Err(GuessRefusal::NoWordFits);
        }
        let answers = self.answers.iter().copied().chain([(letter, pattern)]).collect();
        let next = Self { cheat_list, answers, ..self.clone() };
        let next = Self { shown: next.found_letters(), ..next };
        debug_assert_eq!(next.check_invariants(), Ok(()));
        Ok(next)
    }

    pub fn status(&self) -> Status {
        if self.shown.iter().all(Option::is_some) {
            Status::Won
        } else if self.lives_left() == Some(0) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// The words that were left out from the start, in dictionary order.
    pub fn excluded(&self) -> impl ExactSizeIterator<Item = &str> {
        self.excluded.iter().map(|&word| self.lexicon.spelling(word))
    }

    /// Each letter of the word, or `None` while that letter is hidden.
    pub fn shown(&self) -> &[Option<char>] {
        &self.shown
    }

    /// The word so far, with `gap` for each hidden letter.
    pub fn shown_text(&self, gap: char) -> String {
        self.lexicon.shape().filled(self.shown.iter().map(|place| place.unwrap_or(gap)))
    }

    /// The word as it would stand if `letter` were answered with `pattern`.
    pub fn shown_text_with(&self, letter: Letter, pattern: Pattern, gap: char) -> String {
        let places = self.shown.iter().enumerate();
        let answered = |place| pattern.has(place).then_some(letter.as_char());
        let letters = places.map(|(place, shown)| shown.or(answered(place)).unwrap_or(gap));
        self.lexicon.shape().filled(letters)
    }

    /// Every guess with its answer, in the order played.
    pub fn answers(&self) -> &[(Letter, Pattern)] {
        &self.answers
    }

    pub fn has_guessed(&self, letter: Letter) -> bool {
        self.answers.iter().any(|&(guess, _)| guess == letter)
    }

    /// The guesses that missed, in the order played.
    pub fn missed(&self) -> impl Iterator<Item = Letter> {
        self.answers.iter().filter(|(_, pattern)| pattern.is_miss()).map(|&(letter, _)| letter)
    }

    pub fn misses(&self) -> usize {
        self.missed().count()
    }

    /// The lives that the round started with, or `None` if they are unlimited.
    pub fn lives(&self) -> Option<usize> {
        self.lives
    }

    pub fn lives_left(&self) -> Option<usize> {
        self.lives.map(|lives| lives - self.misses())
    }

    /// Every word that fits the answers, in dictionary order. It is never empty.
    pub fn cheat_list(&self) -> &[WordId] {
        &self.cheat_list
    }

    /// How many words of the cheat list have `letter`.
    pub fn words_with(&self, letter: Letter) -> usize {
        let lacks_letter = self.fits_answer(letter, Pattern::MISS);
        self.cheat_list.iter().filter(|word| !lacks_letter(word)).count()
    }

    /// The spelling of the cheat list's word at `index`.
    pub fn word(&self, index: usize) -> Option<&str> {
        self.cheat_list.get(index).map(|&word| self.lexicon.spelling(word))
    }

    /// The word that the dealer claims to have had in mind.
    ///
    /// The seed puts all the words in a random order, and this is the first that still fits. The
    /// claim therefore stays the same for as long as it fits the answers, so an honest dealer needs
    /// to remember nothing but the seed.
    pub fn claimed(&self, seed: u64) -> WordId {
        let rank = |&word: &WordId| splitmix64(splitmix64(seed) ^ u64::from(word));
        self.cheat_list.iter().copied().min_by_key(rank).expect("the cheat list is never empty")
    }

    /// The spelling of the [claimed](Self::claimed) word, which the dealer names when the round
    /// ends.
    pub fn named_word(&self, seed: u64) -> &str {
        self.lexicon.spelling(self.claimed(seed))
    }

    /// Checks the invariants of a round. The error describes the first that is broken.
    pub fn check_invariants(&self) -> Result<(), &'static str> {
        let tests: Vec<_> = self
            .answers
            .iter()
            .map(|&(letter, pattern)| self.fits_answer(letter, pattern))
            .collect();
        let in_play = self.lexicon.ids().filter(|word| self.excluded.binary_search(word).is_err());
        let fitting = in_play.filter(|word| tests.iter().all(|fits| fits(word)));
        let is_repeat = |(index, (letter, _)): (usize, &(Letter, Pattern))| {
            self.answers[..index].iter().any(|(earlier, _)| earlier == letter)
        };
        [
            (self.cheat_list.is_empty(), "no word fits the answers"),
            (
                fitting.ne(self.cheat_list.iter().copied()),
                "the cheat list is not the words that fit",
            ),
            (self.answers.iter().enumerate().any(is_repeat), "a letter was guessed twice"),
            (self.lives.is_some_and(|lives| self.misses() > lives), "more misses than lives"),
            (self.shown != self.found_letters(), "the letters shown are not the letters found"),
        ]
        .into_iter()
        .find(|&(is_broken, _)| is_broken)
        .map_or(Ok(()), |(_, complaint)| Err(complaint))
    }

    /// Returns a predicate for whether a word has `letter` in exactly the places of `pattern`.
    fn fits_answer(&self, letter: Letter, pattern: Pattern) -> impl Fn(&WordId) -> bool {
        let code = self.lexicon.code(letter);
        move |&word| {
            pattern
                == code.map_or(Pattern::MISS, |code| Pattern::of(self.lexicon.codes(word), code))
        }
    }

    /// Works out the letters found so far. A letter shows its accent only once every word of the
    /// cheat list agrees on it.
    fn found_letters(&self) -> Arc<[Option<char>]> {
        let spelt = |word, place| {
            self.lexicon.spelling(word).chars().filter(|&character| !is_sign(character)).nth(place)
        };
        let found_at = |place| {
            let (letter, _) = self.answers.iter().find(|(_, pattern)| pattern.has(place))?;
            let mut spellings = self.cheat_list.iter().filter_map(|&word| spelt(word, place));
            let agreed = spellings.next().filter(|&first| spellings.all(|other| other == first));
            Some(agreed.unwrap_or(letter.as_char()))
        };
        (0..self.lexicon.length()).map(found_at).collect()
    }
}

/// A round with its undo history.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub history: History<Round, Letter>,
    pub config: RoundConfig,
}

impl Game {
    pub fn new(start: Round, config: RoundConfig) -> Self {
        Self { history: History::new(start), config }
    }

    /// The round at the undo cursor.
    pub fn round(&self) -> &Round {
        self.history.board()
    }

    pub fn with(&self, history: History<Round, Letter>) -> Self {
        Self { history, config: self.config.clone() }
    }

    /// The history after a guess that led to `round`. If the same guess and answer were undone
    /// earlier, the cursor moves to them instead of starting a new line.
    pub fn after_guess(&self, letter: Letter, round: Round) -> History<Round, Letter> {
        let history = &self.history;
        let mut tried = history.tried_from(history.cursor()).map(|(place, _)| history.go_to(place));
        tried
            .find(|tried| tried.board().answers() == round.answers())
            .unwrap_or_else(|| history.then(letter, round))
    }

    /// Merges in the lines of another copy of this round, and takes that copy's cursor. Returns
    /// `None` if the two differ in their words, lives, dealer or seed.
    pub fn with_lines_of(&self, other: &Self) -> Option<Self> {
        let is_same = |one: &(_, Round), other: &(_, Round)| one.1.answers() == other.1.answers();
        self.has_start_of(other)
            .then(|| self.with(self.history.with_lines_of(&other.history, is_same)))
    }

    pub fn has_start_of(&self, other: &Self) -> bool {
        self.history.start() == other.history.start()
            && (self.config.dealer, self.config.seed) == (other.config.dealer, other.config.seed)
    }

    /// Whether the player is studying: playing through a short list against a dealer that is known
    /// to be honest. The aim is then to learn the words, so the cheat list is of no interest.
    pub fn is_study(&self) -> bool {
        self.config.pass.is_some() && self.config.dealer == Dealer::Honest && !self.config.mystery
    }

    /// The word that the dealer names once the round is over.
    pub fn final_word(&self) -> Option<String> {
        let round = self.round();
        (round.status() != Status::Playing).then(|| round.named_word(self.config.seed).into())
    }

    /// The list's clue for the word. Until the round is over, only a dealer that is known to be
    /// honest has a word to give a clue for, and anything in the clue that gives that word away is
    /// blanked.
    pub fn clue(&self) -> Option<String> {
        let (round, RoundConfig { dealer, mystery, seed, .. }) = (self.round(), &self.config);
        let is_over = round.status() != Status::Playing;
        let has_word = is_over || *dealer == Dealer::Honest && !mystery;
        let word = (has_word && round.lexicon.has_clues()).then(|| round.claimed(*seed))?;
        let (lexicon, clue) = (&round.lexicon, round.lexicon.clue(word)?);
        let letters = |text: &str| {
            Vec::from_iter(text.chars().filter_map(|character| lexicon.any_letter(character)))
        };
        let parts: Vec<_> = lexicon.spelling(word).split(is_sign).map(letters).collect();
        let gives_away = |text: &str| {
            let text = letters(text);
            let is_stem = |part: &Vec<_>| part.len() >= MIN_STEM_LETTERS && text.starts_with(part);
            !text.is_empty() && parts.iter().any(|part| *part == text || is_stem(part))
        };
        let is_not_letter = |character: char| !character.is_alphabetic();
        let is_hidden = |piece: &str| !is_over && piece.split(is_not_letter).any(gives_away);
        Some(spaced(clue.split(' ').map(|piece| if is_hidden(piece) { "___" } else { piece })))
    }
}
