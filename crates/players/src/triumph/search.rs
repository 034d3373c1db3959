//! Tries the most appealing turns in guessed battles, where both sides play on by their urges.

use fogtable_rules::army::Side;
use fogtable_rules::junior::Role;
use fogtable_rules::triumph::{Turn, View};
use fogtable_rules::{Bitboard, Random};
use rand::RngExt;

use super::guesser::Guesser;
use super::road::Road;
use super::skirmish::{Skirmish, WORTHS};
use super::urges::{self, Temper};
use crate::Stop;

/// The most turns that are tried, and for how many more each trial goes on.
const WIDEST: u32 = 8;
const DEPTH: usize = 12;
/// How much appeal the difference between a sure win and a sure loss outweighs.
const TRUST: f32 = 200.0;
/// A draw is a little worse than an even game.
const DRAW: f32 = 0.4;

// What each adds to the logarithm of a side's odds. They were fitted to games of self-play.
const MIGHT: f32 = 0.77;
const LOG_OF_MIGHT: f32 = 1.0;
const UNSHOWN_MIGHT: f32 = 0.15;
const TOWER_TRIED: f32 = 0.37;
const NEARNESS: f32 = 0.9;

/// A turn, and how it has fared.
pub(super) struct Candidate {
    pub(super) turn: Turn,
    appeal: f32,
    /// Its mean in the trials, from zero for a sure loss to one for a sure win.
    pub(super) score: f32,
}

pub(super) struct Search<'a> {
    guesser: Guesser<'a>,
    side: Side,
    /// How many trials it may play in all.
    work: u64,
    stop: &'a Stop,
    candidates: Vec<Candidate>,
    /// How many trials each candidate that is left has had.
    trials: u32,
}

impl<'a> Search<'a> {
    /// For a view whose seat is to move. Each doubling of the `work` lets in one more candidate.
    pub(super) fn new(view: &'a View, work: u64, stop: &'a Stop, random: &mut Random) -> Self {
        let guesser = Guesser::new(view);
        let turns = urges::weigh(&guesser.skirmish(random), &Temper::SOUND).into_iter();
        let mut candidates: Vec<_> =
            turns.map(|(turn, appeal)| Candidate { turn, appeal, score: 0.0 }).collect();
        candidates.sort_by(|a, b| b.appeal.total_cmp(&a.appeal));
        candidates.truncate(work.max(4).ilog2().min(WIDEST) as usize);
        Self { guesser, side: view.front.mover, work, stop, candidates, trials: 0 }
    }

    /// Shares the work evenly among rounds, each of which drops the worse half.
    pub(super) fn best_turn(mut self, random: &mut Random) -> Option<Turn> {
        let rounds = self.candidates.len().next_power_of_two().ilog2();
        for _ in 0..rounds {
            self.try_out(self.work / u64::from(rounds), random);
            let merit = |candidate: &Candidate| candidate.appeal + TRUST * candidate.score;
            self.candidates.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            self.candidates.truncate(self.candidates.len().div_ceil(2));
        }
        self.candidates.first().map(|best| best.turn)
    }

    /// The candidates and `played`, all tried alike.
    pub(super) fn compare(mut self, played: Turn, random: &mut Random) -> Vec<Candidate> {
        if self.candidates.iter().all(|candidate| candidate.turn != played) {
            self.candidates.push(Candidate { turn: played, appeal: f32::MIN, score: 0.0 });
        }
        self.try_out(self.work, random);
        self.candidates
    }

    /// Every candidate meets the same guesses and the same luck.
    fn try_out(&mut self, trials: u64, random: &mut Random) {
        let guesses = trials.div_ceil(self.candidates.len() as u64);
        for _ in (0..guesses).take_while(|_| !self.stop.is_raised()) {
            let (guess, luck) = (self.guesser.skirmish(random), random.random());
            self.trials += 1;
            for candidate in &mut self.candidates {
                let score = play_on(guess, candidate.turn, luck, self.side);
                candidate.score += (score - candidate.score) / self.trials as f32;
            }
        }
    }
}

fn play_on(mut skirmish: Skirmish, first: Turn, luck: [f32; DEPTH], side: Side) -> f32 {
    skirmish.play(first);
    let mut luck = luck.into_iter();
    loop {
        if let Some(outcome) = skirmish.position.outcome() {
            return outcome.winner.map_or(DRAW, |winner| f32::from(winner == side));
        }
        let Some(turn) = luck.next().and_then(|luck| urges::draw(&skirmish, &Temper::SOUND, luck))
        else {
            let lead = standing(&skirmish, side) - standing(&skirmish, side.enemy());
            return 1.0 / (1.0 + libm::expf(-lead));
        };
        skirmish.play(turn);
    }
}

fn standing(skirmish: &Skirmish, side: Side) -> f32 {
    let front = skirmish.position.front();
    let might = |castles: Bitboard| -> f32 {
        let roles = castles.map(|square| skirmish.position.role_at(square));
        roles.filter(|&role| role != Role::Guardian).map(|role| WORTHS[role.index()]).sum()
    };
    let (all, unshown) = (might(front.castles[side]), might(front.castles[side] - skirmish.shown));
    let tried = front.towers[side.enemy()].iter().filter(|tower| tower.opened).count();
    MIGHT * all
        + LOG_OF_MIGHT * libm::logf(all + 0.1)
        + UNSHOWN_MIGHT * unshown
        + TOWER_TRIED * tried as f32
        + NEARNESS * Road::of(front, side).map_or(0.0, |road| road.nearness())
}
