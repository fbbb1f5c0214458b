//! ASCII for terminals without Unicode, as one last pass over the finished screen.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

/// Letters are left alone: a word list's alphabet has no stand-in.
pub fn transliterate(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        let Some(symbol) = cell.symbol().chars().next() else { continue };
        if symbol.is_ascii() || symbol.is_alphanumeric() {
            continue;
        }
        if is_mostly_filled(symbol) && cell.fg != Color::Reset {
            fill_with_ink(cell);
        } else {
            cell.set_char(stand_in(symbol));
        }
    }
}

fn is_mostly_filled(symbol: char) -> bool {
    matches!(symbol, '▀' | '▄'..='▌' | '▐' | '▙'..='▜' | '▞' | '▟')
}

/// Colour can still draw a picture, a whole cell at a time.
fn fill_with_ink(cell: &mut Cell) {
    cell.bg = cell.fg;
    cell.set_char(' ');
}

fn stand_in(symbol: char) -> char {
    match symbol {
        '♣' => 'C',
        '♠' => 'S',
        '♥' => 'H',
        '♦' => 'D',
        '─' | '┄' | '–' | '—' | '−' | '▔' => '-',
        '│' | '┆' | '▍'..='▏' | '▕' => '|',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '✓' => {
            '+'
        }
        '═' | '╔' | '╗' | '╚' | '╝' | '╤' | '╩' | '╦' => '=',
        '║' => '!',
        '▀' | '▘' | '▝' => '"',
        '▄' | '▖' | '▗' => ',',
        '▁'..='▃' => '_',
        '━' | '┃' | '┏' | '┓' | '┗' | '┛' | '▅'..='▌' | '▐' | '▙'..='▟' | '■' | '▪' => {
            '#'
        }
        '▒' => ':',
        '░' | '·' | '…' | '♡' | '○' => '.',
        '→' | '▶' | '›' => '>',
        '←' | '◀' | '‹' => '<',
        '↑' | '▲' => '^',
        '▼' => 'V',
        '↓' | '▽' => 'v',
        '●' => '@',
        '×' | '✗' | '╳' => 'x',
        '╱' => '/',
        '╲' => '\\',
        _ => '*',
    }
}
