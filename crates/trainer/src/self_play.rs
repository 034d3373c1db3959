//! Games of the policy against itself, and what they teach.
//!
//! The policy learns by its gradient with generalised advantage estimation (Schulman and others,
//! 2016), the value by TD(λ), and the beliefs by their log-loss.

use std::ops::AddAssign;

use fogtable_rules::Random;
use fogtable_rules::army::Side;
use fogtable_rules::electronic::Turn;
use fogtable_tactician::{
    Appraisal, Battle, Brain, Decision, Deployment, Fortunes, Menu, Row, Theatre, softmax,
};
use rand::RngExt;

use crate::openings::open;

/// The games that one thread has going.
const GAMES: usize = 48;
/// The turns that each is played on between updates.
const STRETCH: usize = 96;
/// Beliefs change slowly, so they learn from one turn in so many.
const BELIEF_STRIDE: usize = 16;
/// The share of games in which one side plays rashly, as people and simple programs do.
const RASH_GAMES: f64 = 0.125;
/// λ for the value and for the policy: how much of a turn's credit comes of the turns after the next.
const VALUE_REACH: f32 = 0.94;
const POLICY_REACH: f32 = 0.85;
/// Each turn counts as if it ended so many games in a draw, which makes a quick win the better one.
const HASTE: f32 = 0.0006;
/// What a draw costs each side, where a loss costs one.
const CONTEMPT: f32 = 0.15;

/// Sums for the progress report.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub turns: f64,
    pub games: f64,
    pub draws: f64,
    pub entropy: f64,
    pub belief_loss: f64,
    pub hidden_pieces: f64,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.turns += other.turns;
        self.games += other.games;
        self.draws += other.draws;
        self.entropy += other.entropy;
        self.belief_loss += other.belief_loss;
        self.hidden_pieces += other.hidden_pieces;
    }
}

struct Game {
    battle: Battle,
    /// The witness's set-up, and its enemy's.
    deployments: [Deployment; 2],
    /// The side for which every position is appraised. Changing it between turns would add noise.
    witness: Side,
    /// A side that plays rashly and is not learned from, and how rashly.
    hothead: Option<(Side, f32)>,
}

impl Game {
    fn new(theatre: Theatre, brain: &Brain, random: &mut Random) -> Self {
        let [witness, hothead] = [(); 2].map(|()| Side::BOTH[random.random_range(0..2)]);
        let hothead =
            random.random_bool(RASH_GAMES).then(|| (hothead, random.random_range(1.0..5.0)));
        let battle = open(theatre, brain, random);
        let deployments = [witness, witness.enemy()].map(|side| Deployment::of(&battle, side));
        Self { battle, deployments, witness, hothead }
    }
}

struct Step {
    before: Appraisal,
    mover: Side,
    decision: Option<Decision>,
}

/// One thread's games, and the gradient that it gathers.
pub struct Shard {
    theatre: Theatre,
    games: Vec<Game>,
    random: Random,
    menu: Box<Menu>,
    pub gradient: Vec<Row>,
    pub tally: Tally,
}

impl Shard {
    pub fn new(theatre: Theatre, brain: &Brain, mut random: Random) -> Self {
        let games = (0..GAMES).map(|_| Game::new(theatre, brain, &mut random)).collect();
        let gradient = vec![Row::ZERO; Brain::ROWS];
        Self { theatre, games, random, menu: Menu::new(), gradient, tally: Tally::default() }
    }

