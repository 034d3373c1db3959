use rand::seq::IndexedRandom;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::{Action, Event, Front, Options, Position, Triumph, Turn};
use crate::army::{Concession, PerSide, Phase, Piece, Rank, RankSet, Roster, Side};
use crate::junior::{FIELD, Fault, Role, Setup, TowerState};
use crate::{Bitboard, Choice, OutOfTurn, Random, Refusal, Seat, Square, Viewer};

/// All that one viewer knows.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export_to = "triumph.ts")]
pub struct View {
    /// The viewer's side, or none for a spectator.
    pub side: Option<Side>,
    /// The game's options.
    pub options: Options,
    /// The part of the game that has been reached.
    pub phase: Phase,
    /// Who has set up.
    pub ready: PerSide<bool>,
    /// The public state, with whatever else the viewer knows of the towers.
    #[serde(flatten)]
    pub front: Front,
    /// The castles, and what is known of each, by [`Role::rank`].
    #[serde(rename = "castles", serialize_with = "by_role")]
    #[ts(as = "Vec<Castle>")]
    pub roster: Roster,
}

/// What a viewer knows of one castle.
#[derive(Serialize, TS)]
#[ts(export_to = "triumph.ts")]
struct Castle {
    /// The square that it started on.
    id: Square,
    side: Side,
    /// Where it stands, unless it has been removed.
    square: Option<Square>,
    /// The roles that it might have. The true one is always among them.
    roles: Vec<Role>,
}

fn by_role<S: Serializer>(roster: &Roster, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(roster.pieces().iter().map(
        |&Piece { id, side, square, ranks, .. }| {
            let roles = Role::ALL.into_iter().filter(|role| ranks.has(role.rank())).collect();
            Castle { id, side, square, roles }
        },
    ))
}

impl View {
    /// The viewer's legal turns; none unless it is to move.
    pub fn legal_turns(&self) -> Vec<Turn> {
        let is_moving = self.phase == Phase::Battle && self.side == Some(self.front.mover);
        self.front.turns(self.guardians()).filter(|_| is_moving).collect()
    }

    /// The battle as it would stand now, had it begun with `setups`, which must agree with the view.
    pub fn suppose(&self, setups: PerSide<Setup>) -> Position {
        let square_of = |id| self.roster.pieces().iter().find(|piece| piece.id == id)?.square;
        Position::suppose(&self.options, self.front, setups, square_of)
    }

    pub(super) fn concede(&mut self, side: Side, concessions: &[Concession]) {
        self.roster.concede(concessions);
        self.front.castles[side] = self.roster.squares(side, RankSet::ANY);
    }

    fn guardians(&self) -> Bitboard {
        self.roster.squares(self.front.mover, RankSet::of(Rank::Bomb))
    }

    pub(super) fn side_to_set_up(&self) -> Option<Side> {
        self.side.filter(|&side| self.phase == Phase::Setup && !self.ready[side])
    }

    fn learn_setup(&mut self, side: Side, setup: &Setup) {
        self.roster.muster(side, FIELD.home(side));
        setup.castles(side).for_each(|(id, role)| self.roster.confide(id, role.rank()));
        TowerState::learn(&mut self.front.towers[side], setup.prizes());
    }

    fn show(&mut self, id: Square, role: Role, survives: bool) {
        self.roster.show(id, RankSet::of(role.rank()));
        if !survives {
            self.roster.remove(id);
        }
    }
}

impl crate::View<Triumph> for View {
    fn new(options: &Options, viewer: Viewer) -> Self {
        Self {
            side: viewer.seat().map(Side::from),
            options: *options,
            phase: Phase::Setup,
            ready: PerSide::default(),
            front: Front::new(),
            roster: Roster::new(options.army.army()),
        }
    }

    fn apply(&mut self, event: &Event) {
        self.front.apply(event);
        match *event {
            Event::SetUp { side, setup } => {
                self.ready[side] = true;
                setup.iter().for_each(|setup| self.learn_setup(side, setup));
            }
            Event::Began => {
                self.phase = Phase::Battle;
                Side::BOTH.into_iter().for_each(|side| self.roster.muster(side, FIELD.home(side)));
            }
            Event::Moved { piece, to, .. } => {
                self.roster.show(piece, RankSet::MOBILE);
                self.roster.note_move(piece, to);
            }
            Event::Attacked { piece, target, to, attacker, defender, clash, .. } => {
                self.roster.note_move(piece, to);
                self.show(piece, attacker, clash.attacker_survives());
                self.show(target, defender, clash.defender_survives());
            }
            Event::Opened { piece, caught, .. } => {
                caught.into_iter().for_each(|role| self.show(piece, role, false));
            }
            Event::Ended { setups, .. } => {
                self.phase = Phase::Over;
                setups.given().for_each(|(side, setup)| self.learn_setup(side, &setup));
            }
        }
        self.roster.deduce();
    }

    fn is_to_act(&self, seat: Seat) -> bool {
        self.phase.is_to_act(seat.into(), self.ready, self.front.mover)
    }

    fn turns(&self) -> u32 {
        self.front.turns
    }

    fn choices(&self) -> Vec<Choice<Action>> {
        if self.side_to_set_up().is_some() {
            return vec![Choice::Open("setup")];
        }
        self.legal_turns().into_iter().map(|turn| Choice::Exact(Action::Turn(turn))).collect()
    }

    fn apparent_turns(&self) -> Option<Vec<Action>> {
        let mover = self.front.mover;
        let guardians = self.front.castles[mover] - self.roster.suspects(mover, RankSet::MOBILE);
        let turns = self.front.turns(guardians).filter(|_| self.phase == Phase::Battle);
        Some(turns.map(Action::Turn).collect())
    }

    fn read(&self, text: &str) -> Result<Action, Refusal> {
        self.side.ok_or_else(|| Refusal::of(OutOfTurn::NotYourTurn))?;
        let judged = match (Action::parse(self.options.army, text)?, self.phase) {
            (setup @ Action::Setup(_), Phase::Setup) => Ok(setup),
            (Action::Setup(_), _) => Err(Fault::AlreadySetUp),
            (Action::Turn(_), Phase::Setup) => Err(Fault::SetupFirst),
            (Action::Turn(turn), _) => self.front.judge(turn, self.guardians()).map(Action::Turn),
        };
        Ok(judged?)
    }

    fn random_action(&self, random: &mut Random) -> Option<Action> {
        match self.side_to_set_up() {
            Some(_) => Some(Action::Setup(Setup::random(self.options.army, random))),
            None => self.legal_turns().choose(random).copied().map(Action::Turn),
        }
    }
}
