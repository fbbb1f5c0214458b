//! The tutor, which grades a decision before its card is turned or its row dealt.

use super::hint::{Advisor, Content, Hint};
use super::job::Job;
use super::msg::{Msg, Request};
use super::state::{Pending, State};
use crate::app::shared::attempt::Aid;
use crate::app::shared::request::{Item, Question};
use crate::app::shared::settings::Settings;
use crate::engine::Grade;
use crate::engine::spider::coach::{Advice, Decision, percent};
use crate::rules::spider::Move;

impl State {
    /// Plays the player's own moves, once the tutor has passed them.
    pub(super) fn consult_tutor(&mut self, moves: &[Move], settings: &Settings) -> Vec<Request> {
        let is_legal = self.game().unknown_shown_by(moves).is_ok();
        let is_advised = self.plan().is_some_and(|plan| plan.remaining().starts_with(moves));
        if !(is_legal && !is_advised && self.visible().first_decision(moves).1) {
            return self.step(moves, settings);
        }
        let (start, played) = self.game().open_decision();
        let job = Job::Tutor(start.board().visible().clone(), [&played, moves].concat());
        self.pending = Some(Pending { moves: moves.into(), held: Vec::new() });
        [self.play.use_aid(Aid::Hints), vec![Request::Run(job)]].concat()
    }

    /// Goes back to the last new card, and offers a better line from there.
    pub(super) fn show_better(&mut self, advice: Advice, settings: &Settings) -> Vec<Request> {
        let requests = self.seek(self.game().open_decision().0.history.cursor(), settings);
        let content = Content::offering(vec![advice]);
        self.hint = Some(Hint { advisor: Advisor::Coach, content, playback: None });
        requests
    }
}

/// What to ask the player about `moves`, if they end a blunder.
pub fn objection(decision: &Decision, moves: &[Move]) -> Option<Question<Msg>> {
    if decision.grade != Grade::Blunder {
        return None;
    }
    let better = Advice::explaining(&decision.table, decision.better.clone());
    let better = Advice { chance: Some(decision.chance), ..better };
    let items = [
        Item::new("Think again", "Nothing is played", None),
        Item::new(
            "Show me",
            "Back to the last new card, with a better plan",
            Some(Msg::ShowBetter(better)),
        ),
        Item::new("Play on", "Make the move anyway", Some(Msg::PlayOn(moves.into()))),
    ];
    let (best, left) = (percent(decision.chance), percent(decision.chance - decision.loss));
    let text = format!("The best plan since the last new card wins {best}. This one wins {left}.");
    Some(Question { text, ..Question::new("That would be a blunder", items) })
}
