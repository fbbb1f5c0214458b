//! Hangman's measured figures: solving time, latency in play, and the dealers compared.

use std::time::{Duration, Instant};

use crate::engine::budget::Cancel;
use crate::engine::hangman::{hint, reply, solve};
use crate::rules::chance::Chance;
use crate::rules::hangman::{Dealer, Letter, Lexicon, Options, Round, Source, Status};
use crate::store::words::Dictionary;

/// How many rounds, each with its own seed, stand behind one figure.
const ROUNDS: u64 = 20;
/// A person is modelled as choosing at random among this many of the commonest letters.
const LIKELY_LETTERS: usize = 4;
/// The longest words that are played. Longer ones are few and trivial.
const LONGEST_PLAYED: usize = 14;

/// Prints every figure of `docs/hangman.md`. Times are wall time on one thread.
pub fn benchmark() {
    let (dictionary, loading) = timed(|| Dictionary::load(&Source::Embedded, Options::default()));
    let dictionary = dictionary.expect("the embedded list loads");
    println!("Loading the embedded list: {loading:.1?}\n");
    let lengths = dictionary.lengths().into_iter();
    let lexicons: Vec<_> =
        lengths.filter_map(|(length, _)| dictionary.lexicon(length).ok()).collect();
    print_values(&lexicons);
    let played = &lexicons[..lexicons.partition_point(|it| it.length() <= LONGEST_PLAYED)];
    print_latencies(played);
    print_dealers(played);
}

fn print_values(lexicons: &[Lexicon]) {
    println!("| length | words | value | guess | time |\n|---|---|---|---|---|");
    let mut total = Duration::ZERO;
    for lexicon in lexicons {
        let (best, time) = timed(|| solve(lexicon).expect("the embedded list is within reach"));
        let (length, words) = (lexicon.length(), lexicon.word_count());
        println!("| {length} | {words} | {} | {} | {time:.0?} |", best.guarantee, best.letter);
        total += time;
    }
    println!("\nSolving the whole list: {total:.2?}\n");
}

/// Times a hint and a perfect answer at every position of rounds played as a person might.
fn print_latencies(lexicons: &[Lexicon]) {
    let cancel = Cancel::default();
    let (mut hints, mut answers) = (Vec::new(), Vec::new());
    for (lexicon, seed) in lexicons.iter().flat_map(|it| (0..ROUNDS).map(move |seed| (it, seed))) {
        let mut chance = Chance::branch(seed, lexicon.length() as u64);
        misses(lexicon, Dealer::Perfect, seed, |round| {
            let likely = by_frequency(round);
            let guess = likely[chance.below(likely.len().min(LIKELY_LETTERS))];
            hints.push(timed(|| {
                hint(round, &cancel).is_ok_and(|it| it.is_some_and(|it| it.is_exact))
            }));
            let answer = || reply(round, guess, Dealer::Perfect, seed, &cancel);
            answers.push(timed(|| answer().is_ok_and(|reply| reply.is_exact)));
            guess
        });
    }
    println!(
        "| | positions | not exact | median | 99th percentile | slowest |\n|---|---|---|---|---|---|"
    );
    for (name, mut samples) in [("hint", hints), ("perfect answer", answers)] {
        samples.sort_by_key(|&(_, time)| time);
        let inexact = samples.iter().filter(|(is_exact, _)| !is_exact).count();
        let [median, high, slowest] =
            [50, 99, 100].map(|percent| samples[(samples.len() - 1) * percent / 100].1);
        let count = samples.len();
        println!("| {name} | {count} | {inexact} | {median:.1?} | {high:.1?} | {slowest:.1?} |");
    }
}

fn print_dealers(lexicons: &[Lexicon]) {
    println!("\nMean misses of the best guesser / the commonest-letter guesser:\n");
    println!("| length | {} |\n|---|---|---|---|---|", Dealer::ALL.map(Dealer::name).join(" | "));
    for lexicon in lexicons {
        let cells = Dealer::ALL.map(|dealer| {
            let mean = |guesser: &dyn Fn(&Round) -> Letter| {
                let total: usize =
                    (0..ROUNDS).map(|seed| misses(lexicon, dealer, seed, guesser)).sum();
                total as f64 / ROUNDS as f64
            };
            format!("{:.1} / {:.1}", mean(&best_letter), mean(&|round| by_frequency(round)[0]))
        });
        println!("| {} | {} |", lexicon.length(), cells.join(" | "));
    }
}

/// Plays a round with unlimited lives, and counts its misses.
fn misses(
    lexicon: &Lexicon,
    dealer: Dealer,
    seed: u64,
    mut guesser: impl FnMut(&Round) -> Letter,
) -> usize {
    let mut round = Round::new(lexicon, None);
    while round.status() == Status::Playing {
        let guess = guesser(&round);
        let reply = reply(&round, guess, dealer, seed, &Cancel::default()).expect("not cancelled");
        round = round.answer(guess, reply.pattern).expect("dealers keep the rules");
    }
    round.misses()
}

fn best_letter(round: &Round) -> Letter {
    hint(round, &Cancel::default()).ok().flatten().expect("the round is on").letter
}

/// The unguessed letters that some word on the cheat list has, those in the most words first.
fn by_frequency(round: &Round) -> Vec<Letter> {
    let lexicon = round.lexicon();
    let words_with = |letter| {
        let has_it =
            |&&word: &&_| lexicon.code(letter).is_some_and(|it| lexicon.codes(word).contains(&it));
        round.cheat_list().iter().filter(has_it).count()
    };
    let is_possible = |&letter: &Letter| !round.has_guessed(letter) && words_with(letter) > 0;
    let mut letters: Vec<_> = lexicon.alphabet().into_iter().filter(is_possible).collect();
    letters.sort_by_cached_key(|&letter| std::cmp::Reverse(words_with(letter)));
    letters
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}
