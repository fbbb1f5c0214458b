//! What Hangman remembers of its lists, and of the flags that it was last started with.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::rules::hangman::Choice;

const MAX_RECENT: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lists {
    /// By a setting's name: the value that a flag gave it, and the value in the file then. It holds
    /// until the player changes the setting, there or in the menu.
    pub carried: BTreeMap<String, [String; 2]>,
    /// What the flags said about reading the list.
    pub choice: Choice,
    /// The latest first.
    pub recent: Vec<Recent>,
}

/// A list that has been opened, and how its preview was left.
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
        let others: Vec<_> = self.recent.into_iter().filter(|it| it.path != latest.path).collect();
        let recent = [latest].into_iter().chain(others).take(MAX_RECENT).collect();
        Self { recent, choice: Choice::default(), ..self }
    }
}
