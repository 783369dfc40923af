//! The field-guide plate: a pattern as a standalone SVG with a transparent background.

use std::f64::consts::FRAC_PI_2;

use super::{
    Pattern,
    anatomy::{EYE, Feature, HEAD_LENGTH, HOOD_LENGTH, Part},
    figure::Figure,
    marking::Zone,
    shape::{Layer, Point, Shape, path_data},
    value::Colour,
};

/// The picture's size in CSS pixels. Its own units are half as big.
pub const WIDTH: u32 = 960;
pub const HEIGHT: u32 = 640;

/// The share of the body, in body space, that tail markings cover.
const TAIL: f64 = 0.13;

/// A map from some part's body space to the page, and the page length of one unit of it.
#[derive(Clone, Copy)]
struct Space<'a> {
    figure: &'a Figure,
    place: fn(&Figure, Point) -> Point,
    unit: f64,
}

impl Space<'_> {
    fn data(&self, shapes: &[Shape]) -> String {
        path_data(shapes.iter().map(|shape| shape.pliable(1.0).map(|at| (self.place)(self.figure, at))))
    }

    fn paint(&self, layers: &[Layer]) -> String {
        let path = |Layer { colour, shapes, stroke }: &Layer| match stroke.map(|width| width * self.unit) {
            Some(width) => format!(
                r#"<path stroke="{colour}" stroke-width="{width:.0}" fill="none" d="{}"/>"#,
                self.data(shapes)
            ),
            None => format!(r#"<path fill="{colour}" d="{}"/>"#, self.data(shapes)),
        };
        layers.iter().map(path).collect()
    }
}

/// The picture so far: the parts' outlines, their union, and the parts as painted.
#[derive(Default)]
struct Plate {
    outlines: String,
    silhouette: String,
    painted: String,
}

