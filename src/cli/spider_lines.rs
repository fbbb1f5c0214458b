//! Spider by lines, for scripts and screen readers: whole sentences, and no drawing.

use std::io::{self, BufRead, Write};

use strum::VariantArray;

use super::comparison::in_full;
use super::lines::read_line;
use super::review::spider_text;
use super::show::{column_in_words, column_text, summary};
use crate::app::popup::Popup;
use crate::app::shared::{Context, Panel};
use crate::app::spider::{
    self, Exercise, Input, Play, PlayMsg, Practice, Purpose, Screen, Start, text,
};
use crate::app::{Model, Msg, PopupMsg};
use crate::data::{Action, Focus, Key};
use crate::engine::spider::coach::{Goal, Mistake, lessons, percent};
use crate::rules::Place;
use crate::rules::spider::{Author, Card, Column, Game, Rank, Setup, TypedMove};
use crate::runtime::line_mode::LineMode;
use crate::text::{counted, listed, quoted, spaced};

const HELP: &str = "\
Build eight runs from king down to ace in one suit. A card goes on any card one rank higher.
Cards are rank then suit: TH is the ten of hearts. Each column is read towards its playable end.
3-7 or 3 7: move from column 3 to column 7. 3-7x2: move two cards. deal: deal a row.
undo, redo. undo card, undo deal: go back to just before the last new card, or the last deal.
jump 12: go to the position after 12 steps. history: list the steps.
lines: list every line that you have tried. line 2: go to the end of one.
compare: a hint beside the obvious line, or two of your own lines. compare 2: this line beside line 2.
hint: a fair plan; again for another. goal empty-column: ask the coach for one thing.
solve: ask the solver. play: play the next move of a plan. finish: play all of it.
stage: play the next stage of a plan. review: what to learn from the game so far.
lesson 1, practice: learn. practice dealing too early: your own mistakes of that kind.
fix 3 7h: in a companion game, correct the last card of column 3.
rewind: go back to the last position that the solver can win.
board: read the board. tops: the end of each column. column 3: one column in words.
moves: the legal moves. find K: where the kings are. debug: the hidden cards.
new, new 38, restart, quit.";

pub fn play(lines: &mut LineMode, mut input: impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let spider = &lines.model().spider;
    if spider.screen == Screen::Table {
        writeln!(out, "{}\nType help for the commands.", board(lines.model()))?;
    }
    write_situation(lines.model(), out)?;
    loop {
        let (model, spider) = (lines.model(), &lines.model().spider);
        let question = match &model.popup {
            Some(Popup::Menu(menu)) => Some(menu.contents(&model.settings)),
            _ => None,
        };
        match (&question, &spider.screen) {
            (Some(question), _) => {
                let items =
                    question.items.iter().zip(1..).map(|(it, n)| format!("{n}: {}.", it.label));
                write!(out, "{} {} Type a number. ", question.title, spaced(items))?
            }
            (_, Screen::Cards(entry)) => write!(out, "{} ", entry.question(spider.play.game()))?,
            (_, Screen::Comparing(_)) => {
                write!(out, "1: Think again. 2: Show me. 3: Play on. Type a number. ")?
            }
            _ => write!(out, "Your move? ")?,
        }
        out.flush()?;
        let Some(line) =
            read_line(&mut input)?.filter(|line| !["quit", "q", "exit"].contains(&line.as_str()))
        else {
            return writeln!(out);
        };
        let messages = match (question, &spider.screen, describe(model, &line)) {
            (Some(question), ..) => {
                let row = (0..question.items.len()).find(|row| (row + 1).to_string() == line);
                Ok(vec![row.map_or(Msg::Close, |row| Msg::Popup(PopupMsg::Click(row, 0)))])
            }
            (_, Screen::Cards(_), _) => Ok(card_messages(&line)),
            (_, Screen::Comparing(_), _) => Ok(vec![Msg::Act(answer_to_tutor(&line))]),
            (_, Screen::Exercise(_), _) => exercise_message(&line).map(|msg| vec![msg]),
            (.., Some(description)) => Err(description),
            (.., None) => messages(&spider.play, &line),
        };
        match messages {
            Ok(messages) => respond(lines, messages, out)?,
            Err(text) => writeln!(out, "{text}")?,
        }
    }
}

/// What a line means while the companion is asking for cards.
fn card_messages(line: &str) -> Vec<Msg> {
    vec![Msg::from(match line {
        "undo" => Input::Key(Key::Backspace),
        "cancel" => Input::Key(Key::Esc),
        cards => Input::Paste(cards.into()),
    })]
}

