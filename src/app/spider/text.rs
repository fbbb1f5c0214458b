//! What Spider says to the player. The screen and line mode both use these words.

use super::card_entry::{CardEntry, Progress, Purpose};
use super::hint::{Advisor, Content, Hint, Plan};
use super::job::{Bests, Outlook};
use super::state::State;
use super::study;
use crate::app::shared::actions::Action;
use crate::app::shared::attempt::{Aid, Attempt};
use crate::app::shared::focus::Focus;
use crate::app::shared::keys::{Key, KeyMap};
use crate::app::shared::notice::Panel;
use crate::engine::spider::rewind::Rewind;
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::{Card, Column, Game, Move, Step, Visible};
use crate::text::{clock, counted, listed, quoted};

pub const RULES: &str = "\
Build eight runs, each from king down to ace in one suit. A finished run leaves the table.
- A card goes on any card one rank higher, or into an empty column.
- Cards that descend in one suit move together. Mixed suits move in one command too, if spare \
cards and empty columns make room.
- A face-down card turns up when it is uncovered.
- A deal puts a card on every column. Fill empty columns first.
- The score is 500, less 1 for each move, plus 100 for each run.
With the mouse: click and click, or drag; click twice for the best target; the wheel changes how \
many cards you hold. Click the stock to deal.";

/// The hint panel of the full screen, which always has something to say.
pub fn panel(state: &State, keys: &KeyMap, is_new_player: bool) -> Panel {
    let key = |action| keys.name(Focus::Spider, action);
    match (state.loading, &state.exercise, &state.review) {
        (None, Some(exercise), _) => return study::text::exercise_panel(exercise, key),
        (None, None, Some(page)) => return study::text::review_panel(page, key),
        (None, None, None) if state.visible().is_won() => {
            let [review, new] = [Action::Review, Action::New].map(key);
            let text = format!(
                "Press {review} to review the game and tell luck from skill, or {new} for a new one."
            );
            return Panel::new("What next", text);
        }
        _ => {}
    }
    let first_steps = || is_new_player.then(|| first_steps(state, key)).flatten();
    situation(state, key).or_else(first_steps).unwrap_or_else(|| {
        let last_step = state.game().history.last_step();
        let account = last_step.map(|step| account_of(step) + " ").unwrap_or_default();
        Panel::new("Hint", format!("{account}Press {} for a hint.", key(Action::Hint)))
    })
}

/// What there is to say about the game just now. `key` names the way to ask for an action.
pub fn situation(state: &State, key: impl Fn(Action) -> String) -> Option<Panel> {
    if let Some(text) = state.loading {
        return Some(Panel::new("One moment", text));
    }
    if state.visible().is_won() {
        let text = format!("{} Use {} for a new game.", result(state), key(Action::New));
        return Some(Panel::new("You won", text));
    }
    if let Some(hint) = &state.hint {
        return Some(hint_panel(hint, key));
    }
    match &state.outlook {
        Outlook::Open => None,
        Outlook::Stuck => {
            let [review, undo, rewind, restart, new] =
                [Action::Review, Action::Undo, Action::Rewind, Action::Restart, Action::New]
                    .map(key);
            let text = format!(
                "Use {review} to review the game, {undo} to undo, {rewind} to rewind to a winnable \
                 position, {restart} to restart this deal, or {new} for a new game."
            );
            Some(Panel::new("No useful move left", text))
        }
        Outlook::Trivial(line) => Some(Panel::new(
            "The rest is easy",
            format!("Use {} to finish in {}.", key(Action::Confirm), counted(line.len(), "move")),
        )),
    }
}

fn hint_panel(hint: &Hint, key: impl Fn(Action) -> String) -> Panel {
    let title = match hint.advisor {
        Advisor::Coach | Advisor::Goal => "Hint",
        Advisor::Solver => "Solver",
        Advisor::Finish => "Finishing",
    };
    match &hint.content {
        Content::Thinking { .. } if hint.advisor == Advisor::Solver => {
            Panel::new(title, format!("Searching... {} stops it.", key(Action::Menu)))
        }
        Content::Thinking { .. } => Panel::new(title, "Thinking..."),
        Content::Plan(plan) if plan.preview.is_some() => {
            let text = format!(
                "This is the table after the plan. Press {} for the real one.",
                key(Action::Preview)
            );
            Panel::new(plan_title("End of hint", plan), text)
        }
        Content::Plan(plan) => Panel::new(plan_title(title, plan), &plan.advice().reason),
        Content::Remark(remark) => Panel::new(title, remark),
    }
}

