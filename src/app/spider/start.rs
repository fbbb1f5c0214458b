//! Beginning a game, and leaving the last one.

use super::card_entry::{CardEntry, Purpose};
use super::job::Job;
use super::msg::{Msg, Request, Start};
use super::state::{Dialog, State};
use crate::app::shared::actions::Action;
use crate::app::shared::attempt::Aid;
use crate::app::shared::focus::Focus;
use crate::app::shared::playthrough::{Playthrough, Write};
use crate::app::shared::request::Question;
use crate::app::shared::settings::Settings;
use crate::app::shared::tickets::Topic;
use crate::engine::spider::winnable::daily_deal;
use crate::rules::spider::{DealNumber, Game, Variant};
use crate::text::counted;

impl State {
    pub(super) fn ask_to_start(&mut self, start: Start, settings: &Settings) -> Vec<Request> {
        if self.play.is_at_stake() && !self.carries_on(&start, settings) {
            return vec![Request::Ask(Question::abandon("game", Msg::Start(start)))];
        }
        self.start(start, settings)
    }

    pub(super) fn open(&mut self, start: Start, settings: &Settings) -> Vec<Request> {
        if self.is_described_by(&start, settings) {
            self.resume(settings)
        } else {
            self.start(start, settings)
        }
    }

    pub(super) fn start(&mut self, start: Start, settings: &Settings) -> Vec<Request> {
        let closing = self.close_study();
        if self.carries_on(&start, settings) {
            return [closing, self.resume(settings)].concat();
        }
        let variant = settings.variant;
        let requests = match start {
            Start::Random if settings.winnable => self.find_winnable(variant),
            Start::Random => {
                let deal = DealNumber::wrapping(self.seeds.draw());
                self.begin(Game::numbered(deal, variant), None, settings)
            }
            Start::Companion => {
                self.dialog = Some(Dialog::Cards(CardEntry::new(Purpose::Opening(variant))));
                Vec::new()
            }
            Start::TakeUp(play) => self.install(*play, settings),
            Start::Daily => self.begin(self.daily(settings), None, settings),
            Start::Numbered(deal) => self.begin(Game::numbered(deal, variant), None, settings),
            Start::Again => {
                let Game { history, deal } = self.game();
                self.begin(Game::starting_from(history.start().clone(), *deal), None, settings)
            }
            Start::File(path) => self.load("Reading the game...", Job::OpenFile(path)),
            Start::Loaded(game) => self.begin(*game, Some(Aid::File), settings),
        };
        [closing, vec![Request::Focus], requests].concat()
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
        self.install(next, settings)
    }

    pub(super) fn begin_winnable(&mut self, game: Game, settings: &Settings) -> Vec<Request> {
        let mut next = Playthrough::new(game, self.seeds.draw());
        next.attempt.is_known_winnable = true;
        self.install(next, settings)
    }

    fn install(&mut self, next: Playthrough<Game>, settings: &Settings) -> Vec<Request> {
        let mut requests = self.play.abandon(next);
        for request in &mut requests {
            if let Request::Write(Write::Record(result)) = request {
                result.error_rate = self.error_rate;
            }
        }
        *self = Self {
            speed: self.speed,
            shows_tracker: self.shows_tracker,
            lessons_passed: std::mem::take(&mut self.lessons_passed),
            ..Self::at(self.play.clone(), self.seeds, self.today)
        };
        requests.extend(
            [Topic::NewGame, Topic::Hint, Topic::Tutor, Topic::Study, Topic::Bests]
                .map(Request::Cancel),
        );
        requests.extend(self.check_position(settings));
        requests
    }

    /// Asking for today's deal in the middle of it carries on, as does taking up this very game.
    fn carries_on(&self, start: &Start, settings: &Settings) -> bool {
        match start {
            Start::Daily => self.is_described_by(start, settings),
            Start::TakeUp(play) => play.attempt.id == self.play.attempt.id,
            _ => false,
        }
    }

    /// Whether `start` could have begun the game in progress.
    fn is_described_by(&self, start: &Start, settings: &Settings) -> bool {
        let starts_as = |game: &Game| game.history.start() == self.game().history.start();
        let is_same_kind = self.visible().variant() == settings.variant;
        // A companion game is worth resuming before its first move: its cards were typed in.
        let is_in_progress =
            self.play.is_at_stake() || (self.is_companion() && !self.play.attempt.is_recorded);
        is_in_progress
            && match start {
                Start::Daily => starts_as(&self.daily(settings)),
                Start::Numbered(deal) => starts_as(&Game::numbered(*deal, settings.variant)),
                Start::Random => {
                    is_same_kind && settings.winnable && self.play.attempt.is_known_winnable
                }
                Start::Companion => is_same_kind && self.is_companion(),
                // The game has passed through the file's position, with whatever cards it knows.
                Start::Loaded(file) => {
                    let earlier = self.game().history.past().map(|(_, board)| board);
                    let mut boards = earlier.chain([self.game().history.start()]);
                    boards.any(|board| {
                        board == file.board()
                            || (self.is_companion() && board.visible() == file.board().visible())
                    })
                }
                Start::Again | Start::File(_) | Start::TakeUp(_) => false,
            }
    }

    fn daily(&self, settings: &Settings) -> Game {
        Game::numbered(daily_deal(self.today), settings.variant)
    }

    fn find_winnable(&mut self, variant: Variant) -> Vec<Request> {
        let seed = self.seeds.draw();
        self.load("Finding a deal that can be won...", Job::FindWinnable { seed, variant })
    }

    fn load(&mut self, text: &'static str, job: Job) -> Vec<Request> {
        self.loading = Some(text);
        vec![Request::Run(job)]
    }
}
