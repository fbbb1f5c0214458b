//! The records, put into words and small charts.

use super::scroll::{Line, Mark, Scroll};
use crate::app::msg::{Job, PopupMsg, Request, Update};
use crate::app::shared::{Chain, Context};
use crate::data::{Category, GameResult, Records, Summary, Wins};
use crate::engine::spider::coach::Skill;
use crate::text::{clock, counted, grouped};

const RECENT_RESULTS: usize = 30;
const RECENT_RATES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RecordsPage {
    /// It has no lines until the records have been read.
    pub page: Scroll,
}

impl RecordsPage {
    pub(super) fn update(self, msg: PopupMsg, context: &Context) -> Update<Self> {
        match msg {
            PopupMsg::Records(records, trouble) => {
                let page = Scroll { lines: lines(&records), top: 0 };
                (Self { page }, Vec::from_iter(trouble.map(Request::refuse)))
            }
            msg => self.page.update(msg, context).map(|page| Self { page }),
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        self.page.lines.is_empty().then_some(Job::LoadRecords)
    }
}

fn lines(records: &Records) -> Vec<Line> {
    if records.summaries().is_empty() {
        return vec![Line::Text("No game has ended yet.".into())];
    }
    let section = |(category, summary): (Category, Summary)| {
        section(
            &category,
            &summary,
            &records.of(&category).filter(|it| it.is_counted()).collect::<Vec<_>>(),
        )
    };
    records.summaries().into_iter().flat_map(section).chain([Line::MarksKey]).collect()
}

fn section(category: &Category, summary: &Summary, results: &[&GameResult]) -> Vec<Line> {
    let Summary { games, all, clean, streak, .. } = *summary;
    let entry = |name: &str, text: String| Line::Entry(name.into(), text);
    let won = format!(
        "{} of {} ({}%), {} clean",
        grouped(all.wins as u64),
        counted(games, "game"),
        100 * all.wins / games,
        grouped(clean.wins as u64)
    );
    let mut lines = vec![
        Line::Heading(category.to_string()),
        entry("Won", won),
        entry("Streak", streak.to_string()),
    ];
    lines.extend(bests(category, all).map(|text| entry("Best", text)));
    let clean_bests = bests(category, clean).filter(|_| clean.wins < all.wins);
    lines.extend(clean_bests.map(|text| entry("Best clean", text)));
    lines.push(Line::Results(
        latest(results, RECENT_RESULTS).iter().map(|it| Mark::of(it)).collect(),
    ));
    lines.extend(error_rates(results));
    lines.push(Line::Blank);
    lines
}

fn bests(category: &Category, wins: Wins) -> Option<String> {
    let noun = if matches!(category, Category::Spider { .. }) { "move" } else { "guess" };
    let score = wins.best_score.map(|score| format!("score {score}, ")).unwrap_or_default();
    Some(format!("{score}{}, {}", counted(wins.fewest_moves?, noun), clock(wins.fewest_seconds?)))
}

/// The latest error rates, and whether the later half of them is better than the earlier.
fn error_rates(results: &[&GameResult]) -> Option<Line> {
    let rates: Vec<f64> = results.iter().filter_map(|result| result.error_rate).collect();
    let rates = latest(&rates, RECENT_RATES);
    let highest = rates.iter().copied().reduce(f64::max)?.max(f64::EPSILON);
    let mean = |rates: &[f64]| rates.iter().sum::<f64>() / rates.len() as f64;
    let (earlier, later) = rates.split_at(rates.len() / 2);
    let trend = if earlier.is_empty() {
        String::new()
    } else {
        let direction = if mean(later) <= mean(earlier) { "down" } else { "up" };
        format!(", {direction} from {:.1}", mean(earlier))
    };
    Some(Line::Trend {
        name: "Error rate",
        values: rates.iter().map(|rate| (rate / highest) as f32).collect(),
        remark: format!("{:.1} {}{trend}", mean(later), Skill::of(mean(later))),
    })
}

fn latest<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}
