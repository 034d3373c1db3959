use fogtable_rules::Random;
use fogtable_rules::electronic::{Action, Electronic, View};
use fogtable_tactician::Position;

use super::Sampler;
use crate::commander::{Determinizer, coaching, reason};
use crate::thought::finish;
use crate::{Belief, Coach, Effort, Grade};

impl Coach for Electronic {
    fn reason(view: &View, action: &Action, _: &Effort) -> String {
        match (*action, Sampler::new(view)) {
            (Action::Turn(turn), Some(sampler)) => reason(sampler.info(), turn),
            _ => "It is a sound army.".into(),
        }
    }

    fn judge(view: &View, action: &Action, effort: &Effort) -> Option<(Grade, Action)> {
        finish(Self::judge_async(view, action, effort))
    }

    async fn judge_async(view: &View, action: &Action, effort: &Effort) -> Option<(Grade, Action)> {
        let (&Action::Turn(turn), sampler) = (action, Sampler::new(view)?) else { return None };
        let (grade, better) = coaching::judge(&sampler, turn, effort).await?;
        Some((grade, Action::Turn(better)))
    }

    fn chances([red, blue]: [&View; 2], _: &mut Random) -> Option<f32> {
        let Some(sampler) = Sampler::new(red) else { return Some(0.5) };
        let rank_of = |piece: &_| coaching::rank_in(blue.roster(), piece);
        let truth = red.suppose(rank_of, |side| blue.minefield(side).live);
        Some(coaching::chances(sampler.info(), Position::Electronic(truth)))
    }

    fn beliefs(view: &View, _: &mut Random) -> Vec<Belief> {
        let beliefs = |sampler: Sampler| coaching::beliefs(sampler.info());
        Sampler::new(view).map(beliefs).unwrap_or_default()
    }
}
