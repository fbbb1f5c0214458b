//! Beginning a round, and leaving the last one.

use jiff::SignedDuration;
use jiff::civil::date;

use super::job::Job;
use super::msg::{Msg, Request};
use super::new_round::NewRound;
use super::state::{State, Wait};
use super::table::Table;
use super::variety::Progress;
use crate::app::shared::attempt::Aid;
use crate::app::shared::playthrough::Playthrough;
use crate::app::shared::request::Question;
use crate::app::shared::settings::Settings;
use crate::app::shared::tickets::Topic;
use crate::rules::hangman::Game;

impl State {
    pub(super) fn ask_to_start(&mut self, settings: &Settings) -> Vec<Request> {
        if self.is_at_stake() {
            return vec![Request::Ask(Question::abandon("round", Msg::Start))];
        }
        self.start(settings)
    }

    pub(super) fn start(&mut self, settings: &Settings) -> Vec<Request> {
        let round = NewRound::new(settings, self.seeds.draw());
        self.open(round)
    }

    pub(super) fn ask_to_start_daily(&mut self) -> Vec<Request> {
        let today = date(1970, 1, 1).saturating_add(SignedDuration::from_hours(24 * self.today));
        let round = NewRound::daily(today);
        if self.is_at_stake() && !self.is_playing(&round) {
            return vec![Request::Ask(Question::abandon("round", Msg::Open(Box::new(round))))];
        }
        self.open(round)
    }

    pub(super) fn open(&mut self, round: NewRound) -> Vec<Request> {
        self.reviewer = None;
        if self.is_playing(&round) {
            return vec![Request::Focus];
        }
        vec![self.set_up(Job::OpenRound(round)), Request::Focus]
    }

    /// While the gallows is on screen, there is a round for it.
    pub(super) fn open_if_empty(&mut self, settings: &Settings) -> Option<Request> {
        let is_empty = self.table.is_none() && self.reviewer.is_none() && self.failure.is_none();
        (self.is_shown && is_empty && !self.is_dealer_thinking()).then(|| {
            let round = NewRound::new(settings, self.seeds.draw());
            self.set_up(Job::OpenRound(round))
        })
    }

    pub(super) fn set_up(&mut self, job: Job) -> Request {
        self.wait = Some(Wait::for_round(self.is_shown));
        Request::Run(job)
    }

    pub(super) fn on_opened(
        &mut self,
        game: Game,
        progress: Option<Progress>,
        summary: Option<String>,
    ) -> Vec<Request> {
        let is_same_list = |old: &Table| old.game().config.source == game.config.source;
        let summary =
            summary.filter(|_| !self.has_told_summary || !self.table.iter().any(is_same_list));
        let mut requests = self.begin(game, None);
        if let Some(table) = &mut self.table {
            table.progress = progress;
        }
        if let Some(summary) = summary {
            self.has_told_summary = true;
            requests.push(Request::say(summary));
        }
        requests
    }

    pub(super) fn begin(&mut self, game: Game, aid: Option<Aid>) -> Vec<Request> {
        let mut next = Playthrough::new(game, self.seeds.draw());
        next.attempt.aids.extend(aid);
        self.replace(next)
    }

    pub(super) fn take_up(&mut self, play: Playthrough<Game>) -> Vec<Request> {
        self.reviewer = None;
        // What is kept of the current round may be behind it.
        if self.table.iter().any(|table| table.play.attempt.id == play.attempt.id) {
            return Vec::new();
        }
        self.replace(play)
    }

    fn replace(&mut self, next: Playthrough<Game>) -> Vec<Request> {
        let mut requests = match &mut self.table {
            Some(old) => old.play.abandon(next.clone()),
            None => vec![next.save()],
        };
        self.table = Some(Table::new(next));
        self.cheat_list = None;
        self.failure = None;
        self.animation = None;
        self.wait = None;
        requests.push(Request::Cancel(Topic::Dealer));
        requests
    }

    fn is_at_stake(&self) -> bool {
        self.table.iter().any(|table| table.play.is_at_stake())
    }

    /// Asking for today's round in the middle of it, or at its end, goes back to it.
    fn is_playing(&self, round: &NewRound) -> bool {
        round.config.daily.is_some() && self.table.iter().any(|it| it.game().config == round.config)
    }
}
