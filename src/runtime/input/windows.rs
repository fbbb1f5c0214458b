//! Reading the Windows console.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event;

use super::windows_events::KeysDown;
use crate::runtime::event::Event;

/// Pasted keys arrive closer together than this, while a held key repeats more slowly.
const BURST_GAP: Duration = Duration::from_millis(10);

/// Starts the reading thread. It is never joined, because a blocking read cannot be cancelled.
pub fn listen(events: Sender<Event>) {
    std::thread::spawn(move || {
        let mut keys_down = KeysDown::default();
        while let Ok(burst) = read_burst() {
            for msg in keys_down.messages(burst) {
                events.send(Event::Msg(msg)).ok();
            }
        }
        events.send(Event::Hangup).ok();
    });
}

/// Reads one event, and then any that follow a key event within `BURST_GAP`.
fn read_burst() -> io::Result<Vec<event::Event>> {
    let mut burst = vec![event::read()?];
    while matches!(burst.last(), Some(event::Event::Key(_))) && event::poll(BURST_GAP)? {
        burst.push(event::read()?);
    }
    Ok(burst)
}
