//! Reading what a player types in line mode.

use std::io::{self, BufRead, Read};

use unicode_normalization::UnicodeNormalization;

/// A line is cut after this many bytes. Every real command is far shorter.
const MAX_LINE_LENGTH: u64 = 256;

/// Reads the next line, or returns `None` at the end of the input. The line is trimmed, its ASCII
/// letters are put in lower case, and its accents are composed (NFC).
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let read = input.take(MAX_LINE_LENGTH).read_until(b'\n', &mut bytes)?;
    if read as u64 == MAX_LINE_LENGTH && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // Mark the cut, or a letter followed by many spaces would be trimmed to a valid guess.
        bytes.extend(b"...");
    }
    let text = String::from_utf8_lossy(&bytes);
    let tidied = text.trim_start_matches('\u{feff}').trim().to_ascii_lowercase();
    Ok((read > 0).then(|| tidied.nfc().collect()))
}
