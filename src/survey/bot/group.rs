//! Ending a process together with any that it started. Only Unix has the groups for that.

#[cfg(not(unix))]
pub use other::{kill, spawn};
#[cfg(unix)]
pub use unix::{kill, spawn};

#[cfg(unix)]
mod unix {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, Once, PoisonError};
    use std::{io, thread};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;

    fn running() -> MutexGuard<'static, Vec<Pid>> {
        static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
        GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        static WATCH: Once = Once::new();
        WATCH.call_once(kill_all_on_interrupt);
        let mut running = running();
        let child = command.process_group(0).spawn()?;
        running.push(Pid::from_child(&child));
        Ok(child)
    }

    pub fn kill(child: &mut Child) {
        let group = Pid::from_child(child);
        let mut running = running();
        kill_process_group(group, Signal::KILL).ok();
        // It may have left its group.
        child.kill().ok();
        running.retain(|&other| other != group);
    }

    /// Ctrl-C does not reach other groups. SIGHUP is left alone, so that `nohup` still works.
    fn kill_all_on_interrupt() {
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM]) else { return };
        thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                // The lock is held to the end, so that no other process starts.
                let running = running();
                for &group in running.iter() {
                    kill_process_group(group, Signal::KILL).ok();
                }
                signal_hook::low_level::emulate_default_handler(signal).ok();
            }
        });
    }
}

#[cfg(not(unix))]
mod other {
    use std::io;
    use std::process::{Child, Command};

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill(child: &mut Child) {
        child.kill().ok();
    }
}
