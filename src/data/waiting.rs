//! The games that are in progress but not on the table, and which games a new game gives up.
//!
//! A player can have several games of Spider, or rounds of Hangman, in progress at once. One is on
//! the table, and the others *wait*. Waiting costs nothing, but a new game *forfeits* the last game
//! of the same [`Origin`], and that counts as a loss.
//!
//! For example, a player who is half-way through deal 7 turns to the daily and makes a few moves,
//! while deal 7 waits. If the player then asks for a new ordinary game, the daily waits in its
//! turn, and deal 7 is forfeited although it was not on the table.

use super::attempt::Origin;
use super::playable::Playable;
use super::playthrough::Playthrough;
use super::result::{GameResult, Outcome};

/// The waiting games of either Spider or Hangman, starting with the one that was played last.
///
/// A window lists only the games that were in progress when it opened, and those that it has played
/// since. So it never gives up a game that another window has begun in the meantime.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Waiting(pub Vec<(Origin, GameResult)>);

/// The games that are given up when another game is put on the table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forfeit {
    /// The game that was on the table.
    pub current: Option<GameResult>,
    /// A game that was waiting.
    pub other: Option<GameResult>,
}

impl Forfeit {
    /// A forfeit of just the game on the table. It is empty unless that game is in progress.
    pub fn of<G: Playable>(table: &Playthrough<G>) -> Self {
        Self { current: table.attempt.is_in_progress().then(|| table.result()), other: None }
    }

    /// The games that will count as losses. A game with no move yet costs nothing to give up.
    pub fn losses(&self) -> Self {
        let [current, other] = [&self.current, &self.other]
            .map(|game| game.clone().filter(|game| game.outcome == Outcome::InProgress));
        Self { current, other }
    }

    pub fn ids(&self) -> impl Iterator<Item = u64> {
        self.current.iter().chain(&self.other).map(|result| result.attempt)
    }
}

impl Waiting {
    /// What a new game of this origin gives up: the last game of the same origin, whether that is
    /// on the `table` or waiting. A daily or a game from a file gives up nothing.
    pub fn forfeit<G: Playable>(&self, origin: Origin, table: Option<&Playthrough<G>>) -> Forfeit {
        match (origin, table) {
            (Origin::Daily | Origin::File, _) => Forfeit::default(),
            (_, Some(table)) if table.attempt.origin == origin => Forfeit::of(table),
            _ => {
                let last = self.0.iter().find(|(other_origin, _)| *other_origin == origin);
                Forfeit { current: None, other: last.map(|(_, result)| result.clone()) }
            }
        }
    }

    /// The waiting games once the game with the id `next` has replaced `last` on the table. `last`
    /// joins them if it is in progress, while `next` and the forfeited games leave.
    pub fn after<G: Playable>(
        self,
        last: Option<&Playthrough<G>>,
        next: u64,
        forfeit: &Forfeit,
    ) -> Self {
        let last = last.filter(|last| last.attempt.is_in_progress());
        let all = last.map(|last| (last.attempt.origin, last.result())).into_iter().chain(self.0);
        let is_gone = |id| id == next || forfeit.ids().any(|given_up| given_up == id);
        Self(all.filter(|(_, result)| !is_gone(result.attempt)).collect())
    }
}
