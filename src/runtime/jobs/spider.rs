//! Spider's jobs.

use std::collections::HashMap;
use std::time::Duration;

use super::coaching;
use super::context::{Failure, JobContext};
use crate::app::spider::{
    Bests, ExerciseMsg, Job, Msg, Outlook, PlayMsg, ReviewMsg, ScreenMsg, Start,
};
use crate::data::{Category, Records, Summary};
use crate::engine::budget::Budget;
use crate::engine::spider::difficulty::pick_deal;
use crate::engine::spider::rewind::GameVerdict;
use crate::engine::spider::{coach, expert, players, rewind, winnable};
use crate::rules::rng::splitmix64;
use crate::rules::spider::{Game, Visible};
use crate::store::game_file::{self, Overrides};
use crate::store::paths::typed_path;

const SOLVER_TIME: Duration = Duration::from_secs(20);
const INDICATOR_NODES: u64 = 2_000_000;
const INDICATOR_MEGABYTES: usize = 128;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub fn perform(job: Job, context: &JobContext) -> Result<Msg, Failure> {
    let cancel = context.cancel;
    let to_exercise = |msg| Msg::Screen(ScreenMsg::Exercise(msg));
    Ok(match job {
        Job::Advise(visible) => Msg::Play(PlayMsg::Advice(coach::advise(&visible))),
        Job::Pursue(visible, goal) => {
            Msg::Play(PlayMsg::Advice(vec![coach::pursue(&visible, goal)]))
        }
        Job::CheckOutlook(visible) => Msg::Play(PlayMsg::Outlook(outlook(&visible))),
        Job::Solve { game, megabytes } => {
            let budget =
                Budget { threads: cores(), ..Budget::time(SOLVER_TIME).with_megabytes(megabytes) };
            Msg::Play(PlayMsg::Solved(GameVerdict::of(&game, budget, cancel)))
        }
        Job::CheckWinnable(game) => {
            let budget = Budget::nodes(INDICATOR_NODES).with_megabytes(INDICATOR_MEGABYTES);
            Msg::Play(PlayMsg::Winnable(GameVerdict::of(&game, budget, cancel)))
        }
        Job::Rewind(Game { history, .. }) => {
            let boards: Vec<_> = history.boards().collect();
            Msg::Play(PlayMsg::Rewound(rewind::last_winnable(&boards, cancel, context.progress)))
        }
        Job::FindDeal { mut seed, variant, difficulty, is_winnable } => loop {
            let deal = match difficulty {
                Some(difficulty) => pick_deal(seed, variant, difficulty, cancel)?,
                None => winnable::winnable_deal(seed, variant, cancel).ok_or(Failure::Cancelled)?,
            };
            if difficulty.is_none()
                || !is_winnable
                || winnable::is_won_within_budget(deal, variant, cancel)
            {
                break Msg::FoundDeal(deal, variant, is_winnable);
            }
            seed = splitmix64(seed);
        },
        Job::ReadFile(path) => Msg::FileRead(Box::new(game_file::read(
            &typed_path(&path, "".as_ref()),
            Overrides::default(),
        )?)),
        Job::Chances { game, known } => {
            let mut positions: Vec<_> =
                game.decisions().into_iter().map(|decision| decision.position).collect();
            positions.push(game.board().visible().clone());
            positions.dedup();
            let known: HashMap<_, _> = known.into_iter().collect();
            let with_chance = |position: Visible| {
                let chance =
                    known.get(&position).copied().unwrap_or_else(|| coach::chance(&position));
                if cancel.is_raised() { Err(Failure::Cancelled) } else { Ok((position, chance)) }
            };
            Msg::Play(PlayMsg::Chances(
                positions.into_iter().map(with_chance).collect::<Result<_, _>>()?,
            ))
        }
        Job::FindBests(attempt) => Msg::Play(PlayMsg::Bests(bests(&context.records()?, attempt))),
        Job::FindOtherTry(this) => {
            Msg::Play(PlayMsg::HasOtherTry(context.records()?.has_other(&this)))
        }
        Job::FindDaily(date, variant) => {
            let wanted = Category::Spider { suits: variant.suits.count() };
            match context.records()?.daily(date, |category| category == wanted) {
                Some(id) => Msg::Start(Start::TakeUp(Box::new(context.spider(id)?))),
                None => Msg::NewDaily(date, variant),
            }
        }
        Job::Load(id) => Msg::Start(Start::TakeUp(Box::new(context.spider(id)?))),
        Job::Tutor(position, line, peeked) => {
            Msg::Play(PlayMsg::Tutored(Box::new(coach::grade_line(&position, &line, &peeked))))
        }
        Job::Grade(position, line) => {
            to_exercise(ExerciseMsg::Graded(Box::new(coach::grade_line(&position, &line, &[]))))
        }
        Job::Review(game) => {
            let progress = |done, all| (context.progress)(done as f32 / all as f32);
            Msg::Screen(ScreenMsg::Reviewed(coach::review(&game.as_seen(), cancel, progress)?))
        }
        Job::PlayAsExpert(game) => {
            Msg::Screen(ScreenMsg::Review(ReviewMsg::ExpertPlayed(coach::expert_result(&game))))
        }
        Job::CheckLesson(index, board) => {
            let lesson = &coach::lessons()[index];
            let solution = lesson.solution_from(&board);
            let is_out_of_reach = solution.is_none() && lesson.is_out_of_reach(&board);
            let solution = solution.unwrap_or_default();
            to_exercise(ExerciseMsg::LessonChecked { solution, is_out_of_reach })
        }
        Job::FindPractice { seed, practice, passed, shown } => {
            coaching::find_practice(seed, practice, &passed, shown, context)?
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

/// The player's bests before this win, and their streak after it. Returns `None` if the win is not
/// in the records.
fn bests(records: &Records, attempt: u64) -> Option<Bests> {
    let win = records.get(attempt)?;
    let category = win.category();
    let before = Summary::of(records.of(&category).filter(|result| result.order < win.order));
    let streak =
        Summary::of(records.of(&category).filter(|result| result.order <= win.order)).streak.now;
    Some(Bests { before: if win.aids.is_empty() { before.clean } else { before.all }, streak })
}
