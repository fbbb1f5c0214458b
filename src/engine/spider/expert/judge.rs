//! Asking the network about many positions that share most of their columns.

use super::features::{CHANGING_FEATURES, Context, Feature};
use super::network::{HIDDEN, Network, Row, vectorised};
use super::outline::{Outline, Outlines};
use super::stacks::{StackId, Stacks};
use crate::rules::spider::{Column, PerColumn, Visible};

const NOT_STUDIED: u32 = u32::MAX;

/// Judges the positions of one search, remembering what it has worked out about each column.
pub struct Judge<'n> {
    network: &'n Network,
    pub context: Context,
    steady: Row<HIDDEN>,
    /// For each stack, its place in `shares` and `outlines`.
    places: Vec<u32>,
    shares: Vec<Row<HIDDEN>>,
    outlines: Vec<Outline>,
    features: Vec<Feature>,
    /// The position whose neighbours are being judged.
    focus: PerColumn<usize>,
    focus_outlines: Outlines,
    focus_sum: Row<HIDDEN>,
}

impl<'n> Judge<'n> {
    pub fn new(network: &'n Network, visible: &Visible) -> Self {
        Self {
            network,
            context: Context::of(visible),
            steady: Row::ZERO,
            places: Vec::new(),
            shares: Vec::new(),
            outlines: Vec::new(),
            features: Vec::new(),
            focus: PerColumn::default(),
            focus_outlines: Outlines::default(),
            focus_sum: Row::ZERO,
        }
    }

    /// Forgets everything but its memory's capacity, ready for a search from `visible`.
    pub fn restart(&mut self, visible: &Visible) {
        self.context = Context::of(visible);
        self.steady = Row::ZERO;
        for feature in self.context.steady_features() {
            self.steady.add(&self.network.table[usize::from(feature)]);
        }
        self.places.clear();
        self.shares.clear();
        self.outlines.clear();
    }

    pub fn focus_on(&mut self, stacks: &Stacks, columns: &PerColumn<StackId>) {
        self.focus = columns.map(|&id| self.place_of(stacks, id));
        for (column, &place) in self.focus.iter() {
            self.focus_outlines.set(column, &self.outlines[place]);
        }
        vectorised(
            #[inline(always)]
            || {
                let mut sum = self.steady;
                for &place in self.focus.values() {
                    sum.add(&self.shares[place]);
                }
                self.focus_sum = sum;
            },
        );
    }

    /// The network's answers for the position in focus with two different columns replaced.
    pub fn judge(
        &mut self,
        stacks: &Stacks,
        changes: [(Column, StackId); 2],
        removed: usize,
    ) -> [f32; 2] {
        let [(first, first_place), (second, second_place)] =
            changes.map(|(column, id)| (column, self.place_of(stacks, id)));
        let (old_first, old_second) = (self.focus[first], self.focus[second]);
        self.focus_outlines.set(first, &self.outlines[first_place]);
        self.focus_outlines.set(second, &self.outlines[second_place]);
        let answers = vectorised(
            #[inline(always)]
            || {
                let mut columns = Row::ZERO;
                let (gained, lost) = (
                    [&self.shares[first_place], &self.shares[second_place]],
                    [&self.shares[old_first], &self.shares[old_second]],
                );
                for (unit, sum) in columns.0.iter_mut().enumerate() {
                    *sum = self.focus_sum.0[unit] + (gained[0].0[unit] + gained[1].0[unit])
                        - (lost[0].0[unit] + lost[1].0[unit]);
                }
                let mut parts = [&columns; CHANGING_FEATURES + 1];
                let features = self.context.changing_features(&self.focus_outlines, removed);
                for (part, feature) in parts.iter_mut().zip(features) {
                    *part = &self.network.table[usize::from(feature)];
                }
                self.network.answer(parts)
            },
        );
        self.focus_outlines.set(first, &self.outlines[old_first]);
        self.focus_outlines.set(second, &self.outlines[old_second]);
        answers
    }

    fn place_of(&mut self, stacks: &Stacks, id: StackId) -> usize {
        let index = id as usize;
        if self.places.len() <= index {
            self.places.resize(index + 64, NOT_STUDIED);
        }
        if self.places[index] == NOT_STUDIED {
            self.places[index] = self.shares.len() as u32;
            self.study(stacks, id);
        }
        self.places[index] as usize
    }

    fn study(&mut self, stacks: &Stacks, id: StackId) {
        vectorised(
            #[inline(always)]
            || {
                let outline = Outline::of(stacks, id);
                self.features.clear();
                self.context.column_features(stacks, id, &outline, &mut self.features);
                self.shares.push(self.network.mix(&self.network.code(&self.features)));
                self.outlines.push(outline);
            },
        );
    }
}
