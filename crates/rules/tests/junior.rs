//! The rules of Quest and Triumph, in short scripted games.

use fogtable_rules::army::{Clash, Side};
use fogtable_rules::junior::{Cast, Role};
use fogtable_rules::quest::{self, DiceMode, Quest};
use fogtable_rules::triumph::Triumph;
use fogtable_rules::{Ending, Game, NoDice, Outcome, Referee, Seat, View, Viewer};

/// Red's file a reads 2 4 3 2 from the back, and so does Blue's file d. t1 is the decoy, t3 the trap.
const SETUP: &str = "setup 2G32/4153/3G24/2431 DTX";

/// Plays actions that are separated by commas, each for the first seat that is to act.
#[track_caller]
fn play<G: Game>(game: &mut Referee<G>, actions: &str) {
    for action in actions.split(',') {
        game.act(to_act(game), action, &mut NoDice).unwrap_or_else(|no| panic!("{action}: {no}"));
    }
}

fn to_act<G: Game>(game: &Referee<G>) -> Seat {
    Seat::BOTH.into_iter().find(|&seat| game.view(seat).is_to_act(seat)).unwrap()
}

fn legal<G: Game>(game: &Referee<G>) -> String {
    let choices = game.view(to_act(game)).choices();
    choices.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn refusal<G: Game>(game: &Referee<G>, action: &str) -> &'static str {
    game.check(to_act(game), action).err().map_or("accepted", |refusal| refusal.code)
}

fn quest() -> Referee<Quest> {
    let mut game = Referee::new(&quest::Options { dice: DiceMode::Manual, ..Default::default() });
    play(&mut game, &format!("{SETUP}, {SETUP}"));
    game
}

/// Red has cleared file d, and Blue has missed four times.
fn tunnelled() -> Referee<Quest> {
    let mut game = quest();
    for (value, square) in [(2, "d7"), (3, "d8"), (4, "d9"), (2, "d10")] {
        assert_eq!(refusal(&game, "tower t1"), "towers_out_of_reach");
        play(&mut game, &format!("roll {value}, peek {square}, roll 5, peek a4"));
    }
    game
}

#[test]
fn a_match_removes_a_castle_and_opens_those_behind_and_beside_it() {
    let mut game = quest();
    assert_eq!(refusal(&game, "peek a7"), "roll_first");
    assert_eq!(refusal(&game, "roll"), "manual_dice");
    play(&mut game, "roll 5, peek d7, roll 5, peek a4, roll 2");
    assert_eq!(legal(&game), "peek a7, peek b7, peek c7, peek d7");
    play(&mut game, "peek d7, roll 5, peek a4, roll 3, peek d8, roll 5, peek a4, roll 1");
    assert_eq!(legal(&game), "peek a7, peek b7, peek c7, peek c8, peek d9");
    assert_eq!(refusal(&game, "peek c9"), "out_of_reach");
}

#[test]
fn the_decoy_goes_and_the_treasure_wins() {
    let mut game = tunnelled();
    play(&mut game, "tower t1, roll 5, peek a4");
    assert_eq!(refusal(&game, "tower t1"), "tower_gone");
    play(&mut game, "tower t2");
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::First, Ending::Treasure)));
}

#[test]
fn the_trap_puts_the_castles_back_in_secret_and_its_owner_plays_on() {
    let mut game = tunnelled();
    play(&mut game, "tower t3");
    assert_eq!(refusal(&game, "roll 1"), "restore_first");
    assert_eq!(refusal(&game, "restore 2.../2.../3.../...4"), "wrong_square");
    assert_eq!(refusal(&game, "restore 2.../2.../3.../5..."), "wrong_army");
    play(&mut game, "restore 2.../2.../3.../4...");
    assert_eq!(to_act(&game), Seat::Second);

    let realm = &game.view(Seat::First).realms[Side::Blue];
    assert_eq!((realm.castles.len(), realm.restored_unseen.len()), (16, 4));
    assert!(realm.castles.iter().all(|castle| castle.role.is_none()));
}

#[test]
fn who_wins_a_battle() {
    use Role::*;
    let army = Cast::default().army();
    for (attacker, defender, clash) in [
        (Lion, Magician, Clash::AttackerWins),
        (Trickster, Royal, Clash::DefenderWins),
        (Royal, Royal, Clash::Tie),
        (Trickster, Champion, Clash::AttackerWins),
        (Champion, Trickster, Clash::DefenderWins),
        (Champion, Guardian, Clash::DefenderWins),
        (Magician, Guardian, Clash::AttackerWins),
    ] {
        assert_eq!(army.clash(attacker.rank(), defender.rank()), clash, "{attacker} x {defender}");
    }
}

#[test]
fn a_castle_steps_round_the_lake_and_not_back_and_forth() {
    let mut game = Referee::<Triumph>::new(&Default::default());
    play(&mut game, &format!("{SETUP}, {SETUP}"));
    assert_eq!(legal(&game), "a4-a5, d4-d5");
    for (action, code) in [
        ("b4-b5", "water"),
        ("a4-a6", "one_step"),
        ("b3-b4", "guardian_stays"),
        ("a1xt1", "towers_out_of_reach"),
    ] {
        assert_eq!(refusal(&game, action), code);
    }
    play(&mut game, "a4-a5, d7-d6, a5-a4, d6-d5");
    assert_eq!(refusal(&game, "a4-a5"), "back_and_forth");
}

#[test]
fn a_castle_on_the_back_row_opens_towers_and_the_trap_removes_it() {
    let mut game = Referee::<Triumph>::new(&Default::default());
    play(&mut game, "setup GG11/2222/3333/5444 DTX, setup GG12/1432/4432/5332 DTX");
    // Red's champion fights its way down file a, while a Blue castle paces in file d.
    play(&mut game, "a4-a5, d7-d6, a5-a6, d6-d5, a6xa7, d5-d6, a7xa8, d6-d7, a8xa9, d7-d6");
    play(&mut game, "a9xa10, d6-d5, a10xt1, d5-d6");
    assert_eq!(refusal(&game, "a10xt1"), "tower_gone");
    play(&mut game, "a10xt3");
    let roster = &game.view(Viewer::Spectator).roster;
    assert!(roster.at("a10".parse().unwrap()).is_none() && game.outcome().is_none());
}
