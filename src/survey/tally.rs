//! Running totals over survey records, in any order and with repeats.
//!
//! Only games with an unknown result are kept whole. The deals won and lost go into compressed
//! sets, at about one bit for each deal, and times and lengths go into histograms.

use std::collections::BTreeMap;

use roaring::RoaringTreemap;

use super::deal::{DealId, Series};
use super::effort::GameEffort;
use super::histogram::Histogram;
use super::record::{CheckedGame, GameId, GameStatus, RecordError};
use super::strategy::Ending;
use crate::engine::budget::Budget;
use crate::rules::spider::Variant;

const SLOWEST_KEPT: usize = 10;

#[derive(Clone, Default)]
pub struct Tally {
    pub(super) players: BTreeMap<(Variant, String), PlayerTally>,
    has_retries: bool,
}

/// One player's results in one variant.
#[derive(Clone, Default)]
pub(super) struct PlayerTally {
    pub series: BTreeMap<Series, Decided>,
    /// For each deal still unknown, the attempts that no other supersedes.
    pub unknown: BTreeMap<DealId, Vec<CheckedGame>>,
    pub seconds: Histogram,
    pub winning_moves: Histogram,
    pub runs: usize,
    pub turned: usize,
    pub circles: u64,
    pub move_limits: u64,
    /// The decided games that took longest, longest first.
    pub slowest: Vec<CheckedGame>,
}

#[derive(Clone, Default)]
pub(super) struct Decided {
    pub won: RoaringTreemap,
    pub lost: RoaringTreemap,
}

impl Tally {
    /// Counts a game unless it is a repeat. A win or a loss replaces an unknown result.
    pub fn add(&mut self, game: CheckedGame) -> Result<(), RecordError> {
        let player = self.players.entry((game.id.variant, game.id.player.clone())).or_default();
        let earlier = player.status(game.id.deal);
        self.has_retries |=
            earlier.is_some() && [earlier, Some(game.status)].contains(&Some(GameStatus::Unknown));
        match (earlier, game.status) {
            (Some(GameStatus::Won), GameStatus::Lost)
            | (Some(GameStatus::Lost), GameStatus::Won) => {
                return Err(RecordError::WonAndLost(game.id));
            }
            (Some(GameStatus::Won | GameStatus::Lost), _) => {}
            (_, GameStatus::Unknown) => player.add_attempt(game),
            _ => player.add_result(game),
        }
        Ok(())
    }

    /// Whether a survey with this budget still has to play the game.
    pub fn needs(&self, id: &GameId, budget: Budget) -> bool {
        self.player(id).is_none_or(|player| match player.unknown.get(&id.deal) {
            Some(attempts) => !is_covered(attempts, budget),
            None => player.status(id.deal).is_none(),
        })
    }

    /// How many games a survey with this budget need not play again.
    pub fn finished(&self, budget: Budget) -> u64 {
        let finished = |player: &PlayerTally| {
            let given_up = player.unknown.values().filter(|tries| is_covered(tries, budget));
            player.won() + player.lost() + given_up.count() as u64
        };
        self.players.values().map(finished).sum()
    }

    /// Whether any undecided deal has been tried again, in which case the file may hold obsolete
    /// lines.
    pub fn has_retries(&self) -> bool {
        self.has_retries
    }

    /// Whether this attempt at an undecided deal has been replaced by a result or a stronger
    /// attempt.
    pub fn has_superseded(&self, id: &GameId, effort: GameEffort) -> bool {
        self.player(id).is_some_and(|player| match player.unknown.get(&id.deal) {
            Some(attempts) => attempts.iter().all(|kept| kept.effort != effort),
            None => player.status(id.deal).is_some(),
        })
    }

    fn player(&self, id: &GameId) -> Option<&PlayerTally> {
        self.players.get(&(id.variant, id.player.clone()))
    }
}

fn is_covered(attempts: &[CheckedGame], budget: Budget) -> bool {
    attempts.iter().any(|attempt| attempt.effort.covers(budget))
}

impl PlayerTally {
    pub fn won(&self) -> u64 {
        self.series.values().map(|decided| decided.won.len()).sum()
    }

    pub fn lost(&self) -> u64 {
        self.series.values().map(|decided| decided.lost.len()).sum()
    }

    /// The longest attempt at each undecided deal.
    pub fn longest_attempts(&self) -> impl Iterator<Item = &CheckedGame> {
        self.unknown.values().filter_map(|attempts| {
            attempts.iter().max_by(|a, b| a.effort.seconds.total_cmp(&b.effort.seconds))
        })
    }

    pub fn lost_but_won_by(&self, other: &Self) -> impl Iterator<Item = DealId> {
        self.series.iter().flat_map(|(&series, ours)| {
            let both = other.series.get(&series).map(|theirs| &ours.lost & &theirs.won);
            both.into_iter().flatten().map(move |number| DealId { series, number })
        })
    }

    fn status(&self, deal: DealId) -> Option<GameStatus> {
        match self.series.get(&deal.series) {
            Some(decided) if decided.won.contains(deal.number) => Some(GameStatus::Won),
            Some(decided) if decided.lost.contains(deal.number) => Some(GameStatus::Lost),
            _ => self.unknown.get(&deal).map(|_| GameStatus::Unknown),
        }
    }

    fn add_attempt(&mut self, game: CheckedGame) {
        let attempts = self.unknown.entry(game.id.deal).or_default();
        if !attempts.iter().any(|kept| kept.effort.supersedes(game.effort)) {
            attempts.retain(|kept| !game.effort.supersedes(kept.effort));
            attempts.push(game);
        }
    }

    fn add_result(&mut self, game: CheckedGame) {
        let deal = game.id.deal;
        self.unknown.remove(&deal);
        let decided = self.series.entry(deal.series).or_default();
        if game.status == GameStatus::Won {
            decided.won.insert(deal.number);
            self.winning_moves.add(game.moves as f64);
        } else {
            decided.lost.insert(deal.number);
        }
        self.seconds.add(game.effort.seconds);
        self.runs += game.runs;
        self.turned += game.turned;
        self.circles += u64::from(game.stopped == Some(Ending::Circles));
        self.move_limits += u64::from(game.stopped == Some(Ending::MoveLimit));
        self.slowest.push(game);
        self.slowest.sort_by(|a, b| {
            b.effort.seconds.total_cmp(&a.effort.seconds).then_with(|| a.id.cmp(&b.id))
        });
        self.slowest.truncate(SLOWEST_KEPT);
    }
}
