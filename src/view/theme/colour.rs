//! Colour arithmetic: the 256-colour palette, mixing, and contrast as WCAG defines it.

use ratatui::style::Color;

/// The lowest contrast ratio allowed between text and its background.
pub const MIN_CONTRAST: f32 = 4.5;

/// The levels of each channel in the palette's colour cube, which starts at entry 16.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const CUBE_START: u8 = 16;
const GREYS_START: u8 = 232;

/// Which of the two values of a [`Colour`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    TrueColour,
    Indexed,
}

/// A colour as RGB, and as an index into the 256-colour palette. Themes and sprites choose the
/// index themselves, because the nearest entry would often merge two shades, or turn a dark green
/// to grey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32, pub u8);

impl Colour {
    pub fn at(self, depth: Depth) -> Color {
        match depth {
            Depth::TrueColour => Color::from_u32(self.0),
            Depth::Indexed => Color::Indexed(self.1),
        }
    }
}

/// A colour's red, green and blue levels, or `None` if the terminal decides how it looks.
pub fn channels(colour: Color) -> Option<[u8; 3]> {
    match colour {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(grey @ GREYS_START..) => Some([8 + 10 * (grey - GREYS_START); 3]),
        Color::Indexed(cube @ CUBE_START..) => {
            Some([36, 6, 1].map(|place| CUBE_LEVELS[usize::from((cube - CUBE_START) / place % 6)]))
        }
        _ => None,
    }
}

fn nearest_grey(wanted: [u8; 3]) -> Color {
    let mean = wanted.iter().map(|&level| u16::from(level)).sum::<u16>() / 3;
    Color::Indexed(GREYS_START + (mean.saturating_sub(3) / 10).min(23) as u8)
}

fn nearest_indexed(wanted: [u8; 3]) -> Color {
    let step = |level: u8| (0..6).min_by_key(|&step| CUBE_LEVELS[step].abs_diff(level));
    let cube = wanted.iter().fold(0, |index, &level| 6 * index + step(level).unwrap_or(0) as u8);
    let error = |colour: Color| -> u32 {
        let found = channels(colour).unwrap_or_default();
        (0..3).map(|channel| u32::from(found[channel].abs_diff(wanted[channel])).pow(2)).sum()
    };
    let (cube, grey) = (Color::Indexed(CUBE_START + cube), nearest_grey(wanted));
    if error(cube) <= error(grey) { cube } else { grey }
}

/// Moves `colour` by `share` of the way towards `other`. If `colour` is one of the 256, so is the
/// result.
pub fn mix(colour: Color, other: Color, share: f32) -> Color {
    let Some((from, to)) = channels(colour).zip(channels(other)) else { return colour };
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share).round() as u8
    });
    match colour {
        Color::Indexed(_) => nearest_indexed([red, green, blue]),
        _ => Color::Rgb(red, green, blue),
    }
}

/// Returns `colour` at about half its brightness. A colour of the 256-colour palette turns grey,
/// because the palette has so few dark shades that the nearest would often have another hue.
pub fn shaded(colour: Color) -> Color {
    match (colour, channels(colour)) {
        (Color::Indexed(_), Some(levels)) => nearest_grey(levels.map(|level| level / 2)),
        _ => mix(colour, Color::Rgb(6, 8, 12), 0.5),
    }
}

fn luminance(colour: Color) -> Option<f32> {
    let [red, green, blue] = channels(colour)?.map(|level| {
        let level = f32::from(level) / 255.0;
        if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
    });
    Some(0.2126 * red + 0.7152 * green + 0.0722 * blue)
}

/// The contrast ratio, from 1 to 21, or `None` if the terminal decides how either colour looks.
pub fn contrast(one: Color, other: Color) -> Option<f32> {
    let (one, other) = (luminance(one)? + 0.05, luminance(other)? + 0.05);
    Some(one.max(other) / one.min(other))
}

/// Darkens or lightens `ink` just enough to be readable on `background`.
pub fn readable(ink: Color, background: Color) -> Color {
    const STEPS: u8 = 20;
    let (black, white) = (Color::Rgb(0, 0, 0), Color::Rgb(255, 255, 255));
    let limit =
        if contrast(black, background) > contrast(white, background) { black } else { white };
    let mut shades = (0..=STEPS).map(|step| mix(ink, limit, f32::from(step) / f32::from(STEPS)));
    shades.find(|&shade| contrast(shade, background) >= Some(MIN_CONTRAST)).unwrap_or(ink)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_the_known_values() {
        let on_white = |colour| contrast(Color::from_u32(colour), Color::Indexed(231)).unwrap();
        assert!((on_white(0x000000) - 21.0).abs() < 0.01);
        assert!((on_white(0x767676) - 4.54).abs() < 0.01);
        assert_eq!(contrast(Color::Reset, Color::Indexed(231)), None);
    }

    #[test]
    fn each_of_the_256_colours_is_its_own_nearest() {
        for colour in (CUBE_START..=u8::MAX).map(Color::Indexed) {
            assert_eq!(nearest_indexed(channels(colour).unwrap()), colour);
        }
    }

    #[test]
    fn each_of_the_256_colours_is_a_grey_in_the_shade() {
        for colour in (CUBE_START..=u8::MAX).map(Color::Indexed) {
            assert!(matches!(shaded(colour), Color::Indexed(GREYS_START..)), "{colour}");
        }
    }

    #[test]
    fn an_ink_can_be_made_readable_on_any_background() {
        for background in (CUBE_START..=u8::MAX).map(Color::Indexed) {
            for ink in [Color::Indexed(160), Color::from_u32(0x1f62c9), background] {
                assert!(contrast(readable(ink, background), background) >= Some(MIN_CONTRAST));
            }
        }
    }
}