impl Plate {
    /// Adds a part on top of the others, with `detail` over its markings.
    fn add(&mut self, id: char, part: &Part, space: Space, detail: &str) {
        let (outline, ground) = (space.data(&part.ground.shapes), part.ground.colour);
        let markings = space.paint(&part.markings);
        self.outlines += &format!(
            r##"<path id="{id}" d="{outline}"/><clipPath id="{id}c"><use href="#{id}"/></clipPath>"##
        );
        self.silhouette += &format!(r##"<use href="#{id}"/>"##);
        self.painted += &format!(
            r##"<g clip-path="url(#{id}c)"><use href="#{id}" fill="{ground}"/>{markings}{detail}</g>"##
        );
    }
}

impl Pattern {
    /// The snake as an SVG document. Its ids are fixed, so show it with `<img>` rather than inline.
    pub fn illustration(&self) -> String {
        let page = (f64::from(2 * WIDTH), f64::from(2 * HEIGHT));
        let figure = &Figure::new(self, page);
        let body = Space { figure, place: Figure::on_body, unit: figure.girth };
        let head = Space { figure, place: Figure::on_head, unit: figure.head_unit };
        let mut plate = Plate::default();

        if let Some(tip) = self.tail_tip() {
            let joints = r##"<use href="#t" fill="none" stroke="#0007" stroke-width="4"/>"##;
            plate.add('t', &tip, Space { place: Figure::on_tail_tip, ..body }, joints);
        }
        plate.add(
            'b',
            &self.trunk(figure.length()),
            body,
            &self.scales('l', body, 0.0, figure.length(), 1.0),
        );
        if let Some(hood) = self.hood() {
            let space = Space { place: Figure::on_hood, ..head };
            plate.add('o', &hood, space, &self.scales('m', space, -2.0, HOOD_LENGTH + 2.0, 2.0));
        }
        plate.add('h', &self.skull(), head, &self.head_scales(head));

        let Plate { outlines, silhouette, painted } = plate;
        let gloss = body.data(&[band(-1.5, figure.length() * 0.96, 0.13)]);
        let (tongue, face) = (tongue(head), self.face(head));
        let [blur, soft, dx, dy] = [0.3, 0.13, 0.14, 0.24].map(|share| (share * figure.girth).round());
        let region = r#"filterUnits="userSpaceOnUse" x="0" y="0" width="100%" height="100%""#;
        [
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {} {}" stroke-linecap="round" stroke-linejoin="round">"#, page.0, page.1),
            format!(r#"<defs>{outlines}<g id="s">{silhouette}</g>"#),
            format!(r#"<filter id="f" {region}><feGaussianBlur stdDeviation="{soft}"/></filter>"#),
            // Roundness is what remains of the silhouette once a blurred copy, moved towards the light, is taken away.
            format!(r#"<filter id="r" {region}><feGaussianBlur stdDeviation="{blur}"/><feOffset dx="-{dx}" dy="-{dy}"/><feComposite in="SourceGraphic" operator="out"/></filter></defs>"#),
            format!(r##"<use href="#s" x="{dx}" y="{dy}" opacity=".3" filter="url(#f)"/>{tongue}"##),
            // The pale rim is lost on light paper, and keeps a black snake visible on dark paper.
            r##"<use href="#s" stroke="#f6f1e4" stroke-width="15" opacity=".4"/><use href="#s" stroke="#1a140e" stroke-width="6"/>"##.into(),
            painted,
            r##"<use href="#s" fill="#140c04" opacity=".62" filter="url(#r)"/>"##.into(),
            format!(r##"<path transform="translate(-{dx} -{dy})" fill="#fff" opacity=".36" filter="url(#f)" d="{gloss}"/>{face}</svg>"##),
        ]
        .concat()
    }

    /// The body and tail as one part, `length` long.
    fn trunk(&self, length: f64) -> Part {
        let period = self.period();
        let repeats = (length / period).ceil() as u32;
        let mut markings = self.layers(Zone::Body, period, 0..repeats);
        let tail = ((length * (1.0 - TAIL) / period).round() as u32).min((length / period) as u32 - 1);
        markings.extend(self.layers(Zone::Tail, period, tail..repeats));
        Part { ground: Layer::filled(self.colour, vec![band(0.0, length, 1.0)]), markings }
    }

    /// Scales, as two families of lines that wind round the body in opposite directions.
    fn scales(&self, id: char, space: Space, start: f64, end: f64, half_width: f64) -> String {
        let pitch = (30.0 / space.unit).clamp(0.42, 0.7);
        let winding = |i: u32, turn: f64| {
            // Even steps round a cylinder crowd together towards its edges.
            let step = |share: f64| {
                (
                    start + f64::from(i) * pitch + share * 0.95 * half_width,
                    turn * half_width * (share * FRAC_PI_2).sin() * 1.04,
                )
            };
            Shape::curve([-1.0, -0.45, 0.45, 1.0].map(step))
        };
        let lines =
            (0..((end - start) / pitch) as u32).flat_map(|i| [winding(i, 1.0), winding(i, -1.0).reversed()]);
        let data = path_data(lines.map(|line| line.map(|at| (space.place)(space.figure, at))));
        self.engraved(id, &data)
    }

    /// Vipers and pythons have small scales on the head; the others have a few large plates.
    fn head_scales(&self, head: Space) -> String {
        if self.has(Feature::SlitPupils) {
            return self.scales('n', head, -1.0, HEAD_LENGTH + 1.5, 1.3);
        }
        let right: [&[Point]; 7] = [
            &[(0.14, 0.0), (0.2, 0.2), (0.1, 0.45)],
            &[(0.45, 0.0), (0.5, 0.3), (0.4, 0.65)],
            &[(0.85, 0.0), (0.85, 0.3), (0.7, 0.75)],
            &[(0.85, 0.3), (1.4, 0.28), (1.7, 0.0)],
            &[(1.45, 0.22), (1.4, 0.6), (1.5, 1.0)],
            &[(1.42, 0.55), (2.2, 0.7), (2.65, 0.25), (2.45, 0.0)],
            &[(2.05, 0.62), (2.2, 0.8), (2.2, 1.1)],
        ];
        let pairs = right
            .map(|line| Shape::curve(line.iter().copied()))
            .into_iter()
            .flat_map(|line| [line.mirrored(), line]);
        let middle = [(0.14, 0.85), (1.7, 2.45)].map(|(from, to)| Shape::curve([(from, 0.0), (to, 0.0)]));
        self.engraved('n', &head.data(&pairs.chain(middle).collect::<Vec<_>>()))
    }

    /// Lines cut into the skin: a dark groove with a lit lip.
    fn engraved(&self, id: char, data: &str) -> String {
        let groove = match self.seams {
            Some(colour) => format!(r#"stroke="{colour}" stroke-width="7""#),
            None => r##"stroke="#000" stroke-width="3" opacity=".24""##.into(),
        };
        format!(
            r##"<g fill="none"><use href="#{id}" x="2" y="3" stroke="#fff" stroke-width="2.5" opacity=".17"/><g {groove}><path id="{id}" d="{data}"/></g></g>"##
        )
    }

    fn face(&self, head: Space) -> String {
        let pair = |colour, at: Point, radii: Point| {
            let right = Shape::oval(at, radii, 8, |_| 1.0);
            Layer::filled(colour, vec![right.mirrored(), right])
        };
        let pupil = if self.has(Feature::SlitPupils) { (0.06, 0.17) } else { (0.14, 0.13) };
        let mut layers = vec![
            pair(Colour::INK, (0.27, 0.3), (0.06, 0.045)),
            pair(Colour::INK, EYE, (0.29, 0.23)),
            pair(self.eye(), EYE, (0.23, 0.18)),
            pair(Colour::INK, EYE, pupil),
        ];
        if let Some(horns) = self.horns() {
            layers.extend([
                Layer { colour: Colour::INK, stroke: Some(0.08), ..horns.ground.clone() },
                horns.ground,
            ]);
        }
        let glint = |side: f64| {
            let (x, y) = head.figure.on_head((EYE.0, EYE.1 * side));
            let r = head.unit * 0.055;
            format!(r##"<circle cx="{:.0}" cy="{:.0}" r="{r:.0}" fill="#fff"/>"##, x - r, y - r * 1.4)
        };
        head.paint(&layers) + &glint(1.0) + &glint(-1.0)
    }
}

fn band(from: f64, to: f64, half: f64) -> Shape {
    Shape::polygon([(from, -half), (to, -half), (to, half), (from, half)])
}

fn tongue(head: Space) -> String {
    let fork = |tip: Point| Shape::curve([(0.2, 0.0), (-0.4, -0.06), (-0.8, 0.04), tip]);
    head.paint(&[Layer {
        colour: Colour::TONGUE,
        shapes: vec![fork((-1.25, 0.32)), fork((-1.3, -0.16))],
        stroke: Some(0.1),
    }])
}
