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

fn load_column(name: &str, text: &str, column: &str) -> Result<Dictionary, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    Dictionary::load_column(
        &WordSource::File(path),
        WordOptions::default(),
        &column.parse().unwrap(),
    )
    .map_err(|error| error.to_string())
}

/// Checks that each text, in a file called `name`, gives just these three words.
fn assert_all_give_the_words(name: &str, texts: &[&str]) {
    let read = |text| load_column(name, text, "auto").map(|found| words(&found));
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, read(text)))
        .filter(|(_, found)| found.as_deref() != Ok("cat dog café"))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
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
fn words_that_flow_are_all_kept() {
    assert_all_give_the_words(
        "list.txt",
        &[
            "cat dog\tcafé",
            "cat dog\ncafé",
            "cat, dog;café,,",
            "cat, dog\ncafé, cat\n",
            "cat,dog,café\ndog,cat,café\n",
            "\"cat\",'dog',“café”,\"ice cream\"",
            "['cat', 'dog', 'café',]",
            "[\n  'cat',\n  'dog',\n  'café',\n]",
            "cat\tdog\tcafé\ndog\tcat\tcafé\n",
            "cat     dog\ncafé    cat\n",
            "Week 1: cat, dog\nWeek 2: café, cat\n",
            "1. cat 2. dog 3. café",
            "Pets for week 3\ncat, dog, café\n",
            "my pets:\ncat dog café\n",
        ],
    );
}

#[test]
fn a_line_gives_its_one_entry() {
    assert_all_give_the_words(
        "list.txt",
        &[
            "cat\ndog\ncafé\n",
            "cat\rdog\rcafé\r",
            "\u{feff}cat\r\n\r\ndog\r\ncafé\r\n",
            "cat 120\ndog\t0.5%\ncafé,1e-7\n",
            "word count\ncat 1,200\ndog 30\ncafé 2\n",
            "1 cat 120\n2 dog 30\n3 café 2\n",
            "# my words\ncat # a pet\ndog\n  #bird\ncafé\n",
            "cat\ndog\ncat\ncafé\ncafe\n",
            "CAT\nDOG\nCAFÉ\n",
            "Words\nCat\nDog\nCafé\n",
            "Cat\ndog\nCafé\n",
            "cat\ndog\ncafe\u{301}\n",
            "cat\nBob\ndog\ndog's\nNASA\ncafé\nx-ray\n\u{1b}[2J\n",
            "Things to learn by Friday\nCat\nDog\nCafé\n",
            "Week 1\ncat\ndog\nWeek 2\ncafé\n",
            "Animals, and a place\ncat\ndog\nhot dog\ncafé\n",
            "pets:\n- cat\n- dog\nplaces:\n- café\n",
            "• cat\n* dog\n-café\n",
            "- [ ] cat\n- [x] dog\n- **café**\n",
            "1.cat\n2) dog\n(3) café\n",
            "a) cat\nb. dog\n3 - café\n",
            "1.\tcat\n2.\tdog\n3.\tcafé\n",
            "1. cat\n2. hot dog\n3. ice cream\n4. dog\n5. café\n",
            "cat,\ndog,\ncafé\n",
            "ca\u{ad}t\u{a0}\n\u{200e}dog\u{200b}\ncafé\n",
            "cat: a pet that purrs\ndog - a pet that barks\ncafé – a place to eat\n",
            "cat: small, furry\ndog: large, furry\ncafé: warm, dry\n",
            "cat: a pet\nhot dog: food\nice cream: food\nsea cow: big\ndog: a pet\ncafé: a place\n",
            "cat     it purrs\ndog     it barks\ncafé    we eat there\n",
            "cat\n  it purrs\ndog\n  it barks\ncafé\n  we eat there\n",
            "1. Cat.\n2. Dog.\n3. Café.\n",
            "cat (noun)\ndog = chien\ncafé—a place\n",
            "cat\ndog\ncafé\ncat\nкот\n",
        ],
    );
}

#[test]
fn a_table_gives_its_first_column_of_words() {
    for name in ["list.txt", "list.csv"] {
        assert_all_give_the_words(
            name,
            &[
                "word,count\ncat,3\ndog,\ncafé,1\n",
                "animal,legs\ncat,4\ndog,4\ncafé,0\n",
                "pets of 2020\n;;\nrank;word\n1;cat\n2;dog\n3;café\n",
                "Pets,,\n,,\nWord,Kind,Week\ncat,noun,1\ndog,noun,1\ncafé,noun,2\n",
                "Class:,4B\nTerm,Definition\nCat,it purrs\nDog,it barks\nCafé,\"warm, dry\"\n",
                "animal,legs\ncat,n/a\ndog,4\ncafé,0\n",
                "My pets, by legs\nanimal,legs\ncat,4\ndog,4\ncafé,0\n",
                "group,details\nword,meaning\ncat,pet\ndog,pet\ncafé,place\n",
                "#,word\n1,cat\n2,dog\n3,café\n",
                "kind,word\npet,cat\npet,dog\nplace,café\n",
                "cat,it purrs\ndog,\"it barks\nat night\"\ncafé,warm, dry\n",
                "cat;small, furry\ndog;large, furry\ncafé;warm, dry\n",
                "#separator:tab\n#html:false\ncat\tchat\ndog\tchien\ncafé\tbistro\n",
                "cat,gato\ndog,perro\ncafé,bar\n",
                "sep=;\nword;hint\ncat;pet\ndog;pet\ncafé;place\n",
                "| word | hint |\n|---|---|\n| cat | pet |\n| dog | pet |\n| café | place |\n",
                "cat,3\ndog,2\ncafé,1\n",
            ],
        );
    }
    assert_all_give_the_words(
        "list.csv",
        &["word\ncat\ndog\ncafé\n", "word,,\ncat,,\ndog,,\ncafé,,\n"],
    );
    for text in ["word\nplay\n", "word,9\nplay,3\n"] {
        assert_eq!(words(&load(text).unwrap()), "word play");
    }
}

