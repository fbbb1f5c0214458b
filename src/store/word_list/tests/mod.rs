//! Every form of word list gives the words of a clean one, or says why not.

mod layouts;
mod workbooks;

use std::fs;

use proptest::prelude::*;

use super::*;
use crate::data::word_list::Layout;
use crate::rules::hangman::testing::seeded;
use crate::rules::hangman::{Accents, Language};

/// Reads the first of `files`, with the others beside it.
fn read_files(
    files: &[(&str, &[u8])],
    options: WordOptions,
    choice: &Choice,
) -> Result<Dictionary, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let source = WordSource::File(folder.path().join(files[0].0));
    let dictionary = Dictionary::read(&source, options, choice).and_then(Dictionary::playable);
    dictionary.map_err(|error| error.to_string())
}

fn load_files(files: &[(&str, &[u8])], options: WordOptions) -> Result<Dictionary, String> {
    read_files(files, options, &Choice::default())
}

fn load_column(name: &str, text: &str, column: &str) -> Result<Dictionary, String> {
    let choice = Choice { column: column.parse().unwrap(), ..Choice::default() };
    read_files(&[(name, text.as_bytes())], WordOptions::default(), &choice)
}

fn typed(text: &str, choice: &Choice) -> Dictionary {
    read_files(&[("typed.txt", text.as_bytes())], WordOptions::default(), choice).unwrap()
}

fn load(bytes: impl AsRef<[u8]>) -> Result<Dictionary, String> {
    load_files(&[("words.txt", bytes.as_ref())], WordOptions::default())
}

fn lexicons(dictionary: &Dictionary) -> Vec<Lexicon> {
    dictionary
        .lengths()
        .into_iter()
        .flat_map(|(length, _)| dictionary.lexicons(length).unwrap())
        .collect()
}

/// All the words, joined by spaces. A space inside a phrase is shown as `_`.
fn words(dictionary: &Dictionary) -> String {
    let lexicons = lexicons(dictionary);
    crate::text::spaced(lexicons.iter().flat_map(Lexicon::words).map(|word| word.replace(' ', "_")))
}

/// All the words with their clues, one a line.
fn entries(dictionary: &Dictionary) -> String {
    lexicons(dictionary).iter().map(Lexicon::text).collect()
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
        "1 word; nothing skipped. Guessed that its encoding is windows-1252."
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
    assert!(load_files(&[dic], WordOptions::default()).unwrap().summary().contains("Guessed"));
}

#[test]
fn only_a_large_dictionary_loses_its_names_and_phrases() {
    let extra = "Xanadu\nsea lion\nit's\nx-ray\nabbé\nabbe\npiñata\n";
    assert_eq!(words(&load(extra).unwrap()), "it's abbé x-ray xanadu piñata sea_lion");
    let large = format!("{EMBEDDED}{extra}");
    let with = |keep_names, accents| {
        load_files(&[("words", large.as_bytes())], WordOptions { keep_names, accents }).unwrap()
    };
    let (built_in, strict) = (EMBEDDED.lines().count(), with(false, Accents::Folded));
    assert_eq!(strict.reading.word_count, built_in + 2);
    assert_eq!(
        strict.summary().split_once("; ").unwrap().1,
        "skipped 1 capitalised name (`Xanadu`), 1 phrase (`sea lion`), \
         2 with digits or symbols (`it's`, `x-ray`) and 1 duplicate (`abbe`)."
    );
    assert_eq!(with(true, Accents::Distinct).reading.word_count, built_in + 4);
}

#[test]
fn words_are_spelt_as_their_language_spells_them() {
    for (text, expected, language) in [
        ("CAÑA\ncana\nárbol", "caña cana árbol", Language::Spanish),
        ("IŞIK\nİZ\nAŞ\nAS", "iz aş as ışık", Language::Turkish),
        ("ΟΔΟΣ\nΣΟΦΟΣ", "οδος σοφος", Language::Other),
        ("schon\nschön", "schon schön", Language::German),
        ("Tür\nschön", "tür schön", Language::Other),
        ("har\nhår\nhär", "har hår här", Language::Swedish),
        ("l’eau\nle\u{a0} chat", "l'eau le_chat", Language::Other),
    ] {
        let found = load(text).unwrap();
        assert_eq!((words(&found).as_str(), found.reading.language), (expected, language));
    }
    let turkish = Choice { language: Some(Language::Turkish), ..Choice::default() };
    assert_eq!(words(&typed("KIZ\nÜZÜM", &turkish)), "kız üzüm");
}

