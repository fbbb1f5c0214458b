//! The gentle picture: a child who holds a balloon for each life, and lets one go at each miss.

use std::time::Duration;

use super::figure::{PARTS, Pose, StickFigure};
use super::scene::{ART, Scene, size_of};
use crate::rules::hangman::{Round, Status};
use crate::view::theme::colour::Colour;

const SKY: Colour = Colour(0x74b9f2, 117);
const HORIZON: Colour = Colour(0xe2f4ff, 153);
const HILLS: Colour = Colour(0x8fd18a, 114);
const GRASS: Colour = Colour(0x55ad5a, 71);
const STRING: Colour = Colour(0x5d7ea0, 67);
const BALLOONS: [Colour; 7] = [
    Colour(0xe8403f, 196),
    Colour(0xffc928, 220),
    Colour(0x8f55d6, 98),
    Colour(0x23a85c, 35),
    Colour(0xff7fb4, 211),
    Colour(0xff8a2a, 208),
    Colour(0x2458d8, 26),
];
/// The balloon sprites and their scales, from largest to smallest.
const SIZES: [(&str, i32); 6] = [
    ("large_balloon", 2),
    ("balloon", 2),
    ("large_balloon", 1),
    ("balloon", 1),
    ("small_balloon", 1),
    ("tiny_balloon", 1),
];
/// The number of balloons when lives are unlimited. None of them is ever lost.
const LASTING_BALLOONS: usize = 7;
const MAX_STRINGS: usize = 3;
/// Turning by this angle from one balloon to the next packs them evenly, like a sunflower's seeds.
const GOLDEN_ANGLE: f32 = 2.399_963;
const FLIGHT_TIME: Duration = Duration::from_millis(600);

pub fn draw(scene: &mut Scene, round: &Round, since_miss: Option<Duration>) {
    let (width, height) = (scene.width, scene.height);
    let ground = height - (height / 10).max(1);
    if scene.has_colour() {
        draw_scenery(scene, ground);
    }
    let figure = StickFigure::fitting(width * 2 / 5, height * 4 / 7);
    let (x, top) = (figure.width() / 2 + 1 + width / 16, ground + 1 - figure.height());
    let hand = figure.raised_hand(x, top);

    let all = round.lives().unwrap_or(LASTING_BALLOONS);
    let left = round.lives_left().unwrap_or(LASTING_BALLOONS);
    let room = (width - hand.0 + width / 8 - 1, (hand.1 + height / 12).max(height / 2));
    let fits = |&(name, scale): &(&str, i32)| {
        let (across, down) = size_of(&ART[name], scale);
        all.max(3) as i32 * across * down <= room.0 * room.1
    };
    let (name, scale) = SIZES.into_iter().find(fits).unwrap_or(SIZES[SIZES.len() - 1]);
    let (across, down) = size_of(&ART[name], scale);
    let place = |index: usize| {
        let reach = ((index as f32 + 0.3) / all.max(3) as f32).sqrt();
        let (sine, cosine) = (GOLDEN_ANGLE * index as f32).sin_cos();
        let offset =
            |spare: i32, turn: f32| (spare as f32 / 2.0 * (1.0 + reach * turn)).round() as i32;
        (width - 1 - room.0 + offset(room.0 - across, cosine), 1 + offset(room.1 - down - 1, sine))
    };
    for (x, y) in (0..left.min(MAX_STRINGS)).map(place) {
        scene.line(hand, (x + across / 2, y + down - 1), STRING);
    }
    if let Some(time) = since_miss {
        let (x, y) = place(left);
        let risen = (time.div_duration_f32(FLIGHT_TIME) * room.1 as f32) as i32;
        scene.tinted(&ART[name], x, y - risen, scale, BALLOONS[left % BALLOONS.len()]);
    }
    for index in (0..left).rev() {
        let (x, y) = place(index);
        scene.tinted(&ART[name], x, y, scale, BALLOONS[index % BALLOONS.len()]);
    }
    let pose = match round.status() {
        Status::Won => Pose { face: "happy", is_raised: [true; 2] },
        Status::Playing => Pose { face: "happy", is_raised: [false, true] },
        Status::Lost => Pose { face: "calm", is_raised: [false; 2] },
    };
    figure.draw(scene, x, top, pose, PARTS);
}

fn draw_scenery(scene: &mut Scene, ground: i32) {
    let (width, height) = (scene.width, scene.height);
    let scale = 1 + height / 50;
    scene.sky(SKY, HORIZON);
    if height >= 24 {
        scene.sprite(&ART["sun"], 1 + width / 24, 1 + height / 24, scale);
        scene.sprite(&ART["cloud"], width * 3 / 5, height * 3 / 5, scale);
    }
    scene.hills(ground, height / 7, 2.5, HILLS);
    scene.rect(0, ground, width, height - ground, GRASS);
    for place in [11, 14, 18] {
        scene.sprite(&ART["flower"], width * place / 20 - 1, ground - 3 * scale + place % 2, scale);
    }
}
