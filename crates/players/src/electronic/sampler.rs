use fogtable_rules::army::{PerSide, Phase, Rank, Roster, Side};
use fogtable_rules::electronic::{FIELD, Position, Setup, View};
use fogtable_rules::{Bitboard, Random, Square};
use fogtable_tactician::{self as tactician, Terms};

use super::layouts::{Evidence, Taste};
use crate::commander::{Briefing, Campaign, Dispatches, Lull, Ranks, Turn, TurnList};

/// People like to lay bombs round their Flag.
const USUAL_TASTE: Taste = [1.0, 1.5, 3.0, 6.0, 8.0, 8.0, 8.0];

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
    briefing: Briefing<'a>,
}

impl<'a> Sampler<'a> {
    /// Works out the odds once, for any number of guesses. There are none for a spectator, or
    /// outside the battle.
    pub fn new(view: &'a View) -> Option<Self> {
        let side = view.side().filter(|_| view.phase() == Phase::Battle)?;
        let known = view.minefield(side.enemy());
        let evidence = Evidence::new(side.enemy(), known.found | known.defused, known.clear);
        let seat = Seated { view, side, evidence };
        Some(Self { briefing: Briefing::new(&seat), seat })
    }

    /// One guess.
    pub fn sample(&self, random: &mut Random) -> Position {
        let ranks = self.briefing.guess_ranks(random);
        self.seat.present(&ranks, self.seat.guess_bombs(&ranks, random))
    }

    /// One guess at the enemy's set-up.
    pub(super) fn setup(&self, random: &mut Random) -> Setup {
        let (enemy, ranks) = (self.seat.side.enemy(), self.briefing.guess_ranks(random));
        setup(enemy, &ranks, self.seat.guess_bombs(&ranks, random)[enemy])
    }

    /// The odds of an enemy bomb under each square, over every legal layout.
    pub(super) fn bomb_odds(&self) -> impl Fn(Square) -> f32 + use<> {
        let Seated { view, side, evidence } = self.seat;
        let (mut bombs, mut total) = ([0.0; Square::SLOTS], 0.0);
        for (flag, odds) in
            self.briefing.census.standing().filter(|(_, odds)| odds[Rank::Flag] > 0.0)
        {
            total += odds[Rank::Flag];
            for (square, laid) in
                FIELD.home_squares(side.enemy()).zip(evidence.survey(flag, &USUAL_TASTE))
            {
                bombs[square.index()] += odds[Rank::Flag] * laid;
            }
        }
        let defused = view.minefield(side.enemy()).defused;
        move |square| if defused.has(square) { 0.0 } else { bombs[square.index()] / total }
    }
}

impl Campaign for Sampler<'_> {
    fn briefing(&self) -> &Briefing<'_> {
        &self.briefing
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
    /// The bombs as they were laid: the seat's own, and a guess at the enemy's.
    fn guess_bombs(&self, ranks: &Ranks, random: &mut Random) -> PerSide<Bitboard> {
        PerSide::from_fn(|side| {
            if side == self.side {
                return self.view.minefield(side).live | self.view.minefield(side).defused;
            }
            let flag = FIELD.home(side).find(|square| ranks[square.index()] == Rank::Flag);
            self.evidence.draw(flag.expect("an army has a Flag"), &USUAL_TASTE, random)
        })
    }

    fn present(&self, ranks: &Ranks, bombs: PerSide<Bitboard>) -> Position {
        self.view.suppose(|piece| ranks[piece.id.index()], |side| bombs[side])
    }
}

fn setup(side: Side, ranks: &Ranks, bombs: Bitboard) -> Setup {
    let cells = std::array::from_fn(|cell| ranks[FIELD.home_square(side, cell).index()]);
    Setup::new(side, cells, bombs).expect("a guess is a legal set-up")
}

impl<'a> Dispatches<'a> for Seated<'a> {
    fn side(&self) -> Side {
        self.side
    }

    fn roster(&self) -> &'a Roster {
        self.view.roster()
    }

    fn terms(&self) -> Terms {
        Terms::Electronic(self.view.tempo().options())
    }

    fn lull(&self) -> Lull {
        let tempo = self.view.tempo();
        Lull { turns: tempo.quiet_turns(), limit: tempo.options().quiet_limit }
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

    fn positions(&self, ranks: &Ranks, random: &mut Random) -> [tactician::Position; 2] {
        let bombs = self.guess_bombs(ranks, random);
        let setups = PerSide::from_fn(|side| setup(side, ranks, bombs[side]));
        let opening = Position::start(self.view.tempo().options(), &setups);
        [opening, self.present(ranks, bombs)].map(tactician::Position::Electronic)
    }
}

#[cfg(test)]
mod tests {
    use fogtable_rules::electronic::{ARMY, BOMBS, Electronic, Options, Skill};
    use fogtable_rules::{NoDice, Referee, Seat, View as _, seeded};

    use super::*;
    use crate::army::PerRank;

    fn assert_adds_up(sampler: &Sampler) {
        let (pieces, bomb) = (sampler.briefing.census.odds(), sampler.bomb_odds());
        assert!(pieces.iter().all(|odds| (odds.total() - 1.0).abs() < 0.001));
        let totals: PerRank = pieces.iter().sum();
        for rank in Rank::ALL {
            assert!((totals[rank] - ARMY.count(rank) as f32).abs() < 0.1, "{totals:?}");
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
