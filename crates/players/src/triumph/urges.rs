//! Triumph's policy: how much the mover likes each turn at a glance, by what it knows. A turn's logit
//! is a weighted sum of its features.

use arrayvec::ArrayVec;
use fogtable_rules::army::Side;
use fogtable_rules::junior::{CASTLES, FIELD, Role, Tower};
use fogtable_rules::triumph::Turn;
use fogtable_rules::{Bitboard, Square};
use strum::EnumCount;

use super::road::Road;
use super::skirmish::Skirmish;

/// Each castle has four ways to go, and a row of them may try each tower.
const MOST_TURNS: usize = 4 * CASTLES + FIELD.files() as usize * Tower::ALL.len();
/// No turn is better than trying a tower, for one who has any ambition.
const TOWER: f32 = 1000.0;
/// An enemy in so many rows from the back is an intruder.
const GUARDED_ROWS: u8 = 6;
/// After so many quiet turns, each one more adds to attacks and steps forward.
const PATIENT_TURNS: u32 = 16;
const IMPATIENCE: f32 = 0.15;

/// A feature of a turn.
#[derive(Clone, Copy, Debug, strum::EnumCount, strum::VariantArray)]
pub(super) enum Urge {
    Attacking,
    Taking,
    Losing,
    Unmasking,
    Breaching,
    Repelling,
    StoppingARunner,
    MarchingAChampion,
    MarchingALion,
    MarchingAMagician,
    MarchingARoyal,
    MarchingATrickster,
    MarchingDeep,
    MarchingWithALead,
    Running,
    WinningTheRace,
    BarringTheRoad,
    MeetingPrey,
    LeavingPrey,
    MeetingDanger,
    LeavingDanger,
    /// Closing on the deepest intruder, if it is sure to fall, and more in the back row.
    Hunting,
    NearingAnIntruder,
}

/// A number for each [`Urge`].
pub(super) type Urges = [f32; Urge::COUNT];

/// The habits of one strength. The weaker ones have a beginner's faults.
pub(super) struct Temper {
    /// The odds, each turn, of forgetting who lives in an enemy castle.
    pub(super) forgetfulness: f64,
    /// What it adds to the appeal of any attack.
    pub(super) greed: f32,
    /// How much it minds losing a castle, from zero to one.
    pub(super) caution: f32,
    /// How much it cares for its own towers, from zero to one.
    pub(super) vigilance: f32,
    /// How much it makes for the enemy's, from zero to one.
    pub(super) ambition: f32,
    /// How far it strays from the turn that it likes best: one for as far as in self-play.
    pub(super) temperature: f32,
}

impl Temper {
    pub(super) const SOUND: Self = Self {
        forgetfulness: 0.0,
        greed: 0.0,
        caution: 1.0,
        vigilance: 1.0,
        ambition: 1.0,
        temperature: 1.0,
    };

    /// What `urge` counts for with this temper, where it counts for one with a sound one.
    const fn heed(&self, urge: Urge) -> f32 {
        use Urge::*;
        match urge {
            Losing | MeetingDanger | LeavingDanger => self.caution,
            Breaching | MarchingDeep | MarchingWithALead | Running | WinningTheRace => {
                self.ambition
            }
            Repelling | StoppingARunner | BarringTheRoad | Hunting | NearingAnIntruder => {
                self.vigilance
            }
            _ => 1.0,
        }
    }
}

/// The mover's legal turns, each with its logit.
pub(super) fn weigh(
    skirmish: &Skirmish,
    temper: &Temper,
    weights: &Urges,
) -> ArrayVec<(Turn, f32), MOST_TURNS> {
    let scene = Scene::new(skirmish);
    let mut turns = ArrayVec::new();
    skirmish.position.turns().for_each(|turn| {
        let mut logit = scene.bias(turn, temper);
        scene.describe(turn, |urge, amount| {
            logit += weights[urge as usize] * temper.heed(urge) * amount
        });
        turns.push((turn, logit));
    });
    turns
}

/// A turn drawn by its logit, where `quantile` is from zero to one.
pub(super) fn draw(
    skirmish: &Skirmish,
    temper: &Temper,
    weights: &Urges,
    quantile: f32,
) -> Option<Turn> {
    let mut turns = weigh(skirmish, temper, weights);
    let highest = turns.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for (_, logit) in &mut turns {
        total += libm::expf((*logit - highest) / temper.temperature);
        *logit = total;
    }
    let reached = turns.iter().find(|&&(_, sum)| sum > quantile * total);
    reached.or(turns.last()).map(|&(turn, _)| turn)
}

/// What all the turns of one position share.
pub(super) struct Scene<'a> {
    skirmish: &'a Skirmish,
    side: Side,
    enemies: Bitboard,
    road: Option<Road>,
    enemy_road: Option<Road>,
    intruder: Option<Square>,
    /// In castles.
    lead: f32,
    restlessness: f32,
}

impl<'a> Scene<'a> {
    pub(super) fn new(skirmish: &'a Skirmish) -> Self {
        let front = skirmish.position.front();
        let side = front.mover;
        let enemies = front.castles[side.enemy()];
        Self {
            skirmish,
            side,
            enemies,
            road: Road::of(front, side),
            enemy_road: Road::of(front, side.enemy()),
            intruder: (0..GUARDED_ROWS).find_map(|row| (FIELD.row(side, row) & enemies).next()),
            lead: front.castles[side].size() as f32 - enemies.size() as f32,
            restlessness: IMPATIENCE * front.quiet_turns.saturating_sub(PATIENT_TURNS) as f32,
        }
    }

