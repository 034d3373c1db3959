//! Ranks, sets of them, and what can be deduced of those sets.

use crate::army::deduction::narrow_by_counts;
use crate::army::{Army, Clash, Rank, RankSet, Side};
use crate::classic::{Edition, FIELD};
use crate::tests::square;

fn set(letters: &str) -> RankSet {
    RankSet::matching(|rank| letters.contains(rank.letter()))
}

#[test]
fn a_set_of_ranks_has_the_usual_operations() {
    assert_eq!(format!("{:?}", RankSet::ANY), "{123456789SFB}");
    assert_eq!(RankSet::all_but(Rank::Miner), set("12345679SFB"));
    assert_eq!(RankSet::MOBILE, set("123456789S"));
    assert_eq!(set("123") & set("34"), set("3"));
    assert_eq!(set("123") - set("34"), set("12"));
    assert_eq!([set("3").only(), set("34").only()], [Some(Rank::Colonel), None]);
}

#[test]
fn a_fight_leaves_the_ranks_that_fit_its_result() {
    let army = Edition::Classic.army();
    for (clash, attackers, defenders) in [
        (Clash::AttackerWins, "18", "5B"),
        (Clash::DefenderWins, "158S", "15B"),
        (Clash::Tie, "15", "15"),
        (Clash::SpyWins, "S", "1"),
    ] {
        let fitting = army.fighters(clash, [set("158S"), set("15B")]);
        assert_eq!(fitting, [set(attackers), set(defenders)], "{clash:?}");
    }
}

#[test]
fn pieces_that_use_up_some_ranks_leave_them_to_no_other() {
    // One Marshal, one General, two Colonels and a Major.
    let army = Army { counts: [1, 1, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0], clash: Clash::usual };
    for (before, after) in [
        ("1 1234 1234 1234 1234", "1 234 234 234 234"),
        ("12 12 1234 1234 134", "12 12 34 34 34"),
        ("13 13 13 1234 124", "13 13 13 24 24"),
        ("123 123 123 123 1234", "123 123 123 123 4"),
        ("124 124 14 1234 234", "124 124 14 3 3"),
        ("12 23 34 13 14", "12 23 34 13 14"),
        ("12 24 14 134 234", "12 24 14 3 3"),
        ("1 2 3 3 4", "1 2 3 3 4"),
    ] {
        let mut sets = Vec::from_iter(before.split(' ').map(set));
        while narrow_by_counts(&army, &mut sets) {}
        assert_eq!(sets, Vec::from_iter(after.split(' ').map(set)), "{before}");
    }
}

#[test]
fn each_side_counts_rows_from_its_own_back() {
    assert_eq!(Side::BOTH.map(|side| FIELD.rows_from_back(side, square("e3"))), [2, 7]);
    assert_eq!(Side::BOTH.map(|side| FIELD.row(side, 2).has(square("e3"))), [true, false]);
    assert_eq!(Side::BOTH.map(Side::name), ["Red", "Blue"]);
}