#[test]
fn the_keyboard_is_the_same_whichever_words_have_the_accents() {
    let [plain, accented] = &lexicons(&load("Hut\nStraße\n").unwrap())[..] else { panic!() };
    assert_eq!((plain.alphabet(), plain.alphabet().len()), (accented.alphabet(), 27));
}

#[test]
fn a_definition_or_translation_stays_with_its_word() {
    for text in [
        "owl: it hoots\nhen - it clucks",
        "owl\n  it hoots\nhen\n  it clucks",
        "bird,owl,it hoots\nbird,hen,it clucks",
        "Word;Polish;Meaning\nowl;sowa;it hoots\nhen;kura;it clucks",
        r#"{"owl": "it hoots", "hen": ["it clucks"]}"#,
        r#"[{"hint": "it hoots", "word": "owl"}, {"word": "hen", "hint": "it clucks"}]"#,
    ] {
        assert_eq!(entries(&load(text).unwrap()), "owl\tit hoots\nhen\tit clucks\n", "{text}");
    }
    assert_eq!(entries(&load("owl: a\u{1b}c\nhen").unwrap()), "owl\ta\\u{1b}c\nhen\n");
}

#[test]
fn the_summary_accounts_for_every_entry() {
    let summary = |text: &str| load(text).unwrap().summary();
    assert_eq!(
        summary("cat\ncat\nhen / chicken\nb2b\n12\nBirds:\nowl\n"),
        "3 words; skipped 1 note (`chicken`), 1 with digits or symbols (`b2b`), \
         1 duplicate (`cat`), 1 number (`12`) and 1 heading (`Birds:`)."
    );
    assert_eq!(
        summary("Word;Kind\ncote;noun\ncôté;noun\n"),
        "1 word, from column 1 `Word`; skipped 1 duplicate (`côté`) and 1 heading (`Word, Kind`)."
    );
    assert!(summary(&format!("cat {}", "a".repeat(65))).contains("1 over 64 letters long"));
}

#[test]
fn each_doubt_is_settled_by_a_choice() {
    let heading = |heading| Choice { heading: Some(heading), ..Choice::default() };
    let column = |column: &str| Choice { column: column.parse().unwrap(), ..heading(false) };
    let other = Choice { language: Some(Language::Other), ..Choice::default() };
    for (text, doubt, choice, expected) in [
        ("Birds\nowl\nhen", Doubt::NoHeading("Birds".into()), heading(true), "owl hen"),
        (
            "Barn owl\nhen\nemu",
            Doubt::Heading("Barn owl".into()),
            heading(false),
            "hen emu barn_owl",
        ),
        ("owl hen\nemu jay", Doubt::Joined("owl hen".into()), column("all"), "owl hen emu jay"),
        (
            "red tail kite\nowl",
            Doubt::Split("red tail kite".into()),
            column("1"),
            "owl red_tail_kite",
        ),
        ("owl = Eule\nhen = Huhn", Doubt::Column(vec!["Eule".into()]), column("2"), "eule huhn"),
        ("Bär\nBar", Doubt::Language(Language::German), other, "bär"),
    ] {
        assert_eq!(typed(text, &Choice::default()).reading.doubts, [doubt]);
        let settled = typed(text, &choice);
        assert_eq!((words(&settled).as_str(), settled.reading.doubts), (expected, vec![]));
    }
    assert_eq!(typed("owl\r\nhen\remu", &Choice::default()).summary(), "3 words; nothing skipped.");
}

