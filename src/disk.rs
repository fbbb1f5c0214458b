//! Replacing a file so that a crash or a full disk never loses what was there before.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The longest chain of symbolic links that is followed. Linux has the same limit.
const MAX_LINKS: usize = 40;
const DRAFT_PREFIX: &str = ".parlour-draft-";
/// The pauses, in milliseconds, before each retry of a failed rename. Windows refuses a rename
/// while a virus scanner or a backup program has the file open.
const RENAME_PAUSES: &[u64] = if cfg!(windows) { &[5, 20, 75, 200, 400] } else { &[] };

/// Replaces the file at `path` with `text`, or creates it and its folder.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    replace_with(path, |out| out.write_all(text.as_bytes()))
}

/// Lets `write` fill a temporary file (the draft) beside the real one, flushes the draft to the
/// disk, and renames it into place.
///
/// The file keeps its permissions, and a link to it stays a link. Windows refuses the rename while
/// the old file is open, so `write` must close the old file before it returns.
pub fn replace_with<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    replace_from(None, path, write)
}

/// Like [`replace_with`], but writes the draft in the folder `drafts`, if one is given. That folder
/// must be on the same file system as `path`.
pub fn replace_from<E: From<io::Error>>(
    drafts: Option<&Path>,
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let target = link_target(&std::path::absolute(path)?);
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder)?;
    // `make_in` gives a new file the usual permissions, where `tempfile_in` would make it private.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(drafts.unwrap_or(folder), |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(&target) {
        // Some network shares and memory sticks refuse this. Their files all have the same
        // permissions, so the draft has the right ones already.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    let mut out = BufWriter::new(draft.as_file_mut());
    write(&mut out)?;
    sync(out.into_inner().map_err(io::IntoInnerError::into_error)?)?;
    let mut renamed = draft.persist(&target);
    for pause in RENAME_PAUSES {
        renamed = renamed.or_else(|failure| {
            std::thread::sleep(Duration::from_millis(*pause));
            failure.file.persist(&target)
        });
    }
    renamed.map_err(|failure| failure.error)?;
    // Syncing the folder makes the rename survive a power cut. Not every system can do that, and
    // the file is in place either way.
    File::open(folder).and_then(|folder| sync(&folder)).ok();
    Ok(())
}

/// Flushes a file to the disk. macOS gets a plain `fsync`, because `sync_data` there flushes the
/// whole drive, which is slow and fails on network shares.
pub fn sync(file: &File) -> io::Result<()> {
    #[cfg(test)]
    faults::check()?;
    #[cfg(target_vendor = "apple")]
    return Ok(rustix::fs::fsync(file)?);
    #[cfg(not(target_vendor = "apple"))]
    file.sync_data()
}

/// Removes the drafts that a killed program left in a folder.
pub fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Where a chain of links ends, whether or not a file is there yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

/// Fault injection: once a test's thread has made `STEPS_LEFT` writes, its disk appears to be full.
#[cfg(test)]
pub mod faults {
    use std::cell::Cell;
    use std::io;

    thread_local! {
        pub static STEPS_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
    }

    pub fn check() -> io::Result<()> {
        STEPS_LEFT.set(STEPS_LEFT.get().checked_sub(1).ok_or(io::ErrorKind::StorageFull)?);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        replace(&path, "old").unwrap();
        let failed = replace_with(&path, |out| {
            out.write_all(&[b'x'; 100_000])?;
            Err(io::Error::from(io::ErrorKind::StorageFull))
        });
        assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (link, file) = (folder.path().join("link"), folder.path().join("dotfiles/config"));
        symlink("dotfiles/config", &link).unwrap();
        replace(&link, "first").unwrap();
        for mode in [0o600, 0o664] {
            fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
            replace(&link, "second").unwrap();
            assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, mode);
        }
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "second");
    }
}
