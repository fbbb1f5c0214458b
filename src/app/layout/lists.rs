//! How much room text takes, and which part of a long list shows.

/// About how many rows a paragraph takes, erring on the high side.
pub fn rows_for(text: &str, width: u16) -> u16 {
    let (length, room) = (text.chars().count().min(2000) as u16, width.saturating_sub(2).max(8));
    if length <= room { 1 } else { length.div_ceil(room - 6) }
}

/// The first entry on show in a list of `rows` rows, whose entries run from 0 to `last`.
pub fn first_listed(cursor: usize, last: usize, rows: u16) -> usize {
    let rows = usize::from(rows);
    cursor.saturating_sub(rows * 2 / 3).min((last + 1).saturating_sub(rows))
}
