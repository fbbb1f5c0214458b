//! Moves, undo and redo, and the tutor that may stop a move.

use std::convert::identity;

use super::state::{Findings, Play};
use crate::app::shared::{Chain, Context, Item, Question};
use crate::app::spider::animation::Animation;
use crate::app::spider::msg::{Msg, PlayMsg, Purpose, Request, Update};
use crate::app::spider::selection::{Moves, Selection};
use crate::data::{Aid, Toggle};
use crate::engine::Grade;
use crate::engine::spider::coach::{Advice, Decision, Fault};
use crate::rules::Place;
use crate::rules::spider::{Game, Move, Refusal, Step};

impl Play {
    /// Takes the next selection, and plays whatever move it has completed.
    pub(super) fn choose(
        self,
        (selection, moves): (Selection, Moves),
        context: &Context,
    ) -> Update<Self> {
        let play = Self { selection, ..self };
        match moves {
            Ok(moves) if moves.is_empty() => (play, vec![]),
            Ok(moves) if context.settings[Toggle::Tutor] && play.concerns_tutor(&moves) => {
                Self { tutored: Some(moves), ..play }.use_aid(Aid::Hints)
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
                (self, vec![Request::Send(Msg::AskForCards(Purpose::Reveal(moves.into())))])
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
        is_it: fn(&Step) -> bool,
        refusal: &str,
        context: &Context,
    ) -> Update<Self> {
        match self.game().before_last(is_it) {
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

    /// The tutor grades the player's own decisions, before their card is turned or their row dealt.
    fn concerns_tutor(&self, moves: &[Move]) -> bool {
        let is_legal = self.game().unknown_shown_by(moves).is_ok();
        let is_advised = self.plan().is_some_and(|plan| plan.remaining().starts_with(moves));
        let (_, shows_card) = self.visible().first_decision(moves);
        is_legal && shows_card && !is_advised
    }

    /// Plays the moves that have waited, unless they end a mistake that the player could have seen.
    pub(super) fn on_tutored(self, decision: Decision, context: &Context) -> Update<Self> {
        // With few suits the expert wins anyway, so careless play is rarely more than an inaccuracy.
        let is_worth_stopping = |fault: Fault| {
            !fault.is_hard && (fault.is_for_novice || decision.grade >= Grade::Mistake)
        };
        match (self.tutored, Self { tutored: None, ..self }) {
            (Some(moves), play) if decision.fault.is_some_and(is_worth_stopping) => {
                (play, vec![Request::Ask(objection(decision, moves))])
            }
            (Some(moves), play) => play.step(&moves, context),
            (None, play) => (play, vec![]),
        }
    }
}

fn objection(decision: Decision, moves: Vec<Move>) -> Question<Msg> {
    let (stake, kind) =
        decision.fault.map(|it| (it.to_string(), it.kind.to_string())).unwrap_or_default();
    let text = format!("{} {stake}", decision.reason);
    let show =
        Msg::Play(PlayMsg::ShowBetter(Advice::explaining(&decision.position, decision.better)));
    let items = [
        Item::new("Think again", "Nothing is played", None),
        Item::new("Show me", "Back to the last new card, with a better plan", show),
        Item::new("Play on", "Make the move anyway", Msg::Play(PlayMsg::PlayOn(moves))),
    ];
    Question { text, ..Question::new(format!("That would be {kind}"), items) }
}
