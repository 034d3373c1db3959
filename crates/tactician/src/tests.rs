use fogtable_rules::army::{PerSide, Rank, Side};
use fogtable_rules::classic::{self, Edition};
use fogtable_rules::electronic::{self, Skill, Turn};
use fogtable_rules::{Random, seeded};
use rand::RngExt;

use crate::{Appraisal, BadBrain, Battle, Brain, Menu, Position, Row, Terms, policy, value};

/// A brain in which every fact matters.
fn noisy_brain(random: &mut Random) -> Brain {
    let mut brain = Brain::newborn(random);
    let numbers = brain.rows.iter_mut().flat_map(Row::numbers_mut);
    numbers.for_each(|number| *number += random.random_range(-0.05..0.05));
    brain
}

/// Calls `check` at every turn of a game of each kind.
fn watch_games(mut check: impl FnMut(&Battle, &Brain, &mut Random)) {
    let random = &mut seeded(1, 0);
    let (brain, mut menu) = (noisy_brain(random), Menu::new());
    let silent = classic::Options { silent_defense: true, aggressor: true, ..Default::default() };
    let boards = [
        (Edition::Classic, Default::default()),
        (Edition::Classic, silent),
        (Edition::Duel, silent),
    ];
    let skills =
        Skill::ALL.map(|skill| Terms::Electronic(electronic::Options { skill, quiet_limit: 0 }));
    for terms in
        boards.map(|(edition, options)| Terms::Board(edition, options)).into_iter().chain(skills)
    {
        let position = match terms {
            Terms::Board(edition, options) => {
                let setups = PerSide::from_fn(|_| classic::Setup::random(edition, random));
                Position::Board(classic::Position::start(options, &setups))
            }
            Terms::Electronic(options) => {
                let setups = PerSide::from_fn(|_| electronic::Setup::random(random));
                Position::Electronic(electronic::Position::start(options, &setups))
            }
        };
        let mut battle = Battle::new(terms, position, [], &brain);
        while battle.outcome().is_none() {
            check(&battle, &brain, random);
            menu.weigh(&battle, &brain);
            battle.play(menu.choices()[menu.draw(random)].turn, &brain);
        }
    }
}

fn scores(menu: &Menu) -> Vec<(Turn, u32)> {
    menu.choices().iter().map(|choice| (choice.turn, choice.score.to_bits())).collect()
}

#[test]
fn the_portable_path_agrees_with_the_vector_one_to_the_last_bit() {
    let mut menu = Menu::new();
    watch_games(|battle, brain, _| {
        menu.weigh(battle, brain);
        let chosen_at_run_time = scores(&menu);
        policy::weigh_portably(&mut menu, battle, brain);
        assert_eq!(scores(&menu), chosen_at_run_time);
        let portable = value::appraise_portably(battle, Side::Red, brain);
        assert_eq!(portable.fortunes, Appraisal::new(battle, Side::Red, brain).fortunes);
    });
}

#[test]
fn the_policy_reads_nothing_that_is_hidden_from_the_mover() {
    let mut menu = Menu::new();
    watch_games(|battle, brain, random| {
        menu.weigh(battle, brain);
        let (before, mover, mut other) = (scores(&menu), battle.position.mover(), battle.clone());
        let enemy = &mut other.forces[mover.enemy()];
        enemy.soldiers.iter_mut().for_each(|it| it.rank = Rank::ALL[random.random_range(0..12)]);
        (enemy.flag, enemy.troops, enemy.counts) = (enemy.soldiers[0].start, enemy.moved, [1; _]);
        // What the enemy has worked out of the mover's pieces depends on the enemy's own ranks.
        let own = &mut other.forces[mover];
        own.soldiers.iter_mut().for_each(|soldier| soldier.seen = soldier.public);
        own.prospects.reverse();
        own.expected.reverse();
        menu.weigh(&other, brain);
        assert_eq!(scores(&menu), before);
    });
}

#[test]
fn beliefs_never_rule_out_the_truth_and_keep_to_the_counts() {
    watch_games(|played, _, _| {
        for side in Side::BOTH {
            // A turn brings the odds only part of the way to the counts.
            let mut battle = played.clone();
            battle.convince(side, played.forces[side].soldiers.iter().map(|soldier| soldier.seen));
            let mut totals = [0.0; Rank::COUNT];
            for (soldier, odds) in battle.forces[side].soldiers.iter().zip(battle.odds(side)) {
                assert!(odds[soldier.rank.index()] > 0.0 && soldier.seen.is_within(soldier.public));
                totals.iter_mut().zip(odds).for_each(|(total, odds)| *total += odds);
            }
            for rank in Rank::ALL {
                let error = totals[rank.index()] - battle.terms.army().count(rank) as f32;
                assert!(error.abs() < 0.1, "{rank} in {totals:?}");
            }
        }
    });
}

#[test]
fn learning_makes_a_good_choice_likelier() {
    let (mut menu, mut gains) = (Menu::new(), Vec::new());
    watch_games(|battle, brain, random| {
        menu.weigh(battle, brain);
        if battle.position.turns() % 50 != 0 || menu.choices().len() < 2 {
            return;
        }
        let (chosen, mut taught) = (menu.draw(random), brain.clone());
        let (before, mut gradient) = (menu.choices()[chosen].odds, vec![Row::ZERO; Brain::ROWS]);
        menu.decision(chosen, random.random()).learn(-0.01, 0.0, brain, &mut gradient);
        taught.rows.iter_mut().zip(&gradient).for_each(|(row, step)| row.add(step));
        menu.weigh(battle, &taught);
        gains.push(menu.choices()[chosen].odds > before);
    });
    assert!(gains.len() > 10 && gains.iter().all(|&gained| gained), "{gains:?}");
}

#[test]
fn weights_read_back_and_other_bytes_are_refused() {
    let bytes = noisy_brain(&mut seeded(2, 0)).to_bytes();
    assert!(Brain::from_bytes(&bytes).unwrap().to_bytes() == bytes);
    assert_eq!(Brain::from_bytes(&bytes[1..]).unwrap_err(), BadBrain::Header);
    assert_eq!(Brain::from_bytes(&bytes[..109]).unwrap_err(), BadBrain::Length(100));
}
