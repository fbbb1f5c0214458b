//! Small pictures of numbers, and the dimming behind a dialog.

mod chart;
mod dim;
mod meter;

pub use chart::{Bar, chart};
pub use dim::dim;
pub use meter::{meter, progress, spinner};
