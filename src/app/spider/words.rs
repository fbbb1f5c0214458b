//! What Spider says to the player. The screen and line mode both use these words.

use super::{Counsel, Outlook, Plan, Source, Spider};
use crate::app::shared::actions::Action;
use crate::app::{Focus, Model};
use crate::rules::spider::{Card, Column, Move, Step, Visible};
use crate::text::{clock, counted, listed};

/// A heading and a paragraph for the hint panel.
pub struct Message {
    pub title: String,
    pub text: String,
}

fn message(title: impl Into<String>, text: impl Into<String>) -> Option<Message> {
    Some(Message { title: title.into(), text: text.into() })
}

/// What there is to say about the game just now. `key` names the way to ask for an action.
pub fn situation(spider: &Spider, key: impl Fn(Action) -> String) -> Option<Message> {
    match (&spider.counsel, &spider.outlook) {
        _ if spider.visible().is_won() => message(
            "You won",
            format!("{} Use {} for a new game.", result(spider), key(Action::New)),
        ),
        (Some(Counsel::Thinking { source: Source::Solver, .. }), _) => {
            message("Solver", format!("Searching... {} stops it.", key(Action::Menu)))
        }
        (Some(Counsel::Thinking { .. }), _) => message("Hint", "Thinking..."),
        (Some(Counsel::Plan(plan)), _) => message(plan_title(plan), &plan.advice.reason),
        (Some(Counsel::Remark(source, remark)), _) => {
            message(if *source == Source::Solver { "Solver" } else { "Hint" }, remark)
        }
        (None, Outlook::Stuck) => {
            let [undo, rewind, restart, new] =
                [Action::Undo, Action::Rewind, Action::Restart, Action::New].map(key);
            message(
                "No useful move left",
                format!(
                    "Use {undo} to undo, {rewind} to rewind to a winnable position, {restart} to restart this deal, or {new} for a new game."
                ),
            )
        }
        (None, Outlook::Trivial(line)) => message(
            "The rest is easy",
            format!("Use {} to finish in {}.", key(Action::Confirm), counted(line.len(), "move")),
        ),
        (None, Outlook::Open) => None,
    }
}

/// The situation with the keys in force, or else help for a beginner.
pub fn on_screen(model: &Model) -> Option<Message> {
    situation(&model.spider, |action| model.settings.keys.name(Focus::Spider, action))
        .or_else(|| first_steps(model))
}

/// With nothing else to say: what just happened, and how to get a hint.
pub fn last_step(model: &Model) -> Message {
    let account = model
        .spider
        .game
        .history
        .last_step()
        .map(|step| account_of(step) + " ")
        .unwrap_or_default();
    let hint = model.settings.keys.name(Focus::Spider, Action::Hint);
    Message { title: "Hint".into(), text: format!("{account}Press {hint} for a hint.") }
}

fn plan_title(plan: &Plan) -> String {
    let goal = plan.advice.goal.map(|goal| format!(": {goal}")).unwrap_or_default();
    match plan.source {
        Source::Solver => "Solver".into(),
        Source::Finish => "Finishing".into(),
        _ if plan.others.is_empty() => format!("Hint{goal}"),
        _ => format!("Hint {} of {}{goal}", plan.rank + 1, plan.others.len() + 1),
    }
}

pub fn result(spider: &Spider) -> String {
    let (board, attempt) = (spider.game.board(), &spider.attempt);
    let aids = match listed(attempt.aids.iter().map(|aid| aid.name()), "and") {
        aids if aids.is_empty() => "A clean win.".into(),
        aids => format!("With {aids}."),
    };
    format!(
        "Score {} in {} and {}. {aids}",
        board.score(),
        counted(board.moves_made(), "move"),
        clock(attempt.time.as_secs())
    )
}

/// For someone who has not moved yet: the aim, and the very keys for a first move.
fn first_steps(model: &Model) -> Option<Message> {
    let (spider, visible) = (&model.spider, model.spider.visible());
    let key = |action| model.settings.keys.name(Focus::Spider, action);
    let text = match (spider.game.board().moves_made(), visible.legal_moves().first()) {
        _ if !model.records.summaries().is_empty() => return None,
        (0, Some(&Move::Shift { from, to, count })) => format!(
            "Build runs from king down to ace in one suit. A card goes on any card one higher: press {} and then {} to put the {} on the {}.",
            digit(from),
            digit(to),
            visible.pile(from).last(count).first()?.name(),
            visible.pile(to).top()?.name()
        ),
        (0..=3, _) => format!(
            "Uncover the face-down cards, and try to empty a column. {} deals a new row, {} gives a hint, and {} takes a move back.",
            key(Action::Deal),
            key(Action::Hint),
            key(Action::Undo)
        ),
        _ => return None,
    };
    message("How to play", text)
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

/// Each move of a line with the cards that it moves, for as long as those can be foreseen.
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
