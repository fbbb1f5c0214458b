//! Reading a file that may hold either game. Its `game` key says which.

use std::path::Path;

use super::document::{Document, FileHeader};
use super::game_file::{self, Overrides};
use super::input::{FileError, read_text};
use super::paths::Paths;
use super::round_file::{self, RoundFile};
use super::syntax::FileKind;
use crate::rules::{hangman, spider};

pub enum AnyGame {
    Spider(Box<spider::Game>),
    Hangman(Box<hangman::Game>),
}

pub fn read(path: &Path, overrides: Overrides, paths: &Paths) -> Result<AnyGame, FileError> {
    let text = read_text(path, round_file::MAX_MEGABYTES)?;
    // Only a Hangman round may be this large, because it can include its word list.
    if text.len() as u64 > game_file::MAX_MEGABYTES << 20
        && !FileHeader::at_top(path, &text).any(|header| header.is_for_game(round_file::GAME))
    {
        return Err(FileError::too_large(path, game_file::MAX_MEGABYTES));
    }
    let text = game_file::join_move_lists(&text);
    let document = Document::parse(path, &text, FileKind::Game)?;
    if document.read::<FileHeader>()?.is_for_game(round_file::GAME) {
        let round = RoundFile::from_document(&document)?.game(paths);
        Ok(AnyGame::Hangman(Box::new(round.map_err(|error| error.in_document(&document))?)))
    } else {
        Ok(AnyGame::Spider(Box::new(game_file::from_document(&document, overrides)?)))
    }
}
