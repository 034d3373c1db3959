use std::collections::BTreeSet;

use fogtable_rules::army::{Clash, Rank, RankSet, Side};
use fogtable_rules::classic::{Barrage, Classic};
use fogtable_rules::electronic::Electronic;
use fogtable_rules::{NoDice, Referee, Seat, Square, View};

use super::knowledge::ends;
use super::purpose::Purpose;
use super::words::Post;
use super::*;
use crate::{ArmyPlayer, NoteKind, Player, Strength};

pub(super) fn at<G: ArmyGame>(position: &str, turns: &str) -> Referee<G> {
    let mut game = Referee::at(&Default::default(), position).unwrap();
    turns.split_whitespace().for_each(|turn| act(&mut game, turn));
    game
}

fn mover<G: ArmyGame>(game: &Referee<G>) -> Seat {
    G::knowledge(game.view(Seat::First)).mover().into()
}

fn act<G: ArmyGame>(game: &mut Referee<G>, turn: &str) {
    game.act(mover(game), turn, &mut NoDice).unwrap_or_else(|no| panic!("{turn}: {no}"));
}

fn wins<G: ArmyGame>(game: &Referee<G>, turns: u8) -> String {
    let wins = finish(G::sure_wins(game.view(mover(game)), turns)).unwrap();
    Vec::from_iter(wins.iter().map(ToString::to_string)).join(" ")
}

fn fault<G: ArmyGame>(position: &str, turn: &str) -> Option<String> {
    let game = at::<G>(position, "");
    let effort = Effort { work: "10".parse().unwrap(), ..Effort::new(Strength::BEST, 0) };
    let action = game.check(Seat::First, turn).unwrap();
    finish(G::critique(game.view(Seat::First), &action, &effort))?.fault
}

fn hint<G: ArmyGame>(position: &str, turn: &str) -> String {
    let game = at::<G>(position, "");
    let knowledge = G::knowledge(game.view(Seat::First));
    let turn = G::turn_of(&game.check(Seat::First, turn).unwrap()).unwrap();
    purpose::of(&knowledge, knowledge.sampler().unwrap().info(), turn).to_string()
}

#[test]
fn a_win_must_hold_for_every_rank_that_fits() {
    // The Flag is on a10 or b10, and the Bomb on the other.
    let guessing = at::<Barrage>("Fa1 1a9/Fa10 Bb10 9j7~ 9j8~ 2i8~ 8h8~/red", "");
    assert_eq!(wins(&guessing, 2), "");
    let sweeping = at::<Barrage>("Fj1 8a9/Fa10 Bb10 2j7~! 1j8~! 8i8~! Sh8~!/red", "");
    assert_eq!((wins(&sweeping, 1), wins(&sweeping, 2)), ("".into(), "a9xa10".into()));
}

#[test]
fn a_piece_that_may_be_a_scout_may_run_to_the_defence() {
    let position = |guard| format!("Fa1 Ba2 Bb1 Sa8/Fa10! 8j9{guard} 9j7{guard} 3h7! 3g7!/red");
    assert_eq!(wins(&at::<Classic>(&position("~!"), ""), 2), "a8-a9");
    assert_eq!(wins(&at::<Classic>(&position("~"), ""), 2), "");
}

#[test]
fn more_pieces_may_be_scouts_than_an_army_has() {
    let crowd = "9a8 9b8 8c8 8d8 8e8 7f8 7g8 6h8 6i8 5j8 5c9 4d9";
    let game = at::<Classic>(&format!("Fa1 Ba2 Bb1 1j9~/Fh10! {crowd}/red"), "");
    assert_eq!(wins(&game, 2), "");
    assert_eq!(
        wins(&at::<Classic>(&format!("Fa1 Ba2 Bb1 1j10~/Fh10! {crowd}/red"), ""), 2),
        "j10-i10"
    );
}

