//! Saving one window's games, when other windows or machines may have changed their files.

use std::collections::HashMap;
use std::fs;

use jiff::civil::Date;

use super::games::Games;
use super::input::FileError;
use super::locks::WriteLock;
use super::markers::{self, Claim};
use super::paths::Paths;
use super::recent::RecentGames;
use super::{own_file, past_games, records_file, save_file};
use crate::data::{Aid, AnyPlaythrough, Change, GameKind, News, Outcome, ReplayQuery, StoredGame};

pub struct Window {
    paths: Paths,
    /// A random number that keeps the names of this window's spare copies distinct from another's.
    window_id: u32,
    pub clock: Clock,
    /// The current game of each kind, as this window last read or wrote it.
    known: HashMap<GameKind, KnownGame>,
    claims: HashMap<GameKind, Claim>,
}

struct KnownGame {
    game: StoredGame,
    /// The text of the game's file, unless the file has lines of play that this window has not
    /// seen.
    text: Option<String>,
}

/// A source of timestamps that always increase, even if the system clock is put back.
pub struct Clock {
    pub now: fn() -> u64,
    latest: u64,
}

impl Clock {
    /// Makes sure that every future timestamp comes after these `times`.
    fn advance_past(&mut self, times: impl IntoIterator<Item = u64>) {
        // Times come from files, so absurd ones are ignored. Otherwise a later timestamp could
        // overflow TOML's signed integers.
        let plausible = times.into_iter().filter(|&time| time < 1 << 62);
        self.latest = plausible.fold(self.latest, u64::max);
    }

    fn tick(&mut self) -> u64 {
        self.latest = (self.now)().max(self.latest + 1);
        self.latest
    }
}

impl Window {
    pub fn new(paths: Paths, recent: &RecentGames) -> Self {
        let mut clock = Clock { now: super::milliseconds_now, latest: 0 };
        clock.advance_past(recent.summaries.iter().map(|summary| summary.played_at));
        Self {
            paths,
            window_id: rand::random(),
            clock,
            known: HashMap::new(),
            claims: HashMap::new(),
        }
    }

    /// Remembers a game that has just been loaded for play.
    pub fn loaded(&mut self, game: &StoredGame) {
        let known = KnownGame { text: Some(save_file::text(game)), game: game.clone() };
        self.known.insert(game.play.game(), known);
    }

    /// Merges `ours` into its game's file, and returns the merged game.
    pub fn save(
        &mut self,
        change: Change,
        ours: &AnyPlaythrough,
    ) -> Result<AnyPlaythrough, FileError> {
        let (id, kind) = (ours.attempt().id, ours.game());
        let (play, new_order) = self.with_result_in_order(ours.clone());
        let played_at = self.known(ours).map_or(0, |known| known.game.played_at);
        let mut version = StoredGame { play, played_at, is_put_away: false };

        let lock = WriteLock::take(&self.paths)?;
        let seen = self.unchanged_file(change, ours);
        let old = match &seen {
            // This window has seen everything in the file, so its own lines replace the file's.
            // That saves a replay, and lets the player correct a card in a companion game, which a
            // merge would treat as a different game.
            Some(seen) => {
                let play = ours.clone().with_attempt(seen.play.attempt().clone());
                Some(StoredGame { play, ..*seen })
            }
            None => own_file::read_for_update(&self.paths, id, &lock).inspect_err(|_| {
                own_file::write_copy(&self.paths, &version, self.window_id).ok();
            })?,
        };
        self.clock.advance_past(old.iter().map(|old| old.played_at));
        if change == Change::Moved {
            version.played_at = self.clock.tick();
        }
        let (mut game, old) = own_file::merge(&self.paths, old, version, &lock)?;
        // Resuming the latest game keeps its timestamp. Otherwise this version would look newer
        // than another machine's, which may have more moves.
        if (change == Change::Opened && !self.is_latest(kind, id)) || old.is_none() {
            game = StoredGame { played_at: self.clock.tick(), is_put_away: false, ..game };
        }
        let attempt = game.play.attempt_mut();
        if let Some(result) =
            attempt.result.as_mut().filter(|result| Some(result.order) == new_order)
        {
            // Help that was taken in another window counts against a win in this one.
            result.aids.extend(&attempt.aids - &ours.attempt().aids);
        }

        let text = own_file::write(&self.paths, &game, seen.or(old).as_ref(), &lock)?;
        let text = game
            .play
            .has_same_history(ours)
            .then(|| text.unwrap_or_else(|| save_file::text(&game)));
        self.known.insert(kind, KnownGame { game: game.clone(), text });
        if change != Change::Noted {
            self.claim(kind, game.id());
        }
        if change == Change::Opened {
            self.forget_stale_games(&lock);
        }
        Ok(game.play)
    }

