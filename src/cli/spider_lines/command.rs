//! Working out what a typed line means. Nothing here changes the game.

use strum::VariantArray;

use super::describe;
use crate::app::popup::Popup;
use crate::app::spider::{self, CardsWanted, Input, Play, PlayMsg, Practice, Screen, Start};
use crate::app::{Model, Msg, PopupMsg};
use crate::cli::show::column_in_words;
use crate::data::{Action, Key};
use crate::engine::spider::coach::{Goal, Mistake, lessons};
use crate::rules::Place;
use crate::rules::spider::{Column, Rank, TypedMove};
use crate::text::{listed, quoted};

const HELP: &str = "\
Build eight runs from king down to ace in one suit. A card goes on any card one rank higher.
Cards are rank then suit: TH is the ten of hearts. Each column is read towards its playable end.
3-7 or 3 7: move from column 3 to column 7. 3-7x2: move two cards. deal: deal a row.
undo, redo. undo card, undo deal: go back to just before the last new card, or the last deal.
jump 12: go to the position after 12 steps. history: list the steps.
lines: list every line of play that you have tried. line 2: go to the end of line 2.
compare: compare a hint with the obvious line of play, or two of your own lines.
compare 2: compare the current line with line 2.
hint: get a plan that uses only the cards you can see. Type it again for another plan.
goal empty-column: ask the coach for a plan with that goal.
solve: ask the solver. play: play the next move of a plan. finish: play all of it.
stage: play the next stage of a plan. review: what to learn from the game so far.
lesson 1: take a lesson. practice: try a practice position.
practice dealing too early: retry your own mistakes of that kind.
fix 3 7h: in a companion game, correct the last card of column 3.
rewind: go back to the last position that the solver can win.
board: read the board. tops: the end of each column. column 3: one column in words.
moves: the legal moves. find K: where the kings are. debug: the hidden cards.
new: start a new game. new 38: play deal 38. restart: start this game again. quit: stop playing.";

/// What the loop should do about a typed line.
pub enum Meaning {
    Send(Vec<Msg>),
    /// Print the answer to a query, or what is wrong with the line.
    Print(String),
    Quit,
}

/// Reads `line` as a reply to the current prompt.
pub fn interpret(model: &Model, line: &str) -> Meaning {
    if ["quit", "q", "exit"].contains(&line) {
        return Meaning::Quit;
    }
    let messages = match (&model.popup, &model.spider.screen) {
        (Some(Popup::Menu(menu)), _) => {
            let count = menu.contents(&model.settings).items.len();
            let row = (0..count).find(|row| (row + 1).to_string() == line);
            Ok(vec![row.map_or(Msg::Close, |row| Msg::Popup(PopupMsg::Click(row, 0)))])
        }
        (_, Screen::Cards(_)) => Ok(card_messages(line)),
        (_, Screen::Comparing(_)) => Ok(vec![Msg::Act(answer_to_tutor(line))]),
        (_, Screen::Exercise(_)) => exercise_message(line).map(|msg| vec![msg]),
        _ => match answer_query(model, line) {
            Some(answer) => return Meaning::Print(answer),
            None => table_messages(&model.spider.play, line),
        },
    };
    messages.map_or_else(Meaning::Print, Meaning::Send)
}

/// Reads a line while a companion game is asking which cards have appeared.
fn card_messages(line: &str) -> Vec<Msg> {
    vec![Msg::from(match line {
        "undo" => Input::Key(Key::Backspace),
        "cancel" => Input::Key(Key::Esc),
        cards => Input::Paste(cards.into()),
    })]
}

/// Reads the answer to "1: Think again. 2: Show me. 3: Play on." Any other line counts as 1.
fn answer_to_tutor(line: &str) -> Action {
    match line {
        "2" => Action::Confirm,
        "3" => Action::PlayOrPause,
        _ => Action::Menu,
    }
}

fn exercise_message(line: &str) -> Result<Msg, String> {
    let line = if line == "next" { "new" } else { line };
    let action = Action::WORDS
        .into_iter()
        .find(|(word, _)| *word == line)
        .map(|(_, action)| Msg::Act(action));
    let typed = typed_move(line).map(|typed| Msg::from(Input::Move(typed)));
    action.or(typed).ok_or("Type a move, undo, hint, restart, next or back.".into())
}

/// Answers a line that only asks about the game. Returns `None` for any other line.
fn answer_query(model: &Model, line: &str) -> Option<String> {
    let (game, visible) = (model.spider.play.game(), model.spider.play.visible());
    Some(match line.split_once(' ').unwrap_or((line, "")) {
        ("help" | "?", "") => HELP.into(),
        ("board" | "show" | "", "") => describe::board(model),
        ("moves", "") => describe::legal_moves(visible),
        ("tops", "") => describe::top_cards(visible),
        ("column", number) => {
            column_in_words(visible, Column::numbered(number.trim().parse().ok()?)?)
        }
        ("find", rank) => describe::places_of(Rank::from_label(rank.trim())?, visible),
        ("history", "") => describe::history(game),
        ("lines", "") => describe::lines_tried(game),
        _ => return None,
    })
}

/// Turns a move or a command in ordinary play into messages, or says what is wrong with it.
fn table_messages(play: &Play, line: &str) -> Result<Vec<Msg>, String> {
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
            let usage = "In a companion game, give a column and its true last card, like fix 3 7h.";
            let (column, card) =
                rest.split_once(' ').filter(|_| play.is_companion()).ok_or(usage)?;
            let column = column.parse().ok().and_then(Column::numbered).ok_or(usage)?;
            let purpose = CardsWanted::last_card(column, play.visible());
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
                    "Type practice alone, or followed by {}.",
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
        _ => match Action::WORDS
            .iter()
            .find(|&&(word, action)| word == line && action != Action::Menu)
        {
            Some(&(_, action)) => return Ok(vec![Msg::Act(action)]),
            None => typed_move(line).map(|typed| Input::Move(typed).into()).ok_or_else(|| {
                format!("{} is not a move or a command. Type help for both.", quoted(line))
            })?,
        },
    };
    Ok(vec![Msg::Spider(command)])
}

/// Turns the number of a line of play, as the player typed it, into an index into the history.
fn numbered_line(play: &Play, number: &str) -> Result<usize, String> {
    let count = play.game().history.lines().len();
    let line = (0..count).find(|line| number.parse() == Ok(line + 1));
    line.ok_or(format!("Give the number of a line, from 1 to {count}."))
}

/// Parses a move, and accepts `3 7` for `3-7`.
fn typed_move(line: &str) -> Option<TypedMove> {
    line.parse().or_else(|_| line.replacen(' ', "-", 1).parse()).ok()
}
