use fogtable_rules::army::{Phase, Side};
use fogtable_rules::junior::{FIELD, Role};
use fogtable_rules::triumph::{Action, Triumph, Turn, View};
use fogtable_rules::{Random, seeded};

use super::TEMPERS;
use super::plan::Plan;
use crate::army::Census;
use crate::coach::times_in_ten;
use crate::{Belief, Coach, Effort, Grade};

/// The points that a mistake and a blunder lose, at least. The champion is 100.
const LOSSES: [f32; 2] = [60.0, 200.0];

impl Coach for Triumph {
    fn reason(view: &View, action: &Action, effort: &Effort) -> String {
        let (&Action::Turn(turn), Some(side)) = (action, view.side) else {
            return "It is a sound army.".into();
        };
        match turn {
            Turn::Open { .. } => "You are there! One of the towers hides the treasure.".into(),
            Turn::Move { to, .. } if FIELD.row(side.enemy(), 0).has(to) => {
                "From there you can open a tower.".into()
            }
            Turn::Move { from, to }
                if FIELD.rows_from_back(side, to) > FIELD.rows_from_back(side, from) =>
            {
                "It marches on toward the towers.".into()
            }
            Turn::Move { .. } => "It finds a better place for this castle.".into(),
            Turn::Attack { from, to } => {
                let plan = plan(view, side, effort);
                let wins = |other| {
                    f32::from(
                        view.roster.army().clash(plan.rank_at(from), other).attacker_survives(),
                    )
                };
                let odds = plan.enemies.odds_on(to).map_or(0.0, |odds| odds.expect(wins));
                format!("That castle is in your way, and you beat it {}.", times_in_ten(odds))
            }
        }
    }

    fn judge(view: &View, action: &Action, effort: &Effort) -> Option<(Grade, Action)> {
        let &Action::Turn(played) = action else { return None };
        let plan = plan(view, view.side?, effort);
        let appraised = view.legal_turns().into_iter().map(|turn| (plan.appraise(turn), turn));
        let (points, best) = appraised.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Grade::of_loss(points - plan.appraise(played), LOSSES)
            .map(|grade| (grade, Action::Turn(best)))
    }

    fn beliefs(view: &View, _: &mut Random) -> Vec<Belief> {
        let Some(side) = view.side.filter(|_| view.phase == Phase::Battle) else {
            return Vec::new();
        };
        let census = Census::even(&view.roster, side.enemy());
        census
            .standing()
            .map(|(square, odds)| {
                Belief::new(square, Role::ALL.map(|role| (role, odds[role.rank()])))
            })
            .collect()
    }
}

fn plan<'a>(view: &'a View, side: Side, effort: &Effort) -> Plan<'a> {
    Plan::new(view, side, effort.strength.pick(&TEMPERS), &mut seeded(effort.seed, 0))
}
