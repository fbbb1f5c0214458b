//! Popups: the boxes that open over either game, and leave the game underneath unchanged.
//!
//! To close itself, open another popup or act on a game, a popup sends a message to the root.

pub mod calendar;
pub mod help;
mod menu;
mod past_games;
mod picker;
pub mod preview;
mod progress;
mod prompt;
mod records;
pub mod scroll;

use std::sync::Arc;

use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

pub use self::calendar::Calendar;
pub use self::menu::Menu;
pub use self::past_games::PastGames;
pub use self::picker::Picker;
pub use self::preview::Preview;
pub use self::progress::ProgressPage;
pub use self::prompt::{Prompt, tail};
use self::records::RecordsPage;
use self::scroll::Scroll;
use super::msg::{Job, Msg, PopupMsg, Request, Route, Update};
use super::shared::{BoxShape, Chain, Context, Shortcut};
use crate::data::{Key, Records};

#[derive(Clone, Debug, PartialEq)]
pub enum Popup {
    Menu(Menu),
    Prompt(Prompt),
    Help(Scroll),
    Records(RecordsPage),
    PastGames(PastGames),
    Calendar(Calendar),
    Picker(Picker),
    Preview(Preview),
    Progress(ProgressPage),
}

impl Popup {
    pub fn open(route: Route, context: &Context) -> Self {
        match route {
            Route::Menu(page) => Self::Menu(Menu::new(page, context.game)),
            Route::Prompt(field) => Self::Prompt(Prompt::new(field)),
            Route::Help => Self::Help(help::page(context.game, &context.settings.keys)),
            Route::Records => Self::Records(RecordsPage::default()),
            Route::PastGames => Self::PastGames(PastGames::default()),
            Route::Progress(habit) => Self::Progress(ProgressPage::new(habit, context)),
            Route::Picker => Self::Picker(Picker::new()),
            Route::Calendar => Self::Calendar(Calendar::new(context)),
        }
    }

    /// Popups are too small to need a message type each, so this function calls their methods
    /// directly.
    pub fn update(self, msg: PopupMsg, context: &Context) -> Update<Self> {
        match (self, msg) {
            (popup, PopupMsg::Key(key)) => popup.on_key(key, context),
            (popup, PopupMsg::Click(row, x)) => popup.on_click(row, x, context),
            (popup, PopupMsg::Records(records, warning)) => {
                (popup.with_records(records), Vec::from_iter(warning.map(Request::refuse)))
            }
            (popup, PopupMsg::PastGame(msg)) => {
                (popup, [Msg::Close, *msg].map(Request::Send).into())
            }
            (popup, PopupMsg::File(path)) => {
                (popup, vec![Request::Send(Msg::Preview(path, false))])
            }
            (_, PopupMsg::Folder(folder, entries)) => {
                (Self::Picker(Picker::in_folder(folder, entries)), vec![])
            }
            (Self::Preview(preview), PopupMsg::Reading(reading, listing, path)) => {
                preview.on_reading(reading, listing, path, context).map(Self::Preview)
            }
            (Self::Prompt(prompt), PopupMsg::Paste(text)) => {
                prompt.on_paste(&text).map(Self::Prompt)
            }
            (Self::Picker(picker), PopupMsg::Paste(text)) => {
                picker.on_paste(&text).map(Self::Picker)
            }
            (popup, PopupMsg::Reading(..) | PopupMsg::Paste(_)) => (popup, vec![]),
        }
    }

    fn on_key(self, key: Key, context: &Context) -> Update<Self> {
        match self {
            Self::Menu(menu) => menu.on_key(key, context).map(Self::Menu),
            Self::Prompt(prompt) => prompt.on_key(key).map(Self::Prompt),
            Self::Help(page) => page.on_key(key, context).map(Self::Help),
            Self::Records(RecordsPage { page }) => {
                page.on_key(key, context).map(|page| Self::Records(RecordsPage { page }))
            }
            Self::PastGames(games) => games.on_key(key).map(Self::PastGames),
            Self::Progress(page) => page.on_key(key).map(Self::Progress),
            Self::Picker(picker) => picker.on_key(key, context).map(Self::Picker),
            Self::Preview(preview) => preview.on_key(key).map(Self::Preview),
            Self::Calendar(calendar) => calendar.on_key(key, context).map(Self::Calendar),
        }
    }

    fn on_click(self, row: usize, x: u16, context: &Context) -> Update<Self> {
        match self {
            Self::Menu(menu) => menu.on_click(row, context).map(Self::Menu),
            Self::PastGames(games) => games.on_click(row).map(Self::PastGames),
            Self::Progress(page) => page.on_click(row).map(Self::Progress),
            Self::Picker(picker) => picker.open(row, context).map(Self::Picker),
            Self::Preview(preview) => preview.on_click(row).map(Self::Preview),
            Self::Calendar(calendar) => calendar.on_click(row, x, context).map(Self::Calendar),
            Self::Prompt(_) | Self::Help(_) | Self::Records(_) => (self, vec![]),
        }
    }

    /// Gives the latest records to a popup that shows them.
    fn with_records(self, records: Arc<Records>) -> Self {
        match self {
            Self::Records(page) => Self::Records(page.with_records(&records)),
            Self::PastGames(games) => Self::PastGames(games.with_records(records)),
            Self::Progress(page) => Self::Progress(page.with_records(records)),
            Self::Calendar(calendar) => Self::Calendar(calendar.with_records(records)),
            Self::Menu(_)
            | Self::Prompt(_)
            | Self::Help(_)
            | Self::Picker(_)
            | Self::Preview(_) => self,
        }
    }

    pub fn job(&self, context: &Context) -> Option<Job> {
        match self {
            Self::Menu(_) | Self::Help(_) | Self::Prompt(_) => None,
            Self::Picker(picker) => picker.job(),
            Self::Preview(preview) => preview.job(context),
            Self::Records(records) => records.job(),
            Self::PastGames(games) => games.job(),
            Self::Progress(page) => page.job(),
            Self::Calendar(calendar) => calendar.job(),
        }
    }

    pub fn keys(&self, context: &Context) -> Vec<Shortcut> {
        match self {
            Self::Menu(menu) => menu.keys(&context.settings),
            Self::Prompt(_) => prompt::KEYS.into(),
            Self::Help(page) | Self::Records(RecordsPage { page }) => page.keys(context),
            Self::PastGames(games) => games.keys(),
            Self::Progress(page) => page.keys(),
            Self::Picker(_) => picker::KEYS.into(),
            Self::Preview(preview) => preview.keys(),
            Self::Calendar(calendar) => calendar.keys(),
        }
    }

    pub fn shape(&self, context: &Context) -> BoxShape {
        match self {
            Self::Menu(menu) => menu.shape(&context.settings),
            Self::Prompt(prompt) => prompt.shape(),
            Self::Help(page) | Self::Records(RecordsPage { page }) => page.shape(context),
            Self::PastGames(games) => games.shape(),
            Self::Progress(page) => page.shape(),
            Self::Picker(picker) => picker.shape(context),
            Self::Preview(preview) => preview.shape(),
            Self::Calendar(_) => Calendar::shape(),
        }
    }

    pub fn caret(&self, context: &Context) -> Option<Position> {
        let shape = self.shape(context);
        let body = shape.frame(context).body.area;
        let (right, down) = match self {
            Self::Prompt(prompt) => (tail(&prompt.text, body.width).width() as u16, 0),
            Self::Calendar(calendar) => calendar.selected_cell(),
            _ => return shape.caret(context),
        };
        Some(Position::new(body.x + right, body.y + down))
    }
}
