//! The keys that work now in Spider, the most useful first.

use super::hint::Advisor;
use super::job::Outlook;
use super::state::{Dialog, State};
use crate::app::shared::actions::Action;
use crate::app::shared::footer::Shortcut::{self, Bound, Fixed, Group};
use crate::app::shared::keys::Key;

const UNDO: Shortcut = Bound(Action::Undo, "undo");
const NEW: Shortcut = Bound(Action::New, "new game");
const MOVES: Shortcut = Bound(Action::History, "moves");
const REWIND: Shortcut = Bound(Action::Rewind, "rewind");
const QUIT: Shortcut = Bound(Action::Quit, "quit");

pub fn shortcuts(state: &State) -> Vec<Shortcut> {
    if let Some(dialog) = state.dialog {
        return in_dialog(dialog);
    }
    if state.visible().is_won() {
        return vec![NEW, UNDO, MOVES, QUIT];
    }
    if let Some(playback) = state.playback() {
        return vec![
            Bound(Action::PlayOrPause, if playback.is_paused { "play" } else { "pause" }),
            Bound(Action::Step, "step"),
            Bound(Action::Faster, "faster"),
            Bound(Action::Slower, "slower"),
            Group("1-0", "take over"),
        ];
    }
    if state.selection.held.is_some() {
        return vec![
            Group("1-0", "to"),
            Bound(Action::Confirm, "best"),
            Bound(Action::Up, "more"),
            Bound(Action::Down, "fewer"),
            Bound(Action::Zoom, "zoom"),
        ];
    }
    if let Some((hint, plan)) = state.hint.as_ref().zip(state.plan()) {
        let mut shortcuts =
            vec![Bound(Action::Confirm, "play it"), Bound(Action::PlayOrPause, "play all")];
        if hint.advisor == Advisor::Coach && plan.done == 0 && plan.choices().len() > 1 {
            shortcuts.push(Bound(Action::Hint, "another"));
        }
        shortcuts.push(UNDO);
        return shortcuts;
    }
    match state.outlook {
        Outlook::Stuck => vec![UNDO, REWIND, Bound(Action::Restart, "restart"), NEW],
        Outlook::Trivial(_) => {
            vec![Bound(Action::Confirm, "finish"), Group("1-0", "from/to"), UNDO]
        }
        Outlook::Open => vec![
            Group("1-0", "from/to"),
            Bound(Action::Deal, "deal"),
            UNDO,
            Bound(Action::Redo, "redo"),
            Bound(Action::Hint, "hint"),
            Bound(Action::AskGoal, "ask"),
            Bound(Action::Watch, "watch"),
            Bound(Action::Solve, "solve"),
            REWIND,
            Bound(Action::FindRank, "find"),
            MOVES,
            Bound(Action::Tracker, "suits"),
            Bound(Action::Debug, "debug"),
            NEW,
            QUIT,
        ],
    }
}

fn in_dialog(dialog: Dialog) -> Vec<Shortcut> {
    match dialog {
        Dialog::History { .. } => vec![
            Group("Up/Down", "step"),
            Group("PageUp/Home/End", "jump"),
            Fixed(Key::Enter, "stay here"),
        ],
        Dialog::FindRank => Vec::new(),
        Dialog::Zoom(_) => vec![Group("Left/Right", "column")],
    }
}
