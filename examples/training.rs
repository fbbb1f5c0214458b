//! Remakes the weights under `assets`. `docs/engines.md` and `docs/coach.md` have the commands.

use clap::Parser;
use parlour::training::{audit, calibrate, priority, tune, value};

#[derive(Parser)]
enum Tool {
    /// Tune the solver's weights
    Tune(tune::Args),
    /// Train the expert's value networks by self-play
    Train(value::Args),
    /// Train the network that orders the expert's search
    Priority(priority::Args),
    /// Fit the coach's chance to win to the expert's results, and check it on other games
    Calibrate(calibrate::Args),
    /// Compare the review's losses with how much less some players really win
    Audit(audit::Args),
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match Tool::parse() {
        Tool::Tune(args) => Ok(tune::run(&args)?),
        Tool::Train(args) => Ok(value::run(&args)?),
        Tool::Priority(args) => Ok(priority::run(&args)?),
        Tool::Calibrate(args) => Ok(calibrate::run(&args)?),
        Tool::Audit(args) => {
            audit::run(&args);
            Ok(())
        }
    }
}
