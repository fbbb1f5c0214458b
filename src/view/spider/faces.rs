//! The picture on an uncovered card. The largest design that fits is used.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::rules::spider::{Card, Suits};
use crate::view::art;
use crate::view::canvas::Canvas;
use crate::view::sprite::{Placement, Sprite};

/// Which sprites go on one size of card. Each string names a size in the sprite files.
struct Design {
    /// The smallest card, in cells, that this design fits.
    room: Size,
    /// The size of a numeral that is alone on the card.
    lone_numeral: &'static str,
    /// The size of a court card's portrait, and of a pip that is alone on the card.
    portrait: &'static str,
    /// The sizes of a numeral and a pip that share the card, or `None` if both do not fit.
    numeral_and_pip: Option<(&'static str, &'static str)>,
}

#[rustfmt::skip]
const DESIGNS: [Design; 4] = [
    Design { room: Size::new(13, 9), lone_numeral: "large", portrait: "huge",   numeral_and_pip: Some(("large", "medium")) },
    Design { room: Size::new(11, 7), lone_numeral: "large", portrait: "large",  numeral_and_pip: Some(("small", "small")) },
    Design { room: Size::new(9, 7),  lone_numeral: "large", portrait: "medium", numeral_and_pip: Some(("small", "small")) },
    Design { room: Size::new(7, 4),  lone_numeral: "small", portrait: "small",  numeral_and_pip: None },
];

/// Draws the picture under the label, which takes the first row of `body`. In a one-suit game a pip
/// would tell the player nothing, so the rank is drawn instead.
pub fn draw(canvas: &mut Canvas, body: Rect, card: Card, suits: Suits, ink: Style) {
    let fits =
        |design: &&Design| design.room.width <= body.width && design.room.height <= body.height;
    let Some(design) = DESIGNS.iter().find(fits).filter(|_| !canvas.theme.is_ascii) else {
        return draw_in_text(canvas, body, card, suits, ink);
    };
    let (top, bottom) = (2 * (body.y + 1), 2 * body.bottom());
    let mut put = |sprite: &Sprite, x, y| {
        canvas.sprite(sprite, Placement { x, y, scale: 1, tint: ink.fg.unwrap_or_default() });
    };
    let centred = |sprite: &Sprite| body.x + (body.width - sprite.pixels().width) / 2;
    let mut put_centred = |sprite: &Sprite| {
        put(sprite, centred(sprite), (top + bottom - sprite.pixels().height) / 2);
    };
    match (card.rank.number(), design.numeral_and_pip) {
        (11.., Some(_)) => put_centred(art::court(card.rank, design.portrait)),
        _ if suits == Suits::One => put_centred(art::numeral(card.rank, design.lone_numeral)),
        (1, _) | (_, None) => put_centred(art::pip(card.suit, design.portrait)),
        (_, Some((numeral, pip))) => {
            let pip = art::pip(card.suit, pip);
            put(art::numeral(card.rank, numeral), body.x + 1, top + 1);
            put(pip, body.right() - 1 - pip.pixels().width, bottom - pip.pixels().height);
        }
    }
}

/// The fallback when sprites cannot be used: a hat or crown for a court card, and the suit's symbol
/// for any other. The rank is not repeated, because at this size it would look like the label of
/// another card.
fn draw_in_text(canvas: &mut Canvas, body: Rect, card: Card, suits: Suits, ink: Style) {
    if body.height < 2 {
        return;
    }
    let picture = match card.rank.number() {
        11 => "_n/".into(),
        12 => "oOo".into(),
        13 => "\\^/".into(),
        _ if suits == Suits::One => return,
        _ => format!(" {} ", card.suit.symbol()),
    };
    canvas.text(body.x + body.width / 2 - 1, body.y + body.height / 2, &picture, ink);
}
