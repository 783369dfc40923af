//! A species' `[pattern]` table, and the two pictures made from it: the field-guide illustration
//! and the skin that the game paints.
//!
//! Both take their geometry from [`marking`] and [`anatomy`], which work in *body space*: `x` runs
//! from nose to tail, `y` across the back from -1 to 1, and both count in half body widths. The
//! illustration bends that space along a pose; the game bends it along the board.

mod anatomy;
mod figure;
mod illustration;
mod marking;
mod pose;
mod shape;
mod skin;
#[cfg(test)]
mod tests;
mod value;

use serde::Deserialize;

use anatomy::{Build, Feature, Head};
use marking::Marking;
use pose::Pose;
use value::{AtMost, Colour, Within};

pub use illustration::{HEIGHT as ILLUSTRATION_HEIGHT, WIDTH as ILLUSTRATION_WIDTH};

/// How a snake looks from above. Every value that deserialises can be drawn.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    #[serde(alias = "color")]
    colour: Colour,
    #[serde(alias = "head_color")]
    head_colour: Option<Colour>,
    eye: Option<Colour>,
    /// The skin between the scales, where it is bold enough to be part of the pattern.
    seams: Option<Colour>,
    #[serde(default)]
    build: Build,
    #[serde(default)]
    head: Head,
    pose: Option<Pose>,
    /// The length of one repeat of the markings, in body widths.
    repeat: Option<Within<50, 600>>,
    #[serde(default)]
    features: Vec<Feature>,
    #[serde(default)]
    markings: AtMost<Marking, 16>,
}

impl Pattern {
    /// The length of one repeat in body space.
    fn period(&self) -> f64 {
        2.0 * self.repeat.map_or(1.5, Within::get)
    }

    fn eye(&self) -> Colour {
        self.eye.unwrap_or(Colour::AMBER)
    }

    /// A hood is implied by any marking placed on it, so that no marking goes unseen.
    fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
            || feature == Feature::Hood && self.markings.iter().any(|mark| mark.on == marking::Zone::Hood)
    }
}
