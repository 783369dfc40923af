//! A snake's proportions laid along a pose: the maps from body space to the illustration's page.

use super::{
    Pattern,
    anatomy::{Build, HEAD_LENGTH, Head},
    pose::{Pose, Spine, locate},
    shape::Point,
};

/// Samples of the body's girth, evenly spaced from the back of the head to the end of the tail.
const STATIONS: u32 = 200;

pub struct Figure {
    spine: Spine,
    /// Half the body's greatest width, on the page.
    pub girth: f64,
    /// The page length of one unit of the head's and the hood's space.
    pub head_unit: f64,
    /// At each station: its `x` in body space, and its distance along the spine and half width.
    xs: Vec<f64>,
    stations: Vec<Point>,
}

impl Figure {
    pub fn new(pattern: &Pattern, page: Point) -> Self {
        // Half width, head size relative to it, and where along the body the tail starts to thin.
        let (girth, head, taper) = match pattern.build {
            Build::Thread => (30.0, 1.0, 0.93),
            Build::Slender => (52.0, 1.12, 0.5),
            Build::Medium => (65.0, 1.02, 0.58),
            Build::Stout => (80.0, 0.92, 0.62),
            Build::Heavy => (98.0, 0.82, 0.64),
        };
        let pose = pattern.pose.unwrap_or(Pose::ALL[pattern.colour.pick(Pose::ALL.len())]);
        let spine = Spine::fitted(pose, page, 62.0 + girth);
        let head_unit = girth * head;
        let neck = head * if pattern.head == Head::Blunt { 0.88 } else { 0.7 };
        let (tip, tip_length) = if pattern.tail_tip().is_some() { (0.4, 1.5 * girth) } else { (0.03, 0.0) };
        let start = head_unit * (HEAD_LENGTH - 0.6);
        let step = (spine.length() - tip_length - start) / f64::from(STATIONS);
        let (mut xs, mut stations, mut x) = (Vec::new(), Vec::new(), 0.0);
        for station in 0..=STATIONS {
            let share = f64::from(station) / f64::from(STATIONS);
            let (swell, thin) = ((share / 0.26).min(1.0), ((share - taper) / (1.0 - taper)).max(0.0));
            let width = (neck + (1.0 - neck) * swell * swell * (3.0 - 2.0 * swell))
                * (1.0 - (1.0 - tip) * thin.powf(1.7));
            xs.push(x);
            stations.push((start + step * f64::from(station), girth * width));
            // Markings and scales shorten where the body narrows.
            x += step / (girth * (0.4 + 0.6 * width));
        }
        Self { spine, girth, head_unit, xs, stations }
    }

    /// The body's length in body space.
    pub fn length(&self) -> f64 {
        self.xs[self.xs.len() - 1]
    }

    pub fn on_body(&self, (x, y): Point) -> Point {
        let (i, share) = locate(&self.xs, x);
        let (a, b) = (self.stations[i], self.stations[i + 1]);
        self.spine.place(a.0 + (b.0 - a.0) * share, y * (a.1 + (b.1 - a.1) * share.clamp(0.0, 1.0)))
    }

    pub fn on_head(&self, (x, y): Point) -> Point {
        self.spine.place(x * self.head_unit, y * self.head_unit)
    }

    pub fn on_hood(&self, (x, y): Point) -> Point {
        self.on_head((x * 1.15 + HEAD_LENGTH - 0.7, y * 1.15))
    }

    pub fn on_tail_tip(&self, (x, y): Point) -> Point {
        self.spine.place(self.stations[self.stations.len() - 1].0 + x * self.girth, y * self.girth)
    }
}
