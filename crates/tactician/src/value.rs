//! The odds of winning a position. They are worked out with nothing hidden, but knowing what each
//! side has yet to find out, and so are for a guessed position or for training, never for a choice
//! in the true one.

use arrayvec::ArrayVec;
use fogtable_rules::army::{Clash, Rank, Side};
use fogtable_rules::{Outcome, Square};
use multiversion::multiversion;

use crate::force::Force;
use crate::geometry::{advance, beside, two_off};
use crate::net::{HEAD_ROWS, Head, OUTPUTS, Row};
use crate::peril::{open_doors, scout_posts, shelter};
use crate::soldier::{EXPOSURES, ROLES};
use crate::table::{RowId, level, tables};
use crate::terms::{TROOPS, might};
use crate::{Battle, Brain, policy, softmax};

pub(crate) const HEAD: Head = Head(policy::END);
/// The network learns what to add to this many times the logarithm of the armies' ratio of might.
const BY_MIGHT: f32 = 1.5;

tables! {
    HEAD.0 + HEAD_ROWS;
    BIAS[1];
    VARIANT[3, 2];
    CLOCK[8];
    /// The rest have a first half for the side that is appraised, and a second for its enemy.
    COUNT[2, Rank::COUNT, 9];
    TROOP_COUNT[2, 10];
    TROOP[2, TROOPS, EXPOSURES, 4];
    SUPREME[2, 5, 2];
    KNOWN_BOMBS[2, 7];
    STILL[2, 10];
    CONTACT[2, 2, 2, TROOPS, 3, 2];
    GAMBLE[2, 2, ROLES, 4, 2];
    HUNT[2, ROLES, 5];
    FLAG_ODDS[2, 7, 3];
    RACE[2, 8, 5, 3];
    FLAG_IN_REACH[2, 2, 4];
    DOORS[2, 4, 3, 3];
    WAY_IN[2, 3, 4];
    MINES[2, 7, 4];
    pub(crate) const END;
}

/// The odds of a win, a draw and a loss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fortunes(pub [f32; OUTPUTS]);

impl Fortunes {
    /// `side`'s, in a game that has ended.
    pub fn of(outcome: Outcome<Side>, side: Side) -> Self {
        Self([Some(side), None, Some(side.enemy())].map(|winner| (outcome.winner == winner).into()))
    }

    /// The same as the other side sees them.
    pub const fn reversed(self) -> Self {
        let [win, draw, loss] = self.0;
        Self([loss, draw, win])
    }

    /// One for a win, minus one for a loss, and minus `contempt` for a draw.
    pub fn worth(self, contempt: f32) -> f32 {
        let [win, draw, loss] = self.0;
        win - loss - contempt * draw
    }
}

/// How a battle stands for one side.
#[derive(Clone, Debug)]
pub struct Appraisal {
    /// That side's fortunes.
    pub fortunes: Fortunes,
    facts: Facts,
    sum: Row,
}

type Facts = ArrayVec<RowId, 256>;

impl Appraisal {
    /// Appraises a battle that has not ended.
    pub fn new(battle: &Battle, side: Side, brain: &Brain) -> Self {
        appraise(battle, side, brain)
    }

