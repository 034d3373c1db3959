//! Judges a turn from the mover's own view: by rule where that is certain, and otherwise by search.

use std::fmt;

use fogtable_rules::army::{Clash, Rank};
use fogtable_rules::{Random, Square, seeded};
use fogtable_sentences::say;
use fogtable_tactician::{Battle, PolicyOutput};

use super::blunders::{self, Blunder, worth};
use super::knowledge::{Knowledge, ends};
use super::purpose::{self, Troop};
use super::words::{Name, Percent, Post};
use crate::commander::search::{self, Rated};
use crate::commander::{Determinizer, InfoState, Turn};
use crate::{Critique, Effort, Grade};

/// The expected score that a mistake and a blunder lose, at least.
const LOSSES: [f32; 2] = [0.06, 0.15];
/// How many of the policy's favourites a turn is held against.
const RIVALS: usize = 3;
/// A sacrifice that is not among so many of those favourites is also held against the first.
const LIKELY_CHOICES: usize = 5;
/// Every turn gets a glance, and one that seems to lose half of what a mistake does gets a fresh look.
const GLANCE_WORK: u64 = 120_000;
const LOOK_WORK: u64 = 1_000_000;
/// The search's own choice is within so much merit of what another look makes the best.
const SEARCH_NOISE: f32 = 3.0;
/// How many guesses must be asked for the enemy's reply.
const LINE_GUESSES: usize = 8;

/// What was wrong with a turn that was not certain to lose anything.
#[derive(Clone, Copy, Debug)]
enum Misjudgement {
    LongOdds { piece: Name, foe: Post, odds: Percent },
    RiskedBomb { piece: Name, to: Square, odds: Percent },
    Exposed { piece: Name, foe: Post, odds: Percent },
}

impl fmt::Display for Misjudgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::LongOdds { piece, foe, odds } => {
                say::coach_long_odds(piece, odds, foe.name, foe.square)
            }
            Self::RiskedBomb { piece, to, odds } => say::coach_risked_bomb(piece, to, odds),
            Self::Exposed { piece, foe, odds } => {
                say::coach_exposed(piece, foe.name, foe.square, odds)
            }
        };
        f.write_str(&sentence)
    }
}

pub(super) async fn judge(
    knowledge: &Knowledge,
    played: Turn,
    effort: &Effort,
) -> Option<Critique<Turn>> {
    let sampler = knowledge.sampler()?;
    let info = sampler.info();
    let random = &mut seeded(effort.seed, 0);
    let blunder = blunders::find(knowledge, played);
    let is_rival =
        |turn| blunder.as_ref().map_or(turn != played, |(_, sound)| sound.contains(&turn));
    let mut turns = search::favourites(info, RIVALS, is_rival);
    // The policy does not weigh every turn.
    if turns.is_empty() {
        let (_, sound) = blunder.as_ref()?;
        turns.push(sound[0]);
    }
    let likely = search::favourites(info, LIKELY_CHOICES, |_| true);
    let is_likely = likely.contains(&played);
    // The search may give up the same piece, but get something for it.
    if !is_likely && blunder.as_ref().is_some_and(|(blunder, _)| blunder.victim().is_some()) {
        turns.extend(likely.first().filter(|turn| !turns.contains(turn)));
    }
    turns.push(played);
    let mut compare = async |work| {
        let rated =
            search::survey(&*sampler, &turns, effort.work.of(work), &effort.stop, random).await;
        let rival = *rated.iter().find(|it| it.turn != played)?;
        Some((*rated.iter().find(|it| it.turn == played)?, rival))
    };
    if blunder.is_none() {
        let (own, rival) = compare(GLANCE_WORK).await?;
        (rival.score - own.score >= LOSSES[0] / 2.0).then_some(())?;
    }
    let (own, better) = compare(LOOK_WORK).await?;
    let (grade, fault) = match blunder {
        Some((blunder, _)) => (grade_of(blunder, own, better)?, Some(blunder.to_string())),
        None => (
            Grade::of_loss(better.score - own.score, LOSSES)?,
            misjudgement(knowledge, info, played).map(|it| it.to_string()),
        ),
    };
    let purpose = purpose::of(knowledge, info, better.turn);
    // A guessed army is weaker than a real one, so only the gap between two scores is told.
    let points = (100.0 * (better.score - own.score)).round();
    let remedy = match points > 1.0 && !purpose.is_proved() {
        true => say::coach_worth_more(purpose, points),
        false => purpose.to_string(),
    };
    Some(Critique { grade, fault, line: line(knowledge, &*sampler, better.turn, random), remedy })
}

