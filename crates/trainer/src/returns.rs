//! What a run of turns teaches: the value by TD(λ), and the policy by its gradient with generalised
//! advantage estimation (Schulman and others, 2016).

use fogtable_rules::army::Side;
use fogtable_tactician::{Evaluation, Gradient, PolicyGradient, Wdl, Weights};

/// λ: how much of a turn's credit comes of the turns after the next.
const VALUE_LAMBDA: f32 = 0.92;
const POLICY_LAMBDA: f32 = 0.85;
/// Each turn counts as if it ended so many games in a draw, which makes a quick win the better one.
const HASTE: f32 = 0.0004;
/// What a draw costs each side, where a loss costs one.
const CONTEMPT: f32 = 0.3;

/// One turn of a game.
pub(crate) struct Step {
    /// For Red.
    pub before: Evaluation,
    pub mover: Side,
    /// Unless the mover is not learning.
    pub choice: Option<PolicyGradient>,
}

/// Learns from `steps`, after which Red's odds were `end`.
pub(crate) fn learn(
    steps: &[Step],
    end: Wdl,
    entropy_bonus: f32,
    weights: &Weights,
    gradient: &mut Gradient,
) {
    const DRAW: Wdl = Wdl([0.0, 1.0, 0.0]);
    let mut after = end;
    let mut value_return = end;
    let mut policy_return = end;
    for Step { before, mover, choice } in steps.iter().rev() {
        value_return = after.toward(value_return, VALUE_LAMBDA).toward(DRAW, HASTE);
        policy_return = after.toward(policy_return, POLICY_LAMBDA).toward(DRAW, HASTE);
        before.learn(value_return, weights, gradient);
        if let Some(choice) = choice {
            let advantage = advantage(before.wdl, policy_return, *mover);
            choice.learn(advantage, entropy_bonus, weights, gradient);
        }
        after = before.wdl;
    }
}

fn advantage(before: Wdl, after: Wdl, mover: Side) -> f32 {
    let value = |wdl: Wdl| if mover == Side::Red { wdl } else { wdl.reversed() }.value(CONTEMPT);
    // Little is at stake in a game that is nearly decided, but it must still be finished.
    let [win, _, loss] = before.0;
    let spread = (win + loss - (win - loss) * (win - loss) + 0.1).sqrt();
    (value(after) - value(before)) / spread
}
