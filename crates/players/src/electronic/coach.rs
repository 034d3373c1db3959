use fogtable_rules::Random;
use fogtable_rules::electronic::{Action, Electronic, FIELD, View};

use super::Sampler;
use crate::commander::coaching;
use crate::{Belief, Coach, Effort, Grade};

const STEEPNESS: f32 = 3.2;

impl Coach for Electronic {
    fn reason(view: &View, action: &Action, effort: &Effort) -> String {
        match (*action, view.side().zip(Sampler::new(view))) {
            (Action::Turn(turn), Some((side, sampler))) => {
                coaching::reason(view, side, sampler.beliefs(), turn, effort)
            }
            _ => "It is a sound army.".into(),
        }
    }

    fn judge(view: &View, action: &Action, effort: &Effort) -> Option<(Grade, Action)> {
        let (&Action::Turn(turn), sampler) = (action, Sampler::new(view)?) else { return None };
        let guess = |random: &mut _| sampler.sample(random);
        let (grade, better) =
            coaching::judge((view, view.side()?), sampler.beliefs(), guess, turn, effort)?;
        Some((grade, Action::Turn(better)))
    }

    fn chances(views: [&View; 2], _: &mut Random) -> Option<f32> {
        Some(coaching::chances(views.map(View::roster), STEEPNESS))
    }

    fn beliefs(view: &View, _: &mut Random) -> Vec<Belief> {
        Sampler::new(view)
            .map(|sampler| coaching::beliefs(sampler.beliefs(), FIELD.ground()))
            .unwrap_or_default()
    }
}
