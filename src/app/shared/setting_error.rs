//! What can be wrong with a value in the settings.

use std::error::Error;

use crate::text::{listed, quoted};

/// A value that a setting cannot take.
#[derive(Debug, thiserror::Error)]
pub enum SettingError {
    #[error("{found} is not a {kind} (choose {choices})")]
    NotAmong { found: String, kind: &'static str, choices: String },
    #[error("{found} is out of range (choose 1 to {max} {unit})")]
    OutOfRange { found: String, max: usize, unit: &'static str },
    #[error(
        "{found} is not a key (write one character, Ctrl- and a letter other than H, I, J or M, F1 to F12, {names})"
    )]
    NotAKey { found: String, names: String },
    #[error(transparent)]
    Unreadable(Box<dyn Error + Send + Sync>),
}

impl SettingError {
    pub(super) fn not_among(
        text: &str,
        kind: &'static str,
        choices: &[impl std::fmt::Display],
    ) -> Self {
        Self::NotAmong { found: quoted(text), kind, choices: listed(choices, "or") }
    }
}
