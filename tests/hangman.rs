//! `parlour hangman`, in line mode and on the full screen.

mod support;

use support::Home;

const ALPHABET: &str =
    "e\ns\na\ni\nr\nn\nt\no\nl\nd\nc\nu\ng\np\nm\nh\nb\ny\nf\nk\nw\nv\nz\nx\nj\nq\n";

fn home() -> Home {
    let home = Home::new();
    home.write("words", "forces stumps stones");
    home
}

fn results(home: &Home) -> Vec<String> {
    let games = home.run("games --json").json()["games"].as_array().unwrap().clone();
    games.iter().map(|game| game["result"].as_str().unwrap().into()).collect()
}

#[test]
fn a_list_needs_no_length_and_a_column_can_be_chosen() {
    let home = home();
    assert!(home.run("hangman words").out.contains("...... [] (words=3"));
    home.write("pairs.csv", "english,french\ncat,chat\ndog,loup\n");
    assert!(home.run("hangman pairs.csv --column french").out.contains(r#"["chat","loup"]"#));
    assert_eq!(home.run("hangman words 6").status, Some(2));
}

#[test]
fn a_list_may_have_several_words_on_a_line() {
    let home = home();
    home.write("pairs", "forces stumps\nstones cat\n");
    assert!(home.run("hangman 6 pairs").out.contains(r#"["forces","stumps","stones"]"#));
}

#[test]
fn a_doubt_is_named_with_the_flag_that_settles_it() {
    let home = home();
    home.write("birds.csv", "Bird\nOwl\nEmu\n");
    let doubt = "Kept `Bird`, which may be a heading (--heading leaves it out)";
    assert!(
        ["words", "hangman"]
            .iter()
            .all(|command| home.run(&format!("{command} birds.csv")).err.contains(doubt))
    );
    assert_eq!(home.run("words birds.csv --heading --list").out, "owl\nemu\n");
    home.write("caps", "KIZ\n");
    assert!(home.run("hangman caps --language turkish").out.contains(r#"["kız"]"#));
}

#[test]
fn a_phrase_is_played_with_its_clue_and_resumes_with_it() {
    let home = home();
    home.write("german", "der Hund = the dog\n");
    let start = home.feed("hangman german --dealer honest", "d\ne\n").out;
    assert!(
        start.starts_with("\n... .... [] (words=1 [\"der hund\"])\nClue: the dog\n"),
        "{start}"
    );
    home.write("german", "");
    let end = home.feed("hangman", "r\nh\nu\nn\n").out;
    assert!(end.starts_with("\nde. ...d [de]"), "{end}");
    assert!(end.ends_with("der hund: the dog\nGame over in 6 guesses.\n"), "{end}");
}

#[test]
fn other_flags_override_a_level() {
    let home = home();
    assert!(home.run("hangman words --level easy").out.contains("lives=12"));
    assert!(home.run("hangman words --level easy --lives 3").out.contains("lives=3"));
    assert!(home.run("export hangman").out.contains("honest"));
}

#[test]
fn a_level_keeps_its_lengths_when_a_flag_replaces_its_lives() {
    for seed in 1..=6 {
        let first_status = |flags| {
            let out = home().run(&format!("hangman --level hard --seed {seed}{flags}")).out;
            out.split(" lives=").next().unwrap().to_owned()
        };
        assert_eq!(first_status(" --lives 20"), first_status(""), "seed {seed}");
    }
}

#[test]
fn in_line_mode_a_new_round_has_every_word_and_the_old_round_is_recorded() {
    let home = home();
    home.feed("hangman 6 words", "s\no\nt\nu\nm\np\n");
    home.feed("hangman 6 words", "s\n");
    assert!(home.run("hangman").out.starts_with("\ns....s [s] (words=2"));
    assert!(home.run("hangman 6 words").out.starts_with("\n...... [] (words=3"));
    assert_eq!(results(&home).len(), 2);
}

#[test]
fn in_line_mode_a_mystery_dealer_is_named_only_after_the_player_guesses_which() {
    let play = |rest| {
        home().feed("hangman 6 words --mystery --lives 1 --seed 1", format!("z\n{rest}")).out
    };
    for rest in ["", "h\nc\n"] {
        let text = play(rest);
        assert!(!text.contains("The dealer was") && text.ends_with("Game over in 1 guess.\n"));
    }
    let [honest, cheating] = ["honest\n", "cheating\n"].map(play);
    assert!(honest.contains("The dealer was"));
    assert_ne!(honest.contains("Right!"), cheating.contains("Right!"));
}

#[test]
fn the_daily_round_is_the_same_whatever_the_settings_and_its_share_line_has_no_spoilers() {
    let other = home();
    other.write("config.toml", "[hangman]\nlength = 6\nlives = 1\ndictionary = \"words\"\n");
    let [text, again] = [Home::new(), other].map(|home| home.feed("hangman --daily", ALPHABET).out);
    assert_eq!(text, again);
    let share = text.lines().find(|line| line.starts_with("Parlour Hangman 20")).expect(&text);
    let (summary, signs) = share.rsplit_once(' ').unwrap();
    assert!(summary.contains(", par ") && signs.chars().all(|sign| "+-".contains(sign)), "{share}");
    assert_eq!(home().run("hangman 5 --daily").status, Some(2));
}

#[test]
fn an_exported_round_opens_where_it_was_on_a_machine_without_its_list() {
    let home = home();
    home.feed("hangman 6 words", "s\n");
    home.write("round.toml", &home.run("export hangman").out);
    let other = Home::new();
    other.write("round.toml", &home.read("round.toml"));
    other.feed("hangman 3", "e\n");
    let ran = other.run("hangman round.toml");
    assert!(ran.out.starts_with("\ns....s [s] (words=2") && ran.err.contains("still in progress"));
    let ran = home.run("hangman missing.toml");
    assert!(ran.status == Some(1) && ran.err.contains("missing.toml: no such file"));
}

#[cfg(unix)]
#[test]
fn on_the_full_screen_a_command_resumes_the_round_that_it_describes_and_replaces_any_other() {
    let home = home();
    home.open("hangman 6 words")
        .shows("✓ stumps")
        .press("\r")
        .shows("Lives 6/6")
        .press("z")
        .shows("5/6")
        .press("\x03")
        .ends_cleanly();
    for args in ["hangman 6 words", "hangman ./words --dealer sly"] {
        home.open(args).shows("Lives 5/6").press("\x03").ends_cleanly();
    }
    let saved = home.game_files();
    for (args, cause) in [("hangman 5 words", "no words of 5"), ("hangman typo", "no such file")] {
        let mut terminal = home.open(args);
        assert_eq!(terminal.shows(cause).child.wait().unwrap().exit_code(), 1);
    }
    assert_eq!((home.game_files(), results(&home).len()), (saved, 0));

    let mut terminal = home.open("hangman 6 words --dealer perfect");
    terminal.shows("Lives 6/6").shows("Past").press("\x03").ends_cleanly();
    assert_eq!(results(&home).len(), 1);
}

#[test]
fn a_list_and_its_dealer_carry_on_until_they_are_changed() {
    let home = Home::new();
    home.write("words", "cat");
    home.feed("hangman words --dealer honest", "c\na\nt\n");
    let next = || (home.feed("hangman", "c\na\nt\n").out, home.run("export hangman").out);
    let (out, round) = next();
    assert!(out.contains("Game over in 3") && round.contains("dealer = \"honest\""));
    home.write("config.toml", "[hangman]\ndealer = 'greedy'\n");
    let (out, round) = next();
    assert!(out.contains("Game over in 3") && round.contains("dealer = \"greedy\""));
    assert!(!home.run("hangman 3").out.contains("cat"));
}
