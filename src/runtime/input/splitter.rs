//! Cutting a terminal's bytes into whole keys, reports and pastes, however they arrive.
//!
//! The Left key is sent as `ESC [ D`. A slow connection can pause anywhere in that, and a `D` on
//! its own deals cards. So the rule is: **a byte that could continue an unfinished sequence is
//! never a key, however late it comes. Any other byte after a pause ends the sequence, and is a
//! key.**
//!
//! Timing decides only what the bytes cannot. `ESC` and then silence is the Esc key, though the
//! rest of a sequence (its tail) is still dropped if it comes later. After that Esc, an `O`, `P` or
//! `_` and then silence is a key too, since people type those in play. The time is passed in as an
//! argument, so all of this is pure.
//!
//! The end of a paste can be lost too, and then every key would be taken for more of the paste. So
//! a paste that stalls is reported, and from then on an `ESC` followed by silence ends it.

use std::mem;
use std::time::{Duration, Instant};

/// Bytes that arrive less than this far apart were sent in one write.
const TOGETHER: Duration = Duration::from_millis(3);
/// An `ESC` with nothing after it for this long is the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// An `O`, `P` or `_` that comes within this time of an Esc is more likely to start a delayed tail,
/// so it is held back for this long too.
const LATE_TAIL_WAIT: Duration = Duration::from_millis(500);
/// A paste that pauses for this long may have lost its end.
const PASTE_WAIT: Duration = Duration::from_millis(500);

/// No terminal starts a sequence with a longer number.
const MAX_DIGITS: usize = 5;
const MAX_SEQUENCE_BYTES: usize = 64;
const MAX_PASTE_BYTES: usize = 1 << 20;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// One character, or one whole escape sequence.
    Sequence(Vec<u8>),
    Paste(String),
    /// A paste has begun, and its end is overdue.
    PasteStalled,
}

#[derive(Debug, Default)]
enum State {
    #[default]
    Ground,
    /// An `ESC` has come, which may be either the Esc key or the start of a sequence.
    Escape(SequenceOrigin),
    /// An `ESC` was reported as the Esc key, but the tail of a sequence may still arrive.
    AfterEsc,
    /// A byte has come after such an Esc. It is held back, because it may either be a typed key or
    /// start the tail.
    Held {
        introducer: u8,
        wait: Duration,
    },
    /// Part of a character or a sequence.
    Partial(Vec<u8>, SequenceOrigin),
    /// An `ESC` has come inside a control string, which `ESC \` would end.
    StringEscape,
    Paste {
        text: Vec<u8>,
        has_stalled: bool,
    },
}

/// How a sequence began, which decides whether it is reported or dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SequenceOrigin {
    Plain,
    /// The bytes may be a sequence or typed keys, so they are read to the end and then dropped.
    Doubtful,
    /// A second `ESC` came in front. Before a key it means Alt, and before a report it is the Esc
    /// key.
    Doubled,
}

pub struct Splitter {
    state: State,
    last_byte_at: Instant,
}

impl Splitter {
    pub fn new(now: Instant) -> Self {
        Self { state: State::Ground, last_byte_at: now }
    }

    /// The time at which to call `feed` with no bytes, if none have arrived by then.
    pub fn deadline(&self) -> Option<Instant> {
        self.state.wait().map(|wait| self.last_byte_at + wait)
    }

