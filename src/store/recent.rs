//! The recently played games: which one to resume, and which ones start-up can stop reading.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use super::games::Games;
use super::input::FileError;
use super::save_file::{LoadError, SaveText};
use super::{markers, own_file};
use crate::data::{GameKind, GameSummary, StoredGame};

/// How many games in progress start-up reads, for each kind and origin. Older ones are still listed
/// on the Past games screen.
const MAX_PER_KIND_AND_ORIGIN: usize = 8;

pub struct RecentGames {
    /// A summary of each game, the most recently played first.
    pub summaries: Vec<GameSummary>,
    pub failures: Vec<(PathBuf, LoadError)>,
}

impl RecentGames {
    pub fn read(games: &Games) -> Self {
        let paths = games.paths;
        let ids: BTreeSet<u64> =
            markers::ids(paths).into_iter().chain(games.unmerged_ids()).collect();
        let marked = ids.into_iter().map(|id| (own_file::path(paths, id), games.summary(id, None)));
        let untouched = [GameKind::Spider, GameKind::Hangman]
            .map(|game| (paths.untouched(game), own_file::untouched_standing(paths, game)));
        let mut recent = Self { summaries: Vec::new(), failures: Vec::new() };
        for (path, summary) in marked.chain(untouched) {
            match summary {
                Ok(summary) => recent.summaries.extend(summary),
                Err(error) => recent.failures.push((path, error)),
            }
        }
        recent.summaries.sort_by_key(|summary| Reverse(summary.played_at));
        recent
    }

    fn of(&self, game: GameKind) -> impl Iterator<Item = &GameSummary> {
        self.summaries.iter().filter(move |summary| summary.game == game && !summary.is_put_away())
    }

    /// The most recently played game of this kind that has not been given up.
    pub fn latest(&self, game: GameKind) -> Option<&GameSummary> {
        self.of(game).next()
    }

    /// The games to try resuming, best first: the latest game, then the others in progress. If the
    /// latest game is over, it goes last.
    pub fn to_resume(&self, game: GameKind) -> Vec<&GameSummary> {
        let latest = self.latest(game);
        let others = self.of(game).skip(1).filter(|other| other.in_progress().is_some());
        let mut all: Vec<_> = latest.into_iter().chain(others).collect();
        all.sort_by_key(|summary| summary.has_ended());
        all
    }

    /// The games that start-up need not read any more.
    pub fn stale(&self) -> Vec<&GameSummary> {
        let mut counts = HashMap::new();
        let is_stale = |summary: &&GameSummary| {
            let count = counts.entry((summary.game, summary.origin)).or_insert(0);
            *count += usize::from(summary.in_progress().is_some());
            let is_wanted = summary.in_progress().is_some() && *count <= MAX_PER_KIND_AND_ORIGIN;
            !is_wanted && self.latest(summary.game) != Some(summary)
        };
        self.summaries.iter().filter(is_stale).collect()
    }
}

/// Loads a recent game from its own file, or from the shared file if it is untouched. An error
/// comes with the path that failed.
pub fn load(games: &Games, summary: &GameSummary) -> Result<StoredGame, (PathBuf, LoadError)> {
    let (paths, id) = (games.paths, summary.id);
    let own = games.read(id).map_err(|error| (own_file::path(paths, id), error))?;
    let path = paths.untouched(summary.game);
    let untouched = || SaveText::read(&path).and_then(|text| text.load(paths));
    own.map_or_else(untouched, Ok).map_err(|error| (path.clone(), error))
}

/// Loads the most recently played game of this kind, even if it is over.
pub fn load_latest(games: &Games, game: GameKind) -> Result<StoredGame, FileError> {
    let recent = RecentGames::read(games);
    let inbox = games.paths.inbox(game);
    let is_inbox = |(path, _): &&(PathBuf, LoadError)| *path == inbox;
    match (recent.latest(game), games.failures.iter().find(is_inbox).or(recent.failures.first())) {
        (Some(latest), _) => load(games, latest).map_err(|(_, error)| error.into()),
        (None, Some((_, error))) => Err(error.clone().into()),
        (None, None) => Err(FileError::new(&games.paths.data, "there is no saved game yet")),
    }
}
