//! What each page of the menu lists.

use super::hangman_menu;
use super::state::{Choice, GameMsg, Overlay, Page, Prompt};
use crate::app::shared::actions::Action;
use crate::app::shared::request::Item;
use crate::app::shared::settings::{Setting, Settings};
use crate::app::spider::{self, Start};
use crate::rules::spider::{Dealing, Suits};

impl Page {
    pub fn title(&self) -> &str {
        match self {
            Self::Title => "Welcome",
            Self::Main => "Parlour menu",
            Self::Spider => "New game of Spider",
            Self::Hangman => "New round of Hangman",
            Self::Appearance => "Look and feel",
            Self::Question(question) => &question.title,
        }
    }

    pub(super) fn parent(&self) -> Option<Self> {
        matches!(self, Self::Spider | Self::Hangman | Self::Appearance).then_some(Self::Main)
    }

    pub fn items(&self, settings: &Settings) -> Vec<Item<Choice>> {
        let games = [
            page("Spider Solitaire...", "A new game with one, two or four suits", Self::Spider),
            page("Hangman...", "A new round, against a dealer of your choice", Self::Hangman),
        ];
        let rest = [
            page("Look and feel...", "Theme, animation and mouse", Self::Appearance),
            Item::new("Help", "The rules, and every key", Choice::Act(Action::Help)),
            Item::new("Quit", "Both games are saved", Choice::Act(Action::Exit)),
        ];
        let learn = Choice::Send(GameMsg::Spider(spider::Msg::ListLessons));
        let learn =
            [Item::new("Learn Spider...", "Seven short lessons, then endless practice", learn)];
        match self {
            Self::Title => [&games[..], &learn, &rest].concat(),
            Self::Main => {
                let back = [Item::new("Continue", "Back to the game", Choice::Close)];
                let past_games = Choice::Open(Overlay::PastGames { records: None, selected: 0 });
                let records = Choice::Open(Overlay::Records { lines: Vec::new(), scroll: 0 });
                let middle = [
                    start(
                        "Restart this deal",
                        "The same cards of Spider, from the start",
                        Start::Again,
                    ),
                    Item::new(
                        "Past games",
                        "Step through one, review it or take it up",
                        past_games,
                    ),
                    Item::new("Records", "Wins, streaks, bests and your error rate", records),
                ];
                [&back[..], &games, &learn, &middle, &rest].concat()
            }
            Self::Spider => spider_items(settings),
            Self::Hangman => hangman_menu::items(settings),
            Self::Appearance => vec![
                setting("Theme", "The table and the colours of the suits", Setting::Theme),
                setting("ASCII only", "For terminals without suit symbols", Setting::Ascii),
                setting(
                    "Animations",
                    "Cards that travel, finished runs and wins",
                    Setting::Animations,
                ),
                setting("Mouse", "Off lets the terminal select text", Setting::Mouse),
                setting(
                    "Side by side",
                    "Both games, once started, from 160 columns",
                    Setting::SideBySide,
                ),
                setting("AZERTY digits", "The top row gives digits without Shift", Setting::Azerty),
            ],
            Self::Question(question) => {
                let item = |item: Item<Option<GameMsg>>| {
                    Item::new(
                        item.label,
                        item.note,
                        item.choice.map_or(Choice::Close, Choice::Send),
                    )
                };
                question.items.iter().cloned().map(item).collect()
            }
        }
    }
}

fn spider_items(settings: &Settings) -> Vec<Item<Choice>> {
    let suits = match settings.variant.suits {
        Suits::One => "Easy: every run can move",
        Suits::Two => "A fair fight",
        Suits::Four => "The real game: the coach wins over half",
    };
    let dealing = match settings.variant.dealing {
        Dealing::Standard => "Empty columns must be filled before a deal",
        Dealing::Relaxed => "You may deal onto empty columns",
    };
    vec![
        start("Deal", "A new game with the choices below", Start::Random),
        setting("Suits", suits, Setting::Suits),
        setting("Rules", dealing, Setting::Rules),
        setting("Winnable only", "Deal only games that the solver has won", Setting::Winnable),
        setting("Live indicator", "Shows if you can still win; counts as help", Setting::Indicator),
        setting("Chance to win", "A meter and its graph; counts as help", Setting::Chance),
        setting("Tutor", "Stops you before a blunder; counts as help", Setting::Tutor),
        start("Today's deal", "Winnable, and the same for everyone", Start::Daily),
        Item::new(
            "Enter a deal number...",
            "As in PySolFC, which writes ms before 32000 and up",
            Prompt::DealNumber.open(""),
        ),
        Item::new(
            "Open a game file...",
            "Step through a saved or solved game",
            Prompt::GameFile.open(""),
        ),
        start("Companion", "Hints and a review for a game played elsewhere", Start::Companion),
    ]
}

fn page(label: &str, note: &str, page: Page) -> Item<Choice> {
    Item::new(label, note, Choice::Open(Overlay::menu(page)))
}

fn setting(label: &str, note: &str, setting: Setting) -> Item<Choice> {
    Item::new(label, note, Choice::Adjust(setting))
}

fn start(label: &str, note: &str, start: Start) -> Item<Choice> {
    Item::new(label, note, Choice::Send(GameMsg::Spider(spider::Msg::AskToStart(start))))
}
