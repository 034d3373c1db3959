use rand::seq::IndexedRandom;

use super::{
    ARMY, Action, Blast, Bomb, Event, FIELD, Options, Position, Setup, Tempo, Turn, TurnList, View,
};
use crate::army::{Handicap, PerSide, Side, Start, StartFault};
use crate::refusal::require;
use crate::{Dice, Game, Herald, Outcome, Random, Refusal, Seat, Square, View as _, Viewer};

/// The true game. This file alone decides who is told what.
#[derive(Clone)]
pub struct Electronic {
    options: Options,
    setups: PerSide<Option<Setup>>,
    battle: Option<Battle>,
}

#[derive(Clone)]
struct Battle {
    position: Position,
    /// The id of the piece on each square. An empty square keeps a stale one.
    ids: [Option<Square>; Square::SLOTS],
}

impl Game for Electronic {
    const ID: &'static str = "electronic";
    const SEATS: [&'static str; 2] = Side::NAMES;
    const HAS_HANDICAPS: bool = true;

    type Options = Options;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(options: &Options) -> Self {
        Self { options: *options, setups: PerSide::default(), battle: None }
    }

    fn at(options: &Options, position: &str) -> Result<(Self, [View; 3]), Refusal> {
        let start = Start::parse(&FIELD, &ARMY, position)?;
        let setup_of = |side| {
            let rank = |cell| start.rank_of(side, FIELD.home_square(side, cell));
            let ranks = std::array::from_fn(|cell| rank(cell).expect("an army fills its rows"));
            Setup::new(side, ranks, start.bombs[side].live | start.bombs[side].defused)
        };
        let setups = PerSide { red: setup_of(Side::Red)?, blue: setup_of(Side::Blue)? };
        let mut position = Position::empty(Tempo::with_mover(*options, start.mover));
        let mut ids = [None; Square::SLOTS];
        Side::BOTH.into_iter().for_each(|side| position.lay_bombs(side, start.bombs[side].live));
        for (side, square, piece) in start.standing() {
            require(!start.bombs[side.enemy()].live.has(square), StartFault::SquareTaken(square))?;
            position.place(side, piece.rank, square);
            ids[square.index()] = Some(piece.id);
        }
        require(position.outcome().is_none(), StartFault::AlreadyOver)?;
        let view = |viewer| View::new(options, viewer).rearranged(&setups, &start);
        let game = Self {
            options: *options,
            setups: PerSide::from_fn(|side| Some(setups[side])),
            battle: Some(Battle { position, ids }),
        };
        Ok((game, Viewer::ALL.map(view)))
    }

    fn play(
        &mut self,
        seat: Seat,
        action: &Action,
        _dice: &mut dyn Dice,
        herald: &mut Herald<Event>,
    ) -> Option<Outcome<Seat>> {
        match *action {
            Action::Setup(setup) => {
                let side = seat.into();
                self.setups[side] = Some(setup);
                herald.confide(seat, setup, |setup| Event::SetUp { side, setup });
                if let PerSide { red: Some(red), blue: Some(blue) } = self.setups {
                    self.battle = Some(Battle::new(self.options, &PerSide { red, blue }));
                    herald.announce(Event::Began);
                }
                None
            }
            Action::Turn(turn) => {
                let battle = self.battle.as_mut().expect("a view accepts turns only in battle");
                herald.announce(battle.play(turn));
                battle.position.outcome().map(|outcome| outcome.map(Seat::from))
            }
        }
    }

    fn concede(&mut self, handicap: Handicap, views: &mut [View; 3]) -> Option<Outcome<Seat>> {
        let side = handicap.side;
        let concessions = handicap.concessions(&ARMY, self.setups[side]?.pieces(side));
        let battle = self.battle.as_mut()?;
        for removed in concessions.iter().filter(|it| it.is_removed) {
            battle.position.remove(side, removed.square);
        }
        views.iter_mut().for_each(|view| view.concede(&concessions));
        battle.position.outcome().map(|outcome| outcome.map(Seat::from))
    }

    fn lift_fog(&self, outcome: Outcome<Seat>, herald: &mut Herald<Event>) {
        herald.announce(Event::Ended { outcome: outcome.map(Side::from), setups: self.setups });
    }

    /// A longer move shows a Scout, and any into the enemy's rows shows whether a bomb is there.
    fn is_plain(event: &Event) -> bool {
        let &Event::Moved { side, from, to, .. } = event else { return false };
        from.steps_to(to) == 1 && !super::FIELD.home(side.enemy()).has(to)
    }

    fn random_playout(options: &Options, random: &mut Random) -> u32 {
        let setups = PerSide::from_fn(|_| Setup::random(random));
        let mut position = Position::start(*options, &setups);
        let mut turns = TurnList::new();
        while position.outcome().is_none() {
            position.mobility().list(&mut turns);
            position.play(*turns.choose(random).expect("a game with no legal turn is over"));
        }
        position.tempo().turns()
    }
}

impl Battle {
    fn new(options: Options, setups: &PerSide<Setup>) -> Self {
        let mut ids = [None; Square::SLOTS];
        for square in FIELD.home(Side::Red) | FIELD.home(Side::Blue) {
            ids[square.index()] = Some(square);
        }
        Self { position: Position::start(options, setups), ids }
    }

    /// Plays a turn, and returns the part of it that is public.
    fn play(&mut self, turn: Turn) -> Event {
        let id = |square: Square| self.ids[square.index()].expect("a legal turn names a piece");
        let side = self.position.tempo().mover();
        let event = play_and_tell(&mut self.position, turn, id);
        if let Event::Moved { piece, to, .. } | Event::Struck { piece, to, .. } = event
            && self.position.pieces(side).has(to)
        {
            self.ids[to.index()] = Some(piece);
        }
        event
    }
}

/// Plays a turn, and returns the part of it that is public. `id` names the piece on a square.
pub(super) fn play_and_tell(
    position: &mut Position,
    turn: Turn,
    id: impl Fn(Square) -> Square,
) -> Event {
    let before = *position;
    let report = position.play(turn);
    let side = before.tempo().mover();
    let skill = before.tempo().options().skill;
    let shown = |square, survived| before.rank_at(square).filter(|_| skill.shows_rank(survived));
    let (from, via, to) = match report.turn {
        Turn::Move { from, to } | Turn::Strike { from, to } => (from, None, to),
        Turn::MoveAndStrike { from, via, to } => (from, Some(via), to),
        Turn::Probe { target: square } => {
            let rank = before.rank_at(square).expect("a legal probe names a piece");
            let class = super::class(rank);
            return Event::Probed { side, target: id(square), square, class };
        }
    };
    let piece = id(from);
    let bomb = report.bomb.map(|bomb| match bomb {
        Bomb::Exploded => Blast::Exploded { rank: shown(from, false) },
        Bomb::Defused => Blast::Defused,
    });
    let Some(clash) = report.clash else { return Event::Moved { side, piece, from, to, bomb } };
    let attacker = shown(from, clash.attacker_survives());
    let defender = shown(to, clash.defender_survives());
    let target = id(to);
    Event::Struck { side, piece, target, from, via, to, clash, attacker, defender, bomb }
}
