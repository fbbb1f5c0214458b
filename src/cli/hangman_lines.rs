//! Hangman by lines, for scripts, pipes and screen readers.

use std::io::{self, BufRead, Write};

use super::lines::read_line;
use crate::app::Msg;
use crate::app::hangman::{self, Table};
use crate::app::shared::actions::Action;
use crate::rules::hangman::{Round, RoundConfig, Status};
use crate::runtime::line_mode::LineMode;
use crate::text::{counted, quoted};

/// The cheat list is spelt out once it is this short.
const MAX_WORDS_LISTED: usize = 5;

/// Plays until the round ends, the input ends or the player quits.
pub fn play(
    session: &mut LineMode,
    mut input: impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    session.send(Msg::Hangman(hangman::Msg::Peek));
    while let Some(table) = session.model().hangman.table.clone() {
        writeln!(out, "\n{}", status_line(table.round()))?;
        if let Some(ending) = ending(table.round(), &table.game().config) {
            return writeln!(out, "{ending}");
        }
        write!(out, "Your guess? ")?;
        out.flush()?;
        match read_line(&mut input)?.as_deref() {
            None | Some("quit") => break,
            Some("") => {}
            Some(line) => writeln!(out, "{}", respond(session, &table, line))?,
        }
    }
    Ok(())
}

/// Acts on a line, and returns what to say about it.
fn respond(session: &mut LineMode, before: &Table, line: &str) -> String {
    let letter = line.parse().ok().and_then(|key| before.round().lexicon().letter(key));
    let command = match (line, letter) {
        ("undo", _) => hangman::Msg::Act(Action::Undo),
        ("redo", _) => hangman::Msg::Act(Action::Redo),
        ("hint", _) => hangman::Msg::Act(Action::Hint),
        (_, Some(letter)) if before.round().has_guessed(letter) => {
            return format!("You already guessed `{letter}'.");
        }
        (_, Some(letter)) => hangman::Msg::Guess(letter.as_char()),
        (_, None) => {
            return format!(
                "{} is not a guess. Type one letter, or undo, redo, hint or quit.",
                quoted(line)
            );
        }
    };
    session.send(Msg::Hangman(command));
    let after = session.model().hangman.table.as_ref().unwrap_or(before);
    let notice = session.model().notice.as_ref().map(|notice| notice.text.as_str());
    match (line, notice) {
        ("undo" | "redo", Some(refusal)) => format!("{refusal}."),
        ("undo", _) => "Undone.".into(),
        ("redo", _) => "Redone.".into(),
        ("hint", _) => after.hint.as_ref().map_or("No hint.".into(), |hint| hint.sentence.clone()),
        (_, caveat) => {
            let remark = if after.round().misses() > before.round().misses() {
                "Sorry!"
            } else {
                "Good guess!"
            };
            caveat.map_or(remark.into(), |caveat| format!("{remark} {caveat}"))
        }
    }
}

/// `s....s [os] (words=1 ["stumps"])`, and then the lives left if they are limited.
fn status_line(round: &Round) -> String {
    let mut guesses: Vec<_> = round.answers().iter().map(|(letter, _)| letter.as_char()).collect();
    guesses.sort_unstable();
    let count = round.cheat_list().len();
    let listing = (count <= MAX_WORDS_LISTED).then(|| {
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

fn ending(round: &Round, config: &RoundConfig) -> Option<String> {
    let loss = match round.status() {
        Status::Playing => return None,
        Status::Won => String::new(),
        Status::Lost => {
            format!("Out of lives. The word was \"{}\".\n", round.named_word(config.seed))
        }
    };
    let unmasking = config.mystery.then(|| format!("The dealer was {}.\n", config.dealer));
    let guesses = counted(round.answers().len(), "guess");
    Some(format!("{loss}{}Game over in {guesses}.", unmasking.unwrap_or_default()))
}