/// None for a sacrifice that the search prefers.
fn grade_of(blunder: Blunder, own: Rated, better: Rated) -> Option<Grade> {
    let Some(victim) = blunder.victim() else { return Some(Grade::Blunder) };
    let is_as_good = own.merit > better.merit - SEARCH_NOISE;
    let is_preferred = is_as_good || own.score > better.score + LOSSES[0];
    let is_grave = worth(victim) >= worth(Rank::Major) || better.score - own.score >= LOSSES[1];
    (!is_preferred).then_some(if is_grave { Grade::Blunder } else { Grade::Mistake })
}

fn misjudgement(knowledge: &Knowledge, info: &InfoState, played: Turn) -> Option<Misjudgement> {
    let (from, to) = ends(played)?;
    let troop = Troop::on(knowledge, info, from);
    let piece = troop.piece;
    let bomb = if piece.rank == Some(Rank::Miner) { 0.0 } else { info.mine_odds(to) };
    let is_gamble = knowledge.roster().at(to).is_some_and(|foe| foe.ranks.only().is_none())
        && !troop.is_sure(to, Clash::attacker_survives);
    if is_gamble {
        let odds = Percent::of(troop.odds_of_beating(to));
        Some(Misjudgement::LongOdds { piece, foe: Post::on(knowledge, to), odds })
    } else if bomb > 0.1 {
        Some(Misjudgement::RiskedBomb { piece, to, odds: Percent::of(bomb) })
    } else {
        let (foe, odds) = troop.hunter(to)?;
        Some(Misjudgement::Exposed {
            piece,
            foe: Post::on(knowledge, foe),
            odds: Percent::of(odds),
        })
    }
}

/// `first`, and the next two turns by the policy, as far as most guesses agree on them.
fn line(
    knowledge: &Knowledge,
    sampler: &dyn Determinizer,
    first: Turn,
    random: &mut Random,
) -> Vec<Turn> {
    let info = sampler.info();
    let mut guess = |_| {
        let mut battle = info.battle.clone();
        battle.suppose(sampler.guess(random));
        battle
    };
    let mut battles: Vec<Battle> = (0..LINE_GUESSES).map(&mut guess).collect();
    let mut policy = PolicyOutput::new();
    let mut line = vec![first];
    let is_blind = |turn| ends(turn).is_some_and(|(_, to)| knowledge.untried().has(to));
    while line.len() < 3 && !is_blind(line[line.len() - 1]) {
        let last = line[line.len() - 1];
        let reports = Vec::from_iter(battles.iter_mut().map(|it| it.play(last, info.weights)));
        if reports.iter().any(|it| *it != reports[0])
            || battles.iter().any(|it| it.outcome().is_some())
        {
            break;
        }
        let favourites = Vec::from_iter(battles.iter().map(|battle| {
            policy.weigh(battle, info.weights);
            policy.choices().iter().max_by(|a, b| a.logit.total_cmp(&b.logit)).map(|it| it.turn)
        }));
        let votes = |turn: &&Option<Turn>| favourites.iter().filter(|it| it == turn).count();
        let Some(&Some(next)) = favourites.iter().find(|it| 2 * votes(it) > LINE_GUESSES) else {
            break;
        };
        let mut agreeing = favourites.iter().map(|&it| it == Some(next));
        battles.retain(|_| agreeing.next() == Some(true));
        line.push(next);
    }
    line
}

#[cfg(test)]
mod tests {
    use fogtable_rules::Seat;
    use fogtable_rules::classic::Classic;

    use super::*;
    use crate::commander::coaching::ArmyGame;
    use crate::commander::coaching::tests::at;

    #[test]
    fn a_sacrifice_is_marked_only_if_the_search_likes_another_turn_better() {
        let game = at::<Classic>("Fa1 7a6 1j2/Fj10 Ba7! 2h9/red", "");
        let knowledge = Classic::knowledge(game.view(Seat::First));
        let turn = Classic::turn_of(&game.check(Seat::First, "a6xa7").unwrap()).unwrap();
        let (blunder, sound) = blunders::find(&knowledge, turn).unwrap();

        let rival = Rated { turn: sound[0], score: 0.5, merit: 10.0 };
        for (score, merit, grade) in [
            (0.45, 8.0, None),
            (0.6, 0.0, None),
            (0.5, 6.0, Some(Grade::Mistake)),
            (0.3, 6.0, Some(Grade::Blunder)),
        ] {
            let own = Rated { turn, score, merit };
            assert_eq!(grade_of(blunder, own, rival), grade, "{own:?}");
        }
    }
}
