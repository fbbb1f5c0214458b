//! Where settings and data live.

use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};

use crate::data::{GameKind, path_text};

#[derive(Clone, Debug)]
pub struct Paths {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Paths {
    /// Uses `PARLOUR_HOME` if it is set, and otherwise the platform's usual folders.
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

    /// A game file at this path is imported and then removed. Older versions kept their saves here.
    pub fn inbox(&self, game: GameKind) -> PathBuf {
        self.data.join(Self::inbox_name(game))
    }

    pub fn inbox_name(game: GameKind) -> String {
        format!("{game}.toml")
    }

    /// The file that holds the current game until its first move gives it a file of its own.
    pub fn untouched(&self, game: GameKind) -> PathBuf {
        self.recent().join(format!("untouched-{game}.toml"))
    }

    /// The folder of markers for the recently played games.
    pub fn recent(&self) -> PathBuf {
        self.data.join("recent")
    }

    pub fn write_lock(&self) -> PathBuf {
        self.data.join("write-lock")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.jsonl")
    }

    /// The folder of all the games, in progress or over.
    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn lessons(&self) -> PathBuf {
        self.data.join("lessons")
    }

    pub fn lists(&self) -> PathBuf {
        self.data.join("lists.toml")
    }

    /// The folder of the word lists that were typed or pasted.
    pub fn typed_lists(&self) -> PathBuf {
        self.data.join("typed")
    }

    pub fn focus(&self) -> PathBuf {
        self.data.join("last-game")
    }
}

/// Expands a leading `~` to the home folder, as a shell would.
pub fn expand_home(path: &Path) -> PathBuf {
    let in_home = path.strip_prefix("~").ok().zip(BaseDirs::new());
    in_home.map_or_else(|| path.into(), |(rest, folders)| folders.home_dir().join(rest))
}

/// Interprets a path that was typed, pasted in quotes or dragged into the terminal. The first
/// reading that names an existing file wins. A relative path starts from `folder`.
pub fn typed_path(text: &str, folder: &Path) -> PathBuf {
    let unquoted = text.trim_matches(['"', '\'', '“', '”', '‘', '’']);
    let as_a_shell_reads_it = shlex::split(text).map(|words| words.join(" ").into());
    let readings = [Some(text.into()), as_a_shell_reads_it, path_text::parse_url(unquoted)];
    let whole = |path: PathBuf| folder.join(expand_home(&path));
    let found = readings.into_iter().flatten().map(whole).find(|path| path.exists());
    found.unwrap_or_else(|| whole(unquoted.into()))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_handing_over_a_path_finds_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("wé#k 3.txt");
        std::fs::write(&file, "").unwrap();
        let plain = file.to_str().unwrap();
        for typed in [
            plain.into(),
            "wé#k 3.txt".into(),
            format!("\"{plain}\""),
            format!("'{plain}'"),
            format!("“{plain}”"),
            plain.replace(' ', "\\ "),
            format!("file://{}", plain.replace("é#k ", "%C3%A9%23k%20")),
            format!("'file://localhost{}'", plain.replace("#k ", "%23k%20")),
        ] {
            assert_eq!(typed_path(&typed, folder.path()), file, "{typed}");
        }
    }
}
