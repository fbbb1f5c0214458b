//! Everything that the program knows, and how the screen is shared out.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};

use super::hangman::Hangman;
use super::jobs::Jobs;
use super::msg::{Job, Msg};
use super::popup::Popup;
use super::reviews::ReviewBacklog;
use super::shared::{Context, Frontend, Notice, Presence, SPINNER_FRAME, Seed, Wanted, rows_for};
use super::spider::Spider;
use crate::data::{GameKind, Saved, Settings, Toggle};

pub const MIN_SIZE: Size = Size::new(60, 16);
const SIDE_BY_SIDE_WIDTH: u16 = 160;
const MIN_GALLOWS_WIDTH: u16 = 46;

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub spider: Spider,
    pub hangman: Hangman,
    pub popup: Option<Popup>,
    pub focus: GameKind,
    pub settings: Arc<Settings>,
    pub notice: Option<Notice>,
    /// The reason that games are not being saved, while saving is failing.
    pub warning: Option<String>,
    pub(super) is_paste_stalled: bool,
    pub frontend: Frontend,
    pub reviews: ReviewBacklog,
    pub(super) visited: Visited,
    pub(super) jobs: Jobs,
    pub(super) today: Date,
    /// The time since a mouse click last dealt a row, for spotting a double click.
    pub(super) since_deal_click: Duration,
    pub(super) is_new_player: bool,
    pub(super) has_window_focus: bool,
}

/// Which games the player has brought to the front since the program started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visited {
    OnlyTitle,
    OneGame,
    BothGames,
}

/// What the program starts with, from the command line and the environment.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub settings: Settings,
    /// The first message, which opens what the command asked for. Without one, the title screen
    /// opens.
    pub opening: Option<Msg>,
    pub frontend: Frontend,
    pub seed: u64,
    pub today: Date,
    /// Problems that were met while loading, to be shown to the player.
    pub notes: Vec<String>,
    /// The reason that nothing can be saved, if the data folder is unusable.
    pub warning: Option<String>,
}

/// The parts of the screen, from the top down.
pub struct Areas {
    pub games: Rect,
    pub warning: Rect,
    pub footer: Rect,
}

impl Model {
    pub(super) fn new(flags: Flags, saved: Saved) -> Self {
        let (variant, today) = (flags.settings.variant, flags.today);
        let [games, rounds] = [GameKind::Spider, GameKind::Hangman].map(|game| saved.waiting(game));
        let spider = saved.spider.map(|play| play.resumed(today));
        let hangman = saved.hangman.map(|play| play.resumed(today));
        Self {
            spider: Spider::new(spider, games, saved.lessons, variant, Seed(flags.seed)),
            hangman: Hangman::new(hangman, rounds, Seed(!flags.seed)),
            popup: None,
            focus: saved.focus,
            settings: Arc::new(flags.settings),
            notice: None,
            warning: flags.warning,
            is_paste_stalled: false,
            frontend: flags.frontend,
            reviews: ReviewBacklog::default(),
            visited: Visited::OnlyTitle,
            jobs: Jobs::default(),
            today: flags.today,
            since_deal_click: Duration::MAX,
            is_new_player: saved.is_new_player,
            has_window_focus: true,
        }
    }

    pub fn is_on_title(&self) -> bool {
        self.visited == Visited::OnlyTitle
    }

    pub fn context(&self, game: GameKind) -> Context {
        let is_in_front = self.focus == game && self.popup.is_none();
        Context {
            settings: self.settings.clone(),
            today: self.today,
            is_new_player: self.is_new_player,
            passed: self.spider.lessons_passed.clone(),
            game,
            has_focus: self.focus == game,
            presence: match (is_in_front, self.has_window_focus) {
                (true, true) => Presence::InFront,
                (true, false) => Presence::WindowBehind,
                (false, _) => Presence::Behind,
            },
            frontend: self.frontend,
            area: self.area(game),
            notice: self.notice.clone().filter(|_| is_in_front),
            progress: self.jobs.progress(game),
        }
    }

