//! Builds, heads and the parts that only some snakes have. Each part is drawn in its own body
//! space, with `x` from 0 at its front.

use serde::Deserialize;

use super::{
    Pattern,
    marking::Zone,
    shape::{Layer, Point, Shape},
    value::Colour,
};

pub const HEAD_LENGTH: f64 = 3.0;
pub const HOOD_LENGTH: f64 = 4.4;
/// Where the right eye sits on every head.
pub const EYE: Point = (1.0, 0.66);

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Build {
    Thread,
    Slender,
    #[default]
    Medium,
    Stout,
    Heavy,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Head {
    #[default]
    Oval,
    Blunt,
    Long,
    Arrow,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    Hood,
    Horns,
    NoseHorns,
    UpturnedNose,
    SlitPupils,
    Rattle,
    Paddle,
}

/// A silhouette in a ground colour, with markings that are clipped to it.
pub struct Part {
    pub ground: Layer,
    pub markings: Vec<Layer>,
}

impl Part {
    fn plain(colour: Colour, shapes: Vec<Shape>) -> Self {
        Self { ground: Layer::filled(colour, shapes), markings: Vec::new() }
    }
}

/// A smooth outline from the points of its right half, front to back.
fn symmetric(half: &[Point]) -> Shape {
    Shape::blob(half.iter().copied().chain(half.iter().rev().map(|&(x, y)| (x, -y))))
}

impl Pattern {
    pub(super) fn skull(&self) -> Part {
        let outline = symmetric(match self.head {
            Head::Oval => &[(0.0, 0.45), (0.9, 0.8), (2.2, 1.1), (3.3, 0.55)],
            Head::Blunt => &[(0.0, 0.65), (1.0, 0.88), (2.3, 0.98), (3.3, 0.75)],
            Head::Long => &[(-0.1, 0.55), (0.9, 0.7), (2.3, 1.2), (3.3, 0.55)],
            Head::Arrow => &[(0.0, 0.5), (0.9, 0.8), (2.5, 1.5), (3.2, 0.5)],
        });
        Part {
            ground: Layer::filled(self.head_colour.unwrap_or(self.colour), vec![outline]),
            markings: self.layers(Zone::Head, HEAD_LENGTH, 0..1),
        }
    }

    /// Whatever stands up from the head.
    pub(super) fn horns(&self) -> Option<Part> {
        let horns: [(Feature, &[Point]); 3] = [
            (Feature::Horns, &[(0.95, 0.35), (1.75, 1.35), (1.55, 0.4)]),
            (Feature::NoseHorns, &[(0.35, 0.05), (-0.3, 0.3), (0.35, 0.36)]),
            (Feature::UpturnedNose, &[(0.25, 0.0), (-0.35, 0.0), (0.15, 0.4)]),
        ];
        let shapes: Vec<Shape> = (horns.into_iter().filter(|(feature, _)| self.has(*feature)))
            .map(|(_, points)| Shape::polygon(points.iter().copied()))
            .flat_map(|horn| [horn.mirrored(), horn])
            .collect();
        (!shapes.is_empty()).then(|| Part::plain(self.colour.mix(Colour::KERATIN, 0.6), shapes))
    }

    pub(super) fn hood(&self) -> Option<Part> {
        let outline = symmetric(&[(-0.5, 0.6), (0.7, 1.95), (2.4, 2.0), (3.9, 0.8), (4.9, 0.4)]);
        self.has(Feature::Hood).then(|| Part {
            ground: Layer::filled(self.colour, vec![outline]),
            markings: self.layers(Zone::Hood, HOOD_LENGTH, 0..1),
        })
    }

    /// The rattle or paddle, which starts where the body ends.
    pub(super) fn tail_tip(&self) -> Option<Part> {
        if self.has(Feature::Rattle) {
            let bead = |i: u32| {
                let step = f64::from(i);
                Shape::oval((0.1 + 0.36 * step, 0.0), (0.22, 0.46 - 0.04 * step), 4, |_| 1.0)
            };
            return Some(Part::plain(Colour::KERATIN, (0..5).map(bead).collect()));
        }
        self.has(Feature::Paddle).then(|| Part {
            ground: Layer::filled(self.colour, vec![symmetric(&[(-1.2, 0.25), (0.9, 0.8), (2.3, 0.55)])]),
            markings: self.layers(Zone::Tail, 2.0, 0..1),
        })
    }
}
