//! Whom the policy plays against.

use fogtable_rules::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::{Armies, Script, Style};

/// The opponents of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum League {
    /// Mostly itself; also a past self, and every style, with every kind of army.
    Open,
    /// Only the weights that the run began with. The result is a best response to those.
    Frozen,
}

/// Who plays the other side of one game.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Opponent {
    /// The policy that is being trained, which learns from both sides.
    Itself,
    /// Earlier weights, with beliefs of their own.
    PastSelf,
    Scripted(Script),
}

impl League {
    pub(crate) fn draw_opponent(self, random: &mut Random) -> Opponent {
        let mut scripted = |style| {
            let skill = *[0.0, 0.3, 0.6, 1.0].choose(random).expect("there are skills");
            Opponent::Scripted(Script { style, skill, zeal: random.random_range(0.5..1.5) })
        };
        let shares = [
            (Opponent::Itself, 70),
            (Opponent::PastSelf, 5),
            (scripted(Style::Sitter), 8),
            (scripted(Style::Raider), 7),
            (scripted(Style::Bluffer), 4),
            (scripted(Style::March), 4),
            (scripted(Style::Wanderer), 2),
        ];
        match self {
            Self::Open => draw(&shares, random),
            Self::Frozen => Opponent::PastSelf,
        }
    }

    /// The kinds of army of the learner, and of its `opponent`.
    pub(crate) fn draw_armies(self, opponent: Opponent, random: &mut Random) -> [Armies; 2] {
        use Armies::{Fortress, Human, Learned, Odd, Random};
        let own = [(Learned, 58), (Human, 18), (Fortress, 5), (Odd, 16), (Random, 3)];
        let others = [(Learned, 15), (Human, 45), (Fortress, 10), (Odd, 22), (Random, 8)];
        let sitters = [(Human, 20), (Fortress, 70), (Odd, 10)];
        let theirs = match opponent {
            _ if self == Self::Frozen => return [Learned; 2],
            Opponent::Itself | Opponent::PastSelf => &own[..],
            Opponent::Scripted(Script { style: Style::Sitter, .. }) => &sitters,
            Opponent::Scripted(_) => &others,
        };
        [draw(&own, random), draw(theirs, random)]
    }
}

fn draw<T: Copy>(shares: &[(T, u32)], random: &mut Random) -> T {
    shares.choose_weighted(random, |&(_, share)| share).expect("some share is above zero").0
}
