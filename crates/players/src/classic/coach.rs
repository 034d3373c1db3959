use fogtable_rules::Random;
use fogtable_rules::classic::{Action, BoardGame, Edition, FIELD, View};

use super::Sampler;
use super::campaign::{narrow, widen};
use crate::commander::coaching;
use crate::{Belief, Coach, Effort, Grade};

const STEEPNESS: f32 = 1.8;

impl<const PIECES: usize> Coach for BoardGame<PIECES> {
    fn reason(view: &View, action: &Action, effort: &Effort) -> String {
        match (*action, view.side().zip(Sampler::new(view))) {
            (Action::Turn(turn), Some((side, sampler))) => {
                coaching::reason(view, side, sampler.beliefs(), widen(turn), effort)
            }
            _ => "It is a sound army.".into(),
        }
    }

    fn judge(view: &View, action: &Action, effort: &Effort) -> Option<(Grade, Action)> {
        let (&Action::Turn(turn), sampler) = (action, Sampler::new(view)?) else { return None };
        let guess = |random: &mut _| sampler.sample(random);
        let (grade, better) =
            coaching::judge((view, view.side()?), sampler.beliefs(), guess, widen(turn), effort)?;
        Some((grade, Action::Turn(narrow(better)?)))
    }

    fn chances(views: [&View; 2], _: &mut Random) -> Option<f32> {
        // With few pieces, the armies' worth says next to nothing of who reaches a Flag first.
        (Self::EDITION == Edition::Classic)
            .then(|| coaching::chances(views.map(View::roster), STEEPNESS))
    }

    fn beliefs(view: &View, _: &mut Random) -> Vec<Belief> {
        Sampler::new(view)
            .map(|sampler| coaching::beliefs(sampler.beliefs(), FIELD.ground()))
            .unwrap_or_default()
    }
}
