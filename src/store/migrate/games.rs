//! How the first formats of Spider and Hangman differ, apart from their `[attempt]` tables.

use std::ops::Range;

use serde::Deserialize;

use crate::rules::hangman::{Accents, Letter};
use crate::rules::spider::split_list;
use crate::store::document::Document;
use crate::store::input::FileError;
use crate::store::lenient::{Lenient, Texts};

/// How a save of Spider kept its undo history before it had `lines`.
#[derive(Default)]
pub struct OldUndoHistory {
    /// The moves that redo would play, in order.
    pub undone: Vec<String>,
    /// For each undo step of several moves, the numbers of all its moves but the last.
    pub groups: Vec<Range<usize>>,
}

impl OldUndoHistory {
    pub fn read(document: &Document) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Keys {
            undone: Option<Texts>,
            grouped: Option<Lenient<String>>,
        }
        let Keys { undone, grouped } = document.read()?;
        let range = |word: &str| {
            let (first, last) = word.split_once("..")?;
            Some(first.parse().ok()?..last.parse().ok()?)
        };
        let groups = split_list(&grouped.unwrap_or_default().0).map(range).collect::<Option<_>>();
        let malformed = || document.error_in("grouped", "write ranges of move numbers, like 4..6");
        Ok(Self {
            undone: undone.map(|texts| texts.as_slice().to_vec()).unwrap_or_default(),
            groups: groups.ok_or_else(malformed)?,
        })
    }
}

/// How a round of this format treats accents. Format 1 also folded letters such as `й`, which later
/// formats keep separate. That matters only if the round's `words` contain such a letter.
pub fn accents(format: u32, written: Accents, words: &str) -> Accents {
    match written {
        Accents::Folded if format == 1 && words.contains(Letter::is_separate) => {
            Accents::FoldedFully
        }
        accents => accents,
    }
}
