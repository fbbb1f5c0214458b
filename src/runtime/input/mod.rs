//! Turns input from the keyboard and the mouse into messages.
//!
//! A Unix terminal sends bytes: `splitter` finds where each key or report ends, and `sequence`
//! says what it means. The Windows console sends whole events.

#[cfg(unix)]
mod sequence;
#[cfg(unix)]
mod splitter;
#[cfg(all(unix, test))]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;
#[cfg(any(not(unix), test))]
mod windows_events;

#[cfg(unix)]
pub use unix::listen;
#[cfg(not(unix))]
pub use windows::listen;
