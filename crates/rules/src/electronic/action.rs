use std::fmt;

use super::{FIELD, Fault, Setup};
use crate::army::Side;
use crate::{Square, excerpt};

/// Something a seat does. It displays in its canonical spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// `setup PIECES BOMBS`.
    Setup(Setup),
    /// A turn of the battle.
    Turn(Turn),
}

/// A turn of the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the fields are squares, named by their part")]
pub enum Turn {
    /// `a3-a4`: a plain move.
    Move { from: Square, to: Square },
    /// `a4xa5`: a strike, from afar if by a Scout.
    Strike { from: Square, to: Square },
    /// `a3-a7xb8`: a Scout's move to `via`, and its strike from there.
    MoveAndStrike { from: Square, via: Square, to: Square },
    /// `probe b8`.
    Probe { target: Square },
}

impl Action {
    /// Reads the spelling and no more. `-` and `x` are alike here, so two squares make a
    /// [`Turn::Move`] until [`super::Mobility::judge`] has seen what stands on the second.
    pub(super) fn parse(side: Side, text: &str) -> Result<Self, Fault> {
        let lowercase = text.to_ascii_lowercase();
        let unreadable = || Fault::Unreadable(excerpt(text));
        let square =
            |word| FIELD.read_square(word).ok_or_else(unreadable)?.map_err(Fault::OffBoard);
        let words: Vec<&str> = lowercase.split_whitespace().collect();
        let turn = match words[..] {
            ["setup", ref grids @ ..] => return Setup::parse(side, grids).map(Self::Setup),
            ["probe", target] => Turn::Probe { target: square(target)? },
            _ => match lowercase.split(['-', 'x']).collect::<Vec<_>>()[..] {
                [from, to] => Turn::Move { from: square(from)?, to: square(to)? },
                [from, via, to] => {
                    Turn::MoveAndStrike { from: square(from)?, via: square(via)?, to: square(to)? }
                }
                _ => return Err(unreadable()),
            },
        };
        Ok(Self::Turn(turn))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setup(setup) => write!(f, "setup {setup}"),
            Self::Turn(turn) => turn.fmt(f),
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { from, to } => write!(f, "{from}-{to}"),
            Self::Strike { from, to } => write!(f, "{from}x{to}"),
            Self::MoveAndStrike { from, via, to } => write!(f, "{from}-{via}x{to}"),
            Self::Probe { target } => write!(f, "probe {target}"),
        }
    }
}
