//! Hangman's measured figures: solving time, latency in play, and the dealers compared.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use crate::timing::percentiles;
use parlour::internals::engine::budget::Cancel;
use parlour::internals::engine::hangman::{hint, reply, solve, starting_lives};
use parlour::internals::rules::hangman::{
    Choice, Dealer, Letter, Lexicon, Lives, Round, Status, WordOptions, WordSource,
};
use parlour::internals::rules::rng::SeededRng;
use parlour::internals::store::word_list::Dictionary;

/// The number of rounds of each word length behind a figure. Each round has its own seed.
const ROUNDS: u64 = 4;
/// The honest and the sly dealer get more rounds, because their results vary far more.
const VARIED_ROUNDS: u64 = 100;
const DEFAULT_ROUNDS: u64 = 1000;
/// A person is modelled as choosing at random among this many of the commonest letters.
const LIKELY_LETTERS: usize = 4;
/// The longest words that are played. Longer ones are few and trivial.
const LONGEST_PLAYED: usize = 14;

/// Prints every figure of `docs/hangman.md`. It uses one thread.
pub fn benchmark() {
    let dictionary =
        Dictionary::read(&WordSource::Embedded, WordOptions::default(), &Choice::default());
    let dictionary = dictionary.expect("the embedded list loads");
    let (_, loading) = timed(|| dictionary.lexicons(7));
    println!("Loading the embedded list's largest length: {loading:.1?}\n");
    let lengths = dictionary.lengths().into_iter();
    let lexicons: Vec<_> =
        lengths.filter_map(|(length, _)| dictionary.lexicons(length).ok()).flatten().collect();
    print_values(&lexicons);
    let played =
        &lexicons[..lexicons.partition_point(|lexicon| lexicon.length() <= LONGEST_PLAYED)];
    println!(
        "| | positions | not exact | median | 99th percentile | slowest |\n|---|---|---|---|---|---|"
    );
    print_latencies(played, false);
    print_latencies(played, true);
    print_dealers(played);
    print_default_rounds(&dictionary);
}

/// Measures the default round, for guessers that know the whole list but not which words are
/// everyday ones.
fn print_default_rounds(whole: &Dictionary) {
    let everyday =
        Dictionary::read(&WordSource::Everyday, WordOptions::default(), &Choice::default());
    let everyday = everyday.expect("the everyday list loads");
    println!(
        "\n| length | lives | commonest wins | likely wins | endings |\n|---|---|---|---|---|"
    );
    for (length, _) in everyday.lengths() {
        let [played, known] = [&everyday, whole]
            .map(|list| list.lexicons(length).expect("both have the length").remove(0));
        let lives = starting_lives(&played, Lives::Auto, &Cancel::default()).ok().flatten();
        let end = |choices: usize, seed: u64| {
            let (mut belief, mut rng) = (Round::new(&known, None), SeededRng::branch(seed, 0));
            play(Round::new(&played, lives), Dealer::Sly, seed, |round| {
                if let Some(&(letter, pattern)) = round.answers().last() {
                    belief = belief.answer(letter, pattern).expect("the whole list has the word");
                }
                let likely = by_frequency(&belief);
                likely[rng.below(likely.len().min(choices))]
            })
        };
        let [commonest, likely] = [1, LIKELY_LETTERS].map(|choices| {
            let wins =
                (0..DEFAULT_ROUNDS).filter(|&seed| end(choices, seed).status() == Status::Won);
            100.0 * wins.count() as f64 / DEFAULT_ROUNDS as f64
        });
        let endings: HashSet<_> =
            (0..VARIED_ROUNDS).map(|seed| end(1, seed).claimed(seed)).collect();
        let (lives, endings) = (lives.unwrap_or_default(), endings.len());
        println!("| {length} | {lives} | {commonest:.0}% | {likely:.0}% | {endings} |");
    }
}

fn print_values(lexicons: &[Lexicon]) {
    println!("| length | words | value | guess | time |\n|---|---|---|---|---|");
    let mut total = Duration::ZERO;
    for lexicon in lexicons {
        let (best, time) = timed(|| solve(lexicon).expect("the embedded list is within reach"));
        let (length, words) = (lexicon.length(), lexicon.word_count());
        println!("| {length} | {words} | {} | {} | {time:.1?} |", best.guarantee, best.letter);
        let opening = hint(&Round::new(lexicon, None), &Cancel::default());
        assert_eq!(opening, Ok(Some(best)), "the opening book is out of date");
        total += time;
    }
    println!("\nSolving the whole list: {total:.2?}\n");
}

