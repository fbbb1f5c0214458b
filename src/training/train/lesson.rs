//! What is kept of a game for the network to learn from.

use fearless_simd::{Level, dispatch};

use crate::engine::spider::expert::block::Feature;
use crate::engine::spider::expert::mind::phase;
use crate::engine::spider::expert::network::Question;
use crate::engine::spider::expert::outline::Outline;
use crate::engine::spider::expert::overview::Outlines;
use crate::engine::spider::expert::search::{Ending, NodeId, Search};
use crate::engine::spider::expert::{features, market};
use crate::rules::spider::{COLUMNS, RUN_LENGTH};

/// Plans that follow one another, each learning from the next.
pub struct Episode {
    pub decisions: Vec<Decision>,
    /// `None` if the game went on, and the last decision only stands for its value.
    pub reward: Option<f32>,
}

impl Episode {
    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let lessons = self.decisions.iter().flat_map(|it| it.on_the_way.iter().chain([&it.end]));
        lessons.map(|lesson| size_of::<Decision>() + size_of_val(&*lesson.features)).sum()
    }
}

/// One plan of a game.
pub struct Decision {
    pub end: Lesson,
    /// Positions before the end, which are worth what it is worth.
    pub on_the_way: Vec<Lesson>,
    /// How much better than average the cards that came next were.
    pub luck: f32,
}

/// Where in a plan a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Start,
    /// At a card about to turn, or a finished run.
    Advance,
    /// On the way to a deal, with holes still to fill.
    Filling,
    Deal,
}

impl Kind {
    pub fn of(ending: Ending) -> Self {
        if ending == Ending::Deal { Self::Deal } else { Self::Advance }
    }

    pub fn question(self) -> Question {
        match self {
            Self::Start | Self::Advance => Question::PlayOn,
            Self::Filling | Self::Deal => Question::Deal,
        }
    }

    /// The noisier its targets, the less a lesson counts.
    pub fn weight(self) -> f32 {
        match self {
            Self::Advance | Self::Filling => 1.0,
            Self::Start => 0.5,
            Self::Deal => 0.3,
        }
    }
}

/// A position's features, and what to ask about it.
#[derive(Clone)]
pub struct Lesson {
    /// Those of each column in turn, then those of each rank, then those of the table.
    features: Box<[Feature]>,
    starts: [u16; COLUMNS + RUN_LENGTH + 1],
    pub phase: usize,
    pub kind: Kind,
}

impl Lesson {
    pub fn of(search: &mut Search, id: NodeId, kind: Kind) -> Self {
        let (node, stacks) = (&search.nodes[id as usize], &search.stacks);
        search.judge.focus_on(stacks, &node.columns, node.removed);
        let census = search.judge.census();
        let outlines = node.columns.map(|&stack| Outline::of(stacks, stack));
        let mut table = Outlines::default();
        outlines.iter().for_each(|(column, outline)| table.set(column, outline));
        let (relations, of_table) = dispatch!(Level::new(), simd => {
            let overview = table.overview(simd);
            (features::of_relations(simd, &overview), features::of_table(census, &overview))
        });

        let (mut all, mut starts) = (Vec::with_capacity(700), [0; _]);
        let mut of_ranks = Vec::with_capacity(200);
        market::of_census(census, |rank, feature| of_ranks.push((rank, feature)));
        for (column, &stack) in node.columns.iter() {
            features::of_column(census, stacks, stack, &outlines[column], |found| all.push(found));
            all.extend(relations.iter().map(|relation| relation[column.index()]));
            starts[column.index() + 1] = all.len() as u16;
            market::of_column(stacks, stack, |rank, feature| of_ranks.push((rank, feature)));
        }
        of_ranks.sort_by_key(|&(rank, _)| rank);
        for (rank, feature) in of_ranks {
            all.push(feature);
            starts[COLUMNS + rank + 1] = all.len() as u16;
        }
        all.extend(features::of_census(census).chain(of_table));
        Self { features: all.as_slice().into(), starts, phase: phase(census.deals_left), kind }
    }

    #[inline(always)]
    pub fn columns(&self) -> impl Iterator<Item = &[Feature]> {
        self.between(&self.starts[..=COLUMNS])
    }

    #[inline(always)]
    pub fn ranks(&self) -> impl Iterator<Item = &[Feature]> {
        self.between(&self.starts[COLUMNS..])
    }

    #[inline(always)]
    pub fn table(&self) -> &[Feature] {
        &self.features[self.starts[COLUMNS + RUN_LENGTH].into()..]
    }

    #[inline(always)]
    fn between(&self, starts: &[u16]) -> impl Iterator<Item = &[Feature]> {
        starts.windows(2).map(|bounds| &self.features[bounds[0].into()..bounds[1].into()])
    }
}
