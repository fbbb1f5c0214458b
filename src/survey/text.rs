//! A report as text for a terminal.

use std::fmt::{self, Formatter};

use super::histogram::{HistogramBar, Percentiles};
use super::record::SOLVER;
use super::report::{Comparison, Contradiction, PlayerStats, Report};
use super::review::{BadDecision, ReviewStats};
use super::statistics::Estimate;
use super::strategy::MAX_MOVES;
use crate::rules::spider::Move;
use crate::text::{grouped, spaced};

const LONGEST_BAR: u64 = 40;
const MAX_MOVES_SHOWN: usize = 8;
const REASON_WIDTH: usize = 74;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if self.players.is_empty() {
            return writeln!(f, "No games.");
        }
        for (index, rivals) in self.players.chunk_by(|a, b| a.variant == b.variant).enumerate() {
            writeln!(f, "{}Spider, {}\n", if index > 0 { "\n" } else { "" }, rivals[0].variant)?;
            writeln!(
                f,
                "{:<13}{:>8}{:>8}{:>8}{:>8}{:>10}  95% interval",
                "player", "games", "won", "lost", "unknown", "share"
            )?;
            rivals.iter().try_for_each(|stats| write_ranking(f, stats))?;
            let mut comparisons =
                self.comparisons.iter().filter(|pair| pair.variant == rivals[0].variant).peekable();
            if comparisons.peek().is_some() {
                writeln!(
                    f,
                    "\nPaired differences on the same deals, in points, with 95% intervals"
                )?;
            }
            comparisons.try_for_each(|pair| write_comparison(f, pair))?;
            write_losses(f, rivals, &self.comparisons)?;
            rivals.iter().try_for_each(|stats| write_details(f, stats, rivals.len() == 1))?;
        }
        if !self.contradictions.is_empty() {
            writeln!(f, "\nContradictions")?;
        }
        self.contradictions.iter().try_for_each(|contradiction| writeln!(f, "  {contradiction}"))
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { deal, variant, won_by, .. } = self;
        write!(f, "deal {deal} ({variant}) is recorded as proven lost, but {won_by} won it")
    }
}

fn write_ranking(f: &mut Formatter, stats: &PlayerStats) -> fmt::Result {
    let [games, won, lost, unknown] =
        [stats.games, stats.won, stats.lost, stats.unknown].map(grouped);
    let digits = if stats.share > 0.995 && stats.games >= 1000 { 3 } else { 1 };
    let [share, low, high] = [stats.share, stats.interval[0], stats.interval[1]]
        .map(|share| format!("{:.digits$}%", 100.0 * share));
    writeln!(
        f,
        "{:<13} {games:>7} {won:>7} {lost:>7} {unknown:>7} {share:>9}  {low} to {high}",
        stats.player
    )
}

fn write_comparison(f: &mut Formatter, pair: &Comparison) -> fmt::Result {
    let [difference, low, high] =
        [pair.difference, pair.interval[0], pair.interval[1]].map(|share| 100.0 * share);
    let names = format!("{} over {}", pair.first, pair.second);
    writeln!(
        f,
        "  {names:<29} {difference:>+6.1} ({low:+.1} to {high:+.1}) on {} deals",
        grouped(pair.deals)
    )
}

fn write_details(f: &mut Formatter, stats: &PlayerStats, is_alone: bool) -> fmt::Result {
    let is_solver = stats.player == SOLVER;
    writeln!(f, "\n{}", stats.player)?;
    if stats.unknown > 0 {
        writeln!(
            f,
            "  The interval counts unknowns as lost at its lower end and as won at its upper."
        )?;
    }
    if !is_solver {
        writeln!(
            f,
            "  Mean runs finished {:.2}, cards turned {:.1}",
            stats.mean_runs, stats.mean_cards_turned
        )?;
    }
    if stats.lost_in_circles > 0 {
        writeln!(f, "  Lost by going round in circles: {}", grouped(stats.lost_in_circles))?;
    }
    if stats.lost_at_move_limit > 0 {
        let (limit, games) = (grouped(MAX_MOVES as u64), grouped(stats.lost_at_move_limit));
        writeln!(f, "  Lost at the limit of {limit} moves: {games}")?;
    }
    let with_bars = |bars| if is_alone || is_solver { bars } else { &[][..] };
    write_spread(f, "Time", stats.seconds, with_bars(&stats.seconds_histogram), duration)?;
    write_spread(f, "Moves to win", stats.moves, with_bars(&stats.moves_histogram), |moves| {
        format!("{moves:.0}")
    })?;
    if is_solver {
        writeln!(f, "  Hardest deals")?;
        for hard in &stats.hardest {
            writeln!(f, "  {:>12}  {} after {}", hard.deal, hard.result, duration(hard.seconds))?;
        }
    }
    stats.review.as_ref().map_or(Ok(()), |review| write_review_details(f, review))
}

