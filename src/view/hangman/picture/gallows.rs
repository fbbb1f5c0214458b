//! A gallows by night. A star goes out with each life, and the last life completes the figure.

use std::time::Duration;

use super::figure::{PARTS, Pose, StickFigure};
use super::scene::{ART, Scene, size_of};
use crate::rules::hangman::{Round, Status};
use crate::view::theme::colour::Colour;

const NIGHT: Colour = Colour(0x0b1030, 232);
const DUSK: Colour = Colour(0x7a4678, 60);
const FAR_HILLS: Colour = Colour(0x33295a, 238);
const NEAR_HILLS: Colour = Colour(0x1b2a44, 236);
const GRASS: Colour = Colour(0x3a7a4a, 29);
const EARTH: Colour = Colour(0x24503a, 22);
const WOOD: Colour = Colour(0xb57b42, 137);
const DARK_WOOD: Colour = Colour(0x74481f, 94);
const ROPE: Colour = Colour(0xe0cb94, 186);
const STARS: [(char, Colour); 3] =
    [('+', Colour(0xfff6d0, 230)), ('·', Colour(0xffffff, 231)), ('·', Colour(0xb4c2f4, 231))];

/// The number of stages in the drawing: one for the rope, then one for each part of the figure.
pub const STAGES: usize = 1 + PARTS;
/// The stages that are shown. Stages 2 to 4 are skipped, so that a head never hangs without a body.
const STEPS: [usize; 11] = [0, 1, 5, 6, 7, 8, 9, 10, 11, 12, STAGES];
/// The stages shown for six lives or fewer: the rope, the head and body, and then each limb.
const CLASSIC_STEPS: [usize; 7] = [0, 1, 5, 7, 9, 11, STAGES];
const SWAY: [i32; 4] = [0, 1, 0, -1];
const SWAY_STEP: Duration = Duration::from_millis(75);

/// Where the parts of the gallows are, in pixels. `post` and `rope` are x coordinates, and
/// `ground`, `deck`, `beam` and `head` are y coordinates.
struct Timbers {
    thickness: i32,
    ground: i32,
    deck: i32,
    beam: i32,
    post: i32,
    rope: i32,
    /// The top of the hanging figure.
    head: i32,
}

pub fn draw(scene: &mut Scene, round: &Round, since_miss: Option<Duration>) {
    let figure = StickFigure::fitting(scene.width * 11 / 25, scene.height * 11 / 16);
    let timbers = Timbers::around(figure, scene.width, scene.height);
    if scene.has_colour() {
        draw_scenery(scene, &timbers, figure, round.lives_left().unwrap_or(STAGES));
    }
    timbers.draw(scene, figure);

    let below_beam = timbers.beam + timbers.thickness;
    if round.status() == Status::Won {
        let pose = Pose { face: "happy", is_raised: [true; 2] };
        return figure.draw(scene, timbers.rope, timbers.deck - figure.height(), pose, PARTS);
    }
    let Some(parts) = stage(round.misses(), round.lives()).checked_sub(1) else { return };
    let face = match round.lives_left() {
        Some(0) => "sad",
        Some(left) if left <= 2 || left < round.misses() / 2 => "worried",
        _ => "calm",
    };
    let step = since_miss.map_or(0, |time| time.as_millis() / SWAY_STEP.as_millis());
    let x = timbers.rope + SWAY[step as usize % SWAY.len()];
    if parts == 0 {
        scene.sprite(&ART["noose"], x - 2 * figure.scale, timbers.head, figure.scale);
    }
    for strand in 0..figure.scale {
        let offset = strand - figure.scale / 2;
        scene.line((timbers.rope + offset, below_beam), (x + offset, timbers.head), ROPE);
    }
    figure.draw(scene, x, timbers.head, Pose { face, is_raised: [false; 2] }, parts);
}

/// How many stages of the drawing are visible after this many misses.
pub fn stage(misses: usize, lives: Option<usize>) -> usize {
    let last = STEPS.len() - 1;
    match lives {
        Some(lives) if misses >= lives => STAGES,
        Some(lives @ ..=6) => CLASSIC_STEPS[misses * 6 / lives],
        Some(lives) => STEPS[(misses * last).div_ceil(lives).min(last - 1)],
        None => STEPS[misses.min(last - 1)],
    }
}

