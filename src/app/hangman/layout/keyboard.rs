//! The on-screen keyboard, which has a key for every letter of the word list's alphabet.

use ratatui::layout::{Rect, Size};
use unicode_width::UnicodeWidthChar;

use crate::data::{Action, step};
use crate::rules::hangman::{Letter, Lexicon};

/// The usual keyboard layouts for Latin, Cyrillic, Greek and Hebrew. Any other letters follow in
/// alphabetical order.
const LAYOUTS: [[&str; 3]; 4] = [
    ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
    ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
    ["קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"],
];
const USUAL_ROW: usize = 10;

#[derive(Clone, Copy)]
struct KeySize {
    width: u16,
    height: u16,
    /// The distance from the start of one key to the start of the next, across and down.
    pitch: Size,
}

const fn key(width: u16, height: u16, across: u16, down: u16) -> KeySize {
    KeySize { width, height, pitch: Size::new(across, down) }
}

/// The key sizes to try, from largest to smallest.
const SIZES: [KeySize; 7] = [
    key(7, 3, 8, 4),
    key(5, 3, 6, 3),
    key(3, 3, 4, 3),
    key(3, 1, 4, 2),
    key(3, 1, 4, 1),
    key(3, 1, 3, 1),
    key(1, 1, 2, 1),
];

#[derive(Default)]
pub struct Keyboard {
    pub keys: Vec<(Letter, Rect)>,
    pub size: Size,
    /// Whether the rows touch. If they do, a tall key is drawn half a row short at the top and
    /// bottom, to leave a gap.
    pub is_packed: bool,
}

impl Keyboard {
    /// Returns the largest keyboard that fits in `room`, placed at the origin, or `None` if there
    /// is no room for every letter.
    pub fn fitting(room: Size, lexicon: &Lexicon) -> Option<Self> {
        let rows = usual_rows(lexicon);
        let letters = rows.concat();
        let extra = u16::from(letters.iter().any(|letter| letter.capital().width() == Some(2)));
        let widened = |size: KeySize| {
            key(size.width + extra, size.height, size.pitch.width + extra, size.pitch.height)
        };
        let fits = |keyboard: &Self| {
            keyboard.size.width <= room.width && keyboard.size.height <= room.height
        };
        SIZES.into_iter().map(widened).find_map(|size| {
            let usual = Some(Self::arranged(&rows, size)).filter(fits);
            // Before small keys shrink any further, try alphabetical rows in place of the usual
            // layout.
            usual.or_else(|| {
                let per_row = usize::from(room.width / size.pitch.width).max(1);
                let mut sorted = letters.clone();
                sorted.sort_unstable();
                let is_small = size.pitch.height == 1;
                is_small.then(|| Self::arranged(&even_rows(&sorted, per_row), size)).filter(fits)
            })
        })
    }

    fn arranged(rows: &[Vec<Letter>], KeySize { width, height, pitch }: KeySize) -> Self {
        let width_of = |row: &Vec<Letter>| (row.len() as u16 - 1) * pitch.width + width;
        let widest = rows.iter().map(width_of).max().unwrap_or(0);
        let mut keys = Vec::new();
        for (row, y) in rows.iter().zip((0..).step_by(pitch.height.into())) {
            let lefts = ((widest - width_of(row)) / 2..).step_by(pitch.width.into());
            keys.extend(
                row.iter().zip(lefts).map(|(&letter, x)| (letter, Rect::new(x, y, width, height))),
            );
        }
        let size = Size::new(widest, keys.last().map_or(0, |(_, key)| key.bottom()));
        Self { keys, size, is_packed: pitch.height == height }
    }

    /// Returns the letter that an arrow key selects, starting from `chosen`. Left and Right cycle
    /// through all the keys, or through the alphabet if there is no room to draw a keyboard.
    pub fn moved(
        &self,
        chosen: Option<Letter>,
        arrow: Action,
        lexicon: &Lexicon,
    ) -> Option<Letter> {
        let letters = match self.keys.is_empty() {
            true => lexicon.alphabet(),
            false => self.keys.iter().map(|&(letter, _)| letter).collect(),
        };
        let Some(chosen) = chosen else {
            // A player who reaches for the arrows most likely wants a letter that they cannot type.
            return letters
                .iter()
                .find(|letter| !letter.as_char().is_ascii())
                .or(letters.first())
                .copied();
        };
        let here = self.keys.iter().find(|&&(letter, _)| letter == chosen).map(|&(_, key)| key);
        let nearest = |is_beyond: fn(Rect, Rect) -> bool| {
            let here = here?;
            let beyond = self.keys.iter().filter(|&&(_, key)| is_beyond(key, here));
            Some(beyond.min_by_key(|(_, key)| (key.y.abs_diff(here.y), key.x.abs_diff(here.x)))?.0)
        };
        Some(match arrow {
            Action::Up => nearest(|key, here| key.y < here.y).unwrap_or(chosen),
            Action::Down => nearest(|key, here| key.y > here.y).unwrap_or(chosen),
            Action::Left => step(&letters, chosen, -1),
            _ => step(&letters, chosen, 1),
        })
    }

    /// Centres the keyboard at the top of `area`.
    pub fn placed(mut self, area: Rect) -> Self {
        let left = area.x + area.width.saturating_sub(self.size.width) / 2;
        for (_, key) in &mut self.keys {
            key.x += left;
            key.y += area.y;
        }
        self
    }
}

/// Returns the rows of the usual layout for the list's script, then rows of any other letters. The
/// whole layout is shown, so that missing keys do not reveal which letters the words lack.
fn usual_rows(lexicon: &Lexicon) -> Vec<Vec<Letter>> {
    let mut rest = lexicon.alphabet();
    let is_used = |layout: &&[&str; 3]| {
        rest.iter().any(|letter| layout.iter().any(|row| row.contains(letter.as_char())))
    };
    let mut rows = Vec::new();
    for row in LAYOUTS.iter().find(is_used).into_iter().flatten() {
        let own_letter = |key| lexicon.letter(key).filter(|letter| letter.as_char() == key);
        let letters: Vec<Letter> = row.chars().filter_map(own_letter).collect();
        rest.retain(|letter| !letters.contains(letter));
        rows.push(letters);
    }
    rows.extend(even_rows(&rest, USUAL_ROW));
    rows.retain(|row| !row.is_empty());
    rows
}

fn even_rows(letters: &[Letter], max_per_row: usize) -> Vec<Vec<Letter>> {
    let rows = letters.len().div_ceil(max_per_row).max(1);
    letters.chunks(letters.len().div_ceil(rows).max(1)).map(<[_]>::to_vec).collect()
}
