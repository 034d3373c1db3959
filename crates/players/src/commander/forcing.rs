//! An exact search for a way to take a known Flag, whatever the enemy does.

use fogtable_rules::army::{Rank, RankSet, Side};
use fogtable_rules::{Random, Square};
use fogtable_tactician::Position;

use super::{Determinizer, Turn, TurnList};

/// A turn counts as winning if it wins in so many guesses at what else is hidden.
const GUESSES: usize = 12;
/// The search gives up after so many positions.
const MOST_POSITIONS: u32 = 30_000;

/// The first turn of the quickest forced capture within `most_turns` of the seat's own.
pub(super) fn winning_turn(
    determinizer: &dyn Determinizer,
    most_turns: u8,
    random: &mut Random,
) -> Option<Turn> {
    let info = determinizer.info();
    let flag = info.roster.squares(info.side.enemy(), RankSet::of(Rank::Flag)).next()?;
    let guesses: Vec<Position> = (0..GUESSES).map(|_| determinizer.guess(random)).collect();
    let mut hunt = Hunt { side: info.side, flag, positions_left: MOST_POSITIONS };
    (1..=most_turns).find_map(|turns| {
        let wins = |&turn: &Turn| guesses.iter().all(|guess| hunt.forces(guess, turn, turns));
        info.turns.iter().copied().find(wins)
    })
}

struct Hunt {
    side: Side,
    flag: Square,
    positions_left: u32,
}

impl Hunt {
    /// Whether `turn` wins within `turns` of the hunter's, itself included.
    fn forces(&mut self, position: &Position, turn: Turn, turns: u8) -> bool {
        if !self.is_to_the_point(position, turn, turns) {
            return false;
        }
        self.after(position, turn, |hunt, position, replies| {
            turns > 1
                && replies.iter().all(|&reply| {
                    hunt.after(position, reply, |hunt, position, next| {
                        next.iter().any(|&turn| hunt.forces(position, turn, turns - 1))
                    })
                })
        })
    }

    /// Whether the hunter wins once `turn` is played, which `goes_on` decides if the game does.
    fn after(
        &mut self,
        position: &Position,
        turn: Turn,
        goes_on: impl FnOnce(&mut Self, &Position, &[Turn]) -> bool,
    ) -> bool {
        let Some(left) = self.positions_left.checked_sub(1) else { return false };
        let mut position = *position;
        let mut turns = TurnList::new();
        self.positions_left = left;
        position.play(turn);
        if let Some(outcome) = position.outcome() {
            return outcome.winner == Some(self.side);
        }
        position.list(&mut turns);
        goes_on(self, &position, &turns)
    }

    /// Only turns that leave the piece near enough to the Flag are tried. A Scout may run.
    fn is_to_the_point(&self, position: &Position, turn: Turn, turns: u8) -> bool {
        match turn {
            Turn::Move { from, to }
            | Turn::Strike { from, to }
            | Turn::MoveAndStrike { from, to, .. } => {
                to.steps_to(self.flag) < turns
                    || turns == 2 && position.rank_at(from) == Some(Rank::Scout)
            }
            Turn::Probe { .. } => false,
        }
    }
}
