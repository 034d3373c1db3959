use expect_test::expect;

use crate::army::Side;
use crate::classic::{Barrage, Edition, Options, Setup};
use crate::tests::Match;
use crate::{Refusal, Seat, View, seeded};

const BARRAGE: &str = "FB......../8........./..S2....../9...1....9";

#[test]
fn unwise_set_ups_are_warned_of() {
    let codes = |edition, grid: &str| {
        let warnings = Setup::new(edition, grid.parse().unwrap()).unwrap().warnings(Side::Blue);
        warnings.into_iter().map(|warning| Refusal::from(warning).code).collect::<Vec<_>>()
    };
    let classic = |grid| codes(Edition::Classic, grid);
    assert!(classic("8BFB67B7B7/48B3862B89/6359954865/997159S499").is_empty());
    assert_eq!(classic("F123344455/5566667777/88888S9999/BB99BB99BB"), ["cannot_move"]);
    assert_eq!(classic("9123344455/5566667779/88888S99BF/BB99BB9B97"), ["boxed_in"]);
    assert_eq!(classic("8B9B67B7B7/48B3862B89/6359954865/F97159S499"), ["exposed_flag"]);

    let barrage = |grid| codes(Edition::Barrage, grid);
    assert!(barrage(BARRAGE).is_empty());
    assert_eq!(barrage("F........./B8......../..S2....../9...1....9"), ["exposed_flag"]);

    // Of seven pieces that move, one may be shut in, and two may not.
    let duel = |grid| codes(Edition::Duel, grid);
    assert!(duel("8B......../F8......../..S2B...../9...1....9").is_empty());
    assert_eq!(duel("89B......./BF8......./..S2....../....1....9"), ["boxed_in"]);
}

#[test]
fn a_view_warns_with_its_own_squares() {
    let game = Match::<Barrage>::new(&Options::default());
    let view = game.view(Seat::Second);
    let setup = game.check(Seat::Second, "setup F........./B8......../..S2....../9...1....9");
    let warnings = View::<Barrage>::warnings(view, &setup.unwrap());
    assert_eq!(format!("{:?}", warnings[0].squares), "[j10]");
}

#[test]
fn a_wrong_set_up_is_told_what_is_wrong() {
    let game = Match::<Barrage>::new(&Options::default());
    let messages = [
        "setup",
        "setup FB",
        "setup FB/8/S2/919",
        "setup FBx......./8........./..S2....../9...1....9",
        "setup FB3......./8........./..S2....../9...1....9",
        "setup FB1......./8........./..S2....../9...1....9",
        "setup FB9......./8........./..S2....../9...1....9",
    ]
    .map(|text| game.check(Seat::First, text).unwrap_err().message + "\n");
    expect![[r#"
        A set-up is one grid: four rows of ten joined by /, with . for an empty square.
        The grid is wrong. It needs 4 rows joined by /, and has 1.
        The grid is wrong. Row 1 needs 10 squares, and has 2.
        The grid is wrong. Row 1 has 'x', which does not belong there.
        An army has no Colonel, and this one has 1.
        An army has exactly one Marshal, and this one has 2.
        An army has exactly 2 Scouts, and this one has 3.
    "#]]
    .assert_eq(&messages.concat());
}

#[test]
fn a_side_sets_up_once_and_before_any_turn() {
    let setup = format!("setup {BARRAGE}");
    let game = Match::<Barrage>::new(&Options::default());
    assert_eq!(game.refusal("a4-a5"), "setup_first");
    assert_eq!(game.then(&setup).then(&setup).refusal(&setup), "already_set_up");
}

#[test]
fn a_random_set_up_is_its_editions_army() {
    let editions = [Edition::Classic, Edition::Duel, Edition::Barrage];
    assert_eq!(editions.map(Edition::id), ["classic", "duel", "barrage"]);
    for (edition, size) in editions.into_iter().zip([40, 10, 8]) {
        let setup = Setup::random(edition, &mut seeded(1, 0));
        assert_eq!(setup.draft().pieces(Side::Red).count(), size);
        assert_eq!(Setup::new(edition, setup.to_string().parse().unwrap()), Ok(setup));
    }
}
