//! The keys of the menu.

use super::job::Job;
use super::msg::{Context, Next, Request, show};
use super::state::{Choice, Overlay, Page};
use crate::app::shared::actions::Action;
use crate::app::shared::keys::Key;
use crate::app::shared::settings::Settings;

pub fn on_key(page: Page, selected: usize, key: Key, context: &Context) -> Next {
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
        Key::Home | Key::PageUp => show(Overlay::Menu { page, selected: 0 }),
        Key::End | Key::PageDown => show(Overlay::Menu { page, selected: count - 1 }),
        Key::Left | Key::Char('h') => adjust(page, selected, -1, settings),
        Key::Right | Key::Char('l') => adjust(page, selected, 1, settings),
        Key::Enter | Key::Char(' ') => choose(page, selected, settings),
        Key::Esc | Key::Backspace => {
            (page.parent().filter(|_| !context.is_on_title).map(Overlay::menu), Vec::new())
        }
        _ => match settings.keys.action(focus, key) {
            Some(Action::Menu) => (None, Vec::new()),
            Some(action @ (Action::Help | Action::Quit | Action::Exit | Action::SwitchGame)) => {
                (None, vec![Request::Act(action)])
            }
            _ => show(Overlay::Menu { page, selected }),
        },
    }
}

pub fn choose(page: Page, index: usize, settings: &Settings) -> Next {
    match page.items(settings).swap_remove(index).choice {
        Choice::Close => (None, Vec::new()),
        Choice::Open(overlay @ (Overlay::Records { .. } | Overlay::PastGames { .. })) => {
            (Some(overlay), vec![Request::Run(Job::LoadRecords)])
        }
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
