//! Signals and job control. All of the program's Unix-only code is here.

pub use imp::{forward_signals, suspend};

#[cfg(unix)]
mod imp {
    use std::io;
    use std::sync::mpsc::Sender;

    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use crate::runtime::event::Event;

    pub fn forward_signals(events: Sender<Event>) -> io::Result<()> {
        // Catching SIGXFSZ turns a file size limit into an ordinary failed write.
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGXFSZ])?;
        std::thread::spawn(move || {
            for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
                events.send(if signal == SIGCONT { Event::Continued } else { Event::Hangup }).ok();
            }
        });
        Ok(())
    }

    /// Stops the whole job, as the terminal would, and returns once it is continued.
    pub fn suspend() {
        kill_current_process_group(Signal::TSTP).ok();
    }
}

#[cfg(not(unix))]
mod imp {
    use crate::runtime::event::Event;

    pub fn forward_signals(_: std::sync::mpsc::Sender<Event>) -> std::io::Result<()> {
        Ok(())
    }

    pub fn suspend() {}
}
