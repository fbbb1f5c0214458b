//! Interned columns.
//!
//! A search meets the same few columns in thousands of positions. Each gets a number the first
//! time, so a position is ten numbers, and what is computed for a column is cached.

use rustc_hash::FxHashMap;

use crate::rules::rng::splitmix64;
use crate::rules::spider::{Card, Pile, RUN_LENGTH, Suit};

/// A set of ranks, with the ace in bit 0. Bit 13 stands for the card that a king would go on, which
/// no column ever offers.
pub type Ranks = u16;
/// A set of cards: sixteen bits of [`Ranks`] for each suit.
pub type CardSet = u64;

pub const fn card_bit(suit: u8, rank: u8) -> CardSet {
    1 << (suit * 16 + rank)
}

/// Cards of one suit, descending from `high` to `low`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub suit: u8,
    pub high: u8,
    pub low: u8,
}

impl Run {
    fn of(cards: &[Card]) -> Self {
        let high = cards[0].rank.index() as u8;
        Self { suit: cards[0].suit as u8, high, low: high + 1 - cards.len() as u8 }
    }

    pub fn len(self) -> usize {
        usize::from(self.high - self.low) + 1
    }

    fn ranks(self) -> Ranks {
        (2 << self.high) - (1 << self.low)
    }

    pub fn cards(self) -> CardSet {
        CardSet::from(self.ranks()) << (self.suit * 16)
    }
}

/// How many runs of each suit are finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Removed([u8; 4]);

impl Removed {
    pub fn of(suits: &[Suit]) -> Self {
        let mut removed = Self::default();
        suits.iter().for_each(|&suit| removed.0[suit as usize] += 1);
        removed
    }

    pub fn of_suit(self, suit: usize) -> u8 {
        self.0[suit]
    }

    /// The suits of the runs finished since `earlier`.
    pub fn since(self, earlier: Self) -> impl Iterator<Item = Suit> {
        let more = move |suit| usize::from(self.0[suit as usize] - earlier.0[suit as usize]);
        Suit::ALL.into_iter().flat_map(move |suit| std::iter::repeat_n(suit, more(suit)))
    }

    pub fn count(self) -> usize {
        self.0.iter().sum::<u8>().into()
    }
}

pub type StackId = u32;

/// A column: its last run, lying on a shorter column.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stack {
    /// The last run, or `None` if the column has no face-up card.
    pub run: Option<Run>,
    pub under: StackId,
    pub face_down: u8,
    /// How many runs and how many descending sequences the face-up cards make.
    pub runs: u8,
    pub sequences: u8,
    pub hash: u64,
    /// A hash that is equal for columns that are equally far from being cleared. It is 0 for a
    /// column that is empty or is one sequence.
    pub situation_hash: u64,
    /// The cards of the descending sequence at the end.
    pub sequence: CardSet,
    /// The rank at the head of that sequence.
    pub sequence_high: u8,
    /// Whether that sequence lies on the bare table, so that moving it to an empty column gains
    /// nothing.
    pub is_one_sequence: bool,
    /// The *joints*: the ranks in that sequence whose card lies on a card of another suit.
    pub joints: Ranks,
    /// The cards that would take those joints in suit.
    pub wanted: CardSet,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.run.is_none() && self.face_down == 0
    }

    pub fn is_about_to_turn(&self) -> bool {
        self.run.is_none() && self.face_down > 0
    }

    pub fn sequence_ranks(&self) -> Ranks {
        self.run.map_or(0, |run| Run { high: self.sequence_high, ..run }.ranks())
    }

    pub fn takes(&self, run: Run) -> bool {
        self.run.is_some_and(|top| top.low == run.high + 1)
    }
}

/// Every column that one search has met.
#[derive(Default)]
pub struct Stacks {
    all: Vec<Stack>,
    known: FxHashMap<u64, StackId>,
}

impl std::ops::Index<StackId> for Stacks {
    type Output = Stack;

    fn index(&self, id: StackId) -> &Stack {
        &self.all[id as usize]
    }
}

impl Stacks {
    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn clear(&mut self) {
        self.all.clear();
        self.known.clear();
    }

    pub fn of_pile(&mut self, pile: &Pile) -> StackId {
        self.of_runs(pile.face_down() as u8, pile.runs())
    }

