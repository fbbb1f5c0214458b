//! A child process that is sent one line at a time and answers each with a line. Its answers have
//! limits on time and size, and it is never left running.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use super::group::ProcessGroup;
use crate::engine::budget::Cancel;
use crate::text::quoted;

const MAX_LINE_BYTES: usize = 1 << 20;
/// How long a process has to end by itself once its input is closed.
const EXIT_WAIT: Duration = Duration::from_secs(1);
/// Waits are counted in ticks, so that time spent suspended by Ctrl-Z is not charged to the bot.
const TICK: Duration = Duration::from_millis(10);

#[derive(Debug, thiserror::Error)]
pub enum ProcessError {
    #[error("{} cannot be started: {cause}", quoted(program))]
    Start { program: String, cause: io::Error },
    #[error("it ended without answering ({0})")]
    Ended(ExitStatus),
    #[error("it closed its output without answering")]
    Closed,
    #[error("its answer is longer than the limit of 1 MB for a line")]
    TooLong,
    #[error(
        "it timed out, with no whole line in {} s (does it flush its output? --bot-time allows more)",
        .0.as_secs_f64()
    )]
    TimedOut(Duration),
}

pub struct Process {
    child: Child,
    _group: ProcessGroup,
    /// Dropping this closes the child's input.
    requests: Option<Sender<String>>,
    replies: Receiver<Vec<u8>>,
}

impl Process {
    pub fn start(program: &str, args: &[String]) -> Result<Self, ProcessError> {
        let failed = |cause| ProcessError::Start { program: program.into(), cause };
        let mut command = Command::new(program);
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
        let group = ProcessGroup::new().map_err(failed)?;
        let mut child = group.spawn(&mut command).map_err(failed)?;
        let input = child.stdin.take().expect("it was piped");
        let output = child.stdout.take().expect("it was piped");
        let (request_sender, requests) = channel();
        let (reply_sender, replies) = channel();
        let process = Self { child, _group: group, requests: Some(request_sender), replies };
        thread::Builder::new()
            .spawn(move || relay(&requests, input, output, &reply_sender))
            .map_err(failed)?;
        Ok(process)
    }

    /// Sends `request` and waits for the line that answers it. Returns `None` if `cancel` is
    /// raised.
    pub fn ask(
        &mut self,
        request: String,
        time_limit: Duration,
        cancel: &Cancel,
    ) -> Result<Option<String>, ProcessError> {
        if let Some(requests) = &self.requests {
            requests.send(request).ok();
        }
        for _ in 0..ticks(time_limit) {
            if cancel.is_raised() {
                return Ok(None);
            }
            match self.replies.recv_timeout(TICK) {
                Ok(line) if line.len() > MAX_LINE_BYTES => return Err(ProcessError::TooLong),
                Ok(line) => return Ok(Some(String::from_utf8_lossy(&line).into())),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(self
                        .wait_briefly()
                        .map_or(ProcessError::Closed, ProcessError::Ended));
                }
            }
        }
        // The process may have died while one of its own children holds its output open.
        let status = self.child.try_wait().ok().flatten();
        Err(status.map_or(ProcessError::TimedOut(time_limit), ProcessError::Ended))
    }

    pub fn close_input(&mut self) {
        self.requests = None;
    }

    fn wait_briefly(&mut self) -> Option<ExitStatus> {
        for _ in 0..ticks(EXIT_WAIT) {
            if let Some(status) = self.child.try_wait().ok()? {
                return Some(status);
            }
            thread::sleep(TICK);
        }
        None
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.close_input();
        self.wait_briefly();
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn ticks(time: Duration) -> u128 {
    time.as_nanos().div_ceil(TICK.as_nanos()).max(1)
}

/// Passes requests to the process and replies back. It runs on its own thread, because either pipe
/// can block for ever.
fn relay(
    requests: &Receiver<String>,
    mut input: ChildStdin,
    output: ChildStdout,
    replies: &Sender<Vec<u8>>,
) {
    let mut output = BufReader::new(output);
    for request in requests {
        // If the process is gone, what it last wrote says more than the broken pipe.
        input.write_all(format!("{request}\n").as_bytes()).ok();
        let mut line = Vec::new();
        let mut limited = output.by_ref().take(MAX_LINE_BYTES as u64 + 1);
        if !matches!(limited.read_until(b'\n', &mut line), Ok(1..)) {
            return;
        }
        replies.send(line).ok();
    }
    // Keep reading the output, so that a last message does not kill the process with a broken pipe
    // before it has finished.
    drop(input);
    io::copy(&mut output, &mut io::sink()).ok();
}
