//! How much room text takes, and which part of a long list shows.

use textwrap::{Options, WordSplitter};

/// The rows that a paragraph takes in a panel this wide, which has a margin at each side.
pub fn rows_for(text: &str, width: u16) -> u16 {
    // A paragraph is drawn with breaks at spaces only, so `9♠-5♠` stays whole.
    let options = Options::new(width.saturating_sub(2).max(1).into())
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).len().min(u8::MAX.into()) as u16
}

/// The first entry on show in a list of `rows` rows, whose entries run from 0 to `last`.
pub fn first_listed(cursor: usize, last: usize, rows: u16) -> usize {
    let rows = usize::from(rows);
    cursor.saturating_sub(rows * 2 / 3).min((last + 1).saturating_sub(rows))
}
