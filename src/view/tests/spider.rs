//! Spider's table, as it is drawn.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::support::{assert_draws_at_every_size, styled};
use crate::app::Gesture;
use crate::app::shared::{Panel, rows_for};
use crate::app::spider::TableView;
use crate::app::spider::layout::{Panes, TableLayout};
use crate::app::testing::Harness;
use crate::data::{GameKind, Settings, Toggle};
use crate::rules::spider::testing::{
    column, endgame, line, random_game, sketch, with_hidden_cards_shuffled,
};
use crate::rules::spider::{Board, Card, Column, Game, Rank, Suit, Suits};
use crate::text::spaced;
use crate::view::canvas::Canvas;
use crate::view::spider::cards::{CardLook, draw_card};
use crate::view::spider::draw_table;
use crate::view::theme::Theme;

const SIZES: [(u16, u16); 5] = [(60, 16), (80, 24), (100, 30), (150, 40), (200, 55)];
const KING_TO_TWO: &str = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S";

/// A board whose first column has 35 cards, no two of them in sequence.
fn tall_board(face_down: usize) -> Board {
    let cards: Vec<Card> = Suits::Four.cards().take(35 - face_down).collect();
    sketch(&[&format!("{}{}", "# ".repeat(face_down), spaced(cards)), "9D"], 2)
}

/// A table with runs, breaks and a folded run. The 8 of spades has a target of each kind.
pub fn busy_table() -> Harness {
    let tall = "# # KD QD JD TD 9D 8D 7D 6D 5D 4D 3D KC QH JH TH 9C 8C 7C 2D";
    let columns = ["# 4H TC 8S 7S", "# # 9S", "JC 9H", "", tall, "# AH", "# QS", "5C JS", "TS"];
    let mut app = Harness::at(sketch(&columns, 3));
    app.settings()[Toggle::SideBySide] = false;
    app
}

pub fn won_game() -> Harness {
    let mut app = Harness::at(endgame(&[KING_TO_TWO, "AS"], &[]));
    app.settings()[Toggle::SideBySide] = false;
    app.press("2 1");
    app
}

fn layout(app: &Harness) -> TableLayout {
    app.panes().table
}

fn text_in(buffer: &Buffer, area: Rect) -> String {
    area.positions().map(|at| buffer[at].symbol()).collect()
}

fn column_text(app: &Harness, number: usize) -> String {
    let table = layout(app);
    let area = Rect { x: table.x_of(column(number)), width: table.card.width, ..table.columns };
    text_in(&app.buffer(), area)
}

#[test]
fn the_table_looks_as_it_should() {
    for (width, height) in [(60, 16), (80, 24), (120, 36), (200, 55)] {
        let buffer = busy_table().resize(width, height).press("1").buffer();
        insta::assert_snapshot!(format!("held_{width}x{height}"), styled(&buffer));
    }
    insta::assert_snapshot!("tall_column", styled(&Harness::at(tall_board(5)).buffer()));
    insta::assert_snapshot!("debug", styled(&Harness::new().press("x y").buffer()));
    insta::assert_snapshot!("win", styled(&won_game().wait(5000).buffer()));
}

#[test]
fn every_card_of_a_35_card_column_is_visible_at_80x24() {
    for face_down in 0..=5 {
        let mut app = Harness::at(tall_board(face_down));
        let mut shown = column_text(app.press("t"), 1);
        shown.retain(|symbol| symbol.is_alphanumeric() || "♣♠♥♦".contains(symbol));
        let pile = app.play().visible().pile(column(1));
        let cards: String = pile.face_up().iter().map(|card| card.label()).collect();
        assert_eq!(shown, cards, "{}", app.screen());
    }
}

#[test]
fn a_run_folds_only_when_its_cards_would_not_fit_on_a_bare_table() {
    let cards = busy_table().play().visible().pile(column(5)).face_up().len() as u16;
    // The header, the stock, the column numbers, the face-down cards and the footer take a row
    // each.
    let is_folded = |rows| column_text(busy_table().resize(80, rows + 5), 5).contains("K-3♦");
    assert!(is_folded(cards - 1) && !is_folded(cards));
}

#[test]
fn cards_grow_with_the_window() {
    let widths = SIZES.map(|(width, height)| layout(busy_table().resize(width, height)).card.width);
    assert_eq!(widths, [5, 7, 9, 11, 13]);
}

/// The cells of a card as it is drawn in a window of this size, without the row of its label.
fn picture((width, height): (u16, u16), rank: Rank, suit: Suit, suits: Suits) -> Vec<Cell> {
    let theme = Theme::of(&Settings::default());
    let area = Rect::from(layout(busy_table().resize(width, height)).card);
    let mut buffer = Buffer::empty(area);
    let canvas = &mut Canvas { buffer: &mut buffer, theme };
    draw_card(canvas, area, Card { rank, suit }, suits, CardLook::whole(theme.cards.movable));
    buffer.content.split_off(area.width.into())
}

