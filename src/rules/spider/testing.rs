//! Helpers that build positions for tests.

use super::*;
use crate::rules::rng::SeededRng;

pub fn numbered(number: u32, suits: Suits) -> Board {
    Board::numbered(DealNumber::new(number).unwrap(), Variant::new(suits, Dealing::Standard))
}

pub fn column(number: usize) -> Column {
    Column::numbered(number).unwrap()
}

pub fn line(text: &str) -> Vec<Move> {
    split_list(text).map(|word| word.parse().unwrap()).collect()
}

/// A one-suit position with exactly these cards. Any further columns are empty.
pub fn endgame(columns: &[&str], stock: &[&str]) -> Board {
    let mut columns = columns.to_vec();
    columns.resize(COLUMNS, "|");
    let variant = Variant::new(Suits::One, Dealing::Standard);
    Setup::parse(variant, &columns, stock, None).unwrap().try_into().unwrap()
}

/// A four-suit position with these face-up cards and this many deals left.
///
/// Each `#` in a column is one arbitrary face-down card. Each further column gets a king, or the
/// highest card left once the kings run out. The cards that remain after filling the stock go face
/// down in column 10.
pub fn sketch(columns: &[&str], deals_left: usize) -> Board {
    let cards =
        |text: &str| split_list(text).filter_map(|word| word.parse().ok()).collect::<Vec<Card>>();
    let given: Vec<Card> = columns.iter().flat_map(|text| cards(text)).collect();
    let mut rest: Vec<Card> =
        Suits::Four.cards().collect::<CardCounts>().without(given).cards().collect();
    SeededRng::new(0).shuffle(&mut rest);
    let mut king = || rest.remove((0..rest.len()).max_by_key(|&index| rest[index].rank).unwrap());
    let face_up = PerColumn::from_fn(|column| {
        columns.get(column.index()).map_or_else(|| vec![king()], |text| cards(text))
    });
    let stock = (0..deals_left).map(|_| PerColumn::from_fn(|_| rest.pop())).collect();
    let mut face_down: PerColumn<Vec<_>> = PerColumn::from_fn(|column| {
        columns.get(column.index()).unwrap_or(&"").matches('#').map(|_| rest.pop()).collect()
    });
    face_down[column(10)].extend(rest.into_iter().map(Some));
    Setup { variant: Variant::default(), face_down, face_up, stock, removed: None }
        .try_into()
        .unwrap()
}

/// Every board of a game of random moves, starting with the opening board.
pub fn random_game(seed: u64, max_moves: usize) -> Vec<Board> {
    let mut rng = SeededRng::new(seed);
    let variant = Variant::new(*rng.pick(&Suits::ALL).unwrap(), *rng.pick(&Dealing::ALL).unwrap());
    let start = Board::shuffled(&mut rng, variant);
    let next =
        |board: &Board| Some(board.play(*rng.pick(&board.visible().legal_moves())?).unwrap().0);
    std::iter::successors(Some(start), next).take(max_moves + 1).collect()
}

/// A small random position, with the cards of `runs` runs still in play and `deals_left` rows of
/// them in the stock.
pub fn random_endgame(seed: u64, runs: usize, deals_left: usize) -> Board {
    let mut rng = SeededRng::new(seed);
    let variant = Variant::new(Suits::Four, *rng.pick(&Dealing::ALL).unwrap());
    let mut cards: Vec<Card> = variant.suits.cards().take(runs * RUN_LENGTH).collect();
    rng.shuffle(&mut cards);
    let stock = (0..deals_left).map(|_| PerColumn::from_fn(|_| cards.pop())).collect();
    let face_up = PerColumn::from_fn(|_| cards.pop().into_iter().collect());
    let mut face_down = PerColumn::<Vec<_>>::default();
    for card in cards {
        face_down[Column::wrapping(rng.below(COLUMNS))].push(Some(card));
    }
    Setup { variant, face_down, face_up, stock, removed: None }.try_into().unwrap()
}

/// A board that looks the same as `board`, but has its hidden cards in another order.
pub fn with_hidden_cards_shuffled(board: &Board, seed: u64) -> Board {
    let mut unseen: Vec<Card> = board.visible().unseen().cards().collect();
    SeededRng::new(seed).shuffle(&mut unseen);
    Board::with_unseen(board.visible(), unseen)
}
