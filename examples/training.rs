//! Remakes and checks the weights under `assets`. `docs/training.md` has the commands.

use std::io;
use std::process::ExitCode;

use clap::Parser;
use parlour::training::folder::Folder;
use parlour::training::{
    audit, calibrate, compare, habits, principles, priority, recipe, strength, tune, worth,
};

#[derive(Parser)]
enum Tool {
    /// Train the expert's value networks by self-play, then calibrate them. Run it again to resume
    Train(recipe::Args),
    /// Fit the coach's chance to win to the expert's results, and check it
    Calibrate {
        #[command(flatten)]
        folder: Folder,
        #[command(flatten)]
        args: calibrate::Options,
    },
    /// Find out which value networks are stronger
    Compare(compare::Args),
    /// Train the network that orders the expert's search
    Priority(priority::Args),
    /// Tune the solver's weights
    Tune(tune::Args),
    /// Compare the review's losses with how much less some players really win
    Audit(audit::Args),
    /// Measure how many more games a player wins by following the review's better lines
    Worth(worth::Args),
    /// Measure what each principle of play is worth, and each piece of the usual advice
    Principles(principles::Args),
    /// Fit the rating to a family of players, and check the shipped one on them
    Strength(strength::Args),
    /// Give stand-ins one kind of mistake each, and see whether the review names it as their top
    /// habit
    Habits(habits::Args),
}

fn run(tool: Tool) -> io::Result<()> {
    match tool {
        Tool::Train(args) => recipe::run(&args),
        Tool::Calibrate { folder, args } => calibrate::run(&folder, &args),
        Tool::Compare(args) => compare::run(&args),
        Tool::Priority(args) => priority::run(&args),
        Tool::Tune(args) => tune::run(&args),
        Tool::Audit(args) => audit::run(&args),
        Tool::Worth(args) => worth::run(&args),
        Tool::Principles(args) => principles::run(&args),
        Tool::Strength(args) => strength::run(&args),
        Tool::Habits(args) => habits::run(&args),
    }
}

fn main() -> ExitCode {
    match run(Tool::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