    /// Adds to `gradient` the slope of the log-loss, if the true fortunes are `target`.
    pub fn learn(&self, target: Fortunes, brain: &Brain, gradient: &mut [Row]) {
        learn(self, target, &brain.rows, gradient);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn appraise(battle: &Battle, side: Side, brain: &Brain) -> Appraisal {
    appraise_portably(battle, side, brain)
}

#[inline(always)]
pub(crate) fn appraise_portably(battle: &Battle, side: Side, brain: &Brain) -> Appraisal {
    let mut facts = Facts::new();
    facts.extend([
        BIAS.row([0]),
        VARIANT.row([battle.terms.variant(), usize::from(battle.position.mover() == side)]),
        CLOCK.row([level(battle.clock, [4, 9, 16, 26, 40, 60, 82])]),
    ]);
    for (half, side) in [side, side.enemy()].into_iter().enumerate() {
        let (own, enemy) = (&battle.forces[side], &battle.forces[side.enemy()]);
        let camp = Camp {
            battle,
            side,
            half,
            own,
            enemy,
            moves: (battle.position.mover() == side).into(),
        };
        camp.describe_army(&mut facts);
        camp.describe_flag(&mut facts);
        camp.describe_fights(&mut facts);
    }
    let sum = Row::ZERO.plus(&brain.rows, &facts);
    let [own, enemy] = [side, side.enemy()].map(|side| might(&battle.forces[side].head_count()));
    let lead = BY_MIGHT * libm::logf(own / enemy);
    let [win, draw, loss] = HEAD.outputs(&brain.rows, &sum);
    let mut odds = [win + lead, draw, loss - lead];
    softmax(&mut odds);
    Appraisal { fortunes: Fortunes(odds), facts, sum }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn learn(appraisal: &Appraisal, target: Fortunes, weights: &[Row], gradient: &mut [Row]) {
    let slopes: [f32; OUTPUTS] = std::array::from_fn(|n| appraisal.fortunes.0[n] - target.0[n]);
    HEAD.backward(weights, &appraisal.sum, slopes, gradient).scatter(gradient, &appraisal.facts);
}

/// One side of the appraisal.
struct Camp<'a> {
    battle: &'a Battle,
    side: Side,
    half: usize,
    /// One if it is this side's turn.
    moves: usize,
    own: &'a Force,
    enemy: &'a Force,
}

impl Camp<'_> {
    #[inline(always)]
    fn describe_army(&self, facts: &mut Facts) {
        let Self { half, own, enemy, .. } = *self;
        facts.extend((0..Rank::COUNT).map(|rank| COUNT.row([half, rank, own.counts[rank].into()])));
        for at in own.troops {
            let (soldier, depth) = (own.soldier(at), level(advance(self.side, at), [3, 5, 7]));
            // A low rank that has never stirred says no more than the counts do.
            if soldier.exposure() > 0 || soldier.role() < 2 {
                facts.push(TROOP.row([half, soldier.rank.index(), soldier.exposure(), depth]));
            }
        }
        let best_enemy =
            enemy.counts[..TROOPS].iter().position(|&count| count > 0).unwrap_or(TROOPS - 1);
        let above: u8 = own.counts[..best_enemy].iter().sum();
        let still = self.battle.position.pieces(self.side) - own.moved;
        let known =
            (still - own.troops).filter(|&at| own.soldier(at).seen.only().is_some()).count();
        facts.extend([
            TROOP_COUNT.row([half, level(own.troops.size(), [2, 3, 4, 5, 7, 10, 14, 19, 25])]),
            SUPREME.row([half, level(above, [1, 2, 3, 5]), (own.counts[best_enemy] > 0).into()]),
            KNOWN_BOMBS.row([half, known.min(6)]),
            STILL
                .row([half, level(still.size() as usize - known, [2, 3, 4, 6, 8, 11, 15, 20, 27])]),
        ]);
    }

    #[inline(always)]
    fn describe_flag(&self, facts: &mut Facts) {
        let Self { battle, half, own, enemy, .. } = *self;
        let (flag, shelter) = (own.flag, shelter(battle, self.side));
        let odds = own.prospects(flag).odds[Rank::Flag.index()];
        facts.extend([
            FLAG_ODDS.row([half, level(odds, [0.04, 0.08, 0.15, 0.25, 0.45, 0.8]), shelter]),
            WAY_IN.row([half, shelter, enemy.counts[Rank::Miner.index()].min(3).into()]),
        ]);
        let gets_in = |&at: &Square| shelter < 2 || enemy.soldier(at).rank == Rank::Miner;
        if let Some(intruder) = { enemy.troops }.filter(gets_in).min_by_key(|at| at.steps_to(flag))
        {
            let (rank, way) = (enemy.soldier(intruder).rank, intruder.steps_to(flag));
            let guards = { own.troops }.filter(|&at| own.soldier(at).rank <= rank);
            let guard = guards.map(|at| at.steps_to(flag)).min().unwrap_or(99);
            let race = i16::from(guard) - i16::from(way) - self.moves as i16;
            let way = level(way, [2, 3, 4, 5, 7, 9, 12]);
            facts.push(RACE.row([half, way, level(race, [-3, -1, 1, 50]), shelter]));
        }
        let (mines, scouts) = (battle.position.mines(self.side), enemy.counts[Rank::Scout.index()]);
        let doors = open_doors(battle, self.side, battle.empty());
        facts.push(DOORS.row([half, doors, scouts.min(2).into(), level(odds, [0.15, 0.4])]));
        let mut posts = scout_posts(&battle.terms, flag, battle.empty(), mines) & enemy.troops;
        if posts.any(|at| beside(flag).has(at) || enemy.soldier(at).rank == Rank::Scout) {
            facts.push(FLAG_IN_REACH.row([half, self.moves, level(odds, [0.1, 0.25, 0.6])]));
        }
        if battle.terms.is_electronic() {
            let (hidden, close) = (mines - own.mines.found, mines & beside(flag));
            facts.push(MINES.row([half, hidden.size() as usize, close.size().min(3) as usize]));
        }
    }

    /// What this side's troops could attack, now or soon.
    #[inline(always)]
    fn describe_fights(&self, facts: &mut Facts) {
        let Self { battle, half, moves, own, enemy, .. } = *self;
        let (enemies, matchups) =
            (battle.position.pieces(self.side.enemy()), battle.terms.matchups());
        // The other side's facts must fit too.
        let room = facts.len() + 40;
        for at in own.troops & (enemies.beside() | enemy.moved.beside().beside()) {
            let soldier = own.soldier(at);
            for foe_at in (beside(at) & enemies) | (two_off(at) & enemy.moved) {
                let (foe, far) = (enemy.soldier(foe_at), usize::from(!beside(at).has(foe_at)));
                let wins = enemy.prospects(foe_at).wins[soldier.rank.index()];
                let clash = matchups.clash(soldier.rank, foe.rank);
                if facts.len() >= room {
                    break;
                } else if clash.attacker_survives() && foe.rank.index() < TROOPS {
                    let (nerve, is_known) =
                        (level(wins, [0.5, 0.95]), soldier.seen.only().is_some());
                    facts.push(CONTACT.row([
                        half,
                        moves,
                        far,
                        foe.rank.index(),
                        nerve,
                        is_known.into(),
                    ]));
                } else if far == 0 && clash == Clash::DefenderWins {
                    let (nerve, is_bomb) = (level(wins, [0.3, 0.6, 0.85]), foe.rank == Rank::Bomb);
                    facts.push(GAMBLE.row([half, moves, soldier.role(), nerve, is_bomb.into()]));
                }
            }
        }
        let is_quarry = |&at: &Square| enemy.soldier(at).seen.only().is_some();
        for quarry in { enemy.moved }.filter(is_quarry).take(8) {
            let prey = enemy.soldier(quarry);
            let beats =
                |&at: &Square| matchups.clash(own.soldier(at).rank, prey.rank).attacker_survives();
            if let Some(gap) = { own.moved }.filter(beats).map(|at| at.steps_to(quarry)).min() {
                facts.push(HUNT.row([half, prey.role(), level(gap, [3, 4, 6, 9])]));
            }
        }
    }
}
