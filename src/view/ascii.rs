//! ASCII output for terminals without Unicode, made by one last pass over the finished screen.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

/// Replaces every symbol that is not ASCII. Letters are left alone, because a word list may use an
/// alphabet that has no ASCII equivalent.
pub fn transliterate(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        let Some(symbol) = cell.symbol().chars().next() else { continue };
        if symbol.is_ascii() || symbol.is_alphanumeric() {
            continue;
        }
        if is_mostly_filled(symbol) && cell.fg != Color::Reset {
            fill_with_ink(cell);
        } else {
            cell.set_char(ascii_equivalent(symbol));
        }
    }
}

fn is_mostly_filled(symbol: char) -> bool {
    matches!(symbol, '▀' | '▄'..='▌' | '▐' | '▙'..='▜' | '▞' | '▟')
}

/// Replaces a block character with a space that has the block's colour as its background, so that
/// pictures survive at a resolution of whole cells.
fn fill_with_ink(cell: &mut Cell) {
    cell.bg = cell.fg;
    cell.set_char(' ');
}

fn ascii_equivalent(symbol: char) -> char {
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
