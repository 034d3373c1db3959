//! The kinds of set-up that the player practises with, and against.

use std::array::from_fn;
use std::ops::Range;

use fogtable_rules::Random;
use fogtable_rules::army::Rank;
use fogtable_tactician::{Deployment, Family, Guard, Habits, SetupStrategy, Variant, Weights};
use rand::RngExt;

/// The temperatures at which the learned strategy is practised.
const TEMPERATURES: Range<f32> = 0.015..0.06;
/// With few pieces each one matters more, and the pattern that they make can be read.
const SMALL_TEMPERATURES: Range<f32> = 0.04..0.2;

/// A way to draw set-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Armies {
    /// By the learned strategy.
    Learned,
    /// By people's habits.
    Human,
    /// By people's habits, with the Flag at the back and sealed in by as many bombs as it takes.
    Fortress,
    /// By a whim of its own about where each rank belongs, such as Bombs across the front.
    Odd,
    /// By chance alone.
    Random,
}

impl Armies {
    /// One set-up.
    pub fn draw(self, variant: Variant, weights: &Weights, random: &mut Random) -> Deployment {
        let mut habits = Habits::of_people(&variant);
        // What a bomb beside the Flag adds to the logit, and another square there takes from it.
        let guard = match self {
            Self::Learned => {
                let is_small = variant.family() == Family::Small;
                let temperature =
                    random.random_range(if is_small { SMALL_TEMPERATURES } else { TEMPERATURES });
                return SetupStrategy::new(variant, weights, temperature).draw(random);
            }
            Self::Random => return Deployment::random(variant, random),
            Self::Human => random.random_range(0.0..2.0),
            Self::Fortress => {
                lean_back(&mut habits, &variant, 4.0);
                4.0
            }
            Self::Odd => {
                habits = odd_habits(&variant, random);
                random.random_range(-0.5..2.5)
            }
        };
        let logit = |deployment: &Deployment| {
            let Guard { bombs, doors } = deployment.guard();
            deployment.logit(&habits) + guard * (bombs as f32 - doors as f32)
        };
        Deployment::anneal(variant, logit, random)
    }
}

fn odd_habits(variant: &Variant, random: &mut Random) -> Habits {
    let files = usize::from(variant.field().files());
    let mut habits = Habits(from_fn(|kind| {
        // Where the bombs are matters most, so they have the strongest whims.
        let is_bomb = kind >= Rank::Bomb.index();
        let spread = random.random_range(0.5..3.0) * if is_bomb { 1.7 } else { 1.0 };
        let by_row: [f32; 5] = from_fn(|_| random.random_range(-spread..spread));
        let by_file: [f32; 10] = from_fn(|_| random.random_range(-spread..spread) / 2.0);
        from_fn(|cell| by_row[cell / files] + by_file[cell % files])
    }));
    lean_back(&mut habits, variant, random.random_range(0.0..5.0));
    habits
}

/// Takes `logit` from the Flag for each row that it stands from the back.
fn lean_back(habits: &mut Habits, variant: &Variant, logit: f32) {
    let rows = habits.0[Rank::Flag.index()].chunks_mut(variant.field().files().into());
    for (depth, row) in rows.enumerate() {
        row.iter_mut().for_each(|cell| *cell -= logit * depth as f32);
    }
}
