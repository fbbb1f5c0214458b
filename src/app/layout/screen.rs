//! Sharing the screen between the games, the warning and the footer.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::hangman::HangmanPanes;
use super::lists::rows_for;
use super::spider::SpiderPanes;
use crate::app::hangman;
use crate::app::model::Model;
use crate::app::shared::focus::Focus;
use crate::app::shared::keys::Key;

pub const MIN_SIZE: Size = Size::new(60, 16);
const SIDE_BY_SIDE_WIDTH: u16 = 160;
const MIN_GALLOWS_WIDTH: u16 = 46;

pub struct Screen {
    pub spider: Option<SpiderPanes>,
    pub hangman: Option<HangmanPanes>,
    pub warning: Rect,
    pub footer: Rect,
}

impl Screen {
    /// `None` if there is no screen, or it is too small.
    pub fn of(model: &Model) -> Option<Self> {
        let area = Rect::from(model.size.filter(|_| fits(model))?);
        let warning_rows =
            model.warning.as_deref().map_or(0, |text| rows_for(text, area.width).min(2));
        let rows = [Constraint::Fill(1), Constraint::Length(warning_rows), Constraint::Length(1)];
        let [games, warning, footer] = Layout::vertical(rows).areas(area);
        let (spider, hangman) = if is_side_by_side(model) {
            let halves = Layout::horizontal([
                Constraint::Fill(1),
                Constraint::Length(MIN_GALLOWS_WIDTH.max(area.width / 4)),
            ]);
            let [left, right] = halves.spacing(1).areas(games);
            (Some(left), Some(right))
        } else if model.focus == Focus::Spider {
            (Some(games), None)
        } else {
            (None, Some(games))
        };
        let spider = spider.map(|area| {
            let mut panel = model.panel(Focus::Spider);
            panel.text += &"\n".repeat(model.spider.extra_panel_rows());
            SpiderPanes::within(area, &model.spider.shown_view(), &panel)
        });
        let hangman = hangman
            .map(|area| HangmanPanes::within(area, &model.hangman, &model.panel(Focus::Hangman)));
        Some(Self { spider, hangman, warning, footer })
    }
}

/// Whether there is a screen large enough to play on.
pub fn fits(model: &Model) -> bool {
    model.size.is_some_and(|size| size.width >= MIN_SIZE.width && size.height >= MIN_SIZE.height)
}

pub fn shows_hangman(model: &Model) -> bool {
    fits(model) && !model.is_on_title && (model.focus == Focus::Hangman || is_side_by_side(model))
}

/// The other game takes room only once it has been started or asked for.
fn is_side_by_side(model: &Model) -> bool {
    let is_other_started = match model.focus {
        Focus::Spider => model.hangman.table.as_ref().is_some_and(|table| table.play.is_at_stake()),
        Focus::Hangman => model.spider.play.is_at_stake(),
    };
    let is_wanted = model.settings.side_by_side && (is_other_started || model.has_switched);
    is_wanted
        && !model.is_on_title
        && model.size.is_some_and(|size| size.width >= SIDE_BY_SIDE_WIDTH)
}

/// A key as a message for Hangman. How far a key scrolls depends on the room there is.
pub fn hangman_key(model: &Model, key: Key) -> hangman::Msg {
    let action = model.settings.keys.action(Focus::Hangman, key).filter(|_| !model.has_dialog());
    let scroll = |action| Screen::of(model)?.hangman?.scroll(&model.hangman, action);
    action.and_then(scroll).unwrap_or(hangman::Msg::Key(key))
}
