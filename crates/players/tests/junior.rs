//! The computer players of Quest and Triumph.

use fogtable_players::quest::Seeker;
use fogtable_players::triumph::Champion;
use fogtable_players::{Effort, Player};
use fogtable_rules::junior::Cast;
use fogtable_rules::quest::{self, DiceMode, Quest};
use fogtable_rules::triumph::{self, Triumph};
use fogtable_rules::{Game, NoDice, Referee, Seat, View, seeded};

const SETUP: &str = "setup 2G32/4153/3G24/2431 DTX";

fn real_die() -> quest::Options {
    quest::Options { dice: DiceMode::Manual, ..Default::default() }
}

fn effort(strength: u8, seed: u64) -> Effort {
    Effort::new(strength.try_into().unwrap(), seed)
}

fn to_act<G: Game>(game: &Referee<G>) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| game.view(seat).is_to_act(seat))
}

/// Of `games` against a random mover, how many the first seat's player wins.
fn wins<G: Game, P: Player<G>>(options: &G::Options, strength: u8, games: u64) -> usize {
    let is_won = |&number: &u64| {
        let (mut game, mut seed) = (Referee::<G>::new(options), number << 32);
        while let Some(seat) = to_act(&game) {
            seed += 1;
            let action = match seat {
                Seat::First => P::choose(game.view(seat), &effort(strength, seed)),
                Seat::Second => game.view(seat).random_action(&mut seeded(seed, 0)),
            };
            game.act(seat, &action.unwrap().to_string(), &mut NoDice).unwrap();
        }
        game.outcome().unwrap().winner == Some(Seat::First)
    };
    (0..games).filter(is_won).count()
}

#[test]
fn strength_1_is_gentle_and_strength_4_is_not() {
    let triumph = triumph::Options::default();
    for gentle in
        [wins::<Quest, Seeker>(&real_die(), 1, 60), wins::<Triumph, Champion>(&triumph, 1, 60)]
    {
        assert!((15..=45).contains(&gentle), "strength 1 won {gentle} of 60");
    }
    for firm in
        [wins::<Quest, Seeker>(&real_die(), 4, 40), wins::<Triumph, Champion>(&triumph, 4, 40)]
    {
        assert!(firm >= 35, "strength 4 won {firm} of 40");
    }
}

#[test]
fn every_strength_copes_with_odd_casts() {
    for letters in ["1111111111111111", "GGG5555555555555", "GGG2555511113333"] {
        let army = Cast::try_from(letters.to_owned()).unwrap();
        let won = (1..=5).map(|strength| {
            wins::<Quest, Seeker>(&quest::Options { army, ..real_die() }, strength, 1)
                + wins::<Triumph, Champion>(
                    &triumph::Options { army, quiet_limit: 60 },
                    strength,
                    1,
                )
        });
        assert!(won.sum::<usize>() > 0, "{letters}");
    }
}

#[test]
fn strength_5_remembers_a_castle_that_strength_1_has_forgotten() {
    let mut game = Referee::<Quest>::new(&real_die());
    // Red saw the lion on c7 long ago, and has now rolled a lion.
    let misses = ["roll 5, peek a4, roll 5, peek a7"; 4].join(",");
    for action in
        format!("{SETUP}, {SETUP}, roll 5, peek c7, {misses}, roll 5, peek a4, roll 4").split(',')
    {
        game.act(to_act(&game).unwrap(), action, &mut NoDice).unwrap();
    }
    let finds = |strength| {
        let peek = |seed| Seeker::choose(game.view(Seat::First), &effort(strength, seed));
        (0..20).filter(|&seed| peek(seed).unwrap().to_string() == "peek c7").count()
    };
    assert_eq!(finds(5), 20);
    assert!(finds(1) < 12, "{}", finds(1));
}
