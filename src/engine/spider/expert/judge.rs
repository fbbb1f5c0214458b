//! Asking the network about many positions that share most of their columns.

use fearless_simd::{Level, Simd, dispatch};

use super::block::Feature;
use super::census::Census;
use super::features::{CHANGING_FEATURES, RELATIONS};
use super::lanes::StoredLanes;
use super::mind::Mind;
use super::network::{Code, Market, Network, Pool, Row};
use super::outline::Outline;
use super::overview::Outlines;
use super::stacks::{Removed, StackId, Stacks};
use super::{features, market};
use crate::rules::spider::{Column, PerColumn, RUN_LENGTH};

const NOT_STUDIED: u32 = u32::MAX;

/// The network's answers for a position, and the features behind them that the guide uses too.
#[derive(Default)]
pub struct Judgement {
    pub answers: [f32; 2],
    pub table: [Feature; CHANGING_FEATURES],
    pub relations: [StoredLanes; RELATIONS],
}

/// What has been worked out under one census.
struct Scene {
    census: Census,
    /// The census's shares of the hidden layer and of the market.
    steady: Row,
    market: Market,
    /// For each stack, its place in the judge's `codes`, `markets` and `outlines`.
    places: Vec<u32>,
}

/// Judges the positions of one search, remembering what it has worked out about each column.
pub struct Judge<'n> {
    mind: &'n Mind,
    /// The mind's network for this search.
    network: &'n Network,
    /// The widest vector instructions that this CPU has. They reach only the code inlined into a
    /// `dispatch!`, hence the `#[inline(always)]` on everything that one calls.
    pub level: Level,
    /// The scene at the search's start, then one for each set of runs that the search has finished.
    scenes: Vec<Scene>,
    codes: Vec<Code>,
    markets: Vec<Market>,
    outlines: Vec<Outline>,
    /// The position whose neighbours are being judged.
    scene: usize,
    focus: PerColumn<usize>,
    focus_outlines: Outlines,
    focus_market: Market,
}

impl<'n> Judge<'n> {
    pub fn new(mind: &'n Mind) -> Self {
        Self {
            mind,
            network: mind.network(0),
            level: Level::new(),
            scenes: Vec::new(),
            codes: Vec::new(),
            markets: Vec::new(),
            outlines: Vec::new(),
            scene: 0,
            focus: PerColumn::default(),
            focus_outlines: Outlines::default(),
            focus_market: Market::default(),
        }
    }

    /// Whether what the judge remembers holds for a search that starts with this census.
    pub fn knows(&self, census: &Census) -> bool {
        self.scenes.first().is_some_and(|scene| scene.census == *census)
    }

    pub fn restart(&mut self, census: Census) {
        self.network = self.mind.network(census.deals_left);
        self.scenes.clear();
        self.codes.clear();
        self.markets.clear();
        self.outlines.clear();
        self.add_scene(census);
    }

    /// The census of the position in focus.
    #[inline(always)]
    pub fn census(&self) -> &Census {
        &self.scenes[self.scene].census
    }

    pub fn focus_on(&mut self, stacks: &Stacks, columns: &PerColumn<StackId>, removed: Removed) {
        let known = self.scenes.iter().position(|scene| scene.census.removed == removed);
        self.scene = known.unwrap_or_else(|| self.add_scene(self.scenes[0].census.after(removed)));
        for (column, &id) in columns.iter() {
            let place = self.place_of(stacks, id);
            self.put(column, place);
        }
        dispatch!(self.level, simd => {
            self.focus_market = self.scenes[self.scene].market;
            for &place in self.focus.values() {
                for (code, share) in self.focus_market.iter_mut().zip(&self.markets[place]) {
                    code.add(simd, share);
                }
            }
        });
    }

    /// Judges the position in focus.
    pub fn judge(&self) -> Judgement {
        self.judge_after(&[])
    }

    /// `swaps` are the places, old and new, of the columns that `focus_market` has yet to follow.
    fn judge_after(&self, swaps: &[[usize; 2]]) -> Judgement {
        dispatch!(self.level, simd => self.judge_using(simd, swaps))
    }

