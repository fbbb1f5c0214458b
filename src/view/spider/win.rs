//! A won game: the eight kings, the result, and fireworks while the animation lasts.

use std::f32::consts::{PI, TAU};

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};

use super::cards::{self, CardLook};
use crate::app::shared::rows_for;
use crate::app::spider::TableView;
use crate::app::spider::layout::TableLayout;
use crate::rules::rng::splitmix64;
use crate::rules::spider::{Card, Column, Rank};
use crate::view::art;
use crate::view::canvas::Canvas;
use crate::view::sprite::Placement;

const BURSTS: u64 = 14;
const SPARKS: u16 = 18;
/// How long one burst lasts, as a share of the whole animation.
const BURST_LENGTH: f32 = 0.25;
/// How many times the wave passes along the kings.
const WAVES: f32 = 4.0;

pub fn draw(canvas: &mut Canvas, layout: &TableLayout, view: &TableView, lines: &[String]) {
    let (area, theme) = (layout.area, canvas.theme);
    canvas.fill(area, theme.table);
    let progress = view.animation.map(|animation| animation.progress());
    if let Some(progress) = progress {
        draw_fireworks(canvas, area, progress);
    }

    let styles = std::iter::once(theme.accent).chain(std::iter::repeat(theme.panel));
    let result: Vec<Line> =
        lines.iter().zip(styles).map(|(line, style)| Span::styled(line, style).into()).collect();

    // Rows go to the result first, then to the kings, and the banner gets what is left.
    let text_width = result.iter().map(Line::width).max().unwrap_or(0) as u16;
    let plaque_width = (text_width + 6).min(area.width);
    let rows_of = |line: &String| rows_for(line, plaque_width);
    let text_rows: u16 = lines.iter().map(rows_of).sum();
    let padding = u16::from(text_rows > 0 && area.height >= text_rows + layout.card.height + 10);
    let plaque_rows = (text_rows + 2 * padding).min(area.height);
    let king_rows = layout.card.height.min(area.height - plaque_rows);
    let spare = area.height - plaque_rows - king_rows;
    let banner = art::you_won();
    let scale = banner.scale_for((area.width, spare.saturating_sub(1)).into()).min(1 + spare / 24);
    let banner_size = banner.size(scale);
    let gap = ((spare - banner_size.height) / 4).min(2);
    let banner_rows = if scale > 0 { banner_size.height + gap.max(1) } else { 0 };
    let top = area.y + spare.saturating_sub(banner_rows + gap) / 2;

    if scale > 0 {
        let x = area.x + (area.width - banner_size.width) / 2;
        canvas.sprite(banner, Placement { scale, ..Placement::at(x, top) });
    }
    let row = Rect { y: top + banner_rows, height: king_rows, ..area };
    if king_rows > 0 {
        draw_kings(canvas, layout, view, row, progress);
    }
    let plaque = Rect { y: row.bottom() + gap, height: plaque_rows, ..area }
        .centered_horizontally(Constraint::Length(plaque_width));
    canvas.fill(plaque, theme.panel);
    canvas.paragraph(
        plaque.inner(Margin::new(1, padding)),
        result.into_iter().map(Line::centered).collect(),
    );
}

/// Draws the kings over the middle eight columns. During the animation they hop in a wave.
fn draw_kings(
    canvas: &mut Canvas,
    layout: &TableLayout,
    view: &TableView,
    row: Rect,
    progress: Option<f32>,
) {
    let columns = Column::all().skip(1);
    for (&suit, column) in view.visible.removed().iter().zip(columns) {
        let phase =
            progress.map_or(0.0, |share| (share * WAVES).fract() * 12.0 - column.index() as f32);
        let is_hopping = (0.5..3.0).contains(&phase) && row.y > layout.area.y;
        let area = Rect {
            x: layout.x_of(column),
            y: row.y - u16::from(is_hopping),
            width: layout.card.width,
            ..row
        };
        let faces = &canvas.theme.cards;
        let face = if is_hopping { faces.moved } else { faces.movable };
        let king = Card { rank: Rank::KING, suit };
        cards::draw_card(canvas, area, king, view.visible.variant().suits, CardLook::whole(face));
    }
}

/// Each burst is two rings of sparks that spread, fall and thin out.
fn draw_fireworks(canvas: &mut Canvas, area: Rect, progress: f32) {
    let theme = canvas.theme;
    let inks = [theme.accent, theme.blunder, theme.luck, theme.good, theme.mistake];
    let (width, height) = (f32::from(area.width), f32::from(2 * area.height));
    for burst in 0..BURSTS {
        let age = (progress - (1.0 - BURST_LENGTH) * burst as f32 / BURSTS as f32) / BURST_LENGTH;
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        let random = |salt: u64| (splitmix64(8 * burst + salt) % 1000) as f32 / 1000.0;
        let (across, down) = (width * (0.05 + 0.9 * random(1)), height * (0.1 + 0.7 * random(2)));
        let radius = height * (0.2 + 0.15 * random(3)) * (0.25 + 0.75 * (age * PI / 2.0).sin());
        let colour = inks[burst as usize % inks.len()].fg.unwrap_or_default();
        for spark in (0..2 * SPARKS).filter(|&spark| age < 0.6 + 0.4 * f32::from(spark % 5) / 4.0) {
            let angle = TAU * f32::from(spark) / f32::from(2 * SPARKS);
            let reach = if spark % 2 == 0 { radius } else { 0.6 * radius };
            let x = across + reach * angle.cos();
            let y = down + reach * angle.sin() + 0.12 * height * age * age;
            if (0.0..width).contains(&x) && (0.0..height).contains(&y) {
                canvas.pixel(area.x + x as u16, 2 * area.y + y as u16, colour);
            }
        }
    }
}
