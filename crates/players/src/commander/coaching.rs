//! [`Coach`](crate::Coach) for the games that [`Commander`](super::Commander) plays.

use fogtable_rules::army::{Clash, Rank, RankSet, Roster, Side};
use fogtable_rules::{Bitboard, Random, Square, seeded};

use super::battle::{rank_turns, take_stock};
use super::guard::Guard;
use super::plan::Plan;
use super::preset::PRESETS;
use super::{Beliefs, Campaign, Guess, Turn};
use crate::army::{PerRank, might, worths};
use crate::coach::times_in_ten;
use crate::{Belief, Effort, Grade};

/// The points that a mistake and a blunder lose, at least. A Major is 30, and a General 70.
const LOSSES: [f32; 2] = [30.0, 70.0];
/// Points of the guard's that are worth a mention.
const GUARDING: f32 = 5.0;
/// Odds of the Flag that are worth a mention.
const LIKELY_FLAG: f32 = 0.15;
/// Odds above this are a certainty, but for rounding.
const CERTAIN: f32 = 0.999;
/// Added to each army's might, since a last piece or two can still find the Flag.
const LEAST_MIGHT: f32 = 20.0;

pub(crate) fn judge<Position: Guess>(
    seat: (&impl Campaign, Side),
    beliefs: &Beliefs,
    guess: impl Fn(&mut Random) -> Position,
    played: Turn,
    effort: &Effort,
) -> Option<(Grade, Turn)> {
    let ranked =
        rank_turns(seat, beliefs, guess, Some(played), effort, &mut seeded(effort.seed, 0))?;
    let points =
        ranked.iter().find(|candidate| candidate.turn == played).map_or(0.0, |c| c.points());
    let best = ranked.first()?;
    // The player shuns a useless probe as it would a loss, and it costs only the turn.
    let most = if matches!(played, Turn::Probe { .. }) && points < -LOSSES[1] {
        LOSSES[0]
    } else {
        f32::MAX
    };
    Grade::of_loss((best.points() - points).min(most), LOSSES).map(|grade| (grade, best.turn))
}

/// Red's expected score, by the ratio of the armies' might to the power of `steepness`.
pub(crate) fn chances([red, blue]: [&Roster; 2], steepness: f32) -> f32 {
    let count = |roster: &Roster, side| {
        PerRank::from_fn(|rank| roster.squares(side, RankSet::of(rank)).size() as f32)
    };
    let (red, blue) = (count(red, Side::Red), count(blue, Side::Blue));
    let [red, blue] = [(&red, &blue), (&blue, &red)]
        .map(|(own, enemy)| LEAST_MIGHT + might(own, &worths(own, enemy)));
    1.0 / (1.0 + (blue / red).powf(steepness))
}

pub(crate) fn beliefs(beliefs: &Beliefs, ground: Bitboard) -> Vec<Belief> {
    let belief = |square| {
        let odds = odds_on(beliefs, square);
        Belief {
            bomb: beliefs.bomb(square),
            ..Belief::new(square, Rank::ALL.map(|rank| (rank, odds[rank])))
        }
    };
    ground.map(belief).filter(|belief| !belief.odds.is_empty() || belief.bomb > 0.0).collect()
}

pub(crate) fn reason(
    view: &impl Campaign,
    side: Side,
    beliefs: &Beliefs,
    turn: Turn,
    effort: &Effort,
) -> String {
    let temper = &effort.strength.pick(&PRESETS).temper;
    let (outlook, _) = take_stock(view, side, beliefs.clone(), temper, &mut seeded(effort.seed, 0));
    let guard = Guard::new(view, side, beliefs, temper.vigilance).expect("the Flag stands");
    let scene =
        Scene { view, beliefs, plan: Plan::new(view, side, &outlook, guard, temper.wariness) };
    match turn {
        Turn::Probe { target } => {
            format!("It tells you the class of the piece on {target}, at no risk.")
        }
        Turn::Strike { from, to } | Turn::MoveAndStrike { from, to, .. } => {
            scene.why_strike(from, to)
        }
        Turn::Move { from, to } => scene.why_move(from, to),
    }
}

struct Scene<'a, View> {
    view: &'a View,
    beliefs: &'a Beliefs,
    plan: Plan<'a, View>,
}

impl<View: Campaign> Scene<'_, View> {
    fn why_strike(&self, from: Square, to: Square) -> String {
        let (rank, odds) = (self.plan.rank_at(from), odds_on(self.beliefs, to));
        let share =
            |test: fn(Clash) -> bool| odds.expect(|other| f32::from(test(self.clash(rank, other))));
        let (wins, ties) = (share(Clash::attacker_survives), share(|clash| clash == Clash::Tie));
        if odds[Rank::Flag] > CERTAIN {
            format!("The piece on {to} must be the Flag.")
        } else if odds[Rank::Flag] > LIKELY_FLAG {
            format!("The piece on {to} is the Flag {}.", times_in_ten(odds[Rank::Flag]))
        } else if self.plan.guard.bounty(to) > GUARDING && wins + ties > 0.5 {
            format!("The piece on {to} is coming for your Flag, and this should stop it.")
        } else if wins > CERTAIN {
            format!("You know enough of the piece on {to} to be sure of beating it.")
        } else if ties > CERTAIN {
            format!("It is an even trade with the piece on {to}.")
        } else if wins > 0.5 {
            format!("By what you know, you beat the piece on {to} {}.", times_in_ten(wins))
        } else {
            format!(
                "You win this {}, but it is worth the risk to learn what stands on {to}.",
                times_in_ten(wins)
            )
        }
    }

    fn why_move(&self, from: Square, to: Square) -> String {
        let rank = self.plan.rank_at(from);
        let hunter = |at: Square| {
            let beats =
                |other| RankSet::MOBILE.has(other) && self.clash(other, rank).attacker_survives();
            let is_stronger = |&enemy: &Square| {
                odds_on(self.beliefs, enemy).expect(|other| f32::from(beats(other))) > 0.5
            };
            Bitboard::of(at).beside().find(is_stronger)
        };
        let nearer =
            self.beliefs.census.standing().filter(|(at, _)| to.steps_to(*at) < from.steps_to(*at));
        let pulls = nearer.map(|(at, odds)| {
            (self.plan.hunting(rank, at).prize / f32::from(from.steps_to(at)), at, odds)
        });
        let goal = pulls.filter(|goal| goal.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0));
        match (hunter(from).filter(|_| hunter(to).is_none()), goal) {
            _ if rank == Rank::Miner && self.beliefs.bomb(to) > 0.5 => {
                format!("Your Miner can defuse a bomb on {to}.")
            }
            (Some(enemy), _) => {
                format!("It gets away from the piece on {enemy}, which is likely to be stronger.")
            }
            _ if self.plan.guard.shift(from, to) > GUARDING => {
                "It helps to guard your Flag.".into()
            }
            (_, Some((_, at, odds))) if odds[Rank::Flag] > LIKELY_FLAG / 2.0 => {
                format!("It heads for {at}, where the Flag may be.")
            }
            (_, Some((_, at, _))) => {
                format!("It heads for the piece on {at}, which is worth attacking with this one.")
            }
            _ => "No attack looks worth its risk just now, and this move costs the least.".into(),
        }
    }

    fn clash(&self, attacker: Rank, defender: Rank) -> Clash {
        self.view.roster().army().clash(attacker, defender)
    }
}

/// All zero for a square with no enemy on it.
fn odds_on(beliefs: &Beliefs, square: Square) -> PerRank {
    beliefs.census.odds_on(square).copied().unwrap_or_default()
}
