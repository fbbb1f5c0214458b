//! Simulated people. Each is a player that may also make careless slips, repeat one kind of mistake
//! (its *vice*), or use undo.

use std::ops::ControlFlow;

use strum::VariantArray;

use super::principles::{CountingStyle, links_off_suit};
use super::stand_in::StandIn;
use crate::engine::spider::coach::Mistake;
use crate::engine::spider::expert::tactics::Breadth;
use crate::engine::spider::players::points::Counts;
use crate::engine::spider::players::{GREEDY, PLAYERS, Player, deal_from, play_out};
use crate::engine::spider::reach::{Table, explore};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, Game, Move, Suits, Visible};

/// After losing, a person who uses undo goes back and tries another way up to this many times.
const SECOND_TRIES: usize = 2;

/// Two unrelated groups of players. The rating is fitted on one, and checked on the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum PlayerFamily {
    /// Parlour's own players, and counting players with other points
    Own,
    /// Stand-ins, whose scoring shares nothing with Parlour's own players
    StandIns,
}

/// How a person plans when not making a mistake.
#[derive(Clone, Copy)]
pub enum Planner {
    Named(Player),
    Counting(CountingStyle),
    StandIn(StandIn),
}

#[derive(Clone, Copy)]
pub struct Person {
    pub planner: Planner,
    /// The percentage of decisions in which the person is careless.
    pub slips: usize,
    /// A kind of mistake, and the percentage of decisions in which the person makes it if possible.
    pub vice: Option<(Mistake, usize)>,
    pub undoes: bool,
}

impl Person {
    pub fn drawn(family: PlayerFamily, rng: &mut SeededRng) -> Self {
        let mut between = |least: usize, most: usize| least + rng.below(most - least + 1);
        let planner = match (family, between(0, 2)) {
            (PlayerFamily::Own, 0) => {
                // The strongest players are too slow to play so many games, and no person plays
                // like `random`.
                let left_out = ["expert", "expert-deep", "count-5", "random"];
                let players = PLAYERS.iter().filter(|player| !left_out.contains(&player.name));
                let players: Vec<Player> = players.copied().collect();
                Planner::Named(players[between(0, players.len() - 1)])
            }
            (PlayerFamily::Own, _) => {
                let (depth, replans_each_move) = (between(1, 4), between(0, 1) == 0);
                let mut up_to = |most| between(0, most) as i32;
                let points = Counts {
                    finished_runs: up_to(30),
                    turned_cards: 5 + up_to(25),
                    empty_columns: up_to(8),
                    joins: 2 + up_to(6),
                    next_place: up_to(3),
                    next_join: up_to(1),
                    next_round: up_to(1),
                    next_empty: up_to(1),
                };
                Planner::Counting(CountingStyle {
                    points,
                    replans_each_move,
                    ..CountingStyle::with_depth(depth)
                })
            }
            (PlayerFamily::StandIns, _) => Planner::StandIn(StandIn {
                depth: between(1, 5),
                empty_column: between(15, 40) as i32,
                turn: between(35, 70) as i32,
            }),
        };
        let vice = (Mistake::VARIANTS[between(0, Mistake::VARIANTS.len() - 1)], between(5, 25));
        Self {
            planner,
            slips: [0, 0, 5, 20][between(0, 3)],
            vice: Some(vice).filter(|_| between(0, 3) == 0),
            undoes: between(0, 2) == 0,
        }
    }

    pub fn wins_without_undo(self, board: Board, rng: &mut SeededRng) -> bool {
        play_out(board, |position| self.plan(position, rng)).1.visible().is_won()
    }

    /// A whole game as the records would keep it, with any lines that were undone.
    pub fn game(self, board: Board, rng: &mut SeededRng) -> Game {
        let mut game = self.play_on(Game::starting_from(board, None), rng);
        for _ in 0..SECOND_TRIES {
            if self.undoes && !game.board().visible().is_won() {
                let earlier = game.seek(rng.below(game.history.cursor() + 1));
                let other = earlier.play(&(GREEDY.plan)(earlier.board().visible()));
                let second = self.play_on(other.unwrap_or(earlier), rng);
                let is_better = second.board().visible().is_won()
                    || second.history.cursor() > game.history.cursor();
                game = if is_better { second } else { second.go_to(game.history.here()) };
            }
        }
        game
    }

    fn play_on(self, mut game: Game, rng: &mut SeededRng) -> Game {
        loop {
            let position = game.board().visible().clone();
            let mut plan = self.plan(&position, rng);
            if self.undoes && rng.below(2) == 0 {
                (game, plan) = with_peeks(game, plan);
            }
            match game.play(&plan) {
                Ok(next) if next.board().visible().has_advanced_from(&position) => game = next,
                _ => return game,
            }
        }
    }

    fn plan(self, position: &Visible, rng: &mut SeededRng) -> Vec<Move> {
        let vice = self.vice.filter(|&(_, rate)| rng.below(100) < rate);
        let unusual = match vice {
            Some((kind, _)) => self.plan_with(kind, position, rng),
            None if rng.below(100) < self.slips => self.careless_plan(position, rng),
            None => Vec::new(),
        };
        match position.first_decision(&unusual) {
            (moves, true) => moves.to_vec(),
            _ => self.planner.plan(position, |_| 0),
        }
    }