fn answer_to_tutor(line: &str) -> Action {
    match line {
        "2" => Action::Confirm,
        "3" => Action::PlayOrPause,
        _ => Action::Menu,
    }
}

fn exercise_message(line: &str) -> Result<Msg, String> {
    let line = if line == "next" { "new" } else { line };
    let action = Action::WORDS.into_iter().find(|(word, _)| *word == line).map(|it| Msg::Act(it.1));
    let typed = typed_move(line).map(|it| Msg::from(Input::Move(it)));
    action.or(typed).ok_or("Type a move, undo, hint, restart, next or back.".into())
}

fn respond(lines: &mut LineMode, messages: Vec<Msg>, out: &mut impl Write) -> io::Result<()> {
    let before = lines.model().spider.play.clone();
    messages.into_iter().for_each(|msg| lines.send(msg));
    let (model, play) = (lines.model(), &lines.model().spider.play);
    let is_new_game = play.playthrough.attempt.id != before.playthrough.attempt.id;
    if let Some(notice) = &model.notice {
        writeln!(out, "{}.", notice.text.trim_end_matches('.'))?;
    }
    if let Screen::Review(review) = &model.spider.screen {
        writeln!(out, "{}", spider_text(&review.analysis, review.expert))?;
        lines.send(Msg::Act(Action::Menu));
        return Ok(());
    }
    if let Screen::Comparing(comparing) = &model.spider.screen {
        let Panel { title, text, .. } = comparing.panel();
        writeln!(out, "{title}. {text}\n{}", in_full(&comparing.both.comparison))?;
        if comparing.objection.is_none() {
            lines.send(Msg::Act(Action::Menu));
        }
        return Ok(());
    }
    if let Screen::Exercise(exercise) = &model.spider.screen {
        return write_exercise(model, exercise, out);
    }
    if model.spider.screen != Screen::Table || (model.notice.is_some() && !is_new_game) {
        return Ok(());
    }
    let has_moved_on =
        play.game().history.cursor() > before.game().history.cursor() && !is_new_game;
    if let Some(step) = play.game().history.last_step().filter(|_| has_moved_on) {
        write!(out, "{}", text::account_of(step))?;
    }
    if play.game().board() != before.game().board()
        || play.is_debugging != before.is_debugging
        || is_new_game
    {
        writeln!(out, "\n{}", board(model))?;
    }
    write_situation(model, out)
}

/// An exercise's table, and then what its panel says.
fn write_exercise(model: &Model, exercise: &Exercise, out: &mut impl Write) -> io::Result<()> {
    let (position, context) = (exercise.position(), model.context(Focus::Spider));
    writeln!(out, "\n{}.", exercise.title())?;
    for number in Column::all() {
        writeln!(out, "{}", column_text(&position, number))?;
    }
    let panel = model.spider.panel(&Context { notice: None, ..context });
    let stop = if panel.title.ends_with(['.', '?']) { "" } else { "." };
    writeln!(out, "{}{stop} {}", panel.title, panel.text)?;
    if let Some(both) = exercise.side_by_side() {
        writeln!(out, "{}", in_full(&both.comparison))?;
    }
    if !exercise.shown_solution().is_empty() {
        writeln!(out, "Solution: {}.", spaced(exercise.shown_solution()))?;
    }
    writeln!(out, "Type next for another, or back for your game.")
}

