//! Tries the policy's best turns in guessed positions, and plays on from each by the policy, so that
//! both sides act only on what they would know.

use fogtable_rules::Random;
use fogtable_tactician::{Battle, Choice, Family, PolicyOutput, Wdl, gumbel};
use rand::RngExt;

use super::luck::Luck;
use super::{Determinizer, InfoState, Turn, prior};
use crate::Stop;
use crate::halving::{Candidate, JobResult, Rollouts, Search};

/// The fewest turns that a rollout goes on for, and the most.
const SHALLOWEST: usize = 6;
const DEEPEST: usize = 20;
/// The share of a rollout's value that is taken from halfway, where chance has yet had less say.
const HALFWAY_SHARE: f32 = 0.3;
/// Work is counted in turns that the policy weighs. Playing a turn takes about as long as so many.
const OVERHEAD: u64 = 12;
/// How much chance there is in the choice, where the policy's own is one. It keeps bluffs alive.
const TEMPERATURE: f32 = 0.3;
/// How much logit a whole unit of value outweighs, after very many jobs.
const TRUST: f32 = 220.0;
/// The same in `duel` and `barrage`, whose policy has a larger entropy bonus, and so closer logits.
const SMALL_TRUST: f32 = 70.0;
/// Trust grows as the root of the jobs, as their noise falls. It levels off after about so many, since
/// the networks' own errors are the same in every job.
const AMPLE_JOBS: f32 = 30.0;
/// A turn whose logit is so far below the best is not tried. The rollouts are played by the same
/// policy, whose later slips can make giving a piece away look wise.
const UNTHINKABLE: f32 = 18.0;
/// What a draw costs, where a loss costs one. The scores in hints and reviews include it.
const CONTEMPT: f32 = 0.4;

pub(super) async fn best_turn(
    determinizer: &dyn Determinizer,
    work: u64,
    stop: &Stop,
    random: &mut Random,
) -> Option<Turn> {
    // The policy's worst slips show in a few rollouts, so more candidates pay better than more jobs.
    let width = (3 * doublings(work).saturating_sub(9)).max(2);
    let candidates = candidates(determinizer.info(), width, random)?;
    let rollouts = PolicyRollouts::new(determinizer, work);
    Search::new(rollouts, candidates, random.random(), stop).best(work).await
}

/// A turn, and what the search makes of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rated {
    pub turn: Turn,
    /// The score that the seat can expect after it, from zero to one.
    pub score: f32,
    /// What the search chooses by, in which the policy has a say too.
    pub merit: f32,
}

/// The policy's favourites among the turns that are `wanted`: at most `width`, the best first.
pub(super) fn favourites(
    info: &InfoState,
    width: usize,
    wanted: impl Fn(Turn) -> bool,
) -> Vec<Turn> {
    let mut logits = logits(info);
    logits.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    logits.into_iter().map(|(turn, _)| turn).filter(|&turn| wanted(turn)).take(width).collect()
}

/// Tries some legal `turns` alike, and gives them with the most merit first.
pub(super) async fn survey(
    determinizer: &dyn Determinizer,
    turns: &[Turn],
    work: u64,
    stop: &Stop,
    random: &mut Random,
) -> Vec<Rated> {
    let logits = logits(determinizer.info());
    let highest = logits.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
    let candidate = |&turn: &Turn| {
        let weighed = logits.iter().find(|&&(other, _)| other == turn);
        Candidate::new(turn, weighed.map_or(highest - 2.0 * UNTHINKABLE, |&(_, logit)| logit))
    };
    let rollouts = PolicyRollouts::new(determinizer, work);
    let search =
        Search::new(rollouts, turns.iter().map(candidate).collect(), random.random(), stop);
    let rated = |(it, merit): (Candidate<Turn>, f32)| Rated {
        turn: it.action,
        score: (it.mean_value + 1.0) / 2.0,
        merit,
    };
    search.survey(work).await.into_iter().map(rated).collect()
}

