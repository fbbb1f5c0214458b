//! What the commands that play a game share: loading the settings and the saved games, and starting
//! either the full screen or line mode.

use std::error::Error;
use std::io::{self, IsTerminal, Write};

use jiff::civil::Date;
use termprofile::Env;

use super::choices::OneOf;
use super::environment::{self, variable};
use super::output::{CliResult, note};
use super::{hangman_lines, spider_lines};
use crate::app::popup::calendar::FIRST_DAY;
use crate::app::{Flags, Frontend, Msg, hangman, spider};
use crate::data::{
    self, Action, AnyPlaythrough, GameKind, Lists, Saved, Settings, ThemeName, Toggle,
};
use crate::runtime::jobs::review_all;
use crate::runtime::line_mode::LineMode;
use crate::runtime::{full_screen, platform};
use crate::store::games::Games;
use crate::store::paths::Paths;
use crate::store::saves::Store;
use crate::store::{config, lists, recent, today};

#[derive(clap::Args)]
#[command(next_help_heading = "Appearance")]
pub struct DisplayArgs {
    /// The colour theme
    #[arg(long, global = true, value_name = "NAME", value_parser = OneOf(&ThemeName::ALL))]
    theme: Option<ThemeName>,
    /// Draw with ASCII only
    #[arg(long, global = true)]
    ascii: bool,
}

#[derive(clap::Args)]
pub struct DailyArgs {
    /// Play today's game, which can be won and is the same for everyone. Only your first try counts
    #[arg(long)]
    daily: bool,
    /// With --daily, play the game of an earlier day, such as 2026-12-25. Its result is marked as
    /// late
    #[arg(long, requires = "daily", value_parser = daily_date)]
    date: Option<Date>,
}

impl DailyArgs {
    pub fn day(&self) -> Option<Date> {
        self.daily.then(|| self.date.unwrap_or_else(today))
    }
}

fn daily_date(text: &str) -> Result<Date, String> {
    let days = FIRST_DAY..=today();
    let date = text.parse().ok().filter(|date| days.contains(date));
    date.ok_or(format!("give a date from {FIRST_DAY} to {}", days.end()))
}

/// The base settings, plus the flags that Hangman was last started with, which carry over.
pub fn settings(display: &DisplayArgs) -> Result<Settings, Box<dyn Error>> {
    Ok(base_settings(display)?.with_carried())
}

/// The settings from the environment, the settings file and the display flags. Each of those
/// overrides the one before.
pub fn base_settings(display: &DisplayArgs) -> Result<Settings, Box<dyn Error>> {
    let paths = Paths::find()?;
    let path = paths.config.clone();
    let mut settings = Settings { lists: lists::load(&paths), ..config::load(&path)? };
    if let Some(theme) = display.theme {
        settings.theme = theme;
    } else if variable(&Env, "NO_COLOR").is_some() && !config::sets_theme(&path) {
        settings.theme = ThemeName::Mono;
    }
    // The theme has already taken `NO_COLOR` into account. Left to itself, crossterm would turn
    // each colour change into a reset of all attributes, and so lose bold.
    crossterm::style::force_color_output(true);
    settings.terminal = environment::capabilities();
    settings.ascii = display.ascii.then_some(true).or(settings.ascii);
    Ok(settings)
}

pub fn can_use_full_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && variable(&Env, "TERM").is_none_or(|name| name != "dumb")
}

/// Waits for Enter if the desktop seems to have opened this window, because the window would close
/// before an error could be read. A launch from a menu or by a double click has no arguments.
pub fn keep_window_open() {
    if std::env::args_os().len() == 1 && can_use_full_screen() && platform::owns_the_window() {
        note("Press Enter to close.");
        io::stdin().read_line(&mut String::new()).ok();
    }
}

/// Everything that is needed to start playing: the settings, the saved games and their store.
pub struct Launcher {
    pub saved: Saved,
    store: Store,
    paths: Paths,
    notes: Vec<String>,
    pub settings: Settings,
}

impl Launcher {
    pub fn open(settings: Settings) -> Result<Self, Box<dyn Error>> {
        let paths = Paths::find()?;
        let (store, saved, notes) = Store::open(paths.clone());
        Ok(Self { saved, store, paths, notes, settings })
    }

