//! Where settings and data live.

use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};

#[derive(Clone, Debug)]
pub struct Paths {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Paths {
    /// `PARLOUR_HOME` if it is set, or else the platform's usual folders.
    pub fn find() -> Result<Self, &'static str> {
        if let Some(home) = std::env::var_os("PARLOUR_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::under(Path::new(&home)));
        }
        let folders = ProjectDirs::from("", "", "parlour")
            .ok_or("no home folder was found: set PARLOUR_HOME")?;
        Ok(Self {
            config: folders.config_dir().join("config.toml"),
            data: folders.data_dir().into(),
        })
    }

    pub fn under(home: &Path) -> Self {
        Self { config: home.join("config.toml"), data: home.into() }
    }

    pub fn spider(&self) -> PathBuf {
        self.data.join("spider.toml")
    }

    pub fn hangman(&self) -> PathBuf {
        self.data.join("hangman.toml")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.jsonl")
    }

    /// The folder of past games.
    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn lessons(&self) -> PathBuf {
        self.data.join("lessons")
    }

    pub fn focus(&self) -> PathBuf {
        self.data.join("last-game")
    }
}

/// A path with its leading `~` spelled out, as a shell would.
pub fn expand_home(path: &Path) -> PathBuf {
    let in_home = path.strip_prefix("~").ok().zip(BaseDirs::new());
    in_home.map_or_else(|| path.into(), |(rest, folders)| folders.home_dir().join(rest))
}
