//! Tries the policy's best turns in guessed positions, and plays on from each by the policy, so that
//! both sides act only on what they would know.

use fogtable_rules::Random;
use fogtable_tactician::{Appraisal, Battle, Choice, Fortunes, Menu};
use rand::RngExt;

use super::{Campaign, Turn};
use crate::Stop;

/// The fewest turns that a trial is played on for, and the most.
const SHALLOWEST: usize = 6;
const DEEPEST: usize = 20;
/// Playing a turn takes about as long as weighing so many.
const OVERHEAD: u64 = 12;
/// How much chance there is in the choice, where the policy's own is one. It keeps bluffs alive.
const WHIM: f32 = 0.5;
/// How much of the policy's score a whole unit of worth outweighs, after very many trials.
const TRUST: f32 = 150.0;
const HALF_TRUST_TRIALS: f32 = 40.0;
/// A turn that the policy likes so much less than its best is not tried. The trials are played by
/// that policy, whose later slips can make giving a piece away look wise.
const UNTHINKABLE: f32 = 14.0;
/// What a draw costs, where a loss costs one.
const CONTEMPT: f32 = 0.3;

/// A turn, and how it has fared.
pub(super) struct Candidate {
    pub(super) turn: Turn,
    /// How much the policy likes it, with some chance added.
    liking: f32,
    /// Its mean worth in the trials, from minus one for a sure loss to one for a sure win.
    pub(super) worth: f32,
}

pub(super) struct Search<'a, C> {
    campaign: &'a C,
    /// How many turns it may have the policy weigh, in all its trials.
    work: u64,
    spent: u64,
    stop: &'a Stop,
    menu: Box<Menu>,
    /// How many trials each candidate that is left has had.
    trials: u32,
}

impl<'a, C: Campaign> Search<'a, C> {
    pub(super) fn new(campaign: &'a C, work: u64, stop: &'a Stop) -> Self {
        Self { campaign, work, spent: 0, stop, menu: Menu::new(), trials: 0 }
    }

    /// Sequential halving: the work is shared evenly among rounds, and each drops the worse half.
    pub(super) fn best_turn(mut self, random: &mut Random) -> Option<Turn> {
        let width = self.scale().saturating_sub(10).max(2);
        let mut candidates = self.candidates(width, WHIM, random)?;
        let rounds = candidates.len().next_power_of_two().ilog2();
        for round in 1..=rounds {
            self.try_out(&mut candidates, self.work * u64::from(round) / u64::from(rounds), random);
            let trust = self.trust(&candidates);
            let merit = |candidate: &Candidate| candidate.liking + trust * candidate.worth;
            candidates.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            candidates.truncate(candidates.len().div_ceil(2));
        }
        candidates.first().map(|best| best.turn)
    }

    /// The policy's `width` favourites and `played`, all tried alike.
    pub(super) fn compare(
        mut self,
        played: Turn,
        width: usize,
        random: &mut Random,
    ) -> Option<Vec<Candidate>> {
        let mut candidates = self.candidates(width, 0.0, random)?;
        if candidates.iter().all(|candidate| candidate.turn != played) {
            candidates.push(Candidate { turn: played, liking: f32::MIN, worth: 0.0 });
        }
        self.try_out(&mut candidates, self.work, random);
        Some(candidates)
    }

    /// Each doubling of the work is shared among more trials, more candidates and longer trials.
    fn scale(&self) -> usize {
        self.work.max(1).ilog2() as usize
    }

    fn candidates(&self, width: usize, whim: f32, random: &mut Random) -> Option<Vec<Candidate>> {
        let briefing = self.campaign.briefing();
        let candidate = |choice: &Choice| Candidate {
            turn: choice.turn,
            liking: choice.score + whim * gumbel(random),
            worth: 0.0,
        };
        let mut all: Vec<_> =
            briefing.menu(&briefing.battle)?.choices().iter().map(candidate).collect();
        all.sort_by(|a, b| b.liking.total_cmp(&a.liking));
        let least = all.first()?.liking - UNTHINKABLE;
        all.retain(|candidate| candidate.liking >= least);
        all.truncate(width);
        Some(all)
    }

    /// How much the trials count beside the policy: more as they add up, and more in a game that is
    /// nearly decided, where all worths lie close together.
    fn trust(&self, candidates: &[Candidate]) -> f32 {
        let (trials, worth) = (self.trials as f32, candidates[0].worth);
        TRUST * trials / (trials + HALF_TRUST_TRIALS) / (1.1 - worth * worth).sqrt()
    }

    /// Every candidate meets the same guesses and the same luck, so that little but its own merit
    /// sets it apart.
    fn try_out(&mut self, candidates: &mut [Candidate], until: u64, random: &mut Random) {
        let depth = (2 * self.scale().saturating_sub(9)).clamp(SHALLOWEST, DEEPEST);
        let mut world = self.campaign.briefing().battle.clone();
        while self.spent < until && !self.stop.is_raised() {
            world.suppose(self.campaign.guess(random));
            let mut luck = [0.0; DEEPEST];
            luck[..depth].fill_with(|| random.random());
            self.trials += 1;
            for candidate in &mut *candidates {
                let worth =
                    self.play_on(world.clone(), candidate.turn, &luck[..depth]).worth(CONTEMPT);
                candidate.worth += (worth - candidate.worth) / self.trials as f32;
            }
        }
    }

    fn play_on(&mut self, mut battle: Battle, first: Turn, luck: &[f32]) -> Fortunes {
        let (side, brain) = (self.campaign.briefing().side, self.campaign.briefing().brain);
        self.spent += OVERHEAD;
        battle.play(first, brain);
        let mut luck = luck.iter();
        loop {
            match (battle.outcome(), luck.next()) {
                (Some(outcome), _) => return Fortunes::of(outcome, side),
                (None, None) => return Appraisal::new(&battle, side, brain).fortunes,
                (None, Some(&quantile)) => {
                    self.menu.weigh(&battle, brain);
                    self.spent += OVERHEAD + self.menu.choices().len() as u64;
                    battle.play(self.menu.choices()[self.menu.at_quantile(quantile)].turn, brain);
                }
            }
        }
    }
}

/// Noise that, added to scores, makes each the highest as often as their softmax says.
pub(super) fn gumbel(random: &mut Random) -> f32 {
    -libm::logf(-libm::logf(random.random_range(1e-7..0.999_999)))
}
