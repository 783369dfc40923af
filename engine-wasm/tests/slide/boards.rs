use crate::SPEC;
use engine::day::Day;
use engine::game::{Ending, Rules};
use engine::games::slide::v1::puzzle::{GRADES, Grade};
use engine::games::slide::v1::solve::greed_finishes;
use engine::games::slide::v1::{Level, Mode, Position, Slide};
use engine::par::Daily;
use engine::random::Seed;
use std::collections::{HashMap, HashSet};

fn day(date: &str) -> Day {
    Day::parse(date).unwrap()
}

/// The fewest moves, by a breadth-first search with no bound, which shares nothing with the solver.
fn fewest_moves(opening: Position) -> Option<u32> {
    let (mut seen, mut frontier) = (HashSet::new(), vec![opening]);
    for moves in 0.. {
        if frontier.is_empty() || frontier.iter().any(Position::is_solved) {
            return frontier.first().map(|_| moves);
        }
        let next = frontier.iter().flat_map(|from| from.ways().filter_map(|way| from.slide(way)));
        frontier = next.filter(|position| seen.insert(*position)).collect();
    }
    None
}

/// How many lines of at most `moves` moves finish. Unlike the solver, it gives up on none early.
fn finishes(from: Position, moves: u32) -> u32 {
    match moves {
        _ if from.is_solved() => 1,
        0 => 0,
        _ => from.ways().filter_map(|way| from.slide(way)).map(|next| finishes(next, moves - 1)).sum(),
    }
}

/// Proves each of `days`, which are in order, and checks that no board returns within ten years.
fn prove(days: impl Iterator<Item = Day>) {
    let mut last_seen = HashMap::new();
    for day in days {
        let Daily { board, par, .. } =
            Daily::<Slide>::prove(day).unwrap_or_else(|flaw| panic!("{day}: {flaw}"));
        let (opening, moves) = (*board.opening().position(), GRADES[day.weekday() as usize].par);
        assert_eq!((par.run.outcome.ending, par.run.outcome.result), (Ending::Finished, moves), "{day}");
        assert_eq!(fewest_moves(opening), Some(moves), "{day}");
        assert_eq!(finishes(opening, moves), 1, "{day} has one best solution");
        assert!(finishes(opening, moves + 2) > 1, "{day} has a near miss");
        if let Some(earlier) = last_seen.insert(opening, day) {
            assert!(day.number() - earlier.number() > 3653, "{day} repeats {earlier}");
        }
    }
}

#[test]
fn a_year_and_a_sample_of_the_century_are_proved() {
    prove(day("2027-01-01").through(day("2028-01-02")));
    prove(Day::FIRST.through(day("2125-12-31")).step_by(151).chain([Day::LAST]));
}

#[test]
#[ignore = "takes a minute or two"]
fn every_day_of_the_century_is_proved() {
    prove(Day::FIRST.through(day("2125-12-31")));
}

#[test]
fn seeded_boards_take_a_plan_and_the_harder_ones_a_brake() {
    for (level, par) in Level::ALL.into_iter().zip([7, 10, 14]) {
        for seed in (0..40).chain([u32::MAX]) {
            let opening = Mode::Seeded(level, Seed(seed)).puzzle().opening;
            assert_eq!(fewest_moves(opening), Some(par));
            assert!(!greed_finishes(&opening, par + 2));
            assert!(level == Level::Easy || fewest_moves(opening.stunted()).is_none_or(|moves| moves > par));
        }
    }
}

#[test]
fn a_hard_boards_best_solution_twice_passes_up_an_apple() {
    for seed in 0..40 {
        let puzzle = Mode::Seeded(Level::Hard, Seed(seed)).puzzle();
        let (mut position, mut passed_up) = (puzzle.opening, 0);
        for direction in puzzle.best.moves() {
            let apples_after = |way| position.slide(way).unwrap().apples.count();
            let is_tempted = position.ways().any(|way| apples_after(way) < position.apples.count());
            passed_up += u32::from(is_tempted && apples_after(direction) == position.apples.count());
            position = position.slide(direction).unwrap();
        }
        assert!(passed_up >= 2, "seed {seed}");
    }
}

#[test]
fn greed_solves_a_board_whose_nearest_apple_is_right_and_no_grade_admits_it() {
    let [straight, trap] = [1, 2].map(|number| *Slide::start(&Mode::Lesson(number)).position());
    assert_eq!([1, 2].map(|within| greed_finishes(&straight, within)), [false, true]);
    assert!(!greed_finishes(&trap, 20));
    assert!(!GRADES.iter().any(|grade| grade.admits(&straight)));
}

#[test]
fn the_docs_grades_are_the_engines() {
    let check = |name: &str, figure: fn(Grade) -> u32| {
        let row = format!("| `{name}` | {} |", GRADES.map(|grade| figure(grade).to_string()).join(" | "));
        assert!(SPEC.contains(&row), "docs/slide.md lacks: {row}");
    };
    check("side", |grade| grade.side);
    check("hedges", |grade| grade.hedges);
    check("apples", |grade| grade.apples);
    check("length", |grade| grade.length);
    check("par", |grade| grade.par);
    check("brakes", |grade| grade.brakes);
    check("passes", |grade| grade.passes);
}
