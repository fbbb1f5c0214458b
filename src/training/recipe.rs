//! The whole recipe for one number of suits: train the value networks, then calibrate them.

use std::io::{self, Write};

use super::calibrate;
use super::folder::Folder;
use super::value::{TrainingSchedule, train};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    folder: Folder,
    #[command(flatten)]
    schedule: TrainingSchedule,
    #[command(flatten)]
    calibration: calibrate::Options,
}

pub fn run(args: &Args) -> io::Result<()> {
    train(&args.folder, &args.schedule)?;
    writeln!(io::stdout(), "Trained {}; calibrating", args.folder.networks_file().display())?;
    calibrate::run(&args.folder, &args.calibration)
}
