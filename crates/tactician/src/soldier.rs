use fogtable_rules::Square;
use fogtable_rules::army::{Rank, RankSet};

/// The kinds of [`Soldier::look`]: a known rank, or one of four sorts of stranger.
pub(crate) const LOOKS: usize = Rank::COUNT + 4;
/// The kinds of [`Soldier::role`].
pub(crate) const ROLES: usize = 6;
/// The kinds of [`Soldier::exposure`].
pub(crate) const EXPOSURES: usize = 4;

/// One piece, and what has been learned of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Soldier {
    pub(crate) rank: Rank,
    pub(crate) start: Square,
    /// Where it stood before its last turn.
    pub(crate) came_from: Square,
    /// How many turns it has taken.
    pub(crate) steps: u16,
    /// The ranks that its enemy thinks it might have.
    pub(crate) seen: RankSet,
    /// The same for an onlooker, which is all that its owner can be sure it has given away.
    pub(crate) public: RankSet,
}

impl Soldier {
    pub(crate) const fn new(rank: Rank, start: Square, kinds: RankSet) -> Self {
        Self { rank, start, came_from: start, steps: 0, seen: kinds, public: kinds }
    }

    pub(crate) const fn has_moved(&self) -> bool {
        self.steps > 0
    }

    /// How it looks to everyone.
    #[inline]
    pub(crate) fn look(&self) -> usize {
        if let Some(rank) = self.public.only() {
            return rank.index();
        }
        Rank::COUNT
            + match (self.public.has(Rank::Commander), self.public.has(Rank::Scout)) {
                (true, false) => 2,
                (false, _) if self.has_moved() => 3,
                _ => usize::from(self.has_moved()),
            }
    }

    /// Whether it is still, has moved, is partly known or is known.
    #[inline]
    pub(crate) fn exposure(&self) -> usize {
        self.look().checked_sub(Rank::COUNT).map_or(3, |stranger| stranger.min(2))
    }

    /// Groups the ranks of troop that are played alike.
    #[inline]
    pub(crate) const fn role(&self) -> usize {
        [0, 0, 1, 1, 2, 2, 2, 3, 4, 5, 5, 5][self.rank.index()]
    }
}
