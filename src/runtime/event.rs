//! The events that wake the full-screen loop.

use crate::app::Msg;

pub enum Event {
    Msg(Msg),
    /// The terminal is gone, or the process has been asked to end.
    Hangup,
    /// The process has been stopped and continued.
    #[cfg(unix)]
    Continued,
}
