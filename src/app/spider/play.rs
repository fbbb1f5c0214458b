//! Moves, undo and redo.

use super::animation::Animation;
use super::card_entry::{CardEntry, Purpose};
use super::job::{Job, Outlook};
use super::msg::Request;
use super::state::{Dialog, State};
use crate::app::shared::attempt::Aid;
use crate::app::shared::settings::Settings;
use crate::app::shared::tickets::Topic;
use crate::rules::spider::{Game, Move, Refusal};

impl State {
    /// Plays some moves as one undo step, or says why not.
    pub(super) fn step(&mut self, moves: &[Move], settings: &Settings) -> Vec<Request> {
        let game = match self.game().play(moves) {
            Ok(game) => game,
            Err(Refusal::UnknownCard) => {
                self.dialog = Some(Dialog::Cards(CardEntry::new(Purpose::Reveal(moves.into()))));
                return Vec::new();
            }
            Err(refusal) => return vec![Request::refuse(refusal)],
        };
        self.hint = self.hint.take().and_then(|hint| hint.after(moves));
        self.commit(game, None, settings)
    }

    /// Undoes or redoes until `cursor` steps are played.
    pub(super) fn seek(&mut self, cursor: usize, settings: &Settings) -> Vec<Request> {
        let before = self.game().history.cursor();
        let game = self.game().with(self.game().history.seek(cursor));
        if game.history.cursor() == before {
            return Vec::new();
        }
        self.hint = None;
        self.commit(game, (cursor < before).then_some(Aid::Undo), settings)
    }

    pub(super) fn commit(
        &mut self,
        game: Game,
        aid: Option<Aid>,
        settings: &Settings,
    ) -> Vec<Request> {
        self.selection.held = None;
        self.error_rate = None;
        self.animation = Animation::between(self.game(), &game).filter(|_| settings.animations);
        let aids = aid.into_iter().chain(self.is_debugging.then_some(Aid::Debug));
        let mut requests = self.play.commit(game, aids);
        requests.push(Request::Cancel(Topic::Hint));
        requests.extend(self.check_position(settings));
        requests
    }

    /// Starts the background checks on the position.
    pub(super) fn check_position(&mut self, settings: &Settings) -> Vec<Request> {
        self.outlook = Outlook::Open;
        self.winnable = None;
        let mut requests = vec![Request::Cancel(Topic::Outlook), Request::Cancel(Topic::Winnable)];
        if settings.chance {
            let job = Job::Chances { game: self.game().clone(), known: self.chances.clone() };
            requests.extend(self.play.use_aid(Aid::Hints));
            requests.push(Request::Run(job));
        } else {
            self.chances.clear();
            requests.push(Request::Cancel(Topic::Chances));
        }
        if self.visible().is_won() {
            requests.push(Request::Run(Job::FindBests { attempt: self.play.attempt.id }));
            return requests;
        }
        if self.visible().deals_left() == 0 {
            requests.push(Request::Run(Job::CheckOutlook(self.visible().clone())));
        }
        if settings.indicator && !self.is_companion() {
            requests.extend(self.play.use_aid(Aid::Solver));
            requests.push(Request::Run(Job::CheckWinnable(self.game().board().clone())));
        }
        requests
    }
}
