//! Where the computer's strengths would stand on a leaderboard, by their scores against each other.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

const LADDER: &str = include_str!("ladder.txt");
/// No strength has been measured against people, so the middle one is put where a newcomer starts.
const MIDDLE_STRENGTH: usize = 3;
const MIDDLE_RATING: f64 = 1500.0;

/// One of the computer's strengths on a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
pub struct Landmark {
    /// From 1 to 5.
    pub strength: u8,
    /// To the nearest 10. Only the gaps between strengths are measured.
    pub rating: i32,
}

/// The weakest first.
pub(crate) fn landmarks(game: &str) -> Vec<Landmark> {
    let mut heights = vec![0.0];
    for line in LADDER.lines() {
        let words = Vec::from_iter(line.split_whitespace());
        if let [id, _, percent, games, _, _] = words[..]
            && id == game
        {
            let number = |word: &str| word.parse().expect("the ladder is well formed");
            heights.push(heights[heights.len() - 1] + elo_gap(number(percent), number(games)));
        }
    }
    let middle = heights[MIDDLE_STRENGTH - 1];
    let landmark = |(height, strength): (f64, u8)| {
        let rating = MIDDLE_RATING + height - middle;
        Landmark { strength, rating: (rating / 10.0).round() as i32 * 10 }
    };
    heights.into_iter().zip(1..).map(landmark).collect()
}

/// One draw is added, so that a clean sweep is no infinite gap.
fn elo_gap(percent: f64, games: f64) -> f64 {
    let score = (percent / 100.0 * games + 0.5) / (games + 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_five_landmarks_that_rise() {
        for listing in fogtable_catalog::GAMES {
            let ratings = Vec::from_iter(landmarks(listing.id).iter().map(|it| it.rating));
            assert!(ratings.len() == 5 && ratings.is_sorted() && ratings[2] == 1500, "{ratings:?}");
        }
        assert_eq!(elo_gap(76.0, 1e9).round(), 200.0);
    }
}
