use fogtable_rules::army::{PerSide, Phase, Roster, Side};
use fogtable_rules::classic::{Draft, FIELD, Position, Setup, View};
use fogtable_rules::{Random, Square};
use fogtable_tactician::{self as tactician, Leap, Variant, widen};

use crate::commander::{
    ArmyView, Course, Determinizer, InfoState, QuietTurns, Ranks, Turn, TurnList,
};

/// Guesses whole positions that agree with one seat's view, the likelier ones more often, each in
/// bounded work.
#[derive(Debug)]
pub struct Sampler<'a> {
    seat: Seated<'a>,
    info: InfoState<'a>,
}

impl<'a> Sampler<'a> {
    /// Works out the odds once, for any number of guesses. There are none for a spectator, or
    /// outside the battle.
    pub fn new(view: &'a View) -> Option<Self> {
        let seat = Seated { view, side: view.side().filter(|_| view.phase() == Phase::Battle)? };
        Some(Self { info: InfoState::new(&seat), seat })
    }

    /// One guess.
    pub fn sample(&self, random: &mut Random) -> Position {
        self.seat.present(&self.info.guess_ranks(random))
    }

    /// One guess at the enemy's set-up.
    pub(super) fn setup(&self, random: &mut Random) -> Setup {
        self.seat.setup(self.seat.side.enemy(), &self.info.guess_ranks(random))
    }
}

impl Determinizer for Sampler<'_> {
    fn info(&self) -> &InfoState<'_> {
        &self.info
    }

    fn guess(&self, random: &mut Random) -> tactician::Position {
        tactician::Position::Board(self.sample(random))
    }
}

#[derive(Debug)]
struct Seated<'a> {
    view: &'a View,
    side: Side,
}

impl Seated<'_> {
    fn present(&self, ranks: &Ranks) -> Position {
        self.view.suppose(|piece| ranks[piece.id.index()])
    }

    fn setup(&self, side: Side, ranks: &Ranks) -> Setup {
        let mut draft = Draft::EMPTY;
        for piece in self.view.roster().of(side) {
            let cell = FIELD.home_squares(side).position(|square| square == piece.id);
            draft.0[cell.expect("a piece starts at home")] = Some(ranks[piece.id.index()]);
        }
        Setup::new(self.view.edition(), draft).expect("a guess is a whole army")
    }
}

impl<'a> ArmyView<'a> for Seated<'a> {
    fn side(&self) -> Side {
        self.side
    }

    fn roster(&self) -> &'a Roster {
        self.view.roster()
    }

    fn variant(&self) -> Variant {
        Variant::Board(self.view.edition(), *self.view.tempo().options())
    }

    fn quiet_turns(&self) -> QuietTurns {
        let tempo = self.view.tempo();
        QuietTurns { turns: tempo.quiet_turns(), limit: tempo.options().quiet_limit }
    }

    fn history(&self) -> impl Iterator<Item = Turn> {
        self.view.history().iter().copied().map(widen)
    }

    fn legal_turns(&self) -> TurnList {
        self.view.legal_turns().iter().map(widen).collect()
    }

    fn rules_out_flag(&self, _: Square) -> bool {
        false
    }

    fn course(&self, ranks: &Ranks, _: &mut Random) -> Course<'a> {
        let setups = PerSide::from_fn(|side| self.setup(side, ranks));
        let opening = Position::start(*self.view.tempo().options(), &setups);
        let leap = self.view.origin().map(|view| Leap {
            position: tactician::Position::Board(Seated { view, ..*self }.present(ranks)),
            roster: view.roster(),
            minefields: PerSide::default(),
        });
        let [opening, present] = [opening, self.present(ranks)].map(tactician::Position::Board);
        Course { opening, leap, present }
    }
}
