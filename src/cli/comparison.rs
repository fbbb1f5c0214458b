//! A comparison of two lines of play in whole sentences, for line mode and the commands.

use super::show::column_text;
use crate::engine::spider::coach::{Comparison, CountRow};
use crate::rules::spider::Move;
use crate::text::{capitalised, spaced};

/// A line with more moves than this is shortened to its start and its end.
const MAX_MOVES_SHOWN: usize = 40;

/// Lists the moves that both lines begin with, then the rest of each line, then the counts that
/// differ between them.
pub fn moves_and_counts(comparison: &Comparison) -> Vec<String> {
    let (headings, names) = (comparison.sides.headings(), comparison.sides.names());
    let shared = Some(&comparison.shared).filter(|moves| !moves.is_empty());
    let shared = shared.map(|moves| format!("After: {}", abridged(moves)));
    let lines = headings.iter().zip(&comparison.lines);
    let lines =
        lines.map(|(heading, moves)| format!("{}: {}", capitalised(heading), abridged(moves)));
    let count = |row: &CountRow| {
        let [first, second] = comparison.figures(row);
        format!(
            "{}: {first} after {}, {second} after {}.",
            capitalised(comparison.label(row)),
            names[0],
            names[1]
        )
    };
    shared.into_iter().chain(lines).chain(comparison.rows.iter().map(count)).collect()
}

/// The text of [`moves_and_counts`], followed by the columns that differ, as each line leaves them.
pub fn with_columns(comparison: &Comparison) -> String {
    let columns = comparison.differing_columns();
    let mut lines = moves_and_counts(comparison);
    for (name, end) in comparison.sides.names().into_iter().zip(&comparison.ends) {
        lines.extend((!columns.is_empty()).then(|| format!("Where they differ, after {name}:")));
        lines.extend(columns.iter().map(|&column| format!("  {}", column_text(end, column))));
    }
    lines.join("\n")
}

fn abridged(moves: &[Move]) -> String {
    const HALF: usize = MAX_MOVES_SHOWN / 2;
    if moves.len() <= MAX_MOVES_SHOWN {
        return spaced(moves);
    }
    format!("{} ... {}", spaced(&moves[..HALF]), spaced(&moves[moves.len() - HALF..]))
}
