//! What the maze editor calls. A sketch comes and goes as its text, so an undo is only an earlier text. Given
//! a text that is no sketch, each function gives nothing.

use crate::game::Input;
use crate::games::snake::editor::{Brush, Mend, Review, Shape, Sketch, Spot};
use crate::games::snake::v1::grid::{Cells, MAX_SIDE};
use crate::games::snake::v1::layout::MIN_SIDE;
use crate::games::snake::v1::maze::check::{RUN_UP, START_LENGTH};
use crate::games::snake::v1::{Direction, FlawKind};
use crate::json::{Value, object};
use crate::name::{self, MAX_NAME};
use crate::text::push_number;
use wasm_bindgen::prelude::wasm_bindgen;

impl Value for Spot {
    fn write(&self, out: &mut String) {
        for (opening, number) in [("[", self.0), (",", self.1)] {
            out.extend([opening, if number < 0 { "-" } else { "" }]);
            push_number(out, number.unsigned_abs().into(), 10, 1);
        }
        out.push(']');
    }
}

impl Value for Cells {
    fn write(&self, out: &mut String) {
        self.list().into_iter().map(Spot::from).collect::<Vec<_>>().as_slice().write(out);
    }
}

/// The numbers that the page words or offers, as JSON.
#[wasm_bindgen]
pub fn limits() -> String {
    object(&[
        ("minSide", &MIN_SIDE),
        ("maxSide", &MAX_SIDE),
        ("longestName", &(MAX_NAME as u32)),
        ("behind", &(START_LENGTH - 1)),
        ("ahead", &RUN_UP),
    ])
}

/// A square without walls.
#[wasm_bindgen]
pub fn blank(side: u32) -> String {
    Sketch::open(side).text()
}

/// All that is drawn of a sketch, as JSON. `games/snake/editor/sketch.js` has the same shape as a type.
#[wasm_bindgen]
pub fn review(sketch: &str) -> Option<String> {
    let sketch = Sketch::read(sketch)?;
    let (layout, Review { snake, food, flaw, at_fault, barren }) = (sketch.layout(), sketch.review());
    let flaw = flaw.map(|kind| match kind {
        FlawKind::Unreachable => "sealed",
        FlawKind::StartInDeadEnd => "dead-end",
        _ => "blocked",
    });
    Some(object(&[
        ("width", &layout.width),
        ("height", &layout.height),
        ("walls", &layout.walls),
        ("snake", &snake.as_slice()),
        ("direction", &(layout.heading as u32)),
        ("food", &food),
        ("flaw", &flaw),
        ("atFault", &at_fault),
        ("barren", &barren),
    ]))
}

/// The name of the change that would remove its flaw, and the sketch after it, as JSON.
#[wasm_bindgen]
pub fn mend(sketch: &str) -> Option<String> {
    let (kind, mended) = match Sketch::read(sketch)?.mend()? {
        Mend::Filled(mended) => ("fill", mended),
        Mend::Moved(mended) => ("move", mended),
    };
    Some(object(&[("kind", &kind), ("sketch", &mended.text())]))
}

/// `stroke` is a column and then a row for each spot, and `shape` is `path`, `line` or `block`.
#[wasm_bindgen]
pub fn paint(
    sketch: &str,
    stroke: &[i32],
    shape: &str,
    is_wall: bool,
    across: bool,
    down: bool,
) -> Option<String> {
    let shape = match shape {
        "line" => Shape::Line,
        "block" => Shape::Block,
        _ => Shape::Path,
    };
    let stroke: Vec<_> = stroke.as_chunks().0.iter().map(|&[x, y]| Spot(x, y)).collect();
    Some(Sketch::read(sketch)?.painted(&stroke, Brush { shape, is_wall, mirrors: [across, down] }).text())
}

/// `direction` counts quarter turns clockwise from up.
#[wasm_bindgen(js_name = startAt)]
pub fn start_at(sketch: &str, x: i32, y: i32, direction: u8) -> Option<String> {
    Some(Sketch::read(sketch)?.started_at(Spot(x, y), Direction::of(Input(direction))).text())
}

#[wasm_bindgen]
pub fn resize(sketch: &str, width: u32, height: u32) -> Option<String> {
    Some(Sketch::read(sketch)?.resized(width, height).text())
}

#[wasm_bindgen]
pub fn fragment(sketch: &str, name: &str) -> Option<String> {
    Some(Sketch::read(sketch)?.fragment(name))
}

/// The sketch and name of the first link to a maze in `text`, as JSON.
#[wasm_bindgen(js_name = linkedIn)]
pub fn linked_in(text: &str) -> Option<String> {
    let (sketch, name) = Sketch::linked_in(text)?;
    Some(object(&[("sketch", &sketch.text()), ("name", &name.unwrap_or_default())]))
}

#[wasm_bindgen(js_name = levelFile)]
pub fn level_file(sketch: &str, name: &str) -> Option<String> {
    Some(Sketch::read(sketch)?.level_file(name))
}

#[wasm_bindgen(js_name = cleanName)]
pub fn clean_name(text: &str) -> String {
    name::clean_name(text).unwrap_or_default()
}