#[test]
fn json_gives_its_strings_its_keys_or_the_word_of_each_object() {
    assert_all_give_the_words(
        "list.json",
        &[
            r#"["cat", "dog", "caf\u00e9", "a big red hen", 4, null]"#,
            r#"{"cat": 1, "dog": 1, "café": 1}"#,
            r#"{"cat": "feline", "dog": "it barks", "café": "bistro"}"#,
            r#"{"cat": ["a pet", "feline"], "dog": ["a pet"], "café": []}"#,
            r#"{"cat": {"kind": "pet"}, "dog": {"kind": "pet"}, "café": {"kind": "place"}}"#,
            r#"{"1": "cat", "2": "dog", "3": "café"}"#,
            r#"{"about": "Pets", "source": {"by": "me"}, "things": ["Cat", "Dog", "Café"]}"#,
            r#"{"title": "Pets", "tags": ["easy"], "words": ["cat", "dog", "café"]}"#,
            r#"{"easy": ["cat", "dog"], "hard": ["café"]}"#,
            r#"{"data": {"words": ["cat", "dog", "café"]}}"#,
            r#"[{"hint": "pet", "Word": "cat"}, {"hint": "pet", "Word": "dog"}, {"Word": "café"}]"#,
            r#"[{"id": "a1", "en": "cat"}, {"id": "a2", "en": "dog"}, {"id": "a3", "en": "café"}]"#,
            r#"[{"topic": "pets", "words": ["cat", "dog"]}, {"topic": "places", "words": ["café"]}]"#,
            r#"[["cat", 9], ["dog", 3], ["café", 1]]"#,
            "{\"word\": \"cat\"}\n{\"word\": \"dog\"}\n{\"word\": \"café\"}\n",
        ],
    );
    assert!(
        load("{\"cat\": 1,\n\"dog\"}")
            .unwrap_err()
            .contains("not valid JSON: expected `:` at line 2")
    );
}

#[test]
fn a_column_is_chosen_by_name_or_by_number() {
    let read = |text, column| load_column("list", text, column).map(|found| words(&found));
    let json = r#"[{"English": "cat", "French": "chat"}, {"English": "dog", "French": "chien"}]"#;
    for text in ["English,French\ncat,chat\ndog,chien\n", json] {
        for (column, expected) in
            [("french", "chat chien"), ("2", "chat chien"), ("all", "cat dog chat chien")]
        {
            assert_eq!(read(text, column).unwrap(), expected);
        }
        assert!(read(text, "German").unwrap_err().contains("no column `German`; choose `English`"));
        assert!(read(text, "3").unwrap_err().contains("no column `3`"));
    }
    assert_eq!(read("cat: a pet\nhot dog\nhen", "all").unwrap(), "a cat pet hot dog hen");
    assert!(
        read("cat\ndog", "2").unwrap_err().ends_with("is not a table, so it has no column `2`")
    );
}

#[test]
fn a_hunspell_dictionary_gives_its_stems_but_not_those_that_are_no_words() {
    assert_all_give_the_words("list", &["4\ncat/SM\ndog po:noun\ncafé/S\tst:x\nice cream/S\n"]);
    for (settings, flags) in [
        ("FORBIDDENWORD !\nONLYINCOMPOUND o", ["S", "S!", "oS"]),
        ("FLAG long\nFORBIDDENWORD Fw\nONLYINCOMPOUND Oc", ["aFwb", "abFw", "Oc"]),
        ("FLAG num\nFORBIDDENWORD 1\nONLYINCOMPOUND 23", ["11,123", "5,1", "23"]),
        ("AF 3\nAF S\nAF S!\nAF o\nFORBIDDENWORD !\nONLYINCOMPOUND o", ["1", "2", "3"]),
    ] {
        let [plain, forbidden, compound] = flags;
        let dic = format!("3\ncat/{plain}\nkat/{forbidden}\ncats/{compound}\n");
        let files = [("en.dic", dic.as_bytes()), ("en.aff", settings.as_bytes())];
        assert_eq!(
            load_files(&files, WordOptions::default()).unwrap().summary(),
            "1 word; skipped 1 marked as forbidden (`kat`) and 1 only for compounds (`cats`)."
        );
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
    let refusal =
        |path| Dictionary::load(&WordSource::File(path), WordOptions::default()).unwrap_err();
    assert!(refusal(huge).to_string().ends_with("larger than the limit of 128 MB"));
    assert!(refusal(missing).to_string().ends_with("missing: no such file"));
}

#[test]
fn the_embedded_list_is_clean() {
    let dictionary = Dictionary::load(&WordSource::Embedded, WordOptions::default()).unwrap();
    assert_eq!(dictionary.summary(), "39,444 words; nothing skipped.");
    assert_eq!(words(&dictionary), words(&load(EMBEDDED).unwrap()));
}

#[test]
fn the_built_in_list_of_release_1_can_be_rebuilt() {
    let lexicon =
        |length| Lexicon::new(release_1::built_in(length).lines(), Accents::Folded).unwrap();
    assert_eq!((3..=18).map(|length| lexicon(length).word_count()).sum::<usize>(), 38_878);
    let fingerprints = [5, 7, 9].map(|length| lexicon(length).fingerprint());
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
