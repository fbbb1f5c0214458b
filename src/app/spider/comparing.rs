//! A comparison during play: the tutor's objection, a hint beside the obvious line, or two of the
//! player's own lines.

use super::msg::{Msg, Objection, PlayMsg, Request, Update};
use super::replay::LEAVE;
use super::side_by_side::{OTHER_LINE, STEP, SideBySide};
use crate::app::shared::Panel;
use crate::app::shared::Shortcut::{self, Bound};
use crate::data::Action;
use crate::engine::spider::coach::{Comparison, Sides};
use crate::rules::Place;
use crate::rules::spider::Game;

#[derive(Clone, Debug, PartialEq)]
pub struct Comparing {
    pub both: SideBySide,
    pub objection: Option<Objection>,
    /// Where the move list was opened, if the comparison came from there and must return to it.
    move_list: Option<Place>,
}

impl Comparing {
    pub(super) fn new(comparison: Comparison, objection: Option<Objection>) -> Self {
        Self { both: SideBySide::new(comparison), objection, move_list: None }
    }

    pub(super) fn opened_from(self, move_list: Option<Place>) -> Self {
        Self { move_list, ..self }
    }

    pub(super) fn update(self, action: Action) -> Update<Self> {
        if let Some(both) = self.both.act(action) {
            return (Self { both, ..self }, vec![]);
        }
        let answer = |msg| [Msg::Close, Msg::Play(msg)].map(Request::Send).into();
        let requests = match (action, self.objection.clone()) {
            (Action::Menu | Action::Undo, Some(objection)) => {
                answer(PlayMsg::ThinkAgain(objection.better))
            }
            (Action::Confirm, Some(objection)) => answer(PlayMsg::ShowBetter(objection.better)),
            (Action::PlayOrPause, Some(objection)) => {
                answer(PlayMsg::PlayOn(objection.moves, objection.oversight))
            }
            (Action::Menu | Action::Confirm, None) => {
                vec![Request::Send(self.move_list.map_or(Msg::Close, Msg::ListMoves))]
            }
            // A quick player's next move may arrive after the objection. A refusal would cover up
            // the tutor's reason, so the key is dropped.
            (Action::Column(_), Some(_)) => vec![],
            _ => vec![Request::refuse("these two lines can only be viewed")],
        };
        (self, requests)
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

/// Compares the current line of play with line `other`, from where they part. Returns `None` if
/// they never part.
pub(super) fn own_lines(game: &Game, other: usize) -> Option<Comparison> {
    let (fork, [ours, theirs]) = game.fork_with(other)?;
    Some(Comparison::of_players_lines(
        &fork,
        [(game.history.here().line + 1, &ours), (other + 1, &theirs)],
    ))
}
