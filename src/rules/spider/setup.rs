//! Positions as people write them in a game file, and the checks that turn one into a [`Board`].

use std::fmt;

use super::{
    Board, CARDS, COLUMNS, Card, CardCounts, Column, PerColumn, RUN_LENGTH, Suit, Variant, Visible,
};
use crate::text::{counted, listed, quoted, spaced};

const UNKNOWN: &str = "??";

/// A position that has not been validated yet. `None` is an unknown card, written as `??`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub face_down: PerColumn<Vec<Option<Card>>>,
    pub face_up: PerColumn<Vec<Card>>,
    pub stock: Vec<PerColumn<Option<Card>>>,
    /// The suits of the finished runs, if the file lists them.
    pub removed: Option<Vec<Suit>>,
}

/// The part of a position that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupPart {
    Columns,
    Column(Column),
    /// A row of the stock, counted from zero.
    StockRow(usize),
    Removed,
}

impl fmt::Display for SetupPart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Columns => write!(f, "columns"),
            Self::Column(column) => write!(f, "column {column}"),
            Self::StockRow(index) => write!(f, "stock row {}", index + 1),
            Self::Removed => write!(f, "removed"),
        }
    }
}

impl SetupPart {
    fn error(self, cause: impl ToString) -> SetupError {
        SetupError { place: self, cause: cause.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct SetupError {
    pub place: SetupPart,
    cause: String,
}

/// Splits a list at spaces, commas and semicolons.
pub fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let is_separator =
        |character: char| character.is_whitespace() || matches!(character, ',' | ';');
    text.split(is_separator).filter(|item| !item.is_empty())
}

impl Setup {
    /// Parses the columns, each written `face down | face up`, the rows of the stock, and the suits
    /// of the finished runs. A number stands for that many unknown face-down cards, or in the stock
    /// for that many unknown rows.
    pub fn parse(
        variant: Variant,
        columns: &[impl AsRef<str>],
        stock: &[impl AsRef<str>],
        removed: Option<&str>,
    ) -> Result<Self, SetupError> {
        let texts = PerColumn::try_from(columns.iter().map(AsRef::as_ref).collect::<Vec<_>>())
            .map_err(|count| SetupPart::Columns.error(format!("there must be ten, not {count}")))?;
        let mut face_down = PerColumn::default();
        let mut face_up = PerColumn::default();
        for (column, text) in texts.iter() {
            let place = SetupPart::Column(column);
            let (hidden, shown) = text.split_once('|').unwrap_or(("", text));
            let shown: Option<Vec<Card>> = parse_cards(shown, place)?.into_iter().collect();
            face_down[column] = parse_face_down(hidden, place)?;
            face_up[column] = shown.ok_or_else(|| {
                place.error("?? must stand before the |, among the face-down cards")
            })?;
        }
        let mut rows = Vec::new();
        for (index, text) in stock.iter().enumerate() {
            rows.extend(parse_rows(text.as_ref(), index)?);
        }
        let removed = removed.map(|text| split_list(text).map(parse_suit).collect()).transpose()?;
        Ok(Self { variant, face_down, face_up, stock: rows, removed })
    }

    pub fn column_texts(&self) -> Vec<String> {
        let text = |column| {
            let face_up = self.face_up[column].iter().map(Card::to_string);
            spaced(self.face_down[column].iter().map(card_text).chain(["|".into()]).chain(face_up))
        };
        Column::all().map(text).collect()
    }

    pub fn stock_texts(&self) -> Vec<String> {
        self.stock.iter().map(|row| spaced(row.values().map(card_text))).collect()
    }

    pub(super) fn hidden_cards(&self) -> impl Iterator<Item = Option<Card>> {
        self.face_down
            .values()
            .flatten()
            .chain(self.stock.iter().flat_map(PerColumn::values))
            .copied()
    }

    /// Validates the position, and returns the suits of the finished runs. If they are not listed
    /// and every card is known, they are worked out from the cards that are missing.
    fn check(&self) -> Result<Vec<Suit>, SetupError> {
        Column::all().try_for_each(|column| self.check_column(column))?;
        let known = self.hidden_cards().flatten().chain(self.face_up.values().flatten().copied());
        let known: CardCounts = known.collect();
        let pack: CardCounts = self.variant.suits.cards().collect();
        if let Some(card) = known.without(pack.cards()).cards().next() {
            let (found, suits, most) =
                (counted(known.of(card), "time"), self.variant.suits, pack.of(card));
            return Err(SetupPart::Columns.error(format!(
                "{card} appears {found}, but a game with suits = {suits} has {most}"
            )));
        }
        let missing = pack.without(known.cards());
        let unknown = self.hidden_cards().filter(Option::is_none).count();
        let removed = match &self.removed {
            Some(named) => named.clone(),
            None if unknown == 0 => whole_runs(missing),
            None => Vec::new(),
        };
        let gone: CardCounts = removed.iter().copied().flat_map(Card::of_suit).collect();
        if let Some(card) = gone.without(missing.cards()).cards().next() {
            return Err(SetupPart::Removed
                .error(format!("there is no {card} left for that run of {}", card.suit.name())));
        }
        let unplaced: Vec<Card> = missing.without(gone.cards()).cards().collect();
        if unplaced.len() == unknown { Ok(removed) } else { Err(wrong_total(&unplaced, unknown)) }
    }

    fn check_column(&self, column: Column) -> Result<(), SetupError> {
        let face_up = &self.face_up[column];
        let last_run = Card::runs(face_up).next_back();
        let cause = match last_run {
            None if !self.face_down[column].is_empty() => {
                "its last card must be face up, after the |"
            }
            Some(run) if run.len() == RUN_LENGTH => {
                "it ends in a finished run, which would have left the table"
            }
            _ => return Ok(()),
        };
        Err(SetupPart::Column(column).error(cause))
    }
}

impl TryFrom<Setup> for Board {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        setup.check().map(|removed| Self::assemble(setup, removed))
    }
}

impl From<&Board> for Setup {
    fn from(board: &Board) -> Self {
        let visible = board.visible();
        Self {
            variant: visible.variant(),
            face_down: PerColumn::from_fn(|column| board.face_down_cards(column).to_vec()),
            face_up: visible.piles().map(|pile| pile.face_up().to_vec()),
            stock: board.stock().to_vec(),
            removed: Some(visible.removed().to_vec()),
        }
    }
}

impl Board {
    /// Builds a board that looks like `visible`, taking its hidden cards from `unseen`. They fill
    /// the face-down places column by column, and then the stock.
    pub(crate) fn with_unseen(visible: &Visible, unseen: impl IntoIterator<Item = Card>) -> Self {
        let mut unseen = unseen.into_iter();
        let setup = Setup {
            variant: visible.variant(),
            face_down: visible
                .piles()
                .map(|pile| (0..pile.face_down()).map(|_| unseen.next()).collect()),
            face_up: visible.piles().map(|pile| pile.face_up().to_vec()),
            stock: (0..visible.deals_left())
                .map(|_| PerColumn::from_fn(|_| unseen.next()))
                .collect(),
            removed: None,
        };
        Self::assemble(setup, visible.removed().to_vec())
    }

