//! The games in progress that are not on the table, and which games a new one gives up.

use super::attempt::Origin;
use super::playable::Playable;
use super::playthrough::Playthrough;
use super::result::{GameResult, Outcome};

/// Of one kind of game, the one that was played last first. A window knows of the games that were
/// in progress when it opened and of those that it has played, and gives up no others.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Waiting(pub Vec<(Origin, GameResult)>);

/// The games that are given up when another comes to the table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forfeit {
    /// The game that was on the table.
    pub current: Option<GameResult>,
    /// A game that was waiting.
    pub other: Option<GameResult>,
}

impl Forfeit {
    /// Of the game on the table alone, if it is in progress.
    pub fn of<G: Playable>(table: &Playthrough<G>) -> Self {
        Self { current: table.attempt.is_in_progress().then(|| table.result()), other: None }
    }

    /// Without the games that have no move yet, which cost nothing to give up.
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
    /// What a new game of this origin gives up: the last game of the same origin.
    pub fn forfeit<G: Playable>(&self, origin: Origin, table: Option<&Playthrough<G>>) -> Forfeit {
        match (origin, table) {
            (Origin::Daily | Origin::File, _) => Forfeit::default(),
            (_, Some(table)) if table.attempt.origin == origin => Forfeit::of(table),
            _ => {
                let last = self.0.iter().find(|(its_origin, _)| *its_origin == origin);
                Forfeit { current: None, other: last.map(|(_, result)| result.clone()) }
            }
        }
    }

    /// After the game with the id `next` has come to the table in place of `last`.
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
