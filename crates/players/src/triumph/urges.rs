//! How much the mover likes each turn at a glance, by what it knows. The weights are in the
//! logarithm of a turn's odds. They were fitted in self-play, and rounded.

use arrayvec::ArrayVec;
use fogtable_rules::army::Side;
use fogtable_rules::junior::{CASTLES, FIELD, Role, Tower};
use fogtable_rules::triumph::Turn;
use fogtable_rules::{Bitboard, Square};

use super::road::Road;
use super::skirmish::Skirmish;

/// Each castle has four ways to go, and a row of them may try each tower.
const MOST_TURNS: usize = 4 * CASTLES + FIELD.files() as usize * Tower::ALL.len();
/// No turn is better than trying a tower, for one who has any ambition.
const TOWER: f32 = 1000.0;

// For an attack.
const ATTACK: f32 = -1.3;
const TAKING: f32 = 9.0;
const LOSING: f32 = -14.0;
const UNMASKING: f32 = 3.0;
const BREACHING: f32 = 9.5;
const REPELLING: f32 = 7.5;
const STOPPING_A_RUNNER: f32 = 15.5;

// For a move.
/// A step forward, by the castle's role.
const MARCHING: [f32; Role::ALL.len()] = [-0.8, 1.6, -0.6, -5.4, 1.6, 0.0];
const MARCHING_DEEP: f32 = 7.0;
const MARCHING_FOR_EACH_CASTLE_AHEAD: f32 = 1.8;
const RUNNING: f32 = 6.5;
const WINNING_THE_RACE: f32 = 4.5;
const BARRING_THE_ROAD: f32 = 10.5;
const MEETING_PREY: f32 = 18.5;
const LEAVING_PREY: f32 = -6.5;
const MEETING_DANGER: f32 = -11.5;
const LEAVING_DANGER: f32 = 18.5;
/// Closing on the deepest intruder, if it is sure to fall, and more in the back row.
const HUNTING: f32 = 10.0;
const NEARING_AN_INTRUDER: f32 = -5.0;
/// An enemy in so many rows from the back is an intruder.
const GUARDED_ROWS: u8 = 6;

/// After so many quiet turns, each one more adds to attacks and steps forward.
const PATIENT_TURNS: u32 = 16;
const IMPATIENCE: f32 = 0.15;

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
    pub(super) whim: f32,
}

impl Temper {
    pub(super) const SOUND: Self = Self {
        forgetfulness: 0.0,
        greed: 0.0,
        caution: 1.0,
        vigilance: 1.0,
        ambition: 1.0,
        whim: 1.0,
    };
}

/// The mover's legal turns, each with its appeal.
pub(super) fn weigh(skirmish: &Skirmish, temper: &Temper) -> ArrayVec<(Turn, f32), MOST_TURNS> {
    let (scene, mut turns) = (Scene::new(skirmish, temper), ArrayVec::new());
    skirmish.position.turns().for_each(|turn| turns.push((turn, scene.appeal(turn))));
    turns
}

/// A turn drawn by its appeal, where `quantile` is from zero to one.
pub(super) fn draw(skirmish: &Skirmish, temper: &Temper, quantile: f32) -> Option<Turn> {
    let mut turns = weigh(skirmish, temper);
    let (most, mut total) = (turns.iter().map(|&(_, appeal)| appeal).fold(f32::MIN, f32::max), 0.0);
    for (_, appeal) in &mut turns {
        total += libm::expf((*appeal - most) / temper.whim);
        *appeal = total;
    }
    let reached = turns.iter().find(|&&(_, sum)| sum > quantile * total);
    reached.or(turns.last()).map(|&(turn, _)| turn)
}

/// What all the turns of one position share.
struct Scene<'a> {
    skirmish: &'a Skirmish,
    temper: &'a Temper,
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
    fn new(skirmish: &'a Skirmish, temper: &'a Temper) -> Self {
        let front = skirmish.position.front();
        let (side, enemies) = (front.mover, front.castles[front.mover.enemy()]);
        Self {
            skirmish,
            temper,
            side,
            enemies,
            road: Road::of(front, side),
            enemy_road: Road::of(front, side.enemy()),
            intruder: (0..GUARDED_ROWS).find_map(|row| (FIELD.row(side, row) & enemies).next()),
            lead: front.castles[side].size() as f32 - enemies.size() as f32,
            restlessness: IMPATIENCE * front.quiet_turns.saturating_sub(PATIENT_TURNS) as f32,
        }
    }

    fn appeal(&self, turn: Turn) -> f32 {
        let role = |at| self.skirmish.position.role_at(at);
        match turn {
            Turn::Open { .. } => self.temper.ambition * TOWER,
            Turn::Attack { from, to } => self.attack(role(from), to) + self.restlessness,
            Turn::Move { from, to } => {
                self.advance(role(from), from, to)
                    + self.manoeuvre(role(from), from, to)
                    + self.temper.vigilance * self.defence(role(from), from, to)
            }
        }
    }

    fn attack(&self, role: Role, target: Square) -> f32 {
        let (fight, depth) = (self.skirmish.forecast(role, target), self.depth(target));
        let stopped = self.enemy_road.as_ref().filter(|road| road.runners.has(target));
        let defence = REPELLING * (1.0 - depth) * (1.0 - depth)
            + STOPPING_A_RUNNER * stopped.map_or(0.0, Road::nearness);
        ATTACK
            + self.temper.greed
            + TAKING * fight.takes
            + UNMASKING * f32::from(!self.skirmish.shown.has(target))
            + self.temper.caution * LOSING * fight.loses
            + self.temper.ambition * BREACHING * fight.advances * depth * depth
            + self.temper.vigilance * defence * fight.fells
    }

    fn advance(&self, role: Role, from: Square, to: Square) -> f32 {
        let mut appeal = 0.0;
        if self.progress(to) > self.progress(from) {
            let depth = self.depth(to);
            let zeal = MARCHING_DEEP * depth * depth + MARCHING_FOR_EACH_CASTLE_AHEAD * self.lead;
            appeal += MARCHING[role.index()] + self.temper.ambition * zeal + self.restlessness;
        }
        if let Some(road) = &self.road
            && road.runners.has(from)
            && road.steps.has(to)
        {
            let is_first = self.enemy_road.as_ref().is_none_or(|other| road.length <= other.length);
            let race = RUNNING / f32::from(road.length) + WINNING_THE_RACE * f32::from(is_first);
            appeal += self.temper.ambition * race;
        }
        appeal
    }

    fn manoeuvre(&self, role: Role, from: Square, to: Square) -> f32 {
        let [(had_prey, had_danger), (prey, danger)] = [from, to].map(|at| self.contact(role, at));
        MEETING_PREY * prey
            + LEAVING_PREY * had_prey
            + self.temper.caution * (MEETING_DANGER * danger + LEAVING_DANGER * had_danger)
    }

    fn defence(&self, role: Role, from: Square, to: Square) -> f32 {
        let barred = self.enemy_road.as_ref().filter(|road| road.squares.has(to));
        let hunt = |intruder| {
            let [before, after] = [from, to].map(|at| f32::from(at.steps_to(intruder)));
            let rows = FIELD.rows_from_back(self.side, intruder) as f32 / f32::from(GUARDED_ROWS);
            let promise = HUNTING * (2.0 - rows) * self.skirmish.forecast(role, intruder).fells;
            (promise + NEARING_AN_INTRUDER) * (before - after) / before.max(after)
        };
        barred.map_or(0.0, |road| BARRING_THE_ROAD / f32::from(road.length))
            + self.intruder.map_or(0.0, hunt)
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
