//! `parlour hangman`: decides from the arguments which round to start or resume.

use std::error::Error;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::error::ErrorKind;
use strum::VariantArray;

use super::choices::OneOf;
use super::output::CliResult;
use super::play::{self, DailyArgs, DisplayArgs, Launcher};
use super::words::{WordListArgs, summary};
use crate::app::Msg;
use crate::app::hangman::ending::share_line;
use crate::app::hangman::{self, NewRound, Preset};
use crate::data::{AnyPlaythrough, GameKind, Level, Recent, Settings, Toggle};
use crate::engine::budget::Cancel;
use crate::engine::hangman::{par, starting_lives};
use crate::rules::hangman::{Dealer, Game, Lexicon, Lives, Status};
use crate::runtime::jobs::JobContext;
use crate::runtime::jobs::hangman::{draft, load, prepare};
use crate::store::paths::Paths;
use crate::store::round_file;
use crate::store::word_list::Dictionary;

#[derive(Clone, PartialEq)]
enum LengthOrFile {
    Length(usize),
    File(PathBuf),
}

fn length_or_file(argument: OsString) -> Result<LengthOrFile, std::num::ParseIntError> {
    let is_number =
        |text: &&str| text.trim_start_matches('+').bytes().all(|byte| byte.is_ascii_digit());
    match argument.to_str().filter(is_number) {
        Some(number) => number.parse().map(LengthOrFile::Length),
        None => Ok(LengthOrFile::File(argument.into())),
    }
}

#[derive(Default, PartialEq, clap::Args)]
struct RoundFlags {
    /// The number of letters [default: random]. A word list, or an exported round (a .toml file),
    /// can be given here instead
    #[arg(value_name = "LENGTH")]
    #[arg(value_parser = OsStringValueParser::new().try_map(length_or_file))]
    first: Option<LengthOrFile>,
    /// A word list [default: the built-in English one]
    dictionary: Option<PathBuf>,
    /// A preset of dealer, word length and lives
    #[arg(long, value_name = "NAME", value_parser = OneOf(Level::VARIANTS))]
    level: Option<Level>,
    /// Who answers your guesses. sly cheats at random, favouring answers that leave many words;
    /// classic says no whenever it can; greedy leaves the most words; perfect costs you the most
    /// misses; honest picks a word and keeps it [default: sly, or classic in line mode or with
    /// --seed]
    #[arg(long, value_name = "NAME", value_parser = OneOf(&Dealer::ALL))]
    dealer: Option<Dealer>,
    /// How many misses lose the round: a number, unlimited, or auto (enough for perfect play to
    /// win) [default: auto, or unlimited in line mode]
    #[arg(long)]
    lives: Option<Lives>,
    /// The random seed, to reproduce a round
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Do not reveal whether the dealer is honest or cheating until the round ends
    #[arg(long)]
    mystery: bool,
    #[command(flatten)]
    words: WordListArgs,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    round: RoundFlags,
    #[command(flatten)]
    daily: DailyArgs,
    /// Use line mode instead of the full screen, and read one guess per line
    #[arg(long)]
    plain: bool,
}

impl RoundFlags {
    fn round_file(&self) -> Option<&PathBuf> {
        let Some(LengthOrFile::File(path)) = &self.first else { return None };
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
            .then_some(path)
    }