#[test]
fn the_two_squares_rule_traps_a_last_piece() {
    let chased =
        at::<Barrage>("Fa1 1i8/Fa10! Bh10! 2j10~!/blue", "j10-i10 i8-i9 i10-j10 i9-j9 j10-i10");
    assert_eq!(wins(&chased, 2), "j9-i9");
}

#[test]
fn bombs_that_touch_tell_where_the_flag_is_and_an_untried_square_may_stop_a_win() {
    let red = "Fa1 *a1 *c1 *e1 *g1 *a3 *c3";
    let blue = |bombs| format!("Fa10 3d10! 3h10 4h9 4g10 {bombs} *d8 *f8 *h8 *f10");
    let found = blue("*a9! *b9! 5c10! 5b10!");
    assert_eq!(wins(&at::<Electronic>(&format!("{red} 9b8/{found}/red"), ""), 1), "");
    assert_eq!(
        wins(&at::<Electronic>(&format!("{red} 8a9/{}/red", blue("+a9 *b9! 5b10!")), ""), 1),
        "a9xa10"
    );

    let walk = |known| {
        format!("{red} 2a8/Fa10! 3h10! 3h9! 4g10! 4g9! *c8 *e8 *g8 *c10 *e10 *g10 {known}/red")
    };
    assert_eq!(wins(&at::<Electronic>(&walk("-a9"), ""), 2), "a8-a9");
    assert_eq!(wins(&at::<Electronic>(&walk(""), ""), 2), "");
}

#[test]
fn what_is_certain_is_marked_in_a_lost_game_too() {
    let blue = "Fj10 Bi10 Bj9 Ba7! 1e7! 2h9 3h8 3g8 4f8 4g9 8f9 8f10";
    for (red, turn, reason) in [
        ("5a6 7j2", "a6xa7", "Your Captain attacked a7, which you had seen was a Bomb."),
        (
            "3e6 7j2",
            "e6xe7",
            "Your Colonel attacked the Marshal on e7, which you knew was stronger.",
        ),
        (
            "3e5 7j2",
            "e5-e6",
            "This left your Colonel on e6 to the Marshal on e7, which you knew could beat it.",
        ),
        (
            "3e6 7j2",
            "j2-j3",
            "This left your Colonel on e6 to the Marshal on e7, which you knew could beat it.",
        ),
    ] {
        assert_eq!(
            fault::<Classic>(&format!("Fa1 {red}/{blue}/red"), turn).as_deref(),
            Some(reason)
        );
    }
    let mines = "Fa1 3a7 7h2 *a1 *c1 *e1 *g1 *a3 *c3/Fh10 1g9 2f9 *a8! *c8 *e8 *a10 *c10 *e10/red";
    assert_eq!(
        fault::<Electronic>(mines, "a7-a8").unwrap(),
        "Your Colonel went onto a8, where you had seen a bomb explode."
    );
}

#[test]
fn a_capture_of_either_flag_is_not_to_be_overlooked() {
    for (position, turn, reason) in [
        (
            "Fa1 1j9 2e2/Fj10! 1a8/red",
            "e2-e3",
            "You could have taken the Flag at once, and played something else.",
        ),
        (
            "Fa1 1j8 2e2/Fj10! 1a8!/red",
            "e2-e3",
            "You could have taken the Flag in 2 turns, against any defence.",
        ),
        (
            "Fa1 1b2 2e2/Fj10 Bi10 8a2! 1a8/red",
            "e2-e3",
            "After this, your Flag can be taken at once.",
        ),
        (
            "Fa1 1b3 2j2/Fj10 Bi10 8a3! 1a8/red",
            "b3-b4",
            "After this, your Flag can be taken in 2 turns, whatever you do.",
        ),
    ] {
        assert_eq!(fault::<Barrage>(position, turn).as_deref(), Some(reason), "{position}");
    }
}

