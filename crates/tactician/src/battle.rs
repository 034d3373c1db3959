use std::array::from_fn;

use fogtable_rules::army::{Clash, PerSide, Rank, RankSet, Side};
use fogtable_rules::electronic::{Bomb, Report, Turn, class};
use fogtable_rules::{Bitboard, Ending, Outcome, Square};

use crate::clues::{Clue, Habit};
use crate::force::Force;
use crate::geometry::{around, beside, rings};
use crate::net::{Lanes, Row};
use crate::position::actor_survives;
use crate::{Brain, Position, Terms, conduct, mines};

/// The most quiet turns that the networks count on having before a draw.
pub const PATIENCE: u32 = 100;

/// Rounds of scaling the odds toward the counts: after a turn, and from nothing.
const ROUNDS_A_TURN: usize = 2;
const ROUNDS_AFRESH: usize = 40;

/// A position, true or guessed, with what each side knows and believes of the other.
#[derive(Clone, Debug)]
pub struct Battle {
    pub(crate) terms: Terms,
    pub(crate) position: Position,
    pub(crate) forces: PerSide<Force>,
    /// The quiet turns that are left before a draw.
    pub(crate) clock: u32,
}

impl Battle {
    /// The battle that `history` makes of the opening `position`.
    pub fn new(
        terms: Terms,
        position: Position,
        history: impl IntoIterator<Item = Turn>,
        brain: &Brain,
    ) -> Self {
        let forces = PerSide::from_fn(|side| Force::muster(&terms, &position, side, brain));
        let mut battle = Self { terms, position, forces, clock: PATIENCE };
        history.into_iter().for_each(|turn| _ = battle.step(turn, brain));
        battle.review(ROUNDS_AFRESH);
        battle
    }

    /// The game and its options.
    pub const fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Where everything stands.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// How the game has ended, if it has, or if the clock has run out.
    pub fn outcome(&self) -> Option<Outcome<Side>> {
        let timed_out = Outcome { winner: None, reason: Ending::Quiet };
        self.position.outcome().or((self.clock == 0).then_some(timed_out))
    }

    /// Leaves so many quiet turns before a draw, until the next fight.
    pub fn set_clock(&mut self, turns: u32) {
        self.clock = turns.min(PATIENCE);
    }

    /// Plays a legal turn.
    pub fn play(&mut self, turn: Turn, brain: &Brain) -> Report {
        let report = self.step(turn, brain);
        self.review(ROUNDS_A_TURN);
        report
    }

    /// Swaps the position for another guess at the same one. What each side believes stays.
    pub fn suppose(&mut self, position: Position) {
        self.position = position;
        Side::BOTH.into_iter().for_each(|side| self.forces[side].take_ranks(&position, side));
    }

    /// `side`'s enemy comes to think that its pieces, in the order of their ids, have `ranks`.
    pub fn convince(&mut self, side: Side, ranks: impl IntoIterator<Item = RankSet>) {
        (0..).zip(ranks).for_each(|(n, ranks)| self.forces[side].blur(n, ranks));
        self.review(ROUNDS_AFRESH);
    }

    /// The odds that `side`'s enemy gives its pieces' ranks, in the order of their ids.
    pub fn odds(&self, side: Side) -> impl Iterator<Item = [f32; Rank::COUNT]> {
        let force = &self.forces[side];
        (0..force.soldiers.len()).map(|n| force.odds(n)).map(|odds| from_fn(|rank| odds[rank]))
    }

    /// Adds the slope of the beliefs' log-loss to `gradient`. Returns that loss, and the number of
    /// hidden pieces that it is summed over.
    pub fn learn_beliefs(&self, gradient: &mut [Row]) -> (f32, u32) {
        let (mut loss, mut pieces) = (0.0, 0);
        for (side, force) in Side::BOTH.map(|side| (side, &self.forces[side])) {
            for n in self.position.pieces(side).map(|square| force.at(square)) {
                let (soldier, mut slope): (_, Lanes) = (&force.soldiers[n], force.odds(n));
                if soldier.seen.only().is_none() {
                    (loss, pieces) = (loss - libm::logf(slope[soldier.rank.index()]), pieces + 1);
                    slope[soldier.rank.index()] -= 1.0;
                    force.clues[n].backward(&slope, gradient);
                }
            }
        }
        (loss, pieces)
    }

    pub(crate) fn empty(&self) -> Bitboard {
        let [red, blue] = Side::BOTH.map(|side| self.position.pieces(side));
        self.terms.field().ground() - red - blue
    }

    fn review(&mut self, rounds: usize) {
        for side in Side::BOTH {
            let (force, standing) = (&mut self.forces[side], self.position.pieces(side));
            if force.review(&self.terms, standing, rounds) && self.terms.is_electronic() {
                mines::survey(force, self.terms.field().home(side), standing);
            }
        }
    }

