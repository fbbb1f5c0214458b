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
use parlour::internals::app::spider::{self, Start};
use parlour::internals::app::{Flags, Frontend, Model, Msg};
use parlour::internals::data::{Capabilities, Colours, Saved, Settings};

const FONTS: &str = "/usr/share/fonts/truetype/dejavu";
const MAX_RECORDING_BYTES: u64 = 1_000_000;
const DEAL: &str = "8";
const MOVES_IN: usize = 30;
const FEW: RangeInclusive<usize> = 6..=9;
const MAX_KEYS: usize = 1000;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Fallible {
    let mut args = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = args.next().ok_or("name the folder for the pictures")?;
    let mut rasteriser = Rasteriser::new(&args.next().unwrap_or(FONTS.into()))?;
    let mut picture = |name: &str, app: &Recorder| {
        write_png(&folder.join(name).with_extension("png"), &rasteriser.image(&app.screen()))
    };

    let mut app = on_title_screen(Size::new(150, 42))?;
    start_spider(&mut app)?;
    let at_hint = app.model.clone();
    picture("spider", &app)?;
    app.send(Msg::Resized(Size::new(80, 24)));
    picture("small", &app)?;
    app.send(Msg::Resized(Size::new(150, 42)));
    app.press("Esc d d v 1 y", 0)?;
    picture("review", &app)?;
    app.send(Msg::Resized(Size::new(120, 36)));
    app.press("Esc Esc Tab e a o i u l", 0)?;
    app.skip(Duration::from_secs(2));
    picture("hangman", &app)?;

    write_recording(&folder.join("demo.gif"), &demo(at_hint)?, &mut rasteriser)
}

fn on_title_screen(size: Size) -> Fallible<Recorder> {
    let settings = Settings {
        length: Some(6),
        terminal: Capabilities { colours: Colours::TrueColour, has_unicode: true },
        has_chosen_suits: true,
        ..Settings::default()
    };
    Recorder::start(
        Flags { settings, frontend: Frontend::FullScreen(size), ..Flags::default() },
        Saved::default(),
    )
}

/// Follows hints into the game until a hint of a few moves is showing. Where that happens depends
/// on the weights.
fn start_spider(app: &mut Recorder) -> Fallible {
    app.send(Msg::Spider(spider::Msg::Start(Start::Numbered(DEAL.parse()?))));
    // The title's menu is still open.
    app.press("Esc", 0)?;
    for _ in 0..MAX_KEYS {
        let spider = &app.model.spider.play;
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

/// Returns whether the hints won the game. If so, the celebration has just begun.
fn follow_hints_to_the_end(app: &mut Recorder) -> Fallible<bool> {
    while !app.model.spider.play.visible().is_won() {
        app.skip(Duration::from_secs(2));
        if app.model.spider.play.plan().is_none() {
            app.press("t", 0)?;
        }
        if app.model.spider.play.plan().is_none() {
            return Ok(false);
        }
        app.press("Enter", 0)?;
    }
    Ok(true)
}

/// Records the title, a hint played out, two rash deals and their review, a win, and then Hangman.
fn demo(at_hint: Model) -> Fallible<Recorder> {
    let size = Size::new(136, 36);
    let mut app = on_title_screen(size)?;
    app.record(1400);
    app.model = at_hint.clone();
    app.send(Msg::Resized(size));
    app.record(2400);
    while app.model.spider.play.plan().is_some() {
        app.press("Enter", 640)?;
    }
    app.press("d d", 900)?;
    app.press("v 1", 3000)?;
    app.model = at_hint;
    app.send(Msg::Resized(size));
    if follow_hints_to_the_end(&mut app)? {
        app.record(2800);
    }
    app.press("Tab", 800)?;
    app.press("e a o i u l", 480)?;
    app.record(900);
    app.press("4", 3000)?;
    Ok(app)
}

fn write_recording(path: &Path, app: &Recorder, rasteriser: &mut Rasteriser) -> Fallible {
    write_gif(path, app.frames.iter().map(|(screen, time)| (rasteriser.image(screen), *time)))?;
    let bytes = std::fs::metadata(path)?.len();
    let time: Duration = app.frames.iter().map(|(_, time)| time).sum();
    println!("{}: {} frames, {time:.1?}, {bytes} bytes", path.display(), app.frames.len());
    if bytes > MAX_RECORDING_BYTES {
        return Err(format!("the recording is over {MAX_RECORDING_BYTES} bytes").into());
    }
    Ok(())
}
