//! Each kind of file gives the words that its writer meant.

use super::*;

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

#[test]
fn every_word_of_running_text_is_kept() {
    assert_all_give_the_words(
        "list.txt",
        &[
            "cat dog\tcafé",
            "cat dog café cat\ndog",
            "cat, dog;café,,",
            "cat, dog\ncafé, cat\n",
            "cat,dog,café\ndog,cat,café\n",
            "\"cat\",'dog',“café”",
            "['cat', 'dog', 'café',]",
            "[\n  'cat',\n  'dog',\n  'café',\n]",
            "cat\tdog\tcafé\ndog\tcat\tcafé\n",
            "cat     dog\ncafé    cat\n",
            "Week 1: cat, dog\nWeek 2: café, cat\n",
            "1. cat 2. dog 3. café",
            "Pets for week 3\ncat, dog, café\n",
            "Words to learn\ncat dog café\n",
            "Learn these by Friday\ncat, dog, café\n",
            "Pets: cat, dog, café\n",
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
            "cat\nDog\nb2b\ncafé\n\u{1b}[2J\n",
            "[pets]\ncat\ndog\n== Places ==\ncafé\n",
            "Pets\ncat\ndog\n\nPlaces\n\ncafé\n",
            "**Pets**\n- cat\n- dog\n**Places**\n- café\n",
            "My report\nPalabra\nCat\nDog\nCafé\n",
            "Things to learn by Friday\nCat\nDog\nCafé\n",
            "Week 1\ncat\ndog\nWeek 2\ncafé\n",
            "Animals, and a place\ncat\ndog\ncafé\n",
            "pets:\n- cat\n- dog\nplaces:\n- café\n",
            "• cat\n* dog\n-café\n",
            "- [ ] cat\n- [x] dog\n- **café**\n",
            "1.cat\n2) dog\n(3) café\n",
            "a) cat\nb. dog\n3 - café\n",
            "1.\tcat\n2.\tdog\n3.\tcafé\n",
            "cat,\ndog,\ncafé\n",
            "ca\u{ad}t\u{a0}\n\u{200e}dog\u{200b}\ncafé\n",
            "cat: a pet that purrs\ndog - a pet that barks\ncafé – a place to eat\n",
            "cat: small, furry\ndog: large, furry\ncafé: warm, dry\n",
            "cat     it purrs\ndog     it barks\ncafé    we eat there\n",
            "cat\n  it purrs\ndog\n  it barks\ncafé\n  we eat there\n",
            "1. Cat.\n2. Dog.\n3. Café.\n",
            "cat (noun)\ndog = chien\ncafé—a place\n",
            "cat\ndog\ncafé\ncat\nкот\n",
        ],
    );
}

#[test]
fn a_phrase_is_one_entry() {
    for text in [
        "hot dog\nice cream\ntea\n",
        "1. Hot dog\n2. Ice cream.\n3. Tea!\n",
        "hot dog, ice cream, tea",
        "hot dog: food\nice cream - cold food\ntea (a drink)\n",
        "English,Status\nhot dog,new\nice cream,new\ntea,new\n",
        "hot dog, -s\tA long one.\nice cream(1)\tA cold one.\ntea / teas\tA hot one.\n",
        r#"{"food": ["hot dog", "ice cream"], "drink": ["tea"]}"#,
    ] {
        assert_eq!(words(&load(text).unwrap()), "tea hot_dog ice_cream", "{text}");
    }
    let sayings = load("a drop in the sea\nout of the blue\nbreak a leg").unwrap();
    assert_eq!(words(&sayings), "break_a_leg out_of_the_blue a_drop_in_the_sea");
}

