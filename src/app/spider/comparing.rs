//! A comparison during play: the tutor's objection, a hint beside the obvious line, or two of the
//! player's own lines.

use super::dialog::Dialog;
use super::msg::{Msg, PlayMsg, Request, Update};
use super::replay::LEAVE;
use super::screen::Screen;
use super::side_by_side::{OTHER_LINE, STEP, SideBySide};
use crate::app::shared::Panel;
use crate::app::shared::Shortcut::{self, Bound};
use crate::data::Action;
use crate::engine::spider::coach::{Comparison, Fault, Oversight, Sides};
use crate::rules::spider::{Game, Move};

#[derive(Clone, Debug, PartialEq)]
pub struct Comparing {
    pub both: SideBySide,
    pub objection: Option<Objection>,
    /// The move list, if the comparison was asked for there.
    back: Option<Dialog>,
}

/// Why the tutor has stopped some moves, which wait for the player's answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    pub fault: Fault,
    pub oversight: Oversight,
    pub moves: Vec<Move>,
    /// From the last new card.
    pub better: Vec<Move>,
}

impl Comparing {
    pub(super) fn new(comparison: Comparison, objection: Option<Objection>) -> Self {
        Self { both: SideBySide::new(comparison), objection, back: None }
    }

    pub(super) fn opened_from(self, back: Option<Dialog>) -> Self {
        Self { back, ..self }
    }

    pub(super) fn update(self, msg: Msg) -> Update<Screen> {
        let Msg::Act(action) = msg else { return (Screen::Comparing(self), vec![]) };
        if let Some(both) = self.both.act(action) {
            return (Screen::Comparing(Self { both, ..self }), vec![]);
        }
        let answer = |msg| (Screen::Table, vec![Request::Send(Msg::Play(msg))]);
        match (action, self.objection.clone()) {
            (Action::Menu | Action::Undo, Some(objection)) => {
                answer(PlayMsg::ThinkAgain(objection.better))
            }
            (Action::Confirm, Some(objection)) => answer(PlayMsg::ShowBetter(objection.better)),
            (Action::PlayOrPause, Some(objection)) => {
                answer(PlayMsg::PlayOn(objection.moves, objection.oversight))
            }
            (Action::Menu | Action::Confirm, None) => {
                (self.back.map_or(Screen::Table, Screen::Dialog), vec![])
            }
            // A quick player's next move arrives after the objection, and a refusal would hide its reason.
            (Action::Column(_), Some(_)) => (Screen::Comparing(self), vec![]),
            _ => {
                (Screen::Comparing(self), vec![Request::refuse("these two lines are only on show")])
            }
        }
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        match self.objection {
            Some(_) => vec![
                OTHER_LINE,
                Bound(Action::Confirm, "take the better"),
                Bound(Action::PlayOrPause, "play on"),
                STEP,
                Bound(Action::Menu, "think again"),
            ],
            None => vec![OTHER_LINE, STEP, LEAVE],
        }
    }

    pub fn panel(&self) -> Panel {
        let comparison = &self.both.comparison;
        let [first, second] = comparison.sides.names();
        let title = match &self.objection {
            Some(objection) => format!("That would be {}", objection.fault.verdict()),
            None if matches!(comparison.sides, Sides::Lines(..)) => {
                format!("Your {first} and {second}, up to their first new card")
            }
            None => format!("Why {second}, and not {first}"),
        };
        Panel::new(title, comparison.reason())
    }
}

/// The line that the game is on beside `other`, from where they part. `None` if they do not.
pub(super) fn own_lines(game: &Game, other: usize) -> Option<Comparison> {
    let (fork, [ours, theirs]) = game.parting_from(other)?;
    Some(Comparison::of_own(&fork, [(game.history.here().line + 1, &ours), (other + 1, &theirs)]))
}