    pub fn of_runs<'a>(
        &mut self,
        face_down: u8,
        runs: impl IntoIterator<Item = &'a [Card]>,
    ) -> StackId {
        let bare = self
            .intern(u64::MAX - u64::from(face_down), |_| Stack { face_down, ..Stack::default() });
        runs.into_iter().fold(bare, |under, cards| self.lay(under, Run::of(cards)))
    }

    /// The runs of a column from its playable end down, each with the column that it lies on.
    pub fn runs(&self, id: StackId) -> impl Iterator<Item = (Run, &Stack)> {
        std::iter::successors(Some(&self[id]), |stack| Some(&self[stack.under]))
            .map_while(|stack| Some((stack.run?, &self[stack.under])))
    }

    /// The face-up cards of a column, with the playable end last.
    pub fn cards(&self, id: StackId) -> Vec<Card> {
        let mut cards = Vec::new();
        for (run, _) in self.runs(id) {
            let suit = Card::of_suit(Suit::ALL[usize::from(run.suit)]);
            cards.extend(suit.skip(run.low.into()).take(run.len()));
        }
        cards.reverse();
        cards
    }

    /// What is left of `source` once its cards from rank `head` down are lifted off.
    pub fn lift(&mut self, source: StackId, head: u8) -> StackId {
        let Stack { run: Some(run), under, .. } = self[source] else { return source };
        match run.high.cmp(&head) {
            std::cmp::Ordering::Less => self.lift(under, head),
            std::cmp::Ordering::Equal => under,
            std::cmp::Ordering::Greater => self.lay(under, Run { low: head + 1, ..run }),
        }
    }

    /// `target` with the cards of `source` from rank `head` down laid on it.
    pub fn land(&mut self, source: StackId, head: u8, target: StackId) -> StackId {
        let Stack { run: Some(run), under, .. } = self[source] else { return target };
        if run.high < head {
            let target = self.land(under, head, target);
            return self.lay(target, run);
        }
        match self[target] {
            Stack { run: Some(top), under, .. } if top.suit == run.suit => {
                self.lay(under, Run { low: run.low, ..top })
            }
            _ => self.lay(target, Run { high: head, ..run }),
        }
    }

    /// Returns the column without any finished runs at its end, and adds those runs to `removed`.
    pub fn cleared(&self, mut id: StackId, removed: &mut Removed) -> StackId {
        while let Some(run) = self[id].run.filter(|run| run.len() == RUN_LENGTH) {
            removed.0[usize::from(run.suit)] += 1;
            id = self[id].under;
        }
        id
    }

    fn lay(&mut self, under: StackId, run: Run) -> StackId {
        let key = u64::from(under) << 32
            | u64::from(u32::from_le_bytes([run.suit, run.high, run.low, 0]));
        self.intern(key, |stacks| {
            let below = stacks[under];
            let alone = Stack {
                run: Some(run),
                under,
                face_down: below.face_down,
                runs: below.runs + 1,
                sequences: below.sequences + u8::from(!below.takes(run)),
                sequence: run.cards(),
                sequence_high: run.high,
                is_one_sequence: below.is_empty(),
                ..Stack::default()
            };
            if !below.takes(run) {
                return alone;
            }
            Stack {
                sequence: below.sequence | run.cards(),
                sequence_high: below.sequence_high,
                is_one_sequence: below.is_one_sequence,
                joints: below.joints | 1 << run.high,
                wanted: below.wanted | card_bit(run.suit, run.high + 1),
                ..alone
            }
        })
    }

    fn intern(&mut self, key: u64, make: impl FnOnce(&Self) -> Stack) -> StackId {
        if let Some(&id) = self.known.get(&key) {
            return id;
        }
        let id = self.all.len() as StackId;
        let stack = make(self);
        let situation_hash =
            u32::from_le_bytes([1, stack.face_down, stack.sequences, stack.sequence_high]);
        let situation_hash = if stack.is_empty() || stack.is_one_sequence {
            0
        } else {
            splitmix64(situation_hash.into())
        };
        self.all.push(Stack { hash: splitmix64(id.into()), situation_hash, ..stack });
        self.known.insert(key, id);
        id
    }
}
