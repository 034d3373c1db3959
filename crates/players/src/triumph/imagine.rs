use fogtable_rules::army::{Phase, Side};
use fogtable_rules::junior::{FIELD, Role, Setup};
use fogtable_rules::triumph::{Action, Event, Triumph, Turn, View};
use fogtable_rules::{Random, Seat};

use super::arrange;
use crate::army::Census;
use crate::towers::guess_prizes;
use crate::{Guess, Imagine};

impl Imagine for Triumph {
    fn imagine(view: &View, seat: Seat, events: &[Event], random: &mut Random) -> Guess<Self> {
        let guessed = match view.phase {
            Phase::Setup => arrange(view.options.army, random),
            _ => guess_setup(view, Side::from(seat).enemy(), random),
        };
        Guess::of(events.iter().filter_map(|event| {
            let (side, turn) = match *event {
                Event::SetUp { side, setup } => {
                    return Some((side, Action::Setup(setup.unwrap_or(guessed))));
                }
                Event::Moved { side, from, to, .. } => (side, Turn::Move { from, to }),
                Event::Attacked { side, from, to, .. } => (side, Turn::Attack { from, to }),
                Event::Opened { side, from, tower, .. } => (side, Turn::Open { from, tower }),
                Event::Began | Event::Ended { .. } => return None,
            };
            Some((side, Action::Turn(turn)))
        }))
    }
}

fn guess_setup(view: &View, enemy: Side, random: &mut Random) -> Setup {
    let (army, cast) = (view.roster.army(), view.options.army);
    let mut roles = cast.roles();
    for (piece, rank) in Census::even(&view.roster, enemy).guess(army, random) {
        let cell = FIELD.home_squares(enemy).position(|square| square == piece.id);
        roles[cell.expect("a castle starts at home")] = Role::of(rank);
    }
    let prizes = guess_prizes(view.front.towers[enemy], random);
    Setup::new(cast, roles, prizes).expect("a guess is the whole cast")
}
