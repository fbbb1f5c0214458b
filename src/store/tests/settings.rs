//! Reading the settings file, and changing one setting in it.

use std::fs;
use std::path::Path;

use super::{EXAMPLE, settings};
use crate::data::{ACTIONS, SETTINGS, Setting, Settings, Toggle, Value};
use crate::store::config;
use crate::store::document::Document;
use crate::store::syntax::FileKind;

#[test]
fn the_example_gives_every_setting_at_its_default() {
    assert_eq!(settings(EXAMPLE), Ok(Settings { has_chosen_suits: true, ..Settings::default() }));
    let document = Document::parse(Path::new(""), EXAMPLE, FileKind::Settings).unwrap();
    let names = SETTINGS
        .iter()
        .map(|&(name, _)| name.to_owned())
        .chain(ACTIONS.iter().map(|entry| entry.setting()));
    assert_eq!(names.filter(|name| document.field(name).is_none()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_file_with_a_setting_that_has_been_removed_still_opens() {
    for line in ["short_hints = true", "Short-Hints = false"] {
        assert_eq!(settings(&format!("[spider]\n{line}\nsuits = 2")), settings("spider.suits = 2"));
    }
}

#[test]
fn a_bad_setting_names_the_line_and_the_choices() {
    for (text, expected) in [
        (
            "\n[spider]\nsuits = 3",
            "c.toml, line 3: spider.suits: `3` is not a number of suits (choose 1, 2 or 4)",
        ),
        (
            "[spider]\nsuit = 2",
            "line 2: unknown key `spider.suit` (choose suits, rules, winnable, difficulty, help, clock_and_score, seen_cards or solver_memory)",
        ),
        ("theme = \"\\u001b[2J\"", "line 1: theme: `\\u{1b}[2J` is not a theme (choose felt, "),
        (
            "[keys.spider]\ndeal = \"y\"\nundo = \"y\"",
            "line 2: keys.spider.deal: conflict: `y` is also the key for keys.spider.undo",
        ),
        ("[keys]\nhelp = \"e\"", "conflict: `e` is a guess in Hangman"),
        ("[keys.spider]\ndeal = 3\ncolumn_1 = 3", "`3` is also the key for keys.spider.column_1"),
        ("mouse = true\ntheme = felt", "c.toml, line 2: "),
    ] {
        assert!(settings(text).unwrap_err().contains(expected), "{:?}", settings(text));
    }
    for keys in ["deal = 'u'\nundo = 'd'", "deal = 'u'", "deal = 3", "review = 'v'\nfind = 'v'"] {
        assert!(settings(&format!("[keys.spider]\n{keys}")).is_ok(), "{keys}");
    }
}

#[test]
fn a_remembered_setting_leaves_the_rest_of_the_file_alone() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("config.toml");
    config::remember(&path, Setting::Dealer, &Value::Text("perfect".into())).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "[hangman]\ndealer = \"perfect\"\n");
    fs::write(&path, "# mine\n[Spider]\nSuits = 4 # hard\n").unwrap();
    config::remember(&path, Setting::Suits, &Value::Number(2)).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "# mine\n[Spider]\nSuits = 2 # hard\n");
    config::remember(&path, Setting::Toggle(Toggle::Winnable), &Value::Toggle(true)).unwrap();
    assert!(fs::read_to_string(&path).unwrap().ends_with("# hard\nwinnable = true\n"));
}

#[test]
fn a_remembered_setting_keeps_the_line_endings_and_the_byte_order_mark() {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let encodings: [fn(String) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for (encode, end) in
        encodings.into_iter().flat_map(|encode| ["\n", "\r\n", "\r"].map(|end| (encode, end)))
    {
        fs::write(&path, encode(format!("# čaj{end}[spider]{end}"))).unwrap();
        config::remember(&path, Setting::Suits, &Value::Number(2)).unwrap();
        let expected = encode(format!("# čaj{end}[spider]{end}suits = 2{end}"));
        assert_eq!(fs::read(&path).unwrap(), expected);
    }
}

#[test]
fn a_syntax_error_shows_the_right_form() {
    for (text, expected) in [
        ("theme = night", r#"line 1: text needs quotes; write theme = "night""#),
        ("theme = two colour # mine", r#"write theme = "two colour""#),
        ("theme = “night”", r#"line 1: it has curly quotes; write theme = "night""#),
        ("theme = \"night", r#"the quotes do not match; write theme = "night""#),
        ("theme: night", r#"a key takes = and not a colon; write theme = "night""#),
        ("mouse\u{a0}= false", "line 1: it has a no-break"),
        ("theme =", "theme has no value"),
        ("[keys.spider]\nundo = [u, Backspace]", r#"write undo = ["u", "Backspace"]"#),
        ("[hangman]\ndictionary = \"C:\\Users\\a.txt\"", r"write dictionary = 'C:\Users\a.txt'"),
        ("[hangman]\ndictionary = \"C:\\temp\\new\"", r"write dictionary = 'C:\temp\new'"),
        ("[hangman]\ndictionary = C:\\words.txt", r"write dictionary = 'C:\words.txt'"),
        ("My settings\nmouse = false", "line 1: `My settings` is not of the form key = value"),
        ("{\"theme\": \"night\"}", "this is not a settings file"),
        ("mouse = true\nMouse = false", "`mouse` is given twice"),
    ] {
        assert!(settings(text).unwrap_err().contains(expected), "{:?}", settings(text).err());
    }
}

#[test]
fn only_a_file_that_names_a_theme_sets_one() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (text, expected) in [("# theme = \"felt\"\nmouse = false", false), ("Theme = 'felt'", true)]
    {
        fs::write(&file, text).unwrap();
        assert_eq!(config::sets_theme(file.path()), expected);
    }
}

#[test]
fn the_single_helpers_still_work_until_a_level_of_help_is_chosen() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("config.toml");
    std::fs::write(&path, "[spider]\nindicator = true\nhelp = 'none'\n").unwrap();
    let helpers = || crate::data::HELPERS.map(|(_, toggle)| config::load(&path).unwrap()[toggle]);
    assert_eq!(helpers(), [false, false, true]);
    config::remember(&path, Setting::Help, &Value::Text("tutor".into())).unwrap();
    assert_eq!(helpers(), [true, true, false]);
}
