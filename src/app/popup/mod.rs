//! The boxes that open over both games, which stay as they were beneath.
//!
//! A popup closes itself, opens another or reaches a game by sending the root a message.

pub mod calendar;
pub mod help;
mod menu;
mod past_games;
mod prompt;
mod records;
pub mod scroll;

pub use self::calendar::Calendar;
pub use self::menu::Menu;
pub use self::past_games::PastGames;
pub use self::prompt::Prompt;
use self::records::RecordsPage;
use self::scroll::Scroll;
use super::msg::{Job, PopupMsg, Route, Update};
use super::shared::{Chain, Context, Shape, Shortcut};
use crate::data::Settings;

#[derive(Clone, Debug, PartialEq)]
pub enum Popup {
    Menu(Menu),
    Prompt(Prompt),
    Help(Scroll),
    Records(RecordsPage),
    PastGames(PastGames),
    Calendar(Calendar),
}

impl Popup {
    pub fn open(route: Route, context: &Context) -> Self {
        match route {
            Route::Menu(page) => Self::Menu(Menu::new(page)),
            Route::Prompt(field) => Self::Prompt(Prompt::new(field, &context.settings)),
            Route::Help => Self::Help(help::page(context.game, &context.settings.keys)),
            Route::Records => Self::Records(RecordsPage::default()),
            Route::PastGames => Self::PastGames(PastGames::default()),
            Route::Calendar => Self::Calendar(Calendar::new(context)),
        }
    }

    pub fn update(self, msg: PopupMsg, context: &Context) -> Update<Self> {
        match self {
            Self::Menu(menu) => menu.update(msg, context).map(Self::Menu),
            Self::Prompt(prompt) => prompt.update(msg).map(Self::Prompt),
            Self::Help(page) => page.update(msg, context).map(Self::Help),
            Self::Records(records) => records.update(msg, context).map(Self::Records),
            Self::PastGames(games) => games.update(msg).map(Self::PastGames),
            Self::Calendar(calendar) => calendar.update(msg, context).map(Self::Calendar),
        }
    }

    pub fn job(&self, context: &Context) -> Option<Job> {
        match self {
            Self::Menu(_) | Self::Help(_) => None,
            Self::Prompt(prompt) => prompt.job(context),
            Self::Records(records) => records.job(),
            Self::PastGames(games) => games.job(),
            Self::Calendar(calendar) => calendar.job(),
        }
    }

    pub fn keys(&self, settings: &Settings) -> Vec<Shortcut> {
        match self {
            Self::Menu(menu) => menu.keys(settings),
            Self::Prompt(_) => prompt::KEYS.into(),
            Self::Help(_) | Self::Records(_) => scroll::KEYS.into(),
            Self::PastGames(_) => past_games::KEYS.into(),
            Self::Calendar(calendar) => calendar.keys(),
        }
    }

    pub fn shape(&self, context: &Context) -> Shape {
        match self {
            Self::Menu(menu) => menu.shape(&context.settings),
            Self::Prompt(prompt) => prompt.shape(),
            Self::Help(page) | Self::Records(RecordsPage { page }) => page.shape(context),
            Self::PastGames(games) => games.shape(),
            Self::Calendar(_) => Calendar::shape(),
        }
    }
}