    /// Takes the `bytes` that arrived at `now`, and returns the tokens that are then complete.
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
            Self::Escape(_) => Some(ESC_WAIT),
            Self::Held { wait, .. } => Some(*wait),
            Self::Paste { has_stalled: false, .. } => Some(PASTE_WAIT),
            Self::Paste { text, .. } if text.ends_with(&[ESC]) => Some(ESC_WAIT),
            _ => None,
        }
    }

    fn timed_out(self, tokens: &mut Vec<Token>) -> Self {
        match self {
            Self::Escape(origin) => {
                let presses = if origin == SequenceOrigin::Doubled { 2 } else { 1 };
                tokens.extend(vec![esc(); presses]);
                Self::AfterEsc
            }
            Self::Held { introducer, .. } => start(introducer, tokens),
            Self::Paste { text, has_stalled: false } => {
                tokens.push(Token::PasteStalled);
                Self::Paste { text, has_stalled: true }
            }
            Self::Paste { text, .. } => {
                tokens.push(paste(&text[..text.len() - 1]));
                Self::AfterEsc
            }
            other => other,
        }
    }

    /// `gap` is the time since the previous byte.
    fn next(self, byte: u8, gap: Duration, tokens: &mut Vec<Token>) -> Self {
        let is_together = gap < TOGETHER;
        match self {
            Self::AfterEsc if matches!(byte, b'[' | b']') => {
                Self::Partial(vec![ESC, byte], SequenceOrigin::Doubtful)
            }
            Self::AfterEsc if is_introducer(byte) => Self::Held {
                introducer: byte,
                wait: if gap <= LATE_TAIL_WAIT { LATE_TAIL_WAIT } else { ESC_WAIT },
            },
            Self::Ground | Self::AfterEsc => start(byte, tokens),
            Self::Escape(origin) => after_escape(origin, byte, is_together, tokens),
            Self::Held { introducer, .. } if can_follow(&[ESC, introducer], byte) => {
                extend(vec![ESC, introducer], byte, SequenceOrigin::Doubtful, tokens)
            }
            Self::Held { introducer, .. } => start(introducer, tokens).next(byte, gap, tokens),
            Self::Partial(bytes, _) if byte == ESC && is_string(&bytes) && bytes.len() > 2 => {
                Self::StringEscape
            }
            Self::Partial(bytes, _) if !is_together && !can_follow(&bytes, byte) => {
                start(byte, tokens)
            }
            // Followed by a pause, a start such as `ESC O` may have been Alt with a key.
            Self::Partial(bytes, _) if gap >= ESC_WAIT && matches!(bytes[..], [ESC, _]) => {
                extend(bytes, byte, SequenceOrigin::Doubtful, tokens)
            }
            Self::Partial(bytes, origin) => extend(bytes, byte, origin, tokens),
            Self::StringEscape if byte == b'\\' => Self::Ground,
            Self::StringEscape => Self::AfterEsc.next(byte, gap, tokens),
            // A paste whose end was lost must not keep the player from quitting.
            Self::Paste { .. } if byte == CTRL_C && gap >= ESC_WAIT => start(byte, tokens),
            Self::Paste { text, has_stalled } => extend_paste(text, has_stalled, byte, tokens),
        }
    }
}

fn esc() -> Token {
    Token::Sequence(vec![ESC])
}

fn start(byte: u8, tokens: &mut Vec<Token>) -> State {
    match byte {
        ESC => State::Escape(SequenceOrigin::Plain),
        _ => extend(Vec::new(), byte, SequenceOrigin::Plain, tokens),
    }
}

fn after_escape(
    origin: SequenceOrigin,
    byte: u8,
    is_together: bool,
    tokens: &mut Vec<Token>,
) -> State {
    match byte {
        _ if is_introducer(byte) => State::Partial(vec![ESC, byte], origin),
        _ if origin == SequenceOrigin::Doubled => {
            tokens.push(esc());
            after_escape(SequenceOrigin::Plain, byte, is_together, tokens)
        }
        ESC if is_together => State::Escape(SequenceOrigin::Doubled),
        // ECMA-48 has sequences that start this way, though no terminal is known to send one.
        b' '..=b'/' | b'X' | b'^' if is_together => State::Partial(vec![ESC, byte], origin),
        // This is Alt with a key, which Parlour does not use.
        _ if is_together && byte != CTRL_C => {
            extend(Vec::new(), byte, SequenceOrigin::Doubtful, tokens)
        }
        _ => {
            tokens.push(esc());
            start(byte, tokens)
        }
    }
}

fn extend(
    mut bytes: Vec<u8>,
    byte: u8,
    mut origin: SequenceOrigin,
    tokens: &mut Vec<Token>,
) -> State {
    if bytes.len() == MAX_SEQUENCE_BYTES {
        bytes.pop();
        origin = SequenceOrigin::Doubtful;
    }
    bytes.push(byte);
    match completeness(&bytes) {
        Completeness::Unfinished => State::Partial(bytes, origin),
        Completeness::Broken if bytes.len() == 1 => State::Ground,
        Completeness::Broken => start(byte, tokens),
        Completeness::Finished => {
            let follows_esc = origin == SequenceOrigin::Doubled && is_report(&bytes);
            tokens.extend(follows_esc.then(esc));
            if bytes == PASTE_START {
                return State::Paste { text: Vec::new(), has_stalled: false };
            }
            if origin == SequenceOrigin::Plain || follows_esc {
                tokens.push(Token::Sequence(bytes));
            }
            State::Ground
        }
    }
}

