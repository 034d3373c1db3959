//! Pairs the next round. Two who have met are never paired again.
//!
//! Every pair that may meet is given a cost, and a matching of the least total cost is found.

use std::cmp::Reverse;

use mwmatching::{Matching, SENTINEL};

use super::Format;
use super::crosstable::{Crosstable, Encounter, Round, Scorecard};

/// The costs of a Swiss, from the gravest down. Each is for one of the thing that it names.
const EARLIER_BYE: i32 = 1 << 23;
const SEAT_FORCED: i32 = 1 << 21;
const BYE_BEFORE_ANY_GAME: i32 = 1 << 20;
const HALF_POINT_SQUARED: i32 = 1 << 10;
const HALF_POINT_FALLEN_FROM: i32 = 1 << 9;
const SEAT_WISH_DENIED: i32 = 64;
const PLACE_OUT_OF_ORDER: i32 = 1;
/// More than any pair costs.
const WORTH_OF_A_PAIR: i32 = 1 << 26;

/// A wish for a seat that is this strong should not be denied: see [`wish_for_first`].
const SEAT_NEED: i32 = 7;
/// How much more often than the other a player should have one seat, at most.
const WIDEST_BALANCE: i32 = 2;

/// None if the tournament is over.
pub(super) fn next_round(table: &Crosstable) -> Option<Round> {
    let cards = table.scorecards();
    let round = match table.format {
        Format::RoundRobin => round_robin(table, &cards),
        Format::Swiss { rounds } if table.rounds.len() < usize::from(rounds) => {
            swiss(table, &cards)?
        }
        Format::Swiss { .. } => return None,
    };
    Some(round).filter(|round| !round.games.is_empty())
}

/// Follows the schedule of those who were there at the start. Whoever that leaves idle, the late
/// included, meets another such player.
fn round_robin(table: &Crosstable, cards: &[Scorecard]) -> Round {
    let starters = table.entrants.iter().filter(|entrant| !entrant.is_late).count();
    let mut idle = table.playing();
    let mut games = Vec::new();
    for [first, second] in schedule(starters, table.rounds.len()) {
        if idle.contains(&first) && idle.contains(&second) && !cards[first].has_met(second) {
            idle.retain(|player| ![first, second].contains(player));
            let is_balanced = cards[first].seat_balance() < WIDEST_BALANCE
                && cards[second].seat_balance() > -WIDEST_BALANCE;
            games.push(if is_balanced { [first, second] } else { seated(cards, first, second) });
        }
    }
    // Those with the most games still to play go first.
    let cost = |one: usize, other: usize| {
        let [one_card, other_card] = [&cards[idle[one]], &cards[idle[other]]];
        let played = (one_card.games.len() + other_card.games.len()) as i32;
        (!one_card.has_met(idle[other]))
            .then(|| played * HALF_POINT_SQUARED + seat_cost(one_card, other_card))
    };
    let extra = cheapest_pairs(idle.len(), cost);
    games.extend(extra.into_iter().map(|[one, other]| seated(cards, idle[one], idle[other])));
    Round { games: games.into_iter().map(unplayed).collect(), bye: None }
}

/// One round of the circle method, in which seats alternate as far as they can.
fn schedule(players: usize, round: usize) -> Vec<[usize; 2]> {
    let circle = players.next_multiple_of(2).saturating_sub(1);
    if round >= circle {
        return Vec::new();
    }
    let pair = |step: usize| {
        let ahead = (round + step) % circle;
        let behind = if step == 0 { circle } else { (round + circle - step) % circle };
        let parity = if step == 0 { round } else { step };
        if parity % 2 == 0 { [ahead, behind] } else { [behind, ahead] }
    };
    (0..=circle / 2).map(pair).filter(|pair| pair.iter().all(|&player| player < players)).collect()
}