    fn step(&mut self, turn: Turn, brain: &Brain) -> Report {
        let report = self.position.play(turn);
        let side = self.position.mover().enemy();
        let is_quiet = self.position.quiet_turns() > 0;
        self.clock = if is_quiet { self.clock.saturating_sub(1) } else { PATIENCE };
        conduct::observe(self, side, report.turn, brain);
        match report.turn {
            Turn::Probe { target } => {
                let n = self.forces[side.enemy()].at(target);
                let answer = class(self.forces[side.enemy()].soldiers[n].rank);
                let ranks = RankSet::matching(|rank| class(rank) == answer);
                self.show(side.enemy(), n, ranks, ranks, brain);
            }
            Turn::Move { from, to } | Turn::Strike { from, to } => {
                self.advance(side, from, to, from.steps_to(to) > 1, &report, brain);
            }
            Turn::MoveAndStrike { from, via, to } => {
                self.tread(side.enemy(), via, None, brain);
                self.advance(side, from, to, true, &report, brain);
            }
        }
        report
    }

    fn advance(
        &mut self,
        side: Side,
        from: Square,
        to: Square,
        scouts_only: bool,
        report: &Report,
        brain: &Brain,
    ) {
        let n = self.forces[side].at(from);
        let ranks = if scouts_only { RankSet::of(Rank::Scout) } else { RankSet::MOBILE };
        self.show(side, n, ranks, ranks, brain);
        self.forces[side].march(from, to);
        if let Some(clash) = report.clash {
            self.fight(side, to, clash, brain);
        }
        let rests = matches!(report.clash, None | Some(Clash::AttackerWins | Clash::SpyWins));
        if let (Terms::Electronic(options), true) = (self.terms, rests) {
            self.tread(side.enemy(), to, report.bomb, brain);
            let ranks = match report.bomb {
                None => RankSet::ANY,
                Some(Bomb::Exploded) if !options.skill.shows_rank(false) => {
                    RankSet::all_but(Rank::Miner)
                }
                Some(_) => RankSet::of(self.forces[side].soldiers[n].rank),
            };
            self.show(side, n, ranks, ranks, brain);
        }
        if !actor_survives(report) {
            self.forces[side].lose(to);
        }
    }

    /// Each side learns what it may from `side`'s attack on `square`.
    fn fight(&mut self, side: Side, square: Square, clash: Clash, brain: &Brain) {
        let sides = [side, side.enemy()];
        let fighters = sides.map(|side| *self.forces[side].soldier(square));
        let (shown, matchups) = (self.terms.shows(fighters[0].rank, clash), self.terms.matchups());
        let fits = |me: usize, mine, theirs| {
            clash
                == if me == 0 { matchups.clash(mine, theirs) } else { matchups.clash(theirs, mine) }
        };
        let exact = fighters.map(|fighter| RankSet::of(fighter.rank));
        for (me, other) in [(0, 1), (1, 0)] {
            let against = |theirs: RankSet| match shown[me] {
                true => exact[me],
                false => RankSet::matching(|mine| theirs.iter().any(|rank| fits(me, mine, rank))),
            };
            let onlookers = if shown[other] { exact[other] } else { fighters[other].public };
            let n = self.forces[sides[me]].at(square);
            self.show(sides[me], n, against(exact[other]), against(onlookers), brain);
        }
        if !clash.defender_survives() {
            self.forces[side.enemy()].lose(square);
        }
    }

    /// Narrows what is known of a soldier, which tells of those that started near it.
    fn show(&mut self, side: Side, n: usize, seen: RankSet, public: RankSet, brain: &Brain) {
        let force = &mut self.forces[side];
        let before = force.soldiers[n].public;
        force.show(n, seen, public);
        let (start, after) = (force.soldiers[n].start, force.soldiers[n].public);
        let mut note = |squares, habit| force.note_starters(squares, Clue::habit(habit), brain);
        if after.is_within(RankSet::MOBILE) && !before.is_within(RankSet::MOBILE) {
            note(beside(start), Habit::BesideTroop);
        }
        match after.only().filter(|_| after != before) {
            Some(Rank::Bomb) => {
                note(beside(start), Habit::BesideBomb);
                note(rings(start)[2], Habit::AslantBomb);
            }
            Some(Rank::Commander | Rank::General) => note(around(start), Habit::BesideChief),
            _ => {}
        }
    }

    /// An enemy of `owner` has come to rest on `square`.
    fn tread(&mut self, owner: Side, square: Square, bomb: Option<Bomb>, brain: &Brain) {
        let (force, here) = (&mut self.forces[owner], Bitboard::of(square));
        if !self.terms.field().home(owner).has(square) {
            return;
        }
        if !force.mines.tried.has(square) {
            let habit = if bomb.is_some() { Habit::NearMine } else { Habit::NearClear };
            force.note_starters(around(square), Clue::habit(habit), brain);
            for other in (around(square) & force.mines.laid).filter(|_| bomb.is_some()) {
                let clue = Clue::habit(Habit::NearTouchingMines);
                force.note_starters(around(square) & around(other), clue, brain);
            }
        }
        force.mines.tried |= here;
        force.mines.found -= here;
        if bomb == Some(Bomb::Exploded) {
            force.mines.found |= here;
        }
        if bomb.is_some() {
            force.mines.laid |= here;
        }
        force.stir();
    }
}
