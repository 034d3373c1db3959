use fogtable_rules::army::{Piece, Rank, RankSet, Side};
use fogtable_rules::electronic::{ARMY, FIELD, View};
use fogtable_rules::{Bitboard, Random, Square};

use super::layouts::{Evidence, Survey, Taste};
use crate::army::{Census, PerRank};
use crate::commander::Beliefs;

/// People like to lay bombs round their Flag.
const USUAL_TASTE: Taste = [1.0, 1.5, 3.0, 6.0, 8.0, 8.0, 8.0];

/// The beliefs about one army, and the evidence of its bombs that they rest on.
#[derive(Clone, Debug)]
pub(super) struct Findings {
    pub(super) beliefs: Beliefs,
    evidence: Evidence,
}

impl Findings {
    pub(super) fn about(side: Side, view: &View) -> Self {
        let minefield = view.minefield(side);
        let evidence = Evidence::new(side, minefield.found | minefield.defused, minefield.clear);
        let pieces: Vec<Piece> = view.roster().of(side).copied().collect();
        let ranks = |p: &Piece| if view.side() == Some(side) { p.public_ranks } else { p.ranks };

        let mut odds: Vec<PerRank> = pieces.iter().map(|p| prior(p, ranks(p))).collect();
        let mut surveys: Vec<(usize, Survey)> = Vec::new();
        for (n, piece) in pieces.iter().enumerate().filter(|(_, p)| ranks(p).has(Rank::Flag)) {
            let survey = evidence.survey(piece.id, &USUAL_TASTE);
            odds[n][Rank::Flag] *= survey.likelihood;
            surveys.push((n, survey));
        }
        let census = Census::new(&ARMY, pieces, odds);
        let odds = census.odds();

        let flag_total: f32 = odds.iter().map(|odds| odds[Rank::Flag]).sum();
        let mut bombs = [0.0; Square::SLOTS];
        for (cell, square) in FIELD.home_squares(side).enumerate() {
            if !minefield.defused.has(square) {
                let by_flag = surveys.iter().map(|(n, s)| odds[*n][Rank::Flag] * s.bombs[cell]);
                bombs[square.index()] = by_flag.sum::<f32>() / flag_total;
            }
        }
        Self { beliefs: Beliefs { census, bombs }, evidence }
    }

    /// A whole set-up that fits: each piece's rank by its id, and the bombs.
    pub(super) fn guess(&self, random: &mut Random) -> ([Rank; Square::SLOTS], Bitboard) {
        let mut ranks = [Rank::Flag; Square::SLOTS];
        let mut bombs = Bitboard::EMPTY;
        for (piece, rank) in self.beliefs.census.guess(&ARMY, random) {
            ranks[piece.id.index()] = rank;
            if rank == Rank::Flag {
                bombs = self.evidence.draw(piece.id, &USUAL_TASTE, random);
            }
        }
        (ranks, bombs)
    }
}

/// Mild guesses from where a piece started and whether it has moved, so that an odd set-up misleads
/// for only a while.
fn prior(piece: &Piece, ranks: RankSet) -> PerRank {
    let weight = |rank| {
        let (back_to_front, if_moved) = match rank {
            Rank::Flag => ([8.0, 2.0, 1.0], 0.0),
            Rank::Miner => ([2.0, 1.5, 1.0], 1.0),
            Rank::Spy => ([1.5, 2.0, 1.0], 0.5),
            // A Scout that moves seldom hides its stride for long.
            Rank::Scout => ([1.0, 1.0, 1.5], 0.4),
            Rank::Commander | Rank::General | Rank::Colonel => ([1.0, 1.5, 1.5], 1.5),
            _ => ([1.0; 3], 1.0),
        };
        let by_row: f32 = back_to_front[FIELD.rows_from_back(piece.side, piece.id)];
        if piece.moved { by_row * if_moved } else { by_row }
    };
    PerRank::from_fn(weight).within(ranks)
}

#[cfg(test)]
mod tests {
    use fogtable_rules::army::Phase;
    use fogtable_rules::electronic::{BOMBS, Electronic, Options, Skill};
    use fogtable_rules::{NoDice, Referee, Seat, View as _, seeded};

    use super::*;

    fn assert_adds_up(side: Side, view: &View) {
        let beliefs = Findings::about(side, view).beliefs;
        assert!(beliefs.census.odds().iter().all(|odds| (odds.total() - 1.0).abs() < 0.001));
        let totals: PerRank = beliefs.census.odds().iter().sum();
        for rank in Rank::ALL {
            assert!((totals[rank] - ARMY.count(rank) as f32).abs() < 0.1, "{totals:?}");
        }
        let minefield = view.minefield(side);
        let live = (BOMBS - minefield.defused.size()) as f32;
        assert!((beliefs.bombs.iter().sum::<f32>() - live).abs() < 0.001);
        assert!({ minefield.found }.all(|square| beliefs.bomb(square) > 0.9999));
        assert!({ minefield.clear }.all(|square| beliefs.bomb(square) == 0.0));
    }

    #[test]
    fn the_odds_add_up_to_an_army_and_its_bombs() {
        for (seed, skill) in (0..).zip(Skill::ALL) {
            let mut referee = Referee::<Electronic>::new(&Options { skill, ..Options::default() });
            let random = &mut seeded(seed, 0);
            for seat in Seat::BOTH.into_iter().cycle() {
                let view = referee.view(seat);
                let Some(action) = view.random_action(random) else { break };
                if view.phase() == Phase::Battle && view.turns().is_multiple_of(5) {
                    Side::BOTH.into_iter().for_each(|side| assert_adds_up(side, view));
                }
                referee.act(seat, &action.to_string(), &mut NoDice).unwrap();
            }
        }
    }
}
