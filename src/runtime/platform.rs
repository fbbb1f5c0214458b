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

    /// How often to look for what sends no signal, such as a move to the foreground.
    pub const POLL_INTERVAL: Duration = Duration::from_millis(20);
    /// How many intervals the program stays awake in the background.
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

    /// Stops the whole job, and returns once it is continued. SIGTSTP is caught, so SIGSTOP does it.
    pub fn suspend() {
        // A job that leads its session, as from a desktop's menu, has no shell to continue it.
        if getsid(None) != Ok(getpgrp()) {
            kill_current_process_group(Signal::STOP).ok();
        }
    }

    /// Whether another job has the terminal, so that using it would stop this one.
    pub fn is_in_background() -> bool {
        tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
    }

    /// Makes this thread's reads fail while in the background, where they would stop the program.
    pub fn fail_background_reads() {
        use nix::sys::signal::{SigSet, Signal};
        SigSet::from(Signal::SIGTTIN).thread_block().ok();
    }

    /// Returns once this job has the terminal, or fails once it has been asked to end.
    ///
    /// `kill %1` continues a stopped job in the background, just as `bg` does. So the program
    /// looks out for a while for the signal to end, and only then stops again.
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

    /// Windows cannot be asked without `unsafe`, so this assumes a double click.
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
