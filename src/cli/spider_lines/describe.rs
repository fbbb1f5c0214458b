//! The game in words: the prompt, the board, the current plan, and the answers to queries.

use std::io::{self, Write};

use crate::app::Model;
use crate::app::popup::Popup;
use crate::app::shared::Context;
use crate::app::spider::{Exercise, Screen, text};
use crate::cli::comparison::with_columns;
use crate::cli::show::{column_text, summary};
use crate::data::GameKind;
use crate::engine::spider::coach::percent;
use crate::rules::spider::{Author, Card, Column, Game, Rank, Setup, Visible};
use crate::text::{counted, listed, spaced};

/// The question that the next typed line will answer.
pub fn prompt(model: &Model) -> String {
    match (&model.popup, &model.spider.screen) {
        (Some(Popup::Menu(menu)), _) => {
            let question = menu.contents(&model.settings);
            let items = question.items.iter().zip(1..);
            let items = items.map(|(item, number)| format!("{number}: {}.", item.label));
            format!("{} {} Type a number.", question.title, spaced(items))
        }
        (_, Screen::Cards(entry)) => entry.question(model.spider.play.game()),
        (_, Screen::Comparing(_)) => {
            "1: Think again. 2: Show me. 3: Play on. Type a number.".into()
        }
        _ => "Your move?".into(),
    }
}

pub fn board(model: &Model) -> String {
    let play = &model.spider.play;
    let daily = play.playthrough.attempt.daily.map(|daily| format!(" The daily for {daily}."));
    let mut lines = vec![summary(play.game()) + &daily.unwrap_or_default()];
    if play.is_debugging {
        let setup = Setup::from(play.game().board());
        lines.extend(
            Column::all()
                .zip(setup.column_texts())
                .map(|(column, text)| format!("Column {column}: {text}")),
        );
        lines.extend(setup.stock_texts().iter().map(|row| format!("Stock: {row}")));
    } else if !play.visible().is_won() {
        let table = play.table(&model.settings);
        lines.extend(Column::all().map(|number| {
            let seen = match spaced(table.seen_in(number)) {
                seen if seen.is_empty() => seen,
                seen => format!(". Seen under them: {seen}"),
            };
            column_text(play.visible(), number) + &seen
        }));
    }
    lines.join("\n")
}

/// Writes an exercise's columns, and then the text that the full screen shows in its panel.
pub fn write_exercise(model: &Model, exercise: &Exercise, out: &mut impl Write) -> io::Result<()> {
    let (position, context) = (exercise.position(), model.context(GameKind::Spider));
    writeln!(out, "\n{}.", exercise.title())?;
    for number in Column::all() {
        writeln!(out, "{}", column_text(&position, number))?;
    }
    let panel = model.spider.panel(&Context { notice: None, ..context });
    let full_stop = if panel.title.ends_with(['.', '?']) { "" } else { "." };
    writeln!(out, "{}{full_stop} {}", panel.title, panel.text)?;
    if let Some(both) = exercise.side_by_side() {
        writeln!(out, "{}", with_columns(&both.comparison))?;
    }
    if !exercise.shown_solution().is_empty() {
        writeln!(out, "Solution: {}.", spaced(exercise.shown_solution()))?;
    }
    writeln!(out, "Type next for another, or back for your game.")
}

/// Writes what follows the board: any remark on the position, the share line, and the current plan.
pub fn write_situation(model: &Model, out: &mut impl Write) -> io::Result<()> {
    let play = &model.spider.play;
    // The reason for a long plan is given once, at its start. Later moves get only their stage.
    let is_under_way = play.plan().is_some_and(|plan| plan.is_long() && plan.done > 0);
    if let Some(message) =
        play.situation(&model.context(GameKind::Spider)).filter(|_| !is_under_way)
    {
        writeln!(out, "{}. {}", message.title, message.text)?;
    }
    if let Some(line) = play.share_line() {
        writeln!(out, "{line}")?;
    }
    let Some(plan) = play.plan() else { return Ok(()) };
    let advice = plan.advice();
    if let Some((index, _)) = plan.stage().filter(|_| plan.is_long()) {
        let (count, caption) = (advice.stages.len(), &advice.stages[index].caption);
        writeln!(out, "Stage {} of {count}: {caption}.", index + 1)?;
    }
    if let Some(chance) = advice.chance {
        writeln!(out, "Chance to win: {}.", percent(chance))?;
    }
    writeln!(out, "Moves: {}. Type play for the next one.", spaced(plan.remaining()))
}

pub fn legal_moves(visible: &Visible) -> String {
    or_none(spaced(visible.legal_moves()))
}

pub fn top_cards(visible: &Visible) -> String {
    spaced(visible.piles().iter().map(|(column, pile)| {
        format!("{column}: {}.", pile.top().map_or("empty".into(), Card::name))
    }))
}

/// Says where each face-up card of `rank` is, and how many cards cover it.
pub fn places_of(rank: Rank, visible: &Visible) -> String {
    let places = visible.piles().iter().flat_map(|(column, pile)| {
        let from_top = pile.face_up().iter().rev().enumerate();
        from_top.filter(move |(_, card)| card.rank == rank).map(move |(depth, card)| {
            format!("{card} in column {column} under {}", counted(depth, "card"))
        })
    });
    or_none(listed(places, "and"))
}

pub fn history(game: &Game) -> String {
    let steps = game.history.played().into_iter().zip(1..).map(|((step, _), number)| {
        let author = (step.author != Author::Player).then(|| format!("By the {}.", step.author));
        let fork = (game.choices_at(number).1.len() > 1).then(|| "Lines part here.".into());
        spaced(
            [format!("{number}. {}", text::describe_step(step))]
                .into_iter()
                .chain(author)
                .chain(fork),
        )
    });
    or_none(steps.collect::<Vec<_>>().join("\n"))
}

pub fn lines_tried(game: &Game) -> String {
    let lines = game.history.lines().zip(game.history.ends()).enumerate();
    let sentences = lines.map(|(index, (line, end))| {
        let (moves, face_down) = (counted(end.moves_made(), "move"), end.visible().face_down());
        let start = (index > 0).then(|| {
            let number = game.go_to(line.fork).board().moves_made() + 1;
            format!("It leaves line {} at move {number}.", line.fork.line + 1)
        });
        let state =
            if end.visible().is_won() { "won".into() } else { format!("{face_down} face down") };
        let current = (index == game.history.here().line).then(|| "You are on it.".into());
        spaced(
            [format!("Line {}: {moves}, {state}.", index + 1)]
                .into_iter()
                .chain(start)
                .chain(current),
        )
    });
    sentences.collect::<Vec<_>>().join("\n")
}

fn or_none(list: String) -> String {
    if list.is_empty() { "None.".into() } else { list }
}