/// None if more than one player would be left out.
fn swiss(table: &Crosstable, cards: &[Scorecard]) -> Option<Round> {
    let half_points = |player: usize| (2.0 * cards[player].points()) as i32;
    let mut ranked = table.playing();
    ranked.sort_by_key(|&player| Reverse(half_points(player)));
    let scores = Vec::from_iter(ranked.iter().map(|&player| half_points(player)));
    let lowest = *scores.last()?;
    let fewest_byes = ranked.iter().map(|&player| cards[player].byes).min()?;

    let game_cost = |higher: usize, lower: usize| {
        let gap = scores[higher] - scores[lower];
        // Among equals the top half meets the bottom half. One who must go down meets the next in line.
        let group = scores.iter().filter(|&&score| score == scores[higher]).count();
        let wanted_distance = if gap == 0 { group / 2 } else { 1 };
        let disorder = (lower - higher).abs_diff(wanted_distance) as i32;
        let seats = seat_cost(&cards[ranked[higher]], &cards[ranked[lower]]);
        // The leaders have the first claim to meet their equals.
        let fall = gap.pow(2) * HALF_POINT_SQUARED + gap * scores[higher] * HALF_POINT_FALLEN_FROM;
        fall + seats + disorder * PLACE_OUT_OF_ORDER
    };
    let bye_cost = |place: usize| {
        let card = &cards[ranked[place]];
        (card.byes - fewest_byes).min(3) as i32 * EARLIER_BYE
            + i32::from(card.games.is_empty() && !table.rounds.is_empty()) * BYE_BEFORE_ANY_GAME
            + (scores[place] - lowest + 1).pow(2) * HALF_POINT_SQUARED
            + (ranked.len() - place) as i32 * 2 * PLACE_OUT_OF_ORDER
    };
    // An odd field has one more place, and whoever is paired with that has the bye.
    let places = ranked.len().next_multiple_of(2);
    let pairs = cheapest_pairs(places, |higher, lower| match ranked.get(lower) {
        None => Some(bye_cost(higher)),
        Some(&player) => (!cards[ranked[higher]].has_met(player)).then(|| game_cost(higher, lower)),
    });
    (2 * pairs.len() == places).then_some(())?;

    let mut round = Round::default();
    for [higher, lower] in pairs {
        let Some(&opponent) = ranked.get(lower) else {
            round.bye = Some(ranked[higher]);
            continue;
        };
        // Where neither has a wish, as in the first round, the higher players take the seats in turn.
        let is_odd_board = round.games.len() % 2 == 1;
        let [one, other] =
            if is_odd_board { [opponent, ranked[higher]] } else { [ranked[higher], opponent] };
        round.games.push(unplayed(seated(cards, one, other)));
    }
    Some(round)
}

/// As many pairs of places as there can be, at the least cost. A pair with no cost cannot be made.
/// In each pair, and from pair to pair, the lower place comes first.
fn cheapest_pairs(places: usize, cost: impl Fn(usize, usize) -> Option<i32>) -> Vec<[usize; 2]> {
    let all = (0..places).flat_map(|one| (one + 1..places).map(move |other| (one, other)));
    let edges =
        all.filter_map(|(one, other)| Some((one, other, WORTH_OF_A_PAIR - cost(one, other)?)));
    let partners = Matching::new(edges.collect()).max_cardinality().solve();
    let pairs =
        partners.into_iter().enumerate().filter(|&(one, other)| other != SENTINEL && one < other);
    pairs.map(Into::into).collect()
}

/// How much a player is due the first seat; below zero, the second. It reaches [`SEAT_NEED`] for one who
/// has had a seat twice more than the other, or twice running.
fn wish_for_first(card: &Scorecard) -> i32 {
    let owed = |was_first| if was_first { -1 } else { 1 };
    let balance = card.seat_balance();
    let by_streak = match card.games[..] {
        [.., last] if balance.abs() >= WIDEST_BALANCE => owed(last.was_first),
        [.., before, last] if before.was_first == last.was_first => 12 * owed(last.was_first),
        [.., last] => owed(last.was_first),
        [] => 0,
    };
    by_streak - 4 * balance
}

fn seat_cost(one: &Scorecard, other: &Scorecard) -> i32 {
    let wishes = [one, other].map(wish_for_first);
    let denied = wishes[0].abs().min(wishes[1].abs());
    match denied {
        _ if wishes[0].signum() != wishes[1].signum() => 0,
        SEAT_NEED.. => SEAT_FORCED,
        _ => denied * SEAT_WISH_DENIED,
    }
}

/// The two in the order of their seats. With equal wishes, `one` is first.
fn seated(cards: &[Scorecard], one: usize, other: usize) -> [usize; 2] {
    if wish_for_first(&cards[one]) >= wish_for_first(&cards[other]) {
        [one, other]
    } else {
        [other, one]
    }
}

const fn unplayed(players: [usize; 2]) -> Encounter {
    Encounter { players, score: None }
}
