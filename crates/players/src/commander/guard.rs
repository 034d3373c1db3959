use fogtable_rules::army::{Rank, RankSet, Side};
use fogtable_rules::{Bitboard, Square};

use super::{Beliefs, Campaign};
use crate::army::PerRank;

/// An enemy fewer steps than this from the Flag is an intruder.
const ALARM_STEPS: u8 = 7;
/// Points lost for an intruder at the Flag that no piece can stop.
const PERIL: f32 = 80.0;
/// The share of a defender's use that is lost for each step by which it trails an intruder.
const LAG: f32 = 0.15;
/// The share of an intruder's peril that is paid for removing it.
const BOUNTY: f32 = 0.3;
/// Points for each neighbour of the Flag while a Scout could use the gap.
const COVER: f32 = 6.0;

/// The safety of one side's Flag: cover against Scouts, and a defender in time for each intruder.
pub(super) struct Guard {
    flag: Square,
    posts: Bitboard,
    defenders: Vec<(Square, Rank)>,
    intruders: Vec<Intruder>,
    cover: f32,
}

struct Intruder {
    square: Square,
    peril: f32,
    /// The odds that a defender of each rank would remove it.
    stopped_by: PerRank,
}

impl Guard {
    /// The guard of `side`'s Flag, which it cares for as much as `vigilance`, from zero to one.
    pub(super) fn new<View: Campaign>(
        view: &View,
        side: Side,
        enemy: &Beliefs,
        vigilance: f32,
    ) -> Option<Self> {
        let flag = view.roster().squares(side, RankSet::of(Rank::Flag)).next()?;
        let pieces = view.roster().of(side).filter_map(|p| p.square.zip(p.ranks.only()));
        let intruder = |(square, odds): (Square, &PerRank)| {
            let steps_come = ALARM_STEPS.checked_sub(square.steps_to(flag))?;
            let nearness = f32::from(steps_come) / f32::from(ALARM_STEPS);
            let falls = |rank, other| {
                f32::from(!view.roster().army().clash(rank, other).defender_survives())
            };
            let stopped_by = PerRank::from_fn(|rank| odds.expect(|other| falls(rank, other)));
            Some(Intruder {
                square,
                peril: vigilance * PERIL * nearness * view.menace(side, odds),
                stopped_by,
            })
        };
        Some(Self {
            flag,
            posts: View::cover(flag),
            defenders: pieces.filter(|&(_, rank)| RankSet::MOBILE.has(rank)).collect(),
            intruders: enemy.census.standing().filter_map(intruder).collect(),
            cover: vigilance * COVER * enemy.census.head_count()[Rank::Scout].min(1.0),
        })
    }

    /// The points of safety gained when the piece on `from` stands on `to` instead.
    pub(super) fn shift(&self, from: Square, to: Square) -> f32 {
        let covering = f32::from(self.posts.has(to)) - f32::from(self.posts.has(from));
        let defending = |intruder: &Intruder| {
            let before = self.defence(intruder, |square| square);
            let after = self.defence(intruder, |square| if square == from { to } else { square });
            intruder.peril * (after - before)
        };
        let others = self.intruders.iter().filter(|intruder| intruder.square != to);
        self.cover * covering + others.map(defending).sum::<f32>()
    }

    /// The points, besides its worth, for removing the enemy on `square`.
    pub(super) fn bounty(&self, square: Square) -> f32 {
        let intruder = self.intruders.iter().find(|intruder| intruder.square == square);
        intruder.map_or(0.0, |intruder| BOUNTY * intruder.peril)
    }

    /// From zero to one, how well the best defender holds `intruder`, with each one `placed` anew.
    fn defence(&self, intruder: &Intruder, placed: impl Fn(Square) -> Square) -> f32 {
        let in_time = intruder.square.steps_to(self.flag) - 1;
        let holds = |&(square, rank): &(Square, Rank)| {
            let behind = placed(square).steps_to(self.flag).saturating_sub(in_time);
            intruder.stopped_by[rank] * (1.0 - LAG * f32::from(behind))
        };
        self.defenders.iter().map(holds).fold(0.0, f32::max)
    }
}
