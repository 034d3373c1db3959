use std::collections::BTreeMap;
use std::time::Duration;

use fogtable_rules::Ending;
use serde::Serialize;

use crate::{GameResult, Verdict};

/// Games won, drawn and lost by the first player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Score {
    fn of(verdict: Verdict) -> Self {
        let count = |wanted| u32::from(verdict == wanted);
        Self {
            wins: count(Verdict::Win),
            draws: count(Verdict::Draw),
            losses: count(Verdict::Loss),
        }
    }

    fn add(&mut self, other: Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}

/// The results of a match so far.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    /// The games that were played out. A forfeit is not among them.
    #[serde(flatten)]
    pub score: Score,
    /// The games that either player forfeited.
    pub forfeits: u32,
    /// Every game by the code of its ending, forfeits included.
    pub endings: BTreeMap<&'static str, Score>,
    /// The turns of all games together.
    pub turns: u64,
    /// The longest that each player took over one action. Unlike the rest, it differs between runs,
    /// so it is left out of the JSON.
    #[serde(skip)]
    pub slowest: [Duration; 2],
}

impl Tally {
    /// The tally of one game.
    pub fn of(result: &GameResult) -> Self {
        let (score, forfeited) = (Score::of(result.verdict), result.reason == Ending::Forfeit);
        Self {
            score: if forfeited { Score::default() } else { score },
            forfeits: forfeited.into(),
            endings: [(result.reason.into(), score)].into(),
            turns: result.game.turns().into(),
            slowest: result.slowest,
        }
    }

    /// Both tallies' games together.
    pub fn merge(mut self, other: Self) -> Self {
        self.score.add(other.score);
        self.forfeits += other.forfeits;
        for (reason, score) in other.endings {
            self.endings.entry(reason).or_default().add(score);
        }
        self.turns += other.turns;
        self.slowest = [0, 1].map(|player| self.slowest[player].max(other.slowest[player]));
        self
    }
}
