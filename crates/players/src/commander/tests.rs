//! What the shipped weights have learned, in positions that a whole army would take long to reach.

use fogtable_rules::army::{PerSide, Side};
use fogtable_rules::electronic::{self, Bomb, Setup};
use fogtable_rules::{Bitboard, Ending, Outcome, Square, seeded};
use fogtable_tactician::{Battle, Family, PolicyOutput, Position, Variant};

use super::{Turn, weights};

fn squares(names: &str) -> impl Iterator<Item = Square> + Clone {
    names.split(' ').map(|name| name.parse().unwrap())
}

fn walk(names: &str) -> impl Iterator<Item = Turn> + Clone {
    squares(names).zip(squares(names).skip(1)).map(|(from, to)| Turn::Move { from, to })
}

#[test]
fn a_miner_clears_a_wall_of_bombs_when_that_is_the_way_in() {
    // Blue's Flag is on a10, behind bombs on a9, b9 and b10. Red has no Scout to strike over them.
    let grids = PerSide {
        red: ["8988856F/7S399944/71892563", "*.*.*.*./......../*...*..."],
        blue: ["8988856F/7S399944/17892563", "*.*.*.*./......**/........"],
    };
    let survivors = PerSide { red: "a1 a2 a3 g2 h1", blue: "a10 h8" };
    let options = electronic::Options::default();
    let setups = PerSide::from_fn(|side| Setup::parse(side, &grids[side]).unwrap());
    let position = Position::Electronic(electronic::Position::start(options, &setups));
    let weights = weights::of(Family::Electronic);
    let mut walled = Battle::new(Variant::Electronic(options), position, weights);
    for side in Side::BOTH {
        let survivors: Bitboard = squares(survivors[side]).collect();
        walled.remove(side, position.pieces(side) - survivors, weights);
    }
    let mut pacing = walk("h8 h7 g7 g8 h8").cycle();
    for sergeants_step in
        walk("a3 a4 a5 a6 a7 a8 a9").chain(walk("a2 a3 a4 a5 a6 a7 a8 b8 c8 c9 c10 b10"))
    {
        walled.play(sergeants_step, weights);
        walled.play(pacing.next().unwrap(), weights);
    }

    let breaks_in = |&seed: &u64| {
        let random = &mut seeded(seed, 0);
        let mut battle = walled.clone();
        let mut policy = PolicyOutput::new();
        let mut has_defused = false;
        for reply in pacing.clone().take(25) {
            policy.weigh(&battle, weights);
            let report = battle.play(policy.choices()[policy.draw(random)].turn, weights);
            has_defused |= report.bomb == Some(Bomb::Defused);
            let is_in_the_way = |at| battle.position().pieces(Side::Red).has(at);
            if battle.outcome().is_some() || squares("h8 h7 g7 g8").any(is_in_the_way) {
                break;
            }
            battle.play(reply, weights);
        }
        has_defused && battle.outcome() == Some(Outcome::win(Side::Red, Ending::Flag))
    };
    let wins = (0..20).filter(breaks_in).count();
    assert!(wins >= 16, "{wins} of 20");
}
