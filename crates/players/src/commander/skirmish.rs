//! The look ahead: an alpha-beta search of the fighting in one guessed position.
//!
//! A plain search would let both sides see through the fog. Here a side may strike only where it
//! expects to gain by what it knows.

use fogtable_rules::army::{PerSide, Rank, Side};
use fogtable_rules::{Bitboard, Ending, Square};

use super::outlook::Outlook;
use super::{Guess, Turn, TurnList};
use crate::army::{Forecast, VICTORY};
use crate::{Effort, Stop};

/// The most positions that are searched for one action, which bounds the slowest answer.
const MOST_POSITIONS: u64 = 200_000;
/// How many strikes are played out once the manoeuvres are over.
const EXCHANGE_LENGTH: i16 = 4;
/// How many of a side's most promising strikes are tried.
const STRIKES_TRIED: usize = 2;
/// What is left of a gain that comes one turn later, so that nothing is put off for ever.
const DELAY: f32 = 0.9;

/// Searches for `side`, until its work runs out or it is stopped.
pub(super) struct Skirmish<'a> {
    side: Side,
    outlooks: &'a PerSide<Outlook>,
    stop: &'a Stop,
    positions_left: u64,
}

/// A guessed position, and what the sides know of its pieces.
#[derive(Clone, Copy)]
struct Scene<Position> {
    position: Position,
    /// Where the piece on each square stood when the search began.
    origins: [Option<Square>; Square::SLOTS],
    /// The pieces that have since won a fight, and count as known.
    exposed: Bitboard,
}

impl<'a> Skirmish<'a> {
    pub(super) fn new(side: Side, outlooks: &'a PerSide<Outlook>, effort: &'a Effort) -> Self {
        Self { side, outlooks, stop: &effort.stop, positions_left: effort.work.of(MOST_POSITIONS) }
    }

    /// What follows from `turn` in `position`, in points, or none if the search has to end.
    pub(super) fn aftermath(&mut self, position: impl Guess, turn: Turn, depth: u8) -> Option<f32> {
        let scene = Scene { position, origins: [None; _], exposed: Bitboard::EMPTY };
        let reply = self.search(&scene.after(turn), depth.into(), f32::MIN, f32::MAX)?;
        Some(-reply)
    }

    /// The most that the mover can gain from here on.
    fn search(
        &mut self,
        scene: &Scene<impl Guess>,
        depth: i16,
        floor: f32,
        ceiling: f32,
    ) -> Option<f32> {
        self.positions_left =
            self.positions_left.checked_sub(1).filter(|_| !self.stop.is_raised())?;
        let mover = scene.position.mover();
        if let Some(outcome) = scene.position.outcome() {
            // The strike that took the Flag has been paid for it.
            let winner = outcome.winner.filter(|_| outcome.reason != Ending::Flag);
            return Some(winner.map_or(0.0, |side| if side == mover { VICTORY } else { -VICTORY }));
        }
        let mut best = if depth > 0 { f32::MIN } else { 0.0 };
        if best >= ceiling || depth <= -EXCHANGE_LENGTH {
            return Some(best);
        }
        for (turn, gain) in self.options(scene, depth > 0) {
            let window = ((gain - ceiling) / DELAY, (gain - floor.max(best)) / DELAY);
            let reply = self.search(&scene.after(turn), depth - 1, window.0, window.1)?;
            best = best.max(gain - DELAY * reply);
            if best >= ceiling {
                break;
            }
        }
        Some(best)
    }

    /// The turns worth searching, each with what it gains at once.
    fn options(&self, scene: &Scene<impl Guess>, may_manoeuvre: bool) -> Vec<(Turn, f32)> {
        let mover = scene.position.mover();
        let mut legal = TurnList::new();
        scene.position.list(&mut legal);
        let appraised = |&turn: &Turn| Some((turn, self.gain(scene, turn)?));

        let strikes = legal.iter().filter(|turn| !matches!(turn, Turn::Move { .. }));
        let mut options: Vec<_> = strikes.filter_map(appraised).filter(|o| o.1 > 0.0).collect();
        options.sort_by(|a, b| b.1.total_cmp(&a.1));
        options.dedup_by_key(|&mut (turn, _)| ends(turn));
        options.truncate(STRIKES_TRIED);
        if may_manoeuvre {
            let enemies = scene.position.pieces(mover.enemy());
            // A probe is played as a pass, so it stands for any turn far from the fighting.
            options.extend(enemies.take(1).map(|target| (Turn::Probe { target }, 0.0)));
            let contact = enemies.beside();
            let manoeuvres = legal.iter().filter(|&&turn| {
                matches!(turn, Turn::Move { from, to }
                    if from.steps_to(to) == 1 && (contact.has(from) || contact.has(to)))
            });
            options.extend(manoeuvres.filter_map(appraised));
        }
        options
    }

    /// What a move or a strike gains, or none for a strike that the mover would not dare.
    ///
    /// The searcher's own turns are valued by its odds, so that it never counts on a lucky guess.
    /// The enemy's are valued by the truth, which the searcher knows.
    fn gain(&self, scene: &Scene<impl Guess>, turn: Turn) -> Option<f32> {
        let position = &scene.position;
        let mover = position.mover();
        let (from, to) = ends(turn)?;
        let (outlook, rank) = (&self.outlooks[mover], position.rank_at(from)?);
        let defender = position.rank_at(to);
        let truth = defender.map_or(Forecast::default(), |d| outlook.against_rank(rank, d));
        let is_hidden = defender.is_some() && !scene.exposed.has(to);
        let fight = if is_hidden { outlook.against_square(rank, scene.origin(to)) } else { truth };
        let expected = outlook.gain(rank, turn, fight, |square| outlook.blast(rank, square));
        if mover == self.side {
            return Some(expected);
        }
        // A Flag is never left to the hope that the enemy will not try it.
        let dares = expected > 0.0 || matches!(defender, None | Some(Rank::Flag));
        let blast =
            |square| f32::from(rank != Rank::Miner && position.buried_bombs(self.side).has(square));
        dares.then(|| outlook.gain(rank, turn, truth, blast))
    }
}

impl<Position: Guess> Scene<Position> {
    fn after(mut self, turn: Turn) -> Self {
        let mover = self.position.mover();
        let turn = self.position.play(turn);
        if let Some((from, to)) = ends(turn) {
            if self.position.pieces(mover).has(to) {
                self.origins[to.index()] = Some(self.origin(from));
            }
            let is_known = !matches!(turn, Turn::Move { .. }) || self.exposed.has(from);
            self.exposed -= Bitboard::of(from).with(to);
            if is_known {
                self.exposed |= Bitboard::of(to);
            }
        }
        self
    }

    fn origin(&self, square: Square) -> Square {
        self.origins[square.index()].unwrap_or(square)
    }
}

/// The square that a piece leaves, and the one that it makes for.
fn ends(turn: Turn) -> Option<(Square, Square)> {
    match turn {
        Turn::Move { from, to }
        | Turn::Strike { from, to }
        | Turn::MoveAndStrike { from, to, .. } => Some((from, to)),
        Turn::Probe { .. } => None,
    }
}
