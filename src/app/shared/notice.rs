//! What a game says to the player.

use crate::text::capitalised;

/// A heading and a paragraph for a game's hint panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub title: String,
    pub text: String,
}

impl Panel {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into() }
    }
}

/// A remark that takes the place of the panel's paragraph until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
}

impl Notice {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_refusal: false }
    }

    /// Where an abandoned game went, before whatever else there is to say.
    pub fn game_left(then: Option<Self>) -> Self {
        let then = then.map(|notice| notice.text).unwrap_or_default();
        Self::plain(format!(
            "The game that you left is under Past games, in the menu. It counts as a loss unless \
             you take it up and win. {then}"
        ))
    }

    pub fn refusal(reason: impl ToString) -> Self {
        Self { text: capitalised(&reason.to_string()), is_refusal: true }
    }
}
