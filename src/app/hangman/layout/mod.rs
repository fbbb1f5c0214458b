//! The layout of the board: the word, the picture, the lives, the message, and either the keyboard
//! or the ending.

mod keyboard;
mod tiles;

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Position, Rect, Size};

pub use self::keyboard::Keyboard;
#[cfg(test)]
pub use self::tiles::PIXEL_LETTERS;
pub use self::tiles::Tiles;
use super::ending::EndingText;
use super::msg::Input;
use crate::app::shared::{Panel, rows_for};
use crate::rules::hangman::Round;

const MAX_SIZE: Size = Size::new(190, 64);
const MIN_PICTURE: Size = Size::new(16, 8);
/// The picture shrinks, if it can, to leave this width for the text and the keyboard beside it.
const USUAL_COLUMN_WIDTH: u16 = 39;
/// A picture any taller than this would dwarf the word under it.
const MAX_STACKED_PICTURE_ROWS: u16 = 22;
const MAX_TEXT_WIDTH: u16 = 60;
/// The message's usual height: a title and three lines.
const MESSAGE_ROWS: u16 = 4;
/// The distance in columns from the start of one pixel-art heart to the start of the next.
pub const HEART_PITCH: u16 = 6;

/// Where each part of the board goes. A part that does not fit has an empty area.
#[derive(Default)]
pub struct BoardPanes {
    pub word: Tiles,
    pub picture: Rect,
    pub lives: Rect,
    pub message: Rect,
    /// Whether the message is a strip across the bottom of the screen.
    pub has_strip: bool,
    pub keyboard: Keyboard,
    pub ending: Rect,
}

/// The lives, the message, and the keyboard or the ending. They form a column beside the picture,
/// or under the word.
struct BoardColumn<'a> {
    round: &'a Round,
    panel: &'a Panel,
    ending: Option<&'a EndingText>,
}

impl BoardPanes {
    /// Lays out only a centred message, for when there is no round.
    pub fn message_only(area: Rect, panel: &Panel) -> Self {
        let width = MAX_TEXT_WIDTH.min(area.width.saturating_sub(4));
        let message = area.centered(Length(width), Length(message_rows(panel, width)));
        Self { message, ..Self::default() }
    }

    /// Lays out only the word at the top and the message at the bottom. Also returns the area
    /// between them, for the cheat list or the review.
    pub(super) fn around(area: Rect, round: &Round, panel: &Panel) -> (Self, Rect) {
        let (margin, word_rows) = match area.height {
            44.. => (1, 10),
            28.. => (1, 5),
            20.. => (0, 3),
            _ => (0, 1),
        };
        let room = Rect { y: area.y + margin, height: word_rows, ..area };
        let word = Tiles::within(room.inner(Margin::new(1, 0)), round);
        let strip_rows = 1 + rows_for(&panel.text, area.width).clamp(2, 4);
        let rows = [Length(word.height + 2 * margin), Fill(1), Length(strip_rows)];
        let [_, rest, message] = Layout::vertical(rows).areas(area);
        (Self { word, message, has_strip: true, ..Self::default() }, rest)
    }

    pub(super) fn within(
        area: Rect,
        round: &Round,
        panel: &Panel,
        ending: Option<&EndingText>,
    ) -> Self {
        let margin = Margin::new(1 + u16::from(area.width > 82), u16::from(area.height >= 18));
        let area = area.centered(Max(MAX_SIZE.width), Max(MAX_SIZE.height)).inner(margin);
        let column = BoardColumn { round, panel, ending };
        let is_wide = area.width >= 56 && area.width >= 2 * area.height;
        let mut panes =
            if is_wide { Self::side_by_side(area, &column) } else { Self::stacked(area, &column) };
        panes.word.has_headroom = margin.vertical > 0;
        // A long notice covers the picture and the keys rather than being cut off.
        if message_rows(panel, panes.message.width) > panes.message.height {
            let height = message_rows(panel, area.width).max(panes.message.height).min(area.height);
            let y = panes.message.y.min(area.bottom() - height);
            panes.message = Rect { y, height, ..area };
        }
        panes
    }

    /// Returns the guess that a click on the keyboard makes, unless a long notice is covering the
    /// key.
    pub(super) fn clicked(&self, at: Position) -> Option<Input> {
        let (letter, _) = self.keyboard.keys.iter().find(|(_, key)| key.contains(at))?;
        (!self.message.contains(at)).then_some(Input::Guess(letter.as_char()))
    }

    /// Puts the word across the top, with the picture and the column side by side under it.
    fn side_by_side(area: Rect, column: &BoardColumn) -> Self {
        let word_room = Rect { height: (area.height * 2 / 5).max(3), ..area };
        let word = Tiles::within(word_room, column.round);
        let gap = 1 + area.height / 30;
        let [_, lower] = Layout::vertical([Length(word.height + gap), Fill(1)]).areas(area);

        let spacing = 2 + area.width / 50;
        let keys = Keyboard::fitting(Size::new(area.width * 5 / 8, 9), column.round.lexicon());
        let wanted = keys.map_or(0, |keys| keys.size.width).max(USUAL_COLUMN_WIDTH);
        let picture_width = (lower.height * 9 / 4)
            .min(area.width.saturating_sub(wanted + spacing))
            .max(MIN_PICTURE.width);
        let width = (area.width - picture_width - spacing).min(80);
        let columns = Layout::horizontal([Length(picture_width), Length(width)]);
        let [picture, beside] = columns.spacing(spacing).flex(Flex::Center).areas(lower);
        let picture = picture.centered_vertically(Max(picture.width * 5 / 8));
        let with_picture = column.within(beside).filter(|_| lower.height >= MIN_PICTURE.height);
        match with_picture {
            Some(panes) => Self { word, picture, ..panes },
            None => Self { word, ..column.squeezed(lower) },
        }
    }

