//! Remakes the solver's weights and the expert's. `docs/engines.md` has the commands.

use clap::Parser;
use parlour::training::{train, tune};

#[derive(Parser)]
enum Tool {
    /// Tune the solver's weights
    Tune(tune::Args),
    /// Train the expert's network by self-play
    Train(train::Args),
    /// Train the network that guides the expert's search
    Guide(train::guide::Args),
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match Tool::parse() {
        Tool::Tune(args) => Ok(tune::run(&args)?),
        Tool::Train(args) => Ok(train::run(&args)?),
        Tool::Guide(args) => Ok(train::guide::run(&args)?),
    }
}
