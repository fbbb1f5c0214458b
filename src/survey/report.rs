//! What a tally shows, as data. `text` prints it, and its JSON is a promised format.

use serde::Serialize;

use super::histogram::{Bar, Percentiles};
use super::record::Result;
use super::statistics::{paired_difference, share_won};
use super::tally::{Group, Tally};
use crate::rules::spider::Variant;

const HARDEST_SHOWN: usize = 10;
/// With more players than this in a variant, each is compared only with the best and the next.
const MAX_PLAYERS_FULLY_COMPARED: usize = 4;

#[derive(Debug, PartialEq, Serialize)]
pub struct Report {
    /// By variant, and within one the best first.
    pub players: Vec<Standing>,
    pub comparisons: Vec<Comparison>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Standing {
    #[serde(skip)]
    pub variant: Variant,
    pub player: String,
    pub suits: usize,
    pub rules: String,
    pub games: u64,
    pub won: u64,
    pub lost: u64,
    pub unknown: u64,
    pub share: f64,
    pub interval: [f64; 2],
    pub mean_runs: f64,
    pub mean_cards_turned: f64,
    pub seconds: Option<Percentiles>,
    /// Of the games won.
    pub moves: Option<Percentiles>,
    pub seconds_histogram: Vec<Bar>,
    pub moves_histogram: Vec<Bar>,
    pub hardest: Vec<HardDeal>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct HardDeal {
    pub deal: String,
    pub result: Result,
    pub seconds: f64,
}

/// Two players on the deals that both have decided.
#[derive(Debug, PartialEq, Serialize)]
pub struct Comparison {
    #[serde(skip)]
    pub variant: Variant,
    pub first: String,
    pub second: String,
    pub suits: usize,
    pub rules: String,
    pub deals: u64,
    pub only_first: u64,
    pub only_second: u64,
    pub difference: f64,
    pub interval: [f64; 2],
}

impl Tally {
    pub fn report(&self) -> Report {
        let mut ranked: Vec<(Standing, &Group)> = self
            .groups
            .iter()
            .map(|((variant, player), group)| (standing(*variant, player, group), group))
            .collect();
        ranked.sort_by(|(a, _), (b, _)| {
            let by_results = b
                .share
                .total_cmp(&a.share)
                .then(b.mean_cards_turned.total_cmp(&a.mean_cards_turned));
            a.variant.cmp(&b.variant).then(by_results)
        });
        let variants = ranked.chunk_by(|(a, _), (b, _)| a.variant == b.variant);
        let comparisons = variants.flat_map(|field| {
            let pairs = (0..field.len())
                .flat_map(move |first| (first + 1..field.len()).map(move |second| (first, second)));
            let is_shown = |&(first, second): &(usize, usize)| {
                field.len() <= MAX_PLAYERS_FULLY_COMPARED || first == 0 || second == first + 1
            };
            pairs
                .filter(is_shown)
                .filter_map(|(first, second)| compare(&field[first], &field[second]))
        });
        let comparisons = comparisons.collect();
        Report { players: ranked.into_iter().map(|(standing, _)| standing).collect(), comparisons }
    }
}

fn standing(variant: Variant, player: &str, group: &Group) -> Standing {
    let (won, lost, unknown) = (group.won(), group.lost(), group.unknown.len() as u64);
    let games = won + lost + unknown;
    let mut seconds = group.seconds.clone();
    group.unknown.values().for_each(|game| seconds.add(game.seconds));
    let hardest = group.unknown.values().chain(&group.slowest).take(HARDEST_SHOWN);
    let decades = (-3..12).flat_map(|power| [1.0, 3.0].map(|digit| digit * 10_f64.powi(power)));
    let moves = group.winning_moves.percentiles();
    let bar_width = moves.map_or(1.0, |moves| (moves.max / 200.0).ceil().max(1.0) * 20.0);
    Standing {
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
        mean_runs: group.runs as f64 / games as f64,
        mean_cards_turned: group.turned as f64 / games as f64,
        seconds: seconds.percentiles(),
        moves,
        seconds_histogram: seconds.bars(decades),
        moves_histogram: group.winning_moves.bars((1..).map(|bar| f64::from(bar) * bar_width)),
        hardest: hardest
            .map(|game| HardDeal {
                deal: game.entry.deal_name(),
                result: game.result,
                seconds: game.seconds,
            })
            .collect(),
    }
}

fn compare(
    (first, ours): &(Standing, &Group),
    (second, theirs): &(Standing, &Group),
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
    })
}
