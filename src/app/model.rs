//! Everything that the program knows.

use std::time::Duration;

use ratatui::layout::Size;

use super::overlay::Overlay;
use super::shared::focus::{Focus, Presence};
use super::shared::notice::{Notice, Panel};
use super::shared::records::Date;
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
    pub notice: Option<Notice>,
    /// Why games are not being saved, for as long as they are not.
    pub warning: Option<String>,
    /// `None` in line mode, which has no screen.
    pub size: Option<Size>,
    /// On a first run, until a game is chosen.
    pub is_on_title: bool,
    /// No game has been recorded yet.
    pub(super) is_new_player: bool,
    /// Both games have been in front since the program started.
    pub(super) has_switched: bool,
    pub(super) today: Option<Date>,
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

    /// Whether the game in front has a box or a page of its own open, which Esc closes.
    pub fn has_dialog(&self) -> bool {
        match self.focus {
            Focus::Spider => self.spider.dialog.is_some(),
            Focus::Hangman => self.hangman.has_dialog(),
        }
    }

    pub fn spider_dialog(&self) -> Option<&spider::Dialog> {
        self.spider.dialog.as_ref().filter(|_| self.focus == Focus::Spider)
    }

    /// Whether a box is open over the games.
    pub fn has_popup(&self) -> bool {
        self.overlay.is_some() || self.spider_dialog().is_some()
    }

    /// The notice, if it is for this game's panel. An open box shows it instead.
    pub fn notice_for(&self, game: Focus) -> Option<&Notice> {
        self.notice.as_ref().filter(|_| self.focus == game && !self.has_popup())
    }

    /// What a game's hint panel says, with any notice in place of its paragraph.
    pub fn panel(&self, game: Focus) -> Panel {
        let keys = &self.settings.keys;
        let panel = match game {
            Focus::Spider => spider::text::panel(&self.spider, keys, self.is_new_player),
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
