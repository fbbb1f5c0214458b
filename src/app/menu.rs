//! The menu's pages: what each lists, and what choosing an item does.

use super::overlay::{Overlay, Prompt};
use super::shared::actions::Action;
use super::shared::settings::Setting;
use super::spider::{self, Start};
use super::{Effect, Model, Next, hangman, update};
use crate::engine::spider::coach::Goal;
use crate::rules::spider::{Dealing, Suits};
use crate::text::printable;

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Welcome,
    Main,
    Spider,
    Hangman,
    Looks,
    Goals,
    Mystery,
    AbandonSpider(Start),
    AbandonHangman,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Close,
    Open(Overlay),
    Adjust(Setting),
    Act(Action),
    AskToStartSpider(Start),
    AskToStartHangman,
    Spider(spider::Command),
    Hangman(hangman::Command),
}

pub struct Item {
    pub label: String,
    /// One line about it, shown while it is selected.
    pub note: String,
    pub choice: Choice,
}

fn item(label: impl Into<String>, note: impl Into<String>, choice: Choice) -> Item {
    Item { label: label.into(), note: note.into(), choice }
}

impl Page {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Welcome => "Welcome to Parlour",
            Self::Main => "Parlour menu",
            Self::Spider => "New game of Spider",
            Self::Hangman => "New round of Hangman",
            Self::Looks => "Look and feel",
            Self::Goals => "Ask the coach",
            Self::Mystery => "Was the dealer honest?",
            Self::AbandonSpider(_) => "Abandon this game? (y/n)",
            Self::AbandonHangman => "Abandon this round? (y/n)",
        }
    }

    /// Whether `y` and `n` answer it.
    pub fn is_question(&self) -> bool {
        matches!(self, Self::AbandonSpider(_) | Self::AbandonHangman)
    }

    pub fn parent(&self) -> Option<Self> {
        matches!(self, Self::Spider | Self::Hangman | Self::Looks).then_some(Self::Main)
    }

    pub fn items(&self, model: &Model) -> Vec<Item> {
        let page = |page| Choice::Open(Overlay::menu(page));
        let abandon = |choice| {
            vec![
                item("Yes, abandon it", "It counts as a loss", choice),
                item("No, keep playing", "", Choice::Close),
            ]
        };
        let games = || {
            [
                item(
                    "Spider Solitaire...",
                    "A new game with one, two or four suits",
                    page(Self::Spider),
                ),
                item(
                    "Hangman...",
                    "A new round, against a dealer of your choice",
                    page(Self::Hangman),
                ),
            ]
        };
        let rest = || {
            [
                item("Look and feel...", "Theme, animation and mouse", page(Self::Looks)),
                item("Help", "The rules, and every key", Choice::Act(Action::Help)),
                item("Quit", "Both games are saved", Choice::Act(Action::Exit)),
            ]
        };
        match self {
            Self::Welcome => {
                let lesson = item(
                    "Learn Spider",
                    "An easy deal, with your first move explained",
                    Choice::AskToStartSpider(Start::Lesson),
                );
                [lesson].into_iter().chain(games()).chain(rest()).collect()
            }
            Self::Main => {
                let middle = [
                    item(
                        "Restart this deal",
                        "The same cards of Spider, from the start",
                        Choice::AskToStartSpider(Start::Again),
                    ),
                    item(
                        "Records",
                        "Wins, streaks and bests",
                        Choice::Open(Overlay::Records { scroll: 0 }),
                    ),
                ];
                [item("Continue", "Back to the game", Choice::Close)]
                    .into_iter()
                    .chain(games())
                    .chain(middle)
                    .chain(rest())
                    .collect()
            }
            Self::Spider => spider_items(model),
            Self::Hangman => hangman_items(model),
            Self::Looks => vec![
                item(
                    "Theme",
                    "The table and the colours of the suits",
                    Choice::Adjust(Setting::Theme),
                ),
                item(
                    "ASCII only",
                    "For terminals without suit symbols",
                    Choice::Adjust(Setting::Ascii),
                ),
                item(
                    "Animations",
                    "Dealing, finished runs and wins",
                    Choice::Adjust(Setting::Animations),
                ),
                item("Mouse", "Off lets the terminal select text", Choice::Adjust(Setting::Mouse)),
                item(
                    "Side by side",
                    "Both games at once, from 160 columns",
                    Choice::Adjust(Setting::SideBySide),
                ),
            ],
            Self::Goals => {
                let ask = |goal| {
                    item(
                        format!("Can I {goal}?"),
                        "The coach sees only what you see",
                        Choice::Spider(spider::Command::Pursue(goal)),
                    )
                };
                Goal::ALL.map(ask).into()
            }
            Self::Mystery => {
                let accuse = |is_cheat| Choice::Hangman(hangman::Command::Accuse(is_cheat));
                vec![
                    item("Honest", "It chose a word at the start", accuse(false)),
                    item("Cheating", "It dodged my guesses", accuse(true)),
                ]
            }
            Self::AbandonSpider(start) => {
                abandon(Choice::Spider(spider::Command::Start(start.clone())))
            }
            Self::AbandonHangman => abandon(Choice::Hangman(hangman::Command::Start)),
        }
    }
}