    /// Plays every game on for a stretch. `curiosity` is the weight of the policy's entropy.
    pub fn practise(&mut self, brain: &Brain, curiosity: f32) {
        let (mut games, mut steps) = (std::mem::take(&mut self.games), Vec::new());
        for game in &mut games {
            for turn in 0..STRETCH {
                if turn % BELIEF_STRIDE == 0 {
                    let (loss, pieces) = game.battle.learn_beliefs(&mut self.gradient);
                    self.tally.belief_loss += f64::from(loss);
                    self.tally.hidden_pieces += f64::from(pieces);
                }
                steps.push(self.play(game, brain));
                if let Some(outcome) = game.battle.outcome() {
                    let end = Fortunes::of(outcome, game.witness);
                    self.learn(&mut steps, end, game.witness, brain, curiosity);
                    if let (None, [own, other]) = (game.hothead, &game.deployments) {
                        own.learn(other, (1.0 + end.worth(0.0)) / 2.0, brain, &mut self.gradient);
                    }
                    self.tally.games += 1.0;
                    self.tally.draws += f64::from(outcome.winner.is_none());
                    *game = Game::new(self.theatre, brain, &mut self.random);
                }
            }
            let end = Appraisal::new(&game.battle, game.witness, brain).fortunes;
            self.learn(&mut steps, end, game.witness, brain, curiosity);
        }
        self.games = games;
    }

    fn play(&mut self, game: &mut Game, brain: &Brain) -> Step {
        let (menu, random) = (&mut self.menu, &mut self.random);
        let (before, mover) =
            (Appraisal::new(&game.battle, game.witness, brain), game.battle.position().mover());
        menu.weigh(&game.battle, brain);
        let (chosen, decision) = match game.hothead.filter(|&(side, _)| side == mover) {
            Some((_, rashness)) => (draw_rashly(menu, mover, rashness, random), None),
            None => {
                let chosen = menu.draw(random);
                (chosen, Some(menu.decision(chosen, random.random())))
            }
        };
        game.battle.play(menu.choices()[chosen].turn, brain);
        self.tally.turns += 1.0;
        self.tally.entropy += decision.as_ref().map_or(0.0, |decision| decision.entropy.into());
        Step { before, mover, decision }
    }

    /// Learns from a run of `steps` that left the witness with the fortunes `end`, and empties it.
    fn learn(
        &mut self,
        steps: &mut Vec<Step>,
        end: Fortunes,
        witness: Side,
        brain: &Brain,
        curiosity: f32,
    ) {
        let (mut next, mut for_value, mut for_policy) = (end, end, end);
        for Step { before, mover, decision } in steps.drain(..).rev() {
            let drawn = Fortunes([0.0, 1.0, 0.0]);
            for_value = blend(blend(next, for_value, VALUE_REACH), drawn, HASTE);
            for_policy = blend(blend(next, for_policy, POLICY_REACH), drawn, HASTE);
            next = before.fortunes;
            before.learn(for_value, brain, &mut self.gradient);
            if let Some(decision) = decision {
                let worth = |fortunes: Fortunes| {
                    if mover == witness { fortunes } else { fortunes.reversed() }.worth(CONTEMPT)
                };
                // Little is at stake in a game that is nearly decided, but it must still be finished.
                let [win, _, loss] = next.0;
                let spread = (win + loss - (win - loss) * (win - loss) + 0.1).sqrt();
                let advantage = (worth(for_policy) - worth(next)) / spread;
                decision.learn(advantage, curiosity, brain, &mut self.gradient);
            }
        }
    }
}

fn blend(from: Fortunes, to: Fortunes, share: f32) -> Fortunes {
    Fortunes(std::array::from_fn(|n| from.0[n] + (to.0[n] - from.0[n]) * share))
}

/// A choice by looser odds than the policy's, that favour attacks and steps forward.
fn draw_rashly(menu: &Menu, side: Side, rashness: f32, random: &mut Random) -> usize {
    let zeal = |turn| match turn {
        Turn::Move { from, to } if to.row() == from.row() => 0.0,
        Turn::Move { from, to } if (to.row() > from.row()) == (side == Side::Red) => 0.4,
        Turn::Move { .. } => -0.4,
        Turn::Strike { .. } | Turn::MoveAndStrike { .. } => 1.0,
        Turn::Probe { .. } => 0.0,
    };
    let mut odds: Vec<f32> =
        menu.choices().iter().map(|c| 0.7 * c.score + rashness * zeal(c.turn)).collect();
    softmax(&mut odds);
    let mut left: f32 = random.random();
    let reaches = |odds| {
        left -= odds;
        left < 0.0
    };
    odds.into_iter().position(reaches).unwrap_or(0)
}
