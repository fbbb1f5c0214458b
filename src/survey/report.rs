//! The statistics of a tally, as data. The `text` module prints them. Their JSON is a stable
//! format.

use serde::Serialize;

use super::histogram::{HistogramBar, Percentiles};
use super::record::{GameStatus, SOLVER};
use super::review::{ReviewStats, ReviewedGames};
use super::statistics::{Estimate, paired_difference, share_won};
use super::tally::{PlayerTally, Tally};
use crate::rules::spider::{Dealing, Variant};

const HARDEST_SHOWN: usize = 10;
/// With more players than this in a variant, each is compared only with the best and the next.
const MAX_PLAYERS_FULLY_COMPARED: usize = 4;

/// The results of a survey. It prints as `parlour survey` prints it, and serialises as that
/// command's JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Each player's results, grouped by variant, with the best player first in each.
    pub players: Vec<PlayerStats>,
    /// A comparison of each pair of players in a variant. With more than four players, each is
    /// compared only with the best and with its neighbours in the ranking.
    pub comparisons: Vec<Comparison>,
    pub(crate) contradictions: Vec<Contradiction>,
}

/// One player's results in one variant.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayerStats {
    /// The kind of Spider played.
    #[serde(skip)]
    pub variant: Variant,
    /// The player's name.
    pub player: String,
    suits: usize,
    rules: String,
    /// The games played.
    pub games: u64,
    /// The games won.
    pub won: u64,
    /// The games lost. For the solver, these deals are proven unwinnable.
    pub lost: u64,
    /// The deals that the solver could not decide.
    pub unknown: u64,
    /// The share won, from 0 to 1.
    pub share: f64,
    /// The 95% interval of `share`. Unknowns count as lost at the lower end and as won at the
    /// upper.
    pub interval: [f64; 2],
    pub(super) lost_in_circles: u64,
    pub(super) lost_at_move_limit: u64,
    pub(super) mean_runs: f64,
    pub(super) mean_cards_turned: f64,
    pub(super) seconds: Option<Percentiles>,
    /// The number of moves in the games that were won.
    pub(super) moves: Option<Percentiles>,
    pub(super) seconds_histogram: Vec<HistogramBar>,
    pub(super) moves_histogram: Vec<HistogramBar>,
    pub(super) hardest: Vec<HardDeal>,
    /// The review's findings, if a review was asked for and the player is a fair one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<ReviewStats>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HardDeal {
    pub deal: String,
    pub result: GameStatus,
    pub seconds: f64,
}

/// A comparison of two players, on the deals that both have won or lost.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The kind of Spider played.
    #[serde(skip)]
    pub variant: Variant,
    /// The player that ranks higher.
    pub first: String,
    /// The player that ranks lower.
    pub second: String,
    suits: usize,
    rules: String,
    /// How many deals both have decided.
    pub deals: u64,
    /// How many of those deals only the first player won.
    pub only_first: u64,
    /// How many of those deals only the second player won.
    pub only_second: u64,
    /// The first player's share of wins minus the second's.
    pub difference: f64,
    /// The 95% interval of `difference`.
    pub interval: [f64; 2],
    /// The first player's error rate minus the second's, in points, if the games were reviewed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error_rate_difference: Option<Estimate>,
}

/// A deal that the solver is recorded to have proven lost, and that a player has won.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Contradiction {
    #[serde(skip)]
    pub variant: Variant,
    pub suits: usize,
    pub rules: String,
    pub deal: String,
    pub won_by: String,
}

impl Report {
    pub(crate) fn with_reviews(mut self, reviews: &ReviewedGames) -> Self {
        for stats in &mut self.players {
            stats.review = reviews.stats(stats.variant, &stats.player);
        }
        for pair in &mut self.comparisons {
            pair.error_rate_difference =
                reviews.difference(pair.variant, [&pair.first, &pair.second]);
        }
        self
    }
}