#[test]
fn the_listing_has_every_word_in_the_files_order() {
    let text = "Birds:\nNo,Word,Clue\n1,Heron,it wades\n2,Owl,it hoots\n3,owl,\n4,Robin,a \u{7}";
    let dictionary = typed(text, &Choice::default());
    let (listing, layout) = (dictionary.listing(), dictionary.reading.layout);
    assert_eq!(
        Vec::from_iter((0..listing.order.len()).map(|index| listing.entry(index))),
        [("heron", Some("it wades")), ("owl", Some("it hoots")), ("robin", Some("a \\u{7}"))]
    );
    let tops = ["No", "Word", "Clue"].map(String::from).into();
    assert_eq!(layout, Layout { heading_rows: 2, tops, column: Some(1), clue_column: Some(2) });
}

#[test]
fn an_entry_that_is_unlike_the_rest_is_named_until_it_is_dropped() {
    for (text, odd) in [
        ("owl\nhen\nemu\njay\ntest on friday", "test on friday"),
        ("owl\nhen\nemu\njay\nThanks", "Thanks"),
        ("1. Owl\n2. Hen\n3. Emu\n4. Jay\n\nThanks", "Thanks"),
        ("owl: a\nhen: b\nemu: c\njay: d\ntotal", "total"),
    ] {
        let doubts = typed(text, &Choice::default()).reading.doubts;
        assert!(doubts.contains(&Doubt::Odd(vec![odd.into()])), "{doubts:?}");
        let dropped =
            typed(text, &Choice { dropped: [odd.to_lowercase()].into(), ..Choice::default() });
        assert_eq!(words(&dropped), "owl hen emu jay");
        assert!(
            !dropped.summary().contains("unlike")
                && dropped.summary().contains("1 that you dropped")
        );
    }
    let dropped = Choice { dropped: ["côte".into()].into(), ..Choice::default() };
    assert_eq!(words(&typed("côte\ncote\nmer", &dropped)), "mer");
}

#[test]
fn a_column_that_is_as_likely_as_the_chosen_one_is_named() {
    let grid = format!("Easy,Hard\n{}", "hen,sphinx\ncup,zephyr\n".repeat(3));
    let summary = load_column("grid.csv", &grid, "auto").unwrap().summary();
    assert!(summary.contains("may be in the column of `Hard`"), "{summary}");
    assert_eq!(summary.matches("`Easy").count(), 1, "{summary}");
}

#[test]
fn the_clues_are_not_another_form_of_the_word_and_can_be_chosen() {
    let text = "to go;went;aller\nto sing;sang;chanter\nto drink;drank;boire\nto swim;swam;nager\n";
    let read =
        |clue: &str| typed(text, &Choice { clue: clue.parse().unwrap(), ..Choice::default() });
    assert!(read("auto").reading.doubts.contains(&Doubt::Clue("aller".into())));
    for (clue, first) in [("auto", "to go\taller\n"), ("2", "to go\twent\n"), ("none", "to go\n")] {
        assert!(entries(&read(clue)).starts_with(first), "{clue}");
    }
}

fn read_in(circumstances: ReadingHints, bytes: &[u8], choice: &Choice) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), bytes).unwrap();
    let (source, options) = (WordSource::File(file.path().into()), WordOptions::default());
    words(&Dictionary::read_in(&circumstances, &source, options, choice).unwrap())
}

#[test]
fn the_length_to_play_decides_whether_spaces_separate_words() {
    for (text, length, expected) in [
        ("forces stumps\nstones cat", 6, "cat forces stumps stones"),
        ("forces stumps\ncat\ndog", 6, "cat dog forces stumps"),
        ("hot dog\nice cream", 6, "hot_dog ice_cream"),
        ("apple\nice cream\nmango", 5, "apple mango ice_cream"),
    ] {
        let circumstances = ReadingHints { length: Some(length), locale: None };
        assert_eq!(read_in(circumstances, text.as_bytes(), &Choice::default()), expected);
    }
}

