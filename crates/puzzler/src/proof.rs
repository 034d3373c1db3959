use std::ops::RangeInclusive;

use fogtable_catalog::AnyGame;
use fogtable_players::Stop;
use fogtable_rules::Seat;

/// A sure win with one first move, and how it goes against the longest defence.
pub struct Proof {
    pub solver: Seat,
    /// The fewest in which it is sure.
    pub turns: u8,
    /// Each of the solver's actions, and the game in which it is played.
    pub line: Vec<(AnyGame, String)>,
    /// After the last of them.
    pub end: AnyGame,
}

impl Proof {
    /// None unless the seat to act has such a win, and it takes one of so many `turns`.
    pub fn find(game: &AnyGame, turns: RangeInclusive<u8>) -> Option<Self> {
        let solver = *game.to_act().first()?;
        for within in 1..=*turns.end() {
            match game.sure_wins(solver, within).finish()?.len() {
                0 => {}
                1 if turns.contains(&within) => return Self::play_out(game, solver, within),
                _ => break,
            }
        }
        None
    }

    /// None if luck ends it early, since that would teach nothing.
    fn play_out(game: &AnyGame, solver: Seat, turns: u8) -> Option<Self> {
        let mut end = game.clone();
        let mut line = Vec::new();
        for left in (1..=turns).rev() {
            let solution =
                end.clone().solutions(left, Stop::default()).finish()?.into_iter().next()?;
            line.push((end.clone(), solution.action.clone()));
            end.act(solver, &solution.action).ok()?;
            if let Some(reply) = solution.reply {
                end.act(solver.other(), &reply).ok()?;
            }
        }
        Some(Self { solver, turns, line, end })
    }
}
