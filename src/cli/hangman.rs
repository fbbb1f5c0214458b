//! `parlour hangman`.

use std::io::Write;
use std::path::PathBuf;

use super::CliResult;
use super::play::{self, DisplayArgs, Launcher};
use crate::app::Msg;
use crate::app::hangman::{self, NewRound};
use crate::app::shared::settings::Settings;
use crate::engine::budget::Cancel;
use crate::rules::hangman::{Accents, Dealer, Lives, Status};
use crate::runtime::jobs::hangman::open_round;

#[derive(Default, PartialEq, clap::Args)]
struct RoundFlags {
    /// How many letters [default: random]
    length: Option<usize>,
    /// A word list [default: the built-in English one]
    dictionary: Option<PathBuf>,
    /// classic says no whenever it can; greedy keeps the most words; perfect costs you the most
    /// misses; honest picks a word
    #[arg(long, value_name = "NAME")]
    dealer: Option<Dealer>,
    /// A number, auto (enough for perfect play) or unlimited [default: auto; by lines, unlimited]
    #[arg(long)]
    lives: Option<Lives>,
    /// Reproduces a round
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The dealer is honest or a cheat, in secret
    #[arg(long)]
    mystery: bool,
    /// Keep capitalised words, which are otherwise skipped as names
    #[arg(long)]
    keep_names: bool,
    /// Treat an accented letter as a letter of its own
    #[arg(long)]
    distinct_accents: bool,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    round: RoundFlags,
    /// Read guesses by lines
    #[arg(long)]
    plain: bool,
}

impl RoundFlags {
    fn over(self, mut settings: Settings, by_lines: bool) -> Settings {
        let usual_lives = if by_lines && settings.lives == Lives::Auto {
            Lives::Unlimited
        } else {
            settings.lives
        };
        settings.lives = self.lives.unwrap_or(usual_lives);
        settings.length = self.length.or(settings.length);
        settings.dictionary = self.dictionary.or(settings.dictionary);
        settings.dealer = self.dealer.unwrap_or(settings.dealer);
        settings.mystery |= self.mystery;
        settings.words.keep_names |= self.keep_names;
        if self.distinct_accents {
            settings.words.accents = Accents::Distinct;
        }
        settings
    }
}

pub fn run(args: Args, display: &DisplayArgs, out: &mut impl Write) -> CliResult {
    let (by_lines, may_resume) =
        (args.plain || !play::has_screen(), args.round == RoundFlags::default());
    let seed = args.round.seed.unwrap_or_else(rand::random);
    let settings = args.round.over(play::settings(display)?, by_lines);
    let request = NewRound::new(&settings, seed);
    let mut launcher = Launcher::open(settings)?;
    let is_unfinished = launcher
        .saved
        .hangman
        .as_ref()
        .is_some_and(|saved| saved.game.round().status() == Status::Playing);
    let command = if may_resume && is_unfinished {
        hangman::Msg::Resume
    } else {
        let (game, account) = open_round(request, &Cancel::default())?;
        launcher.tell(account);
        hangman::Msg::Begin(Box::new(game))
    };
    launcher.play(Some(Msg::Hangman(command)), by_lines, out)
}
