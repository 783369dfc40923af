//! The geometry of every kind of marking, in body space.

use std::ops::Range;

use serde::Deserialize;

use super::{
    Pattern,
    shape::{Layer, Node, Point, Shape},
    value::{AtMost, Colour, Count, Within},
};

/// How far each edge colour shows beyond the one inside it.
const EDGE: f64 = 0.085;
/// Markings that go right round the body reach this far, so that their edges fall outside it.
const ROUND: f64 = 1.3;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Bands,
    Rings,
    Chevrons,
    Hourglasses,
    Saddles,
    Diamonds,
    Ovals,
    Spots,
    Blotches,
    Speckles,
    Net,
    Stripes,
    Zigzag,
    Spectacles,
}

/// The part of the snake that a marking lies on. The head and the hood are each one repeat long.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Zone {
    #[default]
    Body,
    Tail,
    Head,
    Hood,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marking {
    kind: Kind,
    #[serde(alias = "color")]
    colour: Colour,
    /// Outlines, from the inside out.
    #[serde(default)]
    edges: AtMost<Colour, 3>,
    #[serde(alias = "center")]
    centre: Option<Colour>,
    #[serde(default)]
    pub on: Zone,
    count: Option<Count>,
    /// Where the middle of a mark lies in its share of the repeat.
    at: Option<Within<0, 100>>,
    length: Option<Within<2, 150>>,
    width: Option<Within<2, 150>>,
    /// From the spine (0) to the edge of the body (1). Off the spine, marks come in pairs.
    side: Option<Within<0, 120>>,
}

impl Pattern {
    /// The layers of one zone, bottom first, over the given repeats of length `period`.
    pub(super) fn layers(&self, zone: Zone, period: f64, repeats: Range<u32>) -> Vec<Layer> {
        let markings = self.markings.iter().filter(|marking| marking.on == zone);
        markings.flat_map(|marking| marking.layers(period, &repeats)).collect()
    }
}

impl Kind {
    /// A mark's usual length, as a share of its spacing, and width, as a share of the body's.
    fn usual_size(self) -> Point {
        match self {
            Self::Bands | Self::Rings => (0.5, 1.0),
            Self::Chevrons => (0.2, 1.0),
            Self::Hourglasses | Self::Saddles => (0.6, 1.0),
            Self::Diamonds => (0.9, 0.65),
            Self::Ovals | Self::Blotches => (0.65, 0.55),
            Self::Spots => (0.2, 0.2),
            Self::Speckles => (1.0, 0.07),
            Self::Net => (1.0, 0.7),
            Self::Stripes => (1.0, 0.16),
            Self::Zigzag => (1.0, 0.55),
            Self::Spectacles => (0.5, 1.0),
        }
    }
}

impl Marking {
    fn layers(&self, period: f64, repeats: &Range<u32>) -> Vec<Layer> {
        let count = self.count.map_or(1, |count| count.0);
        let (spacing, marks) = (period / f64::from(count), repeats.start * count..repeats.end * count);
        let shapes = self.shapes(spacing, marks.clone(), 1.0);
        let stroke = match self.kind {
            Kind::Speckles => Some(2.0 * self.size().1),
            Kind::Net | Kind::Spectacles => Some(0.22),
            _ => None,
        };
        let edges = self.edges.iter().enumerate().rev().map(|(i, &colour)| {
            let stroke = Some(stroke.unwrap_or(0.0) + 2.0 * EDGE * (i + 1) as f64);
            Layer { colour, shapes: shapes.clone(), stroke }
        });
        let mut layers: Vec<Layer> = edges.collect();
        if let (Some(colour), Some(_)) = (self.centre, stroke) {
            layers
                .insert(0, Layer::filled(colour, shapes.iter().filter(|s| s.is_closed()).cloned().collect()));
        }
        layers.push(Layer { colour: self.colour, shapes, stroke });
        if let (Some(colour), None) = (self.centre, stroke) {
            layers.push(Layer::filled(colour, self.shapes(spacing, marks, 0.52)));
        }
        layers
    }

    fn size(&self) -> Point {
        let (length, width) = self.kind.usual_size();
        (self.length.map_or(length, Within::get), self.width.map_or(width, Within::get))
    }

    /// Every mark of the row, on both flanks, at `scale` times its size.
    fn shapes(&self, spacing: f64, marks: Range<u32>, scale: f64) -> Vec<Shape> {
        let (length, width) = self.size();
        let reach = (length * spacing / 2.0 * scale, width * scale);
        let side = self.side.map_or(0.0, Within::get);
        let middle = |mark: u32| (f64::from(mark) + self.at.map_or(0.5, Within::get)) * spacing;
        let row = |flank: u32| match self.kind {
            Kind::Stripes => {
                let (start, end) = (f64::from(marks.start) * spacing, f64::from(marks.end) * spacing);
                vec![ribbon(&[(start, side), (end, side)], reach.1)]
            }
            Kind::Zigzag => {
                let turns = (2 * marks.start..=2 * marks.end).map(|turn| {
                    let swing = if turn % 2 == 0 { width } else { -width };
                    (middle(0) + f64::from(turn) * spacing / 2.0 - spacing / 2.0, side + swing * 0.42)
                });
                vec![ribbon(&turns.collect::<Vec<_>>(), reach.1 * 0.62)]
            }
            kind => (marks.clone())
                .flat_map(|mark| {
                    let shapes = one_mark(kind, reach, mark * 2 + flank).into_iter();
                    shapes.map(move |shape| shape.map(|(x, y)| (x + middle(mark), y + side)))
                })
                .collect(),
        };
        let mut shapes = row(0);
        if side > 0.0 {
            shapes.extend(row(1).iter().map(Shape::mirrored));
        }
        shapes
    }
}

