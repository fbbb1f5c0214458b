//! What Hangman says to the player. Nothing here gives the cheating away before the round ends.

use super::state::{State, Table};
use crate::app::shared::actions::Action;
use crate::app::shared::focus::Focus;
use crate::app::shared::keys::KeyMap;
use crate::app::shared::notice::Panel;
use crate::rules::hangman::{Dealer, Status};
use crate::text::counted;

pub const RULES: &str = "\
Guess the word, a letter at a time. Each letter that is not in it
costs a life.
The dealer cheats. It never picks a word: it keeps every word that
fits its answers so far, and dodges your guess if it can. It never
lies, though, so you can corner it. With auto lives, perfect play
wins every round. Only the honest dealer picks a word at the start.";

pub fn panel(state: &State, keys: &KeyMap) -> Panel {
    let key = |action| keys.name(Focus::Hangman, action);
    if state.is_dealer_thinking() {
        return Panel::new("Dealer", "Thinking...");
    }
    let Some(table) = &state.table else {
        let cause = state.failure.as_deref().unwrap_or("None has begun");
        let menu = key(Action::Menu);
        let text = format!("{cause}. {menu} opens the menu, where the round can be changed.");
        return Panel::new("No round", text);
    };
    let [review, undo, new, hint] =
        [Action::Review, Action::Undo, Action::New, Action::Hint].map(key);
    let next_steps =
        format!("{review} replays the round, {undo} undoes, {new} starts a new round.");
    match (table.round().status(), &table.hint) {
        (Status::Won, _) => Panel::new("You won", ending(table) + &next_steps),
        (Status::Lost, _) => Panel::new("You lost", ending(table) + &next_steps),
        (Status::Playing, _) if table.is_finding_hint => Panel::new("Hint", "Thinking..."),
        (Status::Playing, Some(hint)) => Panel::new("Hint", &hint.sentence),
        (Status::Playing, None) => Panel::new(
            "Hint",
            format!("{}Type a letter to guess it, or {hint} for a hint.", last_answer(table)),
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
    let (round, config) = (table.round(), &table.game().config);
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
