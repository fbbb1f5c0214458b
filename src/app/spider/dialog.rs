//! The small boxes that open over the table. Any key that one does not use closes it.

use super::msg::{Msg, PlayMsg, Request, Update};
use crate::app::shared::Shortcut::{self, Fixed, FixedGroup};
use crate::app::shared::{ESCAPE, Place, Shape};
use crate::data::Key;
use crate::rules::spider::{COLUMNS, Column, Game, Rank};

/// The keys and the shape of a list beside the table.
pub(super) const LIST_KEYS: [Shortcut; 4] = [
    FixedGroup("Up/Down", "step"),
    FixedGroup("PageUp/Home/End", "jump"),
    Fixed(Key::Enter, "stay here"),
    ESCAPE,
];

pub(super) fn list_shape() -> Shape {
    Shape { width: 36, rows: 18, place: Place::Right, ..Shape::default() }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    /// Moving through the list moves through the game; Esc returns to `opened_at`.
    History {
        opened_at: usize,
    },
    FindRank,
    Zoom(Column),
}

impl Dialog {
    pub(super) fn update(self, msg: Msg, game: &Game) -> Update<Self> {
        let Msg::Key(key) = msg else { return (self, vec![]) };
        let send = |msg| Request::Send(Msg::Play(msg));
        let close = |last: Option<PlayMsg>| {
            (self, [Request::Send(Msg::Close)].into_iter().chain(last.map(send)).collect())
        };
        match (self, key) {
            (Self::History { opened_at }, Key::Esc) => close(Some(PlayMsg::Seek(opened_at))),
            (Self::History { .. }, _) => {
                match key.move_in_list(game.history.cursor(), game.history.length()) {
                    Some(cursor) => (self, vec![send(PlayMsg::Seek(cursor))]),
                    None => close(None),
                }
            }
            (Self::FindRank, Key::Char(typed)) => close(typed_rank(typed).map(PlayMsg::Highlight)),
            (Self::FindRank, _) => close(None),
            (Self::Zoom(column), _) => match key.move_in_list(column.index(), COLUMNS - 1) {
                Some(index) => (Self::Zoom(Column::wrapping(index)), vec![]),
                None => close(None),
            },
        }
    }

    pub(super) fn keys(self) -> Vec<Shortcut> {
        match self {
            Self::History { .. } => LIST_KEYS.into(),
            Self::FindRank => vec![ESCAPE],
            Self::Zoom(_) => vec![FixedGroup("Left/Right", "column"), ESCAPE],
        }
    }

    pub(super) fn shape(self, game: &Game) -> Shape {
        match self {
            Self::History { .. } => list_shape(),
            Self::FindRank => Shape { width: 48, ..Shape::default() },
            Self::Zoom(column) => {
                let cards = game.board().visible().pile(column).face_up().len();
                Shape { width: 58, rows: cards.div_ceil(10) + 2, ..Shape::default() }
            }
        }
    }
}

/// Either digit of a 10 stands for it.
pub(super) fn typed_rank(typed: char) -> Option<Rank> {
    Rank::from_label(&if matches!(typed, '0' | '1') { "10".into() } else { typed.to_string() })
}