    /// Looks for a game that `is_wanted`: first the current game, then the others in progress,
    /// latest first. Makes the match the current game, and returns whether there was one.
    pub fn resume_where(
        &mut self,
        kind: GameKind,
        is_wanted: impl Fn(&AnyPlaythrough) -> bool,
    ) -> bool {
        let on_table = match kind {
            GameKind::Spider => self.saved.spider.clone().map(AnyPlaythrough::from),
            GameKind::Hangman => self.saved.hangman.clone().map(AnyPlaythrough::from),
        };
        let (games, waiting) = (Games::without_importing(&self.paths), self.saved.waiting(kind).0);
        let others = waiting.iter().filter_map(|(_, other)| games.load(other.attempt).ok());
        match on_table.into_iter().chain(others.map(|other| other.play)).find(is_wanted) {
            Some(AnyPlaythrough::Spider(play)) => self.saved.spider = Some(*play),
            Some(AnyPlaythrough::Hangman(play)) => self.saved.hangman = Some(*play),
            None => return false,
        }
        true
    }

    /// Saves the recent word lists and the flags that carry over. A failure is ignored: little is
    /// lost, and the first save of a game will report the same cause.
    pub fn save_lists(&mut self, lists: Lists) {
        self.store.write(&data::Write::Lists(lists)).ok();
    }

    pub fn add_note(&mut self, note: Option<String>) {
        self.notes.extend(note);
    }

    /// Plays until the player quits. `opening` is the first message. Without one, the full screen
    /// shows its title screen and line mode starts a random game of Spider.
    pub fn play(self, opening: Option<Msg>, is_line_mode: bool, out: &mut impl Write) -> CliResult {
        let Self { saved, store, paths, notes, settings } = self;
        let (seed, warning) = (rand::random(), store.warning());
        let flags = Flags {
            settings,
            opening,
            frontend: Frontend::Lines,
            seed,
            today: today(),
            notes,
            warning,
        };
        if is_line_mode {
            return Ok(play_in_line_mode(flags, saved, store, paths, out)?);
        }
        if let Some(warning) = full_screen::run(flags, saved, store, paths)? {
            note(warning);
        }
        Ok(())
    }
}

fn play_in_line_mode(
    mut flags: Flags,
    saved: Saved,
    store: Store,
    paths: Paths,
    out: &mut impl Write,
) -> io::Result<()> {
    flags.notes.drain(..).chain(flags.warning.clone()).for_each(note);
    // Line mode has no timer to drive animations, so an automatic finish is played at once.
    flags.settings[Toggle::Animations] = false;
    // Line mode cannot show the meter of the chance to win.
    flags.settings[Toggle::Chance] = false;
    flags.opening.get_or_insert(Msg::Spider(spider::Msg::Start(spider::Start::Random)));
    let mut line_mode = LineMode::new(flags, saved, store, paths.clone());
    line_mode.model().notice.iter().for_each(|notice| note(&notice.text));
    let played = match line_mode.model().focus {
        GameKind::Spider => spider_lines::play(&mut line_mode, io::stdin().lock(), out),
        GameKind::Hangman => hangman_lines::play(&mut line_mode, io::stdin().lock(), out),
    };
    line_mode.send(Msg::Act(Action::Exit));
    if line_mode.model().reviews.pass().is_some() {
        review_all(&paths).ok();
    }
    played
}

/// Loads the most recent game of this kind, even if it is over.
pub fn latest(kind: GameKind) -> Option<AnyPlaythrough> {
    Some(recent::load_latest(&Games::open(&Paths::find().ok()?), kind).ok()?.play)
}

/// Runs `parlour` with no command, which resumes the last game if there is one.
pub fn resume(display: &DisplayArgs, out: &mut impl Write) -> CliResult {
    let launcher = Launcher::open(settings(display)?)?;
    let opening = match (launcher.saved.focus, &launcher.saved.spider, &launcher.saved.hangman) {
        (_, None, None) => None,
        (GameKind::Hangman, _, Some(_)) | (_, None, _) => Some(Msg::Hangman(hangman::Msg::Resume)),
        (_, Some(_), _) => Some(Msg::Spider(spider::Msg::Resume)),
    };
    launcher.play(opening, !can_use_full_screen(), out)
}