#[test]
fn the_locale_or_a_choice_settles_the_encoding_of_a_short_list() {
    let living_in = |locale: &str| ReadingHints { length: None, locale: Some(locale.into()) };
    for locale in ["it-IT", "en-GB", "fr-FR"] {
        assert_eq!(read_in(living_in(locale), b"luned\xec", &Choice::default()), "lunedì");
        assert_eq!(
            read_in(living_in(locale), b"s\x9cur\nc\x9cur", &Choice::default()),
            "sœur cœur"
        );
    }
    let russian = encoding_rs::WINDOWS_1251.encode("город\nкнига\nулица").0;
    for locale in ["en-US", "sr-Cyrl-RS", "C", "é-É.é"] {
        assert_eq!(read_in(living_in(locale), &russian, &Choice::default()), "город книга улица");
    }
    let mac = Choice { encoding: Some("mac-roman".into()), ..Choice::default() };
    assert_eq!(read_in(living_in("fr-FR"), b"\x8ecole\rfr\x8fre", &mac), "école frère");
}

#[test]
fn a_stray_word_does_not_make_its_keyboard_layout_cost_lives() {
    let dictionary = load("мой\nмои\nчай\nдом\ncat\n").unwrap();
    assert_eq!(words(&dictionary), "мой мои чай дом");
    assert_eq!(lexicons(&dictionary)[0].letter('c'), None);
}

#[test]
fn the_error_for_a_missing_length_lists_the_available_lengths() {
    let error = load("a bb ccc eeeee ffffff").unwrap().lexicons(4).unwrap_err().to_string();
    assert!(error.ends_with("words.txt: no words of 4 letters; its words have 1 to 3, 5 or 6"));
}

#[test]
fn what_is_not_a_word_list_is_refused_with_the_cause() {
    assert!(load(b"\x7fELF\0\0abc").unwrap_err().contains("not a text file"));
    for (bytes, name) in [
        (&b"{\\rtf1 cat}"[..], "RTF"),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0", "Word"),
        (b"\n<HTML>", "HTML"),
    ] {
        assert!(load(bytes).unwrap_err().contains(name));
    }
    assert!(load("").unwrap_err().ends_with("has no words; nothing skipped."));
    assert!(load("1 2").unwrap_err().ends_with("has no words; skipped 2 numbers (`1`, `2`)."));
    let folder = tempfile::tempdir().unwrap();
    let (huge, missing) = (folder.path().join("huge"), folder.path().join("missing"));
    fs::File::create(&huge).unwrap().set_len((MAX_MEGABYTES << 20) + 1).unwrap();
    let refusal = |path| {
        Dictionary::read(&WordSource::File(path), WordOptions::default(), &Choice::default())
            .unwrap_err()
    };
    assert!(refusal(huge).to_string().ends_with("larger than the limit of 128 MB"));
    assert!(refusal(missing).to_string().ends_with("missing: no such file"));
}

#[test]
fn the_embedded_list_is_clean() {
    let dictionary =
        Dictionary::read(&WordSource::Embedded, WordOptions::default(), &Choice::default())
            .unwrap();
    assert_eq!(dictionary.summary(), "39,444 words; nothing skipped.");
    assert_eq!(words(&dictionary), words(&load(EMBEDDED).unwrap()));
    let all: std::collections::HashSet<_> = EMBEDDED.lines().collect();
    assert!(EVERYDAY.lines().is_sorted() && EVERYDAY.lines().all(|word| all.contains(word)));
}

/// If this fails after an edit of the built-in list, note the edit in `earlier_built_in.txt`.
#[test]
fn the_built_in_lists_that_old_rounds_name_can_be_rebuilt() {
    let lexicon = |index: usize, length| {
        Lexicon::new(earlier::built_in(EMBEDDED, length)[index].lines(), Accents::Folded).ok()
    };
    let digest = |index| {
        let lexicons = (1..=MAX_WORD_LENGTH).filter_map(|length| lexicon(index, length));
        lexicons.fold((0, 0), |(count, hash), lexicon| {
            (count + lexicon.word_count(), hash ^ lexicon.fingerprint())
        })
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
                prop_assert!(words(&found).chars().all(|c| c.is_alphabetic() || " _-'".contains(c)));
                prop_assert!(!entries(&found).contains(|c: char| c.is_control() && c > '\n'));
                prop_assert!(!found.summary().contains(char::is_control));
            }
            Err(error) => prop_assert!(!error.contains(char::is_control)),
        }
    }
}
