use fogtable_rules::{Bitboard, Square};

/// What is left of a prize that lies one step further off.
const FADE: f32 = 0.83;

/// Something to be won by a piece that stands on one of `posts`.
pub(crate) struct Goal {
    pub(crate) posts: Bitboard,
    pub(crate) prize: f32,
}

/// What each square promises one kind of piece: the best prize that it can walk to from there,
/// faded by the distance and less the risks on the way.
pub(crate) struct Lure {
    promise: [f32; Square::SLOTS],
    hazards: [f32; Square::SLOTS],
    stake: f32,
}

impl Lure {
    /// Spreads `goals` breadth first through the `open` squares, for a piece worth `stake` that is
    /// lost on each square with the odds in `hazards`.
    pub(crate) fn new(
        goals: impl Iterator<Item = Goal>,
        open: Bitboard,
        hazards: [f32; Square::SLOTS],
        stake: f32,
    ) -> Self {
        let mut lure = Self { promise: [0.0; Square::SLOTS], hazards, stake };
        let mut wave = Bitboard::EMPTY;
        for goal in goals {
            wave |= lure.raise(goal.posts, FADE * goal.prize);
        }
        while !wave.is_empty() {
            for square in std::mem::take(&mut wave) & open {
                let onward = lure.entering(square, lure.promise[square.index()]);
                wave |= lure.raise(Bitboard::of(square).beside(), FADE * onward);
            }
        }
        lure
    }

    /// What a move gains. It is positive along the best way, whose risks the prize pays for.
    pub(crate) fn progress(&self, from: Square, to: Square) -> f32 {
        let here = self.promise[from.index()];
        // The piece blocks its own square, so the lure does not know that it can step back.
        let there = self.entering(to, self.promise[to.index()].max(FADE * here));
        // A leap saves no more than one turn over another leap.
        there - here.max(FADE * there)
    }

    fn entering(&self, square: Square, promise: f32) -> f32 {
        promise - self.hazards[square.index()] * (promise + self.stake)
    }

    /// Lifts `squares` to `promise`, and returns those that were below it.
    fn raise(&mut self, squares: Bitboard, promise: f32) -> Bitboard {
        let raised: Bitboard = squares.filter(|s| self.promise[s.index()] < promise).collect();
        raised.for_each(|square| self.promise[square.index()] = promise);
        raised
    }
}