/// Times a hint and a perfect answer at every position of rounds played as a person might play
/// them. Rounds that leave out recent words are timed separately, because the opening book has few
/// of their positions.
fn print_latencies(lexicons: &[Lexicon], leaves_words_out: bool) {
    let cancel = Cancel::default();
    let (mut hints, mut answers) = (Vec::new(), Vec::new());
    for lexicon in lexicons {
        // The first round needs a word to leave out too.
        let mut ended = vec![Round::new(lexicon, None).named_word(0).to_owned()];
        for seed in 0..ROUNDS {
            let excluded = ended.iter().map(String::as_str).filter(|_| leaves_words_out);
            let start = Round::excluding(lexicon, None, excluded).expect("words are left");
            let mut rng = SeededRng::branch(seed, lexicon.length() as u64);
            let end = play(start, Dealer::Perfect, seed, |round| {
                let likely = by_frequency(round);
                let guess = likely[rng.below(likely.len().min(LIKELY_LETTERS))];
                hints.push(timed(|| {
                    hint(round, &cancel).is_ok_and(|found| found.is_some_and(|best| best.is_exact))
                }));
                let answer = || reply(round, guess, Dealer::Perfect, seed, &cancel);
                answers.push(timed(|| answer().is_ok_and(|reply| reply.is_exact)));
                guess
            });
            ended.push(end.named_word(seed).to_owned());
        }
    }
    let kind = if leaves_words_out { ", recent words left out" } else { "" };
    for (name, samples) in [("hint", hints), ("perfect answer", answers)] {
        let inexact = samples.iter().filter(|(is_exact, _)| !is_exact).count();
        let [median, high, slowest] = percentiles(samples.iter().map(|&(_, time)| time).collect());
        let count = samples.len();
        println!(
            "| {name}{kind} | {count} | {inexact} | {median:.1?} | {high:.1?} | {slowest:.1?} |"
        );
    }
}

fn print_dealers(lexicons: &[Lexicon]) {
    println!("\nMean misses of the best guesser / the commonest-letter guesser:\n");
    println!(
        "| length | {} |\n|---|---|---|---|---|---|",
        Dealer::ALL.map(Dealer::name).join(" | ")
    );
    for lexicon in lexicons {
        // Rounds share their early positions, which are the slowest to solve.
        let mut solved = HashMap::new();
        let mut best = |round: &Round| {
            *solved.entry(round.answers().to_vec()).or_insert_with(|| best_letter(round))
        };
        let cells = Dealer::ALL.map(|dealer| {
            let best = mean_misses(lexicon, dealer, &mut best);
            let commonest = mean_misses(lexicon, dealer, |round| by_frequency(round)[0]);
            format!("{best:.1} / {commonest:.1}")
        });
        println!("| {} | {} |", lexicon.length(), cells.join(" | "));
    }
}

fn mean_misses(
    lexicon: &Lexicon,
    dealer: Dealer,
    mut guesser: impl FnMut(&Round) -> Letter,
) -> f64 {
    let rounds =
        if matches!(dealer, Dealer::Honest | Dealer::Sly) { VARIED_ROUNDS } else { ROUNDS };
    let misses = |seed| play(Round::new(lexicon, None), dealer, seed, &mut guesser).misses();
    let total: usize = (0..rounds).map(misses).sum();
    total as f64 / rounds as f64
}

/// Plays a round to its end.
fn play(
    mut round: Round,
    dealer: Dealer,
    seed: u64,
    mut guesser: impl FnMut(&Round) -> Letter,
) -> Round {
    while round.status() == Status::Playing {
        let guess = guesser(&round);
        let reply = reply(&round, guess, dealer, seed, &Cancel::default()).expect("not cancelled");
        round = round.answer(guess, reply.pattern).expect("dealers keep the rules");
    }
    round
}

fn best_letter(round: &Round) -> Letter {
    hint(round, &Cancel::default()).ok().flatten().expect("the round is on").letter
}

/// The unguessed letters that some word on the cheat list has, starting with the letter that is in
/// the most words.
fn by_frequency(round: &Round) -> Vec<Letter> {
    let is_possible = |&letter: &Letter| !round.has_guessed(letter) && round.words_with(letter) > 0;
    let mut letters: Vec<_> = round.lexicon().alphabet().into_iter().filter(is_possible).collect();
    letters.sort_by_cached_key(|&letter| std::cmp::Reverse(round.words_with(letter)));
    letters
}

/// The result of `work` and its duration, not counting time spent waiting for a free core.
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let (waited, start) = (time_waited(), Instant::now());
    let (result, elapsed) = (work(), start.elapsed());
    (result, elapsed.saturating_sub(time_waited().saturating_sub(waited)))
}

/// How long this thread has waited in the scheduler's queue. Only Linux reports that, so elsewhere
/// it is zero.
fn time_waited() -> Duration {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = statistics.split(' ').nth(1).and_then(|field| field.parse().ok());
    Duration::from_nanos(nanoseconds.unwrap_or(0))
}
