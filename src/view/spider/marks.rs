//! What each card's colour and sign mean, and the legend that explains them.

use ratatui::text::{Line, Span};

use super::cards::{CardLook, Cover};
use crate::app::spider::TableView;
use crate::app::spider::selection::Fit;
use crate::rules::spider::{Card, Column, Move, Suit};
use crate::view::theme::{FaceStyle, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardMark {
    Movable,
    /// A card that cannot move. The number is how many runs lie on top of it.
    Buried(usize),
    Held,
    HintSource,
    HintTarget,
    TargetInSuit,
    TargetOffSuit,
    Found,
    Turned,
    Moved,
}

impl CardMark {
    pub fn face(self, theme: &Theme) -> FaceStyle {
        let cards = &theme.cards;
        match self {
            Self::Movable => cards.movable,
            Self::Buried(depth) => cards.buried[(depth + 1) % 2],
            Self::Held => cards.held,
            Self::HintSource => cards.hint_source,
            Self::HintTarget => cards.hint_target,
            Self::TargetInSuit => cards.target_in_suit,
            Self::TargetOffSuit => cards.target_off_suit,
            Self::Found => cards.found,
            Self::Turned => cards.turned,
            Self::Moved => cards.moved,
        }
    }

    pub fn sign(self) -> Option<char> {
        match self {
            Self::Movable | Self::Buried(_) => None,
            Self::Held => Some('▲'),
            Self::HintSource => Some('→'),
            Self::HintTarget => Some('●'),
            Self::TargetInSuit => Some('▼'),
            Self::TargetOffSuit => Some('▽'),
            Self::Found => Some('*'),
            Self::Turned => Some('+'),
            Self::Moved => Some('·'),
        }
    }

    pub fn look(self, theme: &Theme, cover: Cover) -> CardLook {
        CardLook { face: self.face(theme), sign: self.sign(), cover }
    }

    /// How to mark `column` if the held cards can go there, or if the hint moves cards there.
    pub fn of_target(view: &TableView, column: Column) -> Option<Self> {
        match view.selection.held {
            Some(held) => Some(match held.fit(&view.visible, column)? {
                Fit::SameSuit => Self::TargetInSuit,
                Fit::OtherSuit | Fit::EmptyColumn => Self::TargetOffSuit,
            }),
            None => view.is_hint_target(column).then_some(Self::HintTarget),
        }
    }

    /// The mark of each of a column's `cards`.
    pub fn of_cards(view: &TableView, column: Column, cards: &[Card]) -> Vec<Self> {
        let (pile, target) = (view.visible.pile(column), Self::of_target(view, column));
        // The last move is not marked while cards are held or hinted, since the next move matters
        // more.
        let last_step =
            view.last_step().filter(|_| view.selection.held.is_none() && view.hinted.is_none());
        let has_turned =
            last_step.is_some_and(|step| step.outcome.turned.iter().any(|turn| turn.0 == column));
        let moved = match last_step
            .filter(|step| step.outcome.removed.is_empty())
            .map(|step| step.as_move())
        {
            Some(Move::Shift { to, count, .. }) if to == column => count,
            _ => 0,
        };
        let runs = Card::runs(cards).rev().enumerate();
        let from_the_end =
            runs.flat_map(|(depth, run)| run.iter().rev().map(move |card| (depth, card)));
        let mark = |(above, (depth, card)): (usize, (usize, &Card))| {
            // The first mark that applies wins.
            let marks = [
                (above < view.held_in(column)).then_some(Self::Held),
                (above < view.hinted_in(column)).then_some(Self::HintSource),
                target.filter(|_| above == 0),
                (view.found_rank == Some(card.rank)).then_some(Self::Found),
                (Some(above) < view.differing_in(column)).then_some(Self::Found),
                (has_turned && above == 0).then_some(Self::Turned),
                (above < moved).then_some(Self::Moved),
                (above < pile.run().len()).then_some(Self::Movable),
            ];
            marks.into_iter().flatten().next().unwrap_or(Self::Buried(depth))
        };
        let mut marks: Vec<Self> = from_the_end.enumerate().map(mark).collect();
        marks.reverse();
        marks
    }
}

/// The legend for the help page: a line for each kind of card, with a sample and its meaning, in at
/// most 56 columns.
pub fn legend(theme: &Theme) -> Vec<Line<'static>> {
    let sample = |mark: CardMark, label: &str| {
        let face = mark.face(theme);
        let sign = format!("{} ", mark.sign().unwrap_or(' '));
        vec![
            Span::styled(format!(" {label:<4}"), face.surface.patch(face.ink(Suit::Spades))),
            Span::styled(sign, face.surface),
        ]
    };
    let buried = CardMark::Buried(1).face(theme);
    let folded = vec![Span::styled(" 9-4♠  ", buried.surface.patch(buried.ink(Suit::Spades)))];
    let mut broken = sample(CardMark::Buried(1), "9♠");
    broken[0].content = " 9♠".into();
    broken[1] = Span::styled("▁▁▁▁", buried.surface.patch(theme.cards.break_rule));
    let entries = [
        (sample(CardMark::Movable, "9♠"), "the run that can move"),
        (sample(CardMark::Buried(2), "9♠"), "buried; cards of one run share a shade"),
        (broken, "the sequence breaks under this card"),
        (folded, "a run, folded to save room"),
        (vec![Span::styled(" ▪▪▪   ", theme.cards.back)], "three cards face down"),
        (sample(CardMark::Held, "9♠"), "picked up"),
        (sample(CardMark::TargetInSuit, "10♠"), "takes the picked-up cards, in suit"),
        (sample(CardMark::TargetOffSuit, "10♠"), "takes the picked-up cards, not in suit"),
        (sample(CardMark::HintSource, "9♠"), "the hint moves this"),
        (sample(CardMark::HintTarget, "10♠"), "the hint moves it here"),
        (sample(CardMark::Moved, "9♠"), "just moved"),
        (sample(CardMark::Turned, "9♠"), "just turned face up"),
        (sample(CardMark::Found, "9♠"), "highlighted rank, or where two lines differ"),
    ];
    let line = |(mut spans, meaning): (Vec<Span<'static>>, &str)| {
        spans.push(format!("  {meaning}").into());
        Line::from(spans)
    };
    entries.map(line).into()
}
