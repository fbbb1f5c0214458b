//! The keys of the overlays.

use super::state::{Choice, GameMsg, Overlay, Page, Prompt};
use crate::app::shared::actions::Action;
use crate::app::shared::focus::Focus;
use crate::app::shared::footer::Shortcut::{self, Fixed, Group};
use crate::app::shared::keys::Key;
use crate::app::shared::notice::Notice;
use crate::app::shared::settings::{Setting, Settings};
use crate::app::spider::{self, Start};

const MAX_PROMPT_LENGTH: usize = 1024;

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Key(Key),
    Paste(String),
    /// A click on the item at this index.
    Click(usize),
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Act(Action),
    Send(GameMsg),
    Set(Setting, String),
    Notify(Notice),
}

/// What an overlay may read of the rest of the program.
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub focus: Focus,
    /// How far the page that is open can scroll.
    pub last_scroll: usize,
}

/// What stays open, if anything, and what the root should do.
type Next = (Option<Overlay>, Vec<Request>);

pub fn update(overlay: Overlay, msg: Msg, context: &Context) -> Next {
    let scrolled = |key: Key, scroll| key.move_in_list(scroll, context.last_scroll);
    match (overlay, msg) {
        (_, Msg::Close) => (None, Vec::new()),
        (Overlay::Menu { page, selected }, Msg::Key(key)) => {
            on_menu_key(page, selected, key, context)
        }
        (Overlay::Menu { page, .. }, Msg::Click(index)) => choose(page, index, context.settings),
        (Overlay::Prompt { prompt, text }, Msg::Key(key)) => on_prompt_key(prompt, text, key),
        // Only a prompt takes a paste. Anywhere else it would be a burst of moves or guesses.
        (Overlay::Prompt { prompt, text }, Msg::Paste(pasted)) => typed(prompt, text, &pasted),
        (Overlay::Help { scroll }, Msg::Key(key)) => {
            (scrolled(key, scroll).map(|scroll| Overlay::Help { scroll }), Vec::new())
        }
        (Overlay::Records { scroll }, Msg::Key(key)) => {
            (scrolled(key, scroll).map(|scroll| Overlay::Records { scroll }), Vec::new())
        }
        (overlay, Msg::Paste(_) | Msg::Click(_)) => show(overlay),
    }
}

pub fn shortcuts(overlay: &Overlay) -> Vec<Shortcut> {
    match overlay {
        Overlay::Menu { .. } => {
            vec![
                Group("Up/Down", "select"),
                Group("Left/Right", "change"),
                Fixed(Key::Enter, "choose"),
            ]
        }
        Overlay::Prompt { .. } => vec![Fixed(Key::Enter, "accept")],
        Overlay::Help { .. } | Overlay::Records { .. } => {
            vec![Group("Up/Down", "scroll"), Fixed(Key::PageDown, "more")]
        }
    }
}

fn show(overlay: Overlay) -> Next {
    (Some(overlay), Vec::new())
}

fn on_menu_key(page: Page, selected: usize, key: Key, context: &Context) -> Next {
    let Context { settings, focus, .. } = *context;
    let count = page.items(settings).len();
    let is_yes_or_no = matches!(&page, Page::Question(question) if question.is_yes_or_no);
    match key.folded() {
        Key::Char('y') if is_yes_or_no => choose(page, 0, settings),
        Key::Char('n') if is_yes_or_no => choose(page, 1, settings),
        Key::Up | Key::Char('k') => {
            show(Overlay::Menu { page, selected: (selected + count - 1) % count })
        }
        Key::Down | Key::Char('j') => {
            show(Overlay::Menu { page, selected: (selected + 1) % count })
        }
        Key::Home | Key::PageUp => show(Overlay::menu(page)),
        Key::End | Key::PageDown => show(Overlay::Menu { page, selected: count - 1 }),
        Key::Left | Key::Char('h') => adjust(page, selected, -1, settings),
        Key::Right | Key::Char('l') => adjust(page, selected, 1, settings),
        Key::Enter | Key::Char(' ') => choose(page, selected, settings),
        Key::Esc | Key::Backspace => (page.parent().map(Overlay::menu), Vec::new()),
        _ => match settings.keys.action(focus, key) {
            Some(Action::Menu) => (None, Vec::new()),
            Some(action @ (Action::Help | Action::Quit | Action::Exit | Action::SwitchGame)) => {
                (None, vec![Request::Act(action)])
            }
            _ => show(Overlay::Menu { page, selected }),
        },
    }
}

fn choose(page: Page, index: usize, settings: &Settings) -> Next {
    match page.items(settings).swap_remove(index).choice {
        Choice::Close => (None, Vec::new()),
        Choice::Open(overlay) => show(overlay),
        Choice::Adjust(_) => adjust(page, index, 1, settings),
        Choice::Act(action) => (None, vec![Request::Act(action)]),
        Choice::Send(msg) => (None, vec![Request::Send(msg)]),
    }
}

/// Steps the selected setting, if it is one, to a neighbouring value.
fn adjust(page: Page, selected: usize, step: isize, settings: &Settings) -> Next {
    let mut requests = Vec::new();
    if let Choice::Adjust(setting) = page.items(settings)[selected].choice {
        let (choices, current) = (setting.choices(), settings.get(setting));
        let place = choices.iter().position(|choice| *choice == current).unwrap_or(0);
        let next = (place + choices.len()).saturating_add_signed(step) % choices.len();
        requests.push(Request::Set(setting, choices[next].clone()));
    }
    (Some(Overlay::Menu { page, selected }), requests)
}

fn on_prompt_key(prompt: Prompt, mut text: String, key: Key) -> Next {
    match key {
        Key::Esc => show(Overlay::menu(prompt.page())),
        Key::Enter => submit(prompt, text.trim()).unwrap_or_else(|refusal| {
            (Some(Overlay::Prompt { prompt, text }), vec![Request::Notify(refusal)])
        }),
        Key::Char(character) => typed(prompt, text, &character.to_string()),
        Key::Backspace => {
            text.pop();
            show(Overlay::Prompt { prompt, text })
        }
        _ => show(Overlay::Prompt { prompt, text }),
    }
}

fn typed(prompt: Prompt, mut text: String, more: &str) -> Next {
    let room = MAX_PROMPT_LENGTH.saturating_sub(text.chars().count());
    text.extend(more.chars().filter(|c| !c.is_control()).take(room));
    show(Overlay::Prompt { prompt, text })
}

fn submit(prompt: Prompt, text: &str) -> Result<Next, Notice> {
    let start =
        |start| (None, vec![Request::Send(GameMsg::Spider(spider::Msg::AskToStart(start)))]);
    match prompt {
        Prompt::DealNumber => Ok(start(Start::Numbered(text.parse().map_err(Notice::refusal)?))),
        // Standard input is the keyboard here.
        Prompt::GameFile | Prompt::WordList if text == "-" => {
            Err(Notice::refusal("give the path of a file"))
        }
        Prompt::GameFile => Ok(start(Start::File(text.into()))),
        Prompt::WordList => {
            let request = Request::Set(Setting::Dictionary, text.into());
            Ok((Some(Overlay::menu(Page::Hangman)), vec![request]))
        }
    }
}
