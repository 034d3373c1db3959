use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use fogtable_catalog::{AnyGame, Ruleset};
use fogtable_rules::{Ending, Outcome, Seat, seeded};
use rand::Rng;
use rayon::prelude::*;

use crate::{Contestant, Tally};

/// A match between two players, who change seats after every game.
///
/// The two games of a pair share their seeds, seat for seat. A game depends on nothing but the
/// match's seed and its own number, so any number of threads plays the same games.
#[derive(Clone, Debug)]
pub struct HeadToHead {
    /// The game and its options.
    pub rules: Ruleset,
    /// The first has the first seat in the first game, and results are told from its side.
    pub players: [Contestant; 2],
    /// How many games to play.
    pub games: u32,
    /// Drives the dice and both players.
    pub seed: u64,
}

/// One game of a match.
#[derive(Debug)]
pub struct GameResult {
    /// Its place in the match, from 0.
    pub number: u32,
    /// The finished game.
    pub game: AnyGame,
    /// The index in [`HeadToHead::players`] of the player in each seat.
    pub seating: [usize; 2],
    /// How it went for the first player.
    pub verdict: Verdict,
    /// Why it ended.
    pub reason: Ending,
    /// The longest that each player took over one action.
    pub slowest: [Duration; 2],
}

/// How a game went for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl HeadToHead {
    /// Plays the match on the current rayon pool, showing `watch` each game as it ends.
    pub fn run(&self, watch: impl Fn(&GameResult) + Sync) -> Tally {
        let results = (0..self.games).into_par_iter().with_max_len(1).map(|number| {
            let result = self.play(number);
            watch(&result);
            Tally::of(&result)
        });
        results.reduce(Tally::default, Tally::merge)
    }

    fn play(&self, number: u32) -> GameResult {
        let seating = if number.is_multiple_of(2) { [0, 1] } else { [1, 0] };
        let mut pair = seeded(self.seed, u64::from(number / 2));
        let mut game = AnyGame::new(&self.rules, Some(pair.next_u64()));
        let mut seeds = Seat::BOTH.map(|_| seeded(pair.next_u64(), 0));
        let mut slowest = [Duration::ZERO; 2];

        while let Some(&seat) = game.to_act().first() {
            let player = seating[seat.index()];
            let (sight, seed) = (game.sight(seat), seeds[seat.index()].next_u64());
            let began = Instant::now();
            let action =
                catch_unwind(AssertUnwindSafe(|| self.players[player].choose(&*sight, seed)));
            slowest[player] = slowest[player].max(began.elapsed());
            play_or_forfeit(&mut game, seat, action.ok().flatten());
        }

        let outcome = game.outcome().expect("a game in which nobody is to act is over");
        let verdict = match outcome.winner.map(|seat| seating[seat.index()]) {
            Some(0) => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Draw,
        };
        GameResult { number, game, seating, verdict, reason: outcome.reason, slowest }
    }
}

/// Plays what a player answered. No answer, or an illegal one, forfeits the game.
fn play_or_forfeit(game: &mut AnyGame, seat: Seat, action: Option<String>) {
    if action.is_none_or(|action| game.act_within_limit(seat, &action).is_err()) {
        game.impose(Outcome::win(seat.other(), Ending::Forfeit)).expect("the game is not over");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_illegal_action_or_none_forfeits() {
        for action in [None, Some("nonsense".to_owned())] {
            let mut game = AnyGame::new(&fogtable_catalog::GAMES[0].rules(), Some(1));
            play_or_forfeit(&mut game, Seat::First, action);
            assert_eq!(game.outcome(), Some(Outcome::win(Seat::Second, Ending::Forfeit)));
        }
    }
}
