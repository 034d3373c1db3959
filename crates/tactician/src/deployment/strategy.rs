//! The learned strategy for set-ups.

use fogtable_rules::Random;
use rand::RngExt;

use super::Deployment;
use crate::{Family, Habits, Variant, Weights};

/// The share of set-ups that leave a way to the Flag with no bomb in it. Merit alone would seal nearly
/// all, and an enemy who knew that would need to look only behind bombs.
const UNSEALED: f64 = 0.3;

/// A mixed strategy, which draws a set-up by people's habits times the exponential of its merit over
/// a temperature. It is the best one under an entropy bonus that is taken relative to those habits,
/// and whose weight is the temperature.
#[derive(Clone, Debug)]
pub struct SetupStrategy<'a> {
    variant: Variant,
    habits: Habits,
    weights: &'a Weights,
    temperature: f32,
}

impl<'a> SetupStrategy<'a> {
    /// The strategy that `weights` have learned for `variant`.
    pub fn new(variant: Variant, weights: &'a Weights, temperature: f32) -> Self {
        Self { variant, habits: Habits::of_people(&variant), weights, temperature }
    }

    /// A set-up with no weakness that the rules would warn of. It is quick, as training needs.
    pub fn draw(&self, random: &mut Random) -> Deployment {
        let may_seal = !random.random_bool(UNSEALED);
        let is_allowed = |it: &Deployment| may_seal || it.guard().doors > 0;
        let logit = |it: &Deployment| if is_allowed(it) { self.logit(it) } else { f32::MIN };
        loop {
            let deployment = Deployment::anneal(self.variant, logit, random);
            if deployment.is_sound() {
                return deployment;
            }
        }
    }

    /// A set-up for a real opponent, drawn with the care that its game needs.
    pub fn draw_for_play(&self, random: &mut Random) -> Deployment {
        match self.variant.family() {
            Family::Classic => self.draw(random),
            Family::Small => self.draw_with_decoy(random),
            // Annealing often fails to gather the buried bombs round the Flag, so it gets two tries.
            Family::Electronic => {
                let first = self.draw(random);
                let second = self.draw(random);
                if self.logit(&first) < self.logit(&second) { second } else { first }
            }
        }
    }

    /// For an army so small that the squares which it fills could give the Flag away. The Flag and a
    /// decoy are given two squares that would suit either, and a coin says which is where. So nobody
    /// names the Flag from those squares in more than half of all games.
    fn draw_with_decoy(&self, random: &mut Random) -> Deployment {
        let mean_logit = |it: &Deployment| {
            let (_, twin_logit) = self.best_twin(it);
            (self.logit(it) + twin_logit) / 2.0
        };
        loop {
            let deployment = Deployment::anneal(self.variant, mean_logit, random);
            let (twin, _) = self.best_twin(&deployment);
            if deployment.is_sound() && twin.is_sound() {
                return if random.random() { deployment } else { twin };
            }
        }
    }

    /// The best set-up in which the Flag has changed places with another piece, and its logit.
    fn best_twin(&self, deployment: &Deployment) -> (Deployment, f32) {
        let twins = deployment.with_flag_swapped().map(|twin| (twin, self.logit(&twin)));
        twins.max_by(|(_, a), (_, b)| a.total_cmp(b)).expect("the Flag has comrades")
    }

    fn logit(&self, deployment: &Deployment) -> f32 {
        deployment.logit(&self.habits) + deployment.merit(self.weights) / self.temperature
    }
}
