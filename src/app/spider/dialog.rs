//! The small boxes that open over the table. A key that a box does not use closes it.

use super::msg::{DialogMsg, Msg, PlayMsg, Request, Update};
use crate::app::shared::Shortcut::{self, Bound, Fixed, FixedGroup};
use crate::app::shared::{BoxShape, Context, ESCAPE, Placement};
use crate::data::{Action, Key};
use crate::rules::Place;
use crate::rules::spider::{COLUMNS, Column, Game, Rank, Step};

const LIST_ROWS: usize = 18;

/// The footer of a list beside the table. The review's list of decisions has it too.
pub(super) const LIST_KEYS: [Shortcut; 3] =
    [Fixed(Key::Enter, "stay here"), FixedGroup("Up/Down", "step"), ESCAPE];

pub(super) fn list_shape() -> BoxShape {
    BoxShape { width: 36, rows: LIST_ROWS, place: Placement::Right, ..BoxShape::default() }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    /// The move list. Moving through it moves through the game, and Esc returns to `opened_at`.
    History {
        opened_at: Place,
    },
    FindRank,
    Zoom(Column),
}

impl Dialog {
    pub(super) fn update(self, msg: DialogMsg, game: &Game, context: &Context) -> Update<Self> {
        let send = |msg| Request::Send(Msg::Play(msg));
        let key = match msg {
            DialogMsg::Key(key) => key,
            DialogMsg::Pick(row) => {
                return (self, vec![send(PlayMsg::GoTo(game.place_for_row(row)))]);
            }
        };
        let close = |last: Option<PlayMsg>| {
            (self, [Request::Send(Msg::Close)].into_iter().chain(last.map(send)).collect())
        };
        let is_comparing = context.settings.action(context.game, key) == Some(Action::Compare);
        match (self, key) {
            (Self::History { .. }, _) if is_comparing => {
                let line = game.nearest_other_line().unwrap_or(game.history.here().line);
                (self, vec![Request::Send(Msg::CompareWith(line))])
            }
            (Self::History { opened_at }, Key::Esc) => close(Some(PlayMsg::GoTo(opened_at))),
            (Self::History { .. }, _) => match place_after(key, game, context) {
                Some(place) => (self, vec![send(PlayMsg::GoTo(place))]),
                None => close(None),
            },
            (Self::FindRank, Key::Char(typed)) => close(typed_rank(typed).map(PlayMsg::Highlight)),
            (Self::FindRank, _) => close(None),
            (Self::Zoom(column), _) => match key.move_in_list(column.index(), COLUMNS - 1) {
                Some(index) => (Self::Zoom(Column::wrapping(index)), vec![]),
                None => close(None),
            },
        }
    }

    pub(super) fn keys(self, game: &Game) -> Vec<Shortcut> {
        match self {
            Self::History { .. } => {
                let is_fork = game.place_for_row(game.history.cursor()) != game.history.here();
                let other = is_fork.then_some(Fixed(Key::Char(' '), "other move"));
                let lines = [
                    Bound(Action::Compare, "compare"),
                    Fixed(Key::Left, "older line"),
                    Fixed(Key::Right, "newer"),
                ];
                let lines = lines.into_iter().filter(|_| game.history.lines().len() > 1);
                let back =
                    [Bound(Action::UndoCard, "last card"), Bound(Action::UndoDeal, "last deal")];
                other
                    .into_iter()
                    .chain(lines)
                    .chain([LIST_KEYS[0]])
                    .chain(back)
                    .chain(LIST_KEYS[1..].to_vec())
                    .collect()
            }
            Self::FindRank => vec![ESCAPE],
            Self::Zoom(_) => vec![FixedGroup("Left/Right", "column"), ESCAPE],
        }
    }

    pub(super) fn shape(self, game: &Game) -> BoxShape {
        match self {
            Self::History { .. } => {
                let history = &game.history;
                BoxShape {
                    rows: LIST_ROWS.max(history.length() + 1),
                    selected: history.cursor(),
                    ..list_shape()
                }
            }
            Self::FindRank => BoxShape { width: 48, ..BoxShape::default() },
            Self::Zoom(column) => {
                let cards = game.board().visible().pile(column).face_up().len();
                BoxShape { width: 58, rows: cards.div_ceil(10) + 2, ..BoxShape::default() }
            }
        }
    }
}

/// The position that a key leads to in the move list. Switching to another line goes to that line's
/// end.
fn place_after(key: Key, game: &Game, context: &Context) -> Option<Place> {
    let (here, count) = (game.history.here(), game.history.lines().len());
    let end = |line| Place { line: line % count, depth: usize::MAX };
    let depth = match (key, key.move_in_list(here.depth, game.history.length())) {
        (Key::Char(' '), _) => return Some(game.place_for_row(here.depth)),
        (Key::Left, _) if count > 1 => return Some(end(here.line + count - 1)),
        (Key::Right, _) if count > 1 => return Some(end(here.line + 1)),
        (_, Some(depth)) => Some(depth),
        _ => match context.settings.action(context.game, key)? {
            Action::UndoCard => game.before_last(Step::shows_a_card),
            Action::UndoDeal => game.before_last(Step::is_deal),
            _ => return None,
        },
    };
    Some(Place { depth: depth.unwrap_or(here.depth), ..here })
}

/// The rank that a key stands for. Either `1` or `0` means the 10.
pub(super) fn typed_rank(typed: char) -> Option<Rank> {
    Rank::from_label(&if matches!(typed, '0' | '1') { "10".into() } else { typed.to_string() })
}
