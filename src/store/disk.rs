//! Changes to files, with errors that name the file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::input::{FileError, describe};

pub fn failure(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| FileError::new(path, describe(&error))
}

/// Replaces a file atomically.
pub fn replace(path: &Path, text: &str) -> Result<(), FileError> {
    crate::disk::replace(path, text).map_err(failure(path))
}

/// Renames a damaged file to the first unused `NAME.damaged-N`, and returns the new path.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let numbered = |number| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".damaged-{number}"));
        PathBuf::from(name)
    };
    let unused = (1..10_000).map(numbered).find(|name| !name.exists());
    let aside = unused.ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}