#[test]
fn bait_and_a_piece_with_no_way_out_are_no_blunders() {
    for (position, turn) in [
        ("Fa1 2e5 Sf6/Fj10 Bi10 1e7! 8a8/red", "e5-e6"),
        ("Fa1 Bi1 8j1 1a5/Fj10 Bi10 2j2! 8a8/red", "a5-a6"),
    ] {
        let game = at::<Classic>(position, "");
        let turn = Classic::turn_of(&game.check(Seat::First, turn).unwrap()).unwrap();
        assert_eq!(
            blunders::find(&Classic::knowledge(game.view(Seat::First)), turn),
            None,
            "{position}"
        );
    }
}

#[test]
fn the_rarer_purposes_are_told_where_they_hold() {
    let blue = "Fj10 Bi10 Bj9 Ba7! 1e7! 3h8 8f9";
    for (red, turn, reason) in [
        ("8a6", "a6xa7", "Your Miner removes the Bomb on a7."),
        ("1e6", "e6xe7", "Your Marshal trades itself for the Marshal on e7."),
        (
            "7e6",
            "e6xe7",
            "Your Sergeant gives itself up to the Marshal on e7, and leaves its square free.",
        ),
        (
            "2e6 Sf5",
            "f5-f6",
            "Your Spy stands by your General on e6, to strike back if the Marshal on e7 takes it.",
        ),
    ] {
        assert_eq!(hint::<Classic>(&format!("Fa1 {red}/{blue}/red"), turn), reason);
    }
    assert!(
        hint::<Barrage>("Fa1 1b2 2e2/Fj10 Bi10 8a2! 1a8/red", "b2xa2")
            .starts_with("This keeps your Flag")
    );
    assert!(hint::<Barrage>("Fa1 1j8/Fj10! 1a8!/red", "j8-j9").starts_with("This wins in 2 turns"));
}

/// Holds what is said of a turn to the true position, and to the mover's view.
fn check_purpose<G: ArmyGame>(game: &Referee<G>, turn: Turn) -> &'static str {
    let [own, enemy] = [mover(game), mover(game).other()].map(|seat| G::knowledge(game.view(seat)));
    let purpose = purpose::of(&own, own.sampler().unwrap().info(), turn);
    let Some((from, to)) = ends(turn) else { return purpose.into() };
    let rank = own.rank_on(from).unwrap();
    let clash = |foe: Post| own.roster().army().clash(rank, enemy.rank_on(foe.square).unwrap());
    let is_attack = own.roster().at(to).is_some();
    let is_unsure = |foe: Post| own.rank_on(foe.square).is_none();
    let may_be_flag = |at: Square| own.roster().at(at).unwrap().ranks.has(Rank::Flag);
    let nears = |at: Square| !is_attack && to.steps_to(at) <= 5;
    let rows = [from, to].map(|at| own.field().rows_from_back(own.mover(), at));
    let flag = own.squares(own.mover(), RankSet::of(Rank::Flag)).next().unwrap();
    let holds = match purpose {
        Purpose::TakesFlag { to, .. } => enemy.rank_on(to) == Some(Rank::Flag),
        Purpose::ForcesFlag { turns } => {
            let forecast = Forecast::new(G::knowledge(game.view(mover(game)))).unwrap();
            Prover::new(own.mover(), Goal::AnyWin, PUZZLE_POSITIONS)
                .wins_with(&forecast, turn, turns)
        }
        Purpose::SavesFlag => !own.squares(own.mover().enemy(), RankSet::MOBILE).is_empty(),
        Purpose::TriesForFlag { to, .. } => is_attack && may_be_flag(to),
        Purpose::RemovesBomb { to } => {
            enemy.rank_on(to) == Some(Rank::Bomb)
                || enemy.minefield(own.mover().enemy()).live.has(to)
        }
        Purpose::Sweeps { to, .. } => rank == Rank::Miner && own.untried().has(to),
        Purpose::Takes { foe, .. } | Purpose::TakesOverBomb { foe, .. } => {
            is_attack && clash(foe).attacker_survives()
        }
        Purpose::Trades { foe, .. } => is_attack && clash(foe) == Clash::Tie,
        Purpose::Attacks { foe, .. } | Purpose::Tests { foe, .. } => is_attack && is_unsure(foe),
        Purpose::Sacrifices { foe, .. } => clash(foe) == Clash::DefenderWins,
        Purpose::Flees { foe, .. } => {
            let hunter = enemy.rank_on(foe.square).unwrap();
            own.roster().army().clash(hunter, rank).attacker_survives()
                && to.steps_to(foe.square) > 1
        }
        Purpose::Avoids { foe, .. } => {
            from.steps_to(foe.square) == 1 && to.steps_to(foe.square) > 1
        }
        Purpose::Protects { comrade, foe, .. } => {
            [to, foe.square].map(|at| at.steps_to(comrade.square)) == [1, 1]
        }
        Purpose::Guards { foe, .. } => nears(foe.square) && foe.square.steps_to(flag) <= 4,
        Purpose::Hunts { foe, .. } => nears(foe.square) && clash(foe).attacker_survives(),
        Purpose::Stalks { foe, .. } => nears(foe.square) && is_unsure(foe),
        Purpose::NearsFlag { square, .. } => nears(square) && may_be_flag(square),
        Purpose::MakesRoom { comrade, .. } => comrade.square.steps_to(from) == 1,
        Purpose::Advances { .. } => rows[1] > rows[0],
        Purpose::Waits { .. } => own.roster().at(from).unwrap().moved && from.steps_to(to) == 1,
        Purpose::Regroups { .. } => !is_attack,
        Purpose::Probes { .. } => false,
    };
    assert!(holds, "{turn}: {purpose}");
    purpose.into()
}

