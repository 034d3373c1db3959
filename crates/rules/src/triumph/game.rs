use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Action, Front, Options, Turn, View};
use crate::army::{Army, Clash, PerSide, Side};
use crate::junior::{Prize, Role, Setup, Tower};
use crate::{Bitboard, Dice, Ending, Game, Herald, Outcome, Random, Seat, Square};

/// Something a viewer is told. A turn is one event, the same for everyone.
///
/// `piece` and `target` are castles' ids: the squares that they started on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export_to = "triumph.ts")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// A side has set up. Only that side is told how.
    SetUp { side: Side, setup: Option<Setup> },
    /// Both have set up.
    Began,
    /// A plain move.
    Moved { side: Side, piece: Square, from: Square, to: Square },
    /// An attack, which shows both castles.
    Attacked {
        side: Side,
        piece: Square,
        target: Square,
        from: Square,
        to: Square,
        attacker: Role,
        defender: Role,
        clash: Clash,
    },
    /// A tower was opened. The trap shows the castle that it `caught`.
    Opened {
        side: Side,
        piece: Square,
        from: Square,
        tower: Tower,
        prize: Prize,
        caught: Option<Role>,
    },
    /// The end, and every set-up that was made.
    Ended { outcome: Outcome<Side>, setups: PerSide<Option<Setup>> },
}

/// The true game. This file alone decides who is told what.
#[derive(Clone)]
pub struct Triumph {
    army: Army,
    quiet_limit: u64,
    setups: PerSide<Option<Setup>>,
    front: Front,
    /// The id and the role of the castle on each square. An empty square keeps stale ones.
    castles: [Option<(Square, Role)>; Square::SLOTS],
    guardians: Bitboard,
}

impl Game for Triumph {
    const ID: &'static str = "triumph";
    const SEATS: [&'static str; 2] = Side::NAMES;

    type Options = Options;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(options: &Options) -> Self {
        Self {
            army: options.army.army(),
            quiet_limit: options.quiet_limit,
            setups: PerSide::default(),
            front: Front::new(),
            castles: [None; Square::SLOTS],
            guardians: Bitboard::EMPTY,
        }
    }

    fn play(
        &mut self,
        seat: Seat,
        action: &Action,
        _dice: &mut dyn Dice,
        herald: &mut Herald<Event>,
    ) -> Option<Outcome<Seat>> {
        let side = Side::from(seat);
        match *action {
            Action::Setup(setup) => {
                self.set_up(seat.into(), setup);
                herald.confide(seat, setup, |setup| Event::SetUp { side, setup });
                self.setups[side.enemy()]?;
                herald.announce(Event::Began);
            }
            Action::Turn(turn) => herald.announce(self.take(turn)),
        }
        self.outcome().map(|outcome| outcome.map(Seat::from))
    }

    fn lift_fog(&self, outcome: Outcome<Seat>, herald: &mut Herald<Event>) {
        herald.announce(Event::Ended { outcome: outcome.map(Side::from), setups: self.setups });
    }

    fn is_plain(event: &Event) -> bool {
        matches!(event, Event::Moved { .. })
    }

    fn random_playout(options: &Options, random: &mut Random) -> u32 {
        let (mut game, mut turns) = (Self::new(options), Vec::new());
        Side::BOTH
            .into_iter()
            .for_each(|side| game.set_up(side, Setup::random(options.army, random)));
        while game.outcome().is_none() {
            turns.clear();
            turns.extend(game.front.turns(game.guardians));
            game.take(*turns.choose(random).expect("a game with no legal turn is over"));
        }
        game.front.turns
    }
}

impl Triumph {
    fn set_up(&mut self, side: Side, setup: Setup) {
        self.setups[side] = Some(setup);
        for (square, role) in setup.castles(side) {
            self.castles[square.index()] = Some((square, role));
            if role == Role::Guardian {
                self.guardians = self.guardians.with(square);
            }
        }
    }

    /// Plays a turn, and returns the part of it that is public.
    fn take(&mut self, turn: Turn) -> Event {
        let (side, castles) = (self.front.mover, self.castles);
        let on = |square: Square| castles[square.index()].expect("a legal turn names a castle");
        let event = match turn {
            Turn::Move { from, to } => Event::Moved { side, piece: on(from).0, from, to },
            Turn::Attack { from, to } => {
                let ((piece, attacker), (target, defender)) = (on(from), on(to));
                let clash = self.army.clash(attacker.rank(), defender.rank());
                Event::Attacked { side, piece, target, from, to, attacker, defender, clash }
            }
            Turn::Open { from, tower } => {
                let prize =
                    self.setups[side.enemy()].expect("both have set up").prizes()[tower.index()];
                let (piece, role) = on(from);
                let caught = (prize == Prize::Trap).then_some(role);
                Event::Opened { side, piece, from, tower, prize, caught }
            }
        };
        self.front.apply(&event);
        if let Turn::Move { from, to } | Turn::Attack { from, to } = turn
            && self.front.castles[side].has(to)
        {
            self.castles[to.index()] = Some(on(from));
            self.guardians -= Bitboard::of(to);
        }
        event
    }

    fn outcome(&self) -> Option<Outcome<Side>> {
        let Front { mover, towers, castles, quiet_turns, .. } = self.front;
        if towers[mover].iter().any(|tower| tower.prize == Some(Prize::Treasure)) {
            return Some(Outcome::win(mover.enemy(), Ending::Treasure));
        }
        let has_troops = |side| !(castles[side] - self.guardians).is_empty();
        let is_too_quiet = self.quiet_limit != 0 && u64::from(quiet_turns) >= self.quiet_limit;
        let can_act = self.front.turns(self.guardians).next().is_some();
        Outcome::by_exhaustion(mover, has_troops, || can_act, is_too_quiet)
    }
}
