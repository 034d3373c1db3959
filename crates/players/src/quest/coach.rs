use fogtable_rules::junior::{Role, Tower};
use fogtable_rules::quest::{Action, Quest, Step, View, is_breached};
use fogtable_rules::{Random, seeded};

use super::PRESETS;
use super::dig::rank_peeks;
use super::memory::Memory;
use crate::coach::times_in_ten;
use crate::{Belief, Coach, Effort, Grade};

/// The turns that a mistake and a blunder are expected to cost, at least.
const LOSSES: [f32; 2] = [2.5, 5.0];

impl Coach for Quest {
    fn reason(view: &View, action: &Action, effort: &Effort) -> String {
        match (*action, recall(view, &mut seeded(effort.seed, 0)).zip(view.die)) {
            (Action::Peek(square), Some((memory, face))) => match memory.odds(square, face) {
                1.0.. => "That castle matches the die.".into(),
                ..=0.0 if memory.knows(square) => "No castle would help you with this roll.".into(),
                ..=0.0 => "It cannot match, but you will know it next time.".into(),
                odds => format!("It is on your way, and matches the die {}.", times_in_ten(odds)),
            },
            (Action::Tower(_), _) => {
                "The way is open! One of the towers hides the treasure.".into()
            }
            (Action::Roll(_), _) => "Every turn begins with the die.".into(),
            _ => "Any order will do, if it cannot be guessed.".into(),
        }
    }

    fn judge(view: &View, action: &Action, effort: &Effort) -> Option<(Grade, Action)> {
        let (preset, random) = (effort.strength.pick(&PRESETS), &mut seeded(effort.seed, 0));
        let memory = recall(view, random)?;
        match *action {
            Action::Roll(_) if is_breached(memory.owner, memory.standing) => {
                let is_shut =
                    |tower: &Tower| !view.realms[memory.owner].towers[tower.index()].opened;
                Some((Grade::Blunder, Action::Tower(Tower::ALL.into_iter().find(is_shut)?)))
            }
            Action::Peek(played) => {
                let ranked = rank_peeks(&memory, view.die?, preset, effort, random);
                let (&(best, least), &(_, turns)) =
                    (ranked.first()?, ranked.iter().find(|peek| peek.0 == played)?);
                let loss = (turns - least) as f32 / effort.work.of(preset.digs).max(1) as f32;
                Grade::of_loss(loss, LOSSES).map(|grade| (grade, Action::Peek(best)))
            }
            _ => None,
        }
    }

    fn beliefs(view: &View, random: &mut Random) -> Vec<Belief> {
        let Some(memory) = recall(view, random) else { return Vec::new() };
        memory
            .standing
            .map(|square| {
                Belief::new(square, Role::ALL.map(|role| (role, memory.odds(square, role))))
            })
            .collect()
    }
}

/// With nothing forgotten.
fn recall(view: &View, random: &mut Random) -> Option<Memory> {
    let side = view.side.filter(|_| !matches!(view.step, Step::Setup | Step::Over))?;
    Some(Memory::recall(view, side.enemy(), 1.0, random))
}
