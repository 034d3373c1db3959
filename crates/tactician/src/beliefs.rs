//! The odds that one side gives to the ranks of the other's pieces.
//!
//! The network has met only some kinds of opponent. So each rank that comes to light scores it
//! against plain counting, and the worse it does, the further its odds are shrunk toward counting.

use arrayvec::ArrayVec;
use fogtable_rules::army::{Rank, RankSet};
use fogtable_rules::classic::Edition;
use multiversion::multiversion;

use crate::clues::{Clue, Clues, Context, TRUSTS};
use crate::features::level;
use crate::force::MOST_PIECES;
use crate::net::{LANES, Lanes, add_scaled, exp};
use crate::soldier::Soldier;
use crate::{Gradient, Variant, Weights, sinkhorn};

/// The network's lead over counting, in nats, at which each level of trust begins.
const LEADS: [f32; TRUSTS - 1] = [-3.0, -1.5, -0.5, 0.5, 1.5, 3.0];
/// What the network's logits are multiplied by at each level.
const SHRINKAGE: [f32; TRUSTS] = [0.15, 0.4, 0.7, 1.0, 1.0, 1.0, 1.0];
/// No lead grows past this either way, so that trust can be lost, and won back.
const LONGEST_LEAD: f32 = 5.0;
/// The lead that the network starts with against a stranger.
const STRANGERS_LEAD: f32 = -1.0;
/// The share of what a stranger's set-up suggests that is ignored in `duel`. No habits have been
/// counted in that game, and its armies disclose too little for a wrong trust to be mended in time.
const DUEL_DISCOUNT: f32 = 0.4;
/// No clues make a rank more or less likely than by this logit.
const STRONGEST_EVIDENCE: f32 = 9.0;
/// The weight of the logits' squares in the loss. Scaling undoes any shift of a rank's logits, so
/// without this they would drift.
const LOGIT_DECAY: f32 = 0.004;

/// Beliefs about one army. Pieces go by their numbers among its soldiers.
#[derive(Clone, Debug)]
pub(crate) struct Beliefs {
    clues: ArrayVec<Clues, MOST_PIECES>,
    context: Context,
    /// What is taken from each piece's logits, where its first clues are doubted.
    discounts: [Lanes; MOST_PIECES],
    /// The odds of each piece's ranks, before they are made to agree with the counts.
    likelihoods: [Lanes; MOST_PIECES],
    /// What each rank's likelihoods are multiplied by, to agree with the counts.
    scales: Lanes,
    /// How many of each rank the pieces of unknown rank have between them.
    unseen: Lanes,
    /// The logarithm of the odds that the network gave to all that was disclosed, less counting's.
    lead: f32,
    /// The pieces whose likelihoods are out of date, a bit each.
    stale: u64,
}

impl Beliefs {
    pub(crate) fn new(variant: &Variant, clues: ArrayVec<Clues, MOST_PIECES>) -> Self {
        Self {
            clues,
            context: Context::new(variant, 0, 0),
            discounts: [[0.0; _]; _],
            likelihoods: [[0.0; _]; _],
            scales: [1.0; _],
            unseen: [0.0; _],
            lead: 0.0,
            stale: u64::MAX,
        }
    }

    /// The odds of piece `n`'s ranks, as of the last update.
    #[inline(always)]
    pub(crate) fn odds(&self, n: usize) -> Lanes {
        sinkhorn::odds(&self.likelihoods[n], &self.scales)
    }

    /// Starts the network behind counting, before the first turn of an opponent of whom nothing is known.
    pub(crate) fn doubt(&mut self, variant: &Variant, weights: &Weights) {
        self.lead = STRANGERS_LEAD;
        if matches!(variant, Variant::Board(Edition::Duel, _)) {
            let context = Context::new(variant, self.trust(), 0);
            for (discount, clues) in self.discounts.iter_mut().zip(&self.clues) {
                add_scaled(discount, &clues.logits(context, weights), DUEL_DISCOUNT);
            }
        }
    }

    pub(crate) fn note(&mut self, n: usize, clue: Clue) {
        if self.clues[n].note(clue) {
            self.invalidate(n);
        }
    }

    /// Has the next update work out piece `n`'s odds again.
    pub(crate) const fn invalidate(&mut self, n: usize) {
        self.stale |= 1 << n;
    }

    /// Scores the network against counting, now that piece `n` proves to have one of `ranks`.
    pub(crate) fn score(&mut self, soldiers: &[Soldier], n: usize, ranks: RankSet) {
        let before = soldiers[n].seen;
        let share = |odds: Lanes| {
            let sum = |set: RankSet| set.iter().map(|rank| odds[rank.index()]).sum::<f32>() + 1e-6;
            sum(before & ranks) / sum(before)
        };
        let ratio = share(self.odds(n)) / share(self.by_counting(soldiers, n));
        self.lead = (self.lead + libm::logf(ratio)).clamp(-LONGEST_LEAD, LONGEST_LEAD);
    }

