//! The games that were played lately: which one to resume, and which ones start-up can forget.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use super::games::Games;
use super::input::FileError;
use super::save_file::{LoadError, SaveText};
use super::{markers, own_file};
use crate::data::{Focus, Standing, StoredGame};

/// Start-up reads this many games in progress of each kind and origin. Past games has them all.
const MAX_PER_KIND_AND_ORIGIN: usize = 8;

pub struct RecentGames {
    /// The one that was played last comes first.
    pub standings: Vec<Standing>,
    pub failures: Vec<(PathBuf, LoadError)>,
}

impl RecentGames {
    pub fn read(games: &Games) -> Self {
        let paths = games.paths;
        let ids: BTreeSet<u64> =
            markers::ids(paths).into_iter().chain(games.unmerged_ids()).collect();
        let marked =
            ids.into_iter().map(|id| (own_file::path(paths, id), games.standing(id, None)));
        let untouched = [Focus::Spider, Focus::Hangman]
            .map(|game| (paths.untouched(game), own_file::untouched_standing(paths, game)));
        let mut recent = Self { standings: Vec::new(), failures: Vec::new() };
        for (path, standing) in marked.chain(untouched) {
            match standing {
                Ok(standing) => recent.standings.extend(standing),
                Err(error) => recent.failures.push((path, error)),
            }
        }
        recent.standings.sort_by_key(|standing| Reverse(standing.played_at));
        recent
    }

    fn of(&self, game: Focus) -> impl Iterator<Item = &Standing> {
        self.standings
            .iter()
            .filter(move |standing| standing.game == game && !standing.is_put_away())
    }

    /// The game of this kind that was on the table last.
    pub fn latest(&self, game: Focus) -> Option<&Standing> {
        self.of(game).next()
    }

    /// The games to resume, the best first: the latest unless it is over, then those in progress.
    pub fn to_resume(&self, game: Focus) -> Vec<&Standing> {
        let latest = self.latest(game);
        let others = self.of(game).skip(1).filter(|other| other.in_progress().is_some());
        let mut all: Vec<_> = latest.into_iter().chain(others).collect();
        all.sort_by_key(|standing| standing.has_ended());
        all
    }

    /// The games that start-up need not read any more.
    pub fn stale(&self) -> Vec<&Standing> {
        let mut counts = HashMap::new();
        let is_stale = |standing: &&Standing| {
            let count = counts.entry((standing.game, standing.origin)).or_insert(0);
            *count += usize::from(standing.in_progress().is_some());
            let is_wanted = standing.in_progress().is_some() && *count <= MAX_PER_KIND_AND_ORIGIN;
            !is_wanted && self.latest(standing.game) != Some(standing)
        };
        self.standings.iter().filter(is_stale).collect()
    }
}

/// A recent game, which has no file of its own if it is untouched. The error names the file.
pub fn load(games: &Games, standing: &Standing) -> Result<StoredGame, (PathBuf, LoadError)> {
    let (paths, id) = (games.paths, standing.id);
    let own = games.read(id).map_err(|error| (own_file::path(paths, id), error))?;
    let path = paths.untouched(standing.game);
    let untouched = || SaveText::read(&path).and_then(|text| text.load(paths));
    own.map_or_else(untouched, Ok).map_err(|error| (path.clone(), error))
}

/// The game of this kind that was on the table last, even if it is over.
pub fn load_latest(games: &Games, game: Focus) -> Result<StoredGame, FileError> {
    let recent = RecentGames::read(games);
    let inbox = games.paths.inbox(game);
    let is_inbox = |(path, _): &&(PathBuf, LoadError)| *path == inbox;
    match (recent.latest(game), games.failures.iter().find(is_inbox).or(recent.failures.first())) {
        (Some(latest), _) => load(games, latest).map_err(|(_, error)| error.into()),
        (None, Some((_, error))) => Err(error.clone().into()),
        (None, None) => Err(FileError::new(&games.paths.data, "there is no saved game yet")),
    }
}
