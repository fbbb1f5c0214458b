//! Imports run one way.

use std::collections::BTreeMap;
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

fn without_tests(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap().split("mod tests {").next().unwrap().into()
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
            for rest in without_tests(&path).split("crate::").skip(1) {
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

#[test]
fn the_files_of_a_folder_do_not_import_each_other_in_a_circle() {
    let siblings_used_by = |path: &PathBuf| -> Vec<PathBuf> {
        let product = without_tests(path);
        let names = product.split("super::").skip(1).flat_map(|rest| {
            let list = rest.strip_prefix('{').and_then(|list| list.split('}').next());
            let words = list.unwrap_or(rest).split(|c: char| !c.is_alphanumeric() && c != '_');
            words.take(if list.is_some() { usize::MAX } else { 1 })
        });
        names.map(|name| path.with_file_name(format!("{name}.rs"))).collect()
    };
    let files = sources(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut left: BTreeMap<_, _> = files
        .iter()
        .filter(|path| path.extension().is_some_and(|kind| kind == "rs"))
        .map(|path| (path, siblings_used_by(path)))
        .collect();
    // Removing each file that imports none of the rest leaves nothing, unless there is a circle.
    while let Some((&leaf, _)) =
        left.iter().find(|(_, used)| used.iter().all(|path| !left.contains_key(path)))
    {
        left.remove(leaf);
    }
    assert!(left.is_empty(), "there is a circle among {:#?}", left.keys());
}
