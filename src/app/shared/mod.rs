//! What both games and the overlays use. Nothing here knows any of them.

pub mod actions;
pub mod focus;
pub mod keys;
pub mod playthrough;
pub mod records;
pub mod settings;
