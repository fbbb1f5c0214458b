//! What the hint panel says.

use super::moves::{account_of, digit};
use super::win::result;
use crate::app::shared::actions::Action;
use crate::app::shared::focus::Focus;
use crate::app::shared::keys::KeyMap;
use crate::app::shared::notice::Panel;
use crate::app::spider::hint::{Advisor, Content, Hint, Plan};
use crate::app::spider::job::Outlook;
use crate::app::spider::state::State;
use crate::app::spider::study;
use crate::rules::spider::Move;
use crate::text::counted;

/// The hint panel of the full screen, which always has something to say.
pub fn panel(state: &State, keys: &KeyMap, is_new_player: bool) -> Panel {
    let key = |action| keys.name(Focus::Spider, action);
    match (state.loading, &state.exercise, &state.review) {
        (None, Some(exercise), _) => return study::text::exercise_panel(exercise, key),
        (None, None, Some(page)) => return study::text::review_panel(page, key),
        (None, None, None) if state.visible().is_won() => {
            let [review, new] = [Action::Review, Action::New].map(key);
            let text = format!(
                "Press {review} to review the game and tell luck from skill, or {new} for a new one."
            );
            return Panel::new("What next", text);
        }
        _ => {}
    }
    let first_steps = || is_new_player.then(|| first_steps(state, key)).flatten();
    situation(state, key).or_else(first_steps).unwrap_or_else(|| {
        let last_step = state.game().history.last_step();
        let account = last_step.map(|step| account_of(step) + " ").unwrap_or_default();
        Panel::new("Hint", format!("{account}Press {} for a hint.", key(Action::Hint)))
    })
}

/// What there is to say about the game just now. `key` names the way to ask for an action.
pub fn situation(state: &State, key: impl Fn(Action) -> String) -> Option<Panel> {
    if let Some(text) = state.loading {
        return Some(Panel::new("One moment", text));
    }
    if state.visible().is_won() {
        let text = format!("{} Use {} for a new game.", result(state), key(Action::New));
        return Some(Panel::new("You won", text));
    }
    if let Some(hint) = &state.hint {
        return Some(hint_panel(hint, key));
    }
    match &state.outlook {
        Outlook::Open => None,
        Outlook::Stuck => {
            let [review, undo, rewind, restart, new] =
                [Action::Review, Action::Undo, Action::Rewind, Action::Restart, Action::New]
                    .map(key);
            let text = format!(
                "Use {review} to review the game, {undo} to undo, {rewind} to rewind to a winnable \
                 position, {restart} to restart this deal, or {new} for a new game."
            );
            Some(Panel::new("No useful move left", text))
        }
        Outlook::Trivial(line) => Some(Panel::new(
            "The rest is easy",
            format!("Use {} to finish in {}.", key(Action::Confirm), counted(line.len(), "move")),
        )),
    }
}

fn hint_panel(hint: &Hint, key: impl Fn(Action) -> String) -> Panel {
    let title = match hint.advisor {
        Advisor::Coach | Advisor::Goal => "Hint",
        Advisor::Solver => "Solver",
        Advisor::Finish => "Finishing",
    };
    match &hint.content {
        Content::Thinking { .. } if hint.advisor == Advisor::Solver => {
            Panel::new(title, format!("Searching... {} stops it.", key(Action::Menu)))
        }
        Content::Thinking { .. } => Panel::new(title, "Thinking..."),
        Content::Plan(plan) if plan.preview.is_some() => {
            let text = format!(
                "This is the table after the plan. Press {} for the real one.",
                key(Action::Preview)
            );
            Panel::new(plan_title("End of hint", plan), text)
        }
        Content::Plan(plan) => Panel::new(plan_title(title, plan), &plan.advice().reason),
        Content::Remark(remark) => Panel::new(title, remark),
    }
}

fn plan_title(title: &str, plan: &Plan) -> String {
    let goal = plan.advice().goal.map(|goal| format!(": {goal}")).unwrap_or_default();
    match plan.choices().len() {
        1 => format!("{title}{goal}"),
        count => format!("{title} {} of {count}{goal}", plan.chosen + 1),
    }
}

/// For someone who has not moved yet: the aim, and the very keys for a first move.
fn first_steps(state: &State, key: impl Fn(Action) -> String) -> Option<Panel> {
    let visible = state.visible();
    let text = match (state.game().board().moves_made(), visible.legal_moves().first()) {
        (0, Some(&Move::Shift { from, to, count })) => format!(
            "Build runs from king down to ace in one suit. A card goes on any card one higher: \
             press {} and then {} to put the {} on the {}.",
            digit(from),
            digit(to),
            visible.pile(from).last(count).first()?.name(),
            visible.pile(to).top()?.name()
        ),
        (0..=3, _) => format!(
            "Uncover the face-down cards, and try to empty a column. {} deals a new row, {} gives \
             a hint, and {} takes a move back.",
            key(Action::Deal),
            key(Action::Hint),
            key(Action::Undo)
        ),
        _ => return None,
    };
    Some(Panel::new("How to play", text))
}
