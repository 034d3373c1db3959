use fogtable_rules::army::{Phase, Piece, Rank, RankSet, Side};
use fogtable_rules::classic::{Draft, FIELD, Position, Setup, View};
use fogtable_rules::{Bitboard, Random, Square};

use super::habits::liking;
use crate::army::{Census, PerRank};
use crate::commander::Beliefs;

/// How many times likelier a piece is to be the Flag for each known Bomb that started beside it.
const BESIDE_A_BOMB: f32 = 3.0;
/// The same for each neighbour that is known to be no Bomb.
const BESIDE_A_TROOP: f32 = 0.35;
/// The same for a Scout, of a piece that has moved and never gone far.
const WALKING_SCOUT: f32 = 0.4;

/// Guesses whole positions that agree with one seat's view, the likelier ones more often, each in
/// bounded work.
#[derive(Debug)]
pub struct Sampler<'a> {
    view: &'a View,
    beliefs: Beliefs,
}

impl<'a> Sampler<'a> {
    /// Works out the odds once, for any number of guesses. There are none for a spectator, or
    /// outside the battle.
    pub fn new(view: &'a View) -> Option<Self> {
        let side = view.side().filter(|_| view.phase() == Phase::Battle)?;
        Some(Self { view, beliefs: beliefs_about(side.enemy(), view) })
    }

    /// One guess.
    pub fn sample(&self, random: &mut Random) -> Position {
        let mut ranks = [Rank::Flag; Square::SLOTS];
        for (piece, rank) in self.beliefs.census.guess(self.view.roster().army(), random) {
            ranks[piece.id.index()] = rank;
        }
        self.view.suppose(|piece| ranks[piece.id.index()])
    }

    /// One guess at the enemy's set-up.
    pub(super) fn setup(&self, random: &mut Random) -> Setup {
        let mut draft = Draft::EMPTY;
        for (piece, rank) in self.beliefs.census.guess(self.view.roster().army(), random) {
            let cell = FIELD.home_squares(piece.side).position(|square| square == piece.id);
            draft.0[cell.expect("a piece starts at home")] = Some(rank);
        }
        Setup::new(self.view.edition(), draft).expect("a guess is a whole army")
    }

    pub(super) const fn beliefs(&self) -> &Beliefs {
        &self.beliefs
    }
}

/// Odds from where each piece started, whether it has moved, and what is known of its neighbours.
pub(super) fn beliefs_about(side: Side, view: &View) -> Beliefs {
    let pieces: Vec<Piece> = view.roster().of(side).copied().collect();
    let ranks = |p: &Piece| if view.side() == Some(side) { p.public_ranks } else { p.ranks };
    let started_as = |known: RankSet| -> Bitboard {
        pieces.iter().filter(|piece| ranks(piece).is_within(known)).map(|piece| piece.id).collect()
    };
    let (bombs, troops) = (started_as(RankSet::of(Rank::Bomb)), started_as(RankSet::MOBILE));
    let weigh = |piece: &Piece| {
        let mut weights = PerRank::from_fn(|rank| liking(view.edition(), side, rank, piece.id));
        let neighbours = Bitboard::of(piece.id).beside();
        (neighbours & bombs).for_each(|_| weights[Rank::Flag] *= BESIDE_A_BOMB);
        (neighbours & troops).for_each(|_| weights[Rank::Flag] *= BESIDE_A_TROOP);
        if piece.moved {
            weights[Rank::Scout] *= WALKING_SCOUT;
        }
        weights.within(ranks(piece))
    };
    let weights = pieces.iter().map(weigh).collect();
    Beliefs { census: Census::new(view.roster().army(), pieces, weights), bombs: [0.0; _] }
}
