//! The odds with which the mover plays each turn. They rest on what the mover knows, and on nothing
//! else in a [`Battle`].
//!
//! A turn's score comes of three sets of facts: of the scene, of the piece and of the turn.

mod decision;
mod folly;
mod piece;
mod scene;
mod turn;

use std::ops::Range;

pub use decision::Decision;
use fogtable_rules::army::Rank;
use fogtable_rules::electronic::{Turn, TurnList};
use fogtable_rules::{Random, Square};
use multiversion::multiversion;
use rand::RngExt;

use self::piece::Actor;
use self::scene::Scene;
use crate::net::{Head, Row};
use crate::routes::Routes;
use crate::table::RowId;
use crate::{Battle, Brain, clues, softmax};

pub(crate) const HEAD: Head = Head(clues::END);
pub(crate) const END: usize = turn::END;

/// A turn, and how much the policy likes it.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The turn.
    pub turn: Turn,
    /// The logarithm of its odds, but for a constant.
    pub score: f32,
    /// The odds of playing it.
    pub odds: f32,
    piece_facts: Range<usize>,
    turn_facts: Range<usize>,
}

/// The mover's sensible turns. One serves for any number of positions.
pub struct Menu {
    choices: Vec<Choice>,
    /// The facts of the scene, and then those that the choices point to.
    facts: Vec<RowId>,
    scene_facts: usize,
    turns: TurnList,
    routes: Routes,
    actors: Vec<(Actor, Range<usize>, Row)>,
    odds: Vec<f32>,
}

impl Menu {
    /// An empty one.
    pub fn new() -> Box<Self> {
        Box::new(Self {
            choices: Vec::new(),
            facts: Vec::new(),
            scene_facts: 0,
            turns: TurnList::new(),
            routes: Routes::new(),
            actors: Vec::new(),
            odds: Vec::new(),
        })
    }

    /// Weighs the mover's turns, of which there must be some.
    pub fn weigh(&mut self, battle: &Battle, brain: &Brain) {
        battle.position.list(&mut self.turns);
        weigh(self, battle, brain);
    }

    /// [`Self::weigh`] for just these legal `turns`.
    pub fn weigh_among(&mut self, turns: &[Turn], battle: &Battle, brain: &Brain) {
        self.turns.clear();
        self.turns.extend(turns.iter().copied());
        weigh(self, battle, brain);
    }

    /// The turns that were weighed, less the plainly foolish if there are others.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// One of the choices, by their odds.
    pub fn draw(&self, random: &mut Random) -> usize {
        self.at_quantile(random.random())
    }

    /// The choice that `quantile`, from zero to one, falls on when their odds are laid end to end.
    pub fn at_quantile(&self, mut quantile: f32) -> usize {
        let reaches = |choice: &Choice| {
            quantile -= choice.odds;
            quantile < 0.0
        };
        let likeliest =
            || (0..self.odds.len()).max_by(|&a, &b| self.odds[a].total_cmp(&self.odds[b]));
        self.choices.iter().position(reaches).or_else(likeliest).expect("there are turns")
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn weigh(menu: &mut Menu, battle: &Battle, brain: &Brain) {
    weigh_portably(menu, battle, brain);
}

#[inline(always)]
pub(crate) fn weigh_portably(menu: &mut Menu, battle: &Battle, brain: &Brain) {
    let Menu { choices, facts, scene_facts, turns, routes, actors, odds } = menu;
    let (scene, weights) = (Scene::new(battle, routes), &brain.rows);
    folly::strike_out(&scene, turns);
    facts.clear();
    scene.describe(facts);
    *scene_facts = facts.len();
    let scene_sum = Row::ZERO.plus(weights, facts);

    let mut actor_on = [u8::MAX; Square::SLOTS];
    choices.clear();
    actors.clear();
    for &turn in turns.iter() {
        let (piece_facts, sum, start) = match turn {
            Turn::Probe { target } => {
                let start = facts.len();
                turn::describe_probe(&scene, target, facts);
                (0..0, &scene_sum, start)
            }
            Turn::Move { from, to }
            | Turn::Strike { from, to }
            | Turn::MoveAndStrike { from, to, .. } => {
                if actor_on[from.index()] == u8::MAX {
                    let (start, actor) = (facts.len(), Actor::new(&scene, from));
                    actor.describe(&scene, facts);
                    actor_on[from.index()] = actors.len() as u8;
                    actors.push((
                        actor,
                        start..facts.len(),
                        scene_sum.plus(weights, &facts[start..]),
                    ));
                }
                let (actor, piece_facts, sum) = &actors[usize::from(actor_on[from.index()])];
                let start = facts.len();
                turn::describe(&scene, actor, turn, to, facts);
                (piece_facts.clone(), sum, start)
            }
        };
        let [score] = HEAD.outputs(weights, &sum.plus(weights, &facts[start..]));
        choices.push(Choice {
            turn,
            score,
            odds: 0.0,
            piece_facts,
            turn_facts: start..facts.len(),
        });
    }
    odds.clear();
    odds.extend(choices.iter().map(|choice| choice.score));
    softmax(odds);
    choices.iter_mut().zip(odds).for_each(|(choice, odds)| choice.odds = *odds);
}

const FLAG: usize = Rank::Flag.index();
