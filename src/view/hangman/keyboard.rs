//! The keyboard, which shows what has been guessed.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::app::hangman::BoardView;
use crate::app::layout::Keyboard;
use crate::view::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, keyboard: &Keyboard, view: &BoardView) {
    let theme = canvas.theme;
    for &(letter, key) in &keyboard.keys {
        let answer = view.round.answers().iter().find(|(guess, _)| *guess == letter);
        let is_hit = answer.is_some_and(|(_, pattern)| !pattern.is_miss());
        let is_hinted = view.hinted == Some(letter);
        // Faces one row high would run together.
        let is_flat = keyboard.is_packed && key.height == 1;
        let face = match answer {
            Some(_) if is_hit => theme.key_hit,
            Some(_) => theme.key_miss,
            None if is_hinted => theme.selected,
            None if is_flat => theme.backdrop.add_modifier(Modifier::BOLD),
            None => theme.key,
        };
        let middle = Rect { y: key.y + key.height / 2, height: 1, ..key };
        if answer.is_none() || is_hit {
            draw_face(canvas, key, middle, face, keyboard.is_packed);
        }
        // Each state has a sign of its own, as well as a colour.
        let capital = letter.capital();
        let label = match answer {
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