/// A strip that reaches `half` to either side of a line along the body.
fn ribbon(line: &[Point], half: f64) -> Shape {
    let left = line.iter().map(|&(x, y)| (x, y - half));
    Shape::polygon(left.chain(line.iter().rev().map(|&(x, y)| (x, y + half))))
}

/// One mark about the origin, reaching `l` along the body and `w` across it. `seed` varies the
/// kinds that are irregular in nature.
fn one_mark(kind: Kind, (l, w): Point, seed: u32) -> Vec<Shape> {
    let vary = |salt: u32, amount: f64| 1.0 + amount * noise(seed * 31 + salt);
    let across = w * ROUND;
    let sharp = |x, y| Node { at: (x, y), sharp: true };
    let smooth = |x, y| Node { at: (x, y), sharp: false };
    // A mark that crosses the body, from its front and rear borders at five points across.
    let crossing = |reach: [f64; 5], uneven: f64| {
        let border = |sign: f64, salt: u32| {
            (0..5).map(move |i| Node {
                at: (
                    sign * l * reach[i] * vary(salt + i as u32, uneven),
                    sign * across * (i as f64 / 2.0 - 1.0),
                ),
                sharp: i % 4 == 0,
            })
        };
        Shape::closed(border(1.0, 0).chain(border(-1.0, 5)))
    };
    vec![match kind {
        Kind::Rings => {
            // Bowed towards the tail, as a ring round a cylinder looks.
            let (bow, y) = (0.3, ROUND);
            let front = [sharp(-l - bow / 2.0, y), smooth(-l + bow / 2.0, 0.0), sharp(-l - bow / 2.0, -y)];
            Shape::closed(
                front
                    .into_iter()
                    .chain(front.into_iter().rev().map(|n| Node { at: (n.at.0 + 2.0 * l, n.at.1), ..n })),
            )
        }
        Kind::Bands => crossing([0.8, 0.95, 1.1, 0.95, 0.8], 0.14),
        Kind::Hourglasses => crossing([1.1, 1.05, 0.12, 1.05, 1.1], 0.16),
        Kind::Saddles => Shape::blob(
            [(0.45, 0.0), (1.25, 0.55), (0.3, 1.0), (-0.3, 1.0), (-1.25, 0.55)]
                .into_iter()
                .chain([(-0.45, 0.0), (-1.25, -0.55), (-0.3, -1.0), (0.3, -1.0), (1.25, -0.55)])
                .zip(0..)
                .map(|((x, y), i)| (x * l * vary(i, 0.14), y * w)),
        ),
        Kind::Chevrons => {
            let sweep = across * 0.45;
            let front = [(sweep - l, across), (-sweep - l, 0.0), (sweep - l, -across)];
            Shape::polygon(front.into_iter().chain(front.into_iter().rev().map(|(x, y)| (x + 2.0 * l, y))))
        }
        Kind::Diamonds => Shape::polygon([(-l, 0.0), (0.0, -w), (l, 0.0), (0.0, w)]),
        Kind::Net => {
            let corner = |salt, y: f64| (l * (vary(salt, 0.3) - 1.0), y * vary(salt + 1, 0.2));
            let (left, right) = (corner(0, -w), corner(2, w));
            let tie = |from: Point| Shape::curve([from, (from.0, from.1.signum() * ROUND)]);
            return vec![Shape::polygon([(-l, 0.0), left, (l, 0.0), right]), tie(left), tie(right)];
        }
        Kind::Ovals => Shape::oval((0.0, 0.0), (l, w), 6, |i| vary(i, 0.05)),
        Kind::Spots => Shape::oval((0.0, 0.0), (w, w), 4, |i| vary(i, 0.12) * 0.92),
        Kind::Blotches => {
            Shape::oval((0.0, 0.0), (l, w), 8, |i| vary(i, 0.22) * if i % 2 == 0 { 1.06 } else { 0.98 })
        }
        Kind::Speckles => {
            let dot = |i: u32| {
                (l * noise(seed * 31 + i), (f64::from(i) - 1.5 + noise(seed * 31 + i + 9) / 2.0) * 0.45)
            };
            return (0..4).map(|i| Shape::curve([dot(i)])).collect();
        }
        Kind::Spectacles => {
            let lens = Shape::oval((-l * 0.45, w * 0.75), (w * 0.36, w * 0.36), 6, |_| 1.0);
            let bridge = [(w * 0.36 - l * 0.45, w * 0.65), (l, w * 0.35)];
            let bridge =
                Shape::curve(bridge.into_iter().chain(bridge.into_iter().rev().map(|(x, y)| (x, -y))));
            return vec![lens.mirrored(), lens, bridge];
        }
        Kind::Stripes | Kind::Zigzag => unreachable!("continuous markings are drawn as a whole row"),
    }]
}

/// A fixed, well-scattered number from -1 to 1.
fn noise(seed: u32) -> f64 {
    let mixed = (0..2).fold(seed.wrapping_add(7), |n, _| (n ^ (n >> 15)).wrapping_mul(0x9e37_79b1));
    f64::from(mixed >> 16) / 32768.0 - 1.0
}
