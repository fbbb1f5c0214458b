//! Converting paths to and from text, so that Parlour's own files can refer to them.
//!
//! TOML holds only UTF-8, but a file name on Unix may be any bytes. So an absolute path that is not
//! UTF-8 is written as a `file://` URL, in which such bytes are percent-encoded.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};
use serde::{Deserialize, Deserializer, Serializer};

const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b' ');

pub fn of(path: &Path) -> String {
    if path.to_str().is_none() && path.is_absolute() && cfg!(unix) {
        format!("file://{}", percent_encode(path.as_os_str().as_encoded_bytes(), ESCAPED))
    } else {
        path.to_string_lossy().into()
    }
}

/// The reverse of [`of`].
pub fn parse(text: &str) -> PathBuf {
    parse_url(text).unwrap_or_else(|| text.into())
}

/// Converts a `file://` URL to a path. Some terminals also paste such a URL when a file is dropped
/// on them.
pub fn parse_url(text: &str) -> Option<PathBuf> {
    let host_and_path = text.strip_prefix("file://")?;
    from_bytes(percent_decode_str(&host_and_path[host_and_path.find('/')?..]).collect())
}

#[cfg(unix)]
fn from_bytes(bytes: Vec<u8>) -> Option<PathBuf> {
    use std::os::unix::ffi::OsStringExt;
    Some(std::ffi::OsString::from_vec(bytes).into())
}

/// On Windows the URL has a slash before the drive, as in `/C:/words.txt`, which must be dropped.
#[cfg(not(unix))]
fn from_bytes(bytes: Vec<u8>) -> Option<PathBuf> {
    Some(String::from_utf8(bytes).ok()?[1..].into())
}

pub fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&of(path))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
    String::deserialize(deserializer).map(|text| parse(&text))
}
