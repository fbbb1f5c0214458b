//! A beam search against `greedy`: `cargo run --release --example my_strategy`

use parlour::spider::{Column, Dealing, Move, Suits, Variant, Visible};
use parlour::survey::Survey;

/// Lower is better. A column with no face-up card is empty or about to turn one, and costs nothing.
fn cost(position: &Visible) -> usize {
    let piles =
        Column::all().map(|column| position.pile(column)).filter(|pile| pile.top().is_some());
    let costs = piles.map(|pile| {
        let gaps = pile.face_up().windows(2).filter(|pair| !pair[1].fits_on(pair[0])).count();
        2 * (pile.runs().count() - 1 + gaps) + if pile.face_down() > 0 { 8 } else { 1 }
    });
    costs.sum()
}

/// Looks five moves ahead, keeping the best four lines. If none gains anything, it deals.
fn plan(position: &Visible) -> Vec<Move> {
    let mut best = (cost(position), vec![Move::Deal; position.deals_left().min(1)]);
    let mut beam = vec![(position.clone(), Vec::new())];
    for _ in 0..5 {
        let longer = beam.iter().flat_map(|(position, line)| {
            let then = |next| Some((position.preview(next).ok()?, [&line[..], &[next]].concat()));
            position.legal_moves().into_iter().filter_map(then)
        });
        beam = longer.collect();
        beam.sort_by_cached_key(|(position, _)| cost(position));
        beam.truncate(4);
        if let Some((position, line)) = beam.first().filter(|(position, _)| cost(position) < best.0)
        {
            best = (cost(position), line.clone());
        }
    }
    best.1
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Relaxed rules allow a deal while a column is empty.
    let survey = Survey::shuffled(300, 1, Variant::new(Suits::One, Dealing::Relaxed));
    let report = survey.strategy("mine", || plan).player("greedy".parse()?).run()?;
    let pair = &report.comparisons[0];
    let (points, [low, high]) = (100.0 * pair.difference, pair.interval.map(|end| 100.0 * end));
    println!("{} over {}: {points:+.1} points ({low:+.1} to {high:+.1})", pair.first, pair.second);
    Ok(())
}
