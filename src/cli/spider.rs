//! `parlour spider`: decides from the arguments which game to start or resume.

use std::io::Write;
use std::path::PathBuf;

use strum::VariantArray;

use super::choices::OneOf;
use super::deal::{VariantFlags, as_number};
use super::output::CliResult;
use super::play::{self, DailyArgs, DisplayArgs, Launcher};
use crate::app::Msg;
use crate::app::spider::{self, Start};
use crate::data::{AnyPlaythrough, GameKind, Playthrough, Toggle};
use crate::engine::budget::{Budget, Cancel};
use crate::engine::spider::difficulty::Difficulty;
use crate::engine::spider::solver::{Verdict, solve};
use crate::engine::spider::winnable::was_won_in_surveys;
use crate::rules::spider::{Board, Game};
use crate::store::game_file;

/// The solver's budget when `--winnable` checks a deal or a file: a few seconds at most.
const WINNABLE_NODES: u64 = 3_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A deal number from 1 to 2147483647, or a game file
    #[arg(allow_negative_numbers = true, conflicts_with = "daily")]
    deal: Option<PathBuf>,
    #[command(flatten)]
    flags: VariantFlags,
    #[command(flatten)]
    daily: DailyArgs,
    /// Play only deals that the solver has won
    #[arg(long)]
    winnable: bool,
    /// Pick a deal of this difficulty, as judged by how the built-in players do on it
    #[arg(long, value_name = "NAME", value_parser = OneOf(Difficulty::VARIANTS))]
    #[arg(conflicts_with_all = ["deal", "daily", "companion"])]
    difficulty: Option<Difficulty>,
    /// Follow a game that you are playing elsewhere, by typing in its cards as they appear
    #[arg(long, conflicts_with_all = ["deal", "daily", "winnable"])]
    companion: bool,
    /// Use line mode instead of the full screen: print the board, and read one move per line
    #[arg(long)]
    plain: bool,
}

pub fn run(args: Args, display: &DisplayArgs, out: &mut impl Write) -> CliResult {
    let (mut settings, overrides) = (play::settings(display)?, args.flags.overrides());
    settings.variant = overrides.over(settings.variant);
    settings.has_chosen_suits |= overrides.suits.is_some();
    settings.difficulty = args.difficulty.or(settings.difficulty);
    settings[Toggle::Winnable] |= args.winnable;
    let day = args.daily.day();
    let start = match args.deal.as_deref().map(|deal| (deal, as_number(deal))) {
        Some((_, Some(number))) => Some(Start::Numbered(number?)),
        Some((path, None)) => Some(Start::Loaded(Box::new(game_file::read(path, overrides)?))),
        None if day.is_some() => Some(Start::Daily(day)),
        None if args.companion => Some(Start::Companion),
        None => (args.winnable || args.difficulty.is_some()).then_some(Start::Random),
    };
    match &start {
        Some(Start::Numbered(deal))
            if args.winnable && !was_won_in_surveys(*deal, settings.variant) =>
        {
            check_winnable(&Board::numbered(*deal, settings.variant), &format!("deal {deal}"))?
        }
        Some(Start::Loaded(game)) if args.winnable => {
            check_winnable(game.board(), "that position")?
        }
        _ => {}
    }
    let (mut launcher, is_line_mode) =
        (Launcher::open(settings.clone())?, args.plain || !play::can_use_full_screen());
    let is_described = |play: &Playthrough<Game>| match &start {
        // A script that names a deal expects to start it afresh, so line mode does not resume.
        Some(start) => !is_line_mode && start.describes(play, &settings),
        None => {
            let variant = play.game.board().visible().variant();
            overrides.over(variant) == variant
        }
    };
    let is_wanted = |play: &_| matches!(play, AnyPlaythrough::Spider(play) if is_described(play));
    // A new player is first asked how many suits to play. The app has a game ready behind that
    // question, so it is resumed rather than started.
    let asks_suits = start.is_none()
        && launcher.saved.spider.is_none()
        && !settings.has_chosen_suits
        && !is_line_mode;
    let opening = match asks_suits || launcher.resume_where(GameKind::Spider, is_wanted) {
        true => spider::Msg::Resume,
        false => spider::Msg::Start(start.unwrap_or(Start::Random)),
    };
    launcher.play(Some(Msg::Spider(opening)), is_line_mode, out)?;
    // Print the daily's share line again, since it is hard to copy while the game has the mouse.
    if day.is_some()
        && !is_line_mode
        && let Some(line) = saved_share_line()
    {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn saved_share_line() -> Option<String> {
    play::latest(GameKind::Spider)?.attempt().result.as_ref()?.share_line()
}

fn check_winnable(board: &Board, name: &str) -> Result<(), String> {
    let limiter = Budget::nodes(WINNABLE_NODES).start(&Cancel::default());
    let problem = match solve(board, &limiter) {
        Verdict::Winnable(_) => return Ok(()),
        Verdict::Unwinnable => "cannot be won",
        Verdict::Unknown => "is not known to be winnable: a short search found no win",
    };
    Err(format!("{name} {problem}. Leave out --winnable to play it anyway"))
}
