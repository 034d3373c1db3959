use std::sync::OnceLock;

use fogtable_rules::army::{PerSide, Phase, Rank, Roster, Side};
use fogtable_rules::electronic::{FIELD, Position, Setup, View};
use fogtable_rules::{Bitboard, Random, Square};
use fogtable_tactician::{self as tactician, Leap, Variant};

use crate::army::layouts::{ANY_LAYOUT, Evidence, Lottery};
use crate::commander::{
    ArmyView, Course, Determinizer, InfoState, QuietTurns, Ranks, Turn, TurnList,
};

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
    seat: Seated<'a>,
    info: InfoState<'a>,
    /// The enemy's likely bombs, for each square that its Flag has been guessed on.
    bombs: [OnceLock<Lottery>; Square::SLOTS],
}

impl<'a> Sampler<'a> {
    /// Works out the odds once, for any number of guesses. There are none for a spectator, or
    /// outside the battle.
    pub fn new(view: &'a View) -> Option<Self> {
        let side = view.side().filter(|_| view.phase() == Phase::Battle)?;
        let known = view.minefield(side.enemy());
        let evidence = Evidence::new(side.enemy(), known.found | known.defused, known.clear);
        let seat = Seated { view, side, evidence };
        Some(Self { info: InfoState::new(&seat), seat, bombs: [const { OnceLock::new() }; _] })
    }

    /// One guess.
    pub fn sample(&self, random: &mut Random) -> Position {
        let ranks = self.info.guess_ranks(random);
        self.seat.present(&ranks, self.guess_bombs(&ranks, random))
    }

    /// One guess at the enemy's set-up.
    pub(super) fn setup(&self, random: &mut Random) -> Setup {
        let enemy = self.seat.side.enemy();
        let ranks = self.info.guess_ranks(random);
        setup(enemy, &ranks, self.guess_bombs(&ranks, random))
    }

    fn guess_bombs(&self, ranks: &Ranks, random: &mut Random) -> Bitboard {
        let flag = self.seat.enemy_flag(ranks);
        let likelihood = |square| self.info.mine_likelihood(square, flag);
        self.bombs[flag.index()]
            .get_or_init(|| self.seat.evidence.by_squares(flag, likelihood))
            .draw(random)
    }
}

impl Determinizer for Sampler<'_> {
    fn info(&self) -> &InfoState<'_> {
        &self.info
    }

    fn guess(&self, random: &mut Random) -> tactician::Position {
        tactician::Position::Electronic(self.sample(random))
    }
}

#[derive(Debug)]
struct Seated<'a> {
    view: &'a View,
    side: Side,
    /// Of the enemy's bombs.
    evidence: Evidence,
}

impl Seated<'_> {
    fn enemy_flag(&self, ranks: &Ranks) -> Square {
        let flag = FIELD.home(self.side.enemy()).find(|square| ranks[square.index()] == Rank::Flag);
        flag.expect("an army has a Flag")
    }

    /// Where `side` laid its bombs, if the enemy laid `enemy_bombs`.
    fn bombs(&self, side: Side, enemy_bombs: Bitboard) -> Bitboard {
        let own = self.view.minefield(self.side);
        if side == self.side { own.live | own.defused } else { enemy_bombs }
    }

    fn present(&self, ranks: &Ranks, enemy_bombs: Bitboard) -> Position {
        self.view.suppose(|piece| ranks[piece.id.index()], |side| self.bombs(side, enemy_bombs))
    }
}

fn setup(side: Side, ranks: &Ranks, bombs: Bitboard) -> Setup {
    let cells = std::array::from_fn(|cell| ranks[FIELD.home_square(side, cell).index()]);
    Setup::new(side, cells, bombs).expect("a guess is a legal set-up")
}

impl<'a> ArmyView<'a> for Seated<'a> {
    fn side(&self) -> Side {
        self.side
    }

    fn roster(&self) -> &'a Roster {
        self.view.roster()
    }

    fn variant(&self) -> Variant {
        Variant::Electronic(self.view.tempo().options())
    }

    fn quiet_turns(&self) -> QuietTurns {
        let tempo = self.view.tempo();
        QuietTurns { turns: tempo.quiet_turns(), limit: tempo.options().quiet_limit }
    }

    fn history(&self) -> impl Iterator<Item = Turn> {
        self.view.history().iter().copied()
    }

    fn legal_turns(&self) -> TurnList {
        let mut turns = TurnList::new();
        self.view.mobility().inspect(|mobility| mobility.list(&mut turns));
        turns
    }

    fn rules_out_flag(&self, square: Square) -> bool {
        !self.evidence.allows(square)
    }

    fn course(&self, ranks: &Ranks, random: &mut Random) -> Course<'a> {
        let bombs = self.evidence.draw(self.enemy_flag(ranks), &ANY_LAYOUT, random);
        let setups = PerSide::from_fn(|side| setup(side, ranks, self.bombs(side, bombs)));
        let opening = Position::start(self.view.tempo().options(), &setups);
        let leap = self.view.origin().map(|view| Leap {
            position: tactician::Position::Electronic(
                Seated { view, ..*self }.present(ranks, bombs),
            ),
            roster: view.roster(),
            minefields: PerSide::from_fn(|side| view.minefield(side)),
        });
        let [opening, present] =
            [opening, self.present(ranks, bombs)].map(tactician::Position::Electronic);
        Course { opening, leap, present }
    }
}

#[cfg(test)]
mod tests {
    use fogtable_rules::electronic::{ARMY, BOMBS, Electronic, Options, Skill};
    use fogtable_rules::{NoDice, Referee, Seat, View as _, seeded};

    use super::*;

    fn assert_adds_up(sampler: &Sampler) {
        let pieces = sampler.info.census.odds();
        let bomb = |square| sampler.info.mine_odds(square);
        assert!(pieces.iter().all(|odds| (odds.expect(|_| 1.0) - 1.0).abs() < 0.001));
        for rank in Rank::ALL {
            let total: f32 = pieces.iter().map(|odds| odds[rank]).sum();
            assert!((total - ARMY.count(rank) as f32).abs() < 0.1, "{total} of {rank}");
        }
        let minefield = sampler.seat.view.minefield(sampler.seat.side.enemy());
        let live = (BOMBS - minefield.defused.size()) as f32;
        assert!((FIELD.ground().map(&bomb).sum::<f32>() - live).abs() < 0.001);
        assert!({ minefield.found }.all(|square| bomb(square) > 0.9999));
        assert!({ minefield.clear }.all(|square| bomb(square) == 0.0));
    }

    #[test]
    fn the_odds_add_up_to_an_army_and_its_bombs() {
        for (seed, skill) in (0..).zip(Skill::ALL) {
            let mut referee = Referee::<Electronic>::new(&Options { skill, ..Options::default() });
            let random = &mut seeded(seed, 0);
            for seat in Seat::BOTH.into_iter().cycle() {
                let view = referee.view(seat);
                let Some(action) = view.random_action(random) else { break };
                if view.turns().is_multiple_of(5) {
                    Sampler::new(view).inspect(assert_adds_up);
                }
                referee.act(seat, &action.to_string(), &mut NoDice).unwrap();
            }
        }
    }
}
