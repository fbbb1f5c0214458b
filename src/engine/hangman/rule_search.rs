//! The value of a list against `classic` or `greedy`. These dealers follow a fixed rule, so a
//! guesser who knows the rule can often do better than against `perfect`.
//!
//! Where the rule leaves a tie, the search assumes the worst answer, because the guesser cannot
//! know which will be drawn.

use rustc_hash::FxHashMap;

use super::dealer::by_rule;
use crate::engine::budget::{Cancel, Stopped};
use crate::rules::hangman::{Code, Dealer, Family, Letter, Lexicon, Pattern, WordId};

/// The budget, in words looked at. It lasts about half a second.
const WORK: usize = 40_000_000;

pub struct RuleSearch<'a> {
    lexicon: &'a Lexicon,
    dealer: Dealer,
    cancel: &'a Cancel,
    work_left: usize,
    /// For each list, the most misses that are known to be too few.
    too_few: FxHashMap<Box<[WordId]>, usize>,
}

impl<'a> RuleSearch<'a> {
    /// Returns `None` unless `dealer` is `classic` or `greedy`. The others are judged by the worst
    /// case, because a player cannot foresee what `honest` has chosen or what `sly` will draw.
    pub fn new(lexicon: &'a Lexicon, dealer: Dealer, cancel: &'a Cancel) -> Option<Self> {
        let search =
            Self { lexicon, dealer, cancel, work_left: WORK, too_few: FxHashMap::default() };
        matches!(dealer, Dealer::Classic | Dealer::Greedy).then_some(search)
    }

    /// The fewest misses that are sure to be enough. If two or more words are left, it also returns
    /// a first guess that achieves this.
    pub fn value(&mut self, words: &[WordId]) -> Result<(usize, Option<Letter>), Stopped> {
        let mut misses = 0;
        while words.len() > 1 {
            if let Some(code) = self.winning_guess(words, misses)? {
                return Ok((misses, Some(self.lexicon.decode(code))));
            }
            misses += 1;
        }
        Ok((0, None))
    }

    /// The worst case for a guesser who always tries the commonest letter that splits the list.
    pub fn rough_bound(&self, words: &[WordId]) -> usize {
        let mut splits = self
            .commonest_letters(words)
            .into_iter()
            .map(|(code, _)| Family::split(self.lexicon, words, code));
        let Some(families) = splits.find(|families| families.len() > 1) else { return 0 };
        let cost = |family: &Family| family.pattern.cost() + self.rough_bound(&family.words);
        by_rule(&families, self.dealer).into_iter().map(cost).max().unwrap_or(0)
    }

    /// The fewest misses that are sure to be enough if `letter` is guessed first.
    pub fn value_with(&mut self, words: &[WordId], letter: Letter) -> Result<usize, Stopped> {
        let Some(code) = self.lexicon.code(letter) else { return Ok(1 + self.value(words)?.0) };
        let families = Family::split(self.lexicon, words, code);
        by_rule(&families, self.dealer).into_iter().try_fold(0, |most, family| {
            Ok(most.max(family.pattern.cost() + self.value(&family.words)?.0))
        })
    }

    fn winning_guess(&mut self, words: &[WordId], misses: usize) -> Result<Option<Code>, Stopped> {
        if self.too_few.get(words).is_some_and(|&known| misses <= known) {
            return Ok(None);
        }
        self.spend(words.len() + 32)?;
        for (code, count) in self.commonest_letters(words) {
            let families = match self.dealer {
                Dealer::Classic if count < words.len() && misses == 0 => break,
                Dealer::Classic if count < words.len() => vec![self.without(words, code)],
                _ => Family::split(self.lexicon, words, code),
            };
            self.spend(words.len() * if families.len() > 1 { 4 } else { 1 })?;
            let mut answers = by_rule(&families, self.dealer).into_iter();
            let mut survives = |family: &Family| match misses.checked_sub(family.pattern.cost()) {
                // A letter that tells nothing is no progress.
                Some(left) if family.size() < words.len() => {
                    Ok(family.size() == 1 || self.winning_guess(&family.words, left)?.is_some())
                }
                _ => Ok(false),
            };
            if answers.try_fold(true, |all, family| Ok(all && survives(family)?))? {
                return Ok(Some(code));
            }
        }
        self.too_few.insert(words.into(), misses);
        Ok(None)
    }

    fn without(&self, words: &[WordId], code: Code) -> Family {
        let lacking =
            words.iter().copied().filter(|&word| !self.lexicon.codes(word).contains(&code));
        Family { pattern: Pattern::MISS, words: lacking.collect() }
    }

    /// The letters of `words`, the commonest first, each with the number of words that have it.
    fn commonest_letters(&self, words: &[WordId]) -> Vec<(Code, usize)> {
        let mut counts = [(0, WordId::MAX); 1 << Code::BITS];
        for &word in words {
            for &code in self.lexicon.codes(word) {
                let (count, last) = &mut counts[usize::from(code)];
                *count += usize::from(std::mem::replace(last, word) != word);
            }
        }
        let mut letters: Vec<_> = (0..=Code::MAX)
            .zip(counts)
            .map(|(code, (count, _))| (code, count))
            .filter(|&(_, count)| count > 0)
            .collect();
        letters.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        letters
    }

    fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.work_left = self.work_left.saturating_sub(work + 8);
        if self.work_left == 0 || self.cancel.is_raised() { Err(Stopped) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::hangman::Round;
    use crate::rules::hangman::testing::{letter, lexicon, seeded};

    /// Finds the value by trying every order of guesses.
    fn plain_value(round: &Round, dealer: Dealer) -> usize {
        let with = |guess: Letter| {
            let after = |family: &Family| {
                family.pattern.cost()
                    + plain_value(&round.answer(guess, family.pattern).unwrap(), dealer)
            };
            by_rule(&round.families(guess), dealer).into_iter().map(after).max().unwrap()
        };
        "abcde"
            .chars()
            .map(letter)
            .filter(|&guess| round.allows(guess).is_ok())
            .map(with)
            .min()
            .unwrap_or(0)
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_value_agrees_with_a_plain_search(words in prop::collection::btree_set("[a-e]{3}", 1..14)) {
            let (lexicon, cancel) = (lexicon(&crate::text::spaced(words)), Cancel::default());
            let round = Round::new(&lexicon, None);
            for dealer in [Dealer::Classic, Dealer::Greedy] {
                let mut search = RuleSearch::new(&lexicon, dealer, &cancel).unwrap();
                let (value, _) = search.value(round.cheat_list()).unwrap();
                prop_assert_eq!(value, plain_value(&round, dealer));
                prop_assert!(value <= search.rough_bound(round.cheat_list()));
            }
        }
    }
}