    /// Either the greedy player's plan, or the usual plan with a pointless move added.
    fn careless_plan(self, position: &Visible, rng: &mut SeededRng) -> Vec<Move> {
        match rng.below(2) {
            0 => (GREEDY.plan)(position),
            _ => with_extra_move(position, self.planner.plan(position, |_| 0), |_, _| true, rng),
        }
    }

    /// A plan that makes the mistake `vice`, if the position allows it.
    fn plan_with(self, vice: Mistake, position: &Visible, rng: &mut SeededRng) -> Vec<Move> {
        let usual = || self.planner.plan(position, |_| 0);
        let fills = |before: &Visible, after: &Visible| {
            after.empty_columns().count() < before.empty_columns().count()
        };
        match vice {
            Mistake::EarlyDeal => deal_from(position, position.clone(), Vec::new()),
            Mistake::EmptyColumn => with_extra_move(position, usual(), fills, rng),
            Mistake::MissedRun => {
                self.planner.plan(position, |table| -200 * table.finished_runs() as i32)
            }
            // With one suit there is no other suit to build on, so the player skips joins instead.
            Mistake::MissedJoin if position.variant().suits == Suits::One => {
                worst_similar_plan(position, usual(), vice)
            }
            Mistake::MissedJoin => self.planner.plan(position, |table| 6 * links_off_suit(table)),
            Mistake::NextTurn | Mistake::NextEmpty => worst_similar_plan(position, usual(), vice),
        }
    }
}

impl Planner {
    /// `bias` is added to the score of every table, in the counting players' points.
    fn plan(self, position: &Visible, bias: fn(&Table) -> i32) -> Vec<Move> {
        match self {
            Self::Named(player) => (player.plan)(position),
            Self::Counting(style) => CountingStyle { advice: bias, ..style }.plan(position),
            Self::StandIn(stand_in) => stand_in.plan(position, bias),
        }
    }
}

/// Inserts a random extra move before the last move of `plan`. `is_wanted` is given the positions
/// before and after the extra move, and the last move must still show a card. If no move fits, the
/// plan is returned unchanged.
fn with_extra_move(
    start: &Visible,
    plan: Vec<Move>,
    is_wanted: impl Fn(&Visible, &Visible) -> bool,
    rng: &mut SeededRng,
) -> Vec<Move> {
    let Some((&last, lead)) = plan.split_last() else { return plan };
    let before = start.preview_end(lead);
    let mut extras = before.legal_moves();
    extras.retain(|&extra| {
        before.first_decision(&[extra, last]) == (&[extra, last], true)
            && is_wanted(&before, &before.preview_end(&[extra]))
    });
    rng.pick(&extras).map_or(plan.clone(), |&extra| [lead, &[extra, last]].concat())
}

/// Finds the way to turn a card within three moves that is worst for the count that `vice`
/// neglects, but is otherwise as tidy as `plan`. Returns `plan` if none is worse.
fn worst_similar_plan(start: &Visible, plan: Vec<Move>, vice: Mistake) -> Vec<Move> {
    let count = |counts: Counts| match vice {
        Mistake::NextTurn => counts.next_round,
        Mistake::NextEmpty => counts.next_empty,
        _ => counts.joins,
    };
    let usual = Counts::after(start, &plan);
    let mut worst = (count(usual), plan);
    let _ = explore(start, 3, &[Breadth::Basic], |table| {
        let counts = Counts::of(&table);
        let keeps_joins = counts.joins >= usual.joins || vice == Mistake::MissedJoin;
        let is_as_tidy = keeps_joins && counts.empty_columns == usual.empty_columns;
        if table.is_turning() && is_as_tidy && count(counts) < worst.0 {
            worst = (count(counts), table.line());
        }
        ControlFlow::Continue(true)
    });
    worst.1
}

/// Peeks at the card that `plan` turns and at every card that a single move turns, undoing each
/// try. Returns the game with those tries in its history, and the line to play. That is the first
/// line whose card lets another card be turned, or else `plan`.
fn with_peeks(game: Game, plan: Vec<Move>) -> (Game, Vec<Move>) {
    let (position, here) = (game.board().visible().clone(), game.history.cursor());
    let turns = |start: &Visible, line: &[Move]| start.preview_end(line).turning_column().is_some();
    let others = position.legal_moves().into_iter().map(|single| vec![single]);
    let lines: Vec<Vec<Move>> =
        std::iter::once(plan.clone()).chain(others).filter(|line| turns(&position, line)).collect();
    let leads_on = |line: &&Vec<Move>| {
        let after = game.board().play_all(line);
        after.is_ok_and(|after| turns(after.visible(), &(GREEDY.plan)(after.visible())))
    };
    let kept = lines.iter().find(leads_on).cloned().unwrap_or(plan);
    let try_out = |game: Game, line: &Vec<Move>| game.play(line).unwrap_or(game).seek(here);
    (lines.iter().fold(game, try_out), kept)
}