#[test]
fn every_rank_has_its_own_picture_on_a_large_card_and_with_one_suit_on_a_small_one() {
    let large = SIZES[2..].iter().flat_map(|&size| Suit::ALL.map(|suit| (size, suit, Suits::Four)));
    let one_suit = SIZES[1..].iter().map(|&size| (size, Suit::Spades, Suits::One));
    for (size, suit, suits) in large.chain(one_suit) {
        let pictures: Vec<_> = Rank::all().map(|rank| picture(size, rank, suit, suits)).collect();
        assert!((1..13).all(|rank| !pictures[..rank].contains(&pictures[rank])), "{size:?}");
    }
}

#[test]
fn at_80x24_every_suit_has_its_own_shape_on_every_rank() {
    for rank in Rank::all() {
        let shape =
            |suit| picture((80, 24), rank, suit, Suits::Four).iter().map(Cell::symbol).collect();
        let shapes: [String; 4] = Suit::ALL.map(shape);
        assert!((1..4).all(|suit| !shapes[..suit].contains(&shapes[suit])), "{rank:?}");
    }
}

#[test]
fn a_side_pane_appears_at_120x36() {
    let has_side = |width, height| busy_table().resize(width, height).panes().side.is_some();
    assert!(has_side(120, 36) && has_side(136, 32) && !has_side(100, 36));
    Harness::new().resize(120, 36).shows("5 deals");
}

#[test]
fn the_last_column_has_one_name_in_its_label_the_move_list_and_the_zoom() {
    let mut app = Harness::at(sketch(&["8S", "", "", "", "", "", "", "", "", "9H"], 1));
    let labels = layout(app.resize(200, 55).press("1 0").wait(500)).labels;
    assert!(text_in(&app.buffer(), labels).trim_end().ends_with(" 10"));
    app.shows("8♠ 1→10").press("z").shows("Column 10");
}

#[test]
fn targets_are_marked_on_the_cards() {
    let mut app = busy_table();
    let signs = [(1, '▲'), (2, '▼'), (3, '▽'), (4, '▽')];
    app.press("1");
    assert!(signs.into_iter().all(|(number, sign)| column_text(&app, number).contains(sign)));
    assert!(!column_text(&app, 6).contains(['▼', '▽']));
}

#[test]
fn any_position_draws_in_any_area_with_its_hinted_move() {
    let theme = Theme::of(&Settings::default());
    let draw = |board: &Board, area: Rect, hinted| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 160, 50));
        let game = Game::starting_from(board.clone(), None);
        let mut view = TableView::of(&game);
        view.hinted = hinted;
        let layout = TableLayout::within(area, board.visible());
        draw_table(
            &mut Canvas { buffer: &mut buffer, theme },
            &layout,
            &view,
            &Settings::default().keys,
        );
        buffer
    };
    let board = sketch(&["8S", "9H"], 1);
    let buffer = draw(&board, Rect::new(0, 0, 80, 20), line("1-2x1").pop());
    assert_eq!(text_in(&buffer, Rect::new(0, 2, 15, 1)), " 8♠  →   9♥  ● ");

    let boards = random_game(1, 60);
    for (width, height) in [0, 9, 59, 60, 79, 100, 150]
        .into_iter()
        .flat_map(|width| [0, 1, 2, 3, 9, 17, 30, 45].map(|height| (width, height)))
    {
        let (board, area) = (boards.last().unwrap(), Rect::new(3, 2, width, height));
        let buffer = draw(board, area, board.visible().legal_moves().first().copied());
        let mut outside = buffer.area.positions().filter(|&at| !area.contains(at));
        assert!(outside.all(|at| buffer[at] == Cell::EMPTY), "{area}");
    }
}

#[test]
fn every_state_draws_at_every_size() {
    assert_draws_at_every_size(won_game().wait(2000));
    assert_draws_at_every_size(busy_table().press("d").wait(60));
    for keys in ["1 x c", "t", "m", "z", "f"] {
        assert_draws_at_every_size(Harness::at(tall_board(3)).press(keys));
    }
}

#[test]
fn the_graph_and_the_tracker_get_room_of_their_own_when_asked_for() {
    let model = busy_table().model;
    let context = model.context(GameKind::Spider);
    let (mut view, panel) = (model.spider.table(&context), Panel::new("Hint", "Deal."));
    view.shows_chance = true;
    view.shows_tracker = true;
    for (width, height) in
        [60, 110, 120, 150, 200].into_iter().flat_map(|width| [(width, 19), (width, 35)])
    {
        let panes = Panes::within(Rect::new(0, 0, width, height), &view, &panel);
        let parts = [panes.table.area, panes.hint, panes.chance.unwrap(), panes.tracker.unwrap()];
        for (index, part) in parts.iter().enumerate() {
            assert!(
                part.height >= 2 && !parts[..index].iter().any(|other| other.intersects(*part))
            );
        }
    }
}

