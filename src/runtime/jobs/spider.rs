//! Spider's jobs.

use std::collections::HashMap;
use std::time::Duration;

use super::context::{Context, Failure};
use super::typed_path::typed_path;
use crate::app::shared::records::Records;
use crate::app::spider::{Answer, Bests, Job, Outlook};
use crate::engine::budget::Budget;
use crate::engine::spider::solver::solve;
use crate::engine::spider::{coach, expert, players, rewind, winnable};
use crate::rules::spider::{Game, Visible};
use crate::store::game_file::{self, Overrides};

const SOLVER_TIME: Duration = Duration::from_secs(20);
const INDICATOR_NODES: u64 = 2_000_000;
const INDICATOR_MEGABYTES: usize = 128;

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
            let budget =
                Budget { threads: cores(), ..Budget::time(SOLVER_TIME).with_megabytes(megabytes) };
            Answer::Solved(solve(&board, &budget.start(cancel)))
        }
        Job::CheckWinnable(board) => {
            let budget = Budget::nodes(INDICATOR_NODES).with_megabytes(INDICATOR_MEGABYTES);
            Answer::Winnable(solve(&board, &budget.start(cancel)))
        }
        Job::Rewind(Game { history, .. }) => {
            let later = history.played().into_iter().map(|(_, board)| board);
            let boards: Vec<_> = std::iter::once(history.start()).chain(later).cloned().collect();
            Answer::Rewind(rewind::last_winnable(&boards, cancel, context.progress))
        }
        Job::FindWinnable { seed, variant } => {
            let deal = winnable::winnable_deal(seed, variant, cancel).ok_or(Failure::Cancelled)?;
            Answer::FoundDeal(deal, variant)
        }
        Job::OpenFile(path) => {
            Answer::Opened(Box::new(game_file::read(&typed_path(&path), Overrides::default())?))
        }
        Job::Chances { game, known } => {
            let mut tables: Vec<_> = game.decisions().into_iter().map(|(start, _)| start).collect();
            tables.push(game.board().visible().clone());
            tables.dedup();
            let known: HashMap<_, _> = known.into_iter().collect();
            let with_chance = |table: Visible| {
                let chance = known.get(&table).copied().unwrap_or_else(|| coach::chance(&table));
                if cancel.is_raised() { Err(Failure::Cancelled) } else { Ok((table, chance)) }
            };
            Answer::Chances(tables.into_iter().map(with_chance).collect::<Result<_, _>>()?)
        }
        Job::FindBests { attempt } => Answer::Bests(bests(&context.records()?, attempt)),
        Job::Tutor(table, line) => Answer::Tutor(Box::new(coach::grade_line(&table, &line))),
        Job::Grade(table, line) => Answer::Graded(Box::new(coach::grade_line(&table, &line))),
        Job::Review(game) => {
            let progress = |done, all| (context.progress)(done as f32 / all as f32);
            Answer::Review(coach::review(&game, cancel, progress)?)
        }
        Job::PlayAsExpert(game) => Answer::Expert(coach::expert_result(&game)),
        Job::CheckLesson(index, board) => {
            let lesson = &coach::lessons()[index];
            let way = lesson.way_from(&board);
            Answer::LessonChecked {
                is_out_of_reach: way.is_none() && lesson.is_out_of_reach(&board),
                way,
            }
        }
        Job::FindPractice { seed, suits } => {
            let board = coach::practice_position(seed, suits, cancel)?;
            let best = coach::advise(board.visible()).swap_remove(0).moves;
            Answer::Practice(Box::new(board), best)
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

/// `None` if the win did not reach the records.
fn bests(records: &Records, attempt: u64) -> Option<Bests> {
    let win = records.get(attempt)?;
    let others = records.results().iter().filter(|result| result.attempt != attempt).cloned();
    let before = Records::new(others, Default::default()).summaries();
    let before = before.get(&win.category).copied().unwrap_or_default();
    let streak = records.summaries().get(&win.category)?.streak;
    Some(Bests { before: if win.aids.is_empty() { before.clean } else { before.all }, streak })
}
