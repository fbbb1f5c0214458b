//! Switching from one game to another. Spider and Hangman ask the same questions, make the same
//! writes and show the same notices.

use jiff::civil::Date;

use super::request::{Item, Question, Request};
use crate::data::{
    AnyPlaythrough, Change, Forfeit, GameResult, Playable, Playthrough, Waiting, Write,
};
use crate::text::{counted, spaced};

const PLAYED_ELSEWHERE: &str =
    "This game has also been played in another window or on another machine.";

/// Returns the question to ask if starting a new game would give up another. `what` is "game" or
/// "round". `go_back` makes the message that resumes the waiting game instead.
pub fn question_before_giving_up<Msg>(
    forfeit: &Forfeit,
    what: &str,
    yes: Msg,
    go_back: fn(u64) -> Msg,
) -> Option<Question<Msg>> {
    let forfeit = forfeit.losses();
    let yes = Item::new("Yes, abandon it", "A loss, unless you take it up again and win", yes);
    let text = spaced(forfeit.current.as_ref().and_then(daily_at_stake));
    let Some(other) = &forfeit.other else {
        let question = Question { text, ..Question::confirm(&format!("Abandon this {what}"), yes) };
        return forfeit.current.is_some().then_some(question);
    };
    let mut question = Question::confirm(&format!("Abandon your other {what}"), yes);
    let moves = counted(other.moves, if other.spider().is_some() { "move" } else { "guess" });
    question.text = format!(
        "A new {what} takes the place of {}, which is in progress after {moves}. {text}",
        other.description()
    );
    question.items.push(Item::new("Go back to it", "Nothing is abandoned", go_back(other.attempt)));
    Some(question)
}

fn daily_at_stake(game: &GameResult) -> Option<String> {
    let day = game.daily?.date.strftime("%-d %B");
    Some(format!(
        "Only this first try counts as the daily of {day}, so that day's result will be a loss."
    ))
}

/// Puts `next` on the table in place of `last`. Returns the games that are left waiting, and the
/// requests that save the change and tell the player.
pub fn switch<G: Playable, Msg>(
    waiting: Waiting,
    (last, next): (Option<&Playthrough<G>>, &Playthrough<G>),
    forfeit: &Forfeit,
    remark: Option<String>,
    today: Date,
) -> (Waiting, Vec<Request<Msg>>)
where
    Playthrough<G>: Into<AnyPlaythrough>,
{
    let mut requests = Vec::from_iter(last.and_then(Playthrough::note));
    requests.extend(forfeit.ids().map(|id| Write::GiveUp(id, today).into()));
    requests.push(next.write(Change::Opened));
    requests.extend(announce(last, forfeit, remark));
    (waiting.after(last, next.attempt.id, forfeit), requests)
}

/// Tells the player what became of the `last` game, followed by `remark` if there is one.
fn announce<G: Playable, Msg>(
    last: Option<&Playthrough<G>>,
    forfeit: &Forfeit,
    remark: Option<String>,
) -> Option<Request<Msg>> {
    let forfeit = forfeit.losses();
    let name = match (&forfeit.other, &forfeit.current) {
        (Some(other), _) => Some(format!("Your other game ({})", other.description())),
        (None, Some(current)) if current.daily.is_some() => Some("The daily that you left".into()),
        (None, current) => current.as_ref().map(|_| "The game that you left".into()),
    };
    let fate = match name {
        Some(name) => Some(format!(
            "{name} is under Past games, in the menu. It counts as a loss unless you take it up and win."
        )),
        None => last
            .filter(|last| last.is_at_stake())
            .map(|_| "Your other game is still in progress, under Past games in the menu.".into()),
    };
    let text = spaced(fate.into_iter().chain(remark));
    (!text.is_empty()).then(|| Request::say(text))
}

/// Adopts the `stored` game, which the store has merged with versions from other windows. Also
/// returns what to tell the player, if those versions added anything.
pub fn adopted<G: Playable>(
    ours: &Playthrough<G>,
    mut stored: Playthrough<G>,
) -> (Playthrough<G>, Option<String>) {
    stored.attempt.time = stored.attempt.time.max(ours.attempt.time);
    let ending = stored.attempt.result.as_ref().filter(|result| result.is_final());
    let remark = match ending.filter(|_| !ours.attempt.has_ended()) {
        Some(result) => Some(format!("It was {} there, and that result stands.", result.outcome)),
        None if stored.attempt.id != ours.attempt.id => {
            Some("The cards differ there, so this is now a game of its own.".into())
        }
        None => (stored.game != ours.game).then(|| "The moves of both are kept.".into()),
    };
    (stored, remark.map(|remark| format!("{PLAYED_ELSEWHERE} {remark}")))
}