    /// Stacks the picture (if there is room for it), the word and the column.
    fn stacked(area: Rect, column: &BoardColumn) -> Self {
        let word_room = Rect { height: (area.height / 4).max(3), ..area };
        let mut word = Tiles::within(word_room, column.round);
        let left = area.height.saturating_sub(word.height + 1);
        let wanted = if left >= 28 { 16 } else { 10 };
        let column_rows = (wanted..left)
            .find(|&height| column.within(Rect { height, ..area }).is_some())
            .unwrap_or(left);
        let picture_rows = (left - column_rows)
            .saturating_sub(1)
            .min((area.width / 2).min(MAX_STACKED_PICTURE_ROWS));
        let picture_rows = if picture_rows >= MIN_PICTURE.height { picture_rows } else { 0 };
        let above = picture_rows + picture_rows.min(1);
        let rows = [above, word.height + 1, (left - above).min(column_rows + 4)].map(Length);
        let [top, middle, below] = Layout::vertical(rows).flex(Flex::Center).areas(area);
        word.move_down(middle.y - area.y);
        let picture =
            Rect { height: picture_rows, ..top }.centered_horizontally(Max(3 * picture_rows));
        Self { word, picture, ..column.within(below).unwrap_or_else(|| column.squeezed(below)) }
    }
}

impl BoardColumn<'_> {
    /// Lays out the column in `area`, or returns `None` if any part of it does not fit.
    fn within(&self, area: Rect) -> Option<BoardPanes> {
        let (panes, fits) = self.arrange(area, MESSAGE_ROWS);
        fits.then_some(panes)
    }

    /// Lays out the column even if `area` is too small, by shortening the message.
    fn squeezed(&self, area: Rect) -> BoardPanes {
        self.within(area).unwrap_or_else(|| self.arrange(area, 2).0)
    }

    /// Returns the layout, and whether everything fits.
    fn arrange(&self, area: Rect, message_rows: u16) -> (BoardPanes, bool) {
        match self.ending {
            Some(ending) => self.arrange_ending(area, ending),
            None => self.arrange_keys(area, message_rows),
        }
    }

    fn arrange_keys(&self, area: Rect, message_rows: u16) -> (BoardPanes, bool) {
        let room = Size::new(area.width, area.height.saturating_sub(1 + message_rows));
        let keyboard = Keyboard::fitting(room, self.round.lexicon());
        let fits = keyboard.is_some();
        let keyboard = keyboard.unwrap_or_default();
        let spare = room.height - keyboard.size.height;
        let hearts_fit = |lives| lives as u16 * HEART_PITCH <= area.width + 1;
        let heart_rows =
            if spare >= 4 && self.round.lives().is_some_and(hearts_fit) { 2 } else { 0 };
        let message_rows = message_rows + ((spare - heart_rows) / 2).min(2);
        let rows = [1 + heart_rows, spare.min(1), message_rows, keyboard.size.height];
        let [lives, _, message, keys] =
            Layout::vertical(rows.map(Length)).flex(Flex::Center).areas(area);
        let message = message.centered_horizontally(Max(MAX_TEXT_WIDTH));
        (
            BoardPanes { lives, message, keyboard: keyboard.placed(keys), ..BoardPanes::default() },
            fits,
        )
    }

    fn arrange_ending(&self, area: Rect, ending: &EndingText) -> (BoardPanes, bool) {
        let area = area.centered_horizontally(Max(MAX_TEXT_WIDTH));
        let text_rows: u16 =
            ending.paragraphs.iter().map(|(_, text)| rows_for(text, area.width + 2)).sum();
        let needed = 1 + text_rows + 1;
        let mut spare = area.height.saturating_sub(needed);
        let mut take = |rows: u16| {
            let taken = if spare >= rows { rows } else { 0 };
            spare -= taken;
            taken
        };
        let (lives_rows, gap) = (take(2), take(1));
        let message_rows = message_rows(self.panel, area.width).min(1 + take(1));
        let rows = [lives_rows, 1 + text_rows, gap, message_rows].map(Length);
        let [lives, ending, _, message] = Layout::vertical(rows).flex(Flex::Center).areas(area);
        let lives = Rect { height: lives.height.min(1), ..lives };
        (BoardPanes { lives, ending, message, ..BoardPanes::default() }, needed <= area.height)
    }
}

fn message_rows(panel: &Panel, width: u16) -> u16 {
    u16::from(!panel.title.is_empty()) + rows_for(&panel.text, width + 2)
}