fn purposes_in_a_game<G: ArmyGame>(options: &G::Options, seed: u64) -> BTreeSet<&'static str>
where
    ArmyPlayer: Player<G>,
{
    let mut game = Referee::<G>::new(options);
    let mut kinds = BTreeSet::new();
    for number in 0..400 {
        let Some(seat) = Seat::BOTH.into_iter().find(|&seat| game.view(seat).is_to_act(seat))
        else {
            break;
        };
        let action = ArmyPlayer::choose(
            game.view(seat),
            &Effort::new(Strength::default(), seed << 16 | number),
        )
        .unwrap();
        kinds.extend(G::turn_of(&action).map(|turn| check_purpose(&game, turn)));
        game.act(seat, &action.to_string(), &mut NoDice).unwrap();
    }
    kinds
}

#[test]
fn each_purpose_is_true_of_the_position() {
    let skilled = electronic::Options { skill: electronic::Skill::Two, ..Default::default() };
    let mut kinds = purposes_in_a_game::<Classic>(&Default::default(), 0);
    for seed in 0..4 {
        kinds.extend(purposes_in_a_game::<Barrage>(&Default::default(), seed));
        kinds.extend(purposes_in_a_game::<Electronic>(&skilled, seed));
    }
    assert!(kinds.len() >= 18, "{kinds:?}");
}

#[test]
fn a_review_notes_a_bluff_bad_luck_and_an_unmasking() {
    let mut game = at::<Classic>("Fa1 9e4 2a6/Fj10 Bi10 3e6! 1a7~ 7b7~ 7j7~ 9i7~/red", "e4-e5");
    let mut notes = |turn| {
        let before = game.clone();
        act(&mut game, turn);
        let [before, after] = [&before, &game].map(|it| Seat::BOTH.map(|seat| it.view(seat)));
        Vec::from_iter(
            Classic::notes(before, after).into_iter().map(|it| (it.kind, it.side, it.text)),
        )
    };
    let bluff = "Red's Scout on e5 drove off a Colonel, which would have beaten it.";
    assert_eq!(notes("e6-e7"), [(NoteKind::Bluff, Side::Red, bluff.into())]);
    let fight = notes("a6xa7");
    assert!(fight.contains(&(
        NoteKind::Disclosure,
        Side::Blue,
        "Blue's Marshal on a7 was unmasked.".into()
    )));
    assert!(
        fight
            .iter()
            .any(|(kind, _, text)| *kind == NoteKind::BadLuck && text.ends_with("met a Marshal.")),
        "{fight:?}"
    );
}
