use super::*;
use crate::army::Clash;

#[test]
fn a_piece_steps_or_strikes_up_down_or_sideways() {
    let board = position(
        4,
        "b6 .  .
                             b6 r5 .
                             .  .  .",
    );
    assert_eq!(legal(&board), "b5-b4 b5-b6 b5xa5");
    assert_eq!(refusal(&board, "b5xa6"), "diagonal");
    assert_eq!(refusal(&board, "b5-b7"), "too_far");
    assert_eq!(refusal(&board, "b5-c5"), "island");
    assert_eq!(refusal(&board, "b5-b5"), "same_square");
    assert_eq!(refusal(&board, "b5-b6xa6"), "only_scouts");
    assert_eq!(refusal(&board, "a5-a4"), "not_your_piece");
    assert_eq!(refusal(&board, "h1-h2"), "flag_stays");
    assert_eq!(refusal(&board, "b5-i5"), "off_board");
    assert_eq!(refusal(&board, "charge!"), "unreadable");
}

#[test]
fn a_scout_runs_strikes_from_afar_and_runs_to_strike() {
    let board = position(
        1,
        "b5 b5 .
                             .  .  .
                             .  .  b5
                             .  .  .
                             r9 rF .",
    );
    assert_eq!(legal(&board), "a1-a2 a1-a3 a1-a4 a1-a4xa5 a1-a4xb5 a1-b2 a1-b2xc3 a1xa5 a1xc3");
    assert_eq!(refusal(&board, "a1xb5"), "not_in_line");
    assert_eq!(refusal(&board, "a1-a6"), "blocked");
    assert_eq!(refusal(&board, "a1-b1"), "own_piece");
    assert_eq!(refusal(&board, "a1-a5xb5"), "blocked");
    assert_eq!(refusal(&board, "a1-a3xa5"), "not_a_neighbour");
    assert_eq!(refusal(&board, "a1-a4xb4"), "no_enemy");
}

#[test]
fn a_scout_slips_between_pieces_and_past_an_island_but_not_over_it() {
    let board = position(
        4,
        ".  .  b5
                             .  .  .
                             .  .  .
                             .  .  r9 r5",
    );
    assert!(judge(&board, "c4-e6").is_ok());
    assert_eq!(refusal(&board, "c4xc7"), "island");
}

#[test]
fn the_target_decides_between_a_dash_and_an_x() {
    let board = position(4, "b5\nr5");
    assert_eq!(judge(&board, " A4 - A5 ").unwrap().to_string(), "a4xa5");
    assert_eq!(judge(&board, "a4Xa3").unwrap().to_string(), "a4-a3");
}

#[test]
fn who_wins_a_strike() {
    for (pieces, clash, left) in [
        ("b6\nr5", Clash::AttackerWins, Some(Rank::Captain)),
        ("b5\nr6", Clash::DefenderWins, Some(Rank::Captain)),
        ("b8\nr8", Clash::Tie, None),
        ("b1\nrS", Clash::SpyWins, Some(Rank::Spy)),
        ("bS\nr1", Clash::AttackerWins, Some(Rank::Commander)),
        ("b9\nrS", Clash::DefenderWins, Some(Rank::Scout)),
        ("bF*\nrS", Clash::FlagTaken, Some(Rank::Spy)),
    ] {
        let mut board = position(7, pieces);
        assert_eq!(play(&mut board, "a7xa8").clash, Some(clash), "{pieces}");
        assert_eq!((board.rank_at(square("a7")), board.rank_at(square("a8"))), (None, left));
    }
}

