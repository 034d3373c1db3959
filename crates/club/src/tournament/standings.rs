//! The order of a tournament's players: by points, and then by the tie-breaks.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::Format;
use super::crosstable::{Crosstable, Scorecard};

/// What orders the players. Each field breaks the ties of those before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Merit {
    /// 1 for a win or a bye, and 0.5 for a draw.
    pub points: f64,
    /// In a Swiss, the sum of the opponents' points. A bye counts as an opponent with one's own.
    pub buchholz: Option<f64>,
    /// The points of those whom one has beaten, and half of those with whom one has drawn.
    pub sonneborn_berger: f64,
    /// The games won.
    pub wins: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placing {
    pub player: usize,
    /// From 1. Those of equal merit share one.
    pub place: usize,
    pub merit: Merit,
}

/// The best first.
pub(super) fn standings(table: &Crosstable) -> Vec<Placing> {
    let cards = table.scorecards();
    let players = 0..cards.len();
    let points = Vec::from_iter(
        players.clone().map(|it| cards[it].points() + walkovers(table, it, &cards[it])),
    );
    let merit = |player: usize| {
        let Scorecard { games, byes } = &cards[player];
        let for_byes = f64::from(*byes) * points[player];
        let buchholz = games.iter().fold(for_byes, |sum, game| sum + points[game.opponent]);
        Merit {
            points: points[player],
            buchholz: (table.format != Format::RoundRobin).then_some(buchholz),
            sonneborn_berger: games
                .iter()
                .fold(0.0, |sum, game| sum + game.points * points[game.opponent]),
            wins: games.iter().filter(|game| game.points == 1.0).count(),
        }
    };
    let merits = Vec::from_iter(players.map(merit));
    let placing = |(player, &merit)| {
        let place = 1 + merits.iter().filter(|&&other| other > merit).count();
        Placing { player, place, merit }
    };
    let mut placings = Vec::from_iter(merits.iter().enumerate().map(placing));
    placings.sort_by_key(|placing| placing.place);
    placings
}

/// In a round robin, those who stay have a point for each withdrawn player whom they have not met.
fn walkovers(table: &Crosstable, player: usize, card: &Scorecard) -> f64 {
    if table.format != Format::RoundRobin || !table.entrants[player].is_playing {
        return 0.0;
    }
    let withdrawn = (0..table.entrants.len()).filter(|&other| !table.entrants[other].is_playing);
    withdrawn.filter(|&other| !card.has_met(other)).count() as f64
}
