//! Runs the real program, through pipes or in a pseudo-terminal, with a temporary data folder.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_parlour");
/// The longest wait for output. It only guards against a hang: no test depends on speed.
const TIMEOUT: Duration = Duration::from_secs(60);

/// The text of a file under `tests/fixtures`.
pub fn fixture(name: &str) -> String {
    let path = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

#[track_caller]
pub fn assert_contains_all(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
}

/// A temporary folder that is both the program's `PARLOUR_HOME` and its working directory.
pub struct Home(tempfile::TempDir);

pub struct RunOutput {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for RunOutput {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl RunOutput {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The text of every file in the folder of games.
    pub fn game_files(&self) -> BTreeMap<PathBuf, String> {
        let paths =
            std::fs::read_dir(self.path("games")).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .args(args.split_whitespace())
            .env("PARLOUR_HOME", self.0.path())
            .current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs the program to its end, with `input` as its standard input.
    pub fn feed(&self, args: &str, input: impl AsRef<[u8]>) -> RunOutput {
        let mut child = self.command(args).spawn().unwrap();
        // A program that refuses its arguments may be gone before its input is written.
        child.stdin.take().unwrap().write_all(input.as_ref()).ok();
        child.wait_with_output().unwrap().into()
    }

    pub fn run(&self, args: &str) -> RunOutput {
        self.feed(args, "")
    }

    /// Starts the program in a pseudo-terminal of 80 by 24 cells.
    pub fn open(&self, args: &str) -> Terminal {
        self.open_program(PROGRAM, &args.split_whitespace().collect::<Vec<_>>(), 80, 24)
    }

    pub fn open_program(&self, program: &str, args: &[&str], cols: u16, rows: u16) -> Terminal {
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(self.0.path());
        command.env("PARLOUR_HOME", self.0.path());
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        command.env_remove("NO_COLOR");
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        Terminal {
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            child,
            output,
            emulator: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
        }
    }
}

/// A program in a pseudo-terminal, with an emulator that shows what a user would see.
pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub emulator: vt100::Parser,
    pub output: Receiver<Vec<u8>>,
    keyboard: Box<dyn Write + Send>,
}

impl Terminal {
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.wait_for(text, |screen| screen.contents().contains(text))
    }

    /// Waits for the game's first frame, whatever it shows.
    #[track_caller]
    pub fn starts(&mut self) -> &mut Self {
        self.wait_for("a first frame", |screen| {
            screen.alternate_screen() && !screen.contents().trim().is_empty()
        })
    }

    #[track_caller]
    fn wait_for(&mut self, what: &str, is_there: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !is_there(self.emulator.screen()) {
            match self.output.recv_timeout(TIMEOUT) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(_) => panic!("no {what:?} in\n{}", self.emulator.screen().contents()),
            }
        }
        self
    }

    /// Waits for the program to exit successfully, and checks that it restored the terminal's
    /// modes.
    #[track_caller]
    pub fn ends_cleanly(&mut self) {
        loop {
            match self.output.recv_timeout(TIMEOUT) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("it has not ended:\n{}", self.emulator.screen().contents()),
            }
        }
        assert!(self.child.wait().unwrap().success());
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}
