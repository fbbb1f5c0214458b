//! Everything that turns what older versions stored into today's values.
//!
//! The readers call in here when they meet an older format, and nothing outside this folder knows how
//! those formats differ. A file is written again, in the newest format, only when its game changes.
//!
//! | stored | format | what it had instead |
//! |---|---|---|
//! | a result | before `outcome` | four flags, and both games' keys side by side |
//! | `[attempt]` | 1 | no result: that was in the index alone |
//! | `[attempt]` | 1 and 2 | no origin, and its folder said whether it was in progress |
//! | Spider | 1 | `undone` and `grouped`, in place of `lines` |
//! | Hangman | 1 | more letters were taken for accented ones |

mod attempts;
mod games;
mod results;

pub use attempts::{result_without_replay, stored_game};
pub use games::{OldUndoHistory, accents};
pub use results::OldIndex;

/// Keys that an older settings file may have. They no longer do anything, and are skipped.
pub const REMOVED_SETTINGS: [&str; 1] = ["spider.short_hints"];
