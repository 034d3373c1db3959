//! The choice of a turn: every legal one is appraised, and the best are looked into.

use fogtable_rules::Random;
use fogtable_rules::army::{PerSide, Rank, RankSet, Side};
use rand::RngExt;

use super::attention::Attention;
use super::guard::Guard;
use super::outlook::Outlook;
use super::plan::Plan;
use super::preset::PRESETS;
use super::skirmish::Skirmish;
use super::{Beliefs, Campaign, Guess, Turn, TurnList};
use crate::Effort;
use crate::army::{Stock, Temper, VICTORY};

pub(super) struct Candidate {
    pub(super) turn: Turn,
    at_first_sight: f32,
    /// The mean of what followed in the latest look ahead.
    aftermath: f32,
}

impl Candidate {
    pub(super) fn points(&self) -> f32 {
        self.at_first_sight + self.aftermath
    }
}

/// The turn for `side` to play, given its `beliefs` and a way to `guess` positions by them.
pub(crate) fn choose_turn<Position: Guess>(
    seat: (&impl Campaign, Side),
    beliefs: &Beliefs,
    guess: impl Fn(&mut Random) -> Position,
    effort: &Effort,
    random: &mut Random,
) -> Option<Turn> {
    rank_turns(seat, beliefs, guess, None, effort, random)?.first().map(|best| best.turn)
}

/// The turns that were looked into furthest, best first. `kept` is among them, unless one of them
/// takes a known Flag.
pub(super) fn rank_turns<Position: Guess>(
    (view, side): (&impl Campaign, Side),
    beliefs: &Beliefs,
    guess: impl Fn(&mut Random) -> Position,
    kept: Option<Turn>,
    effort: &Effort,
    random: &mut Random,
) -> Option<Vec<Candidate>> {
    let (preset, mut turns) = (effort.strength.pick(&PRESETS), TurnList::new());
    view.list(&mut turns);
    let known_flag = view.roster().squares(side.enemy(), RankSet::of(Rank::Flag));
    let wins = |turn: &&Turn| matches!(turn, Turn::Strike { to, .. } if known_flag.has(*to));
    let won = |&turn| Candidate { turn, at_first_sight: VICTORY, aftermath: 0.0 };
    let winners: Vec<_> = turns.iter().filter(wins).map(won).collect();
    if !winners.is_empty() {
        return Some(winners);
    }

    let temper = &preset.temper;
    let (outlook, patience) = take_stock(view, side, beliefs.clone(), temper, random);
    let guard = Guard::new(view, side, &outlook.beliefs, temper.vigilance * patience)?;
    let plan = Plan::new(view, side, &outlook, guard, temper.wariness);
    let own = view.roster().squares(side, RankSet::ANY);
    let attention = Attention::new(own, preset, patience, random);
    let appraise = |&turn| {
        let whim = temper.whim * random.random::<f32>();
        let at_first_sight = attention.notice(turn, plan.appraise(turn)) + whim;
        Candidate { turn, at_first_sight, aftermath: 0.0 }
    };
    let mut candidates: Vec<Candidate> = turns.iter().map(appraise).collect();
    sort_best_first(&mut candidates);

    if !preset.rounds.is_empty() {
        let enemy_outlook = Outlook::new(
            view.roster().army(),
            view.beliefs_about(side),
            outlook.prizes,
            outlook.stakes,
        );
        let outlooks = match side {
            Side::Red => PerSide { red: outlook, blue: enemy_outlook },
            Side::Blue => PerSide { red: enemy_outlook, blue: outlook },
        };
        let mut skirmish = Skirmish::new(side, &outlooks, effort);
        for round in preset.rounds {
            let mut places = 0..round.turns;
            candidates.retain(|candidate| places.next().is_some() || Some(candidate.turn) == kept);
            let guesses = (0..effort.work.of(round.samples)).map(|_| guess(random));
            look_ahead(&mut candidates, guesses, round.depth, &mut skirmish);
            sort_best_first(&mut candidates);
        }
    }
    Some(candidates)
}

/// How `side` sees things, with the faults of its temper, and how much patience it has left.
pub(super) fn take_stock(
    view: &impl Campaign,
    side: Side,
    mut beliefs: Beliefs,
    temper: &Temper,
    random: &mut Random,
) -> (Outlook, f32) {
    let Stock { stakes, prizes, patience } =
        Stock::take(view.roster(), side, &mut beliefs.census, view.lull(), temper, random);
    (Outlook::new(view.roster().army(), beliefs, stakes, prizes), patience)
}

/// Tries every candidate in the same guesses. A guess that is cut short counts for none of them.
fn look_ahead(
    candidates: &mut [Candidate],
    guesses: impl Iterator<Item = impl Guess>,
    depth: u8,
    skirmish: &mut Skirmish,
) {
    for (position, samples) in guesses.zip(1_u16..) {
        let tried = candidates.iter().map(|c| skirmish.aftermath(position, c.turn, depth));
        let Some(aftermaths) = tried.collect::<Option<Vec<f32>>>() else { return };
        for (candidate, aftermath) in candidates.iter_mut().zip(aftermaths) {
            candidate.aftermath += (aftermath - candidate.aftermath) / f32::from(samples);
        }
    }
}

fn sort_best_first(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.points().total_cmp(&a.points()));
}
