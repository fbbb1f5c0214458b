//! The command line. Each command has a file of its own, with its `Args` and its `run`.
//!
//! The doc comments on clap's items are the text of `--help` and of the manual page.

mod calendar;
mod choices;
mod comparison;
mod deal;
mod environment;
mod export;
mod games;
mod hangman;
mod hangman_lines;
mod hint;
mod licences;
mod lines;
mod manual;
mod output;
mod play;
mod report;
mod review;
mod show;
mod solve;
mod spider;
mod spider_lines;
mod stats;
mod survey;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::output::{CliResult, note};
use crate::data::path_text;

/// The examples that end both `--help` and the manual page.
const EXAMPLES: &[&str] = &[
    "parlour                          resume, or open the menu",
    "parlour spider --suits 2         play two-suit Spider",
    "parlour spider --daily           play today's winnable deal",
    "parlour hangman 6 --dealer perfect",
    "parlour solve 10957              find a win, seeing every card",
    "parlour export spider | parlour hint -",
    "parlour export spider | parlour review -",
    "parlour survey --deals 1..1000 --out results.jsonl",
];

fn help_footer() -> String {
    let folders =
        "Settings and saves go in your system's usual folders, or in $PARLOUR_HOME if it is set.";
    format!("Examples:\n  {}\n\n{folders}", EXAMPLES.join("\n  "))
}

/// Spider Solitaire and Cheating Hangman, with hints, a coach and solvers
#[derive(Parser)]
#[command(name = "parlour", version, after_help = help_footer())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    display: play::DisplayArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play Spider. With no arguments, resume your last game
    Spider(spider::Args),
    /// Play Hangman. With no arguments, resume your last round
    Hangman(hangman::Args),
    /// Print a Spider deal or position
    Show(show::Args),
    /// Print your last game, or an earlier one, as a file with its start and its moves
    Export(export::Args),
    /// Give a Spider hint, using only the cards that a player can see
    Hint(hint::Args),
    /// Review a game, and show its luck and its mistakes
    Review(review::Args),
    /// Decide whether a Spider position can be won, seeing every card
    Solve(solve::Args),
    /// Play many Spider deals automatically, and report the results
    Survey(survey::Args),
    /// Merge survey files, replay their games, and report on them
    Report(report::Args),
    /// Describe a word list
    Words(words::Args),
    /// Print your statistics
    Stats(stats::Args),
    /// List your past games, and those in progress
    Games(games::Args),
    /// List your daily games, and the days won in a row
    Calendar,
    /// Print a completion script for a shell
    Completions {
        /// The shell that will load the script
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
    /// Print the licences of the program, its word list and its libraries
    #[command(alias = "licenses")]
    Licences,
}

/// Runs the `parlour` program with this process's arguments, and returns its exit status: 0 for
/// any answer, 1 for bad input or a failure, 2 for bad usage.
pub fn run() -> ExitCode {
    // Windows shells do not expand wildcards, so `wild` does. A file dropped on a terminal may
    // arrive as a `file://` URL, which is turned into a path.
    let args = wild::args_os()
        .map(|arg| arg.to_str().and_then(path_text::parse_url).map_or(arg, Into::into));
    let cli = match Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(usage) if usage.use_stderr() => {
            note(usage.render().to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => {
            help.print().ok();
            return ExitCode::SUCCESS;
        }
    };
    match dispatch(cli, &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has closed the pipe, which is not a failure.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            note(format!("parlour: {error}"));
            play::keep_window_open();
            ExitCode::FAILURE
        }
    }
}

fn dispatch(Cli { command, display }: Cli, out: &mut impl Write) -> CliResult {
    let Some(command) = command else { return play::resume(&display, out) };
    match command {
        Command::Spider(args) => spider::run(args, &display, out),
        Command::Hangman(args) => hangman::run(args, &display, out),
        Command::Show(args) => show::run(&args, out),
        Command::Export(args) => export::run(&args, out),
        Command::Hint(args) => hint::run(&args, out),
        Command::Review(args) => review::run(&args, out),
        Command::Solve(args) => solve::run(&args, out),
        Command::Survey(args) => survey::run(args, out),
        Command::Report(args) => report::run(&args, out),
        Command::Words(args) => words::run(args, out),
        Command::Stats(args) => stats::run(&args, out),
        Command::Games(args) => games::run(&args, out),
        Command::Calendar => calendar::run(out),
        Command::Completions { shell } => {
            // The generator panics if a write fails, so it writes to a buffer first.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "parlour", &mut script);
            Ok(out.write_all(&script)?)
        }
        Command::Man => manual::run(&Cli::command(), EXAMPLES, out),
        Command::Licences => licences::run(out),
    }
}
