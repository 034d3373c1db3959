use fogtable_rules::army::{Army, Clash, Rank};

use super::PerRank;

/// What winning is worth, in the points of [`worths`].
pub(crate) const VICTORY: f32 = 600.0;

/// What each piece of an army is worth, given the head counts of what stands on each side.
pub(crate) fn worths(own: &PerRank, enemy: &PerRank) -> PerRank {
    // The fewer are left to do a job that no other rank can, the dearer each is.
    let scarcity = |rank| 1.0 / f32::max(own[rank], 1.0);
    PerRank::from_fn(|rank| match rank {
        Rank::Commander => 100.0,
        Rank::General => 70.0,
        Rank::Colonel => 45.0,
        Rank::Major => 30.0,
        Rank::Captain => 22.0,
        Rank::Lieutenant => 17.0,
        Rank::Sergeant => 15.0,
        Rank::Miner => 12.0 + 16.0 * scarcity(rank),
        Rank::Scout => 6.0 + 14.0 * scarcity(rank),
        Rank::Spy => 4.0 + 22.0 * enemy[Rank::Commander],
        Rank::Bomb => 25.0,
        Rank::Flag => VICTORY,
    })
}

/// How a strike is expected to go for the attacker.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Forecast {
    /// The worth taken, less the worth lost.
    pub(crate) gain: f32,
    /// The odds that the attacker advances and the game goes on.
    pub(crate) advance: f32,
}

impl Forecast {
    /// For an `attacker` worth `stake`, and a defender with these `odds` and `prizes`.
    pub(crate) fn new(
        army: &Army,
        attacker: Rank,
        stake: f32,
        odds: &PerRank,
        prizes: &PerRank,
    ) -> Self {
        let mut forecast = Self::default();
        for defender in Rank::ALL.into_iter().filter(|&rank| odds[rank] > 0.0) {
            let (gain, advance) = match army.clash(attacker, defender) {
                Clash::AttackerWins | Clash::SpyWins => (prizes[defender], 1.0),
                Clash::FlagTaken => (prizes[defender], 0.0),
                Clash::Tie => (prizes[defender] - stake, 0.0),
                Clash::DefenderWins => (-stake, 0.0),
            };
            forecast.gain += odds[defender] * gain;
            forecast.advance += odds[defender] * advance;
        }
        forecast
    }
}
