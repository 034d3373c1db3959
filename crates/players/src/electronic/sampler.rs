use fogtable_rules::army::Phase;
use fogtable_rules::army::Side;
use fogtable_rules::electronic::{FIELD, Position, Setup, View};
use fogtable_rules::{Bitboard, Random};

use super::beliefs::Findings;
use crate::commander::Beliefs;

/// Guesses whole positions that agree with one seat's view, the likelier ones more often.
///
/// In every guess the enemy has a whole army, each piece has a rank that the view allows it, and
/// the bombs are laid by the rules and fit every explosion and every safe step. The work of a guess
/// is bounded, however much is known.
///
/// ```
/// use fogtable_players::electronic::Sampler;
/// use fogtable_rules::army::{Rank, Side};
/// use fogtable_rules::electronic::{Electronic, Options};
/// use fogtable_rules::{NoDice, Referee, Seat, seeded};
///
/// let army = "setup 7895F587/83S21348/98694969 ...*.*../*...*.../..*....*";
/// let mut referee = Referee::<Electronic>::new(&Options::default());
/// referee.act(Seat::First, army, &mut NoDice)?;
/// referee.act(Seat::Second, army, &mut NoDice)?;
/// referee.act(Seat::First, "a3-a6", &mut NoDice)?;
///
/// let sampler = Sampler::new(referee.view(Seat::Second)).unwrap();
/// let guess = sampler.sample(&mut seeded(1, 0));
/// assert_eq!(guess.rank_at("a6".parse().unwrap()), Some(Rank::Scout));
/// assert_eq!(guess.bombs(Side::Red).size(), 6);
/// # Ok::<(), fogtable_rules::Refusal>(())
/// ```
#[derive(Debug)]
pub struct Sampler<'a> {
    view: &'a View,
    enemy: Side,
    findings: Findings,
}

impl<'a> Sampler<'a> {
    /// Works out the odds once, for any number of guesses. There are none for a spectator, or
    /// outside the battle.
    pub fn new(view: &'a View) -> Option<Self> {
        let enemy = view.side().filter(|_| view.phase() == Phase::Battle)?.enemy();
        Some(Self { view, enemy, findings: Findings::about(enemy, view) })
    }

    /// One guess.
    pub fn sample(&self, random: &mut Random) -> Position {
        let (ranks, bombs) = self.findings.guess(random);
        // The view adds the seat's own bombs.
        let bombs_of = |side| if side == self.enemy { bombs } else { Bitboard::EMPTY };
        self.view.suppose(|piece| ranks[piece.id.index()], bombs_of)
    }

    /// One guess at the enemy's set-up.
    pub(super) fn setup(&self, random: &mut Random) -> Setup {
        let (ranks, bombs) = self.findings.guess(random);
        let cells = std::array::from_fn(|cell| ranks[FIELD.home_square(self.enemy, cell).index()]);
        Setup::new(self.enemy, cells, bombs).expect("a guess is a legal set-up")
    }

    pub(super) const fn beliefs(&self) -> &Beliefs {
        &self.findings.beliefs
    }
}
