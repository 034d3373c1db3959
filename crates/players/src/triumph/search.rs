//! Tries the most appealing turns in guessed battles, where both sides play on by their urges.

use fogtable_rules::Random;
use fogtable_rules::army::Side;
use fogtable_rules::triumph::{Turn, View};
use rand::RngExt;

use super::guesser::Guesser;
use super::skirmish::Skirmish;
use super::standing;
use super::urges::{self, Temper};
use super::weights::{ASSETS, URGES};
use crate::Stop;
use crate::halving::{Candidate, JobResult, Rollouts, Search};

/// The most turns that are tried, and for how many more each rollout goes on.
const WIDEST: u32 = 8;
const DEPTH: usize = 12;
/// How much logit the difference between a sure win and a sure loss outweighs.
const TRUST: f32 = 200.0;
/// A draw is a little worse than an even game.
const DRAW: f32 = 0.4;

/// For a view whose seat is to move. Each doubling of the `work` lets in one more candidate.
pub(super) fn prepare<'a>(
    view: &'a View,
    work: u64,
    stop: &'a Stop,
    random: &mut Random,
) -> Search<'a, UrgeRollouts<'a>> {
    let guesser = Guesser::new(view);
    let mut logits = urges::weigh(&guesser.skirmish(random), &Temper::SOUND, &URGES);
    logits.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    logits.truncate(work.max(4).ilog2().min(WIDEST) as usize);
    let candidates = logits.into_iter().map(|(turn, logit)| Candidate::new(turn, logit));
    let rollouts = UrgeRollouts { guesser, side: view.front.mover };
    Search::new(rollouts, candidates.collect(), random.random(), stop)
}

/// Work is counted in rollouts. Values run from zero for a sure loss to one for a sure win.
pub(super) struct UrgeRollouts<'a> {
    guesser: Guesser<'a>,
    side: Side,
}

impl Rollouts for UrgeRollouts<'_> {
    type Action = Turn;
    const STEP_WORK: u64 = 100;

    fn run_job(&self, turns: &[Turn], random: &mut Random) -> JobResult {
        let guess = self.guesser.skirmish(random);
        let luck = random.random();
        let values = turns.iter().map(|&turn| play_on(guess, turn, luck, self.side));
        JobResult { values: values.collect(), work: turns.len() as u64 }
    }

    fn trust(&self, _jobs: u64, _leading_value: f32) -> f32 {
        TRUST
    }
}

fn play_on(mut skirmish: Skirmish, first: Turn, luck: [f32; DEPTH], side: Side) -> f32 {
    skirmish.play(first);
    let mut luck = luck.into_iter();
    loop {
        if let Some(outcome) = skirmish.position.outcome() {
            return outcome.winner.map_or(DRAW, |winner| f32::from(winner == side));
        }
        let Some(turn) =
            luck.next().and_then(|luck| urges::draw(&skirmish, &Temper::SOUND, &URGES, luck))
        else {
            return standing::chances(&standing::leads(&skirmish, side), &ASSETS);
        };
        skirmish.play(turn);
    }
}
