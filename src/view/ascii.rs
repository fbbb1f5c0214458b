//! ASCII for terminals without Unicode, as one last pass over the finished screen.

use ratatui::buffer::Buffer;

/// Letters are left alone: a word list's alphabet has no stand-in.
pub fn transliterate(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(symbol) =
            cell.symbol().chars().next().filter(|c| !c.is_ascii() && !c.is_alphanumeric())
        {
            cell.set_char(stand_in(symbol));
        }
    }
}

fn stand_in(symbol: char) -> char {
    match symbol {
        '♣' => 'C',
        '♠' => 'S',
        '♥' => 'H',
        '♦' => 'D',
        '─' | '┄' => '-',
        '│' | '┆' => '|',
        '╭' | '╮' | '╰' | '╯' | '├' | '┤' | '┬' => '+',
        '═' | '╔' | '╗' | '╚' | '╝' | '╤' | '╩' | '╦' => '=',
        '║' => '!',
        '━' | '┃' | '┏' | '┓' | '┗' | '┛' | '█' => '#',
        '▒' => ':',
        '░' | '·' => '.',
        '→' | '▶' | '›' => '>',
        '‹' => '<',
        '▼' => 'v',
        '╱' => '/',
        '╲' => '\\',
        _ => '*',
    }
}
