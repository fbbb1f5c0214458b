//! The values that the program works with and the disk keeps: settings, keys, games and records.

mod actions;
mod keys;
mod playthrough;
mod records;
mod result;
mod saved;
mod settings;
pub mod word_list;

pub use actions::*;
pub use keys::*;
pub use playthrough::*;
pub use records::*;
pub use result::*;
pub use saved::*;
pub use settings::*;