#[test]
fn a_paragraph_takes_the_rows_that_the_layout_counts() {
    let text = "Moves 9♠-5♠ to column 7, and turns one of the face-down cards in column 3.";
    for width in 12..80 {
        let area = Rect::new(0, 0, width, 12);
        let (mut buffer, theme) = (Buffer::empty(area), Theme::of(&Settings::default()));
        Canvas { buffer: &mut buffer, theme }.paragraph(area, vec![text.into()]);
        let rows = area.rows().filter(|&row| !text_in(&buffer, row).trim().is_empty()).count();
        assert_eq!(rows, usize::from(rows_for(text, width + 2)), "{width}");
    }
}

#[test]
fn clicking_the_stock_deals_at_every_size() {
    for (width, height) in SIZES {
        let mut app = Harness::new();
        let stock = layout(app.resize(width, height)).stock();
        assert_eq!(app.point(Gesture::Press, stock.x, stock.y).moves(), "deal");
    }
}

#[test]
fn a_finished_run_shows_on_the_shelf_at_every_size() {
    for (width, height) in SIZES {
        let mut app = Harness::at(sketch(&[KING_TO_TWO, "AS"], 1));
        let place = layout(app.resize(width, height).press("2 1").wait(1000)).finished_run(0);
        assert!(text_in(&app.buffer(), place).contains("K♠"));
    }
}

#[test]
fn a_click_picks_up_from_the_card_under_it_at_every_size() {
    for (width, height) in SIZES {
        let mut app = Harness::at(sketch(&["# 9S 8S 7S", ""], 1));
        let (table, buffer) = (layout(app.resize(width, height)), app.buffer());
        let x = table.x_of(Column::default()) + 1;
        let y = (table.columns.y..height).find(|&y| buffer[(x, y)].symbol() == "8").unwrap();
        assert_eq!(app.point(Gesture::Press, x, y).press("2").moves(), "1-2x2");
    }
}

#[test]
fn a_dragged_card_leaves_its_place_and_follows_the_pointer() {
    let mut app = Harness::at(sketch(&["4D 8S", "9H"], 1));
    app.point(Gesture::Press, 3, 4).point(Gesture::Drag, 19, 12);
    assert!(!column_text(&app, 1).contains("8♠"));
    assert_eq!(text_in(&app.buffer(), Rect::new(16, 12, 7, 1)), " 8♠  ▲ ");
}

#[test]
fn a_moved_card_travels_and_lands_in_about_a_tenth_of_a_second() {
    let mut app = Harness::at(sketch(&["8S", "2D", "2C", "2H", "9H"], 1));
    for (keys, place) in [("1 5", 5), ("u", 1), ("r", 5)] {
        let is_in = |app: &Harness, number| column_text(app, number).contains("8♠");
        app.press(keys).wait(45).shows("8♠");
        assert!(!is_in(&app, 1) && !is_in(&app, 5), "{}", app.screen());
        assert!(is_in(app.wait(70), place) && app.play().animation.is_none());
    }
}

#[test]
fn the_tracker_tells_face_up_ranks_from_unseen_ones() {
    let mut app = Harness::at(sketch(&["QS 2S", "2S"], 1));
    let buffer = app.press("c").buffer();
    let area = app.panes().tracker.unwrap();
    let tracked = Theme::of(&app.model.settings).cards.tracked.surface.bg;
    let spades = area.rows().nth(1).unwrap().positions().map(|at| &buffer[at]);
    let face_up: String =
        spades.filter(|cell| Some(cell.bg) == tracked).map(|cell| cell.symbol()).collect();
    assert_eq!(face_up, " K Q 2 K 2");
}

#[test]
fn a_win_keeps_eight_kings_on_the_table() {
    for (width, height) in SIZES {
        let mut app = won_game();
        let screen = app.resize(width, height).wait(5000).screen();
        assert!(screen.lines().any(|row| row.matches("K♠").count() == 8), "{screen}");
        assert_eq!(app.model.next_wake(), None);
    }
}

#[test]
fn the_preview_of_a_winning_plan_states_no_result() {
    let mut app = Harness::at(endgame(&[KING_TO_TWO, "AS"], &[]));
    assert!(!app.press("s y o").shows("End of hint").screen().contains("played for you"));
    app.press("Enter").shows("played for you");
}

#[test]
fn the_ordinary_view_is_the_same_whatever_is_hidden() {
    let board = Harness::new().play().game().board().clone();
    let boards = [with_hidden_cards_shuffled(&board, 1), board];
    let screens =
        |keys| boards.clone().map(|board| Harness::at(board).resize(200, 55).press(keys).buffer());
    let ([one, two], [peeked_one, peeked_two]) = (screens("t"), screens("x y"));
    assert!(one == two && peeked_one != peeked_two);
}
