//! Ranks, sets of them, and what can be deduced of those sets.

use crate::army::deduction::narrow_by_counts;
use crate::army::{Army, Clash, Rank, RankSet, Roster, Side};
use crate::classic::Edition;
use crate::electronic;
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
fn news_of_a_winner_runs_down_each_chain_of_fights() {
    let mut roster = Roster::new(electronic::ARMY);
    for side in Side::BOTH {
        roster.muster(side, electronic::FIELD.home(side));
    }
    // In each chain, the first piece falls to the second, which falls to the third, and so on.
    let chains = [["a8", "a1", "b8", "b1"], ["c8", "c1", "d8", "d1"]].map(|ids| ids.map(square));
    for pair in chains.iter().flat_map(|chain| chain.windows(2)) {
        roster.note_fight(pair[1], pair[0], Clash::AttackerWins);
    }
    roster.deduce();

    roster.show(square("b1"), set("3"));
    roster.show(square("d1"), set("4"));
    roster.deduce();
    let first_to_fall = chains.map(|[id, ..]| roster.at(id).unwrap().public_ranks);
    assert_eq!(first_to_fall, [set("6789S"), set("789S")]);
}
