//! [`Coach`](crate::Coach) for the games that [`Commander`](super::Commander) plays.

use fogtable_rules::army::{Piece, Rank, Roster};
use fogtable_rules::seeded;
use fogtable_tactician::{Evaluation, Position};

use super::{Determinizer, InfoState, Turn, search};
use crate::{Belief, Effort, Grade};

/// The expected score that a mistake and a blunder lose, at least.
const LOSSES: [f32; 2] = [0.08, 0.18];
/// How many of the policy's favourites a turn is held against.
const RIVALS: usize = 3;
/// Less than a turn is chosen with, since only large losses matter and a game has hundreds of turns.
const JUDGING_WORK: u64 = 200_000;

pub(crate) async fn judge(
    determinizer: &impl Determinizer,
    played: Turn,
    effort: &Effort,
) -> Option<(Grade, Turn)> {
    let work = effort.work.of(JUDGING_WORK);
    let random = &mut seeded(effort.seed, 0);
    let (best, loss) =
        search::compare(determinizer, played, RIVALS, work, &effort.stop, random).await?;
    Grade::of_loss(loss / 2.0, LOSSES).map(|grade| (grade, best))
}

/// The seat's share of the games that someone would win from the true `position`.
pub(crate) fn chances(info: &InfoState, position: Position) -> f32 {
    let mut battle = info.battle.clone();
    battle.suppose(position);
    let [win, _, loss] = Evaluation::new(&battle, info.side, info.weights).wdl.0;
    win / (win + loss)
}

pub(crate) fn beliefs(info: &InfoState) -> Vec<Belief> {
    let belief = |square| {
        let odds = info.census.odds_on(square).copied().unwrap_or_default();
        Belief {
            bomb: info.mine_odds(square),
            ..Belief::new(square, Rank::ALL.map(|rank| (rank, odds[rank])))
        }
    };
    let beliefs = info.battle.variant().field().ground().map(belief);
    beliefs.filter(|belief| !belief.odds.is_empty() || belief.bomb > 0.0).collect()
}

/// The rank of `piece`, from the roster of the seat that owns it.
pub(crate) fn rank_in(roster: &Roster, piece: &Piece) -> Rank {
    let own = roster.pieces().iter().find(|own| own.id == piece.id);
    own.and_then(|own| own.ranks.only()).expect("a seat knows its own pieces")
}
