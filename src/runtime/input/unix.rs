//! Reading a Unix terminal. One thread blocks on standard input and passes the bytes to a second,
//! which can therefore wait with a timeout.
//!
//! crossterm's reader is not used, because it reports a lone `ESC` as the Esc key at once, without
//! waiting for the rest of a sequence.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Instant;

use super::sequence::message;
use super::splitter::Splitter;
use crate::runtime::event::Event;
use crate::runtime::platform;

type Chunk = (Vec<u8>, Instant);

/// Starts both threads. They are never joined, because a blocking read cannot be cancelled.
pub fn listen(events: Sender<Event>) {
    let (sender, chunks) = channel();
    thread::spawn(move || read(&sender));
    thread::spawn(move || decode(&chunks, &events));
}

/// Forwards standard input until the terminal is closed.
fn read(chunks: &Sender<Chunk>) {
    platform::fail_background_reads();
    let mut buffer = [0; 1 << 14];
    let mut has_failed = false;
    loop {
        match io::stdin().read(&mut buffer) {
            Ok(0) => return,
            Ok(count) => {
                has_failed = false;
                chunks.send((buffer[..count].to_vec(), Instant::now())).ok();
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                // Reads fail in the background. A failure in the foreground is retried once,
                // because `fg` may have come just after the read failed.
                let is_transient =
                    platform::is_in_background() || error.kind() == io::ErrorKind::WouldBlock;
                if has_failed && !is_transient {
                    return;
                }
                has_failed = !is_transient;
                thread::sleep(platform::POLL_INTERVAL);
            }
        }
    }
}

fn decode(chunks: &Receiver<Chunk>, events: &Sender<Event>) {
    let mut splitter = Splitter::new(Instant::now());
    loop {
        let chunk = match splitter.deadline() {
            Some(deadline) => {
                chunks.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => chunks.recv().map_err(RecvTimeoutError::from),
        };
        let (bytes, now) = match chunk {
            Ok(chunk) => chunk,
            Err(RecvTimeoutError::Timeout) => (Vec::new(), Instant::now()),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        for msg in splitter.feed(&bytes, now).into_iter().filter_map(message) {
            events.send(Event::Msg(msg)).ok();
        }
    }
    events.send(Event::Hangup).ok();
}