fn plan_title(title: &str, plan: &Plan) -> String {
    let goal = plan.advice().goal.map(|goal| format!(": {goal}")).unwrap_or_default();
    match plan.choices().len() {
        1 => format!("{title}{goal}"),
        count => format!("{title} {} of {count}{goal}", plan.chosen + 1),
    }
}

pub const AZERTY_ADVICE: &str =
    "On AZERTY, hold Shift for a digit, or turn on AZERTY digits under Look and feel.";

/// What to say about a key that does nothing.
pub fn unbound(key: Key, keys: &KeyMap) -> String {
    let advice = match key {
        _ if key.azerty_digit().is_some() => AZERTY_ADVICE.into(),
        Key::Char(c) if !c.is_ascii() => {
            "Switch to a Latin keyboard layout, or bind it in the settings.".into()
        }
        _ => format!("{} lists the keys.", keys.name(Focus::Spider, Action::Help)),
    };
    format!("{} does nothing here. {advice}", quoted(&key.to_string()))
}

pub fn solved(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Winnable(line) if line.is_empty() => "The game is won.".into(),
        Verdict::Winnable(line) => {
            format!(
                "This position is winnable: the solver wins in {}.",
                counted(line.len(), "move")
            )
        }
        Verdict::Unwinnable => "This position is unwinnable: that is proven.".into(),
        Verdict::Unknown => {
            "Unknown: the solver found no win, and no proof that there is none.".into()
        }
    }
}

/// What a rewind found. `game` is at the position that it went back to.
pub fn rewound(rewind: Rewind, game: &Game) -> String {
    match rewind {
        Rewind::StillWinnable => "Nothing to rewind: this position can still be won.".into(),
        Rewind::Never { is_proven: true } => {
            "This game was unwinnable from its start: that is proven.".into()
        }
        Rewind::Never { is_proven: false } => {
            "The solver found no win, even from the start of this game.".into()
        }
        Rewind::To { is_proven, .. } => {
            let next = game.history.future().next();
            let culprit = next.map(|(step, _)| step_in_words(step)).unwrap_or_default();
            let number = game.board().moves_made() + 1;
            let finding =
                if is_proven { "there is no win: that is proven" } else { "it finds no win" };
            format!(
                "Rewound to the last position that the solver can win. After move {number}, \
                 {culprit}, {finding}. The solver sees the hidden cards, so that may have been bad \
                 luck. The review tells luck from mistakes."
            )
        }
    }
}

pub fn result(state: &State) -> String {
    let (board, attempt) = (state.game().board(), &state.play.attempt);
    let aids = aids(attempt);
    format!(
        "Score {} in {} and {}. {aids}",
        board.score(),
        counted(board.moves_made(), "move"),
        clock(attempt.time.as_secs())
    )
}

/// What the screen says over a won game: the result, and how it stands against personal bests.
pub fn win_lines(state: &State) -> Vec<String> {
    let (board, attempt) = (state.game().board(), &state.play.attempt);
    let (score, moves, seconds) = (board.score(), board.moves_made(), attempt.time.as_secs());
    let mut lines = vec![
        "You won".into(),
        format!("Score {score} in {} and {}.", counted(moves, "move"), clock(seconds)),
        aids(attempt),
    ];
    let Some(Bests { before, streak }) = state.bests.filter(|_| !attempt.aids.contains(&Aid::File))
    else {
        return lines;
    };
    let kind = if attempt.aids.is_empty() { "clean " } else { "" };
    let Some((best_score, best_time)) = before.best_score.zip(before.fewest_seconds) else {
        lines.push(format!(
            "Your first {kind}win with {}.",
            counted(board.visible().variant().suits.count(), "suit")
        ));
        return lines;
    };
    let against = |what: &str, is_better: bool, best: String| {
        if is_better {
            format!("A new best {kind}{what}! It was {best}.")
        } else {
            format!("Your best {kind}{what} is {best}.")
        }
    };
    lines.push(against("score", score > best_score, best_score.to_string()));
    lines.push(against("time", seconds < best_time, clock(best_time)));
    if streak > 1 {
        lines.push(format!("{streak} wins in a row."));
    }
    lines
}