    /// Finds the conflicts that clap cannot check, because they depend on what the first argument
    /// turns out to be, or on all the flags at once.
    fn usage_error(&self, is_daily: bool) -> Option<&'static str> {
        let alone = Self { first: self.first.clone(), ..Self::default() };
        if is_daily && *self != Self::default() {
            Some("the daily round is the same for everyone, so it takes no length, list or rule\n")
        } else if self.round_file().is_some() && *self != alone {
            Some("an exported round has its own words, dealer and lives: give it alone\n")
        } else if matches!(self.first, Some(LengthOrFile::File(_))) && self.dictionary.is_some() {
            Some("the length, a number, comes before the word list: parlour hangman 6 words.txt\n")
        } else {
            None
        }
    }

    /// Applies these flags to the settings from the file. The differences are recorded, so that
    /// they carry over to later runs.
    fn applied_to(&self, file: &Settings) -> Settings {
        let mut settings = file.clone();
        let (length, dictionary) = match &self.first {
            Some(LengthOrFile::Length(length)) => (Some(*length), self.dictionary.as_ref()),
            Some(LengthOrFile::File(path)) => (None, Some(path)),
            None => (None, None),
        };
        // A list is remembered by its absolute path, so that it can be found from any folder.
        let absolute =
            |path: &PathBuf| std::path::absolute(path).ok().filter(|path| path.is_file());
        let dictionary = dictionary.map(|path| absolute(path).unwrap_or(path.clone()));
        if dictionary.is_some() && dictionary != settings.dictionary {
            settings = settings.with_dictionary(dictionary);
        }
        settings.level = self.level.unwrap_or(settings.level);
        if length.is_some() || self.dealer.is_some() || self.lives.is_some() {
            let preset = Preset::of(&settings);
            settings.length =
                length.or(settings.length.filter(|_| settings.level == Level::Custom));
            settings.dealer = self.dealer.unwrap_or(preset.dealer);
            settings.lives = self.lives.unwrap_or(preset.lives);
            settings.adjusted_level = std::mem::replace(&mut settings.level, Level::Custom);
        }
        if self.dealer.is_some() || self.level.is_some() || self.mystery {
            // Playing with clues forces the honest dealer, which would override these flags.
            let is_in_use = |list: &&mut Recent| Some(&list.path) == settings.dictionary.as_ref();
            settings
                .lists
                .recent
                .iter_mut()
                .filter(is_in_use)
                .for_each(|list| list.with_clues = false);
        }
        settings.lists.choice = self.words.choice();
        settings[Toggle::Mystery] |= self.mystery;
        settings[Toggle::KeepNames] |= self.words.keep_names;
        settings[Toggle::DistinctAccents] |= self.words.distinct_accents;
        settings.carrying_over(file)
    }
}