    fn known(&self, play: &AnyPlaythrough) -> Option<&KnownGame> {
        self.known.get(&play.game()).filter(|known| known.game.id() == play.attempt().id)
    }

    /// The game in the file, if the file is unchanged since this window last saw all of it.
    fn unchanged_file(&self, change: Change, ours: &AnyPlaythrough) -> Option<StoredGame> {
        let KnownGame { game, text } = self.known(ours)?;
        // A game that is being opened may have been read before this window's last write to it.
        let is_up_to_date = change != Change::Opened || game.play.has_same_history(ours);
        let on_disk = fs::read_to_string(own_file::path(&self.paths, game.id())).ok()?;
        (is_up_to_date && text.as_ref() == Some(&on_disk)).then(|| game.clone())
    }

    /// If the game has just ended, gives its result an `order` after every other result, and
    /// returns that order too. It also checks again whether this is a replay, because another
    /// window may have tried the same puzzle meanwhile.
    fn with_result_in_order(&mut self, mut play: AnyPlaythrough) -> (AnyPlaythrough, Option<u64>) {
        let attempt = play.attempt_mut();
        let Some(result) = attempt.result.as_mut().filter(|result| !result.is_stored()) else {
            return (play, None);
        };
        let this =
            result.details.puzzle().map(|puzzle| ReplayQuery { attempt: attempt.id, puzzle });
        let records =
            past_games::records(&self.paths).map(|(records, _)| records).unwrap_or_default();
        if this.is_some_and(|this| records.has_other(&this)) {
            attempt.aids.insert(Aid::Replay);
        }
        self.clock.advance_past(records.results().last().map(|latest| latest.order));
        let order = self.clock.tick();
        result.order = order;
        (play, Some(order))
    }

    /// Whether this is the most recently played game of its kind.
    fn is_latest(&mut self, kind: GameKind, id: u64) -> bool {
        let recent = RecentGames::read(&Games::without_importing(&self.paths));
        self.clock.advance_past(recent.summaries.iter().map(|summary| summary.played_at));
        recent.latest(kind).is_some_and(|latest| latest.id == id)
    }

    fn claim(&mut self, kind: GameKind, id: u64) {
        if self.claims.get(&kind).is_none_or(|claim| claim.id != id) {
            self.claims.remove(&kind);
            self.claims.extend(Claim::new(&self.paths, id).map(|claim| (kind, claim)));
        }
    }

    /// Removes the markers of the games that start-up need not read. A game that the player only
    /// looked at is given up here, because nothing else would ever close it.
    fn forget_stale_games(&mut self, lock: &WriteLock) {
        let paths = self.paths.clone();
        for summary in RecentGames::read(&Games::without_importing(&paths)).stale() {
            if markers::is_claimed(&paths, summary.id) {
                continue;
            }
            if let Some(progress) =
                summary.progress.as_ref().filter(|progress| progress.outcome != Outcome::InProgress)
            {
                let (date, order) = (progress.date.unwrap_or_else(super::today), self.clock.tick());
                own_file::amend(&paths, summary.id, lock, |game| game.given_up(date, order)).ok();
            }
            markers::remove(&paths, summary.id);
        }
    }

    /// Gives up a game. If it has ended elsewhere or another window is playing it, the game is left
    /// as it is and the news says why.
    pub fn give_up(&mut self, id: u64, today: Date) -> Result<Option<News>, FileError> {
        let lock = WriteLock::take(&self.paths)?;
        self.claims.retain(|_, claim| claim.id != id);
        self.clock.advance_past([records_file::latest_order(&self.paths)]);
        let mut news = None;
        own_file::amend(&self.paths, id, &lock, |game| {
            self.clock.advance_past([game.played_at]);
            if game.play.attempt().has_ended() {
                news = Some(News::EndedElsewhere);
            } else if markers::is_claimed(&self.paths, id) {
                news = Some(News::StillInPlay);
            }
            if news.is_none() && game.is_open() {
                game.given_up(today, self.clock.tick())
            } else {
                game
            }
        })?;
        Ok(news)
    }
}
