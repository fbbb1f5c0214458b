//! The five dealers.

use super::solver::{PLAY_WORK, Solver};
use crate::engine::budget::{Cancel, Stopped};
use crate::rules::hangman::{Dealer, Family, Letter, Pattern, Round};
use crate::rules::rng::{SeededRng, splitmix64};

/// `sly` multiplies the size of the miss family by this, so that it leans towards saying no.
const SLY_MISS_WEIGHT: usize = 2;
/// `sly` passes over a family if another outweighs it by more than this factor. A smaller factor
/// makes it harder to beat, and makes its rounds end on fewer different words.
const SLY_TOLERANCE: usize = 10;

/// The dealer's answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub pattern: Pattern,
    /// False when `perfect` ran out of budget and went by an estimate.
    pub is_exact: bool,
}

/// How `dealer` answers `letter`. It depends only on the seed, the cheat list and the letter, so
/// undoing a guess and making it again gets the same answer.
pub fn reply(
    round: &Round,
    letter: Letter,
    dealer: Dealer,
    seed: u64,
    cancel: &Cancel,
) -> Result<Reply, Stopped> {
    reply_within(PLAY_WORK, round, letter, dealer, seed, cancel)
}

pub(super) fn reply_within(
    work: u64,
    round: &Round,
    letter: Letter,
    dealer: Dealer,
    seed: u64,
    cancel: &Cancel,
) -> Result<Reply, Stopped> {
    let families = round.families(letter);
    let (candidates, is_exact) = match dealer {
        Dealer::Classic | Dealer::Greedy => (by_rule(&families, dealer), true),
        Dealer::Sly => (nearly_largest(&families), true),
        Dealer::Honest => {
            let word = round.claimed(seed);
            (best_by(&families, |family| family.words.contains(&word)), true)
        }
        Dealer::Perfect => costliest(&families, Solver::new(round, work, cancel))?,
    };
    let mut rng = SeededRng::branch(seed, position_key(round, letter));
    Ok(Reply { pattern: draw(&candidates, &mut rng), is_exact })
}

/// The families among which `classic` or `greedy` draws.
pub(super) fn by_rule(families: &[Family], dealer: Dealer) -> Vec<&Family> {
    match dealer {
        Dealer::Classic => best_by(families, |family| (family.pattern.is_miss(), family.size())),
        _ => best_by(families, |family| (family.size(), family.pattern.is_miss())),
    }
}

/// The families among which `sly` draws. The miss is listed as often as its weight, which makes it
/// that much likelier to be drawn.
fn nearly_largest(families: &[Family]) -> Vec<&Family> {
    let copies = |family: &Family| if family.pattern.is_miss() { SLY_MISS_WEIGHT } else { 1 };
    let weight = |family: &Family| copies(family) * family.size();
    let heaviest = families.iter().map(weight).max().unwrap_or(0);
    families
        .iter()
        .filter(|family| weight(family) * SLY_TOLERANCE >= heaviest)
        .flat_map(|family| std::iter::repeat_n(family, copies(family)))
        .collect()
}

/// All the families that share the highest score.
fn best_by<Score: Ord>(families: &[Family], score: impl Fn(&Family) -> Score) -> Vec<&Family> {
    let best = families.iter().map(&score).max();
    families.iter().filter(|family| Some(score(family)) == best).collect()
}

/// The families that cost a best guesser the most misses, and whether that is proven.
///
/// This allows one more miss at a time, and drops the families that the guesser can then finish,
/// until one is left. That is much quicker than finding the last family's value.
fn costliest(families: &[Family], mut solver: Solver) -> Result<(Vec<&Family>, bool), Stopped> {
    let mut contenders: Vec<_> = families.iter().collect();
    for misses in 0.. {
        if contenders.len() == 1 {
            break;
        }
        let costlier: Result<Vec<_>, Stopped> = contenders
            .iter()
            .map(|&family| Ok((!solver.survives(family, misses)?).then_some(family)))
            .filter_map(Result::transpose)
            .collect();
        match costlier {
            Ok(costlier) if costlier.is_empty() => break,
            Ok(costlier) => contenders = costlier,
            Err(Stopped) => return Ok((roughly_costliest(contenders, &solver)?, false)),
        }
    }
    Ok((contenders, true))
}

/// The families that cost the commonest-letter guesser the most.
fn roughly_costliest<'a>(
    families: Vec<&'a Family>,
    solver: &Solver,
) -> Result<Vec<&'a Family>, Stopped> {
    let cost =
        |family: &&Family| Ok(family.pattern.cost() + solver.rough_bound(&family.words)?.misses);
    let costs: Vec<usize> = families.iter().map(cost).collect::<Result<_, _>>()?;
    let is_highest = |(_, cost): &(_, &usize)| Some(*cost) == costs.iter().max();
    Ok(families.into_iter().zip(&costs).filter(is_highest).map(|(family, _)| family).collect())
}

/// Draws a word from `families` and returns its pattern. So a larger family is likelier, which
/// leaves a human guesser more ways to go wrong.
fn draw(families: &[&Family], rng: &mut SeededRng) -> Pattern {
    let ticket = rng.below(families.iter().map(|family| family.size()).sum());
    let mut tickets =
        families.iter().flat_map(|family| std::iter::repeat_n(family.pattern, family.size()));
    tickets.nth(ticket).unwrap_or(Pattern::MISS)
}

fn position_key(round: &Round, letter: Letter) -> u64 {
    let mix = |key, &word| splitmix64(key) ^ u64::from(word);
    round.cheat_list().iter().fold(u64::from(letter.as_char()), mix)
}