impl Tally {
    pub fn report(&self) -> Report {
        let mut ranked: Vec<(PlayerStats, &PlayerTally)> = self
            .players
            .iter()
            .map(|((variant, player), tally)| (stats(*variant, player, tally), tally))
            .collect();
        ranked.sort_by(|(a, _), (b, _)| {
            let by_results = b
                .share
                .total_cmp(&a.share)
                .then(b.mean_cards_turned.total_cmp(&a.mean_cards_turned));
            a.variant.cmp(&b.variant).then(by_results)
        });
        let variants = ranked.chunk_by(|(a, _), (b, _)| a.variant == b.variant);
        let comparisons = variants.flat_map(|rivals| {
            let pairs = (0..rivals.len()).flat_map(move |first| {
                (first + 1..rivals.len()).map(move |second| (first, second))
            });
            let is_shown = |&(first, second): &(usize, usize)| {
                rivals.len() <= MAX_PLAYERS_FULLY_COMPARED || first == 0 || second == first + 1
            };
            pairs
                .filter(is_shown)
                .filter_map(|(first, second)| compare(&rivals[first], &rivals[second]))
        });
        let comparisons = comparisons.collect();
        Report {
            players: ranked.into_iter().map(|(stats, _)| stats).collect(),
            comparisons,
            contradictions: self.contradictions(),
        }
    }

    fn contradictions(&self) -> Vec<Contradiction> {
        let mut found = Vec::new();
        let proofs = self.players.iter().filter(|((_, player), _)| player == SOLVER);
        for (&(variant, _), solver) in proofs {
            // A win under standard rules is a win under relaxed rules too.
            let applies = |won: Variant| {
                won == variant || won == Variant::new(variant.suits, Dealing::Standard)
            };
            for ((_, player), winner) in self.players.iter().filter(|((won, _), _)| applies(*won)) {
                found.extend(solver.lost_but_won_by(winner).map(|deal| Contradiction {
                    variant,
                    suits: variant.suits.count(),
                    rules: variant.dealing.to_string(),
                    deal: deal.to_string(),
                    won_by: player.clone(),
                }));
            }
        }
        found
    }
}

fn stats(variant: Variant, player: &str, tally: &PlayerTally) -> PlayerStats {
    let (won, lost, unknown) = (tally.won(), tally.lost(), tally.unknown.len() as u64);
    let games = won + lost + unknown;
    let mut seconds = tally.seconds.clone();
    for game in tally.longest_attempts() {
        seconds.add(game.effort.seconds);
    }
    let hardest = tally.longest_attempts().chain(&tally.slowest).take(HARDEST_SHOWN);
    let decades = (-3..12).flat_map(|power| [1.0, 3.0].map(|digit| digit * 10_f64.powi(power)));
    let moves = tally.winning_moves.percentiles();
    let bar_width = moves.map_or(1.0, |moves| (moves.max / 200.0).ceil().max(1.0) * 20.0);
    PlayerStats {
        variant,
        player: player.into(),
        suits: variant.suits.count(),
        rules: variant.dealing.to_string(),
        games,
        won,
        lost,
        unknown,
        share: won as f64 / games as f64,
        interval: share_won(won, lost, unknown),
        lost_in_circles: tally.circles,
        lost_at_move_limit: tally.move_limits,
        review: None,
        mean_runs: tally.runs as f64 / games as f64,
        mean_cards_turned: tally.turned as f64 / games as f64,
        seconds: seconds.percentiles(),
        moves,
        seconds_histogram: seconds.bars(decades),
        moves_histogram: tally.winning_moves.bars((1..).map(|bar| f64::from(bar) * bar_width)),
        hardest: hardest
            .map(|game| HardDeal {
                deal: game.id.deal.to_string(),
                result: game.status,
                seconds: game.effort.seconds,
            })
            .collect(),
    }
}

fn compare(
    (first, ours): &(PlayerStats, &PlayerTally),
    (second, theirs): &(PlayerStats, &PlayerTally),
) -> Option<Comparison> {
    let (mut deals, mut only_first, mut only_second) = (0, 0, 0);
    for (series, ours) in &ours.series {
        let Some(theirs) = theirs.series.get(series) else { continue };
        deals += (&ours.won | &ours.lost).intersection_len(&(&theirs.won | &theirs.lost));
        only_first += ours.won.intersection_len(&theirs.lost);
        only_second += ours.lost.intersection_len(&theirs.won);
    }
    (deals > 0).then(|| Comparison {
        variant: first.variant,
        first: first.player.clone(),
        second: second.player.clone(),
        suits: first.suits,
        rules: first.rules.clone(),
        deals,
        only_first,
        only_second,
        difference: (only_first as f64 - only_second as f64) / deals as f64,
        interval: paired_difference(only_first, only_second, deals),
        error_rate_difference: None,
    })
}
