//! A key for every letter of the word list's alphabet.

use ratatui::layout::{Rect, Size};
use unicode_width::UnicodeWidthChar;

use crate::data::{Action, step};
use crate::rules::hangman::{Letter, Lexicon};

/// The usual keyboards of four scripts. Any other letters follow in alphabetical order.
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
    /// From one key to the next.
    pitch: Size,
}

const fn key(width: u16, height: u16, across: u16, down: u16) -> KeySize {
    KeySize { width, height, pitch: Size::new(across, down) }
}

/// The largest first.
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
    /// The rows touch, so a tall key gives up half a row above and below.
    pub is_packed: bool,
}

impl Keyboard {
    /// The largest that fits in `room`, at the origin. `None` unless every letter has a key.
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
            // Small keys give up the usual rows before they shrink any further.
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

    /// The letter that an arrow key leads to from the `chosen` one. Left and Right go round all the
    /// keys, and follow the alphabet where there is no room to show them.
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
            // The player has most likely come for a letter that cannot be typed.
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

    /// Centres it at the top of `area`.
    pub fn placed(mut self, area: Rect) -> Self {
        let left = area.x + area.width.saturating_sub(self.size.width) / 2;
        for (_, key) in &mut self.keys {
            key.x += left;
            key.y += area.y;
        }
        self
    }
}

/// A whole layout shows, so that the keys do not tell which letters the words lack.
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