fn aids(attempt: &Attempt) -> String {
    match listed(&attempt.aids, "and") {
        aids if aids.is_empty() => "A clean win.".into(),
        aids => format!("With {aids}."),
    }
}

/// What the companion asks for next.
pub fn card_wanted(entry: &CardEntry, game: &Game) -> String {
    match (&entry.purpose, entry.progress(game)) {
        (&Purpose::Correct(column, index), _) => {
            match game.board().visible().pile(column).face_up().get(index) {
                Some(card) => format!("What is the {} in column {column} really?", card.name()),
                None => format!("There is no card in column {column}."),
            }
        }
        (Purpose::Opening(_), Ok(Progress::Wants { column, .. })) => {
            format!("Which card is face up in column {column}?")
        }
        (_, Ok(Progress::Wants { column, is_row: true })) => {
            format!("Which card was dealt to column {column}?")
        }
        (_, Ok(Progress::Wants { column, .. })) => {
            format!("Which card turned up in column {column}?")
        }
        (_, Ok(Progress::Done(_)) | Err(_)) => String::new(),
    }
}

/// For someone who has not moved yet: the aim, and the very keys for a first move.
fn first_steps(state: &State, key: impl Fn(Action) -> String) -> Option<Panel> {
    let visible = state.visible();
    let text = match (state.game().board().moves_made(), visible.legal_moves().first()) {
        (0, Some(&Move::Shift { from, to, count })) => format!(
            "Build runs from king down to ace in one suit. A card goes on any card one higher: \
             press {} and then {} to put the {} on the {}.",
            digit(from),
            digit(to),
            visible.pile(from).last(count).first()?.name(),
            visible.pile(to).top()?.name()
        ),
        (0..=3, _) => format!(
            "Uncover the face-down cards, and try to empty a column. {} deals a new row, {} gives \
             a hint, and {} takes a move back.",
            key(Action::Deal),
            key(Action::Hint),
            key(Action::Undo)
        ),
        _ => return None,
    };
    Some(Panel::new("How to play", text))
}

/// The key for a column: the tenth is `0`.
pub fn digit(column: Column) -> usize {
    (column.index() + 1) % 10
}

/// `9♠`, or `9♠-5♠` for several.
pub fn cards_in_brief(cards: &[Card]) -> String {
    match cards {
        [] => String::new(),
        [only] => only.label(),
        [first, .., last] => format!("{}-{}", first.label(), last.label()),
    }
}

fn cards_in_words(cards: &[Card]) -> String {
    match cards {
        [first, .., last] => format!("the {} down to the {}", first.name(), last.rank.name()),
        _ => cards.iter().map(|card| format!("the {}", card.name())).collect(),
    }
}

fn move_in_words(played: Move, cards: &[Card]) -> String {
    match played {
        Move::Deal => "a deal".into(),
        Move::Shift { from, to, .. } => {
            format!("{} from column {from} to {to}", cards_in_words(cards))
        }
    }
}

pub fn step_in_words(step: &Step) -> String {
    move_in_words(step.gist(), &step.outcome.moved)
}

/// The whole of what a step did, as sentences.
pub fn account_of(step: &Step) -> String {
    let done = if step.gist() == Move::Deal {
        "Dealt a row.".into()
    } else {
        format!("Moved {}.", step_in_words(step))
    };
    let removed =
        step.outcome.removed.iter().map(|suit| format!(" Finished a run of {}.", suit.name()));
    let turned = step
        .outcome
        .turned
        .iter()
        .map(|(column, card)| format!(" Turned the {} in column {column}.", card.name()));
    std::iter::once(done).chain(removed).chain(turned).collect()
}

/// Each move of a line with the cards that it moves, for as long as those are known.
pub fn with_cards(visible: &Visible, line: &[Move]) -> impl Iterator<Item = (Move, Vec<Card>)> {
    let tables = std::iter::once(visible.clone())
        .chain(visible.preview_all(line))
        .map(Some)
        .chain(std::iter::repeat(None));
    line.iter().zip(tables).map(|(&next, table)| match (next, table) {
        (Move::Shift { from, count, .. }, Some(table)) => {
            (next, table.pile(from).last(count).to_vec())
        }
        _ => (next, Vec::new()),
    })
}
