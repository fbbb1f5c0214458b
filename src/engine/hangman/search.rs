//! The exact search: can a guesser finish these words with so many misses?
//!
//! The search asks only this yes-or-no question, because it allows a strong shortcut. A list is
//! never easier than any part of it, and a hit costs nothing. So if any letter has a hit family
//! that needs more misses, the whole position is refuted, and no other letter need be tried.

use super::index::{LetterCount, LetterIndex};
use super::letters::Letters;
use super::neighbours;
use super::transpositions::{BoardId, TranspositionTable, Witness};
use crate::engine::budget::{Limiter, Stopped};
use crate::rules::hangman::{Code, Round, WordId};

/// The fixed cost of looking at a list, in units of one word looked at.
const WORK_PER_LIST: usize = 40;
/// How many groups of neighbours take as long to look at as one word.
const GROUPS_PER_WORK: usize = 8;

/// Whether a list can be finished with so many misses.
pub enum GuessProof {
    /// The list can be finished, starting with this guess.
    Won(Code),
    Refuted(Witness),
}

/// All the words of the cheat list that fit a board and use only certain letters.
#[derive(Clone, Copy)]
struct SearchPosition<'a> {
    words: &'a [WordId],
    board: BoardId,
    /// The letters on the board.
    found: Letters,
    /// The letters that the words use.
    letters: Letters,
    /// Letters that are known to be in the same places in every word, and so need no examining.
    settled: Letters,
}

/// Searches one cheat list and the families of its guesses, and remembers what it proves.
pub struct GuessSearch {
    pub index: LetterIndex,
    transpositions: TranspositionTable,
    limiter: Limiter,
}

impl GuessSearch {
    pub fn new(round: &Round, limiter: Limiter) -> Self {
        let (lexicon, words) = (round.lexicon(), round.cheat_list());
        let index = LetterIndex::new(lexicon);
        let groups = neighbours::groups(lexicon, words);
        let transpositions = TranspositionTable::new(lexicon, index.letters_of(words), groups);
        Self { index, transpositions, limiter }
    }

    /// Whether `words` cost at most `misses`. They must be the cheat list or one of its families.
    pub fn is_won(&mut self, words: &[WordId], misses: usize) -> Result<bool, Stopped> {
        let position = self.root(words);
        Ok(self.refute_new_board(position, misses)?.is_none())
    }

    /// Like [`Self::is_won`], but also finds the commonest letter that wins. It needs two or more
    /// words.
    pub fn prove(&mut self, words: &[WordId], misses: usize) -> Result<GuessProof, Stopped> {
        let position = self.root(words);
        self.search(position, misses)
    }