#[test]
fn a_stem_that_needs_an_affix_is_a_word_only_if_the_affix_may_be_empty() {
    let affixes = "NEEDAFFIX h\nONLYINCOMPOUND o\nSFX S Y 1\nSFX S 0 0 .\nSFX j Y 1\nSFX j 0 0/o .";
    let files =
        [("a.dic", &b"3\ntisch/Sh\ntischs/hj\nstuhl/j\n"[..]), ("a.aff", affixes.as_bytes())];
    let summary = load_files(&files, WordOptions::default()).unwrap().summary();
    assert_eq!(summary, "2 words; skipped 1 bare stem (`tischs`).");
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
                "cat,it purrs\ndog,\"it barks\ncafé,warm\n",
                "cat\t\"it purrs\ndog\tsays \"woof\"\ncafé\twarm\n",
                "\"term;hint\"\r\n\"cat;it purrs\"\r\n\"dog;it barks\"\r\n\"café;warm\"\r\n",
                "Set A,Set B\ncat,café\ndog,\n",
                "Pet,Home\ncat,flat\ndog,yard\ncafé,town\n",
                "new,cat\nnew,dog\nnew,café\n",
            ],
        );
    }
    assert_all_give_the_words(
        "list.csv",
        &[
            "word\ncat\ndog\ncafé\n",
            "word,,\ncat,,\ndog,,\ncafé,,\n",
            "word,clue\ncat,\ndog,\ncafé,\n",
        ],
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
            r#"["cat", "dog", "caf\u00e9", "b2b", 4, null]"#,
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
            r#"[{"name": "pets", "all": ["cat", "dog"]}, {"name": "places", "all": ["café"]}]"#,
            r#"{"pets": {"words": ["cat", "dog"]}, "places": {"words": ["café"]}}"#,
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
    assert!(read("cat\ndog", "2").unwrap_err().ends_with("has no column `2`; choose 1 or all"));
}

#[test]
fn a_hunspell_dictionary_gives_its_stems_except_forbidden_and_compound_only_ones() {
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
fn an_anki_export_is_read_by_its_header_lines() {
    assert_all_give_the_words(
        "deck.txt",
        &[
            "#separator:tab\n#guid column:1\n#deck column:2\nxY\tpets\tcat\n\"#b\"\tpets\tdog\nz\tfood\tcafé\n",
            "#separator:Semicolon\n#html:true\n<b>c</b>at;a\n\"dog&nbsp;\";b\n\"<p>caf&eacute;</p>\";c\n",
            "#separator:|\ncat [sound:c.mp3]|x\n{{c1::dog::barks}}|y\ncafé<img src=c.jpg>|z\n",
            "#html:false\n#columns:Hint,Word\npurrs,cat\nbarks,dog\nwarm,café\n",
            "```\n#separator:tab;;\n#guid column:1;;\nx,y;cat;a\nz;dog;b\nq;café;c\n```\n",
            "#separator:space\n#tags column:1\npet cat\nbig dog\nout café\n",
        ],
    );
    let deck = load("#separator:tab\n#html:true\nisland\tland in<br>the&nbsp;sea\n").unwrap();
    assert_eq!(entries(&deck), "island\tland in the sea\n");
}

#[test]
fn markdown_gives_the_rows_of_all_its_tables() {
    assert_all_give_the_words(
        "notes.md",
        &[
            "# Pets\n\n|Noun|Use|\n|-|-|\n|cat|a|\n|dog|b|\n\nAnd so on\n\n|Place|Use|\n|-|-|\n|café|c|\n",
            "Word | Hint\n:-- | --:\n**cat** | a\n[dog](d.md) | b\n\nHint | Word\n--|--\nc | `café`\n",
            "| | |\n|---|---|\n| cat | a |\n| dog | b |\n| café | c |\n",
        ],
    );
}

#[test]
fn a_symbol_or_grammar_label_beside_a_word_is_removed() {
    assert_all_give_the_words(
        "list.txt",
        &[
            "1. cat •\n2. dog†\n3. café\n",
            "🐈 cat\ndog ⭐\u{fe0f}\ncafé\nC++\n",
            "cat f. (cats);a\ndog m. pl.;b\ncafé n;c\n",
            "CAT F. (CATS);a\ndog\u{a0}m.;b\ncafé（n）;c\n",
            "1. cat f.\n2. dog adj.\n3. café\n",
        ],
    );
    assert_eq!(words(&load("thank you.;a\nvitamin c;b\n").unwrap()), "thank_you vitamin_c");
}

#[test]
fn a_hunspell_dictionary_is_spelt_as_its_affix_file_says() {
    let read = |stems: &str, affixes: &str| {
        let files = [("a.dic", stems.as_bytes()), ("a.aff", affixes.as_bytes())];
        words(&load_files(&files, WordOptions::default()).unwrap())
    };
    assert_eq!(read("2\ntĳd\nĳs\n", "SET UTF-8\nOCONV 1\nOCONV ĳ ij\n"), "ijs tijd");
    let stems = "5\nHaus\nUSA\ngehen\nrot\nalt\n";
    assert_eq!(read(stems, "LANG en_GB"), "rot alt gehen");
    for affixes in ["LANG de_AT", "CHECKSHARPS"] {
        assert_eq!(read(stems, affixes), "rot alt haus gehen");
    }
}
