//! The suit tracker. For each of the eight runs, it shows which ranks are face up and which are
//! still unseen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::rules::spider::{Card, CardCounts, Rank, Suit, Visible};
use crate::view::canvas::Canvas;
use crate::view::theme::Theme;

/// The width of a suit's symbol and its thirteen ranks.
const RUN_WIDTH: u16 = 28;
const SPACED_RUN_WIDTH: u16 = 40;

/// Draws a heading and then eight rows, or four if two runs fit side by side.
pub fn draw(canvas: &mut Canvas, area: Rect, visible: &Visible, is_in_side_pane: bool) {
    let theme = canvas.theme;
    let heading = if is_in_side_pane { Canvas::section } else { Canvas::strip };
    let inner = heading(canvas, area, "Suits", theme.accent);
    let key = [
        Span::styled(" face up ", theme.cards.tracked.surface),
        Span::styled(" unseen ", theme.faint),
    ];
    let across = if inner.width > 2 * RUN_WIDTH { 2 } else { 1 };
    let is_spaced = across == 1 && inner.width >= SPACED_RUN_WIDTH;
    let run_width = if is_spaced { SPACED_RUN_WIDTH } else { RUN_WIDTH };
    let width = inner.width.min(across * (run_width + 2) - 2);
    let heading = Rect { y: area.y, height: 1, width, ..inner };
    canvas.line(heading, Line::from(key.to_vec()).right_aligned());
    for (line, index) in runs(theme, visible, is_spaced).into_iter().zip(0..) {
        let x = inner.x + index % across * width.saturating_sub(run_width);
        canvas.line(Rect::new(x, inner.y + index / across, run_width, 1).intersection(inner), line);
    }
}

/// A line for each run. A suit's face-up cards fill its first line before its second, so a full
/// line means that all thirteen ranks are face up.
fn runs(theme: &Theme, visible: &Visible, is_spaced: bool) -> Vec<Line<'static>> {
    let face_up: CardCounts = visible.face_up_cards().collect();
    let of_suit = |suit: Suit| {
        let copies = visible.variant().suits.runs().filter(|&other| other == suit).count();
        let finished = visible.removed().iter().filter(|&&other| other == suit).count();
        (0..copies).map(move |copy| {
            let symbol = Span::styled(suit.symbol().to_string(), theme.suit_ink(suit));
            if copy + finished >= copies {
                return Line::from(vec![symbol, Span::styled(" ✓ finished", theme.good)]);
            }
            let rank = |rank: Rank| {
                let face = theme.cards.tracked;
                let is_up = face_up.of(Card { rank, suit }) > copy;
                let style = if is_up { face.surface.patch(face.ink(suit)) } else { theme.faint };
                Span::styled(format!(" {:1$}", rank.label(), 1 + usize::from(is_spaced)), style)
            };
            std::iter::once(symbol).chain(Rank::all().rev().map(rank)).collect()
        })
    };
    [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs]
        .into_iter()
        .flat_map(of_suit)
        .collect()
}
