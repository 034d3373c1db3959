//! The unit for a real board, held to the game.

use crate::army::{Clash, PerSide, Rank, Side};
use crate::electronic::unit::{Entry, Signal, Unit};
use crate::electronic::{Action, Blast, Electronic, Event, FIELD, Options, Setup, Skill};
use crate::{Bitboard, Ending, NoDice, Outcome, Referee, Seat, Square, View, Viewer, seeded};

fn random_game(skill: Skill, seed: u64) -> (Referee<Electronic>, PerSide<Setup>) {
    let random = &mut seeded(seed, 0);
    let setups = PerSide::from_fn(|_| Setup::random(random));
    let mut game = Referee::<Electronic>::new(&Options { skill, quiet_limit: 0 });
    for side in Side::BOTH {
        game.act(side.into(), &Action::Setup(setups[side]).to_string(), &mut NoDice).unwrap();
    }
    while let Some(seat) = Seat::BOTH.into_iter().find(|&seat| game.view(seat).is_to_act(seat)) {
        let action = game.view(seat).random_action(random).unwrap();
        game.act(seat, &action.to_string(), &mut NoDice).unwrap();
    }
    (game, setups)
}

/// Enters a landing as a player does: the square, and the rank only if that is asked for.
fn land(unit: &mut Unit, side: Side, square: Square, rank: Rank) -> Option<Blast> {
    if !FIELD.home(side.enemy()).has(square) {
        return None;
    }
    let mut signal = unit.enter(Entry::Land { side, square, rank: None }).unwrap();
    let has_whistled = signal == Signal::Whistle;
    if has_whistled {
        signal = unit.enter(Entry::Land { side, square, rank: Some(rank) }).unwrap();
    }
    let Signal::Landed { bomb } = signal else { panic!("{signal:?}") };
    assert_eq!(bomb.is_some(), has_whistled);
    bomb
}

#[test]
fn whole_games_get_the_same_signals_from_the_unit_as_from_the_referee() {
    let mut seen = Vec::new();
    for (seed, skill) in (0..60).zip([Skill::One, Skill::Two, Skill::Three].into_iter().cycle()) {
        let (game, setups) = random_game(skill, seed);
        let rank_of = |side: Side, id| setups[side].pieces(side).find(|it| it.0 == id).unwrap().1;
        let mut unit = Unit::new(skill);
        for side in Side::BOTH {
            let setup = setups[side];
            unit.enter(Entry::Hide { side, flag: setup.flag(side), bombs: setup.bombs(side) })
                .unwrap();
        }
        for &event in game.events(Viewer::Spectator) {
            match event {
                Event::Moved { side, piece, to, bomb, .. } => {
                    assert_eq!(land(&mut unit, side, to, rank_of(side, piece)), bomb);
                    seen.extend(bomb.map(|bomb| format!("{bomb:?}")));
                }
                Event::Struck {
                    side,
                    piece,
                    target,
                    via,
                    to,
                    clash,
                    attacker,
                    defender,
                    bomb,
                    ..
                } => {
                    let rank = rank_of(side, piece);
                    assert_eq!(via.and_then(|stop| land(&mut unit, side, stop, rank)), None);
                    let strike = Entry::Strike {
                        side,
                        attacker: rank,
                        defender: rank_of(side.enemy(), target),
                    };
                    assert_eq!(
                        unit.enter(strike).unwrap(),
                        Signal::Struck { clash, attacker, defender }
                    );
                    let advances = clash.attacker_survives() && clash != Clash::FlagTaken;
                    assert_eq!(advances.then(|| land(&mut unit, side, to, rank)).flatten(), bomb);
                    seen.push(format!("{clash:?}"));
                }
                Event::Probed { side, target, class, .. } => {
                    let probe = Entry::Probe { side, rank: rank_of(side.enemy(), target) };
                    assert_eq!(unit.enter(probe).unwrap(), Signal::Probed { class });
                    seen.push(format!("Class {class}"));
                }
                Event::Ended { outcome, .. } => {
                    let is_shut_in = outcome.reason == Ending::NoMoves && unit.outcome().is_none();
                    assert!(is_shut_in || unit.outcome() == Some(outcome), "seed {seed}");
                    seen.extend(unit.outcome().map(|outcome| format!("{:?}", outcome.reason)));
                }
                Event::SetUp { .. } | Event::Began => {}
            }
        }
    }
    for kind in
        ["FlagTaken", "SpyWins", "Tie", "Defused", "Exploded { rank: None }", "Class 2", "NoMoves"]
    {
        assert!(seen.iter().any(|it| it == kind), "{kind}");
    }
}

#[test]
fn the_unit_refuses_what_the_rules_do() {
    let squares = |names: &str| {
        names.split(' ').map(|it| it.parse::<Square>().unwrap()).collect::<Bitboard>()
    };
    let side = Side::Red;
    let hide = |bombs| Entry::Hide { side, flag: Square::new(7, 0), bombs: squares(bombs) };
    for (entry, code) in [
        (hide("a1 b1 d1 f1 a3 c3"), "bombs_touch"),
        (hide("a1 c1 e1 a3 c3"), "bomb_count"),
        (hide("a1 c1 e1 a3 c3 e4"), "not_in_rows"),
        (Entry::Land { side, square: Square::new(0, 0), rank: None }, "not_in_rows"),
        (Entry::Strike { side, attacker: Rank::Flag, defender: Rank::Spy }, "wrong_rank"),
        (Entry::Strike { side, attacker: Rank::Spy, defender: Rank::Bomb }, "wrong_rank"),
        (Entry::Probe { side, rank: Rank::Spy }, "no_probe"),
    ] {
        assert_eq!(Unit::new(Skill::One).enter(entry).unwrap_err().code, code, "{entry:?}");
    }
}

fn strike(unit: &mut Unit, attacker: Rank, defender: Rank) {
    unit.enter(Entry::Strike { side: Side::Red, attacker, defender }).unwrap();
}

#[test]
fn at_skill_3_only_a_tune_tells_who_has_fallen() {
    let mut unit = Unit::new(Skill::Three);
    strike(&mut unit, Rank::Scout, Rank::Miner);
    strike(&mut unit, Rank::Miner, Rank::Scout);
    strike(&mut unit, Rank::Spy, Rank::Commander);
    assert_eq!(unit.outcome(), None);
    strike(&mut unit, Rank::Spy, Rank::Flag);
    assert_eq!(unit.outcome(), Some(Outcome::win(Side::Red, Ending::Flag)));
    let fallen = &serde_json::to_value(&unit).unwrap()["fallen"];
    assert_eq!(*fallen, serde_json::json!({"red": [null], "blue": [null, "1", "F"]}));
}

#[test]
fn the_unit_ends_the_game_when_a_side_has_only_its_flag() {
    let mut unit = Unit::new(Skill::One);
    for _ in 0..23 {
        assert_eq!(unit.outcome(), None);
        strike(&mut unit, Rank::Commander, Rank::Scout);
    }
    assert_eq!(unit.outcome(), Some(Outcome::win(Side::Red, Ending::NoMoves)));
}
