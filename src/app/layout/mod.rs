//! Where everything goes. The view draws by this geometry and the mouse is read by it, so the two
//! cannot disagree.

mod fan;
mod footer;
mod hangman;
mod lists;
mod popup;
mod screen;
mod spider;

pub use fan::*;
pub use footer::buttons;
pub use hangman::*;
pub use lists::first_listed;
pub use popup::{last_scroll, popup};
pub use screen::{MIN_SIZE, Screen, fits, hangman_key, shows_hangman};
pub use spider::*;
