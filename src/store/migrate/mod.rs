//! Converting what older versions stored into the current types.
//!
//! The readers call this module when they meet an older format, and nothing outside it knows how
//! those formats differ. A file is rewritten in the newest format only when its game changes.
//!
//! | stored | format | what it had instead |
//! |---|---|---|
//! | a result | before `outcome` | four flags, and both games' keys side by side |
//! | `[attempt]` | 1 | no result, which only the index held |
//! | `[attempt]` | 1 and 2 | no origin, and its folder said whether the game was in progress |
//! | Spider | 1 | `undone` and `grouped`, in place of `lines` |
//! | Hangman | 1 | letters such as `й` were folded like accented ones |

mod attempts;
mod games;
mod results;

pub use attempts::{result_without_replay, stored_game};
pub use games::{OldUndoHistory, accents};
pub use results::OldIndex;

/// Keys that an older settings file may have. They have no effect, and are skipped.
pub const REMOVED_SETTINGS: [&str; 1] = ["spider.short_hints"];