fn write_losses(f: &mut Formatter, rivals: &[PlayerStats], pairs: &[Comparison]) -> fmt::Result {
    let reviewed: Vec<(&str, &ReviewStats)> = rivals
        .iter()
        .filter_map(|stats| Some((stats.player.as_str(), stats.review.as_ref()?)))
        .collect();
    if reviewed.is_empty() {
        return Ok(());
    }
    writeln!(f, "\nChance given away, in points, with 95% intervals")?;
    writeln!(f, "{:<13} {:<26} a game", "player", "a decision (error rate)")?;
    for (player, review) in reviewed {
        let rate = review.error_rate.map_or("none".into(), |rate| estimate(rate, 1.0, 2));
        writeln!(f, "{player:<13} {rate:<26} {}", estimate(review.loss, 100.0, 1))?;
    }
    for pair in pairs.iter().filter(|pair| pair.variant == rivals[0].variant) {
        if let Some(difference) = pair.error_rate_difference {
            let names = format!("{} less {}", pair.first, pair.second);
            writeln!(f, "  {names:<29} {} a decision", estimate(difference, 1.0, 2))?;
        }
    }
    Ok(())
}

fn estimate(Estimate { mean, interval }: Estimate, scale: f64, digits: usize) -> String {
    let text = |value: f64| format!("{:.digits$}", scale * value);
    match interval {
        Some([low, high]) => format!("{} ({} to {})", text(mean), text(low), text(high)),
        None => text(mean),
    }
}

fn write_review_details(f: &mut Formatter, review: &ReviewStats) -> fmt::Result {
    let deals_left = review.stages.iter().map(|stage| format!("{:>5}", stage.deals_left));
    let losses = review.stages.iter().map(|stage| format!("{:>5.1}", 100.0 * stage.loss));
    writeln!(f, "  Deals left         {}", spaced(deals_left))?;
    writeln!(f, "  Points lost a game {}", spaced(losses))?;
    if !review.worst.is_empty() {
        writeln!(f, "  Worst decisions")?;
    }
    for bad in &review.worst {
        let BadDecision { deal, first_move, reason, .. } = bad;
        let noun =
            if deal.starts_with(|first: char| first.is_ascii_digit()) { "deal " } else { "" };
        writeln!(f, "    {noun}{deal}, move {first_move}: {:.0} points", 100.0 * bad.loss)?;
        for line in textwrap::wrap(reason, REASON_WIDTH) {
            writeln!(f, "      {line}")?;
        }
        if !bad.better.is_empty() {
            writeln!(f, "      played {}", excerpt(&bad.played))?;
            writeln!(f, "      better {}", excerpt(&bad.better))?;
        }
    }
    Ok(())
}

fn excerpt(moves: &[Move]) -> String {
    let ellipsis = if moves.len() > MAX_MOVES_SHOWN { " ..." } else { "" };
    spaced(moves.iter().take(MAX_MOVES_SHOWN)) + ellipsis
}

fn write_spread(
    f: &mut Formatter,
    title: &str,
    spread: Option<Percentiles>,
    bars: &[HistogramBar],
    unit: fn(f64) -> String,
) -> fmt::Result {
    let Some(Percentiles { mean, p50, p90, p99, p999, max }) = spread else { return Ok(()) };
    let [mean, p50, p90, p99, p999, max] = [mean, p50, p90, p99, p999, max].map(unit);
    writeln!(
        f,
        "  {title}: mean {mean}, median {p50}, 90% {p90}, 99% {p99}, 99.9% {p999}, most {max}"
    )?;
    let tallest = bars.iter().map(|bar| bar.count).max().unwrap_or(1);
    bars.iter().try_for_each(|bar| {
        let length = (bar.count * LONGEST_BAR).div_ceil(tallest) as usize;
        writeln!(
            f,
            "  {:>12}  {:>7} {}",
            format!("to {}", unit(bar.up_to)),
            grouped(bar.count),
            "#".repeat(length)
        )
    })
}

fn duration(seconds: f64) -> String {
    let (value, unit) = if seconds < 1.0 { (seconds * 1000.0, "ms") } else { (seconds, "s") };
    let digits = usize::from(value < 9.95 && (value - value.round()).abs() >= 0.05);
    format!("{value:.digits$} {unit}")
}