    #[inline(always)]
    fn judge_using<S: Simd>(&self, simd: S, swaps: &[[usize; 2]]) -> Judgement {
        let Scene { census, steady, .. } = &self.scenes[self.scene];
        let overview = self.focus_outlines.overview(simd);
        let relations = features::of_relations(simd, &overview);
        let table = features::of_table(census, &overview);
        let (mut pool, mut hidden) = (Pool::default(), *steady);
        for feature in table {
            self.network.add_to_hidden(simd, &mut hidden, feature);
        }
        for (lane, &place) in self.focus.values().enumerate() {
            let mut code = self.codes[place];
            for relation in &relations {
                self.network.add_to_code(simd, &mut code, relation[lane]);
            }
            pool[0].pool(simd, &code[0]);
            pool[1].pool(simd, &code[1]);
        }
        let none = const { &[Row::ZERO; RUN_LENGTH] };
        let mut shares = [[none; 2]; 2];
        for (shares, &[old, new]) in shares.iter_mut().zip(swaps) {
            *shares = [&self.markets[old], &self.markets[new]];
        }
        for (rank, &(mut code)) in self.focus_market.iter().enumerate() {
            for [old, new] in shares {
                code.subtract(simd, &old[rank]);
                code.add(simd, &new[rank]);
            }
            pool[2].pool(simd, &code);
        }
        Judgement { answers: self.network.answers(simd, &pool, &hidden), table, relations }
    }

    /// Judges the position in focus with one or two different columns replaced.
    pub fn judge_with<const N: usize>(
        &mut self,
        stacks: &Stacks,
        changes: [(Column, StackId); N],
    ) -> Judgement {
        const { assert!(N <= 2, "the market follows two columns at most") };
        let before = self.focus;
        for (column, id) in changes {
            let place = self.place_of(stacks, id);
            self.put(column, place);
        }
        let judgement =
            self.judge_after(&changes.map(|(column, _)| [before[column], self.focus[column]]));
        for (column, _) in changes {
            self.put(column, before[column]);
        }
        judgement
    }

    #[inline(always)]
    fn put(&mut self, column: Column, place: usize) {
        self.focus[column] = place;
        self.focus_outlines.set(column, &self.outlines[place]);
    }

    fn add_scene(&mut self, census: Census) -> usize {
        let (mut steady, mut market) = (Row::ZERO, Market::default());
        dispatch!(self.level, simd => {
            for feature in features::of_census(&census) {
                self.network.add_to_hidden(simd, &mut steady, feature);
            }
            market::of_census(&census, #[inline(always)] |rank, feature| {
                self.network.add_to_rank(simd, &mut market[rank], feature);
            });
        });
        self.scenes.push(Scene { census, steady, market, places: Vec::new() });
        self.scenes.len() - 1
    }

    #[inline(always)]
    fn place_of(&mut self, stacks: &Stacks, id: StackId) -> usize {
        match self.scenes[self.scene].places.get(id as usize) {
            Some(&place) if place != NOT_STUDIED => place as usize,
            _ => self.study(stacks, id),
        }
    }

    fn study(&mut self, stacks: &Stacks, id: StackId) -> usize {
        let (Scene { census, places, .. }, place) =
            (&mut self.scenes[self.scene], self.codes.len());
        places.resize(places.len().max(stacks.len().next_multiple_of(256)), NOT_STUDIED);
        places[id as usize] = place as u32;
        dispatch!(self.level, simd => {
            let (outline, mut code) = (Outline::of(stacks, id), Code::default());
            features::of_column(census, stacks, id, &outline, #[inline(always)] |feature| {
                self.network.add_to_code(simd, &mut code, feature);
            });
            self.markets.push(Market::default());
            let share = &mut self.markets[place];
            market::of_column(stacks, id, #[inline(always)] |rank, feature| {
                self.network.add_to_rank(simd, &mut share[rank], feature);
            });
            self.codes.push(code);
            self.outlines.push(outline);
        });
        place
    }
}
