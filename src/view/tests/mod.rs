//! Screens, drawn by the real `view` after real keys.

mod coach;
mod hangman;
mod popups;
mod spider;
pub mod support;
mod themes;
