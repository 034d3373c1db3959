//! Games of the policy against its league.

use std::ops::AddAssign;

use fogtable_rules::army::{PerSide, Side};
use fogtable_rules::{Outcome, Random};
use fogtable_tactician::{Battle, Deployment, Evaluation, Gradient, PolicyOutput, Wdl, Weights};
use rand::RngExt;

use crate::army_pool::ArmyPool;
use crate::league::Opponent;
use crate::returns::{self, Step};
use crate::{League, Recipe, openings};

/// The games that one shard has going.
const GAMES: usize = 6;
/// The turns that each is played on between updates.
const STRETCH: usize = 96;
/// Beliefs change slowly, so they learn from one turn in so many.
const BELIEF_STRIDE: usize = 32;
/// The same for beliefs about a script, so that those who are unlike the policy weigh more.
const SCRIPT_BELIEF_STRIDE: usize = 8;

/// Sums for the progress report.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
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

/// What the games of one update share.
#[derive(Clone, Copy)]
pub(crate) struct Lesson<'a> {
    pub recipe: &'a Recipe,
    pub weights: &'a Weights,
    pub past_weights: &'a Weights,
    pub entropy_bonus: f32,
}

struct Game {
    battle: Battle,
    /// The same battle by the beliefs of a past self, if that is the opponent.
    past_battle: Option<Battle>,
    learner: Side,
    opponent: Opponent,
    /// The set-ups, if the result will tell which is the better.
    setups: Option<PerSide<Deployment>>,
}

impl Game {
    /// `pools` are the learner's, and the past self's.
    fn new(lesson: Lesson, pools: &mut [ArmyPool; 2], random: &mut Random) -> Self {
        let Recipe { family, league, .. } = *lesson.recipe;
        let learner = Side::BOTH[random.random_range(0..2)];
        let opponent = league.draw_opponent(random);
        let is_past = |side| side != learner && matches!(opponent, Opponent::PastSelf);
        let weights_of = |side| if is_past(side) { lesson.past_weights } else { lesson.weights };
        let variant = match league {
            League::Open => openings::any_variant(family, random),
            League::Frozen => openings::usual_variant(family, random),
        };
        let armies = league.draw_armies(opponent, random);
        let setups = PerSide::from_fn(|side| {
            let armies = armies[usize::from(side != learner)];
            pools[usize::from(is_past(side))].draw(armies, variant, weights_of(side), random)
        });
        let position = Deployment::start(variant, &setups);
        let absentees = match league {
            League::Open => openings::absentees(&position, random),
            League::Frozen => PerSide::default(),
        };
        let begin = |weights| {
            let mut battle = Battle::new(variant, position, weights);
            for side in Side::BOTH.into_iter().filter(|&side| !absentees[side].is_empty()) {
                battle.remove(side, absentees[side], weights);
            }
            battle
        };
        let battle = begin(lesson.weights);
        if battle.outcome().is_some() {
            return Self::new(lesson, pools, random);
        }
        let is_fair = absentees == PerSide::default() && !matches!(opponent, Opponent::Scripted(_));
        let past_battle = is_past(learner.enemy()).then(|| begin(lesson.past_weights));
        Self { battle, past_battle, learner, opponent, setups: is_fair.then_some(setups) }
    }

    fn player(&self, side: Side) -> Opponent {
        if side == self.learner { Opponent::Itself } else { self.opponent }
    }
}

/// A fixed share of the games, and the gradient that they give. Any thread may play it.
pub(crate) struct Shard {
    games: Vec<Game>,
    pools: [ArmyPool; 2],
    random: Random,
    policy: Box<PolicyOutput>,
    pub gradient: Gradient,
    pub tally: Tally,
}

impl Shard {
    pub fn new(lesson: Lesson, mut random: Random) -> Self {
        let mut pools = Default::default();
        let games = (0..GAMES).map(|_| Game::new(lesson, &mut pools, &mut random)).collect();
        let policy = PolicyOutput::new();
        Self {
            games,
            pools,
            random,
            policy,
            gradient: Gradient::default(),
            tally: Tally::default(),
        }
    }

    /// Plays every game on for a stretch, and leaves the gradient of that.
    pub fn practise(&mut self, lesson: Lesson) {
        let Lesson { weights, entropy_bonus, .. } = lesson;
        self.gradient.clear();
        let mut games = std::mem::take(&mut self.games);
        let mut steps = Vec::with_capacity(STRETCH);
        for game in &mut games {
            for turn in 0..STRETCH {
                self.learn_beliefs(game, turn, weights);
                steps.push(self.play(game, lesson));
                if let Some(outcome) = game.battle.outcome() {
                    let end = Wdl::of(outcome, Side::Red);
                    returns::learn(&steps, end, entropy_bonus, weights, &mut self.gradient);
                    steps.clear();
                    self.finish(game, outcome, weights);
                    *game = Game::new(lesson, &mut self.pools, &mut self.random);
                }
            }
            let end = Evaluation::new(&game.battle, Side::Red, weights).wdl;
            returns::learn(&steps, end, entropy_bonus, weights, &mut self.gradient);
            steps.clear();
        }
        self.games = games;
    }

    fn learn_beliefs(&mut self, game: &Game, turn: usize, weights: &Weights) {
        for side in Side::BOTH {
            let is_script = matches!(game.player(side), Opponent::Scripted(_));
            if turn.is_multiple_of(if is_script { SCRIPT_BELIEF_STRIDE } else { BELIEF_STRIDE }) {
                let (loss, pieces) = game.battle.learn_beliefs(side, weights, &mut self.gradient);
                self.tally.belief_loss += f64::from(loss);
                self.tally.hidden_pieces += f64::from(pieces);
            }
        }
    }

    fn play(&mut self, game: &mut Game, lesson: Lesson) -> Step {
        let Self { policy, random, tally, .. } = self;
        let before = Evaluation::new(&game.battle, Side::Red, lesson.weights);
        let mover = game.battle.position().mover();
        let player = game.player(mover);
        match (player, &game.past_battle) {
            (Opponent::PastSelf, Some(battle)) => policy.weigh(battle, lesson.past_weights),
            _ => policy.weigh(&game.battle, lesson.weights),
        }
        let chosen = match player {
            Opponent::Scripted(script) => script.choose(&game.battle, policy.choices(), random),
            Opponent::Itself | Opponent::PastSelf => policy.draw(random),
        };
        let is_learning = matches!(player, Opponent::Itself);
        let choice = is_learning.then(|| policy.gradient(chosen, random.random()));

        let turn = policy.choices()[chosen].turn;
        game.battle.play(turn, lesson.weights);
        if let Some(battle) = &mut game.past_battle {
            battle.play(turn, lesson.past_weights);
        }
        tally.turns += 1.0;
        tally.entropy += choice.as_ref().map_or(0.0, |choice| choice.entropy.into());
        Step { before, mover, choice }
    }

    fn finish(&mut self, game: &Game, outcome: Outcome<Side>, weights: &Weights) {
        if let Some(PerSide { red, blue }) = &game.setups {
            let score = (1.0 + Wdl::of(outcome, Side::Red).value(0.0)) / 2.0;
            red.learn(blue, score, weights, &mut self.gradient);
        }
        self.tally.games += 1.0;
        self.tally.draws += f64::from(outcome.winner.is_none());
    }
}