fn prompt(prompt: Prompt, text: String) -> Choice {
    Choice::Open(Overlay::Prompt { prompt, text })
}

fn spider_items(model: &Model) -> Vec<Item> {
    let suits = match model.settings.variant.suits {
        Suits::One => "Easy: every run can move",
        Suits::Two => "A fair fight",
        Suits::Four => "The real game: experts win about half",
    };
    let dealing = match model.settings.variant.dealing {
        Dealing::Standard => "Empty columns must be filled before a deal",
        Dealing::Relaxed => "You may deal onto empty columns",
    };
    vec![
        item("Deal", "A new game with the choices below", Choice::AskToStartSpider(Start::Random)),
        item("Suits", suits, Choice::Adjust(Setting::Suits)),
        item("Rules", dealing, Choice::Adjust(Setting::Rules)),
        item(
            "Winnable only",
            "Deal only games that the solver has won",
            Choice::Adjust(Setting::Winnable),
        ),
        item(
            "Live indicator",
            "Shows if you can still win; counts as help",
            Choice::Adjust(Setting::Indicator),
        ),
        item(
            "Today's deal",
            "Winnable, and the same for everyone",
            Choice::AskToStartSpider(Start::Daily),
        ),
        item(
            "Enter a deal number...",
            "1 to 2147483647, as in PySolFC",
            prompt(Prompt::DealNumber, String::new()),
        ),
        item(
            "Open a game file...",
            "Step through a saved or solved game",
            prompt(Prompt::GameFile, String::new()),
        ),
    ]
}

fn hangman_items(model: &Model) -> Vec<Item> {
    let list = printable(&model.settings.get(Setting::Dictionary));
    let list_note = if list.is_empty() {
        "Now the built-in English list".into()
    } else {
        format!("Now {list}")
    };
    vec![
        item("Start", "A new round with the choices below", Choice::AskToStartHangman),
        item("Letters", "Short words are the hardest", Choice::Adjust(Setting::Length)),
        item(
            "Dealer",
            format!("It {}", model.settings.dealer.description()),
            Choice::Adjust(Setting::Dealer),
        ),
        item("Lives", "Auto is just enough for perfect play", Choice::Adjust(Setting::Lives)),
        item("Mystery", "Honest or cheating? You say at the end", Choice::Adjust(Setting::Mystery)),
        item("Word list...", list_note, prompt(Prompt::WordList, list)),
        item(
            "Keep capitalised words",
            "Names are skipped; German needs them",
            Choice::Adjust(Setting::KeepNames),
        ),
        item(
            "Distinct accents",
            "Accented letters are guessed separately",
            Choice::Adjust(Setting::DistinctAccents),
        ),
    ]
}

pub(super) fn choose(next: &mut Next, choice: Choice) {
    if let Choice::Adjust(setting) = choice {
        return adjust(next, setting, 1);
    }
    next.model.overlay = None;
    match choice {
        Choice::Close | Choice::Adjust(_) => {}
        Choice::Open(overlay) => next.model.overlay = Some(overlay),
        Choice::Act(action) => update::act(next, action),
        Choice::AskToStartSpider(start) => spider::ask_to_start(next, start),
        Choice::AskToStartHangman => hangman::ask_to_start(next),
        Choice::Spider(command) => spider::obey(next, command),
        Choice::Hangman(command) => hangman::obey(next, command),
    }
}

/// Steps a setting to a neighbouring value, and remembers it.
pub(super) fn adjust(next: &mut Next, setting: Setting, step: isize) {
    let (choices, current) = (setting.choices(), next.model.settings.get(setting));
    let place = choices.iter().position(|choice| *choice == current).unwrap_or(0) + choices.len();
    if let Some(value) = choices.iter().cycle().nth(place.saturating_add_signed(step)) {
        set(next, setting, value);
    }
}

pub(super) fn set(next: &mut Next, setting: Setting, value: &str) {
    match next.model.settings.set(setting, value) {
        Ok(()) => next.emit(Effect::SaveSetting(setting, value.into())),
        Err(reason) => next.refuse(reason),
    }
    if setting == Setting::Indicator {
        spider::look_ahead(next);
    }
}
