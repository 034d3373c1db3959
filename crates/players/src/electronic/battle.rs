//! The choice of a turn: every legal one is appraised, and the best are looked into.

use fogtable_rules::Random;
use fogtable_rules::army::{PerSide, Rank, RankSet, Side};
use fogtable_rules::electronic::{Tempo, Turn, TurnList, View};
use rand::RngExt;

use super::Sampler;
use super::attention::Attention;
use super::beliefs::Beliefs;
use super::guard::Guard;
use super::outlook::Outlook;
use super::plan::Plan;
use super::preset::{Preset, Round};
use super::skirmish::Skirmish;
use crate::Stop;
use crate::army::{PerRank, worths};

/// After this many quiet turns, a side that is level counts its own losses at half.
const PATIENT_TURNS: u64 = 50;
/// Under a short quiet limit, that comes after one part in this many of the limit.
const PATIENT_PART: u64 = 4;
/// However long a game drags on, a piece is not given away for nothing.
const LEAST_PATIENCE: f32 = 0.1;
/// No lead makes a side more restless than this one does.
const GREATEST_LEAD: f32 = 1.5;

struct Candidate {
    turn: Turn,
    at_first_sight: f32,
    /// The mean of what followed in the latest look ahead.
    aftermath: f32,
}

/// The turn to play, if it is the viewer's.
pub(super) fn choose(
    view: &View,
    preset: &Preset,
    stop: &Stop,
    random: &mut Random,
) -> Option<Turn> {
    let mut turns = TurnList::new();
    view.mobility()?.list(&mut turns);
    let (side, sampler) = (view.side()?, Sampler::new(view)?);
    let known_flag = view.roster().squares(side.enemy(), RankSet::of(Rank::Flag));
    let wins = |turn: &&Turn| matches!(turn, Turn::Strike { to, .. } if known_flag.has(*to));
    if let Some(&winner) = turns.iter().find(wins) {
        return Some(winner);
    }

    let (outlook, patience) = take_stock(view, side, sampler.beliefs().clone(), preset, random);
    let guard = Guard::new(view, side, &outlook.beliefs, preset.vigilance * patience)?;
    let plan = Plan::new(view, side, &outlook, guard, preset.wariness);
    let own = view.roster().squares(side, RankSet::ANY);
    let attention = Attention::new(own, preset, patience, random);
    let appraise = |&turn| {
        let whim = preset.whim * random.random::<f32>();
        let at_first_sight = attention.notice(turn, plan.appraise(turn)) + whim;
        Candidate { turn, at_first_sight, aftermath: 0.0 }
    };
    let mut candidates: Vec<Candidate> = turns.iter().map(appraise).collect();
    sort_best_first(&mut candidates);

    if !preset.rounds.is_empty() {
        let enemy_outlook =
            Outlook::new(Beliefs::about(side, view), outlook.prizes, outlook.stakes);
        let outlooks = match side {
            Side::Red => PerSide { red: outlook, blue: enemy_outlook },
            Side::Blue => PerSide { red: enemy_outlook, blue: outlook },
        };
        let mut skirmish = Skirmish::new(side, &outlooks, stop);
        for round in preset.rounds {
            candidates.truncate(round.turns);
            look_ahead(&mut candidates, round, &sampler, &mut skirmish, random);
            sort_best_first(&mut candidates);
        }
    }
    candidates.first().map(|best| best.turn)
}

/// How `side` sees things, with the faults of its preset, and how much patience it has left.
fn take_stock(
    view: &View,
    side: Side,
    mut beliefs: Beliefs,
    preset: &Preset,
    random: &mut Random,
) -> (Outlook, f32) {
    let (own, enemy) = (head_count(view, side), beliefs.head_count());
    let (mut stakes, mut prizes) = (worths(&own, &enemy), worths(&enemy, &own));
    let patience = patience(view.tempo(), might(&own, &stakes) / might(&enemy, &prizes));
    for rank in RankSet::all_but(Rank::Flag).iter() {
        stakes[rank] *= preset.caution * patience;
    }
    prizes[Rank::Flag] *= preset.ambition;
    beliefs.forget(|| random.random_bool(preset.forgetfulness));
    (Outlook::new(beliefs, stakes, prizes), patience)
}

/// Tries every candidate in the same guesses. A guess that is cut short counts for none of them.
fn look_ahead(
    candidates: &mut [Candidate],
    round: &Round,
    sampler: &Sampler,
    skirmish: &mut Skirmish,
    random: &mut Random,
) {
    for samples in 1..=round.samples {
        let position = sampler.sample(random);
        let tried = candidates.iter().map(|c| skirmish.aftermath(position, c.turn, round.depth));
        let Some(aftermaths) = tried.collect::<Option<Vec<f32>>>() else { return };
        for (candidate, aftermath) in candidates.iter_mut().zip(aftermaths) {
            candidate.aftermath += (aftermath - candidate.aftermath) / f32::from(samples);
        }
    }
}

fn sort_best_first(candidates: &mut [Candidate]) {
    let points = |candidate: &Candidate| candidate.at_first_sight + candidate.aftermath;
    candidates.sort_by(|a, b| points(b).total_cmp(&points(a)));
}

fn head_count(view: &View, side: Side) -> PerRank {
    PerRank::from_fn(|rank| view.roster().squares(side, RankSet::of(rank)).size() as f32)
}

/// The worth of all that can fight.
fn might(head_count: &PerRank, worths: &PerRank) -> f32 {
    head_count.within(RankSet::all_but(Rank::Flag)).expect(|rank| worths[rank])
}

/// From one down towards zero as the game stays quiet, and the sooner the greater the `lead`, which
/// is the side's might over its enemy's.
fn patience(tempo: &Tempo, lead: f32) -> f32 {
    let patient_turns = match tempo.options().quiet_limit {
        0 => PATIENT_TURNS,
        limit => PATIENT_TURNS.min(limit.div_ceil(PATIENT_PART)),
    };
    let boredom = lead.min(GREATEST_LEAD) * tempo.quiet_turns() as f32 / patient_turns as f32;
    (1.0 / (1.0 + boredom * boredom)).max(LEAST_PATIENCE)
}