    fn root<'a>(&mut self, words: &'a [WordId]) -> SearchPosition<'a> {
        let (_, settled) = self.index.useful_guesses(words, Letters::NONE);
        let board = self.transpositions.board(BoardId::BLANK, words[0], settled);
        SearchPosition {
            words,
            board,
            found: settled,
            letters: self.index.letters_of(words),
            settled,
        }
    }

    /// A proof that a position costs more than `misses` misses, or `None` if a guesser can manage.
    fn refute(
        &mut self,
        position: SearchPosition,
        misses: usize,
    ) -> Result<Option<Witness>, Stopped> {
        let SearchPosition { words, board, letters, .. } = position;
        // Every miss rules out a word, and the last word costs nothing.
        if words.len() <= misses + 1 || self.transpositions.is_won(board, letters, misses) {
            return Ok(None);
        }
        match self.search(position, misses)? {
            GuessProof::Won(_) => {
                self.transpositions.record_win(board, letters, misses);
                Ok(None)
            }
            GuessProof::Refuted(witness) => {
                self.transpositions.record_refutation(board, witness, misses);
                Ok(Some(witness))
            }
        }
    }

    /// Like [`Self::refute`], but looks for a known refutation first. A miss does not need this,
    /// because it leaves the board as it was, and `prune` has already read that board's
    /// refutations.
    fn refute_new_board(
        &mut self,
        position: SearchPosition,
        misses: usize,
    ) -> Result<Option<Witness>, Stopped> {
        let known = self.transpositions.refutations(position.board, position.letters, misses);
        match known.into_iter().min_by_key(|witness| witness.count()) {
            Some(witness) => Ok(Some(witness)),
            None => self.refute(position, misses),
        }
    }

    /// Looks for a guess that finishes two or more words with at most `misses` misses.
    fn search(&mut self, position: SearchPosition, misses: usize) -> Result<GuessProof, Stopped> {
        let SearchPosition { words, board, .. } = position;
        let groups = self.transpositions.groups(board, misses + 1).len();
        let lookups = self.transpositions.lookup_cost(board, misses) + groups / GROUPS_PER_WORK;
        self.limiter.spend((words.len() + WORK_PER_LIST + lookups) as u64)?;
        let (mut worth_trying, mut witness) = self.prune(position, misses);
        if worth_trying == Letters::NONE {
            return Ok(GuessProof::Refuted(witness));
        }
        let (guesses, settled) = self.index.useful_guesses(words, position.settled);
        let position = SearchPosition { settled, ..position };
        for (rank, &count) in guesses.iter().enumerate() {
            // The commonest letter's hit families are the likeliest to refute the whole position,
            // so they go first. Any other letter is likelier to fail on its miss family.
            if rank == 0
                && let Some(refutation) = self.refute_hits(position, count, misses)?
            {
                return Ok(GuessProof::Refuted(refutation));
            }
            if !worth_trying.has(count.code) {
                continue;
            }
            match self.refute_miss(position, count.code, misses)? {
                Some(refutation) => {
                    worth_trying = worth_trying & refutation;
                    witness = witness | refutation;
                }
                None if rank == 0 => return Ok(GuessProof::Won(count.code)),
                None => {
                    let refutation = self.refute_hits(position, count, misses)?;
                    return Ok(refutation.map_or(GuessProof::Won(count.code), GuessProof::Refuted));
                }
            }
        }
        Ok(GuessProof::Refuted(witness))
    }

    /// The guesses that are still worth trying, and a witness against all the others.
    ///
    /// If a part of the list needs every miss that is allowed, the guesser cannot afford a letter
    /// that this part lacks. Such *tight* parts come from the table and from groups of neighbours.
    fn prune(&self, position: SearchPosition, misses: usize) -> (Letters, Witness) {
        let SearchPosition { board, found, letters, settled, .. } = position;
        let mut tight = match misses.checked_sub(1) {
            Some(fewer) => self.transpositions.refutations(board, letters, fewer),
            None => Vec::new(),
        };
        let groups = self.transpositions.groups(board, misses + 1).iter();
        for group in groups.filter(|group| letters.contains(group.shared)) {
            let varying = (group.varying & letters) - found;
            let size = varying.count();
            if size > misses + 1 {
                return (Letters::NONE, group.shared | varying.codes().take(misses + 2).collect());
            } else if size == misses + 1 {
                tight.push(group.shared | varying);
            }
        }
        // Taking the part that rules out the most first keeps the witness small, and so reusable.
        let (mut worth_trying, mut witness) = (letters - settled, Letters::NONE);
        loop {
            tight.retain(|part| !part.contains(worth_trying));
            match tight.iter().min_by_key(|&&part| (part & worth_trying).count()) {
                Some(&part) => {
                    worth_trying = worth_trying & part;
                    witness = witness | part;
                }
                None => return (worth_trying, witness),
            }
        }
    }

    fn refute_miss(
        &mut self,
        position: SearchPosition,
        code: Code,
        misses: usize,
    ) -> Result<Option<Witness>, Stopped> {
        self.limiter.spend(position.words.len() as u64)?;
        let words = &self.index.without(position.words, code);
        let Some(left) = misses.checked_sub(1) else {
            return Ok(words.first().map(|&word| self.index.letters_of(&[word])));
        };
        self.refute(
            SearchPosition { words, letters: self.index.letters_of(words), ..position },
            left,
        )
    }

    fn refute_hits(
        &mut self,
        position: SearchPosition,
        LetterCount { code, words: words_with }: LetterCount,
        misses: usize,
    ) -> Result<Option<Witness>, Stopped> {
        // A smaller family cannot cost more than `misses`.
        let min_size = misses + 2;
        if words_with < min_size {
            return Ok(None);
        }
        let (found, settled) = (position.found.with(code), position.settled.with(code));
        for words in &self.index.hits(position.words, code, min_size) {
            let board = self.transpositions.board(position.board, words[0], found);
            let letters = self.index.letters_of(words);
            let family = SearchPosition { words, board, found, letters, settled };
            if let Some(witness) = self.refute_new_board(family, misses)? {
                return Ok(Some(witness));
            }
        }
        Ok(None)
    }
}
