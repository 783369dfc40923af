//! What the maze editor does to a maze, and how one leaves it.

use engine::games::snake::editor::{Brush, Mend, Shape, Sketch, Spot};
use engine::games::snake::v1::grid::Cells;
use engine::games::snake::v1::{Direction, FlawKind, Layout};
use engine::random::{Generator, Xorshift32};

fn wall(shape: Shape) -> Brush {
    Brush { shape, is_wall: true, mirrors: [false; 2] }
}

fn spots(cells: &Cells) -> Vec<(i32, i32)> {
    cells.list().iter().map(|cell| (cell.x(), cell.y())).collect()
}

/// The walls that one stroke leaves on an empty board of ten by ten, whose head is at 3, 5.
fn walls_of(stroke: &[Spot], brush: Brush) -> Vec<(i32, i32)> {
    spots(&Sketch::open(10).painted(stroke, brush).layout().walls)
}

/// Boards of every size, with the start anywhere and up to two fifths of wall.
fn scribbles() -> impl Iterator<Item = Sketch> {
    let mut random = Xorshift32::new(18);
    (0..300).map(move |_| {
        let (width, height) = (8 + random.below(23), 8 + random.below(23));
        let mut sketch = Sketch::open(8).resized(width, height);
        let count = random.below(width * height / 2);
        let mut spot = || Spot(random.below(width) as i32, random.below(height) as i32);
        for _ in 0..count {
            sketch = sketch.painted(&[spot()], wall(Shape::Path));
        }
        sketch.started_at(spot(), Direction::ALL[count as usize % 4])
    })
}

#[test]
fn a_stroke_takes_its_brush_s_shape() {
    let stroke = [Spot(0, 0), Spot(2, 0), Spot(2, 1)];
    assert_eq!(walls_of(&stroke, wall(Shape::Path)), [(0, 0), (1, 0), (2, 0), (2, 1)]);
    assert_eq!(walls_of(&stroke, wall(Shape::Line)), [(0, 0), (1, 0), (2, 0)]);
    assert_eq!(walls_of(&stroke, wall(Shape::Block)), [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)]);
    assert_eq!(walls_of(&[Spot(9, 0), Spot(6, 2)], wall(Shape::Line)), [(9, 0), (8, 1), (7, 2), (6, 3)]);
    assert_eq!(walls_of(&[Spot(i32::MIN, i32::MAX)], wall(Shape::Path)), [(0, 9)]);
    assert_eq!(walls_of(&[], wall(Shape::Block)), []);
}

#[test]
fn mirrors_repeat_a_stroke_but_never_onto_the_head() {
    let mirrored = |spot, mirrors| walls_of(&[spot], Brush { mirrors, ..wall(Shape::Path) });
    assert_eq!(mirrored(Spot(1, 2), [true, false]), [(1, 2), (8, 2)]);
    assert_eq!(mirrored(Spot(1, 2), [false, true]), [(1, 2), (1, 7)]);
    assert_eq!(mirrored(Spot(6, 4), [true, true]), [(3, 4), (6, 4), (6, 5)]);
}

#[test]
fn resizing_keeps_the_middle_and_stays_within_the_limits() {
    let sketch = Sketch::open(10).painted(&[Spot(0, 0), Spot(2, 2)], wall(Shape::Path));
    assert_eq!(spots(&sketch.resized(12, 8).layout().walls), [(2, 0), (3, 1)]);
    assert_eq!(sketch.resized(13, 30).resized(10, 10), sketch);
    assert_eq!(sketch.resized(0, 99), sketch.resized(8, 30));
}

#[test]
fn each_flaw_marks_all_of_its_cells() {
    let found = |sketch: Sketch| (sketch.review().flaw, spots(&sketch.review().at_fault));
    let drawn = |stroke: &[Spot]| Sketch::open(10).painted(stroke, wall(Shape::Path));
    assert_eq!(found(drawn(&[Spot(9, 5)])), (None, vec![]));
    assert_eq!(found(drawn(&[Spot(7, 5), Spot(9, 5)])), (Some(FlawKind::BlockedStart), vec![(7, 5), (8, 5)]));
    assert_eq!(
        found(drawn(&[]).started_at(Spot(0, 1), Direction::Up)),
        (Some(FlawKind::BlockedStart), vec![(0, 0), (0, 1), (0, 2), (0, 3)])
    );
    assert_eq!(
        found(drawn(&[Spot(2, 0), Spot(1, 1), Spot(0, 1)])),
        (Some(FlawKind::Unreachable), vec![(0, 0), (1, 0)])
    );
    assert_eq!(
        found(drawn(&[Spot(7, 4), Spot(8, 4), Spot(9, 5), Spot(8, 6), Spot(7, 6)])),
        (Some(FlawKind::StartInDeadEnd), vec![(7, 5), (8, 5)])
    );
}

#[test]
fn a_review_finds_what_the_build_would_and_two_mends_put_it_right() {
    let (mut flawed, mut mended) = (0, 0);
    for sketch in scribbles() {
        assert_eq!(Sketch::read(&sketch.text()).as_ref(), Some(&sketch));
        let (review, file) = (sketch.review(), sketch.level_file(""));
        let built = Layout::parse(file.lines().map(str::as_bytes)).err();
        assert_eq!(review.flaw, built.map(|flaw| flaw.kind));
        let Some((x, y)) = built.and_then(|flaw| flaw.at) else { continue };
        assert!(spots(&review.at_fault).contains(&(x as i32, y as i32)), "{file}");
        flawed += 1;
        let Some(Mend::Filled(once) | Mend::Moved(once)) = sketch.mend() else { continue };
        let twice = once.mend().map_or(once, |(Mend::Filled(twice) | Mend::Moved(twice))| twice);
        mended += u32::from(twice.review().flaw.is_none());
    }
    assert!(flawed > 200 && mended * 100 > flawed * 95, "{mended} of {flawed}");
}

#[test]
fn the_start_moves_no_further_than_it_must() {
    let sketch = Sketch::open(10).painted(&[Spot(8, 5)], wall(Shape::Path));
    assert_eq!(sketch.mend(), Some(Mend::Moved(sketch.clone().started_at(Spot(3, 5), Direction::Up))));
    assert_eq!(sketch.painted(&[Spot(0, 0), Spot(9, 9)], wall(Shape::Block)).mend(), None);
}

#[test]
fn a_link_opens_for_ever_and_a_damaged_one_never() {
    let sketch = Sketch::open(10).painted(&[Spot(1, 2), Spot(4, 2)], wall(Shape::Path));
    let link = "#m=ARHKAqMJAADgAQAAAAAAAAAAALNo&n=Zo%C3%AB%27s%20%3Cmaze%3E";
    assert_eq!(sketch.fragment(" Zoë's\n<maze> "), link);
    for text in
        [link.into(), format!("#1 (https://example.org/play/editor/{link})."), link.replace('#', "%23")]
    {
        assert_eq!(Sketch::linked_in(&text), Some((sketch.clone(), Some("Zoë's <maze>".into()))), "{text}");
    }
    let bare = sketch.fragment("");
    for end in 0..bare.len() {
        assert_eq!(Sketch::linked_in(&bare[..end]), None);
    }
    let flawed = sketch.painted(&[Spot(4, 5)], wall(Shape::Path));
    assert_eq!(Sketch::linked_in(&flawed.fragment("")), None);
}

#[test]
fn a_name_cannot_add_lines_to_a_level_file() {
    let file = Sketch::open(8).level_file("A\n########\r\nname.es: B");
    assert_eq!(file.lines().take(2).collect::<Vec<_>>(), ["name: A ######## name.es: B", "........"]);
}
