//! Cutting a terminal's bytes into whole keys, reports and pastes, however they arrive.
//!
//! An arrow key is sent as `ESC [ D`, and the Esc key as `ESC` alone, so only time tells them apart.
//! Over a network a sequence can pause anywhere, and its tail must never count as typed keys: `D`
//! deals. Where bytes could be either, they are dropped. The clock is an argument, so all of this
//! is pure.

use std::mem;
use std::time::{Duration, Instant};

/// Bytes this close were sent in one write.
const TOGETHER: Duration = Duration::from_millis(3);
/// An `ESC` with nothing after it for this long is the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// Within this time of an Esc, a `[` may be the start of a sequence's slow tail, and is held back
/// to see what follows.
const LATE_TAIL_WAIT: Duration = Duration::from_millis(500);
/// `ESC [` and its like may be only Alt with a key, and are forgotten after this long.
const INTRODUCER_WAIT: Duration = Duration::from_secs(2);
/// Anything else that is unfinished is forgotten after this long.
const BODY_WAIT: Duration = Duration::from_secs(10);

const MAX_SEQUENCE_BYTES: usize = 64;
const MAX_PASTE_BYTES: usize = 1 << 20;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// After `ESC`, these start a reply that is a string: DCS, SOS, OSC, PM and APC.
const STRING_INTRODUCERS: &[u8] = b"PX]^_";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// One character, or one whole escape sequence.
    Sequence(Vec<u8>),
    Paste(String),
}

#[derive(Debug, Default)]
enum State {
    #[default]
    Ground,
    /// An `ESC` that may yet be the key or the start of a sequence.
    Escape,
    /// The `ESC` was taken for the key, but its tail may only be late.
    AfterEsc,
    /// After such an Esc, a byte that may be typed or may start the tail.
    Held {
        introducer: u8,
        wait: Duration,
    },
    /// Part of a character or a sequence. One that is doubtful is read to its end and dropped.
    Partial {
        bytes: Vec<u8>,
        is_doubtful: bool,
    },
    /// Inside a string, which is never wanted.
    InString,
    /// An `ESC` inside a string, where `ESC \` is the end.
    StringEscape,
    Paste(Vec<u8>),
}

pub struct Splitter {
    state: State,
    last_byte_at: Instant,
}

impl Splitter {
    pub fn new(now: Instant) -> Self {
        Self { state: State::Ground, last_byte_at: now }
    }

    /// When to call `feed` with no bytes, if none have come by then.
    pub fn deadline(&self) -> Option<Instant> {
        self.state.wait().map(|wait| self.last_byte_at + wait)
    }

    /// The tokens that are complete once `bytes` have arrived at `now`.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Token> {
        let mut tokens = Vec::new();
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.state = mem::take(&mut self.state).timed_out(&mut tokens);
        }
        for &byte in bytes {
            let gap = now.saturating_duration_since(self.last_byte_at);
            self.state = mem::take(&mut self.state).next(byte, gap, &mut tokens);
            self.last_byte_at = now;
        }
        tokens
    }
}

impl State {
    fn wait(&self) -> Option<Duration> {
        match self {
            Self::Ground | Self::AfterEsc => None,
            Self::Escape => Some(ESC_WAIT),
            Self::Held { wait, .. } => Some(*wait),
            Self::Partial { bytes, .. } if bytes.len() <= 2 => Some(INTRODUCER_WAIT),
            _ => Some(BODY_WAIT),
        }
    }

    fn timed_out(self, tokens: &mut Vec<Token>) -> Self {
        match self {
            Self::Escape => {
                tokens.push(Token::Sequence(vec![ESC]));
                Self::AfterEsc
            }
            Self::Held { introducer, .. } => start(introducer, tokens),
            _ => Self::Ground,
        }
    }

    /// `gap` is the time since the byte before.
    fn next(self, byte: u8, gap: Duration, tokens: &mut Vec<Token>) -> Self {
        match self {
            Self::AfterEsc if is_introducer(byte) => Self::Held {
                introducer: byte,
                wait: if gap <= LATE_TAIL_WAIT { LATE_TAIL_WAIT } else { ESC_WAIT },
            },
            Self::Ground | Self::AfterEsc => start(byte, tokens),
            Self::Escape => after_escape(byte, gap, tokens),
            Self::Held { introducer, .. } if can_follow(introducer, byte) => {
                extend(vec![ESC, introducer], byte, true, tokens)
            }
            Self::Held { introducer, .. } => start(introducer, tokens).next(byte, gap, tokens),
            Self::Partial { bytes, is_doubtful } => match bytes[..] {
                [ESC, introducer] if gap >= ESC_WAIT => {
                    if can_follow(introducer, byte) {
                        extend(bytes, byte, true, tokens)
                    } else {
                        start(byte, tokens)
                    }
                }
                _ => extend(bytes, byte, is_doubtful, tokens),
            },
            Self::InString => match byte {
                ESC => Self::StringEscape,
                BELL => Self::Ground,
                CTRL_C => start(byte, tokens),
                _ => Self::InString,
            },
            Self::StringEscape if byte == b'\\' => Self::Ground,
            Self::StringEscape => after_escape(byte, gap, tokens),
            // A paste whose end was lost must not keep the player from quitting.
            Self::Paste(_) if byte == CTRL_C && gap >= ESC_WAIT => start(byte, tokens),
            Self::Paste(text) => extend_paste(text, byte, tokens),
        }
    }
}

