//! What Hangman remembers between runs: its word lists, and the flags that it was last started
//! with.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::rules::hangman::Choice;

const MAX_RECENT: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lists {
    /// The flags that still apply, by the name of their setting. Each has the flag's value, and the
    /// value that the settings file had at the time. A flag applies until the player changes that
    /// setting, in the file or in the menu.
    pub carried: BTreeMap<String, [String; 2]>,
    /// How the flags said that the list should be read.
    pub choice: Choice,
    /// The lists that have been opened, with the latest first.
    pub recent: Vec<Recent>,
}

/// A word list that has been opened, with the choices that were made in its preview.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent {
    #[serde(with = "super::path_text")]
    pub path: PathBuf,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub with_clues: bool,
    #[serde(flatten)]
    pub choice: Choice,
}

impl Lists {
    pub fn find(&self, path: &Path) -> Option<&Recent> {
        self.recent.iter().find(|list| list.path == path)
    }

    pub fn with_recent(self, latest: Recent) -> Self {
        let others: Vec<_> =
            self.recent.into_iter().filter(|list| list.path != latest.path).collect();
        let recent = [latest].into_iter().chain(others).take(MAX_RECENT).collect();
        Self { recent, choice: Choice::default(), ..self }
    }
}