#[test]
fn what_a_bomb_does() {
    for (pieces, turn, bomb, left) in [
        ("*\nr1", "a7-a8", Some(Bomb::Exploded), None),
        ("*\nr8", "a7-a8", Some(Bomb::Defused), Some(Rank::Miner)),
        ("b9*\nr1", "a7xa8", Some(Bomb::Exploded), None),
        ("b9*\nr8", "a7xa8", Some(Bomb::Defused), Some(Rank::Miner)),
        ("b1*\nr8", "a7xa8", None, Some(Rank::Commander)),
        ("*\nr9", "a7-a9", None, None),
    ] {
        let mut board = position(7, pieces);
        assert_eq!(play(&mut board, turn).bomb, bomb, "{pieces}");
        assert_eq!(board.rank_at(square("a8")), left, "{pieces}");
        assert_eq!(board.bombs(Side::Blue).is_empty(), bomb == Some(Bomb::Defused), "{pieces}");
    }
}

#[test]
fn a_bomb_never_harms_its_owner() {
    let mut board = position(7, "b5\n*\nr5");
    assert_eq!(play(&mut board, "a7-b7, a9-a8").bomb, None);
}

#[test]
fn a_scout_blown_up_half_way_has_made_a_plain_move() {
    let mut board = position(7, "bS\n*\nr9");
    let report = play(&mut board, "a7-a8xa9");
    assert_eq!((report.turn.to_string().as_str(), report.clash), ("a7-a8", None));
    assert_eq!(board.rank_at(square("a9")), Some(Rank::Spy));
}

#[test]
fn back_and_forth_forbids_the_third_move_even_before_a_strike() {
    let mut board = position(1, "b5 . . . b5\n.\n.\nr9");
    play(&mut board, "a1-a3, e4-e3, a3-a1, e3-e2");
    assert_eq!(refusal(&board, "a1-a3"), "back_and_forth");
    assert_eq!(refusal(&board, "a1-a3xa4"), "back_and_forth");
    assert!(!legal(&board).contains("a1-a3"));
    assert!(judge(&board, "a1-a2").is_ok() && judge(&board, "a1xa4").is_ok());
}

#[test]
fn a_probe_needs_skill_2_never_comes_twice_and_breaks_a_back_and_forth() {
    assert_eq!(refusal(&position(1, "r5 . . b5"), "probe d1"), "no_probe");

    let options = Options { skill: Skill::Two, ..Options::default() };
    let mut board = position_with(options, 1, "r5 . . b5");
    assert_eq!(refusal(&board, "probe a1"), "no_enemy");
    play(&mut board, "a1-a2, d1-d2, a2-a1, d2-d3, probe h10, probe a1");
    assert_eq!(refusal(&board, "probe d3"), "probe_twice");
    assert!(judge(&board, "a1-a2").is_ok());
    assert_eq!(board.tempo().turns(), 6);
}

#[test]
fn a_refusal_marks_the_square_at_fault() {
    let board = position(1, "r9 r1 . b1");
    let marked = |text| judge(&board, text).unwrap_err().squares;
    assert_eq!(marked("a1-c1"), [square("b1")]);
    assert_eq!(marked("b1-c2"), []);
}

#[test]
fn a_search_may_remove_a_piece() {
    let mut board = position(1, "r9 r1 b1");
    board.remove(Side::Red, square("a1"));
    assert_eq!(board, position(1, ". r1 b1"));
}

#[test]
fn a_list_has_room_for_five_scouts_among_a_whole_army() {
    let diagram = "b1 .  b1 .  .  b1 .  bF
                   b1 .  b1 .  r9 b1 .  b1
                   b1 .  b1 .  .  b1 .  b1
                   .  .  .  r9 .  .  .  .
                   .  r9 .  .  .  .  r9 .
                   .  .  .  .  .  .  .  .
                   .  .  .  .  r9 .  .  .
                   b1 .  b1 .  .  b1 .  b1
                   b1 .  b1 .  .  b1 .  b1
                   b1 .  b1 rF .  b1 .  b1";
    let board = position_with(Options { skill: Skill::Two, ..Options::default() }, 1, diagram);
    let mut turns = TurnList::new();
    board.mobility().list(&mut turns);
    assert!(turns.len() > 200);
}