    /// Brings the odds up to date, with `rounds` of scaling. Says whether they may have changed.
    pub(crate) fn update(
        &mut self,
        soldiers: &[Soldier],
        variant: &Variant,
        weights: &Weights,
        rounds: usize,
    ) -> bool {
        let has_news = self.stale != 0;
        if has_news {
            update(self, soldiers, variant, weights, rounds);
        }
        has_news
    }

    /// Adds to `gradient` the slope of the log-loss of the true ranks of the `hidden` pieces, and
    /// returns that loss.
    pub(crate) fn learn(
        &self,
        soldiers: &[Soldier],
        hidden: &[usize],
        weights: &Weights,
        gradient: &mut Gradient,
    ) -> f32 {
        // The slope is that of odds which agree with the counts, as a turn's scaling does not quite.
        let scales = self.rescaled(soldiers, sinkhorn::ROUNDS_AFRESH / 4);
        let mut loss = 0.0;
        for &n in hidden {
            let rank = soldiers[n].rank.index();
            let mut errors = sinkhorn::odds(&self.likelihoods[n], &scales);
            loss -= libm::logf(errors[rank]);
            errors[rank] -= 1.0;
            let slopes = errors.map(|error| error * SHRINKAGE[self.trust()]);
            backward(&self.clues[n], self.context, slopes, weights, gradient);
        }
        loss
    }

    /// The scales after so many more `rounds`.
    #[inline(always)]
    fn rescaled(&self, soldiers: &[Soldier], rounds: usize) -> Lanes {
        let mut scales = self.scales;
        for _ in 0..rounds {
            let pieces = soldiers.iter().zip(&self.likelihoods);
            let strangers = pieces.filter(|(soldier, _)| soldier.seen.only().is_none());
            scales = sinkhorn::rescale(strangers.map(|(_, it)| it), &self.unseen, &scales);
        }
        scales
    }

    fn trust(&self) -> usize {
        level(self.lead, LEADS)
    }

    /// Piece `n`'s odds for one who shares the Flag and Bombs evenly among the pieces that may be
    /// those, and the troops among the rest.
    fn by_counting(&self, soldiers: &[Soldier], n: usize) -> Lanes {
        let may_be_fixed =
            |it: &&Soldier| it.seen.only().is_none() && !it.seen.is_within(RankSet::MOBILE);
        let (troops, fixed) = self.unseen.split_at(Rank::Flag.index());
        let mut odds = self.unseen;
        if may_be_fixed(&&soldiers[n]) {
            let suspects = soldiers.iter().filter(may_be_fixed).count() as f32;
            let spare = (suspects - fixed.iter().sum::<f32>()).max(0.0);
            let share = spare / troops.iter().sum::<f32>().max(1.0);
            odds[..troops.len()].iter_mut().for_each(|odds| *odds *= share);
        }
        odds
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn update(
    beliefs: &mut Beliefs,
    soldiers: &[Soldier],
    variant: &Variant,
    weights: &Weights,
    rounds: usize,
) {
    let army = variant.army();
    let mut unseen = sinkhorn::lanes(&Rank::ALL.map(|rank| army.count(rank) as f32));
    for rank in soldiers.iter().filter_map(|soldier| soldier.seen.only()) {
        unseen[rank.index()] -= 1.0;
    }
    let deployed = soldiers.iter().filter(|soldier| soldier.has_moved()).count();
    let context = Context::new(variant, beliefs.trust(), deployed);
    let stale = if context == beliefs.context { beliefs.stale } else { u64::MAX };
    let shrinkage = SHRINKAGE[beliefs.trust()];
    for (n, soldier) in soldiers.iter().enumerate().filter(|(n, _)| stale >> n & 1 == 1) {
        let mut likelihoods = [1.0; LANES];
        if soldier.seen.only().is_none() {
            let mut logits = beliefs.clues[n].logits(context, weights);
            add_scaled(&mut logits, &beliefs.discounts[n], -1.0);
            for (likelihood, logit) in likelihoods.iter_mut().zip(logits) {
                *likelihood = exp(shrinkage * logit.clamp(-STRONGEST_EVIDENCE, STRONGEST_EVIDENCE));
            }
        }
        beliefs.likelihoods[n] = [0.0; LANES];
        for rank in soldier.seen.iter().map(Rank::index) {
            beliefs.likelihoods[n][rank] = likelihoods[rank];
        }
    }
    beliefs.context = context;
    beliefs.unseen = unseen;
    beliefs.scales = beliefs.rescaled(soldiers, rounds);
    beliefs.stale = 0;
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn backward(
    clues: &Clues,
    context: Context,
    mut slopes: Lanes,
    weights: &Weights,
    gradient: &mut Gradient,
) {
    add_scaled(&mut slopes, &clues.logits(context, weights), LOGIT_DECAY);
    clues.backward(context, &slopes, weights, gradient);
}
