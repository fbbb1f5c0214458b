//! The picture that shows the lives: a gallows by night, or balloons by day.

mod balloons;
mod figure;
mod gallows;
mod line_art;
mod scene;

use std::time::Duration;

use ratatui::layout::Rect;

pub use self::scene::ART;
use self::scene::Scene;
use crate::data::Picture;
use crate::rules::hangman::Round;
use crate::view::canvas::Canvas;

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    round: &Round,
    picture: Picture,
    animation: Option<Duration>,
) {
    if area.is_empty() {
        return;
    }
    if canvas.theme.is_ascii {
        return line_art::draw(canvas, area, round, picture);
    }
    let has_just_missed = round.answers().last().is_some_and(|(_, pattern)| pattern.is_miss());
    let since_miss = animation.filter(|_| has_just_missed);
    let scene = &mut Scene::new(canvas, area);
    match picture {
        Picture::Gallows => gallows::draw(scene, round, since_miss),
        Picture::Gentle => balloons::draw(scene, round, since_miss),
    }
}
