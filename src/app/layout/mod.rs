//! Where everything goes. The view draws by this geometry and the mouse is read by it, so the two
//! cannot disagree.

mod fan;
mod footer;
mod hangman;
mod lists;
mod popup;
mod review;
mod scene;
mod screen;
mod spider;
mod table;

pub use fan::*;
pub use footer::buttons;
pub use hangman::*;
pub use lists::{first_listed, rows_for};
pub use popup::{Popup, page_lines};
pub use review::{decision_at, first_decision_listed, graph_parts};
pub use scene::Scene;
pub use screen::{MIN_SIZE, Screen, fits, hangman_key, shows_hangman};
pub use spider::*;
pub use table::{Slot, TableLayout};
