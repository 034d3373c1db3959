use expect_test::expect;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::{Error, StrDeserializer};

use super::options::Start;
use super::{Four, Options, Position, Rows, cells};
use crate::open::{Board, perft};
use crate::tests::{Match, json};
use crate::{Ending, GameOptions, Outcome, Seat};

const SIX: Rows = Rows::ALL[0];

fn options(rows: Rows, start: &str) -> Option<Options> {
    let text: StrDeserializer<Error> = start.into_deserializer();
    Start::deserialize(text).ok().map(|start| Options { rows, start })
}

fn finish(digits: &str, last: &str) -> Position {
    let position = Position::from_digits(SIX, digits).unwrap();
    position.after(position.read(last).unwrap())
}

#[test]
fn a_line_in_any_direction_wins_and_is_named_whole() {
    for (digits, last, line) in [
        ("121212", "a", "a1, a2, a3, a4"),
        ("11224455", "c", "a1, b1, c1, d1, e1"),
        ("1223343447", "d", "a1, b2, c3, d4"),
        ("7665545441", "d", "g1, f2, e3, d4"),
    ] {
        let end = finish(digits, last);
        assert_eq!(end.outcome(), Some(Outcome::win(Seat::First, Ending::Row)));
        assert_eq!((end.decisive().to_string().as_str(), end.moves().count()), (line, 0));
    }
}

#[test]
fn a_move_is_a_letter_a_digit_or_any_square_of_its_column() {
    let position = Position::from_digits(SIX, "111111").unwrap();
    let read = |text| position.read(text).map(|turn| turn.to_string()).map_err(|no| no.code);
    assert!(["d", " D ", "4", "d1", "D6"].into_iter().all(|text| read(text) == Ok("d".into())));
    assert!(["h", "0", "8", "d7", "h1"].into_iter().all(|text| read(text) == Err("off_board")));
    assert_eq!((read("a"), read("dd")), (Err("column_full"), Err("unreadable")));
}

#[test]
fn a_bad_list_of_digits_names_its_move() {
    for (digits, message) in [
        ("448", "move 3: '8' is not a column from 1 to 7"),
        ("1111111", "move 7: column 1 is full"),
        ("12121213", "move 7: it ends the game"),
    ] {
        assert_eq!(Position::from_digits(SIX, digits).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_start_is_the_position_that_it_spells() {
    let options = options(SIX, "-/ /B/wbw/w/-/-").unwrap();
    assert_eq!((options.check(), options.start.to_string()), (Ok(()), "-/-/b/wbw/w/-/-".into()));
    assert_eq!(Position::start(&options), Position::from_digits(SIX, "44435").unwrap());
    assert_eq!(Position::start(&options).mover(), Seat::Second);
}

#[test]
fn an_impossible_start_is_refused_with_its_reason() {
    for (start, code) in [
        ("wbwbwbw/-/-/-/-/-/-", "too_high"),
        ("b/-/-/-/-/-/-", "uneven_pieces"),
        ("ww/-/-/-/-/-/-", "uneven_pieces"),
        ("wwww/bbb/-/-/-/-/b", "already_won"),
        ("wbwbwb/wbwbwb/bwbwbw/bwbwbw/wbwbwb/wbwbwb/bwbwbw", "board_full"),
    ] {
        assert_eq!(options(SIX, start).unwrap().check().unwrap_err().code, code, "{start}");
    }
    assert_eq!(options(Rows::ALL[1], "wbwbwbw/-/-/-/-/-/-").unwrap().check(), Ok(()));
    assert!(["", "w/b", "x/-/-/-/-/-/-"].into_iter().all(|text| options(SIX, text).is_none()));
}

#[test]
fn the_sequences_of_eight_moves_are_as_published() {
    let counts = Rows::ALL.map(|rows| perft(Position::start(&rows.into()), 8).unwrap());
    assert_eq!(counts, [5_673_234, 5_673_570, 5_673_577]);
}

#[test]
fn a_board_has_six_to_eight_rows() {
    assert_eq!("7".parse::<Rows>().unwrap().to_string(), "7");
    assert!(["5", "9", "seven"].into_iter().all(|text| text.parse::<Rows>().is_err()));
}

#[test]
fn a_count_goes_only_as_deep_as_memory_allows() {
    let nearly_full = options(SIX, "wbwbwb/wbwbwb/bwbwbw/bwbwbw/wbwbwb/wbwbwb/bwbw").unwrap();
    let count = |depth| perft(Position::start(&nearly_full), depth).ok();
    assert_eq!([0, 2, 3, 12, 13].map(count), [Some(1), Some(1), Some(0), Some(0), None]);
}

#[test]
fn a_game_is_drawn_and_told() {
    let game = Match::<Four>::new(&Options::default()).then("a, b, a, b, a, g, a");
    expect![[r#"
        White: a1.
        Black: b1.
        White: a2.
        Black: b2.
        White: a3.
        Black: g1.
        White: a4.
    "#]]
    .assert_eq(&game.story());
    let diagram = [
        " 6  .   .   .   .   .   .   .",
        " 5  .   .   .   .   .   .   .",
        " 4 [W]  .   .   .   .   .   .",
        " 3 [W]  .   .   .   .   .   .",
        " 2 [W] (B)  .   .   .   .   .",
        " 1 [W] (B)  .   .   .   .  (B)",
        "    a   b   c   d   e   f   g",
    ];
    assert_eq!(Vec::from_iter(game.diagram(Seat::Second).lines()), diagram);
    expect![[r#"{"pieces":[["a1","a2","a3","a4"],["b1","g1","b2"]],"start":[[],[]],"decisive":["a1","a2","a3","a4"],"turns":7}"#]].assert_eq(&json(game.view(Seat::First)));
    assert!(Match::<Four>::new(&Options::default()).then("a").ends_plainly());
}

#[test]
fn a_cell_where_two_lines_cross_is_in_them() {
    for across in cells::ACROSS {
        let crossing = cells::lines_from(1 << 3, across) | cells::lines_from(1, 1);
        assert_eq!(crossing.count_ones(), 7);
        assert_eq!(cells::in_lines(crossing), crossing);
    }
}

#[test]
fn a_number_of_rows_gives_an_empty_board_of_that_height() {
    for rows in Rows::ALL {
        assert_eq!(Options::from(rows), Options { rows, start: Start::default() });
    }
}
