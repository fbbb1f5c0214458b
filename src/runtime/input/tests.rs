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

/// Decodes chunks of bytes, each paired with the milliseconds since the previous chunk. Silence
/// follows the last.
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
        ("\x1b\x1b[D\x1b\x1bOP\x1b\x1b[3~", ""),
        ("\x1b\x1b\x1b", "Esc Esc Esc"),
        ("\x1bX sos\x1b\\\x1b^pm\x1b\\\x1b]ltitle\x1b\\q", "q"),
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
        for key in ('!'..='~').filter(|key| !matches!(key, '[' | ']')) {
            let typed = decoded(&[(0, "\x1b"), (gap, &key.to_string())]);
            assert_eq!(typed, keys(&format!("Esc {key}")));
        }
    }
    assert_eq!(decoded(&[(0, "\x1b"), (20, "d")]), keys("Esc d"));
    assert_eq!(decoded(&[(0, "\x1b"), (200, "P"), (100, "A")]), keys("Esc P A"));
    assert_eq!(decoded(&[(0, "\x1b"), (900, "O"), (100, "A")]), keys("Esc O A"));
}

#[test]
fn an_unfinished_sequence_does_not_block_the_keyboard() {
    for start in ["\x1b[", "\x1bO", "\x1b[1;", "\x1b[M", "\x1b]11;", "\x1bP"] {
        assert_eq!(decoded(&[(0, start), (100, "\x03")]), keys("Ctrl-C"), "{start:?}");
        assert_eq!(decoded(&[(0, start), (100, "\r"), (100, "q")]), keys("Enter q"), "{start:?}");
        assert!(decoded(&[(0, start), (100, "\x1b"), (100, "q")]).ends_with(&keys("q")));
    }
    assert_eq!(decoded(&[(0, "\x1b[200~abc"), (100, "\x03")]), keys("Ctrl-C"));
}

#[test]
fn alt_with_a_key_swallows_only_keys_that_could_continue_a_sequence() {
    for alt in ' '..='~' {
        for typed in ["dud", "late", "LATE", "6 1", "61234567"] {
            let mut chunks = vec![(0, format!("\x1b{alt}"))];
            chunks.extend(typed.chars().map(|key| (150, key.to_string())));
            let most_lost = match (alt, typed) {
                ('[' | 'O' | ']' | 'P', "61234567") => 5,
                ('O', "6 1") => 2,
                ('[' | 'O', _) | (']' | 'P', "6 1") => 1,
                _ => 0,
            };
            let all: Vec<Msg> = typed.chars().map(|key| Msg::Key(Key::Char(key))).collect();
            let read = decoded(&chunks);
            assert!(all.ends_with(&read) && read.len() + most_lost >= all.len(), "{alt} {typed}");
        }
    }
}

#[test]
fn a_paste_is_one_message_of_bounded_size() {
    let pasted = decoded(&[(0, "\x1b[200~dd\x1b[A"), (900, "d\x1b[2"), (900, "01~q")]);
    assert_eq!(
        pasted,
        [Msg::PasteStalled, Msg::Paste("dd\x1b[Ad".into()), Msg::Key(Key::Char('q'))]
    );
    let huge = format!("\x1b[200~{}\x1b[201~", "d".repeat((1 << 20) + 100));
    assert!(decoded(&[(0, huge)]) == [Msg::Paste("d".repeat(1 << 20))]);
}

#[test]
fn a_paste_that_has_lost_its_end_says_so_until_esc_ends_it() {
    let messages = decoded(&[(0, "\x1b[200~owl"), (2000, "d"), (300, "\x1b"), (300, "d")]);
    let (stalled, ended) = messages.split_first().unwrap();
    let mut app = Harness::new();
    app.send(stalled.clone()).shows("Press Esc to end it");
    assert_eq!(ended, [Msg::Paste("owld".into()), Msg::Key(Key::Char('d'))]);
    assert!(!app.send(ended[0].clone()).screen().contains("paste"));
}

/// Sequences that a terminal may send by itself, and keys that make no move.
fn sequences() -> impl Strategy<Value = Vec<u8>> {
    let patterns = [
        r"\x1b[\[O][ABCDHF]",
        r"\x1b\[(1;[2-8][ABCDHFPQS]|[2-8](;[2-8])?~|[IO]|[2-8][$^@])",
        r"\x1b\[<(35|34|64|65|66);[0-9]{1,3};[0-9]{1,2}M",
        r"\x1b\[MC[!-~\x00]{2}",
        r"\x1b\[[0-9]{1,3};[0-9]{1,3}(R|;[0-9]{1,3}t|\$y)",
        r"\x1b\[[?>=][0-9;]{0,80}[ -/]?[@-~]",
        r"\x1b\][0-9]{1,2};[ -~é]{0,30}(\x07|\x1b\\)",
        r"\x1b(P[01>!][$+|]|_G)[ -~]{1,30}\x1b\\",
        r"\x1b\[200~[ -~\r]{0,20}\x1b\[201~",
    ];
    select(patterns.to_vec()).prop_flat_map(|pattern| pattern).prop_map(String::into_bytes)
}

/// The milliseconds before each byte: zero, just either side of each timeout, or up to an hour.
fn pauses() -> impl Strategy<Value = Vec<u64>> {
    let pause = prop_oneof![Just(0), select(vec![2, 3, 49, 50, 500, 501]), 0..3_600_000_u64];
    prop::collection::vec(pause, 1..12)
}

/// Cuts a sequence into single bytes, each with the pause before it.
///
/// An `O`, `P` or `_` with silence on both sides is the one exception to the splitter's rule, so
/// that case is left out.
fn split(bytes: &[u8], gaps: &[u64]) -> Vec<(u64, Vec<u8>)> {
    let mut gaps: Vec<u64> = gaps.iter().copied().cycle().take(bytes.len()).collect();
    if gaps[1] >= 50 && b"OP_".contains(&bytes[1]) {
        gaps[2] = gaps[2].min(if gaps[1] <= 500 { 499 } else { 49 });
    }
    gaps.into_iter().zip(bytes).map(|(gap, &byte)| (gap, vec![byte])).collect()
}

/// Every screen, each paired with whether it has a round of Hangman.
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
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_split_sequence_is_itself_or_nothing_and_the_next_key_works(
        bytes in sequences(),
        gaps in pauses(),
    ) {
        let mut chunks = split(&bytes, &gaps);
        let is_esc_reported = chunks[1].0 >= 50;
        chunks.push((0, b"q".into()));
        let mut messages = decoded(&chunks);
        messages.retain(|msg| *msg != Msg::PasteStalled);
        prop_assert_eq!(messages.pop(), Some(Msg::Key(Key::Char('q'))));
        if is_esc_reported {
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
    proptest!(seeded(150), |(bytes in sequences(), gaps in pauses(), after_esc: bool)| {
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
