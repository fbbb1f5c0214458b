//! What can open over a game, and the keys that work there. The game beneath stays as it was.

use super::menu::{self, Choice, Page};
use super::shared::actions::Action;
use super::shared::keys::Key;
use super::shared::settings::Setting;
use super::spider::{self, Start};
use super::{Next, layout};
use crate::rules::spider::{COLUMNS, Column, Rank};

const MAX_PROMPT_LENGTH: usize = 1024;
const PAGE: isize = 10;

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
    Records {
        scroll: usize,
    },
    /// Moving through the list moves through the game; Esc returns to `opened_at`.
    History {
        opened_at: usize,
    },
    FindRank,
    Zoom(Column),
    /// The dealer's dodges, one guess at a time.
    Replay {
        turn: usize,
    },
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
}

impl Overlay {
    pub fn menu(page: Page) -> Self {
        Self::Menu { page, selected: 0 }
    }
}

/// How far a key moves through a list.
fn stride(key: Key) -> Option<isize> {
    match key.folded() {
        Key::Up | Key::Left | Key::Char('k') => Some(-1),
        Key::Down | Key::Right | Key::Char('j') => Some(1),
        Key::PageUp => Some(-PAGE),
        Key::PageDown => Some(PAGE),
        Key::Home => Some(isize::MIN),
        Key::End => Some(isize::MAX),
        _ => None,
    }
}

pub(super) fn on_key(next: &mut Next, key: Key, action: Option<Action>) {
    let Some(overlay) = next.model.overlay.clone() else { return };
    let moved = |from: usize, last: usize| {
        stride(key).map(|stride| from.min(last).saturating_add_signed(stride).min(last))
    };
    let last_scroll = layout::last_scroll(&next.model);
    let stays_as = match overlay {
        Overlay::Menu { page, selected } => return on_menu_key(next, page, selected, key, action),
        Overlay::Prompt { prompt, text } => return on_prompt_key(next, prompt, text, key),
        Overlay::Help { scroll } => {
            moved(scroll, last_scroll).map(|scroll| Overlay::Help { scroll })
        }
        Overlay::Records { scroll } => {
            moved(scroll, last_scroll).map(|scroll| Overlay::Records { scroll })
        }
        Overlay::Zoom(column) => {
            moved(column.index(), COLUMNS - 1).map(|index| Overlay::Zoom(Column::wrapping(index)))
        }
        Overlay::Replay { turn } => {
            let guesses =
                next.model.hangman.table.as_ref().map_or(0, |table| table.round().answers().len());
            moved(turn, guesses.saturating_sub(1)).map(|turn| Overlay::Replay { turn })
        }
        Overlay::History { opened_at } => {
            let history = &next.model.spider.game.history;
            let cursor = moved(history.cursor(), history.length());
            if let Some(cursor) = cursor.or((key == Key::Esc).then_some(opened_at)) {
                spider::obey(next, spider::Command::Seek(cursor));
            }
            cursor.map(|_| overlay)
        }
        Overlay::FindRank => {
            next.model.spider.found_rank = match key {
                Key::Char('0' | '1') => Rank::from_label("10"),
                Key::Char(typed) => Rank::from_label(&typed.to_string()),
                _ => None,
            };
            None
        }
    };
    next.model.overlay = stays_as;
}

fn on_menu_key(next: &mut Next, page: Page, selected: usize, key: Key, action: Option<Action>) {
    let mut items = page.items(&next.model);
    let count = items.len();
    let choice = items.swap_remove(selected.min(count - 1)).choice;
    let select = |next: &mut Next, selected| {
        next.model.overlay = Some(Overlay::Menu { page: page.clone(), selected })
    };
    match (key.folded(), &choice) {
        (Key::Char(answer @ ('y' | 'n')), _) if page.is_question() => {
            menu::choose(
                next,
                page.items(&next.model).swap_remove(usize::from(answer == 'n')).choice,
            );
        }
        (Key::Up | Key::Char('k'), _) => select(next, (selected + count - 1) % count),
        (Key::Down | Key::Char('j'), _) => select(next, (selected + 1) % count),
        (Key::Home | Key::PageUp, _) => select(next, 0),
        (Key::End | Key::PageDown, _) => select(next, count - 1),
        (Key::Left | Key::Char('h'), &Choice::Adjust(setting)) => menu::adjust(next, setting, -1),
        (Key::Right | Key::Char('l'), &Choice::Adjust(setting)) => menu::adjust(next, setting, 1),
        (Key::Enter | Key::Char(' '), _) => menu::choose(next, choice),
        (Key::Esc | Key::Backspace, _) => next.model.overlay = page.parent().map(Overlay::menu),
        _ => match action {
            Some(Action::Menu) => next.model.overlay = None,
            Some(action @ (Action::Help | Action::Quit | Action::Exit | Action::SwitchGame)) => {
                menu::choose(next, Choice::Act(action))
            }
            _ => {}
        },
    }
}

fn on_prompt_key(next: &mut Next, prompt: Prompt, mut text: String, key: Key) {
    match key {
        Key::Esc => {
            next.model.overlay = Some(Overlay::menu(if prompt == Prompt::WordList {
                Page::Hangman
            } else {
                Page::Spider
            }))
        }
        Key::Enter => submit(next, prompt, text.trim()),
        Key::Char(typed) => on_paste(next, &typed.to_string()),
        Key::Backspace => {
            text.pop();
            next.model.overlay = Some(Overlay::Prompt { prompt, text });
        }
        _ => {}
    }
}

/// Only a prompt takes a paste. Anywhere else it would be a burst of moves or guesses.
pub(super) fn on_paste(next: &mut Next, pasted: &str) {
    if let Some(Overlay::Prompt { text, .. }) = &mut next.model.overlay {
        let room = MAX_PROMPT_LENGTH.saturating_sub(text.chars().count());
        text.extend(pasted.chars().filter(|c| !c.is_control()).take(room));
    }
}

fn submit(next: &mut Next, prompt: Prompt, text: &str) {
    match prompt {
        Prompt::DealNumber => match text.parse() {
            Ok(deal) => spider::ask_to_start(next, Start::Numbered(deal)),
            Err(error) => next.refuse(error),
        },
        // Standard input is the keyboard here.
        _ if text == "-" => next.refuse("give the path of a file"),
        Prompt::GameFile => spider::ask_to_start(next, Start::File(text.into())),
        Prompt::WordList => {
            menu::set(next, Setting::Dictionary, text);
            next.model.overlay = Some(Overlay::menu(Page::Hangman));
        }
    }
}
