//! Every form of word list gives the words of a clean one, or says why not.

use std::fs;

use proptest::prelude::*;

use super::*;
use crate::rules::hangman::testing::seeded;

/// Loads the first of `files`, with the others beside it.
fn load_files(files: &[(&str, &[u8])], options: WordOptions) -> Result<Dictionary, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let source = WordSource::File(folder.path().join(files[0].0));
    Dictionary::load(&source, options).map_err(|error| error.to_string())
}

fn load(bytes: impl AsRef<[u8]>) -> Result<Dictionary, String> {
    load_files(&[("words.txt", bytes.as_ref())], WordOptions::default())
}

fn words(dictionary: &Dictionary) -> String {
    let lexicon = |(length, _)| dictionary.lexicon(length).unwrap();
    let lexicons: Vec<_> = dictionary.lengths().into_iter().map(lexicon).collect();
    crate::text::spaced(lexicons.iter().flat_map(|lexicon| lexicon.text().lines()))
}

#[test]
fn every_layout_gives_the_same_words() {
    for text in [
        "cat\ndog\ncafé\n",
        "cat dog\tcafé",
        "cat\rdog\rcafé\r",
        "\u{feff}cat\r\n\r\ndog\r\ncafé\r\n",
        "cat, dog;café,,",
        "\"cat\",'dog',“café”,\"ice cream\"",
        "[\"cat\", \"dog\", \"café\"]",
        "cat 120\ndog\t0.5%\ncafé,1e-7\n",
        "word,count\ncat,3\ndog,2\ncafé,1\n",
        "word,count\ncat,3\ndog,\ncafé,1\n",
        "pets of 2020\n;;\nrank;word\n1;cat\n2;dog\n3;café\n",
        "# my words\ncat # a pet\ndog\n  #bird\ncafé\n",
        "cat\ndog\ncat\ncafé\ncafe\n",
        "CAT\nDOG\nCAFÉ\n",
        "Cat\nDog\nCafé\n",
        "cat\ndog\ncafe\u{301}\n",
        "cat\nBob\ndog\ndog's\nNASA\ncafé\nx-ray\n\u{1b}[2J\n",
        "4\ncat/SM\ndog po:noun\ncafé/S\tst:x\nice cream/S\n",
    ] {
        assert_eq!(words(&load(text).unwrap()), "cat dog café", "{text:?}");
    }
}

#[test]
fn every_encoding_gives_the_same_words() {
    let units = || "\u{feff}cat\r\ncafé\r\nnaïve".encode_utf16();
    for bytes in [
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        b"cat\ncaf\xe9\nna\xefve".to_vec(),
    ] {
        assert_eq!(words(&load(&bytes).unwrap()), "cat café naïve", "{bytes:?}");
    }
    assert_eq!(
        load(b"caf\xe9").unwrap().summary(),
        "1 word, read as windows-1252; nothing skipped."
    );
}

#[test]
fn a_hunspell_dictionary_takes_its_encoding_from_its_affix_file() {
    let dic = ("pl.dic", &b"2\n\xbf\xf3\xb3w/AB\nkot\n"[..]);
    let with = |affixes: &[u8]| load_files(&[dic, ("pl.aff", affixes)], WordOptions::default());
    assert_eq!(words(&with(b"# Polish\nSET ISO8859-2\n").unwrap()), "kot żółw");
    assert!(
        with(b"\nSET RUNES").unwrap_err().ends_with("pl.aff, line 2: unknown encoding `RUNES`")
    );
    assert!(load_files(&[dic], WordOptions::default()).unwrap().summary().contains("read as"));
}

#[test]
fn options_keep_names_and_tell_accents_apart() {
    let with = |keep_names, accents| {
        let file = ("words", "año ano Haus кот".as_bytes());
        words(&load_files(&[file], WordOptions { keep_names, accents }).unwrap())
    };
    assert_eq!(with(false, Accents::Folded), "año кот");
    assert_eq!(with(true, Accents::Distinct), "año ano кот haus");
}

#[test]
fn the_summary_accounts_for_every_entry() {
    let dictionary = load(format!("cat cat Bob Eve it's 12 {}", "a".repeat(65))).unwrap();
    assert_eq!(
        dictionary.summary(),
        "1 word; skipped 2 capitalised names, 1 with more than letters, 1 duplicate, 1 number \
         and 1 over 64 letters long."
    );
}

#[test]
fn a_missing_length_is_answered_with_the_lengths_there_are() {
    let error = load("a bb ccc eeeee ffffff").unwrap().lexicon(4).unwrap_err().to_string();
    assert!(error.ends_with("words.txt: no words of 4 letters; its words have 1 to 3, 5 or 6"));
}

#[test]
fn what_is_not_a_word_list_is_refused_with_the_cause() {
    assert!(load(b"\x7fELF\0\0abc").unwrap_err().contains("not a text file"));
    assert!(load("").unwrap_err().ends_with("has no words (nothing skipped)"));
    assert!(load("1 2").unwrap_err().ends_with("has no words (skipped 2 numbers)"));
    let folder = tempfile::tempdir().unwrap();
    let (huge, missing) = (folder.path().join("huge"), folder.path().join("missing"));
    fs::File::create(&huge).unwrap().set_len((MAX_MEGABYTES << 20) + 1).unwrap();
    let refusal =
        |path| Dictionary::load(&WordSource::File(path), WordOptions::default()).unwrap_err();
    assert!(refusal(huge).to_string().ends_with("larger than the limit of 128 MB"));
    assert!(refusal(missing).to_string().ends_with("missing: no such file"));
}

#[test]
fn the_embedded_list_is_clean() {
    let dictionary = Dictionary::load(&WordSource::Embedded, WordOptions::default()).unwrap();
    assert_eq!(dictionary.summary(), "38,878 words; nothing skipped.");
    assert_eq!(words(&dictionary), words(&load(EMBEDDED).unwrap()));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_give_plain_letters_or_a_printable_error(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..60),
            "(2\n)?([aBé\u{301}İ1\"'#/:,; \t\r\n\u{1b}]|\\PC){0,40}".prop_map(String::into_bytes),
        ],
    ) {
        match load(bytes) {
            Ok(found) => prop_assert!(words(&found).chars().all(|c| c.is_alphabetic() || c == ' ')),
            Err(error) => prop_assert!(!error.contains(char::is_control)),
        }
    }
}
