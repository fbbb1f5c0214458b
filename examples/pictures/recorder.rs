//! Plays the real program, with real keys through `update` and `view`, and keeps its frames.

use std::error::Error;
use std::time::Duration;

use ratatui::buffer::Buffer;
use tempfile::TempDir;

use parlour::internals::app::{Flags, Model, Msg, init, update};
use parlour::internals::data::Saved;
use parlour::internals::runtime::line_mode::settle;
use parlour::internals::store::paths::Paths;
use parlour::internals::view::view;

/// Browsers slow a GIF down if its frames are much shorter than this.
const FRAME: Duration = Duration::from_millis(40);

pub struct Recorder {
    pub model: Model,
    /// The recorded screens, each with its duration.
    pub frames: Vec<(Buffer, Duration)>,
    home: TempDir,
}

impl Recorder {
    pub fn start(flags: Flags, saved: Saved) -> Result<Self, Box<dyn Error>> {
        let home = tempfile::tempdir()?;
        let model = settle(init(flags, saved), &Paths::under(home.path()), |_| vec![]);
        Ok(Self { model, frames: Vec::new(), home })
    }

    /// Sends a message, and finishes any work that it starts before returning.
    pub fn send(&mut self, msg: Msg) {
        let next = update(self.model.clone(), msg);
        self.model = settle(next, &Paths::under(self.home.path()), |_| vec![]);
    }

    /// Presses keys by name, and records `milliseconds` after each. With 0, nothing is recorded.
    pub fn press(&mut self, keys: &str, milliseconds: u64) -> Result<(), Box<dyn Error>> {
        for key in keys.split(' ') {
            self.send(Msg::Key(key.parse()?));
            self.record(milliseconds);
        }
        Ok(())
    }

    pub fn record(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds.div_ceil(FRAME.as_millis() as u64) {
            let screen = self.screen();
            match self.frames.last_mut() {
                Some((last, time)) if *last == screen => *time += FRAME,
                _ => self.frames.push((screen, FRAME)),
            }
            self.skip(FRAME);
        }
    }

    /// Lets time pass unrecorded.
    pub fn skip(&mut self, time: Duration) {
        self.send(Msg::Elapsed(time));
    }

    pub fn screen(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.model.frontend.size().into());
        view(&self.model, &mut buffer);
        buffer
    }
}
