//! What can be open over a game.

use std::sync::Arc;

use super::page::Line;
use crate::app::shared::actions::Action;
use crate::app::shared::records::Records;
use crate::app::shared::request::Question;
use crate::app::shared::settings::Setting;
use crate::app::{hangman, spider};

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Menu {
        page: Page,
        selected: usize,
    },
    Prompt {
        prompt: Prompt,
        text: String,
    },
    Help {
        scroll: usize,
    },
    /// There are no lines until the records have been read.
    Records {
        lines: Vec<Line>,
        scroll: usize,
    },
    PastGames {
        records: Option<Arc<Records>>,
        selected: usize,
    },
}

impl Overlay {
    pub fn is_title(&self) -> bool {
        matches!(self, Self::Menu { page: Page::Title, .. })
    }

    pub fn menu(page: Page) -> Self {
        let selected = if let Page::Question(question) = &page { question.selected } else { 0 };
        Self::Menu { page, selected }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Title,
    Main,
    Spider,
    Hangman,
    Appearance,
    /// Something that a game has asked.
    Question(Question<GameMsg>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameMsg {
    Spider(spider::Msg),
    Hangman(hangman::Msg),
}

/// What choosing a menu item does.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Close,
    Open(Overlay),
    Adjust(Setting),
    Act(Action),
    Send(GameMsg),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    DealNumber,
    GameFile,
    WordList,
}

impl Prompt {
    pub fn title(self) -> &'static str {
        match self {
            Self::DealNumber => "Deal number, 1 to 2147483647",
            Self::GameFile => "Path of a game file",
            Self::WordList => "Path of a word list; empty for English",
        }
    }

    pub(super) fn open(self, text: impl Into<String>) -> Choice {
        Choice::Open(Overlay::Prompt { prompt: self, text: text.into() })
    }

    pub(super) fn page(self) -> Page {
        if self == Self::WordList { Page::Hangman } else { Page::Spider }
    }
}
