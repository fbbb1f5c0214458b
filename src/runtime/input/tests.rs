use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::layout::Position;

use super::sequence::message;
use super::splitter::Splitter;
use crate::app::testing::Harness;
use crate::app::tests::coach::reviewed;
use crate::app::{Gesture, Msg};
use crate::data::Key;
use crate::rules::hangman::RoundConfig;

/// The messages for chunks that each come some milliseconds after the last, and then silence.
fn decoded<B: AsRef<[u8]>>(chunks: &[(u64, B)]) -> Vec<Msg> {
    let mut now = Instant::now();
    let mut splitter = Splitter::new(now);
    let mut tokens = Vec::new();
    for (gap, bytes) in chunks {
        now += Duration::from_millis(*gap);
        tokens.extend(splitter.feed(bytes.as_ref(), now));
    }
    while let Some(deadline) = splitter.deadline() {
        tokens.extend(splitter.feed(&[], deadline));
    }
    tokens.into_iter().filter_map(message).collect()
}

fn keys(names: &str) -> Vec<Msg> {
    let key = |name: &str| name.parse().map(Key::Char).or_else(|_| name.parse()).unwrap();
    names.split_whitespace().map(|name| Msg::Key(key(name))).collect()
}

#[test]
fn whole_keys_are_read() {
    for (bytes, names) in [
        ("6éЖ\r\n\t\x7f\x08\x03", "6 é Ж Enter Enter Tab Backspace Backspace Ctrl-C"),
        ("\x1b[A\x1bOB\x1b[1;2C\x1b[3~\x1b[6~", "Up Down Right Delete PageDown"),
        ("\x1bOP\x1b[[B\x1b[15~", "F1 F2 F5"),
        ("\x1bOp\x1bOv\x1bOy\x1bOM\x1bOk", "0 6 9 Enter +"),
        ("\x1b\x1b[D", "Esc Left"),
        ("\x1b\x1b[<35;61;8M", "Esc"),
        ("\x1b\x03", "Esc Ctrl-C"),
        ("\x1bd\x1bé\x1b[1;5D\x1bO5A\x1b[3$\x1b(Bq", "q"),
    ] {
        assert_eq!(decoded(&[(0, bytes)]), keys(names), "{bytes:?}");
    }
    let click = Msg::Pointer(Gesture::Press, Position::new(4, 2));
    assert_eq!(decoded(&[(0, "\x1b[<0;5;3M\x1b[M %#")]), [click.clone(), click]);
}

#[test]
fn a_key_that_pauses_briefly_is_still_that_key() {
    assert_eq!(decoded(&[(0, "\x1b"), (25, "[D")]), keys("Left"));
    assert_eq!(decoded(&[(0, "\x1b[6"), (5000, "~")]), keys("PageDown"));
    assert_eq!(decoded(&[(0, &b"\xc3"[..]), (400, b"\xa9")]), keys("é"));
}

#[test]
fn esc_alone_comes_within_a_twentieth_of_a_second() {
    let now = Instant::now();
    let mut splitter = Splitter::new(now);
    splitter.feed(b"\x1b", now);
    let tokens = splitter.feed(&[], now + Duration::from_millis(50));
    assert_eq!(tokens.into_iter().filter_map(message).collect::<Vec<_>>(), keys("Esc"));
    assert_eq!(splitter.deadline(), None);
}

#[test]
fn a_key_typed_after_esc_works() {
    for gap in [60, 200, 3000] {
        for key in (b'!'..=b'~').map(char::from) {
            let typed = decoded(&[(0, "\x1b"), (gap, &key.to_string())]);
            assert_eq!(typed, keys(&format!("Esc {key}")));
        }
    }
    assert_eq!(decoded(&[(0, "\x1b"), (20, "d")]), keys("Esc d"));
    assert_eq!(decoded(&[(0, "\x1b"), (200, "P"), (100, "A")]), keys("Esc P A"));
    assert_eq!(decoded(&[(0, "\x1b"), (900, "O"), (100, "A")]), keys("Esc O A"));
}

#[test]
fn an_unfinished_sequence_does_not_hold_the_keyboard() {
    for start in ["\x1b[", "\x1bO", "\x1b[1;", "\x1b[M", "\x1b]11;", "\x1bP", "\x1b[200~abc"] {
        assert_eq!(decoded(&[(0, start), (100, "\x03")]), keys("Ctrl-C"), "{start:?}");
        assert_eq!(decoded(&[(0, start), (10_000, "q")]), keys("q"), "{start:?}");
    }
}

#[test]
fn a_paste_is_one_message_of_bounded_size() {
    let pasted = decoded(&[(0, "\x1b[200~dd\x1b[A"), (900, "d\x1b[2"), (900, "01~q")]);
    assert_eq!(pasted, [Msg::Paste("dd\x1b[Ad".into()), Msg::Key(Key::Char('q'))]);
    let huge = format!("\x1b[200~{}\x1b[201~", "d".repeat((1 << 20) + 100));
    assert!(decoded(&[(0, huge)]) == [Msg::Paste("d".repeat(1 << 20))]);
}

