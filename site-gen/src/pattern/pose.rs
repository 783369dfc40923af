//! The curves that an illustrated snake lies along. None crosses itself, and each leaves room for
//! the heaviest build.

use serde::Deserialize;

use super::shape::Point;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Pose {
    Wave,
    Coil,
    Ess,
    Meander,
    Hook,
    Rear,
}

/// Points evaluated on each span of a pose's spline.
const STEPS: u32 = 32;

impl Pose {
    pub const ALL: [Self; 6] = [Self::Wave, Self::Coil, Self::Ess, Self::Meander, Self::Hook, Self::Rear];

    /// Control points from nose to tail, on a page of about 96 by 64.
    #[rustfmt::skip]
    fn controls(self) -> &'static [(i8, i8)] {
        match self {
            Self::Wave => &[(0, 22), (12, 14), (28, 14), (27, 34), (22, 54), (44, 60), (50, 38), (49, 12), (70, 6), (76, 28), (70, 50), (88, 56), (97, 40), (93, 28)],
            Self::Coil => &[(36, 31), (47, 28), (60, 26), (71, 35), (61, 49), (36, 50), (18, 38), (22, 14), (52, 6), (82, 16), (87, 46), (66, 64), (34, 66), (14, 60), (2, 48)],
            Self::Ess => &[(96, 12), (80, 6), (58, 12), (34, 4), (12, 10), (14, 32), (42, 32), (66, 26), (88, 34), (84, 58), (56, 57), (34, 48), (16, 58), (2, 52)],
            Self::Meander => &[(96, 30), (85, 18), (70, 16), (68, 32), (78, 48), (64, 62), (46, 52), (51, 28), (46, 6), (24, 6), (22, 28), (31, 48), (16, 60), (2, 50), (4, 36)],
            Self::Hook => &[(28, 28), (42, 32), (58, 22), (62, 6), (84, 4), (94, 28), (80, 54), (54, 50), (32, 60), (8, 52), (4, 26), (18, 8), (34, 12), (42, 6)],
            Self::Rear => &[(22, 0), (28, 10), (33, 24), (24, 36), (8, 46), (18, 66), (42, 62), (50, 42), (56, 22), (78, 22), (77, 44), (72, 62), (92, 64), (98, 46)],
        }
    }

    /// The pose as a fine polyline: a cubic B-spline, whose curvature never jumps.
    pub fn line(self) -> Vec<Point> {
        let mut points: Vec<Point> = self.controls().iter().map(|&(x, y)| (x.into(), y.into())).collect();
        // A reflected point beyond each end makes the spline reach that end.
        for _ in 0..2 {
            let [.., before, end] = points[..] else { unreachable!("every pose has several points") };
            points.push((2.0 * end.0 - before.0, 2.0 * end.1 - before.1));
            points.reverse();
        }
        let span = |controls: &[Point], t: f64| {
            let near = |t: f64| 4.0 - 6.0 * t * t + 3.0 * t * t * t;
            let weights = [(1.0 - t).powi(3), near(t), near(1.0 - t), t.powi(3)];
            let add = |sum: Point, (p, w): (&Point, f64)| (sum.0 + p.0 * w / 6.0, sum.1 + p.1 * w / 6.0);
            controls.iter().zip(weights).fold((0.0, 0.0), add)
        };
        let steps = || (0..STEPS).map(|step| f64::from(step) / f64::from(STEPS));
        points.windows(4).flat_map(|controls| steps().map(move |t| span(controls, t))).collect()
    }
}

/// A line measured along its length, which maps (distance along, distance across) to the page.
pub struct Spine {
    points: Vec<Point>,
    distances: Vec<f64>,
}

impl Spine {
    /// The pose, scaled and centred to fill a page but for a margin.
    pub fn fitted(pose: Pose, page: Point, margin: f64) -> Self {
        let line = pose.line();
        let bounds = |axis: fn(&Point) -> f64| {
            let (low, high) =
                line.iter().map(axis).fold((f64::MAX, f64::MIN), |(l, h), v| (l.min(v), h.max(v)));
            ((low + high) / 2.0, high - low)
        };
        let ((x, width), (y, height)) = (bounds(|p| p.0), bounds(|p| p.1));
        let scale = ((page.0 - 2.0 * margin) / width).min((page.1 - 2.0 * margin) / height);
        let place = |p: &Point| ((p.0 - x) * scale + page.0 / 2.0, (p.1 - y) * scale + page.1 / 2.0);
        let points: Vec<Point> = line.iter().map(place).collect();
        let mut distances = vec![0.0];
        for (i, pair) in points.windows(2).enumerate() {
            distances.push(distances[i] + (pair[1].0 - pair[0].0).hypot(pair[1].1 - pair[0].1));
        }
        Self { points, distances }
    }

    pub fn length(&self) -> f64 {
        self.distances[self.distances.len() - 1]
    }

    /// Beyond either end, the spine carries straight on.
    pub fn place(&self, along: f64, across: f64) -> Point {
        let (i, share) = locate(&self.distances, along);
        let (a, b) = (self.points[i], self.points[i + 1]);
        let (dx, dy) = (b.0 - a.0, b.1 - a.1);
        let out = across / dx.hypot(dy);
        (a.0 + dx * share - dy * out, a.1 + dy * share + dx * out)
    }
}

/// The interval of a rising table that holds `value` (or the nearest), and how far through it lies.
pub fn locate(table: &[f64], value: f64) -> (usize, f64) {
    let i = table.partition_point(|&entry| entry <= value).clamp(1, table.len() - 1) - 1;
    (i, (value - table[i]) / (table[i + 1] - table[i]))
}
