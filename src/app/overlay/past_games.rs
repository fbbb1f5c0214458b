//! The keys of the Past games page, which lists the latest game first.

use std::sync::Arc;

use super::job::{Job, OpenFor};
use super::msg::{Next, Request, show};
use super::state::{Overlay, Page};
use crate::app::shared::keys::Key;
use crate::app::shared::notice::Notice;
use crate::app::shared::records::Records;

pub fn on_key(records: Arc<Records>, selected: usize, key: Key) -> Next {
    let last = records.results().len().saturating_sub(1);
    match (key.folded(), key.move_in_list(selected, last)) {
        (Key::Esc | Key::Backspace, _) => show(Overlay::menu(Page::Main)),
        (Key::Enter, _) => open(records, selected, OpenFor::StepThrough),
        (Key::Char('v'), _) => open(records, selected, OpenFor::Review),
        (Key::Char('t'), _) => open(records, selected, OpenFor::TakeUp),
        (_, moved) => {
            show(Overlay::PastGames { records: Some(records), selected: moved.unwrap_or(selected) })
        }
    }
}

/// A click selects a game, and a second opens it.
pub fn on_click(records: Arc<Records>, selected: usize, index: usize) -> Next {
    if index == selected {
        return open(records, selected, OpenFor::StepThrough);
    }
    show(Overlay::PastGames { records: Some(records), selected: index })
}

fn open(records: Arc<Records>, selected: usize, purpose: OpenFor) -> Next {
    let request = records.results().iter().nth_back(selected).map(|result| {
        if records.has_moves(result.attempt) {
            Request::Run(Job::OpenPastGame(Box::new(result.clone()), purpose))
        } else {
            Request::Notify(Notice::refusal("only the result of that game was kept"))
        }
    });
    (Some(Overlay::PastGames { records: Some(records), selected }), Vec::from_iter(request))
}
