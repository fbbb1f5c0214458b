//! Everything that the program knows.

use std::time::Duration;

use ratatui::layout::Size;

use super::overlay::Overlay;
use super::shared::focus::{Focus, Presence};
use super::shared::notice::{Notice, Panel};
use super::shared::records::Records;
use super::shared::settings::Settings;
use super::shared::tickets::Tickets;
use super::{hangman, spider};

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub settings: Settings,
    pub focus: Focus,
    pub spider: spider::State,
    pub hangman: hangman::State,
    pub overlay: Option<Overlay>,
    pub records: Records,
    pub notice: Option<Notice>,
    /// Why games are not being saved, for as long as they are not.
    pub warning: Option<String>,
    /// `None` in line mode, which has no screen.
    pub size: Option<Size>,
    pub(super) has_window_focus: bool,
    pub(super) tickets: Tickets,
}

impl Model {
    pub(super) fn presence(&self, game: Focus) -> Presence {
        if self.focus != game || self.overlay.is_some() {
            Presence::Behind
        } else if self.has_window_focus {
            Presence::InFront
        } else {
            Presence::WindowBehind
        }
    }

    /// Whether the game in front has a box open, which takes every key.
    pub fn has_dialog(&self) -> bool {
        match self.focus {
            Focus::Spider => self.spider.dialog.is_some(),
            Focus::Hangman => self.hangman.has_dialog(),
        }
    }

    /// The notice, if it is for this game.
    pub fn notice_for(&self, game: Focus) -> Option<&Notice> {
        self.notice.as_ref().filter(|_| self.focus == game)
    }

    /// What a game's hint panel says, with any notice in place of its paragraph.
    pub fn panel(&self, game: Focus) -> Panel {
        let keys = &self.settings.keys;
        let panel = match game {
            Focus::Spider => {
                spider::text::panel(&self.spider, keys, self.records.summaries().is_empty())
            }
            Focus::Hangman => hangman::text::panel(&self.hangman, keys),
        };
        match self.notice_for(game) {
            Some(notice) => Panel { text: notice.text.clone(), ..panel },
            None => panel,
        }
    }

    /// How long the runtime may sleep if nothing happens; `None` is for ever.
    pub fn next_wake(&self) -> Option<Duration> {
        let spider = self.spider.next_wake(self.presence(Focus::Spider));
        spider.into_iter().chain(self.hangman.next_wake()).min()
    }
}