fn start(byte: u8, tokens: &mut Vec<Token>) -> State {
    if byte == ESC { State::Escape } else { extend(Vec::new(), byte, false, tokens) }
}

fn after_escape(byte: u8, gap: Duration, tokens: &mut Vec<Token>) -> State {
    let is_together = gap < TOGETHER;
    if is_introducer(byte) || (is_together && is_intermediate(byte)) {
        State::Partial { bytes: vec![ESC, byte], is_doubtful: false }
    } else if is_together && byte != ESC && byte != CTRL_C {
        // Alt with a key, which means nothing here.
        extend(Vec::new(), byte, true, tokens)
    } else {
        tokens.push(Token::Sequence(vec![ESC]));
        start(byte, tokens)
    }
}

fn extend(mut bytes: Vec<u8>, byte: u8, mut is_doubtful: bool, tokens: &mut Vec<Token>) -> State {
    if matches!(bytes[..], [ESC, introducer] if STRING_INTRODUCERS.contains(&introducer)) {
        return State::InString.next(byte, Duration::ZERO, tokens);
    }
    if bytes.len() == MAX_SEQUENCE_BYTES {
        bytes.pop();
        is_doubtful = true;
    }
    bytes.push(byte);
    match progress(&bytes) {
        Progress::Unfinished => State::Partial { bytes, is_doubtful },
        Progress::Finished if bytes == PASTE_START => State::Paste(Vec::new()),
        Progress::Finished => {
            if !is_doubtful {
                tokens.push(Token::Sequence(bytes));
            }
            State::Ground
        }
        Progress::Broken if bytes.len() == 1 => State::Ground,
        Progress::Broken => start(byte, tokens),
    }
}

fn extend_paste(mut text: Vec<u8>, byte: u8, tokens: &mut Vec<Token>) -> State {
    text.push(byte);
    if let Some(pasted) = text.strip_suffix(PASTE_END) {
        tokens.push(Token::Paste(String::from_utf8_lossy(pasted).into()));
        return State::Ground;
    }
    // Past the limit, only enough is kept to see the end.
    if text.len() >= MAX_PASTE_BYTES + PASTE_END.len() {
        text.remove(MAX_PASTE_BYTES);
    }
    State::Paste(text)
}

enum Progress {
    Unfinished,
    Finished,
    /// The last byte cannot belong to the ones before it.
    Broken,
}

/// ECMA-48's rules for where a sequence ends, and the three that terminals break them with.
fn progress(bytes: &[u8]) -> Progress {
    match *bytes {
        // An old mouse report has three raw bytes after its final one.
        [ESC, b'[', b'M', ref report @ ..] if report.iter().all(|&byte| byte >= b' ') => {
            if report.len() == 3 { Progress::Finished } else { Progress::Unfinished }
        }
        [ESC, .., last] if !is_printable(last) => Progress::Broken,
        // The Linux console sends F1 as `ESC [ [ A`.
        [ESC, b'[', b'['] => Progress::Unfinished,
        // rxvt ends a shifted key with `$`.
        [ESC, b'[', ref number @ .., b'$'] if number.iter().all(u8::is_ascii_digit) => {
            Progress::Finished
        }
        [ESC, b'[', .., b' '..=b'?'] | [ESC, b'O', .., b'0'..=b';'] => Progress::Unfinished,
        [ESC, first, .., last] if is_intermediate(first) && is_intermediate(last) => {
            Progress::Unfinished
        }
        [ESC, ..] => Progress::Finished,
        _ => match str::from_utf8(bytes) {
            Ok(_) => Progress::Finished,
            Err(error) if error.error_len().is_none() => Progress::Unfinished,
            Err(_) => Progress::Broken,
        },
    }
}

fn is_introducer(byte: u8) -> bool {
    byte == b'[' || byte == b'O' || STRING_INTRODUCERS.contains(&byte)
}

fn is_intermediate(byte: u8) -> bool {
    matches!(byte, b' '..=b'/')
}

fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}

/// Whether terminals send `byte` after `ESC` and `introducer`. If not, a person typed it.
fn can_follow(introducer: u8, byte: u8) -> bool {
    match introducer {
        b'[' | b'^' | b'_' => is_printable(byte),
        b'O' => {
            matches!(byte, b'0'..=b'9' | b'A'..=b'F' | b'H' | b'M' | b'P'..=b'S' | b'X')
                || matches!(byte, b'a'..=b'd' | b'j'..=b'y')
        }
        b']' => byte.is_ascii_digit() || byte == b'l' || byte == b'L',
        b'P' | b'X' => is_printable(byte) && !byte.is_ascii_alphabetic(),
        _ => false,
    }
}
