//! Every form of word list gives the words of a clean one, or says why not.

mod layouts;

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
    Dictionary::load(&source, options, &Column::Auto).map_err(|error| error.to_string())
}

fn load_column(name: &str, text: &str, column: &str) -> Result<Dictionary, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    Dictionary::load(&WordSource::File(path), WordOptions::default(), &column.parse().unwrap())
        .map_err(|error| error.to_string())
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
        "1 word, read as windows-1252 (if that is wrong, save it as UTF-8); nothing skipped."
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
    let summary = |text: &str| load(text).unwrap().summary();
    assert_eq!(
        summary("cat\ncat\ndog: a pet\nhen\nBob\nEve\nit's\nhot dog\n12\n"),
        "3 words; skipped 2 capitalised names (`Bob`, `Eve`; --keep-names keeps them), \
         1 phrase (`hot dog`; --column all keeps their words), \
         1 definition (`a pet`; --column all keeps their words), \
         1 with more than letters (`it's`), 1 duplicate (`cat`) and 1 number (`12`)."
    );
    assert_eq!(
        summary("Word;Kind\ncote;noun\ncôté;noun\n"),
        "1 word, from column 1 `Word` (--column takes another, or all); skipped 1 duplicate \
         (`côté`; --distinct-accents keeps any that differ by an accent) and 1 heading (`Word, Kind`)."
    );
    assert!(summary(&format!("cat {}", "a".repeat(65))).contains("1 over 64 letters long"));
}

#[test]
fn a_stray_word_does_not_make_its_keyboard_layout_cost_lives() {
    let dictionary = load("мой\nмои\nчай\nдом\ncat\n").unwrap();
    assert_eq!(words(&dictionary), "мой мои чай дом");
    assert_eq!(dictionary.lexicon(3).unwrap().letter('c'), None);
}

#[test]
fn a_missing_length_is_answered_with_the_lengths_there_are() {
    let error = load("a bb ccc eeeee ffffff").unwrap().lexicon(4).unwrap_err().to_string();
    assert!(error.ends_with("words.txt: no words of 4 letters; its words have 1 to 3, 5 or 6"));
}

#[test]
fn what_is_not_a_word_list_is_refused_with_the_cause() {
    assert!(load(b"\x7fELF\0\0abc").unwrap_err().contains("not a text file"));
    for (bytes, name) in [
        (&b"{\\rtf1 cat}"[..], "RTF"),
        (b"%PDF-1.7", "PDF"),
        (b"PK\x03\x04\0", "Word"),
        (b"\n<HTML>", "HTML"),
    ] {
        assert!(load(bytes).unwrap_err().contains(name));
    }
    let open_quote = load("cat,it purrs\ndog,\"it barks\nhen,it clucks\n").unwrap_err();
    assert!(open_quote.ends_with("line 2: a quote is never closed"), "{open_quote}");
    assert!(load("").unwrap_err().ends_with("has no words; nothing skipped"));
    assert!(load("1 2").unwrap_err().ends_with("has no words; skipped 2 numbers (`1`, `2`)"));
    let folder = tempfile::tempdir().unwrap();
    let (huge, missing) = (folder.path().join("huge"), folder.path().join("missing"));
    fs::File::create(&huge).unwrap().set_len((MAX_MEGABYTES << 20) + 1).unwrap();
    let refusal = |path| {
        Dictionary::load(&WordSource::File(path), WordOptions::default(), &Column::Auto)
            .unwrap_err()
    };
    assert!(refusal(huge).to_string().ends_with("larger than the limit of 128 MB"));
    assert!(refusal(missing).to_string().ends_with("missing: no such file"));
}

#[test]
fn the_embedded_list_is_clean() {
    let dictionary =
        Dictionary::load(&WordSource::Embedded, WordOptions::default(), &Column::Auto).unwrap();
    assert_eq!(dictionary.summary(), "39,444 words; nothing skipped.");
    assert_eq!(words(&dictionary), words(&load(EMBEDDED).unwrap()));
}

/// If this fails after an edit of the built-in list, note the edit in `earlier_built_in.txt`.
#[test]
fn the_built_in_lists_that_old_rounds_name_can_be_rebuilt() {
    let lexicon = |index: usize, length| {
        Lexicon::new(earlier::built_in(EMBEDDED, length)[index].lines(), Accents::Folded).ok()
    };
    let digest = |index| {
        let lexicons = (1..=MAX_WORD_LENGTH).filter_map(|length| lexicon(index, length));
        lexicons
            .fold((0, 0), |(count, hash), it| (count + it.word_count(), hash ^ it.fingerprint()))
    };
    assert_eq!(
        [digest(0), digest(1)],
        [(39_444, 0x93d6_2872_a0f6_8bb8), (38_878, 0x10ef_6794_860f_1bbb)]
    );
    let fingerprints = [5, 7, 9].map(|length| lexicon(1, length).unwrap().fingerprint());
    assert_eq!(fingerprints, [0x3437_c4f7_0b73_5edf, 0xed47_dc8d_e670_fe94, 0x4f75_5ce2_ab16_b649]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_give_plain_letters_or_a_printable_error(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..60),
            "(2\n|\\[|\\{)?([-(.)*aBé\u{301}İ1\"'#/:,; \t\r\n\u{1b}]|\\PC){0,40}".prop_map(String::into_bytes),
        ],
    ) {
        match load(bytes) {
            Ok(found) => {
                prop_assert!(words(&found).chars().all(|c| c.is_alphabetic() || c == ' '));
                prop_assert!(!found.summary().contains(char::is_control));
            }
            Err(error) => prop_assert!(!error.contains(char::is_control)),
        }
    }
}
