//! The keys that work now in Hangman, the most useful first.

use super::state::{State, Table};
use crate::app::shared::actions::Action;
use crate::app::shared::footer::Shortcut::{self, Bound, Fixed, Group};
use crate::app::shared::keys::Key;

pub fn shortcuts(state: &State) -> Vec<Shortcut> {
    if state.has_dialog() {
        return vec![Fixed(Key::Left, "earlier"), Fixed(Key::Right, "later")];
    }
    let undo = Bound(Action::Undo, "undo");
    let cheat_list = Bound(Action::Debug, "cheat list");
    let new = Bound(Action::New, "new");
    if state.table.as_ref().is_some_and(Table::is_over) {
        return vec![new, Bound(Action::Review, "replay"), undo, cheat_list];
    }
    let (hint, redo) = (Bound(Action::Hint, "hint"), Bound(Action::Redo, "redo"));
    vec![hint, undo, redo, cheat_list, new, Group("a-z", "guess")]
}
