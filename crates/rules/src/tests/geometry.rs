//! Squares, directions, and sets of squares.

use rand::RngExt;

use super::{json, square, squares};
use crate::{Bitboard, Direction, Square, seeded};

fn every_square() -> impl Iterator<Item = Square> + Clone {
    (0..100).map(|number| Square::new(number % 10, number / 10))
}

#[test]
fn a_square_is_read_as_it_is_written() {
    for square in every_square() {
        assert_eq!(square.to_string().to_uppercase().parse(), Ok(square));
        assert!(square.index() < Square::SLOTS);
    }
    for text in ["", "a", "a0", "a11", "k1", "11", "a01"] {
        assert!(text.parse::<Square>().is_err(), "{text}");
    }
    assert_eq!(format!("{:?}", Square::new(2, 9)), "c10");
}

#[test]
fn a_direction_leads_along_a_straight_line_only() {
    let from = square("d4");
    for direction in Direction::ORTHOGONAL.into_iter().chain(Direction::DIAGONAL) {
        for to in Bitboard::of(from).line_through(every_square().collect(), direction) {
            assert_eq!(from.direction_to(to), Some(direction));
            assert_eq!(to.direction_to(from), Some(direction.opposite()));
            assert_eq!(direction.is_diagonal(), to.file() != from.file() && to.row() != from.row());
        }
    }
    assert_eq!(from.direction_to(from), None);
    assert_eq!(from.direction_to(square("e6")), None);
}

#[test]
fn the_named_directions_point_as_named() {
    let step = |direction| squares("d4").shifted(direction).to_string();
    assert_eq!([Direction::UP, Direction::DOWN].map(step), ["d5", "d3"]);
    assert_eq!(Direction::SIDEWAYS.map(step), ["e4", "c4"]);
}

#[test]
fn a_step_never_wraps_round_the_board() {
    assert_eq!(squares("j1").around(), squares("i1 i2 j2"));
    assert_eq!(squares("a10").around(), squares("a9 b9 b10"));
}

#[test]
fn sets_that_overlap_keep_the_squares_that_they_share() {
    assert_eq!(squares("a1 b1") | squares("b1 c1"), squares("a1 b1 c1"));
    assert_eq!(squares("a1 b1").with(square("b1")), squares("a1 b1"));
    assert_eq!(squares("a1 b2").beside(), squares("b1 a2 c2 b3"));
    assert_eq!(squares("a1 b1").around(), squares("a1 b1 c1 a2 b2 c2"));
}

#[test]
fn a_set_is_written_as_a_list() {
    let set = squares("c10 a1");
    assert_eq!(format!("{set:?}"), "{a1, c10}");
    assert_eq!(json(&set), r#"["a1","c10"]"#);
    assert_eq!(serde_json::from_str::<Bitboard>(&json(&set)).unwrap(), set);
}

#[test]
fn the_tables_agree_with_stepping_and_counting() {
    let mut random = seeded(2, 0);
    for from in every_square().cycle().take(300) {
        let clear: Bitboard = every_square().filter(|_| random.random_bool(0.8)).collect();
        assert_eq!(Bitboard::sight(from, clear), Bitboard::of(from).lines_through(clear));

        let is_straight = |to: &Square| to.file() == from.file() || to.row() == from.row();
        let straight = Bitboard::sight(from, clear).filter(is_straight).collect();
        assert_eq!(Bitboard::straight_sight(from, clear), straight);

        let place = random.random_range(0..clear.size());
        assert_eq!(Some(clear.select(place)), { clear }.nth(place as usize));
    }
}
