//! Remakes the pictures and the recording in the docs:
//!
//! ```sh
//! cargo run --release --features internals --example pictures -- docs [FONT_FOLDER]
//! ```
//!
//! The font is DejaVu Sans Mono, from where Debian's `fonts-dejavu-core` puts it unless a folder is
//! given.

mod encode;
mod raster;
mod recorder;

use std::error::Error;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::layout::Size;

use self::encode::{write_gif, write_png};
use self::raster::Rasteriser;
use self::recorder::Recorder;
use parlour::internals::app::shared::settings::Settings;
use parlour::internals::app::spider::{self, Start};
use parlour::internals::app::{Flags, Msg, Saved};

const FONTS: &str = "/usr/share/fonts/truetype/dejavu";
const MAX_RECORDING_BYTES: u64 = 1_000_000;
const DEAL: &str = "4";
const MOVES_IN: usize = 40;
const FEW: RangeInclusive<usize> = 3..=7;
const MAX_KEYS: usize = 1000;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let mut args = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = args.next().ok_or("name the folder for the pictures")?;
    let mut rasteriser = Rasteriser::new(&args.next().unwrap_or(FONTS.into()))?;
    let mut picture = |name: &str, app: &Recorder| {
        write_png(&folder.join(name).with_extension("png"), &rasteriser.image(&app.screen()))
    };

    let mut app = new_game(Size::new(150, 42))?;
    play_to_a_short_hint(&mut app)?;
    picture("spider", &app)?;
    app.send(Msg::Resized(Size::new(80, 24)));
    picture("small", &app)?;
    app.press("Tab e a o i s t n 4 1", 0)?;
    picture("hangman", &app)?;

    write_recording(&folder.join("demo.gif"), &demo()?, &mut rasteriser)
}

fn new_game(size: Size) -> Outcome<Recorder> {
    let settings = Settings { length: Some(6), true_colour: true, ..Settings::default() };
    let opening = Some(Msg::Spider(spider::Msg::Start(Start::Numbered(DEAL.parse()?))));
    let flags = Flags { settings, opening, size: Some(size), ..Flags::default() };
    Recorder::start(flags, Saved::default())
}

/// Follows hints into the game, as far as one of a few moves. Where that is depends on the weights.
fn play_to_a_short_hint(app: &mut Recorder) -> Outcome {
    for _ in 0..MAX_KEYS {
        let spider = &app.model.spider;
        let is_under_way = spider.game().history.cursor() >= MOVES_IN;
        let key = match spider.plan() {
            Some(plan)
                if is_under_way && plan.done == 0 && FEW.contains(&plan.remaining().len()) =>
            {
                return Ok(());
            }
            Some(_) => "Enter",
            None => "t",
        };
        app.press(key, 0)?;
        app.skip(Duration::from_secs(2));
    }
    Err("no hint in this game has a few moves".into())
}

fn demo() -> Outcome<Recorder> {
    let mut app = new_game(Size::new(120, 36))?;
    play_to_a_short_hint(&mut app)?;
    app.record(2000);
    while app.model.spider.plan().is_some() {
        app.press("Enter", 600)?;
    }
    app.press("d", 1200)?;
    app.press("Tab", 800)?;
    app.press("e a o i s t n", 500)?;
    app.record(1500);
    Ok(app)
}

fn write_recording(path: &Path, app: &Recorder, rasteriser: &mut Rasteriser) -> Outcome {
    write_gif(path, app.frames.iter().map(|(screen, time)| (rasteriser.image(screen), *time)))?;
    let bytes = std::fs::metadata(path)?.len();
    let time: Duration = app.frames.iter().map(|(_, time)| time).sum();
    println!("{}: {} frames, {time:.1?}, {bytes} bytes", path.display(), app.frames.len());
    if bytes > MAX_RECORDING_BYTES {
        return Err(format!("the recording is over {MAX_RECORDING_BYTES} bytes").into());
    }
    Ok(())
}
