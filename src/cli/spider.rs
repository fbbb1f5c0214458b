//! `parlour spider`.

use std::io::Write;
use std::path::PathBuf;

use super::CliResult;
use super::deal::{VariantFlags, as_number};
use super::play::{self, DisplayArgs, Launcher};
use crate::app::Msg;
use crate::app::spider::{self, Start};
use crate::store::game_file;

#[derive(clap::Args)]
pub struct Args {
    /// A deal number from 1 to 2147483647, or a game file
    #[arg(allow_negative_numbers = true)]
    deal: Option<PathBuf>,
    #[command(flatten)]
    flags: VariantFlags,
    /// Today's deal, which is winnable and the same for everyone
    #[arg(long, conflicts_with = "deal")]
    daily: bool,
    /// Deal only games that the solver has won
    #[arg(long)]
    winnable: bool,
    /// Print the board and read moves by lines
    #[arg(long)]
    plain: bool,
}

pub fn run(args: Args, display: &DisplayArgs, out: &mut impl Write) -> CliResult {
    let (mut settings, overrides) = (play::settings(display)?, args.flags.overrides());
    settings.variant = overrides.over(settings.variant);
    settings.winnable |= args.winnable;
    let start = match args.deal.as_deref().map(|deal| (deal, as_number(deal))) {
        Some((_, Some(number))) => Some(Start::Numbered(number?)),
        Some((path, None)) => {
            Some(Start::Loaded(Box::new(game_file::read_known(path, overrides, "playing")?)))
        }
        None if args.daily => Some(Start::Daily),
        None => args.winnable.then_some(Start::Random),
    };
    let launcher = Launcher::open(settings)?;
    let saved = launcher.saved.spider.as_ref().map(|saved| saved.game.board().visible().variant());
    let command = match start {
        None if saved.is_some_and(|variant| overrides.over(variant) == variant) => {
            spider::Msg::Resume
        }
        start => spider::Msg::Start(start.unwrap_or(Start::Random)),
    };
    launcher.play(Some(Msg::Spider(command)), args.plain || !play::has_screen(), out)
}