impl Timbers {
    fn around(figure: StickFigure, width: i32, height: i32) -> Self {
        let thickness = (figure.height() / 8).max(1);
        let ground = height - (height / 12).max(1);
        let spare = (ground - figure.height() - 2 * thickness - 3).max(0);
        let legs = (spare / 4).min(thickness + 1);
        let deck = ground - legs - thickness;
        let head = deck - 1 - spare / 6 - figure.height();
        let beam = head - 1 - spare / 4 - thickness;
        let reach = figure.width() / 2 + figure.width() / 3 + thickness + 1;
        let rope = (width + reach - figure.width() / 2) / 2 - width / 16;
        Self { thickness, ground, deck, beam, post: rope - reach, rope, head }
    }

    fn draw(&self, scene: &mut Scene, figure: StickFigure) {
        let Self { thickness, ground, deck, beam, post, rope, .. } = *self;
        let shade = thickness / 2;
        let brace = (rope - post) / 2;
        for strand in 0..(thickness * 3 / 4).max(1) {
            let foot = (post + thickness - 1, beam + thickness + brace - 1 - strand);
            let top = (post + thickness + brace - 1 - strand, beam + thickness - 1);
            scene.line(foot, top, DARK_WOOD);
        }
        scene.rect(post, beam, thickness, deck - beam, WOOD);
        scene.rect(post + thickness - shade, beam, shade, deck - beam, DARK_WOOD);

        let (left, right) = (post - thickness - 1, rope + figure.width() / 2 + thickness + 1);
        let beam_left = post - shade;
        for (x, y, width) in
            [(beam_left, beam, rope + thickness + 1 - beam_left), (left, deck, right - left)]
        {
            scene.rect(x, y, width, thickness, WOOD);
            scene.rect(x, y + thickness - shade, width, shade, DARK_WOOD);
        }
        for x in [left + 1, right - 1 - thickness] {
            scene.rect(x, deck + thickness, thickness, ground - deck - thickness, DARK_WOOD);
        }
        let crow = &ART["crow"];
        scene.sprite(crow, post + 1, beam - size_of(crow, figure.scale).1, figure.scale);
    }
}

fn draw_scenery(scene: &mut Scene, timbers: &Timbers, figure: StickFigure, stars: usize) {
    let (width, height) = (scene.width, scene.height);
    scene.sky(NIGHT, DUSK);
    let moon = &ART[if width >= 40 {
        "large_moon"
    } else if width >= 24 {
        "moon"
    } else {
        "small_moon"
    }];
    let (moon_width, moon_height) = size_of(moon, 1);
    let (moon_x, moon_y) = (width - moon_width - 1 - width / 24, 1 + height / 20);
    scene.sprite(moon, moon_x, moon_y, 1);

    // Stepping by two irrational numbers spreads the stars evenly, with no visible pattern.
    let place = |index: usize| {
        let along =
            |step: f32, length: i32| ((0.5 + step * index as f32).fract() * length as f32) as i32;
        (along(0.754_877_7, width), along(0.569_840_3, height * 3 / 5))
    };
    let gallows = timbers.post - timbers.thickness..=timbers.rope + figure.width() / 2 + 1;
    let is_clear = |&(x, y): &(i32, i32)| {
        let is_by_moon = x >= moon_x - 1 && y <= moon_y + moon_height;
        !is_by_moon && (y < timbers.beam - 1 || !gallows.contains(&x))
    };
    let places = (1..1000).map(place).filter(is_clear).take(stars);
    for ((x, y), (symbol, colour)) in places.zip(STARS.into_iter().cycle()) {
        scene.symbol(x, y, symbol, colour);
    }
    scene.hills(timbers.ground, height / 4, 1.0, FAR_HILLS);
    scene.hills(timbers.ground, height / 8, 4.0, NEAR_HILLS);
    scene.rect(0, timbers.ground, width, height - timbers.ground, EARTH);
    scene.rect(0, timbers.ground, width, 1, GRASS);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figure_grows_with_the_misses_and_is_whole_only_at_the_last() {
        for lives in 1..=99 {
            let stages: Vec<_> = (0..=lives).map(|misses| stage(misses, Some(lives))).collect();
            assert!(stages[0] == 0 && stages[1] > 0 && stages[lives - 1] < STAGES, "{lives}");
            assert!(
                stages
                    .is_sorted_by(|one, next| one < next || (lives >= STEPS.len() && one == next))
            );
            assert_eq!(stages[lives], STAGES);
            assert!(!stages.iter().any(|stage| (2..5).contains(stage)), "a lone head at {lives}");
        }
    }
}
