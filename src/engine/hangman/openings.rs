//! The opening book: the slowest positions of the built-in list, solved in advance.
//!
//! The book only saves time, and changes no answer. A list that differs from the book's by even one
//! word is searched as usual.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::rules::hangman::{Code, Lexicon, WordId};
use crate::rules::rng::splitmix64;

/// The book has a line for each position: its key in hexadecimal, its value and a best guess. A
/// test writes it: `cargo test --release --lib write_the_opening_book -- --ignored`.
const BOOK_TEXT: &str = include_str!("openings.txt");

static BOOK: LazyLock<FxHashMap<u64, (usize, char)>> =
    LazyLock::new(|| BOOK_TEXT.lines().filter_map(parse_line).collect());

/// The value of `words` and a best guess, if they are in the book.
pub fn look_up(lexicon: &Lexicon, words: &[WordId]) -> Option<(usize, Code)> {
    let &(value, guess) = BOOK.get(&key(lexicon, words))?;
    Some((value, lexicon.code(lexicon.letter(guess)?)?))
}

pub fn key(lexicon: &Lexicon, words: &[WordId]) -> u64 {
    words.iter().fold(lexicon.fingerprint(), |key, &word| splitmix64(key ^ u64::from(word)))
}

fn parse_line(line: &str) -> Option<(u64, (usize, char))> {
    let mut fields = line.split(' ');
    let key = u64::from_str_radix(fields.next()?, 16).ok()?;
    Some((key, (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?)))
}