    /// Tells `feature` how much `turn` has of each urge that it has any of.
    pub(super) fn describe(&self, turn: Turn, mut feature: impl FnMut(Urge, f32)) {
        let role = |at| self.skirmish.position.role_at(at);
        match turn {
            Turn::Open { .. } => {}
            Turn::Attack { from, to } => self.attack(role(from), to, &mut feature),
            Turn::Move { from, to } => {
                self.advance(role(from), from, to, &mut feature);
                self.manoeuvre(role(from), from, to, &mut feature);
                self.defence(role(from), from, to, &mut feature);
            }
        }
    }

    /// The part of a turn's logit that is not fitted.
    fn bias(&self, turn: Turn, temper: &Temper) -> f32 {
        match turn {
            Turn::Open { .. } => temper.ambition * TOWER,
            Turn::Attack { .. } => temper.greed + self.restlessness,
            Turn::Move { from, to } if self.progress(to) > self.progress(from) => self.restlessness,
            Turn::Move { .. } => 0.0,
        }
    }

    fn attack(&self, role: Role, target: Square, feature: &mut impl FnMut(Urge, f32)) {
        let fight = self.skirmish.forecast(role, target);
        let depth = self.depth(target);
        let stopped = self.enemy_road.as_ref().filter(|road| road.runners.has(target));
        feature(Urge::Attacking, 1.0);
        feature(Urge::Taking, fight.takes);
        feature(Urge::Losing, fight.loses);
        feature(Urge::Unmasking, f32::from(!self.skirmish.shown.has(target)));
        feature(Urge::Breaching, fight.advances * depth * depth);
        feature(Urge::Repelling, fight.fells * (1.0 - depth) * (1.0 - depth));
        feature(Urge::StoppingARunner, fight.fells * stopped.map_or(0.0, Road::nearness));
    }

    fn advance(&self, role: Role, from: Square, to: Square, feature: &mut impl FnMut(Urge, f32)) {
        if self.progress(to) > self.progress(from) {
            let marching = match role {
                Role::Royal => Urge::MarchingARoyal,
                Role::Champion => Urge::MarchingAChampion,
                Role::Lion => Urge::MarchingALion,
                Role::Magician => Urge::MarchingAMagician,
                Role::Trickster | Role::Guardian => Urge::MarchingATrickster,
            };
            feature(marching, 1.0);
            feature(Urge::MarchingDeep, self.depth(to) * self.depth(to));
            feature(Urge::MarchingWithALead, self.lead);
        }
        if let Some(road) = &self.road
            && road.runners.has(from)
            && road.steps.has(to)
        {
            let is_first = self.enemy_road.as_ref().is_none_or(|other| road.length <= other.length);
            feature(Urge::Running, 1.0 / f32::from(road.length));
            feature(Urge::WinningTheRace, is_first.into());
        }
    }

    fn manoeuvre(&self, role: Role, from: Square, to: Square, feature: &mut impl FnMut(Urge, f32)) {
        let (had_prey, had_danger) = self.contact(role, from);
        let (prey, danger) = self.contact(role, to);
        feature(Urge::MeetingPrey, prey);
        feature(Urge::LeavingPrey, had_prey);
        feature(Urge::MeetingDanger, danger);
        feature(Urge::LeavingDanger, had_danger);
    }

    fn defence(&self, role: Role, from: Square, to: Square, feature: &mut impl FnMut(Urge, f32)) {
        if let Some(road) = self.enemy_road.as_ref().filter(|road| road.squares.has(to)) {
            feature(Urge::BarringTheRoad, 1.0 / f32::from(road.length));
        }
        if let Some(intruder) = self.intruder {
            let [before, after] = [from, to].map(|at| f32::from(at.steps_to(intruder)));
            let closing = (before - after) / before.max(after);
            let rows = FIELD.rows_from_back(self.side, intruder) as f32 / f32::from(GUARDED_ROWS);
            let fells = self.skirmish.forecast(role, intruder).fells;
            feature(Urge::Hunting, closing * (2.0 - rows) * fells);
            feature(Urge::NearingAnIntruder, closing);
        }
    }

    /// The most that a castle on `square` stands to gain from an enemy beside it, and to lose.
    fn contact(&self, role: Role, square: Square) -> (f32, f32) {
        (Bitboard::of(square).beside() & self.enemies).fold((0.0, 0.0), |(prey, danger), enemy| {
            let fight = self.skirmish.forecast(role, enemy);
            (prey.max(fight.takes - fight.loses), danger.max(fight.loses - fight.takes))
        })
    }

    /// From zero in the mover's back row to one in the enemy's.
    fn depth(&self, square: Square) -> f32 {
        let [behind, ahead] =
            [self.side, self.side.enemy()].map(|s| FIELD.rows_from_back(s, square));
        behind as f32 / (behind + ahead) as f32
    }

    /// In steps, counting the one that a castle behind the water needs to get round it.
    fn progress(&self, square: Square) -> isize {
        let is_behind_water = FIELD.home(self.side).has(square) && matches!(square.file(), 1 | 2);
        FIELD.rows_from_back(self.side, square) as isize - isize::from(is_behind_water)
    }
}
