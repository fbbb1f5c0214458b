//! The values that the program works with and the disk keeps: settings, keys, games and records.

mod actions;
mod keys;
mod lists;
mod playthrough;
mod progress;
mod records;
mod report;
mod result;
mod saved;
mod settings;
pub mod word_list;

pub use actions::*;
pub use keys::*;
pub use lists::*;
pub use playthrough::*;
pub use progress::*;
pub use records::*;
pub use report::*;
pub use result::*;
pub use saved::*;
pub use settings::*;
