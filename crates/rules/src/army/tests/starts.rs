//! The text of a made-up position.

use crate::army::{Side, Start};
use crate::tests::{square, squares};
use crate::{Refusal, classic, electronic};

fn duel(text: &str) -> Result<Start, Refusal> {
    Ok(Start::parse(&classic::FIELD, &classic::Edition::Duel.army(), text)?)
}

fn with_bombs(text: &str) -> Result<Start, Refusal> {
    Ok(Start::parse(&electronic::FIELD, &electronic::ARMY, text)?)
}

#[test]
fn marks_say_who_has_moved_and_what_is_known() {
    let start = duel("Fa1 1b1~ 2c1! 8d1(8B) 8e1~(8B) 9e5 / Fj10 / Blue").unwrap();
    assert_eq!(start.mover, Side::Blue);
    let red = start.standing().filter(|&(side, ..)| side == Side::Red);
    let told = red.map(|(_, at, piece)| format!("{at} {} {}", piece.moved, piece.public_ranks));
    let expected = [
        "a1 false 123456789SFB",
        "b1 true 123456789S",
        "c1 false 2",
        "d1 false 8B",
        "e1 true 8",
        "e5 true 123456789S",
    ];
    assert_eq!(Vec::from_iter(told), expected);
}

#[test]
fn each_piece_of_a_whole_army_gets_a_start_of_its_own() {
    let start = duel("Fj4 1i4~ 9e5/Fj10/red").unwrap();
    let pieces = &start.pieces[Side::Red];
    assert!(classic::Edition::Duel.army().miscount(pieces.iter().map(|it| it.rank)).is_none());
    assert_eq!(pieces[0].id, square("j4"));
    for piece in pieces {
        assert!(classic::FIELD.home(Side::Red).has(piece.id));
        assert_eq!(start.rank_of(Side::Red, piece.id), Some(piece.rank));
    }
}

#[test]
fn signs_bury_bombs() {
    let bombs = with_bombs("Fa1 *a1 *c1! +e1 +g1! -a3/Fh10/red").unwrap().bombs[Side::Red];
    assert_eq!(
        [bombs.live, bombs.found, bombs.defused, bombs.clear],
        ["a1 c1", "c1", "e1 g1", "a3"].map(squares)
    );
}

#[test]
fn a_wrong_position_is_refused_with_the_square_at_fault() {
    for (start, code, marked) in [
        (duel("Fa1/Fj10"), "position_form", ""),
        (duel("Fa1/Fj10/green"), "position_form", ""),
        (duel("Fa1 9c5/Fj10/red"), "no_piece", ""),
        (duel("Fa1 9b1(12)/Fj10/red"), "no_piece", ""),
        (duel("Fa1 *b1/Fj10/red"), "no_piece", ""),
        (duel("Fa1 9j10/Fj10/red"), "square_taken", "j10"),
        (duel("Fa1 1a2 1a3/Fj10/red"), "too_many", ""),
        (duel("1a2/Fj10/red"), "no_flag", ""),
        (duel("Fa1 Ba5/Fj10/red"), "away_from_home", "a5"),
        (duel("Fa1~/Fj10/red"), "away_from_home", "a1"),
        (with_bombs("Fa1 éb1/Fh10/red"), "no_piece", ""),
        (with_bombs("Fa1 *a4/Fh10/red"), "away_from_home", "a4"),
        (with_bombs("Fa1 *b1 +b1/Fh10/red"), "square_taken", "b1"),
        (with_bombs("Fa1 +b1 -b1/Fh10/red"), "square_taken", "b1"),
        (with_bombs("Fa1 -b1 *b1/Fh10/red"), "square_taken", "b1"),
    ] {
        let refusal = start.err().expect(code);
        assert_eq!((refusal.code, refusal.squares), (code, squares(marked).collect()));
    }
}