pub fn run(args: Args, display: &DisplayArgs, out: &mut impl Write) -> CliResult {
    let Args { round: flags, daily, plain } = args;
    let day = daily.day();
    let is_daily = day.is_some();
    if let Some(message) = flags.usage_error(is_daily) {
        clap::Error::raw(ErrorKind::ArgumentConflict, message).exit();
    }
    let is_line_mode = plain || !play::can_use_full_screen();
    let base = play::base_settings(display)?;
    let settings = base.clone().with_carried();
    if let Some(path) = flags.round_file() {
        let game = round_file::read(path, &Paths::find()?)?;
        let mut launcher = Launcher::open(settings)?;
        let is_in_progress =
            !is_line_mode && resume_where(&mut launcher, |saved| continues(saved, &game));
        let opening = if is_in_progress {
            hangman::Msg::Resume
        } else {
            hangman::Msg::BeginFile(game.into())
        };
        return launcher.play(Some(Msg::Hangman(opening)), is_line_mode, out);
    }

    let has_no_round_flags = flags == RoundFlags::default();
    let (remembered, level) = (settings.lists.clone(), settings.level);
    let mut settings = if has_no_round_flags { settings } else { flags.applied_to(&base) };
    let is_reproducible = is_line_mode || flags.seed.is_some();
    settings.plays_as_original = is_reproducible && flags.dealer.is_none();
    let has_level = flags.level.unwrap_or(level) != Level::Custom;
    if is_line_mode && settings.lives == Lives::Auto && flags.lives.is_none() && !has_level {
        settings.lives = Lives::Unlimited;
    }
    let lists = settings.lists.clone();
    let round = if let Some(date) = day {
        NewRound::daily(date)
    } else {
        let round = NewRound::new(&settings, flags.seed.unwrap_or_else(rand::random));
        NewRound { avoids_recent_words: round.avoids_recent_words && !is_reproducible, ..round }
    };
    let mut launcher = Launcher::open(settings)?;
    let opening = if has_no_round_flags && !is_daily && resume_where(&mut launcher, |_| true) {
        Msg::Hangman(hangman::Msg::Resume)
    } else if is_daily || (has_no_round_flags && !is_line_mode) {
        // The app loads the list itself here, so that an error in the configured list appears on
        // screen, where the player can choose another from the menu.
        let preview = first_preview(&launcher.settings).filter(|_| !is_daily);
        preview.unwrap_or(Msg::Hangman(hangman::Msg::Open(Box::new(round))))
    } else {
        checked_opening(round, &flags, &mut launcher, is_line_mode)?
    };
    if lists != remembered {
        launcher.save_lists(lists);
    }
    launcher.play(Some(opening), is_line_mode, out)?;
    // Print the daily's share line again, since it is hard to copy while the game has the mouse.
    if is_daily
        && !is_line_mode
        && let Some(line) = saved_share_line()
    {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// The message that opens a preview of the word list, if the list has never been previewed. Only a
/// regular file gets a preview, because a pipe cannot be read twice.
fn first_preview(settings: &Settings) -> Option<Msg> {
    let path = std::path::absolute(settings.dictionary.as_ref()?).ok()?;
    (path.is_file() && settings.lists.find(&path).is_none()).then_some(Msg::Preview(path, true))
}

fn saved_share_line() -> Option<String> {
    let play = play::latest(GameKind::Hangman)?.hangman()?.at_recorded_end();
    let start = play.attempt.daily.map(|_| play.game.history.start())?;
    share_line(&play, par(start, play.game.config.dealer, &Cancel::default()).ok())
}

/// Makes the opening message after reading the word list, so that a bad path or length ends the
/// command with an error. The full screen leaves the slow search for `auto` lives to a job.
fn checked_opening(
    round: NewRound,
    flags: &RoundFlags,
    launcher: &mut Launcher,
    is_line_mode: bool,
) -> Result<Msg, Box<dyn Error>> {
    let dictionary = load(&round)?;
    let is_described = |saved: &Game| could_have_started(&round, flags, &dictionary, saved);
    if !is_line_mode && resume_where(launcher, is_described) {
        return Ok(Msg::Hangman(hangman::Msg::Resume));
    }
    let (cancel, paths) = (&Cancel::default(), &Paths::find()?);
    let draft = draft(round, &dictionary, &JobContext { cancel, paths, progress: &|_| {} })?;
    if !is_line_mode {
        // A round that is started from a preview draws a new seed, so `--seed` skips the preview.
        let preview = first_preview(&launcher.settings).filter(|_| flags.seed.is_none());
        return Ok(preview.unwrap_or(Msg::Hangman(hangman::Msg::Prepare(Box::new(draft)))));
    }
    let game = prepare(&draft, cancel)?;
    launcher.add_note(draft.summary.map(|_| summary(&dictionary.reading)));
    Ok(Msg::Hangman(hangman::Msg::Begin(Box::new(game))))
}

/// Makes the latest unfinished round that `is_wanted` the current round, and returns whether there
/// was one.
fn resume_where(launcher: &mut Launcher, is_wanted: impl Fn(&Game) -> bool) -> bool {
    launcher.resume_where(GameKind::Hangman, |play| match play {
        AnyPlaythrough::Hangman(play) => {
            play.game.round().status() == Status::Playing && is_wanted(&play.game)
        }
        AnyPlaythrough::Spider(_) => false,
    })
}

/// Whether this command could have started `saved`. If so, the command resumes that round.
fn could_have_started(
    round: &NewRound,
    flags: &RoundFlags,
    dictionary: &Dictionary,
    saved: &Game,
) -> bool {
    let (wanted, config, lexicon) = (&round.config, &saved.config, saved.round().lexicon());
    let has_same_words = |other: &Lexicon| {
        other.words().eq(lexicon.words()) && other.spelling_rules() == lexicon.spelling_rules()
    };
    // Lists are compared by their words, since a path has many spellings and a file can change.
    let is_same_list = match (wanted.source.path(), config.source.path()) {
        (None, None) => true,
        _ => dictionary.lexicons(lexicon.length()).is_ok_and(|all| all.iter().any(has_same_words)),
    };
    let is_same_length = round.length.exactly().is_none_or(|length| length == lexicon.length());
    let has_same_lives = || match (round.lives, saved.round().lives()) {
        // `auto` lives need a search for any list but the built-in one, so any limit is accepted.
        (Lives::Auto, lives) if config.source.path().is_some() => lives.is_some(),
        (wanted, lives) => starting_lives(lexicon, wanted, &Cancel::default()) == Ok(lives),
    };
    // With no dealer named, line mode plays `classic` where the full screen plays `sly`.
    let is_same_dealer = config.dealer == wanted.dealer
        || flags.dealer.is_none()
            && (config.dealer, wanted.dealer) == (Dealer::Classic, Dealer::Sly);
    is_same_list
        && is_same_length
        && config.daily.is_none()
        && config.mystery == wanted.mystery
        && (config.mystery || is_same_dealer)
        && flags.seed.is_none_or(|seed| seed == config.seed)
        && has_same_lives()
}

/// Whether `saved` is the same round as `file`, and has been played at least as far.
fn continues(saved: &Game, file: &Game) -> bool {
    saved.has_start_of(file) && saved.round().answers().starts_with(file.round().answers())
}
