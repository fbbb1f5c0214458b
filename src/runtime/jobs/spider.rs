//! Spider's jobs.

use std::time::Duration;

use super::context::{Context, Failure};
use crate::app::spider::{Answer, Job, Outlook};
use crate::engine::budget::Budget;
use crate::engine::spider::solver::{Resources, solve};
use crate::engine::spider::{coach, expert, players, rewind, winnable};
use crate::rules::spider::{Game, Visible};
use crate::store::game_file::{self, Overrides};
use crate::store::paths::expand_home;

const SOLVER_TIME: Duration = Duration::from_secs(20);
const INDICATOR_NODES: u64 = 2_000_000;
const INDICATOR_RESOURCES: Resources = Resources { threads: 1, megabytes: 128 };

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub fn perform(job: Job, context: &Context) -> Result<Answer, Failure> {
    let cancel = context.cancel;
    Ok(match job {
        Job::Advise(visible) => Answer::Advice(coach::advise(&visible)),
        Job::Pursue(visible, goal) => Answer::Advice(vec![coach::pursue(&visible, goal)]),
        Job::CheckOutlook(visible) => Answer::Outlook(outlook(&visible)),
        Job::Solve { board, megabytes } => {
            let budget = Budget::unlimited().within(SOLVER_TIME).cancelled_by(cancel);
            Answer::Solved(solve(&board, &budget, Resources { threads: cores(), megabytes }))
        }
        Job::CheckWinnable(board) => {
            let budget = Budget::of_nodes(INDICATOR_NODES).cancelled_by(cancel);
            Answer::Winnable(solve(&board, &budget, INDICATOR_RESOURCES))
        }
        Job::Rewind(Game { history, .. }) => {
            let later = history.played().into_iter().map(|(_, board)| board);
            let boards: Vec<_> = std::iter::once(history.start()).chain(later).cloned().collect();
            Answer::Rewind(rewind::last_winnable(&boards, cancel))
        }
        Job::FindWinnable { seed, variant } => {
            let deal = winnable::winnable_deal(seed, variant, cancel).ok_or(Failure::Cancelled)?;
            Answer::FoundDeal(deal, variant)
        }
        Job::OpenFile(path) => {
            let game = game_file::read_known(&expand_home(&path), Overrides::default(), "playing")?;
            Answer::Opened(Box::new(game))
        }
    })
}

fn outlook(visible: &Visible) -> Outlook {
    match players::obvious_win(visible) {
        Some(line) => Outlook::Trivial(line),
        None if expert::is_stuck(visible) => Outlook::Stuck,
        None => Outlook::Open,
    }
}
