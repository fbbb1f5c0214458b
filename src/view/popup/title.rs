//! The title screen, behind the first menu.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::app::popup::Menu;
use crate::app::shared::Context;
use crate::rules::spider::{Card, Suits};
use crate::view::art::logo;
use crate::view::canvas::Canvas;
use crate::view::spider::cards::{CardLook, draw_card};
use crate::view::sprite::Placement;

const TAGLINE: &str = "Spider Solitaire and Cheating Hangman";
const HANDS: [[&str; 3]; 2] = [["AS", "KH", "QC"], ["AD", "JS", "QH"]];
/// The card sizes to try, from largest to smallest.
const CARDS: [Size; 3] = [Size::new(13, 10), Size::new(9, 8), Size::new(7, 5)];

/// Draws the logo above the menu and a hand of cards on each side of it, where there is room.
pub fn draw(canvas: &mut Canvas, area: Rect, context: &Context) {
    let (theme, menu) = (canvas.theme, Menu::title().shape(&context.settings).frame(context).area);
    canvas.fill(area, theme.table);
    let room = Size::new(area.width, menu.y.saturating_sub(3));
    let tagline = Rect { y: menu.y.saturating_sub(2), height: 1, ..area };
    match logo().scale_for(room).min(2) {
        0 => canvas.line(tagline, Line::styled("P A R L O U R", theme.table_accent).centered()),
        scale => {
            let size = logo().size(scale);
            let place = Placement::at((area.width - size.width) / 2, room.height - size.height);
            canvas.sprite(logo(), Placement { scale, ..place });
            canvas.line(tagline, Line::from(TAGLINE).centered());
        }
    }
    let fits = |card: &&Size| card.width + 8 <= menu.x && card.height + 4 <= area.bottom() - menu.y;
    let Some(&card) = CARDS.iter().find(fits) else { return };
    let step = ((menu.x - card.width - 4) / 2).min(card.width / 2);
    let width = card.width + 2 * step;
    let gap = ((menu.x - width) / 2).min(6);
    for (hand, left) in HANDS.into_iter().zip([menu.x - gap - width, menu.right() + gap]) {
        for (face, index) in hand.into_iter().flat_map(str::parse::<Card>).zip(0..) {
            let place = Rect::new(left + index * step, menu.y + 2 * index, card.width, card.height);
            let shade = if index == 1 { theme.cards.buried[0] } else { theme.cards.movable };
            draw_card(canvas, place, face, Suits::Four, CardLook::whole(shade));
        }
    }
}
