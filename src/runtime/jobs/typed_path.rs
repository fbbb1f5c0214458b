//! Paths that reach a prompt with no shell to unquote them.

use std::path::PathBuf;

use crate::store::paths::expand_home;

/// The file that someone means who typed a path, pasted it in quotes, or dragged it in.
pub fn typed_path(text: &str) -> PathBuf {
    let unquoted = text.trim_matches(['"', '\'', '“', '”', '‘', '’']);
    let as_a_shell_reads_it = shlex::split(text).map(|words| words.join(" "));
    let from_url = text.strip_prefix("file://").map(|path| path.replace("%20", " "));
    let readings = [Some(text.into()), as_a_shell_reads_it, from_url].into_iter().flatten();
    let path = |text: String| expand_home(text.as_ref());
    readings.map(path).find(|path| path.exists()).unwrap_or_else(|| path(unquoted.into()))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_handing_over_a_path_finds_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("week 3.txt");
        std::fs::write(&file, "").unwrap();
        let plain = file.to_str().unwrap();
        for typed in [
            plain.into(),
            format!("\"{plain}\""),
            format!("'{plain}'"),
            format!("“{plain}”"),
            plain.replace(' ', "\\ "),
            format!("file://{}", plain.replace(' ', "%20")),
        ] {
            assert_eq!(typed_path(&typed), file, "{typed}");
        }
    }
}
