//! Thousands of seeded tournaments of 3 to 64 players, with no database.

use std::collections::HashSet;

use fogtable_rules::{Random, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Format;
use super::crosstable::{Crosstable, Encounter, Entrant, Round, Scorecard};
use super::pairing::next_round;
use super::standings::standings;
use crate::Score;

const TOURNAMENTS: u64 = 1000;

fn entrant(member: usize, is_late: bool) -> Entrant {
    Entrant { member: member as u32, rating: 1500, is_late, is_playing: true }
}

fn field(format: Format, players: usize) -> Crosstable {
    Crosstable {
        format,
        entrants: (0..players).map(|n| entrant(n, false)).collect(),
        rounds: Vec::new(),
    }
}

fn scored(first_points: f64) -> Option<Score> {
    Some(Score { points: [first_points, 1.0 - first_points], is_forfeit: false })
}

/// Mostly small, as in life, but every size comes.
fn some_size(number: u64, random: &mut Random) -> usize {
    if number < 62 {
        3 + number as usize
    } else {
        random.random_range(3..=64).min(random.random_range(3..=64))
    }
}

/// Plays to the end, and checks what must hold of every round. `churn` is the odds of a player
/// coming late, of one leaving and of one coming back, before each round.
fn play(mut table: Crosstable, churn: f64, random: &mut Random) -> Crosstable {
    let mut met = HashSet::new();
    while let Some(mut round) = next_round(&table) {
        let mut present = HashSet::new();
        for game in &mut round.games {
            let [first, second] = game.players;
            assert!(met.insert([first.min(second), first.max(second)]), "a repeat in {table:?}");
            assert!(present.insert(first) && present.insert(second), "two games at once");
            game.score = scored(*[0.0, 0.0, 0.5, 1.0, 1.0].choose(random).unwrap());
        }
        assert!(round.bye.is_none_or(|player| present.insert(player)));
        assert!(present.iter().all(|&player| table.entrants[player].is_playing));
        if table.format != Format::RoundRobin {
            assert_eq!(present.len(), table.playing().len(), "somebody is left out");
        }
        table.rounds.push(round);
        if random.random_bool(churn) && table.entrants.len() < 64 && table.rounds.len() < 10 {
            table.entrants.push(entrant(table.entrants.len(), true));
        }
        for is_playing in [false, true] {
            let player = random.random_range(0..table.entrants.len());
            if random.random_bool(churn) {
                table.entrants[player].is_playing = is_playing;
            }
        }
    }
    table
}

fn longest_run_of_one_seat(card: &Scorecard) -> usize {
    card.games
        .chunk_by(|one, next| one.was_first == next.was_first)
        .map(<[_]>::len)
        .max()
        .unwrap_or(0)
}

#[test]
fn a_round_robin_has_everyone_meet_in_the_fewest_rounds_with_even_seats() {
    for players in 2..=64 {
        let table = play(field(Format::RoundRobin, players), 0.0, &mut seeded(1, 0));
        assert_eq!(table.rounds.len(), players.next_multiple_of(2) - 1);
        for card in table.scorecards() {
            assert_eq!(card.games.len(), players - 1);
            assert!(
                card.seat_balance().abs() <= 1 && longest_run_of_one_seat(&card) <= 2,
                "{players}: {card:?}"
            );
        }
    }
}

#[test]
fn a_round_robin_that_players_join_and_leave_has_all_who_stay_meet() {
    for number in 0..TOURNAMENTS / 2 {
        let random = &mut seeded(2, number);
        let table = play(field(Format::RoundRobin, some_size(number, random)), 0.2, random);
        let cards = table.scorecards();
        for one in table.playing() {
            assert!(
                table.playing().into_iter().all(|other| one == other || cards[one].has_met(other))
            );
            assert!(cards[one].seat_balance().abs() <= 3, "{number}: {:?}", cards[one]);
        }
    }
}

#[test]
fn a_swiss_plays_all_its_rounds_with_even_seats_and_no_second_bye() {
    for number in 0..TOURNAMENTS {
        let random = &mut seeded(3, number);
        let players = some_size(number, random);
        let rounds = random.random_range(1..=(players / 2).min(9));
        let table = play(field(Format::Swiss { rounds: rounds as u8 }, players), 0.0, random);
        assert_eq!(table.rounds.len(), rounds);
        for card in table.scorecards() {
            assert!(card.byes <= 1, "{number}: {card:?}");
            assert!(
                card.seat_balance().abs() <= 2 && longest_run_of_one_seat(&card) <= 2,
                "{number}: {card:?}"
            );
        }
    }
}

#[test]
fn a_swiss_that_players_join_and_leave_gives_each_bye_to_one_who_has_had_fewest() {
    for number in 0..TOURNAMENTS {
        let random = &mut seeded(4, number);
        let format = Format::Swiss { rounds: random.random_range(3..=9) };
        let table = play(field(format, some_size(number, random)), 0.3, random);
        let cards = table.scorecards();
        let is_roomy = table.playing().len() > 2 * table.rounds.len() + 2;
        for card in &cards {
            assert!(
                card.seat_balance().abs() <= if is_roomy { 2 } else { 4 },
                "{number}: {card:?}"
            );
            assert!(card.byes <= 1 || !is_roomy, "{number}: {card:?}");
        }
    }
}

#[test]
fn a_swiss_opens_with_the_top_half_against_the_bottom_and_then_pairs_equals() {
    let mut table = field(Format::Swiss { rounds: 3 }, 9);
    let mut first = next_round(&table).unwrap();
    let pairs = Vec::from_iter(first.games.iter().map(|game| game.players));
    assert_eq!((pairs, first.bye), (vec![[0, 4], [5, 1], [2, 6], [7, 3]], Some(8)));

    for (game, points) in first.games.iter_mut().zip([1.0, 0.0, 1.0, 0.5]) {
        game.score = scored(points);
    }
    table.rounds.push(first);
    let cards = table.scorecards();
    let second = next_round(&table).unwrap();
    assert_eq!(second.bye.map(|player| cards[player].points()), Some(0.0));
    let leaders =
        |game: &&Encounter| game.players.iter().all(|&player| cards[player].points() == 1.0);
    assert_eq!(second.games.iter().filter(leaders).count(), 2);
}

#[test]
fn ties_are_broken_as_stated_and_a_withdrawal_costs_nobody_a_point() {
    let round = |games: &[([usize; 2], f64)], bye| Round {
        games: games
            .iter()
            .map(|&(players, points)| Encounter { players, score: scored(points) })
            .collect(),
        bye,
    };
    let told = |table: &Crosstable| {
        let merits = standings(table).into_iter().map(|it| (it.player, it.place, it.merit));
        Vec::from_iter(merits.map(|(player, place, it)| {
            (player, place, it.points, it.buchholz, it.sonneborn_berger)
        }))
    };
    let mut swiss = field(Format::Swiss { rounds: 2 }, 5);
    swiss.rounds = vec![
        round(&[([0, 2], 1.0), ([3, 1], 0.0)], Some(4)),
        round(&[([1, 0], 0.5), ([2, 4], 1.0)], Some(3)),
    ];
    let expected = [
        (0, 1, 1.5, Some(2.5), 1.75),
        (1, 1, 1.5, Some(2.5), 1.75),
        (2, 3, 1.0, Some(2.5), 1.0),
        (3, 4, 1.0, Some(2.5), 0.0),
        (4, 5, 1.0, Some(2.0), 0.0),
    ];
    assert_eq!(told(&swiss), expected);

    let mut league = field(Format::RoundRobin, 3);
    league.rounds = vec![round(&[([0, 2], 1.0)], None), round(&[([0, 1], 0.0)], None)];
    league.entrants[2].is_playing = false;
    assert_eq!(
        told(&league),
        [(1, 1, 2.0, None, 1.0), (0, 2, 1.0, None, 0.0), (2, 3, 0.0, None, 0.0)]
    );
}
