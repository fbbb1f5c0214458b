//! The full-screen loop: wait for a message, update, draw, then carry out the effects.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use super::event::Event;
use super::terminal::{Terminal, restore_terminal};
use super::workers::Workers;
use super::{input, platform};
use crate::app::{Effect, Flags, Frontend, Model, Msg, init, update};
use crate::data::{Action, Saved};
use crate::store::paths::Paths;
use crate::store::saves::Store;
use crate::store::today;

/// Plays until the player quits. If the last save failed, returns the reason.
pub fn run(flags: Flags, saved: Saved, store: Store, paths: Paths) -> io::Result<Option<String>> {
    let (sender, events) = channel();
    platform::forward_signals(sender.clone())?;
    let terminal = Terminal::take_over()?;
    input::listen(sender.clone());
    let (mut model, mut effects) =
        init(Flags { frontend: Frontend::FullScreen(terminal.size()?), ..flags }, saved);
    let mut runtime = Runtime {
        terminal,
        store,
        workers: Workers::new(sender, paths),
        events,
        queue: VecDeque::new(),
        clock: Instant::now(),
        warning: model.warning.clone(),
    };
    loop {
        // Draw before saving, so that the screen never waits for the disk. Save before reading the
        // next key, so that a crash can lose only the latest move.
        runtime.draw_if_idle(&model);
        for effect in effects {
            if effect == Effect::Quit {
                return Ok(runtime.store.flush().err());
            }
            runtime.carry_out(effect);
        }
        for news in runtime.store.take_news() {
            runtime.queue.push_front(Msg::Stored(news));
        }
        let msg = runtime.next_message(&model);
        (model, effects) = update(model, msg);
    }
}

struct Runtime {
    terminal: Terminal,
    store: Store,
    workers: Workers,
    events: Receiver<Event>,
    queue: VecDeque<Msg>,
    /// When the model was last told the time.
    clock: Instant,
    /// Why the last save failed, if it did. The model is told only when this changes.
    warning: Option<String>,
}

impl Runtime {
    fn next_message(&mut self, model: &Model) -> Msg {
        loop {
            if let Some(msg) = self.queue.pop_front() {
                return msg;
            }
            let event = match model.next_wake() {
                Some(wait) => {
                    self.events.recv_timeout(wait.saturating_sub(self.clock.elapsed())).ok()
                }
                None => self.events.recv().ok(),
            };
            self.accept(event);
        }
    }

    /// Queues the messages for an event. `None` means that the wait timed out.
    fn accept(&mut self, event: Option<Event>) {
        let elapsed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        if let Some(Event::Msg(Msg::Answered(ticket, _))) = event {
            self.workers.cancel(ticket);
        }
        self.queue.push_back(Msg::Today(today()));
        match event {
            None => self.queue.push_back(Msg::Elapsed(elapsed)),
            Some(Event::Msg(msg)) => self.queue.extend([Msg::Elapsed(elapsed), msg]),
            Some(Event::Hangup) => {
                self.queue.extend([Msg::Elapsed(elapsed), Msg::Act(Action::Exit)])
            }
            #[cfg(unix)]
            Some(Event::Continued) => self.resume(),
        }
    }

    /// Draws only if no message is waiting, so that a burst of keys is drawn once, at its end.
    fn draw_if_idle(&mut self, model: &Model) {
        if self.queue.is_empty()
            && let Ok(event) = self.events.try_recv()
        {
            self.accept(Some(event));
        }
        if self.queue.is_empty() {
            let drawn = self.terminal.draw(model);
            self.quit_if_failed(drawn);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Write(write) => {
                let warning = self.store.write(&write).err();
                if warning != self.warning {
                    self.queue.push_front(Msg::SaveStatus(warning.clone()));
                    self.warning = warning;
                }
            }
            Effect::Spawn(ticket, job) => self.workers.start(ticket, *job),
            Effect::Cancel(ticket) => self.workers.cancel(ticket),
            Effect::Redraw => self.resume(),
            Effect::Suspend => {
                restore_terminal();
                platform::suspend();
                self.resume();
            }
            Effect::Quit => {}
        }
    }

    /// Sets the terminal up again. The window may have been resized meanwhile, and the time away is
    /// not added to the game's clock.
    fn resume(&mut self) {
        let size = self.terminal.enter().and_then(|()| self.terminal.size());
        let resumed = size.map(|size| self.queue.push_back(Msg::Resized(size)));
        self.quit_if_failed(resumed);
        self.clock = Instant::now();
    }

    fn quit_if_failed(&mut self, result: io::Result<()>) {
        if result.is_err() {
            self.queue.push_front(Msg::Act(Action::Exit));
        }
    }
}
