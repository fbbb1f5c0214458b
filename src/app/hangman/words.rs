//! What Hangman says to the player. Nothing here gives the cheating away before the round ends.

use super::Table;
use crate::app::job::Topic;
use crate::app::shared::actions::Action;
use crate::app::spider::words::Message;
use crate::app::{Focus, Model};
use crate::rules::hangman::{Dealer, Status};
use crate::text::counted;

pub fn situation(model: &Model) -> Message {
    let key = |action| model.settings.keys.name(Focus::Hangman, action);
    let message = |title: &str, text: String| Message { title: title.into(), text };
    let table = match (&model.hangman.table, &model.hangman.failure) {
        _ if model.tickets.is_live(Topic::Dealer) => {
            return message("Dealer", "Thinking...".into());
        }
        (Some(table), _) => table,
        (None, failure) => {
            let advice =
                format!("{} opens the menu, where the round can be changed.", key(Action::Menu));
            return message(
                "No round",
                format!("{}. {advice}", failure.as_deref().unwrap_or("None has begun")),
            );
        }
    };
    let next_steps = format!(
        "{} replays the round, {} undoes, {} starts a new round.",
        key(Action::Review),
        key(Action::Undo),
        key(Action::New)
    );
    match (table.round().status(), &table.hint) {
        (Status::Won, _) => message("You won", format!("{}{next_steps}", ending(table))),
        (Status::Lost, _) => message("You lost", format!("{}{next_steps}", ending(table))),
        _ if model.tickets.is_live(Topic::LetterHint) => message("Hint", "Thinking...".into()),
        (_, Some(hint)) => message("Hint", hint.sentence.clone()),
        (_, None) => message(
            "Hint",
            format!(
                "{}Type a letter to guess it, or {} for a hint.",
                last_answer(table),
                key(Action::Hint)
            ),
        ),
    }
}

fn last_answer(table: &Table) -> String {
    match table.round().answers().last() {
        Some((letter, pattern)) if pattern.is_miss() => format!("Sorry, no {}. ", letter.capital()),
        Some((letter, _)) => format!("Good guess: {} is in it. ", letter.capital()),
        None => String::new(),
    }
}

fn ending(table: &Table) -> String {
    let (round, config) = (table.round(), &table.game.config);
    let unmasking = table.accusation.map(|is_cheat| {
        let verdict = if is_cheat == (config.dealer != Dealer::Honest) { "Right" } else { "Wrong" };
        format!("{verdict}: the dealer was {}. ", config.dealer)
    });
    format!(
        "The word was \"{}\", and you had {}. {}",
        round.named_word(config.seed),
        counted(round.misses(), "miss"),
        unmasking.unwrap_or_default()
    )
}
