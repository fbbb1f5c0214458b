//! The values that the program works with and the disk keeps: settings, keys, games and records.

mod actions;
mod advised;
mod attempt;
mod capabilities;
mod keys;
mod lists;
pub mod path_text;
mod playable;
mod playthrough;
mod progress;
mod records;
mod report;
mod result;
mod saved;
mod setting_table;
mod settings;
mod stored;
mod waiting;
pub mod word_list;

pub use actions::*;
pub use advised::*;
pub use attempt::*;
pub use capabilities::*;
pub use keys::*;
pub use lists::*;
pub use playable::*;
pub use playthrough::*;
pub use progress::*;
pub use records::*;
pub use report::*;
pub use result::*;
pub use saved::*;
pub use setting_table::*;
pub use settings::*;
pub use stored::*;
pub use waiting::*;
