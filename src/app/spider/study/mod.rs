//! Pages that borrow Spider's table: the review of a game, and exercises. None changes the game
//! in progress, and only a review's error rate reaches the records.

mod exercise;
mod review;
pub mod text;

pub use exercise::{Exercise, Status, Task};
pub use review::{Analysis, ReviewPage};
