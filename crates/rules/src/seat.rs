/// One of a game's two places. Each game has its own names for them: [`crate::Game::SEATS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The seat that takes the first turn.
    First,
    /// The other seat.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The seat across the table.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// Someone who is told about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// A player, who knows that seat's secrets and what is public.
    Seat(Seat),
    /// An onlooker, who knows only what is public.
    Spectator,
}

impl Viewer {
    /// Everyone, in the order of [`Self::index`].
    pub const ALL: [Self; 3] = [Self::Seat(Seat::First), Self::Seat(Seat::Second), Self::Spectator];

    /// The viewer's seat, unless it is a spectator.
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Spectator => None,
        }
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Seat(seat) => seat.index(),
            Self::Spectator => 2,
        }
    }
}

impl From<Seat> for Viewer {
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}
