//! Moves, undo and redo, and the tutor that may stop a move.

use std::convert::identity;

use super::state::{Findings, Play};
use crate::app::shared::{Chain, Context};
use crate::app::spider::animation::Animation;
use crate::app::spider::msg::{CardsWanted, Msg, Objection, Request, Update};
use crate::app::spider::selection::{Moves, Selection};
use crate::data::{Aid, Toggle};
use crate::engine::Grade;
use crate::engine::spider::coach::{Comparison, Decision, Oversight};
use crate::rules::Place;
use crate::rules::spider::{Game, Move, Refusal, Step};

impl Play {
    /// Stores the new selection, and plays the move that it completes, if any.
    pub(super) fn choose(
        self,
        (selection, moves): (Selection, Moves),
        context: &Context,
    ) -> Update<Self> {
        let play = Self { selection, ..self };
        match moves {
            Ok(moves) if moves.is_empty() => (play, vec![]),
            Ok(moves) if context.settings[Toggle::Tutor] && play.needs_tutor(&moves) => {
                Self { awaiting_tutor: Some(moves), ..play }.use_aid(Aid::Hints)
            }
            Ok(moves) => play.step(&moves, context),
            Err(reason) => (play, vec![Request::refuse(reason)]),
        }
    }

    /// Plays some moves as one undo step, or says why not.
    pub(super) fn step(self, moves: &[Move], context: &Context) -> Update<Self> {
        let author =
            self.hint.as_ref().and_then(|hint| hint.author_of(moves)).unwrap_or_else(|| {
                self.playthrough.attempt.advised.author_of(self.game().board(), moves)
            });
        match self.game().play_by(author, moves) {
            Ok(game) => self.commit(game, None, context),
            Err(Refusal::UnknownCard) => {
                (self, vec![Request::Send(Msg::AskForCards(CardsWanted::Reveal(moves.into())))])
            }
            Err(refusal) => (self, vec![Request::refuse(refusal)]),
        }
    }

    /// Undoes or redoes until `cursor` steps are played.
    pub(super) fn seek(self, cursor: usize, context: &Context) -> Update<Self> {
        let line = self.game().history.here().line;
        self.go_to(Place { line, depth: cursor }, context)
    }

    pub(super) fn go_to(self, place: Place, context: &Context) -> Update<Self> {
        let game = self.game().go_to(place);
        let (before, after) = (self.game().history.here(), game.history.here());
        if after == before {
            return (self, vec![]);
        }
        let is_same_line = after.line == before.line;
        let undo = (after.depth < before.depth || !is_same_line).then_some(Aid::Undo);
        let committed = self.with_playback(None).commit(game, undo, context);
        committed.map(|play| Self { animation: play.animation.filter(|_| is_same_line), ..play })
    }

    /// Goes back to just before the latest step of some kind.
    pub(super) fn undo_last(
        self,
        is_wanted: fn(&Step) -> bool,
        refusal: &str,
        context: &Context,
    ) -> Update<Self> {
        match self.game().before_last(is_wanted) {
            Some(cursor) => self.seek(cursor, context),
            None => (self, vec![Request::refuse(refusal)]),
        }
    }

    pub(super) fn commit(self, game: Game, aid: Option<Aid>, context: &Context) -> Update<Self> {
        let animation =
            Animation::between(self.game(), &game).filter(|_| context.settings[Toggle::Animations]);
        let aids = aid.into_iter().chain(self.is_debugging.then_some(Aid::Debug));
        let (selection, findings) = (self.selection.put_down(), Findings::default());
        let committed = self.playthrough.commit(game, aids, context.today, identity);
        committed.map(|playthrough| {
            Self { playthrough, selection, animation, findings, ..self }.keep_to_plan()
        })
    }

    /// Whether the tutor should grade these moves first. It grades the player's own decisions, just
    /// before they turn up a card or deal a row.
    fn needs_tutor(&self, moves: &[Move]) -> bool {
        let is_legal = self.game().unknown_shown_by(moves).is_ok();
        let is_advised = self.plan().is_some_and(|plan| plan.remaining().starts_with(moves));
        let (_, shows_card) = self.visible().first_decision(moves);
        is_legal && shows_card && !is_advised
    }

    /// Plays the moves that were waiting for the tutor, unless it objects to them.
    pub(super) fn on_tutored(self, decision: Decision, context: &Context) -> Update<Self> {
        let (waiting, play) = (self.awaiting_tutor, Self { awaiting_tutor: None, ..self });
        let Some(moves) = waiting else { return (play, vec![]) };
        match play.objection(decision, &moves) {
            Some(objection) => (play, vec![Request::Send(Msg::Object(Box::new(objection)))]),
            None => play.step(&moves, context),
        }
    }

    /// The tutor's objection, if it has one. It stops any blunder, and a mistake that it can
    /// explain. It does not repeat an objection that the player has overruled.
    fn objection(&self, decision: Decision, moves: &[Move]) -> Option<(Comparison, Objection)> {
        let (fault, oversight) = (decision.fault?, Oversight::of(&decision)?);
        let least = if fault.kind.is_some() { Grade::Mistake } else { Grade::Blunder };
        let is_new = self.overruled.iter().all(|earlier| !earlier.is_same_as(&oversight));
        let objection =
            Objection { fault, oversight, moves: moves.into(), better: decision.better() };
        (fault.grade >= least && is_new).then_some((decision.comparison?, objection))
    }

    pub(super) fn play_on(
        mut self,
        moves: &[Move],
        oversight: Oversight,
        context: &Context,
    ) -> Update<Self> {
        self.overruled.push(oversight);
        self.step(moves, context)
    }
}
