use fogtable_rules::Random;
use fogtable_rules::classic::{Action, BoardGame, View};
use fogtable_tactician::{Position, narrow, widen};

use super::Sampler;
use crate::commander::{Determinizer, coaching, reason};
use crate::thought::finish;
use crate::{Belief, Coach, Effort, Grade};

impl<const PIECES: usize> Coach for BoardGame<PIECES> {
    fn reason(view: &View, action: &Action, _: &Effort) -> String {
        match (*action, Sampler::new(view)) {
            (Action::Turn(turn), Some(sampler)) => reason(sampler.info(), widen(turn)),
            _ => "It is a sound army.".into(),
        }
    }

    fn judge(view: &View, action: &Action, effort: &Effort) -> Option<(Grade, Action)> {
        finish(Self::judge_async(view, action, effort))
    }

    async fn judge_async(view: &View, action: &Action, effort: &Effort) -> Option<(Grade, Action)> {
        let (&Action::Turn(turn), sampler) = (action, Sampler::new(view)?) else { return None };
        let (grade, better) = coaching::judge(&sampler, widen(turn), effort).await?;
        Some((grade, Action::Turn(narrow(better)?)))
    }

    fn chances([red, blue]: [&View; 2], _: &mut Random) -> Option<f32> {
        let Some(sampler) = Sampler::new(red) else { return Some(0.5) };
        let truth = red.suppose(|piece| coaching::rank_in(blue.roster(), piece));
        Some(coaching::chances(sampler.info(), Position::Board(truth)))
    }

    fn beliefs(view: &View, _: &mut Random) -> Vec<Belief> {
        let beliefs = Sampler::new(view).map(|sampler| coaching::beliefs(sampler.info()));
        beliefs.unwrap_or_default()
    }
}
