//! The impure shell around `update` and `view`: the terminal, signals, workers and the disk.

mod event;
pub mod full_screen;
mod input;
pub mod jobs;
pub mod line_mode;
pub mod platform;
mod terminal;
mod workers;
