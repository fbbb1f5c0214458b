//! `parlour show`: a board as text or as a game file.

use std::io::Write;

use super::deal::DealArgs;
use super::output::CliResult;
use crate::rules::spider::{Board, Card, Column, Game, Setup, Visible};
use crate::store::game_file::position_text;
use crate::text::spaced;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deal: DealArgs,
    /// Show the hidden cards too
    #[arg(long)]
    all: bool,
    /// Print the position as a game file
    #[arg(long)]
    toml: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> CliResult {
    let game = args.deal.load(None)?;
    if args.toml {
        return Ok(write!(out, "{}", position_text(&game, game.board()))?);
    }
    writeln!(out, "{}\n", summary(&game))?;
    let columns: Vec<Vec<String>> =
        Column::all().map(|column| cells(game.board(), column, args.all)).collect();
    for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
        let cells: String = columns
            .iter()
            .map(|column| format!("{:^6}", column.get(row).map_or("", String::as_str)))
            .collect();
        writeln!(out, "{}", cells.trim_end())?;
    }
    for (row, number) in
        Setup::from(game.board()).stock_texts().iter().zip(1..).filter(|_| args.all)
    {
        writeln!(out, "{}Stock row {number}: {row}", if number == 1 { "\n" } else { "" })?;
    }
    Ok(())
}

fn cells(board: &Board, column: Column, shows_all: bool) -> Vec<String> {
    let face_down = board.face_down_cards(column).iter().map(|card| match card {
        _ if !shows_all => "##".into(),
        Some(card) => format!("({card})"),
        None => "(??)".into(),
    });
    let face_up = board.visible().pile(column).face_up().iter().map(Card::to_string);
    std::iter::once(column.to_string()).chain(face_down).chain(face_up).collect()
}

/// One line with the variant, the deal number, the stock, the runs, the moves and the score.
pub fn summary(game: &Game) -> String {
    let (board, visible) = (game.board(), game.board().visible());
    let deal = game.deal.map(|deal| format!(", deal {deal}")).unwrap_or_default();
    let (stock, runs) = (visible.deals_left(), visible.removed().len());
    let won = if visible.is_won() { " Won." } else { "" };
    format!(
        "Spider, {}{deal}. Stock {stock}. Runs {runs}/8. Moves {}. Score {}.{won}",
        visible.variant(),
        board.moves_made(),
        board.score()
    )
}

/// Describes a column with short names for its cards: "Column 3: 2 face down, 9S 8H".
pub fn column_text(visible: &Visible, column: Column) -> String {
    describe_column(visible, column, |cards| spaced(cards))
}

/// Describes a column with each card's full name, which suits a screen reader.
pub fn column_in_words(visible: &Visible, column: Column) -> String {
    describe_column(visible, column, |cards| {
        cards.iter().copied().map(Card::name).collect::<Vec<_>>().join(", ")
    })
}

fn describe_column(visible: &Visible, column: Column, list: fn(&[Card]) -> String) -> String {
    let pile = visible.pile(column);
    match (pile.face_down(), pile.face_up()) {
        (0, []) => format!("Column {column}: empty"),
        (face_down, []) => {
            format!("Column {column}: {face_down} face down, and the last one turns")
        }
        (0, cards) => format!("Column {column}: {}", list(cards)),
        (face_down, cards) => format!("Column {column}: {face_down} face down, {}", list(cards)),
    }
}
