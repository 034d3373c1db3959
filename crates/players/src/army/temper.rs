use fogtable_rules::Random;
use fogtable_rules::army::{Rank, RankSet, Roster, Side};
use rand::RngExt;

use super::{Census, PerRank, worths};

/// After this many quiet turns, a side that is level counts its own losses at half.
const PATIENT_TURNS: u64 = 50;
/// Under a short quiet limit, that comes after one part in this many of the limit.
const PATIENT_PART: u64 = 4;
/// However long a game drags on, a piece is not given away for nothing.
const LEAST_PATIENCE: f32 = 0.1;
/// No lead makes a side more restless than this one does.
const GREATEST_LEAD: f32 = 1.5;

/// The habits of one strength. The weaker ones have a beginner's faults.
pub(crate) struct Temper {
    /// The odds, each turn, of forgetting what is known of an enemy piece.
    pub(crate) forgetfulness: f64,
    /// How much it cares for its Flag or treasure, from zero to one.
    pub(crate) vigilance: f32,
    /// How much it wants the enemy's, from zero to one. A beginner would rather take pieces.
    pub(crate) ambition: f32,
    /// How much its own losses count beside the enemy's.
    pub(crate) caution: f32,
    /// The odds that it gives a stronger enemy of striking a piece that comes alongside.
    pub(crate) wariness: f32,
    /// The most points that chance adds to a turn.
    pub(crate) whim: f32,
}

/// How long the game has gone with nothing removed, and the limit on that; 0 is none.
pub(crate) struct Lull {
    pub(crate) turns: u32,
    pub(crate) limit: u64,
}

/// What pieces are worth to one side, this turn.
pub(crate) struct Stock {
    /// Its own.
    pub(crate) stakes: PerRank,
    /// The enemy's.
    pub(crate) prizes: PerRank,
}

impl Stock {
    /// Weighs both armies, and then lets `enemies` slip its mind as its temper has it.
    pub(crate) fn take(
        roster: &Roster,
        side: Side,
        enemies: &mut Census,
        lull: Lull,
        temper: &Temper,
        random: &mut Random,
    ) -> Self {
        let own = PerRank::from_fn(|rank| roster.squares(side, RankSet::of(rank)).size() as f32);
        let enemy = enemies.head_count();
        let (mut stakes, mut prizes) = (worths(&own, &enemy), worths(&enemy, &own));
        let patience = lull.patience(might(&own, &stakes) / might(&enemy, &prizes));
        for rank in RankSet::MOBILE.iter() {
            stakes[rank] *= temper.caution * patience;
        }
        prizes[Rank::Flag] *= temper.ambition;
        enemies.forget(|| random.random_bool(temper.forgetfulness));
        Self { stakes, prizes }
    }
}

/// The worth of all that can fight.
fn might(head_count: &PerRank, worths: &PerRank) -> f32 {
    head_count.within(RankSet::MOBILE).expect(|rank| worths[rank])
}

impl Lull {
    /// From one down towards zero as the game stays quiet, and the sooner the greater `lead`, the
    /// side's might over its enemy's.
    fn patience(&self, lead: f32) -> f32 {
        let patient_turns = match self.limit {
            0 => PATIENT_TURNS,
            limit => PATIENT_TURNS.min(limit.div_ceil(PATIENT_PART)),
        };
        let boredom = lead.min(GREATEST_LEAD) * self.turns as f32 / patient_turns as f32;
        (1.0 / (1.0 + boredom * boredom)).max(LEAST_PATIENCE)
    }
}