fn write_situation(model: &Model, out: &mut impl Write) -> io::Result<()> {
    let play = &model.spider.play;
    // A long plan's reason is read out at its start, and after that only the stage at hand.
    let is_under_way = play.plan().is_some_and(|plan| plan.is_long() && plan.done > 0);
    if let Some(message) = play.situation(&model.context(Focus::Spider)).filter(|_| !is_under_way) {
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

/// The messages that a line stands for, or what is wrong with it.
fn messages(play: &Play, line: &str) -> Result<Vec<Msg>, String> {
    let (verb, rest) = line.split_once(' ').map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
    let planned = play.plan().map_or(0, |plan| plan.remaining().len());
    let command = match (verb, rest) {
        ("play", "") if planned == 0 => {
            return Err("There is no plan to play: type hint or solve first.".into());
        }
        ("play", "") => return Ok(vec![Msg::Act(Action::Confirm)]),
        ("finish", "") => return Ok(vec![Msg::Act(Action::Confirm); planned.max(1)]),
        ("new", "") => spider::Msg::Start(Start::Random),
        ("new", number) => spider::Msg::Start(Start::Numbered(
            number.parse().map_err(|error| format!("{error}."))?,
        )),
        ("fix", rest) => {
            let usage = "Give a column and its true last card, like fix 3 7h.";
            let (column, card) =
                rest.split_once(' ').filter(|_| play.is_companion()).ok_or(usage)?;
            let column = column.parse().ok().and_then(Column::numbered).ok_or(usage)?;
            let purpose = Purpose::last_card(column, play.visible());
            let messages = [spider::Msg::AskForCards(purpose), Input::Paste(card.into()).into()];
            return Ok(messages.map(Msg::Spider).into());
        }
        ("lesson", number) => {
            let index = (0..lessons().len()).find(|index| number.parse() == Ok(index + 1));
            spider::Msg::Lesson(
                index.ok_or(format!("Give a lesson from 1 to {}.", lessons().len()))?,
                None,
            )
        }
        ("practice" | "practise", rest) => {
            let kind = Mistake::VARIANTS.iter().copied().find(|kind| kind.to_string() == rest);
            if kind.is_none() && !rest.is_empty() {
                return Err(format!(
                    "Give no kind of mistake, or {}.",
                    listed(Mistake::VARIANTS, "or")
                ));
            }
            spider::Msg::Practise(Practice { suits: play.visible().variant().suits, kind })
        }
        ("restart", "") => spider::Msg::Start(Start::Again),
        ("goal", goal) => spider::Msg::Play(PlayMsg::Pursue(
            goal.parse::<Goal>().map_err(|error| error.to_string())?,
        )),
        ("jump", steps) => {
            let depth = steps.parse().map_err(|_| "Give a number of steps, like jump 12.")?;
            spider::Msg::Play(PlayMsg::GoTo(Place { depth, ..play.game().history.here() }))
        }
        ("line", number) => spider::Msg::Play(PlayMsg::GoTo(Place {
            line: numbered_line(play, number)?,
            depth: usize::MAX,
        })),
        ("compare", number) if !number.is_empty() => {
            spider::Msg::CompareWith(numbered_line(play, number)?)
        }
        _ => match Action::WORDS.iter().find(|&&(word, it)| word == line && it != Action::Menu) {
            Some(&(_, action)) => return Ok(vec![Msg::Act(action)]),
            None => typed_move(line).map(|typed| Input::Move(typed).into()).ok_or_else(|| {
                format!("{} is not a move or a command. Type help for both.", quoted(line))
            })?,
        },
    };
    Ok(vec![Msg::Spider(command)])
}

/// The index of the line that the player has named.
fn numbered_line(play: &Play, number: &str) -> Result<usize, String> {
    let count = play.game().history.lines().len();
    let line = (0..count).find(|line| number.parse() == Ok(line + 1));
    line.ok_or(format!("Give the number of a line, from 1 to {count}."))
}

fn typed_move(line: &str) -> Option<TypedMove> {
    line.parse().or_else(|_| line.replacen(' ', "-", 1).parse()).ok()
}

/// The answer to a line that only asks about the game.
fn describe(model: &Model, line: &str) -> Option<String> {
    let (game, visible) = (model.spider.play.game(), model.spider.play.visible());
    let or_none = |text: String| if text.is_empty() { "None.".into() } else { text };
    Some(match line.split_once(' ').unwrap_or((line, "")) {
        ("help" | "?", "") => HELP.into(),
        ("board" | "show" | "", "") => board(model),
        ("moves", "") => or_none(spaced(visible.legal_moves())),
        ("tops", "") => spaced(visible.piles().iter().map(|(column, pile)| {
            format!("{column}: {}.", pile.top().map_or("empty".into(), Card::name))
        })),
        ("column", number) => {
            column_in_words(visible, Column::numbered(number.trim().parse().ok()?)?)
        }
        ("find", rank) => {
            let rank = Rank::from_label(rank.trim())?;
            let places = visible.piles().iter().flat_map(|(column, pile)| {
                let found = pile
                    .face_up()
                    .iter()
                    .rev()
                    .enumerate()
                    .filter(move |(_, card)| card.rank == rank);
                found.map(move |(depth, card)| {
                    format!("{card} in column {column} under {}", counted(depth, "card"))
                })
            });
            or_none(listed(places, "and"))
        }
        ("history", "") => or_none(history(game)),
        ("lines", "") => lines_tried(game),
        _ => return None,
    })
}

fn history(game: &Game) -> String {
    let steps = game.history.played().into_iter().zip(1..).map(|((step, _), number)| {
        let author = (step.author != Author::Player).then(|| format!("By the {}.", step.author));
        let fork = (game.choices_at(number).1.len() > 1).then(|| "Lines part here.".into());
        spaced(
            [format!("{number}. {}", text::account_of(step))].into_iter().chain(author).chain(fork),
        )
    });
    steps.collect::<Vec<_>>().join("\n")
}

fn lines_tried(game: &Game) -> String {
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

fn board(model: &Model) -> String {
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
