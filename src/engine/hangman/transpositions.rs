//! The transposition table: what the search has proven so far.
//!
//! A position is the set of words that fit a board and use only certain letters. On one board,
//! fewer letters mean fewer words, and a list is never easier than a part of it. So a *refutation*,
//! which proves that some number of misses is too few, also holds for every position with more
//! letters. A win holds for every position with fewer.

use rustc_hash::FxHashMap;

use super::letters::{LetterSets, Letters};
use super::neighbours::NeighbourGroup;
use crate::rules::hangman::{Code, Lexicon, WordId};

/// Stands for a hidden letter on a board. No real code is this high.
const HIDDEN: Code = Code::MAX;

/// Identifies a board: the letters that have been found, and their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardId(usize);

impl BoardId {
    pub const BLANK: Self = Self(0);
}

/// The letters of the words that a refutation rests on. A guess of any other letter misses them
/// all and leaves the refutation standing, so it need not be tried.
pub type Witness = Letters;

/// What is known about one board.
#[derive(Default)]
struct BoardEntry {
    /// The groups of neighbours that fit the board, the largest first.
    groups: Vec<NeighbourGroup>,
    /// For each number of misses, the witnesses that so many misses are too few.
    refutations: Vec<LetterSets>,
    /// For each number of misses, the positions that can be won with so many. Each is stored as the
    /// letters that its words lack.
    wins: Vec<LetterSets>,
}

pub struct TranspositionTable {
    lexicon: Lexicon,
    /// Every letter of the words being searched.
    alphabet: Letters,
    /// The key is the whole board rather than its hash, so that a collision cannot spoil a proof.
    ids: FxHashMap<Vec<Code>, BoardId>,
    entries: Vec<BoardEntry>,
}

impl TranspositionTable {
    pub fn new(lexicon: &Lexicon, alphabet: Letters, groups: Vec<NeighbourGroup>) -> Self {
        let entries = vec![BoardEntry { groups, ..BoardEntry::default() }];
        Self { lexicon: lexicon.clone(), alphabet, ids: FxHashMap::default(), entries }
    }

    /// Finds or adds the board that shows the `found` letters of `word`. `parent` must be a board
    /// that shows some of those letters.
    pub fn board(&mut self, parent: BoardId, word: WordId, found: Letters) -> BoardId {
        let shown = |&code: &Code| if found.has(code) { code } else { HIDDEN };
        let board_of = |word| self.lexicon.codes(word).iter().map(shown);
        *self.ids.entry(board_of(word).collect()).or_insert_with(|| {
            let fits = |group: &&NeighbourGroup| {
                group.shared.contains(found) && board_of(group.first_word).eq(board_of(word))
            };
            let groups = self.entries[parent.0].groups.iter().filter(fits).copied().collect();
            self.entries.push(BoardEntry { groups, ..BoardEntry::default() });
            BoardId(self.entries.len() - 1)
        })
    }

    /// The groups of neighbours on a board that had at least `size` words when the search began.
    pub fn groups(&self, board: BoardId, size: usize) -> &[NeighbourGroup] {
        let groups = &self.entries[board.0].groups;
        &groups[..groups.partition_point(|group| group.size >= size)]
    }

    /// The known proofs that the words on `board` that use only `letters` cost more than `misses`.
    pub fn refutations(&self, board: BoardId, letters: Letters, misses: usize) -> Vec<Witness> {
        let mut witnesses = Vec::new();
        for sets in self.entries[board.0].refutations.iter().skip(misses) {
            sets.find_disjoint(self.alphabet - letters, &mut witnesses);
        }
        witnesses
    }

    /// Whether the words on `board` that use only `letters` are known to cost at most `misses`.
    pub fn is_won(&self, board: BoardId, letters: Letters, misses: usize) -> bool {
        let mut wins = Vec::new();
        self.entries[board.0].wins.iter().take(misses + 1).rev().any(|sets| {
            sets.find_disjoint(letters, &mut wins);
            !wins.is_empty()
        })
    }

    /// About how many blocks of proofs the lookups for one position read.
    pub fn lookup_cost(&self, board: BoardId, misses: usize) -> usize {
        let BoardEntry { refutations, wins, .. } = &self.entries[board.0];
        let levels = refutations.iter().skip(misses.saturating_sub(1));
        levels.chain(wins.iter().take(misses + 1)).map(LetterSets::blocks).sum()
    }

    pub fn record_refutation(&mut self, board: BoardId, witness: Witness, misses: usize) {
        level(&mut self.entries[board.0].refutations, misses).push(witness);
    }

    pub fn record_win(&mut self, board: BoardId, letters: Letters, misses: usize) {
        level(&mut self.entries[board.0].wins, misses).push(self.alphabet - letters);
    }
}

fn level(levels: &mut Vec<LetterSets>, misses: usize) -> &mut LetterSets {
    if levels.len() <= misses {
        levels.resize_with(misses + 1, LetterSets::default);
    }
    &mut levels[misses]
}
