//! The figure in both pictures. It is assembled from parts, which come in three sizes.

use super::scene::{ART, Scene, size_of};
use crate::view::sprite::Sprite;

/// The sizes of sprite and their scales, from smallest to largest.
const SIZES: [(&str, i32); 6] =
    [("small", 1), ("medium", 1), ("large", 1), ("medium", 2), ("large", 2), ("large", 3)];
/// The number of parts: head, hair, face and body, and an arm, hand, leg and shoe on each side.
pub const PARTS: usize = 12;

#[derive(Clone, Copy)]
pub struct StickFigure {
    size: &'static str,
    pub scale: i32,
}

#[derive(Clone, Copy)]
pub struct Pose {
    /// The name of the face's sprite: `calm`, `worried`, `sad` or `happy`.
    pub face: &'static str,
    /// Whether the left arm and the right arm are raised.
    pub is_raised: [bool; 2],
}

impl StickFigure {
    /// The largest figure that fits in `width` by `height` pixels, or the smallest if none does.
    pub fn fitting(width: i32, height: i32) -> Self {
        let [smallest, larger @ ..] = SIZES.map(|(size, scale)| Self { size, scale });
        larger
            .into_iter()
            .rfind(|figure| figure.height() <= height && figure.width() <= width)
            .unwrap_or(smallest)
    }

    pub fn height(self) -> i32 {
        ["head", "body", "leg", "shoe"].map(|part| self.size_of(part).1).iter().sum()
    }

    pub fn width(self) -> i32 {
        self.size_of("body").0 + 2 * self.size_of("left_arm").0
    }

    fn sprite(self, part: &str) -> &'static Sprite {
        &ART[format!("{}_{part}", self.size).as_str()]
    }

    fn size_of(self, part: &str) -> (i32, i32) {
        size_of(self.sprite(part), self.scale)
    }

    /// The position of the top of the raised right hand, if the top of the head is at `(x, y)`.
    pub fn raised_hand(self, x: i32, y: i32) -> (i32, i32) {
        let pose = Pose { face: "calm", is_raised: [true; 2] };
        let (_, x, y) = self.parts(x, y, pose)[7];
        (x + self.size_of("hand").0 - 1, y)
    }

    /// Draws the first `count` parts.
    pub fn draw(self, scene: &mut Scene, x: i32, y: i32, pose: Pose, count: usize) {
        for (part, x, y) in self.parts(x, y, pose).into_iter().take(count) {
            scene.sprite(self.sprite(part), x, y, self.scale);
        }
    }

    /// Each part with its top left corner, in the order in which they appear.
    fn parts(self, x: i32, y: i32, pose: Pose) -> [(&'static str, i32, i32); PARTS] {
        let [head, body, arm, hand, leg, shoe] =
            ["head", "body", "left_arm", "hand", "leg", "shoe"].map(|part| self.size_of(part));
        let (head_x, left) = (x - head.0 / 2, x - body.0 / 2);
        let (right, shoulders) = (left + body.0, y + head.1);
        let (hips, ankles) = (shoulders + body.1, shoulders + body.1 + leg.1);
        // A raised arm slopes like the other arm hanging down, so it borrows that sprite.
        let limb = |is_raised: bool, [hanging, raised]: [&'static str; 2]| {
            if is_raised {
                let top = shoulders + self.scale - arm.1 + arm.1 / 3;
                (raised, top, top - hand.1, self.scale)
            } else {
                (hanging, shoulders, shoulders + arm.1, 0)
            }
        };
        let (left_arm, left_y, left_hand, left_reach) =
            limb(pose.is_raised[0], ["left_arm", "right_arm"]);
        let (right_arm, right_y, right_hand, right_reach) =
            limb(pose.is_raised[1], ["right_arm", "left_arm"]);
        [
            ("head", head_x, y),
            ("hair", head_x, y),
            (pose.face, head_x, y),
            ("body", left, shoulders),
            (left_arm, left - arm.0, left_y),
            ("hand", left - arm.0 - left_reach, left_hand),
            (right_arm, right, right_y),
            ("hand", right + arm.0 - hand.0 + right_reach, right_hand),
            ("leg", left, hips),
            ("shoe", left + leg.0 - shoe.0, ankles),
            ("leg", right - leg.0, hips),
            ("shoe", right - leg.0, ankles),
        ]
    }
}
