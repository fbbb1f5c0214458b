//! Beginning a game, and leaving the last one.

use super::job::Job;
use super::msg::{Msg, Request, Start};
use super::state::State;
use crate::app::shared::actions::Action;
use crate::app::shared::attempt::Aid;
use crate::app::shared::focus::Focus;
use crate::app::shared::playthrough::Playthrough;
use crate::app::shared::request::Question;
use crate::app::shared::settings::Settings;
use crate::app::shared::tickets::Topic;
use crate::engine::spider::winnable::daily_deal;
use crate::rules::spider::{DealNumber, Dealing, Game, Suits, Variant};
use crate::text::counted;

impl State {
    pub(super) fn ask_to_start(&mut self, start: Start, settings: &Settings) -> Vec<Request> {
        if self.play.is_at_stake() && !self.is_playing(&start, settings) {
            return vec![Request::Ask(Question::abandon("game", Msg::Start(start)))];
        }
        self.start(start, settings)
    }

    pub(super) fn start(&mut self, start: Start, settings: &Settings) -> Vec<Request> {
        if self.is_playing(&start, settings) {
            return self.resume(settings);
        }
        let variant = settings.variant;
        let requests = match start {
            Start::Random if settings.winnable => self.find_winnable(variant),
            Start::Random => {
                let deal = DealNumber::wrapping(self.seeds.draw());
                self.begin(Game::numbered(deal, variant), None, settings)
            }
            Start::Lesson => self.find_winnable(Variant::new(Suits::One, Dealing::Standard)),
            Start::Daily => self.begin(self.daily(settings), None, settings),
            Start::Numbered(deal) => self.begin(Game::numbered(deal, variant), None, settings),
            Start::Again => {
                let Game { history, deal } = self.game();
                self.begin(Game::starting_from(history.start().clone(), *deal), None, settings)
            }
            Start::File(path) => self.fetch(Job::OpenFile(path)),
            Start::Loaded(game) => self.begin(*game, Some(Aid::File), settings),
        };
        [vec![Request::Focus], requests].concat()
    }

    pub(super) fn resume(&mut self, settings: &Settings) -> Vec<Request> {
        [vec![Request::Focus], self.check_position(settings)].concat()
    }

    /// Begins a game from a file at its start, to be stepped through.
    pub(super) fn on_opened(&mut self, game: &Game, settings: &Settings) -> Vec<Request> {
        let mut requests = self.begin(game.with(game.history.seek(0)), Some(Aid::File), settings);
        let key = |action| settings.keys.name(Focus::Spider, action);
        requests.push(Request::say(format!(
            "Opened, with {}. {} steps through them; {} lists them.",
            counted(game.history.length(), "move"),
            key(Action::Redo),
            key(Action::History)
        )));
        requests
    }

    pub(super) fn begin(
        &mut self,
        game: Game,
        aid: Option<Aid>,
        settings: &Settings,
    ) -> Vec<Request> {
        let mut next = Playthrough::new(game, self.seeds.draw());
        next.attempt.aids.extend(aid);
        // Cards seen on the last try at this deal stay seen.
        if self.game().history.start() == next.game.history.start() {
            next.attempt.aids.extend(&self.play.attempt.aids);
            if self.play.attempt.is_started {
                next.attempt.aids.insert(Aid::Undo);
            }
        }
        let mut requests = self.play.abandon(next);
        *self = Self {
            speed: self.speed,
            shows_tracker: self.shows_tracker,
            ..Self::at(self.play.clone(), self.seeds, self.today)
        };
        requests.extend([Topic::NewGame, Topic::Hint].map(Request::Cancel));
        requests.extend(self.check_position(settings));
        requests
    }

    /// Asking for today's deal in the middle of it carries on.
    fn is_playing(&self, start: &Start, settings: &Settings) -> bool {
        *start == Start::Daily
            && self.play.is_at_stake()
            && self.daily(settings).history.start() == self.game().history.start()
    }

    fn daily(&self, settings: &Settings) -> Game {
        Game::numbered(daily_deal(self.today), settings.variant)
    }

    fn find_winnable(&mut self, variant: Variant) -> Vec<Request> {
        let seed = self.seeds.draw();
        self.fetch(Job::FindWinnable { seed, variant })
    }

    fn fetch(&mut self, job: Job) -> Vec<Request> {
        self.is_dealing = true;
        vec![Request::Run(job)]
    }
}
