//! The companion's box, for typing in the cards of a game that is being played elsewhere.

use ratatui::layout::{Position, Rect};

use super::dialog::typed_rank;
use super::msg::{CardsMsg, CardsWanted, Input, Msg, PlayMsg, Request, Start, Update};
use crate::app::shared::Shortcut::{self, Fixed};
use crate::app::shared::{BoxLayout, BoxShape, Context, ESCAPE, Item, Placement, Question};
use crate::data::Key;
use crate::rules::spider::{
    COLUMNS, Card, CardError, Column, Game, Move, RUN_LENGTH, Rank, Refusal, Slot, Suit, Suits,
    Variant,
};

#[derive(Clone, Debug, PartialEq)]
pub struct CardEntry {
    pub purpose: CardsWanted,
    /// The cards typed so far. The game is rebuilt from them each time, which makes it easy to take
    /// one back.
    pub cards: Vec<Card>,
    /// The rank of a card whose suit is still to come.
    pub rank: Option<Rank>,
}

/// How far the cards typed so far have got.
enum Entered {
    /// A card is still needed for this column. `is_row` says that it is one of a row of ten.
    Wants {
        column: Column,
        is_row: bool,
    },
    Done(Box<Game>),
}

#[derive(Clone, Debug, thiserror::Error)]
enum EntryError {
    #[error(transparent)]
    Card(#[from] CardError),
    #[error(transparent)]
    Move(#[from] Refusal),
}

impl CardEntry {
    pub(super) fn new(purpose: CardsWanted) -> Self {
        Self { purpose, cards: vec![], rank: None }
    }

    /// `game` is the game as it was before any of these cards were typed.
    pub(super) fn update(self, msg: CardsMsg, game: &Game) -> Update<Self> {
        match msg {
            CardsMsg::Key(key) => self.on_key(key, game),
            // A paste is typed in until a key is refused or the entry is complete.
            CardsMsg::Paste(text) => text.chars().filter(|c| !c.is_control()).fold(
                (self, vec![]),
                |(entry, requests), typed| {
                    if requests.is_empty() {
                        entry.on_key(Key::Char(typed), game)
                    } else {
                        (entry, requests)
                    }
                },
            ),
        }
    }

    fn on_key(mut self, key: Key, game: &Game) -> Update<Self> {
        let suits = match self.purpose {
            CardsWanted::Opening(variant) => variant.suits,
            _ => game.board().visible().variant().suits,
        };
        match (key.folded(), self.rank) {
            (Key::Esc, _) => {
                (self, [Msg::Close, Msg::Play(PlayMsg::StopPlayback)].map(Request::Send).into())
            }
            (Key::Backspace, Some(_)) => (Self { rank: None, ..self }, vec![]),
            (Key::Backspace, None) => {
                self.cards.pop();
                (self, vec![])
            }
            // These are skipped: the 0 of a 10, separators, and the mark that follows a suit's
            // emoji.
            (Key::Char('0'), Some(_)) | (Key::Char(' ' | ',' | ';' | '\u{fe0f}'), _) => {
                (self, vec![])
            }
            (Key::Char(typed), None) => match typed_rank(typed) {
                None => (self, vec![Request::refuse("type the rank first: A, 2 to 10, J, Q or K")]),
                rank => (Self { rank, ..self }, vec![]),
            },
            (Key::Char(typed), Some(rank)) => match Suit::from_char(typed) {
                None => (self, vec![Request::refuse("now type the suit: S, H, D or C")]),
                Some(suit) => self.add(Card { rank, suit }, game),
            },
            (Key::Enter, Some(rank)) if suits == Suits::One => {
                self.add(Card { rank, suit: Suit::Spades }, game)
            }
            (Key::Left, _) => (self.move_correction(game, -1, 0), vec![]),
            (Key::Right, _) => (self.move_correction(game, 1, 0), vec![]),
            (Key::Up, _) => (self.move_correction(game, 0, -1), vec![]),
            (Key::Down, _) => (self.move_correction(game, 0, 1), vec![]),
            _ => (self, vec![]),
        }
    }

    /// Adds a typed card. A card that cannot be in that place is refused and dropped.
    fn add(self, card: Card, game: &Game) -> Update<Self> {
        let next =
            Self { cards: [&self.cards[..], &[card]].concat(), ..Self::new(self.purpose.clone()) };
        let done = match (next.progress(game), &self.purpose) {
            (Err(EntryError::Card(reason)), &CardsWanted::Correct(column, index)) => {
                let swaps = game.swaps(column, index, card);
                let requests =
                    correct_by_swap(card, swaps).unwrap_or(vec![Request::refuse(reason)]);
                return (Self { rank: None, ..self }, requests);
            }
            (Err(reason), _) => {
                return (Self { rank: None, ..self }, vec![Request::refuse(reason)]);
            }
            (Ok(Entered::Wants { .. }), _) => return (next, vec![]),
            // The cards come from outside, as a game file's do, so this game cannot set a best.
            (Ok(Entered::Done(game)), CardsWanted::Opening(_)) => {
                Msg::Start(Start::Following(game))
            }
            (Ok(Entered::Done(game)), CardsWanted::Reveal(moves)) => {
                Msg::Play(PlayMsg::Revealed(game, moves.clone()))
            }
            (Ok(Entered::Done(game)), CardsWanted::Correct(..)) => {
                Msg::Play(PlayMsg::Corrected(game))
            }
        };
        (next, vec![Request::Send(Msg::Close), Request::Send(done)])
    }

    /// Moves a correction to another card, by columns `across` or by cards `down`.
    fn move_correction(self, game: &Game, across: isize, down: isize) -> Self {
        let CardsWanted::Correct(column, index) = self.purpose else { return self };
        let column = Column::wrapping((column.index() + COLUMNS).saturating_add_signed(across));
        let last = game.board().visible().pile(column).face_up().len().saturating_sub(1);
        let index = if across == 0 { index.saturating_add_signed(down).min(last) } else { last };
        Self { purpose: CardsWanted::Correct(column, index), ..self }
    }

    fn progress(&self, game: &Game) -> Result<Entered, EntryError> {
        match (&self.purpose, self.cards.first()) {
            (&CardsWanted::Opening(variant), _) => self.opening(variant),
            (CardsWanted::Reveal(moves), _) => self.revealed(game.clone(), moves),
            (&CardsWanted::Correct(column, _), None) => {
                Ok(Entered::Wants { column, is_row: false })
            }
            (&CardsWanted::Correct(column, index), Some(&card)) => {
                Ok(Entered::Done(Box::new(game.with_corrected(column, index, card)?)))
            }
        }
    }

    fn opening(&self, variant: Variant) -> Result<Entered, EntryError> {
        if let Some((&last, earlier)) = self.cards.split_last() {
            variant.suits.check_left(earlier, last)?;
        }
        Ok(match self.cards.clone().try_into() {
            Ok(row) => Entered::Done(Box::new(Game::from_face_up(variant, row)?)),
            Err(_) => Entered::Wants { column: Column::wrapping(self.cards.len()), is_row: true },
        })
    }

    fn revealed(&self, mut game: Game, moves: &[Move]) -> Result<Entered, EntryError> {
        let mut cards = self.cards.iter();
        while let Some(&slot) = game.unknown_shown_by(moves)?.first() {
            let Some(&card) = cards.next() else {
                let is_row = matches!(slot, Slot::Stock { .. });
                return Ok(Entered::Wants { column: slot.column(), is_row });
            };
            game = game.with_revealed(slot, card)?;
        }
        Ok(Entered::Done(Box::new(game)))
    }

    /// The question that the companion asks next.
    pub fn question(&self, game: &Game) -> String {
        match (&self.purpose, self.progress(game)) {
            (&CardsWanted::Correct(column, index), _) => {
                match game.board().visible().pile(column).face_up().get(index) {
                    Some(card) => format!("What is the {} in column {column} really?", card.name()),
                    None => format!("There is no card in column {column}."),
                }
            }
            (CardsWanted::Opening(_), Ok(Entered::Wants { column, .. })) => {
                format!("Which card is face up in column {column}?")
            }
            (_, Ok(Entered::Wants { column, is_row: true })) => {
                format!("Which card was dealt to column {column}?")
            }
            (_, Ok(Entered::Wants { column, .. })) => {
                format!("Which card turned up in column {column}?")
            }
            (_, Ok(Entered::Done(_)) | Err(_)) => String::new(),
        }
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let CardsWanted::Correct(..) = self.purpose else {
            return vec![Fixed(Key::Backspace, "take back"), ESCAPE];
        };
        let columns = [Key::Left, Key::Right].map(|key| Fixed(key, "column"));
        let cards = [Key::Up, Key::Down].map(|key| Fixed(key, "card"));
        [&columns[..], &cards, &[ESCAPE]].concat()
    }

    pub(super) fn shape() -> BoxShape {
        BoxShape { width: 60, rows: 4, place: Placement::Bottom, ..BoxShape::default() }
    }

    /// The buttons for the ranks and the suits, each with its area, its label and its key.
    pub fn buttons(frame: &BoxLayout) -> impl Iterator<Item = (Rect, String, Key)> {
        let ranks = Rank::all().map(|rank| (format!("{:^3}", rank.label()), rank.letter()));
        let suits = Suit::ALL.map(|suit| (format!(" {} ", suit.symbol()), suit.letter()));
        let row = Rect {
            y: frame.body.area.bottom().saturating_sub(1),
            height: 1,
            width: 3,
            ..frame.body.area
        };
        ranks.chain(suits).zip(0..).map(move |((label, key), index)| {
            let gap = if index < RUN_LENGTH as u16 { 0 } else { 3 };
            (Rect { x: row.x + 3 * index + gap, ..row }, label, Key::Char(key))
        })
    }

    pub(super) fn clicked(at: Position, context: &Context) -> Option<Input> {
        let frame = Self::shape().frame(context);
        Self::buttons(&frame).find(|(area, ..)| area.contains(at)).map(|(.., key)| Input::Key(key))
    }
}

/// Corrects a card by swapping it with a copy of `card` elsewhere, for when every copy is already
/// placed. The player is asked which copy to swap if there are several. Returns `None` if there is
/// none.
fn correct_by_swap(card: Card, swaps: Vec<(Column, Game)>) -> Option<Vec<Request>> {
    let corrected = |game| Msg::Play(PlayMsg::Corrected(Box::new(game)));
    let last = match <[_; 1]>::try_from(swaps) {
        Ok([(column, game)]) => {
            let remark =
                format!("It has changed places with the {} in column {column}.", card.name());
            vec![Request::Send(corrected(game)), Request::say(remark)]
        }
        Err(swaps) if swaps.is_empty() => return None,
        Err(swaps) => {
            let item = |(column, game)| {
                Item::new(
                    format!("The one in column {column}"),
                    "The two cards change places",
                    corrected(game),
                )
            };
            let items: Vec<_> = swaps.into_iter().map(item).collect();
            vec![Request::Ask(Question::new(format!("Which {} is wrong?", card.name()), items))]
        }
    };
    Some([vec![Request::Send(Msg::Close)], last].concat())
}
