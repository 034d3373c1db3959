use std::ops::Range;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::{HEAD, Menu};
use crate::Brain;
use crate::net::Row;
use crate::table::RowId;

/// The gradient's sum over all turns is estimated from this many, evenly spaced among the odds.
const SAMPLES: usize = 6;

/// What is kept of one choice, to learn from when it is known how it turned out.
#[derive(Clone, Debug)]
pub struct Decision {
    facts: Vec<RowId>,
    scene_facts: usize,
    terms: ArrayVec<Term, { SAMPLES + 1 }>,
    /// How unsure the policy was, in nats.
    pub entropy: f32,
}

/// The slopes, at one turn's score, of the logarithm of the chosen turn's odds and of the entropy.
#[derive(Clone, Debug)]
struct Term {
    facts: Range<usize>,
    of_choice: f32,
    of_entropy: f32,
}

impl Menu {
    /// A record of having `chosen` one of the choices. `offset` is a random number from zero to one.
    pub fn decision(&self, chosen: usize, offset: f32) -> Decision {
        let likely = self.choices.iter().filter(|choice| choice.odds > 1e-4);
        let entropy = -likely.map(|choice| choice.odds * libm::logf(choice.odds)).sum::<f32>();
        let mut facts = Vec::with_capacity(256);
        facts.extend(&self.facts[..self.scene_facts]);
        let (mut terms, mut reached) = (ArrayVec::new(), offset);
        for (n, choice) in self.choices.iter().enumerate() {
            let before = reached;
            reached = (reached + choice.odds * SAMPLES as f32).min(SAMPLES as f32 + 0.999);
            let share = f32::from(reached as u8 - before as u8) / SAMPLES as f32;
            if share > 0.0 || n == chosen {
                let start = facts.len();
                facts.extend(&self.facts[choice.piece_facts.clone()]);
                facts.extend(&self.facts[choice.turn_facts.clone()]);
                terms.push(Term {
                    facts: start..facts.len(),
                    of_choice: f32::from(n == chosen) - share,
                    of_entropy: -share * (libm::logf(choice.odds) + entropy),
                });
            }
        }
        Decision { facts, scene_facts: self.scene_facts, terms, entropy }
    }
}

impl Decision {
    /// Adds to `gradient` the slope of a loss that falls as the choice is made likelier, in step
    /// with its `advantage`, and as the entropy rises, in step with `curiosity`.
    pub fn learn(&self, advantage: f32, curiosity: f32, brain: &Brain, gradient: &mut [Row]) {
        learn(self, advantage, curiosity, &brain.rows, gradient);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn learn(
    decision: &Decision,
    advantage: f32,
    curiosity: f32,
    weights: &[Row],
    gradient: &mut [Row],
) {
    // When one turn stands for all, the slopes cancel.
    if decision.terms.len() < 2 {
        return;
    }
    let scene_facts = &decision.facts[..decision.scene_facts];
    let (scene, mut at_scene) = (Row::ZERO.plus(weights, scene_facts), Row::ZERO);
    // Raising every score changes nothing, so the true slopes add up to zero, and these are made to.
    let drift = decision.terms.iter().map(|term| term.of_entropy).sum::<f32>()
        / decision.terms.len() as f32;
    for term in &decision.terms {
        let facts = &decision.facts[term.facts.clone()];
        let slope = -advantage * term.of_choice - curiosity * (term.of_entropy - drift);
        let at_sum = HEAD.backward(weights, &scene.plus(weights, facts), [slope], gradient);
        at_sum.scatter(gradient, facts);
        at_scene.add(&at_sum);
    }
    at_scene.scatter(gradient, scene_facts);
}
