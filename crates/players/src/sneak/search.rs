//! Choosing an order by playing each candidate out to the end of many guessed games.

use fogtable_rules::army::Side;
use fogtable_rules::sneak::{Decision, Order, Position, View};
use fogtable_rules::{Random, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::habit::Habit;
use super::preset::Preset;
use super::{Sampler, candidates};
use crate::Effort;

/// What a win is worth, in cards of lead. The lead itself steers a game that is all but decided.
const WIN: i64 = 16;

/// Successive halving: each stage spends an equal share of the playouts, and drops the worse half.
///
/// All candidates meet the same guesses and the same luck, so that few playouts tell them apart.
pub(super) fn choose(
    view: &View,
    decision: &Decision,
    preset: &Preset,
    effort: &Effort,
    random: &mut Random,
) -> Order {
    let orders = candidates::list(decision);
    let (sampler, habit) = (Sampler::new(view), Habit::new(view));
    if let Some(finish) = winning_training(decision, sampler.sample(random)) {
        return finish;
    }
    if random.random_bool(preset.slip) {
        return *orders.choose(random).expect("a side that is asked has an answer");
    }
    let stages = orders.len().next_power_of_two().ilog2() as usize;
    let mut field: Vec<(Order, i64)> = orders.into_iter().map(|order| (order, 0)).collect();
    while field.len() > 1 {
        for _ in 0..effort.work.of(preset.playouts).div_ceil((stages * field.len()) as u64) {
            if effort.stop.is_raised() {
                break;
            }
            let (guess, luck) = (sampler.sample(random), seeded(random.random(), 0));
            for (order, total) in &mut field {
                let end = play_out(guess, *order, habit, &mut luck.clone());
                *total += score(&end, decision.prompt.side);
            }
        }
        field.sort_by_key(|&(_, total)| -total);
        field.truncate(field.len().div_ceil(2));
    }
    field[0].0
}

/// A training that ends the game in a win. That turns on public counts, so any guess will do.
fn winning_training(decision: &Decision, guess: Position) -> Option<Order> {
    decision.listed().filter(|order| matches!(order, Order::Train(_))).find(|&order| {
        let mut end = guess;
        end.play(order, &mut drop);
        has_won(&end, decision.prompt.side)
    })
}

pub(super) fn play_out(
    mut position: Position,
    first: Order,
    mut habit: Habit,
    luck: &mut Random,
) -> Position {
    let mut order = first;
    loop {
        position.play(order, &mut |event| habit.watch(&event));
        if position.outcome().is_some() {
            return position;
        }
        order = habit.order(&position, luck);
    }
}

fn score(end: &Position, side: Side) -> i64 {
    let lead = i64::from(end.army(side).size()) - i64::from(end.army(side.enemy()).size());
    lead + if has_won(end, side) { WIN } else { -WIN }
}

pub(super) fn has_won(position: &Position, side: Side) -> bool {
    position.outcome().is_some_and(|outcome| outcome.winner == Some(side))
}