    /// Checks that every card is accounted for, that no uncovered card is face down, and that no
    /// column ends in a finished run.
    pub(crate) fn check_invariants(&self) -> Result<(), SetupError> {
        Setup::from(self).check().map(drop)
    }
}

fn card_text(card: &Option<Card>) -> String {
    card.map_or(UNKNOWN.into(), |card| card.to_string())
}

fn parse_cards(text: &str, place: SetupPart) -> Result<Vec<Option<Card>>, SetupError> {
    let card = |word: &str| if word == UNKNOWN { Ok(None) } else { word.parse().map(Some) };
    split_list(text).map(card).collect::<Result<_, _>>().map_err(|error| place.error(error))
}

/// Parses a column's face-down cards. A leading number is the count of unknown cards beneath them.
fn parse_face_down(text: &str, place: SetupPart) -> Result<Vec<Option<Card>>, SetupError> {
    let first = split_list(text).next().unwrap_or_default();
    match first.parse::<usize>() {
        Ok(count) if count > CARDS => Err(place.error(format!("the game has only {CARDS} cards"))),
        Ok(count) => {
            let known = parse_cards(&text.replacen(first, "", 1), place)?;
            Ok([vec![None; count], known].concat())
        }
        Err(_) => parse_cards(text, place),
    }
}

/// Parses one entry of the stock: the cards of one or more whole rows, or a count of unknown rows.
fn parse_rows(text: &str, index: usize) -> Result<Vec<PerColumn<Option<Card>>>, SetupError> {
    let place = SetupPart::StockRow(index);
    if let Ok(count) = text.trim().parse::<usize>() {
        if count > CARDS / COLUMNS {
            return Err(place.error(format!("write the number of rows left, not {count} cards")));
        }
        return Ok(vec![PerColumn::default(); count]);
    }
    let cards = parse_cards(text, place)?;
    let rows: Result<Vec<_>, _> =
        cards.chunks(COLUMNS).map(|row| row.to_vec().try_into()).collect();
    rows.map_err(|_| place.error(format!("it has {}, not ten", counted(cards.len(), "card"))))
}

fn parse_suit(word: &str) -> Result<Suit, SetupError> {
    let letter = word.trim_end_matches('\u{fe0f}').parse().ok().and_then(Suit::from_char);
    let suit = letter
        .or_else(|| Suit::ALL.into_iter().find(|suit| suit.name().eq_ignore_ascii_case(word)));
    suit.ok_or_else(|| {
        SetupPart::Removed.error(format!("{} is not a suit (write C, S, H or D)", quoted(word)))
    })
}

/// The suits of as many finished runs as can be made from the `missing` cards.
fn whole_runs(missing: CardCounts) -> Vec<Suit> {
    let runs = |suit| Card::of_suit(suit).map(|card| missing.of(card)).min().unwrap_or(0);
    Suit::ALL.into_iter().flat_map(|suit| std::iter::repeat_n(suit, runs(suit))).collect()
}

fn wrong_total(unplaced: &[Card], unknown: usize) -> SetupError {
    const MAX_LISTED: usize = 8;
    let total = CARDS + unknown - unplaced.len();
    let advice = match unknown {
        0 if unplaced.len() <= MAX_LISTED => format!("missing {}", listed(unplaced, "and")),
        0 => "missing cards must make up whole runs; is `suits` right?".into(),
        _ => "check the numbers of unseen cards and stock rows, and name finished runs like removed = \"S H\"".into(),
    };
    SetupPart::Columns.error(format!(
        "with the stock and finished runs there are {total} cards, not {CARDS}: {advice}"
    ))
}
