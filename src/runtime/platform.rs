//! Signals and job control, which only Unix has.

#[cfg(not(unix))]
pub use other::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::mpsc::Sender;
    use std::time::Duration;
    use std::{io, thread};

    use ratatui::layout::Size;
    use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    };
    use signal_hook::iterator::Signals;

    use crate::app::Msg;
    use crate::data::Action;
    use crate::runtime::event::Event;

    /// How often to check for changes that send no signal, such as a move to the foreground.
    pub const POLL_INTERVAL: Duration = Duration::from_millis(20);
    /// How many times to poll in the background before stopping again.
    const BACKGROUND_POLLS: usize = 50;

    static IS_ENDING: AtomicBool = AtomicBool::new(false);

    pub fn forward_signals(events: Sender<Event>) -> io::Result<()> {
        let mut signals =
            Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ])?;
        thread::spawn(move || {
            for event in signals.forever().filter_map(event_for) {
                if matches!(event, Event::Hangup) {
                    IS_ENDING.store(true, Ordering::Relaxed);
                }
                events.send(event).ok();
            }
        });
        Ok(())
    }

    fn event_for(signal: i32) -> Option<Event> {
        match signal {
            // Catching this turns a file size limit into an ordinary failed write.
            SIGXFSZ => None,
            SIGTSTP => Some(Event::Msg(Msg::Act(Action::Suspend))),
            SIGCONT => Some(Event::Continued),
            SIGWINCH => {
                let (width, height) = crossterm::terminal::size().ok()?;
                Some(Event::Msg(Msg::Resized(Size::new(width, height))))
            }
            _ => Some(Event::Hangup),
        }
    }

    /// Stops the whole process group, and returns once it is continued. This sends SIGSTOP, because
    /// the program catches SIGTSTP.
    pub fn suspend() {
        // A group that leads its session, as when started from a desktop menu, has no shell to
        // continue it.
        if getsid(None) != Ok(getpgrp()) {
            kill_current_process_group(Signal::STOP).ok();
        }
    }

    /// Whether another shell job has the terminal, so that using it would stop this program.
    pub fn is_in_background() -> bool {
        tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
    }

    /// Makes this thread's reads fail in the background, instead of stopping the program.
    pub fn fail_background_reads() {
        use nix::sys::signal::{SigSet, Signal};
        SigSet::from(Signal::SIGTTIN).thread_block().ok();
    }

    /// Returns once the program is in the foreground, or fails if it is asked to end first.
    ///
    /// `kill %1` continues a stopped job in the background, just as `bg` does. So the program waits
    /// a while in case a signal to end arrives, and only then stops itself again.
    pub fn wait_for_foreground() -> io::Result<()> {
        loop {
            for _ in 0..BACKGROUND_POLLS {
                if !is_in_background() {
                    return Ok(());
                }
                if IS_ENDING.load(Ordering::Relaxed) {
                    return Err(io::Error::other("ended while in the background"));
                }
                thread::sleep(POLL_INTERVAL);
            }
            if is_in_background() {
                suspend();
            }
        }
    }

    /// Whether the terminal was opened for this program, with no shell to keep it open afterwards.
    pub fn owns_the_window() -> bool {
        getsid(None) == Ok(getpid())
    }
}

#[cfg(not(unix))]
mod other {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::runtime::event::Event;

    pub fn forward_signals(_: Sender<Event>) -> io::Result<()> {
        Ok(())
    }

    pub fn suspend() {}

    /// Finding out on Windows needs `unsafe`, so this assumes a start by double click.
    pub fn owns_the_window() -> bool {
        true
    }

    pub fn is_in_background() -> bool {
        false
    }

    pub fn wait_for_foreground() -> io::Result<()> {
        Ok(())
    }
}