/// Sequences that a terminal may send unasked, and keys that make no move.
fn sequences() -> impl Strategy<Value = Vec<u8>> {
    let patterns = [
        r"\x1b[\[O][ABCDHF]",
        r"\x1b\[(1;[2-8][ABCDHFPQS]|[2-8](;[2-8])?~|[IO]|[2-8][$^@])",
        r"\x1b\[<(35|34|64|65|66);[0-9]{1,3};[0-9]{1,2}M",
        r"\x1b\[MC[!-~]{2}",
        r"\x1b\[[0-9]{1,3};[0-9]{1,3}(R|;[0-9]{1,3}t|\$y)",
        r"\x1b\[[?>=][0-9;]{0,80}[ -/]?[@-~]",
        r"\x1b\][0-9]{1,2};[ -~é]{0,30}(\x07|\x1b\\)",
        r"\x1b(P[01>!][$+|]|_G|\^|X )[ -~]{1,30}\x1b\\",
        r"\x1b\[200~[ -~\r]{0,20}\x1b\[201~",
    ];
    select(patterns.to_vec()).prop_flat_map(|pattern| pattern).prop_map(String::into_bytes)
}

/// A sequence cut at any bytes, with the pause before each piece.
///
/// A long pause after `ESC` and another after `[` is exactly a person typing, so it is left out.
fn split(bytes: &[u8], gaps: &[u64]) -> Vec<(u64, Vec<u8>)> {
    let mut gaps: Vec<u64> = gaps.iter().copied().cycle().take(bytes.len()).collect();
    if gaps[1] >= 50 {
        gaps[2] = gaps[2].min(if gaps[1] <= 500 { 400 } else { 25 });
    }
    gaps.into_iter().zip(bytes).map(|(gap, &byte)| (gap, vec![byte])).collect()
}

/// Each screen, and whether it has a round of Hangman.
fn screens() -> Vec<(Harness, bool)> {
    let open = |is_hangman, names| {
        let mut app = if is_hangman {
            Harness::hangman("forces stumps stones", 6, RoundConfig::default())
        } else {
            Harness::new()
        };
        for key in keys(names) {
            app.send(key);
        }
        (app, is_hangman)
    };
    let spider = ["", "6", "?", "Esc", "d n"].map(|names| open(false, names));
    let menu = || Harness::new().press("Esc").clone();
    let pages = [
        menu().choose("Past games").clone(),
        menu().choose("Learn Spider").press("Enter").clone(),
        menu().choose("Spider").choose("Companion").clone(),
        reviewed(),
    ];
    let spider = spider.into_iter().chain(pages.map(|app| (app, false)));
    spider.chain(["", "s", "?", "Esc"].map(|names| open(true, names))).collect()
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_split_sequence_is_itself_or_nothing_and_the_next_key_works(
        bytes in sequences(),
        gaps in prop::collection::vec(select(vec![0, 0, 0, 1, 25, 60, 300, 1500]), 1..12),
    ) {
        let mut chunks = split(&bytes, &gaps);
        let is_esc_given = chunks[1].0 >= 50;
        chunks.push((0, b"q".into()));
        let mut messages = decoded(&chunks);
        prop_assert_eq!(messages.pop(), Some(Msg::Key(Key::Char('q'))));
        if is_esc_given {
            prop_assert_eq!(messages.remove(0), Msg::Key(Key::Esc));
        }
        let whole = decoded(&[(0, bytes)]);
        prop_assert!(whole.len() <= 1 && (messages.is_empty() || messages == whole));
        prop_assert!(!matches!(whole[..], [Msg::Key(Key::Char(_) | Key::Ctrl(_) | Key::Enter)]));
    }

    #[test]
    fn no_bytes_cause_a_panic(
        text in r"(\x1b[\[O]?[<M\[]?[0-9;:]{0,12}[ -~\x00-\x1f]?){1,8}",
        noise in prop::collection::vec(any::<u8>(), 0..20),
    ) {
        let messages = decoded(&[(0, text.as_bytes()), (0, &noise), (10_000, b"\x03")]);
        prop_assert_eq!(messages.last(), Some(&Msg::Key(Key::Ctrl('c'))));
    }
}

#[test]
fn no_sequence_split_anywhere_changes_a_game_on_any_screen() {
    let screens = screens();
    let gaps = prop::collection::vec(select(vec![0, 0, 25, 300]), 1..6);
    proptest!(seeded(150), |(bytes in sequences(), gaps in gaps, after_esc: bool)| {
        let mut chunks = split(&bytes, &gaps);
        if after_esc {
            chunks.insert(0, (0, b"\x1b".into()));
        }
        let messages = decoded(&chunks);
        for (screen, is_hangman) in &screens {
            let mut app = Harness { effects: Vec::new(), ..screen.clone() };
            let games =
                |app: &Harness| (app.spider().game, is_hangman.then(|| app.hangman_play().game));
            let before = games(&app);
            for msg in &messages {
                app.send(msg.clone());
            }
            prop_assert!(games(&app) == before, "{messages:?} on\n{}", screen.screen());
        }
    });
}
