//! What Hangman says to the player. With the cheat list hidden, nothing here gives the cheating
//! away before the round ends.

use super::cheat_list::Page;
use super::ending::par_text;
use super::review::{GuessMark, Practice, Reviewer};
use super::state::State;
use super::table::Table;
use crate::app::shared::actions::Action;
use crate::app::shared::focus::Focus;
use crate::app::shared::keys::KeyMap;
use crate::app::shared::notice::Panel;
use crate::engine::hangman::GuessReview;
use crate::rules::hangman::Round;
use crate::text::counted;

/// A longer word has tiles too small to be pictures.
const MAX_LETTERS_QUOTED: usize = 24;

pub const RULES: &str = "\
Guess the word, a letter at a time. Each letter that is not in it costs a life.
The dealer cheats. It never picks a word: it keeps every word that fits its answers so far, and \
dodges your guess if it can. It never lies, though, so you can corner it. With auto lives, perfect \
play wins every round. Only the honest dealer picks a word at the start.";

pub fn panel(state: &State, keys: &KeyMap) -> Panel {
    let key = |action| keys.name(Focus::Hangman, action);
    if let Some(reviewer) = &state.reviewer {
        return review_panel(reviewer, &key(Action::Hint));
    }
    if state.is_opening() {
        return Panel::new("New round", "Setting it up...");
    }
    let Some(table) = &state.table else {
        let cause = state.failure.as_deref().unwrap_or("None has begun");
        let menu = key(Action::Menu);
        let text = format!("{cause}. {menu} opens the menu, where the round can be changed.");
        return Panel::new("No round", text);
    };
    if state.is_dealer_thinking() {
        Panel::new("Dealer", "Thinking...")
    } else if table.is_finding_hint() {
        Panel::new("Hint", "Thinking...")
    } else if let Some(hint) = table.hint() {
        Panel::new("Hint", &hint.sentence)
    } else if let Some(list) = &state.cheat_list {
        Panel::new(last_answer(table.round()), page_note(list.page, table))
    } else if table.is_over() {
        let [review, new] = [Action::Review, Action::New].map(key);
        let does = if table.is_dealer_secret() { "call it" } else { "review" };
        Panel::new("", format!("Press {review} to {does}, {new} for a new round."))
    } else {
        Panel::new(last_answer(table.round()), next_guess(table.round(), &key(Action::Hint)))
    }
}

fn last_answer(round: &Round) -> String {
    match round.answers().last() {
        Some((letter, pattern)) if pattern.is_miss() => format!("Sorry, no {}", letter.capital()),
        Some((letter, _)) => format!("Good guess: it has {}", letter.capital()),
        None => format!("A word of {}", counted(round.shown().len(), "letter")),
    }
}

fn next_guess(round: &Round, hint_key: &str) -> String {
    // Large tiles are pictures, so the word is also given as text.
    let is_useful =
        round.answers().len() > round.misses() && round.shown().len() <= MAX_LETTERS_QUOTED;
    let so_far =
        if is_useful { format!("So far {}. ", round.shown_text('_')) } else { String::new() };
    if round.lives_left() == Some(1) {
        return format!("{so_far}This is your last life. Press {hint_key} for a hint.");
    }
    format!("{so_far}Type a letter to guess it, or {hint_key} for a hint.")
}

fn page_note(page: Page, table: &Table) -> String {
    match page {
        Page::Words => {
            let left_out = match table.round().excluded().len() {
                0 => String::new(),
                words => format!(", but for {} from recent rounds", counted(words, "word")),
            };
            format!("Every word that fits the answers so far{left_out}.")
        }
        Page::Letters if table.is_dealer_secret() => {
            "How many words have each letter. A mystery dealer keeps its answers secret.".into()
        }
        Page::Letters => "How many words have each letter, and what the dealer would say.".into(),
        Page::Families | Page::Family => {
            "A family is the words that give one answer. Its value is \
            the misses that a perfect guesser would still suffer against the perfect dealer."
                .into()
        }
    }
}

fn review_panel(reviewer: &Reviewer, hint_key: &str) -> Panel {
    let guess = reviewer.cursor;
    let title = format!("Guess {} again", guess + 1);
    match (&reviewer.practice, reviewer.step(guess)) {
        (None, _) => match &reviewer.review {
            Some(review) => {
                let misses = counted(reviewer.game.round().misses(), "miss");
                Panel::new(format!("{misses}, {}", par_text(review.par)), &review.verdict)
            }
            None => Panel::new("Review", "Judging every guess..."),
        },
        (Some(Practice::Asking), _) => {
            let played = reviewer.letter(guess).capital();
            Panel::new(
                title,
                format!("You guessed {played} here. Try any letter: nothing is recorded."),
            )
        }
        (Some(Practice::Hinted), Some(step)) => Panel::new(
            title,
            format!("A best letter is {}: {}.", step.best.capital(), promise(step)),
        ),
        (Some(Practice::Hinted | Practice::Judging(_)), _) => Panel::new(title, "Thinking..."),
        (Some(Practice::Judged(trial)), _) => {
            let letter = trial.step.guess.capital();
            let text = match trial.step.loss {
                Some(0) => {
                    format!("The letter {letter} is as good as any: {}.", promise(&trial.step))
                }
                Some(_) => format!(
                    "The letter {letter} risks a miss more than the best. Try another, or press \
                     {hint_key} to see it."
                ),
                None => format!("There are too many words to judge {letter}."),
            };
            Panel::new(last_answer(&trial.after), text)
        }
    }
}

fn promise(step: &GuessReview) -> String {
    match step.guarantee {
        0 => "no more misses".into(),
        misses => format!("at most {}", counted(misses, "more miss")),
    }
}

/// What the review makes of a guess: a word or two, and a sentence.
pub fn judgement(step: &GuessReview, mark: Option<GuessMark>) -> (&'static str, String) {
    let (best, promise) = (step.best.capital(), promise(step));
    let better = format!("A best letter was {best}: {promise}.");
    let given = counted(step.loss.unwrap_or(0), "miss");
    match (mark, step.loss) {
        (Some(GuessMark::Inaccuracy), _) => {
            ("an inaccuracy", format!("It risked {given} more, but hit. {better}"))
        }
        (Some(GuessMark::Mistake), _) => ("a mistake", format!("It gave away {given}. {better}")),
        (Some(GuessMark::Blunder), _) => {
            ("a blunder", format!("It gave away {given}, and a sure win. {better}"))
        }
        (None, Some(_)) => ("a best letter", format!("It gave nothing away: {promise}.")),
        (None, None) => {
            ("not judged", format!("There were too many words. The letter {best} meant {promise}."))
        }
    }
}
