//! Hangman in line mode, for scripts, pipes and screen readers.

use std::io::{self, BufRead, Write};

use super::lines::read_line;
use crate::app::Msg;
use crate::app::hangman::ending::share_line;
use crate::app::hangman::{self, Input, PlayMsg, Session};
use crate::data::{Action, Aid};
use crate::rules::hangman::{Dealer, Round, Status};
use crate::runtime::line_mode::LineMode;
use crate::text::{counted, quoted};

/// The status line lists the words that still fit once there are no more than this many.
const MAX_WORDS_LISTED: usize = 5;

/// Plays until the round ends, the input ends or the player quits.
pub fn play(
    line_mode: &mut LineMode,
    mut input: impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    // The status line gives away the cheat list, so the round is recorded as assisted.
    line_mode.send(Msg::Hangman(hangman::Msg::Play(PlayMsg::Helped(Aid::Debug))));
    let mut is_first = true;
    while let Some(session) = line_mode.model().hangman.session().cloned() {
        writeln!(out, "\n{}", status_line(session.round()))?;
        if let Some(clue) = session.game().clue().filter(|_| is_first && !session.is_over()) {
            writeln!(out, "Clue: {clue}")?;
        }
        is_first = false;
        if session.is_over() {
            return end(line_mode, &session, input, out);
        }
        write!(out, "Your guess? ")?;
        out.flush()?;
        match read_line(&mut input)?.as_deref() {
            None | Some("quit") => break,
            Some("") => {}
            Some(line) => writeln!(out, "{}", respond(line_mode, &session, line))?,
        }
    }
    Ok(())
}

/// Acts on a line, and returns what to say about it.
fn respond(line_mode: &mut LineMode, before: &Session, line: &str) -> String {
    let lexicon = before.round().lexicon();
    let letter = line.parse().ok().and_then(|key| lexicon.letter(key));
    let command = match (line, letter) {
        ("undo", _) => Input::Act(Action::Undo),
        ("redo", _) => Input::Act(Action::Redo),
        ("hint", _) => Input::Act(Action::Hint),
        (_, Some(letter)) if before.round().has_guessed(letter) => {
            return format!("You already guessed `{letter}'.");
        }
        (_, Some(letter)) => Input::Guess(letter.as_char()),
        (_, None) => {
            return format!(
                "{} is not a guess. Type one letter, or undo, redo, hint or quit.",
                quoted(line)
            );
        }
    };
    line_mode.send(command.into());
    let after = line_mode.model().hangman.session().unwrap_or(before);
    let notice = line_mode.model().notice.as_ref().map(|notice| notice.text.as_str());
    match (line, notice) {
        ("undo" | "redo", Some(refusal)) => format!("{refusal}."),
        ("undo", _) => "Undone.".into(),
        ("redo", _) => "Redone.".into(),
        ("hint", _) => after.hint().map_or("No hint.".into(), |hint| hint.sentence.clone()),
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

/// A line such as `s....s [os] (words=1 ["stumps"])`, followed by the lives left if they are
/// limited. Scripts rely on this exact format.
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

fn end(
    line_mode: &mut LineMode,
    session: &Session,
    input: impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    if let Some(word) = session.word.as_ref().filter(|_| session.round().status() == Status::Lost) {
        writeln!(out, "Out of lives. The word was \"{word}\".")?;
    }
    if let Some((word, clue)) = session.word.as_ref().zip(session.game().clue()) {
        writeln!(out, "{word}: {clue}")?;
    }
    if session.is_dealer_secret()
        && let Some(is_cheat) = ask_about_dealer(input, out)?
    {
        line_mode.send(Msg::Hangman(hangman::Msg::Play(PlayMsg::Accuse(is_cheat))));
        let dealer = session.game().config.dealer;
        let verdict = if is_cheat == (dealer != Dealer::Honest) { "Right" } else { "Wrong" };
        writeln!(out, "{verdict}!\nThe dealer was {dealer}.")?;
    }
    if let Some(share) = share_line(&session.playthrough, session.par) {
        writeln!(out, "{share}")?;
    }
    writeln!(out, "Game over in {}.", counted(session.round().answers().len(), "guess"))
}

/// Asks whether the dealer was cheating. Returns `None` if the player leaves without answering.
fn ask_about_dealer(mut input: impl BufRead, out: &mut impl Write) -> io::Result<Option<bool>> {
    loop {
        write!(out, "Was the dealer honest or cheating? ")?;
        out.flush()?;
        match read_line(&mut input)?.as_deref() {
            Some("honest") => return Ok(Some(false)),
            Some("cheating" | "cheat") => return Ok(Some(true)),
            None | Some("quit") => return writeln!(out).map(|()| None),
            // `h` and `c` are not accepted, since a single letter may be a script's spare guess.
            Some(_) => writeln!(out, "Type honest, cheating or quit.")?,
        }
    }
}
