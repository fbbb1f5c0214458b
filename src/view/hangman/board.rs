//! Drawing a round: its picture, its word, the keyboard and the lives.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::picture::{self, ART};
use super::word;
use crate::app::hangman::layout::{BoardPanes, HEART_PITCH, Keyboard};
use crate::data::Picture;
use crate::rules::hangman::{Game, Letter, Round};
use crate::text::counted;
use crate::view::canvas::Canvas;
use crate::view::sprite::Placement;
use crate::view::theme::Theme;

pub struct BoardView<'a> {
    pub round: &'a Round,
    /// The whole word, once the round is over.
    pub word: Option<&'a str>,
    pub hinted: Option<Letter>,
    /// The letter that is selected with the arrow keys.
    pub chosen: Option<Letter>,
    /// The time since the last guess, while its animation is playing.
    pub animation: Option<Duration>,
}

impl BoardView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, panes: &BoardPanes, picture: Picture) {
        picture::draw(canvas, panes.picture, self.round, picture, self.animation);
        word::draw(canvas, &panes.word, self.round, self.word, self.animation);
        draw_keyboard(canvas, &panes.keyboard, self);
        draw_lives(canvas, panes.lives, self.round);
    }
}

/// The dealer's name as the header shows it.
pub fn dealer(game: &Game, is_secret: bool) -> String {
    format!("{} dealer", if is_secret { "mystery" } else { game.config.dealer.name() })
}

fn draw_keyboard(canvas: &mut Canvas, keyboard: &Keyboard, board: &BoardView) {
    let theme = canvas.theme;
    for &(letter, key) in &keyboard.keys {
        let answer = board.round.answers().iter().find(|(guess, _)| *guess == letter);
        let is_hit = answer.is_some_and(|(_, pattern)| !pattern.is_miss());
        let is_hinted = board.hinted == Some(letter);
        let is_chosen = board.chosen == Some(letter);
        // Keys that are one row high and touch would merge, so they get no background.
        let is_flat = keyboard.is_packed && key.height == 1;
        let face = match answer {
            _ if is_chosen => theme.selected,
            Some(_) if is_hit => theme.key_hit,
            Some(_) => theme.key_miss,
            None if is_hinted => theme.selected,
            None if is_flat => theme.backdrop.add_modifier(Modifier::BOLD),
            None => theme.key,
        };
        let middle = Rect { y: key.y + key.height / 2, height: 1, ..key };
        if answer.is_none() || is_hit || is_chosen {
            draw_face(canvas, key, middle, face, keyboard.is_packed);
        }
        // The states differ in their label or underlining, and not only in colour.
        let capital = letter.capital();
        let label = match answer {
            None if is_chosen && key.width >= 3 => format!("‹{capital}›"),
            Some(_) if is_chosen && key.width >= 3 => format!("‹{letter}›"),
            Some(_) if is_hit => capital.to_string(),
            Some(_) if theme.depth.is_none() => "·".into(),
            Some(_) => letter.to_string(),
            None if is_hinted && key.width >= 3 => format!(">{capital}<"),
            None if theme.depth.is_none() && key.width >= 3 => format!("[{capital}]"),
            None => capital.to_string(),
        };
        let style = if is_hit { face.add_modifier(Modifier::UNDERLINED) } else { face };
        canvas.line(middle, Line::from(Span::styled(label, style)).centered());
    }
}

fn draw_face(canvas: &mut Canvas, key: Rect, middle: Rect, face: Style, is_packed: bool) {
    match face.bg {
        Some(_) if !is_packed => canvas.fill(key, face),
        Some(colour) if key.height > 1 && !canvas.theme.is_ascii => {
            canvas.tile(Rect { y: key.y, ..middle }, '▄', Style::new().fg(colour));
            canvas.tile(Rect { y: middle.bottom(), ..middle }, '▀', Style::new().fg(colour));
        }
        _ => {}
    }
    canvas.fill(middle, face);
}

/// Draws the hearts and the number of lives. If there is more than one row, the hearts are sprites
/// above the number.
fn draw_lives(canvas: &mut Canvas, area: Rect, round: &Round) {
    let theme = canvas.theme;
    let Some(last_row) = area.rows().next_back() else { return };
    let is_last = round.lives_left().is_some_and(|left| left <= 1);
    let count = Span::styled(lives_text(round), if is_last { theme.bad } else { theme.faint });
    let line = match round.lives().zip(round.lives_left()) {
        None => Line::styled(format!("{}, no limit", lives_text(round)), theme.faint),
        Some((lives, left)) if area.height == 1 || theme.is_ascii => {
            small_hearts(theme, lives, left, area.width) + count
        }
        Some((lives, left)) => {
            let first = area.x + (area.width + 1 - lives as u16 * HEART_PITCH) / 2;
            for (life, x) in (0..lives).zip((first..).step_by(HEART_PITCH.into())) {
                let (name, ink) =
                    if life < left { ("heart", theme.life) } else { ("lost_heart", theme.rule) };
                let tint = ink.fg.unwrap_or_default();
                canvas.sprite(&ART[name], Placement { tint, ..Placement::at(x, area.y) });
            }
            count.into()
        }
    };
    canvas.line(last_row, line.centered());
}

/// A heart for each life if they all fit, and otherwise a single heart.
fn small_hearts(theme: &Theme, lives: usize, left: usize, width: u16) -> Line<'static> {
    let (full, empty) = if theme.is_ascii { ("*", ".") } else { ("♥", "♡") };
    let room = usize::from(width).saturating_sub(" Lives 99/99".len());
    let (hearts, lost) = if lives <= room { (left, lives - left) } else { (1, 0) };
    let gap = if 2 * lives <= room { " " } else { "" };
    Line::from(vec![
        Span::styled(format!("{full}{gap}").repeat(hearts), theme.life),
        Span::styled(format!("{empty}{gap}").repeat(lost), theme.life_lost),
        " ".into(),
    ])
}

pub fn lives_text(round: &Round) -> String {
    match round.lives().zip(round.lives_left()) {
        Some((lives, left)) => format!("Lives {left}/{lives}"),
        None => counted(round.misses(), "miss"),
    }
}
