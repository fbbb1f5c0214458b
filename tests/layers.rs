//! Imports run one way.

use std::path::{Path, PathBuf};

const LAYERS: [(&str, &[&str]); 11] = [
    ("rules", &[]),
    ("engine", &["rules"]),
    ("data", &["rules", "engine"]),
    ("app", &["rules", "engine", "data"]),
    ("view", &["rules", "engine", "data", "app"]),
    ("store", &["rules", "engine", "data", "disk"]),
    ("runtime", &["rules", "engine", "data", "app", "view", "store"]),
    ("survey", &["rules", "engine", "disk"]),
    ("training", &["rules", "engine", "survey", "disk"]),
    ("api", &["rules", "engine", "survey"]),
    ("cli", &["rules", "engine", "data", "app", "store", "runtime", "survey"]),
];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        _ if ["tests", "testing", "snapshots"]
            .iter()
            .any(|name| path.file_stem().unwrap() == *name) =>
        {
            Vec::new()
        }
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn every_folder_is_a_layer() {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap();
    for entry in entries.flatten().filter(|entry| entry.path().is_dir()) {
        assert!(LAYERS.iter().any(|(layer, _)| entry.file_name() == *layer), "{entry:?}");
    }
}

#[test]
fn a_layer_uses_only_the_layers_below_it() {
    for (layer, below) in LAYERS {
        for path in sources(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)) {
            let text = std::fs::read_to_string(&path).unwrap();
            let product = text.split("mod tests {").next().unwrap();
            for rest in product.split("crate::").skip(1) {
                let used = rest.split(|c: char| !c.is_alphabetic()).next().unwrap();
                assert!(
                    [layer, "text"].contains(&used) || below.contains(&used),
                    "{} uses {used}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn a_game_knows_nothing_of_the_root_the_popups_or_the_other_game() {
    for part in ["shared", "spider", "hangman"] {
        for path in sources(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app").join(part)) {
            let text = std::fs::read_to_string(&path).unwrap();
            assert!(!text.contains("super::super"), "{} reaches past its folder", path.display());
            for rest in text.split("crate::app::").skip(1) {
                let used = rest.split("::").next().unwrap();
                assert!([part, "shared"].contains(&used), "{} uses {used}", path.display());
            }
        }
    }
}
