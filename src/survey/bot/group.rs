//! Ending a process together with any processes that it started. That needs process groups, which
//! only Unix has.

#[cfg(not(unix))]
pub use other::ProcessGroup;
#[cfg(unix)]
pub use unix::ProcessGroup;

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// A process group that ends when this is dropped, or when this program ends in any way.
    ///
    /// Its leader is a shell that kills the group once its input closes. Catching signals instead
    /// would miss SIGKILL, and would undo `nohup`.
    pub struct ProcessGroup {
        leader: Child,
    }

    impl ProcessGroup {
        pub fn new() -> io::Result<Self> {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
            Ok(Self { leader: shell.stdin(Stdio::piped()).spawn()? })
        }

        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            command.process_group(self.leader.id().cast_signed()).spawn()
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            kill_process_group(Pid::from_child(&self.leader), Signal::KILL).ok();
            self.leader.wait().ok();
        }
    }
}

#[cfg(not(unix))]
mod other {
    use std::io;
    use std::process::{Child, Command};

    pub struct ProcessGroup;

    impl ProcessGroup {
        pub fn new() -> io::Result<Self> {
            Ok(Self)
        }

        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            command.spawn()
        }
    }
}
