//! The keys that work now in Hangman, the most useful first.

use super::cheat_list::Page;
use super::state::State;
use crate::app::shared::actions::Action;
use crate::app::shared::footer::Shortcut::{self, Bound, Group};

pub fn shortcuts(state: &State) -> Vec<Shortcut> {
    let (hint, undo) = (Bound(Action::Hint, "hint"), Bound(Action::Undo, "undo"));
    let new = Bound(Action::New, "new");
    if let Some(reviewer) = &state.reviewer {
        let steps = [Bound(Action::Left, "earlier"), Bound(Action::Right, "later")];
        return match reviewer.practice {
            Some(_) => [&[Bound(Action::Hint, "best letter")][..], &steps].concat(),
            None => {
                let more = [Bound(Action::Confirm, "try again"), Bound(Action::PageDown, "next ?")];
                [steps, more].concat()
            }
        };
    }
    let Some(table) = &state.table else { return vec![new] };
    if let Some(list) = &state.cheat_list {
        let (close, turn) = (Bound(Action::Debug, "close"), Group("Arrows", "move"));
        return match list.page {
            Page::Words | Page::Family => vec![close, turn, undo, hint],
            Page::Letters | Page::Families => {
                vec![close, turn, Bound(Action::Confirm, "open"), undo]
            }
        };
    }
    let cheat_list = Bound(Action::Debug, "cheat list");
    if table.is_over() {
        let review = if table.is_dealer_secret() { "call it" } else { "review" };
        return vec![new, Bound(Action::Review, review), undo, cheat_list];
    }
    vec![hint, undo, Bound(Action::Redo, "redo"), cheat_list, new, Group("Letters", "guess")]
}
