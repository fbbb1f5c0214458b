//! The Records page: wins, streaks and bests, as text and small charts.

use super::scroll::{ResultMark, Scroll, ScrollLine};
use crate::app::msg::Job;
use crate::data::{Category, GameResult, Records, Summary, Wins};
use crate::text::{clock, counted, grouped};

const RECENT_RESULTS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RecordsPage {
    /// The page, which has no lines until the records have been read.
    pub page: Scroll,
}

impl RecordsPage {
    pub(super) fn with_records(self, records: &Records) -> Self {
        Self { page: Scroll { lines: lines(records), ..self.page } }
    }

    pub(super) fn job(&self) -> Option<Job> {
        self.page.lines.is_empty().then_some(Job::LoadRecords)
    }
}

fn lines(records: &Records) -> Vec<ScrollLine> {
    let summaries = records.summaries();
    if summaries.is_empty() {
        return vec![ScrollLine::Text("No game has ended yet.".into())];
    }
    let section = |(category, summary): (Category, Summary)| {
        section(
            &category,
            &summary,
            &records.of(&category).filter(|result| result.is_counted()).collect::<Vec<_>>(),
        )
    };
    summaries.into_iter().flat_map(section).chain([ScrollLine::MarksKey]).collect()
}

fn section(category: &Category, summary: &Summary, results: &[&GameResult]) -> Vec<ScrollLine> {
    let Summary { games, all, clean, streak, won_by_program, .. } = *summary;
    let entry = |name: &str, text: String| ScrollLine::Entry(name.into(), text);
    let won = format!(
        "{} of {} ({}%), {} clean",
        grouped(all.wins as u64),
        counted(games, "game"),
        100 * all.wins / games,
        grouped(clean.wins as u64)
    );
    let mut lines = vec![
        ScrollLine::Heading(category.to_string()),
        entry("Won", won),
        entry("Streak", streak.to_string()),
    ];
    let programs = format!("{} won, not among your wins", counted(won_by_program, "game"));
    lines.extend((won_by_program > 0).then(|| entry("By the program", programs)));
    lines.extend(bests(category, all).map(|text| entry("Best", text)));
    let clean_bests = bests(category, clean).filter(|_| clean.wins < all.wins);
    lines.extend(clean_bests.map(|text| entry("Best clean", text)));
    lines.push(ScrollLine::Results(
        latest(results, RECENT_RESULTS).iter().map(|result| ResultMark::of(result)).collect(),
    ));
    lines.push(ScrollLine::Blank);
    lines
}

fn bests(category: &Category, wins: Wins) -> Option<String> {
    let noun = if matches!(category, Category::Spider { .. }) { "move" } else { "guess" };
    let score = wins.best_score.map(|score| format!("score {score}, ")).unwrap_or_default();
    Some(format!("{score}{}, {}", counted(wins.fewest_moves?, noun), clock(wins.fewest_seconds?)))
}

fn latest<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}
