//! A folder of weights, with the same file names as `assets`.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use crate::engine::spider::expert::eval::networks::{Networks, STORED_BYTES};
use crate::rules::spider::Suits;

#[derive(clap::Args)]
pub struct Folder {
    /// The folder of expert-SUITS.weights and chance-SUITS.weights
    #[arg(value_name = "FOLDER")]
    pub path: PathBuf,
    #[arg(long, default_value = "4")]
    pub suits: Suits,
}

impl Folder {
    pub fn networks_file(&self) -> PathBuf {
        self.path.join(format!("expert-{}.weights", self.suits))
    }

    pub fn curves_file(&self) -> PathBuf {
        self.path.join(format!("chance-{}.weights", self.suits))
    }

    pub fn checkpoint_file(&self) -> PathBuf {
        self.path.join(format!("checkpoint-{}.toml", self.suits))
    }

    pub fn networks(&self) -> io::Result<Networks> {
        Ok(Networks::of(read_weights(&self.networks_file())?.as_chunks().0))
    }
}

pub fn read_weights(path: &Path) -> io::Result<Vec<u8>> {
    let bytes = std::fs::read(path).map_err(|error| failure(path, error))?;
    match bytes.len() {
        STORED_BYTES => Ok(bytes),
        size => Err(failure(path, format!("weights take {STORED_BYTES} bytes, not {size}"))),
    }
}

/// An error that names its file.
pub fn failure(path: &Path, cause: impl Display) -> io::Error {
    io::Error::other(format!("{}: {cause}", path.display()))
}
