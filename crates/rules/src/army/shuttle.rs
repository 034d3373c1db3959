use crate::Square;

/// One side's memory for the back-and-forth rule: after the plain moves A-B and B-A, not A-B.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shuttle {
    last: Option<(Square, Square)>,
    came_back: bool,
}

impl Shuttle {
    /// Notes the side's turn: a plain move, or none for any other kind of turn.
    pub(crate) fn note(&mut self, plain_move: Option<(Square, Square)>) {
        self.came_back = plain_move.is_some_and(|(from, to)| self.last == Some((to, from)));
        self.last = plain_move;
    }

    /// The move that the side may not make next.
    pub(crate) fn forbidden(self) -> Option<(Square, Square)> {
        self.last.filter(|_| self.came_back).map(|(from, to)| (to, from))
    }
}
