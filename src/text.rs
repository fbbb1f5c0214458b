//! Small helpers that format text for people to read.

/// The most characters of a user's text that a message repeats.
const MAX_EXCERPT_LENGTH: usize = 40;

/// Makes `text` safe for a terminal by escaping its control and direction-changing characters. Line
/// breaks are kept.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// Removes line breaks, and the characters that [`printable`] would escape.
pub fn without_controls(text: &str) -> String {
    text.replace(|c| is_unsafe(c) || c == '\n', "")
}

fn is_unsafe(c: char) -> bool {
    (c.is_control() && c != '\n') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Serialises `value` as one line of JSON that is safe for a terminal. `serde_json` alone escapes
/// only the ASCII control characters.
pub fn json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    let text = serde_json::to_string(value)?;
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe(c) { safe += &format!("\\u{:04x}", u32::from(c)) } else { safe.push(c) }
    }
    Ok(safe)
}

/// The start of a user's text in backticks, on one line, for an error message.
pub fn quoted(text: &str) -> String {
    let excerpt: String = text.chars().take(MAX_EXCERPT_LENGTH).collect();
    let ellipsis = if excerpt.len() < text.len() { "..." } else { "" };
    format!("`{}{ellipsis}`", printable(&excerpt).replace('\n', "\\n"))
}

/// A count with its noun: `1 move`, `2 moves`, `2 misses`, `1,200 words`.
pub fn counted(count: usize, noun: &str) -> String {
    let number = grouped(count as u64);
    match noun.strip_suffix("cy") {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{number} {stem}cies"),
        None if noun.ends_with('s') => format!("{number} {noun}es"),
        None => format!("{number} {noun}s"),
    }
}

/// A number with its digits in groups: `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A duration as a clock shows it: `4:07` or `1:04:07`.
pub fn clock(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// The items as an English list: `a`, `a or b`, `a, b or c`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// The items, joined by spaces.
pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_escapes_the_controls_beyond_ascii() {
        assert_eq!(json(&"é\u{9b}31m").unwrap(), r#""é\u009b31m""#);
    }

    #[test]
    fn escape_sequences_become_text() {
        assert_eq!(printable("a\u{1b}[2J\u{9b}\u{202e}\n"), "a\\u{1b}[2J\\u{9b}\\u{202e}\n");
    }

    #[test]
    fn long_excerpts_are_cut() {
        assert_eq!(quoted(&"é".repeat(50)), format!("`{}...`", "é".repeat(40)));
    }

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!([counted(1, "miss"), counted(2, "miss")], ["1 miss", "2 misses"]);
        assert_eq!(counted(2, "inaccuracy"), "2 inaccuracies");
        assert_eq!(counted(1_002_003, "word"), "1,002,003 words");
        assert_eq!(listed([1, 2, 4], "or"), "1, 2 or 4");
    }
}
