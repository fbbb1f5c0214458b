//! The impure shell around `update` and `view`: the terminal, signals, workers and the disk.

pub mod desk;
pub mod full_screen;
mod input;
pub mod jobs;
mod platform;
mod terminal;
mod workers;
