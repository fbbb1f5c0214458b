//! Writing so that a crash or a full disk never costs what was there before.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::input::{FileError, describe};

pub fn failure(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| FileError::new(path, describe(&error))
}

/// Writes a draft beside the file, flushes it to the disk, and only then renames it into place.
pub fn replace(path: &Path, text: &str) -> Result<(), FileError> {
    // A settings file is often a link into someone's dotfiles, and must stay one.
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    let draft = with_suffix(&target, "new");
    let write = || {
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_data()?;
        fs::rename(&draft, &target)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft))).map_err(failure(path))
}

/// Renames a file out of the way, never onto another, and says where it went.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..10_000).map(|number| with_suffix(path, &format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}
