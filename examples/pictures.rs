//! The pictures in the docs: real keys through the real `update` and `view`, written as SVG.

use std::error::Error;
use std::fmt::Write;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};

use parlour::internals::app::shared::settings::Settings;
use parlour::internals::app::spider::{self, Start};
use parlour::internals::app::{Flags, Model, Msg, Saved, init, update};
use parlour::internals::runtime::line_mode::settle;
use parlour::internals::store::paths::Paths;
use parlour::internals::view::view;

const CELL: Size = Size::new(9, 18);
const MOVES_IN: usize = 40;
const FEW: RangeInclusive<usize> = 3..=8;
const MAX_KEYS: usize = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("name the folder for the pictures")?;
    let folder = Path::new(&folder);
    for (name, size) in [("spider", Size::new(150, 42)), ("small", Size::new(80, 24))] {
        write(folder, name, size, &at_a_telling_hint(opening(size)?)?)?;
    }
    let size = Size::new(80, 24);
    write(folder, "hangman", size, &press(opening(size)?, "Tab e a o i s t n 4 1")?)
}

fn opening(size: Size) -> Result<Model, Box<dyn Error>> {
    let settings = Settings { length: Some(6), animations: false, ..Settings::default() };
    let start = Msg::Spider(spider::Msg::Start(Start::Numbered("4".parse()?)));
    let flags = Flags { settings, opening: Some(start), size: Some(size), ..Flags::default() };
    Ok(settle(init(flags, Saved::default()), &Paths::under("target/no-home".as_ref()), |_| ()))
}

/// Follows hints into the game, as far as one of a few moves. Where that is depends on the weights.
fn at_a_telling_hint(mut model: Model) -> Result<Model, Box<dyn Error>> {
    for _ in 0..MAX_KEYS {
        let is_under_way = model.spider.game().history.cursor() >= MOVES_IN;
        let key = match model.spider.plan() {
            Some(plan)
                if is_under_way && plan.done == 0 && FEW.contains(&plan.advice().moves.len()) =>
            {
                return Ok(model);
            }
            Some(_) => "Enter",
            None => "t",
        };
        (model, _) = update(press(model, key)?, Msg::Elapsed(Duration::from_secs(2)));
    }
    Err("no hint in this game has a few moves".into())
}

fn press(model: Model, keys: &str) -> Result<Model, Box<dyn Error>> {
    let keys: Result<Vec<Msg>, _> = keys.split(' ').map(|key| key.parse().map(Msg::Key)).collect();
    Ok(keys?.into_iter().fold(model, |model, key| {
        settle(update(model, key), &Paths::under("target/no-home".as_ref()), |_| ())
    }))
}

fn write(folder: &Path, name: &str, size: Size, model: &Model) -> Result<(), Box<dyn Error>> {
    let mut buffer = Buffer::empty(size.into());
    view(model, &mut buffer);
    Ok(std::fs::write(folder.join(name).with_extension("svg"), svg(&buffer)?)?)
}

fn svg(buffer: &Buffer) -> Result<String, std::fmt::Error> {
    let (mut grounds, mut symbols) = (String::new(), String::new());
    for place in buffer.area.positions() {
        let (cell, x, y) = (&buffer[place], place.x * CELL.width, place.y * CELL.height);
        let (ink, ground) = colours(cell);
        write!(
            grounds,
            "<rect x='{x}' y='{y}' width='{}' height='{}' fill='{ground}'/>",
            CELL.width, CELL.height
        )?;
        if cell.symbol() != " " {
            let weight = if cell.modifier.contains(Modifier::BOLD) { "bold" } else { "normal" };
            let symbol = cell.symbol().replace('&', "&amp;").replace('<', "&lt;");
            write!(
                symbols,
                "<text x='{x}' y='{}' fill='{ink}' font-weight='{weight}'>{symbol}</text>",
                y + 14
            )?;
        }
    }
    let (width, height) = (buffer.area.width * CELL.width, buffer.area.height * CELL.height);
    let font = "font-family='DejaVu Sans Mono, monospace' font-size='15'";
    Ok(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' {font}>{grounds}{symbols}</svg>\n"
    ))
}

fn colours(cell: &Cell) -> (String, String) {
    let (ink, ground) = (hex(cell.fg), hex(cell.bg));
    if cell.modifier.contains(Modifier::REVERSED) { (ground, ink) } else { (ink, ground) }
}

/// The 256-colour palette is a cube of six levels, then a ramp of greys.
fn hex(colour: Color) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place % 6)),
        _ => [0; 3],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
