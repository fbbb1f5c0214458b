//! Reading what a player types in line mode.

use std::io::{self, BufRead, Read};

use unicode_normalization::UnicodeNormalization;

/// The most bytes of a line that are kept. No command comes near it.
const MAX_LINE_LENGTH: u64 = 256;

/// The next line, tidied, or `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let read = input.take(MAX_LINE_LENGTH).read_until(b'\n', &mut bytes)?;
    if read as u64 == MAX_LINE_LENGTH && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // Marks the cut, so that what is left cannot pass for a guess.
        bytes.extend(b"...");
    }
    let text = String::from_utf8_lossy(&bytes);
    let tidied = text.trim_start_matches('\u{feff}').trim().to_ascii_lowercase();
    Ok((read > 0).then(|| tidied.nfc().collect()))
}
