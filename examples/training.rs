//! Remakes the solver's weights and the expert's. `docs/engines.md` has the commands.

use clap::Parser;
use parlour::training::{priority, tune, value};

#[derive(Parser)]
enum Tool {
    /// Tune the solver's weights
    Tune(tune::Args),
    /// Train the expert's value networks by self-play
    Train(value::Args),
    /// Train the network that orders the expert's search
    Priority(priority::Args),
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match Tool::parse() {
        Tool::Tune(args) => Ok(tune::run(&args)?),
        Tool::Train(args) => Ok(value::run(&args)?),
        Tool::Priority(args) => Ok(priority::run(&args)?),
    }
}