fn paste(text: &[u8]) -> Token {
    Token::Paste(String::from_utf8_lossy(text).into())
}

fn extend_paste(mut text: Vec<u8>, has_stalled: bool, byte: u8, tokens: &mut Vec<Token>) -> State {
    text.push(byte);
    if let Some(pasted) = text.strip_suffix(PASTE_END) {
        tokens.push(paste(pasted));
        return State::Ground;
    }
    // Past the limit, keep only enough bytes to recognise the end of the paste.
    if text.len() >= MAX_PASTE_BYTES + PASTE_END.len() {
        text.remove(MAX_PASTE_BYTES);
    }
    State::Paste { text, has_stalled }
}

enum Completeness {
    Unfinished,
    Finished,
    /// The last byte cannot belong to the ones before it.
    Broken,
}

/// Applies ECMA-48's rules for where a sequence ends, with three exceptions for terminals that
/// break those rules.
fn completeness(bytes: &[u8]) -> Completeness {
    match *bytes {
        [.., BELL] if is_string(bytes) => Completeness::Finished,
        [.., last] if is_string(bytes) && !last.is_ascii_control() => Completeness::Unfinished,
        // An old-style mouse report has three raw bytes after the `M`, where 0 means out of range.
        [ESC, b'[', b'M', ref report @ ..]
            if report.iter().all(|&byte| byte >= b' ' || byte == 0) =>
        {
            if report.len() == 3 {
                Completeness::Finished
            } else {
                Completeness::Unfinished
            }
        }
        [ESC, .., last] if !matches!(last, b' '..=b'~') => Completeness::Broken,
        // The Linux console sends F1 as `ESC [ [ A`.
        [ESC, b'[', b'['] => Completeness::Unfinished,
        // rxvt ends a shifted key with `$`.
        [ESC, b'[', ref number @ .., b'$'] if number.iter().all(u8::is_ascii_digit) => {
            Completeness::Finished
        }
        [ESC, b'[', .., b' '..=b'?'] | [ESC, b'O', .., b'0'..=b';'] => Completeness::Unfinished,
        [ESC, b' '..=b'/', .., b' '..=b'/'] => Completeness::Unfinished,
        [ESC, ..] => Completeness::Finished,
        _ => match str::from_utf8(bytes) {
            Ok(_) => Completeness::Finished,
            Err(error) if error.error_len().is_none() => Completeness::Unfinished,
            Err(_) => Completeness::Broken,
        },
    }
}

/// Whether terminals start a sequence with `ESC` and then `byte`.
fn is_introducer(byte: u8) -> bool {
    matches!(byte, b'[' | b'O' | b']' | b'P' | b'_')
}

/// Whether `bytes` start a control string: OSC, DCS, APC, SOS or PM.
fn is_string(bytes: &[u8]) -> bool {
    matches!(bytes, [ESC, b']' | b'P' | b'_' | b'X' | b'^', ..])
}

/// Whether a whole sequence reports the mouse, the focus or the start of a paste.
fn is_report(bytes: &[u8]) -> bool {
    matches!(bytes, [ESC, b'[', b'<' | b'M' | b'I' | b'O', ..] | PASTE_START)
}

/// Whether a terminal could send `byte` next after `bytes`.
///
/// Alt with a key looks like the start of a sequence too. So the first bytes are checked strictly,
/// and someone who carries on typing soon presses a key that does not fit, which ends the sequence.
fn can_follow(bytes: &[u8], byte: u8) -> bool {
    match bytes {
        [ESC, introducer @ (b'[' | b']' | b'P'), number @ ..]
            if number.iter().all(u8::is_ascii_digit) =>
        {
            match (introducer, byte) {
                (_, b'0'..=b'9') => number.len() < MAX_DIGITS,
                (b'[', _) => matches!(byte, b'$' | b':'..=b'~'),
                (b']', _) => byte == b';',
                _ if number.is_empty() => matches!(byte, b'>' | b'!'),
                _ => matches!(byte, b'$' | b'+' | b'!' | b'|'),
            }
        }
        [ESC, b'O'] => {
            matches!(byte, b'0'..=b'9' | b'A'..=b'F' | b'H' | b'M' | b'P'..=b'S' | b'X')
                || matches!(byte, b'a'..=b'd' | b'j'..=b'y')
        }
        [ESC, b'O', ..] => bytes.len() <= MAX_DIGITS,
        [ESC, b'_'] => byte == b'G',
        [ESC, _] => false,
        _ => true,
    }
}
