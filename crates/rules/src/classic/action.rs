use std::fmt;

use super::{Edition, FIELD, Fault, Setup};
use crate::{Square, excerpt};

/// Something a seat does. It displays in its canonical spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// `setup GRID`.
    Setup(Setup),
    /// A turn of the battle.
    Turn(Turn),
}

/// A move, `a4-a5`, or an attack, `a5xa6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Where the piece stands.
    pub from: Square,
    /// Where it makes for.
    pub to: Square,
    /// Whether an enemy stands there.
    pub is_attack: bool,
}

impl Action {
    /// Reads the spelling and no more. `-` and `x` are alike here, so a turn is no attack until
    /// [`super::Mobility::judge`] has seen what stands on its target.
    pub(super) fn parse(edition: Edition, text: &str) -> Result<Self, Fault> {
        let lowercase = text.to_ascii_lowercase();
        let unreadable = || Fault::Unreadable(excerpt(text));
        let square =
            |word| FIELD.read_square(word).ok_or_else(unreadable)?.map_err(Fault::OffBoard);
        match lowercase.split_whitespace().collect::<Vec<_>>()[..] {
            ["setup", grid] => Setup::new(edition, grid.parse()?).map(Self::Setup),
            ["setup", ..] => Err(Fault::SetupForm),
            _ => {
                let (from, to) = lowercase.split_once(['-', 'x']).ok_or_else(unreadable)?;
                Ok(Self::Turn(Turn { from: square(from)?, to: square(to)?, is_attack: false }))
            }
        }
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
        write!(f, "{}{}{}", self.from, if self.is_attack { 'x' } else { '-' }, self.to)
    }
}
