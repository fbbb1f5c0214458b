//! Writing images as PNG, and a series of them as an animated GIF.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::error::Error;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::time::Duration;

use crate::raster::{Image, Rgb};

/// The last of a frame's 256 colours stands for a pixel that has not changed.
const UNCHANGED: u8 = u8::MAX;

pub fn write_png(path: &Path, image: &Image) -> Result<(), Box<dyn Error>> {
    let file = BufWriter::new(File::create(path)?);
    let mut encoder = png::Encoder::new(file, image.width as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(image.pixels.as_flattened())?;
    Ok(writer.finish()?)
}

/// Writes frames, each with its duration. Only the pixels that differ from the previous frame are
/// stored.
pub fn write_gif(
    path: &Path,
    frames: impl Iterator<Item = (Image, Duration)>,
) -> Result<(), Box<dyn Error>> {
    let mut frames = frames.peekable();
    let (first, _) = frames.peek().ok_or("nothing was recorded")?;
    let file = BufWriter::new(File::create(path)?);
    let mut encoder = gif::Encoder::new(file, first.width as u16, first.height() as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut previous = None;
    for (image, time) in frames {
        let delay = (time.as_millis() / 10) as u16;
        encoder.write_frame(&gif::Frame { delay, ..difference(previous.as_ref(), &image) })?;
        previous = Some(image);
    }
    Ok(())
}

/// A GIF frame for the smallest rectangle that holds every changed pixel.
fn difference(previous: Option<&Image>, image: &Image) -> gif::Frame<'static> {
    let has_changed = |&index: &usize| {
        previous.is_none_or(|previous| previous.pixels[index] != image.pixels[index])
    };
    let changed: Vec<usize> = (0..image.pixels.len()).filter(has_changed).collect();
    let span = |coordinate: &dyn Fn(&usize) -> usize| {
        let least = changed.iter().map(coordinate).min().unwrap_or(0);
        (least, changed.iter().map(coordinate).max().unwrap_or(0) + 1 - least)
    };
    let (left, width) = span(&|index| index % image.width);
    let (top, height) = span(&|index| index / image.width);

    let (palette, entries) = palette(changed.iter().map(|&index| image.pixels[index]));
    let mut buffer = vec![UNCHANGED; width * height];
    for index in changed {
        let (x, y) = (index % image.width - left, index / image.width - top);
        buffer[y * width + x] = entries[&image.pixels[index]];
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        palette: Some(palette.into_flattened()),
        transparent: Some(UNCHANGED),
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}

/// Returns a palette of the commonest colours, and a map from every colour to its nearest entry.
fn palette(pixels: impl Iterator<Item = Rgb>) -> (Vec<Rgb>, HashMap<Rgb, u8>) {
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    for pixel in pixels {
        *counts.entry(pixel).or_default() += 1;
    }
    let mut palette: Vec<Rgb> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    palette.resize(256, Rgb::default());
    let nearest = |colour: Rgb| {
        let distance = |&entry: &u8| -> u32 {
            let other = palette[usize::from(entry)];
            (0..3).map(|channel| u32::from(other[channel].abs_diff(colour[channel])).pow(2)).sum()
        };
        (colour, (0..UNCHANGED).min_by_key(distance).unwrap_or(0))
    };
    let entries = counts.into_keys().map(nearest).collect();
    (palette, entries)
}
