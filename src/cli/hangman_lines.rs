//! Hangman by lines, for scripts, pipes and screen readers.

use std::io::{self, BufRead, Read, Write};

use unicode_normalization::UnicodeNormalization;

use crate::engine::budget::Cancel;
use crate::engine::hangman::{hint, reply};
use crate::rules::History;
use crate::rules::hangman::{Letter, Round, Status, Terms};
use crate::text::{counted, quoted};

/// The most bytes of a line that are kept. No command comes near it.
const LONGEST_LINE: u64 = 256;
/// The cheat list is spelt out once it is this short.
const MOST_WORDS_LISTED: usize = 5;

type Game = History<Round, Letter>;

/// Plays until the round ends, the input ends or the player quits.
pub fn play(
    round: Round,
    terms: &Terms,
    mut input: impl BufRead,
    mut out: impl Write,
) -> io::Result<()> {
    let mut game = History::new(round);
    loop {
        writeln!(out, "\n{}", status_line(game.board()))?;
        if let Some(ending) = ending(game.board(), terms) {
            writeln!(out, "{ending}")?;
            return out.flush();
        }
        write!(out, "Your guess? ")?;
        out.flush()?;
        let Some(line) = read_line(&mut input)?.filter(|line| line != "quit") else {
            return Ok(());
        };
        if !line.is_empty() {
            let (next, remark) = respond(&game, terms, &line);
            writeln!(out, "{remark}")?;
            game = next.unwrap_or(game);
        }
    }
}

/// The next line, tidied, or `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let read = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    if read as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // Marks the cut, so that what is left cannot pass for a guess.
        bytes.extend(b"...");
    }
    let text = String::from_utf8_lossy(&bytes);
    let tidied = text.trim_start_matches('\u{feff}').trim().to_ascii_lowercase();
    Ok((read > 0).then(|| tidied.nfc().collect()))
}

/// The game after a line, if the line changes it, and what to say.
fn respond(game: &Game, terms: &Terms, line: &str) -> (Option<Game>, String) {
    let stepped = |next: Option<Game>, done: &str, failed: &str| {
        let remark = if next.is_some() { done } else { failed };
        (next, remark.into())
    };
    let letter = line.parse().ok().and_then(|key| game.board().lexicon().letter(key));
    match (line, letter) {
        ("undo", _) => stepped(game.undo(), "Undone.", "Nothing to undo."),
        ("redo", _) => stepped(game.redo(), "Redone.", "Nothing to redo."),
        ("hint", _) => {
            let hint = hint(game.board(), &Cancel::default()).ok().flatten();
            (None, hint.map_or("No hint.".into(), |hint| hint.sentence))
        }
        (_, Some(letter)) => match guess(game.board(), terms, letter) {
            Some((round, remark)) => (Some(game.then(letter, round)), remark),
            None => (None, format!("You already guessed `{letter}'.")),
        },
        (_, None) => {
            let choices = "Type one letter, or undo, redo, hint or quit.";
            (None, format!("{} is not a guess. {choices}", quoted(line)))
        }
    }
}

/// The round after a guess and the dealer's remark, unless the letter is a repeat.
fn guess(round: &Round, terms: &Terms, letter: Letter) -> Option<(Round, String)> {
    round.allows(letter).ok()?;
    let reply = reply(round, letter, terms.dealer, terms.seed, &Cancel::default()).ok()?;
    let remark = if reply.pattern.is_miss() { "Sorry!" } else { "Good guess!" };
    let caveat =
        if reply.is_exact || terms.mystery { "" } else { " (The dealer's choice is not exact.)" };
    Some((round.answer(letter, reply.pattern).ok()?, format!("{remark}{caveat}")))
}

/// `s....s [os] (words=1 ["stumps"])`, and then the lives left if they are limited.
fn status_line(round: &Round) -> String {
    let mut guesses: Vec<_> = round.answers().iter().map(|(letter, _)| letter.as_char()).collect();
    guesses.sort_unstable();
    let count = round.cheat_list().len();
    let listing = (count <= MOST_WORDS_LISTED).then(|| {
        let words = (0..).map_while(|index| round.word(index));
        format!(" [{}]", words.map(|word| format!("\"{word}\"")).collect::<Vec<_>>().join(","))
    });
    let lives = round.lives_left().map(|lives| format!(" lives={lives}"));
    format!(
        "{} [{}] (words={count}{}){}",
        round.shown_text('.'),
        String::from_iter(guesses),
        listing.unwrap_or_default(),
        lives.unwrap_or_default()
    )
}

fn ending(round: &Round, terms: &Terms) -> Option<String> {
    let loss = match round.status() {
        Status::Playing => return None,
        Status::Won => String::new(),
        Status::Lost => {
            format!("Out of lives. The word was \"{}\".\n", round.named_word(terms.seed))
        }
    };
    let unmasking = terms.mystery.then(|| format!("The dealer was {}.\n", terms.dealer));
    let guesses = counted(round.answers().len(), "guess");
    Some(format!("{loss}{}Game over in {guesses}.", unmasking.unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::hangman::testing::{lexicon, seeded};

    const WORDS: &str = "forces stumps stones";

    fn output(words: &str, lives: Option<usize>, input: &[u8]) -> String {
        let mut out = Vec::new();
        play(Round::new(&lexicon(words), lives), &Terms::default(), input, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn the_transcript_that_scripts_rely_on_is_exact() {
        let transcript = include_str!("../../tests/fixtures/hangman-transcript.txt");
        assert_eq!(
            output(WORDS, None, b"s\ns\n\no\nt\nu\nm\np\n"),
            transcript.replace("\r\n", "\n")
        );
    }

    #[test]
    fn a_loss_names_the_word() {
        let ending = "s....s [os] (words=1 [\"stumps\"]) lives=0\n\
                      Out of lives. The word was \"stumps\".\nGame over in 2 guesses.\n";
        assert!(output(WORDS, Some(1), b"S\r\no").ends_with(ending));
    }

    #[test]
    fn commands_step_through_the_round() {
        let text = output(WORDS, None, b"undo\ns\nUNDO\nredo\nredo\nhint\nquit\no\n");
        let remarks: Vec<_> =
            text.lines().filter_map(|it| it.strip_prefix("Your guess? ")).collect();
        let hint = "T: at most 1 more miss. It cannot miss.";
        assert_eq!(
            remarks,
            ["Nothing to undo.", "Good guess!", "Undone.", "Redone.", "Nothing to redo.", hint, ""]
        );
    }

    #[test]
    fn a_long_list_is_only_counted_and_the_end_of_input_is_quiet() {
        assert_eq!(output("a b c d e f", None, b""), "\n. [] (words=6)\nYour guess? ");
    }

    #[test]
    fn junk_costs_nothing() {
        let overlong = format!("z{}z\n", " ".repeat(10_000));
        let junk = [b"4\n?\nzz\n\xff\n\x1b[A\n\xd0\xb6\n", overlong.as_bytes()].concat();
        let text = output(WORDS, Some(1), &junk);
        assert_eq!(
            (text.matches("is not a guess").count(), text.matches("lives=1").count()),
            (7, 8)
        );
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn no_input_puts_a_control_character_in_the_output(
            lines in prop::collection::vec(prop::collection::vec(any::<u8>(), 0..4), 0..30),
        ) {
            let text = output(WORDS, Some(3), &lines.join(&b'\n'));
            prop_assert!(text.chars().all(|c| c == '\n' || !c.is_control()));
        }
    }
}
