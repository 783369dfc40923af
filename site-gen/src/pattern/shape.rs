//! Outlines in body space, and their compact spelling as SVG path data (which `Path2D` reads too).

use std::f64::consts::TAU;

use super::value::Colour;

pub type Point = (f64, f64);

/// The outline passes through a sharp node, and is only drawn towards a smooth one.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub at: Point,
    pub sharp: bool,
}

/// A quadratic B-spline. Bending one takes no more than moving its nodes.
#[derive(Clone, Debug)]
pub struct Shape {
    nodes: Vec<Node>,
    closed: bool,
}

/// Shapes in one colour: filled, or with a `stroke` width, traced.
#[derive(Clone, Debug)]
pub struct Layer {
    pub colour: Colour,
    pub shapes: Vec<Shape>,
    pub stroke: Option<f64>,
}

impl Layer {
    pub fn filled(colour: Colour, shapes: Vec<Shape>) -> Self {
        Self { colour, shapes, stroke: None }
    }
}

impl Shape {
    pub fn closed(nodes: impl IntoIterator<Item = Node>) -> Self {
        Self { nodes: nodes.into_iter().collect(), closed: true }
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::closed(points.into_iter().map(|at| Node { at, sharp: true }))
    }

    pub fn blob(points: impl IntoIterator<Item = Point>) -> Self {
        Self::closed(points.into_iter().map(|at| Node { at, sharp: false }))
    }

    /// An open curve from the first point to the last. A single point is a dot, once traced.
    pub fn curve(points: impl IntoIterator<Item = Point>) -> Self {
        let mut nodes = Self::blob(points).nodes;
        let last = nodes.len() - 1;
        nodes[0].sharp = true;
        nodes[last].sharp = true;
        Self { nodes, closed: false }
    }

    /// An ellipse, with each of its `nodes` pushed out by the factor that `swell` gives for it.
    pub fn oval((x, y): Point, (rx, ry): Point, nodes: u32, swell: impl Fn(u32) -> f64) -> Self {
        let step = TAU / f64::from(nodes);
        Self::blob((0..nodes).map(|i| {
            let (sin, cos) = (step * (f64::from(i) + 0.5)).sin_cos();
            let reach = swell(i) / (step / 2.0).cos();
            (x + rx * cos * reach, y + ry * sin * reach)
        }))
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn map(&self, place: impl Fn(Point) -> Point) -> Self {
        let nodes = self.nodes.iter().map(|node| Node { at: place(node.at), ..*node }).collect();
        Self { nodes, closed: self.closed }
    }

    /// The same outline on the other flank. It keeps its winding, so overlaps never cancel out.
    pub fn mirrored(&self) -> Self {
        self.map(|(x, y)| (x, -y)).reversed()
    }

    pub fn reversed(mut self) -> Self {
        self.nodes.reverse();
        self
    }

    /// Adds nodes until none is further than `step` along the body from the next, so that long
    /// edges follow a bend.
    pub fn pliable(&self, step: f64) -> Self {
        if self.closed && self.nodes.iter().all(|node| !node.sharp) {
            // Cutting every corner at its quarters leaves a smooth outline exactly as it was.
            let edges =
                || self.nodes.iter().zip(self.nodes.iter().cycle().skip(1)).map(|(a, b)| (a.at, b.at));
            if edges().all(|(a, b)| (b.0 - a.0).abs() <= 1.5 * step) {
                return self.clone();
            }
            let cut =
                |(a, b): (Point, Point)| [0.25, 0.75].map(|t| (a.0 + (b.0 - a.0) * t, a.1 + (b.1 - a.1) * t));
            return Self::blob(edges().flat_map(cut)).pliable(step);
        }
        let mut nodes = Vec::new();
        for (i, node) in self.nodes.iter().enumerate() {
            nodes.push(*node);
            let Some(next) = self.nodes.get(i + 1).or(self.nodes.first().filter(|_| self.closed)) else {
                break;
            };
            let (dx, dy) = (next.at.0 - node.at.0, next.at.1 - node.at.1);
            let pieces = (dx.abs() / step).ceil();
            nodes.extend((1..pieces as u32).map(|piece| {
                let share = f64::from(piece) / pieces;
                Node { at: (node.at.0 + dx * share, node.at.1 + dy * share), sharp: false }
            }));
        }
        Self { nodes, closed: self.closed }
    }

    fn write(&self, pen: &mut Pen) {
        // Nodes snap to even numbers. Midpoints are then whole, and `t` reflects without drifting.
        let count = self.nodes.len();
        let node = |i: usize| {
            let Node { at: (x, y), sharp } = self.nodes[i % count];
            ([x, y].map(|value| (value / 2.0).round() as i64 * 2), sharp)
        };
        let after = |i: usize| match (node(i), node(i + 1)) {
            ((at, true), _) | (_, (at, true)) => at,
            ((a, _), (b, _)) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2],
        };
        let start = after(0);
        pen.draw('m', &[start]);
        for i in 1..count + usize::from(self.closed) {
            match (node(i), node(i - 1).1) {
                ((at, true), _) if at == pen.at || i == count => {}
                ((at, true), _) => pen.draw('l', &[at]),
                (_, false) if i > 1 => pen.draw('t', &[after(i)]),
                ((control, _), _) => pen.draw('q', &[control, after(i)]),
            }
        }
        if self.closed || count == 1 {
            pen.draw('z', &[]);
            pen.at = start;
        }
    }
}

/// Path data for shapes that are already in the picture's own units.
pub fn path_data(shapes: impl IntoIterator<Item = Shape>) -> String {
    let mut pen = Pen::default();
    shapes.into_iter().for_each(|shape| shape.write(&mut pen));
    pen.text
}

/// Writes relative commands, leaving out every letter and space that the grammar allows.
#[derive(Default)]
struct Pen {
    text: String,
    at: [i64; 2],
    command: char,
}

impl Pen {
    fn draw(&mut self, command: char, points: &[[i64; 2]]) {
        if command != self.command || command == 'm' {
            self.text.push(command);
        }
        for offset in points.iter().flat_map(|point| [point[0] - self.at[0], point[1] - self.at[1]]) {
            if offset >= 0 && self.text.ends_with(|last: char| last.is_ascii_digit()) {
                self.text.push(' ');
            }
            self.text += &offset.to_string();
        }
        self.at = *points.last().unwrap_or(&self.at);
        self.command = command;
    }
}