/// The turns that the policy weighs, each with its logit.
fn logits(info: &InfoState) -> Vec<(Turn, f32)> {
    let policy = info.policy(&info.battle);
    let choices = policy.iter().flat_map(|policy| policy.choices());
    choices.map(|choice| (choice.turn, prior::logit(info, choice, 1.0))).collect()
}

/// Each doubling of the work is shared among more jobs, more candidates and longer rollouts.
fn doublings(work: u64) -> usize {
    work.max(1).ilog2() as usize
}

fn candidates(info: &InfoState, width: usize, random: &mut Random) -> Option<Vec<Candidate<Turn>>> {
    let mut logits = logits(info);
    logits.iter_mut().for_each(|(_, logit)| *logit += TEMPERATURE * gumbel(random));
    logits.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let &(_, highest) = logits.first()?;
    logits.retain(|&(_, logit)| logit >= highest - UNTHINKABLE);
    logits.truncate(width);
    Some(logits.into_iter().map(|(turn, logit)| Candidate::new(turn, logit)).collect())
}

/// Values run from minus one for a sure loss to one for a sure win.
struct PolicyRollouts<'a> {
    determinizer: &'a dyn Determinizer,
    depth: usize,
}

impl<'a> PolicyRollouts<'a> {
    fn new(determinizer: &'a dyn Determinizer, work: u64) -> Self {
        let depth = 2 * doublings(work).saturating_sub(8);
        Self { determinizer, depth: depth.clamp(SHALLOWEST, DEEPEST) }
    }

    /// Plays on by the policy. Gives the chances that this leads to, and the work that it took.
    fn play_on(&self, mut battle: Battle, mut luck: Luck, policy: &mut PolicyOutput) -> (Wdl, u64) {
        let &InfoState { side, weights, .. } = self.determinizer.info();
        let mut work = 0;
        let mut play = |turns: usize| {
            for _ in 0..turns {
                if battle.outcome().is_some() {
                    break;
                }
                policy.weigh(&battle, weights);
                work += OVERHEAD + policy.choices().len() as u64;
                battle.play(luck.draw(sharpened(policy.choices())), weights);
            }
            Wdl::in_battle(&battle, side, weights)
        };
        // Both parts are even, so that the same side is to move after each.
        let first_part = self.depth / 4 * 2;
        let halfway = play(first_part);
        let end = play(self.depth - first_part);
        (end.toward(halfway, HALFWAY_SHARE), work)
    }
}

/// The choices' odds at half the policy's temperature, where the likeliest has one. The policy plays
/// better so than when it explores.
fn sharpened(choices: &[Choice]) -> impl Iterator<Item = (Turn, f32)> + Clone {
    let highest = choices.iter().map(|choice| choice.odds).fold(0.0, f32::max);
    choices.iter().map(move |choice| {
        let ratio = choice.odds / highest;
        (choice.turn, ratio * ratio)
    })
}

impl Rollouts for PolicyRollouts<'_> {
    type Action = Turn;
    const STEP_WORK: u64 = 20_000;

    fn run_job(&self, turns: &[Turn], random: &mut Random) -> JobResult {
        let info = self.determinizer.info();
        let mut guess = info.battle.clone();
        guess.suppose(self.determinizer.guess(random));
        let seed = random.random();
        let mut policy = PolicyOutput::new();
        let mut result = JobResult { values: Vec::new(), work: 0 };
        for &turn in turns {
            let mut battle = guess.clone();
            battle.play(turn, info.weights);
            let (wdl, work) = self.play_on(battle, Luck::new(seed), &mut policy);
            result.values.push(wdl.value(CONTEMPT));
            result.work += OVERHEAD + work;
        }
        result
    }

    /// More as the jobs add up, and more in a game that is nearly decided, where all values lie close.
    fn trust(&self, jobs: u64, leading_value: f32) -> f32 {
        let is_small = self.determinizer.info().battle.variant().family() == Family::Small;
        let full_trust = if is_small { SMALL_TRUST } else { TRUST };
        let experience = (jobs as f32 / (jobs as f32 + AMPLE_JOBS)).sqrt();
        full_trust * experience / (1.1 - leading_value * leading_value).sqrt()
    }
}
