//! What both games and the overlays use. Nothing here knows any of them.

pub mod actions;
pub mod attempt;
pub mod focus;
pub mod footer;
pub mod keys;
pub mod notice;
pub mod playthrough;
pub mod records;
pub mod request;
pub mod seeds;
pub mod setting_error;
pub mod settings;
pub mod tickets;
