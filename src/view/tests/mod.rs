//! Screens, drawn by the real `view` after real keys.

mod coach;
mod hangman;
mod overlay;
mod spider;
pub mod support;
mod themes;