    /// The context for the open popup, which shows any notice in place of the game behind it.
    pub fn popup_context(&self) -> Context {
        Context { notice: self.notice.clone(), ..self.context(self.focus) }
    }

    pub(super) fn wanted_jobs(&self) -> Vec<Job> {
        fn runnable<J>(wanted: Vec<Wanted<J>>, context: &Context) -> impl Iterator<Item = J> {
            wanted.into_iter().filter_map(|job| job.runnable(context.area.is_some()))
        }
        let [spider, hangman] =
            [GameKind::Spider, GameKind::Hangman].map(|game| self.context(game));
        let review = self.reviews.pass().cloned().map(Job::ReviewNext).map(Wanted::Background);
        runnable(self.spider.jobs(&spider), &spider)
            .map(Job::Spider)
            .chain(runnable(self.hangman.jobs(), &hangman).map(Job::Hangman))
            .chain(self.popup.as_ref().and_then(|popup| popup.job(&self.popup_context())))
            .chain(review.and_then(|job| job.runnable(self.areas().is_some())))
            .collect()
    }

    /// Where the terminal's cursor belongs, for a braille display or a magnifier to follow.
    pub fn caret(&self) -> Option<Position> {
        self.areas()?;
        match (&self.popup, self.focus) {
            (Some(popup), _) => popup.caret(&self.popup_context()),
            (None, GameKind::Spider) => self.spider.caret(&self.context(GameKind::Spider)),
            (None, GameKind::Hangman) => None,
        }
    }

    /// Whether a popup or one of Spider's dialogs is taking every key.
    pub fn has_box(&self) -> bool {
        self.popup.is_some() || (self.focus == GameKind::Spider && self.spider.shape().is_some())
    }

    /// How long the runtime may sleep if nothing happens. `None` means until the next event.
    pub fn next_wake(&self) -> Option<Duration> {
        let spider = self.spider.next_wake(&self.context(GameKind::Spider));
        let hangman = self.hangman.next_wake(&self.context(GameKind::Hangman));
        [spider, hangman, self.jobs.is_busy().then_some(SPINNER_FRAME)].into_iter().flatten().min()
    }

    /// The warning that stands above the footer on every screen, if there is one.
    pub fn alarm(&self) -> Option<&str> {
        let stalled = "A paste has not ended, so keys do nothing. Press Esc to end it.";
        self.is_paste_stalled.then_some(stalled).or(self.warning.as_deref())
    }

    /// Divides up the screen. Returns `None` in line mode, or if the screen is too small to play
    /// on.
    pub fn areas(&self) -> Option<Areas> {
        let size = self.frontend.size();
        if size.width < MIN_SIZE.width || size.height < MIN_SIZE.height {
            return None;
        }
        let warning = self.alarm().map_or(0, |text| rows_for(text, size.width).min(2));
        let rows = Layout::vertical([Fill(1), Length(warning), Length(1)]);
        let [games, warning, footer] = rows.areas(size.into());
        Some(Areas { games, warning, footer })
    }

    /// The part of the screen where a game is drawn. A wide screen shows both games, once the one
    /// behind has been started or visited.
    fn area(&self, game: GameKind) -> Option<Rect> {
        let games = self.areas().filter(|_| !self.is_on_title())?.games;
        let is_other_started = match self.focus {
            GameKind::Spider => self.hangman.is_at_stake(),
            GameKind::Hangman => self.spider.play.playthrough.is_at_stake(),
        };
        let is_wanted = is_other_started || self.visited == Visited::BothGames;
        if !(is_wanted && self.settings[Toggle::SideBySide] && games.width >= SIDE_BY_SIDE_WIDTH) {
            return (self.focus == game).then_some(games);
        }
        let halves = Layout::horizontal([Fill(1), Length(MIN_GALLOWS_WIDTH.max(games.width / 4))]);
        let [left, right] = halves.spacing(1).areas(games);
        Some(if game == GameKind::Spider { left } else { right })
    }
}
