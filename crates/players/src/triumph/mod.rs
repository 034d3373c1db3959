//! The army games' computer player, set to Triumph. `docs/junior.md` tells how it thinks.

mod coach;
mod imagine;
mod plan;

use fogtable_rules::army::Phase;
use fogtable_rules::junior::{CASTLES, Cast, FIELD, Prize, Role, Setup};
use fogtable_rules::triumph::{Action, Triumph, View};
use fogtable_rules::{Random, View as _, seeded};
use rand::RngExt;
use rand::seq::SliceRandom;

use self::plan::Plan;
use crate::army::Temper;
use crate::{Effort, Player};

/// Plays `triumph`.
#[derive(Debug)]
pub struct Champion;

const fn temper([forgetfulness, vigilance, ambition, caution, wariness, whim]: [f32; 6]) -> Temper {
    Temper { forgetfulness: forgetfulness as f64, vigilance, ambition, caution, wariness, whim }
}

const TEMPERS: [Temper; 5] = [
    // Forgetfulness, vigilance, ambition, caution, wariness, whim.
    temper([1.0, 0.0, 0.0, 0.1, 0.0, 34.0]),
    temper([0.6, 0.1, 0.3, 0.4, 0.0, 10.0]),
    temper([0.08, 0.2, 1.0, 1.0, 0.1, 7.0]),
    temper([0.0, 0.7, 1.0, 1.0, 0.3, 4.0]),
    temper([0.0, 1.0, 1.0, 1.0, 0.5, 0.3]),
];

impl Player<Triumph> for Champion {
    fn choose(view: &View, effort: &Effort) -> Option<Action> {
        let side = view.side.filter(|&side| view.is_to_act(side.into()))?;
        let (temper, random) = (effort.strength.pick(&TEMPERS), &mut seeded(effort.seed, 0));
        if view.phase == Phase::Setup {
            return Some(Action::Setup(arrange(view.options.army, random)));
        }
        let plan = Plan::new(view, side, temper, random);
        let appraise = |turn| (plan.appraise(turn) + temper.whim * random.random::<f32>(), turn);
        let best = view.legal_turns().into_iter().map(appraise).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, turn)| Action::Turn(turn))
    }
}

/// Guardians stand in the back row, where they bar the towers and hem nobody in. The strong lean
/// to the front, and magicians, who will be needed for the enemy's guardians, to the back.
fn arrange(cast: Cast, random: &mut Random) -> Setup {
    let (mut roles, mut prizes) = (cast.roles(), Prize::ALL);
    roles.sort_by_cached_key(|role| match role {
        Role::Guardian => 0,
        Role::Magician => random.random_range(1..CASTLES),
        Role::Royal | Role::Trickster => random.random_range(1..CASTLES + 4),
        Role::Champion | Role::Lion => random.random_range(6..CASTLES + 8),
    });
    roles.chunks_mut(FIELD.files().into()).for_each(|row| row.shuffle(random));
    prizes.shuffle(random);
    Setup::new(cast, roles, prizes).expect("it is the cast, in another order")
}
