use std::collections::{BTreeMap, BTreeSet};

use crate::evidence::Evidence;
use crate::game::Entry;
use crate::{
    Contestant, Forfeit, FullReport, GameResult, Pairing, Plan, Report, Score, Standing, Trial,
};

/// Gathers results in any order, and always comes to the same report.
///
/// Under a test, pairs are counted in their order and none after the one that decides it, whichever
/// games the threads happened to finish first.
#[derive(Debug)]
pub struct Scoreboard {
    plan: Plan,
    pairings: BTreeMap<[usize; 2], Pairing>,
    standings: Vec<Standing>,
    failures: BTreeMap<(u32, [usize; 2]), Forfeit>,
    seen: BTreeSet<([usize; 2], u32)>,
    /// Under a test, the games that wait for earlier ones.
    waiting: BTreeMap<u32, Entry>,
    evidence: BTreeMap<[usize; 2], Evidence>,
    counted: u64,
    trial: Option<Trial>,
}

impl Scoreboard {
    pub(crate) fn new(plan: Plan) -> Self {
        let names = plan.names();
        let pairing = |players: [usize; 2]| {
            (players, Pairing { players: players.map(|n| names[n].clone()), ..Pairing::default() })
        };
        let standing = |name: &String| Standing { player: name.clone(), ..Standing::default() };
        Self {
            pairings: plan.pairings().into_iter().map(pairing).collect(),
            standings: names.iter().map(standing).collect(),
            failures: BTreeMap::new(),
            seen: BTreeSet::new(),
            waiting: BTreeMap::new(),
            evidence: plan
                .pairings()
                .into_iter()
                .map(|players| (players, Evidence::default()))
                .collect(),
            counted: 0,
            trial: plan.sprt.map(|sprt| sprt.judge(Default::default())),
            plan,
        }
    }

    /// How many games it has been given.
    pub fn games(&self) -> usize {
        self.seen.len()
    }

    /// How the test stands, if there is one.
    pub const fn trial(&self) -> Option<Trial> {
        self.trial
    }

    /// Each player's games so far, in the order of the plan.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = self.standings.clone();
        for (place, standing) in standings.iter_mut().enumerate() {
            let mut pairs = crate::Pairs::default();
            for (players, pairing) in self.pairings.iter().filter(|(two, _)| two.contains(&place)) {
                let own =
                    if players[0] == place { pairing.pairs } else { pairing.pairs.reversed() };
                pairs.0.iter_mut().zip(own.0).for_each(|(all, more)| *all += more);
            }
            standing.elo = pairs.elo();
        }
        standings
    }

    /// Each game that it has, as its players and its number.
    pub(crate) const fn seen(&self) -> &BTreeSet<([usize; 2], u32)> {
        &self.seen
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.trial.is_some_and(|trial| trial.accepted.is_some())
    }

    /// Takes a game of the plan, unless it has that game already.
    pub(crate) fn add(&mut self, entry: Entry) {
        let GameResult { players, number, .. } = entry.result;
        if number >= self.plan.games || !self.seen.insert((players, number)) {
            return;
        }
        let Some(sprt) = self.plan.sprt else { return self.count(entry) };
        self.waiting.insert(number, entry);
        while !self.is_decided()
            && let Some(next) = self.waiting.remove(&(self.counted as u32))
        {
            self.count(next);
            self.trial = Some(sprt.judge(self.pairings[&[0, 1]].pairs));
        }
    }

    fn count(&mut self, Entry { result, digest }: Entry) {
        let GameResult { players, number, outcome, turns, slowest, failure } = result;
        let pairing = self.pairings.get_mut(&players).expect("the two meet in the plan");
        self.counted += 1;
        pairing.turns += u64::from(turns);
        pairing.endings.entry(outcome.reason.into()).or_default().count(outcome.winner, 0);
        for (which, place) in players.into_iter().enumerate() {
            let standing = &mut self.standings[place];
            standing.slowest = standing.slowest.max(slowest[which]);
            match failure {
                None => standing.score.count(outcome.winner, which),
                Some(_) => standing.forfeited += u32::from(outcome.winner != Some(which)),
            }
        }

        let Some(failure) = failure else {
            let evidence = self.evidence.get_mut(&players).expect("the two meet in the plan");
            evidence.add(number, digest, outcome.winner.map_or(1, |winner| 2 * (1 - winner)));
            pairing.pairs = evidence.pairs();
            return pairing.score.count(outcome.winner, 0);
        };
        pairing.forfeits += 1;
        let winner = outcome.winner.unwrap_or_default();
        let [opponent, player] = [winner, 1 - winner].map(|which| pairing.players[which].clone());
        self.failures
            .insert((number, players), Forfeit { player, opponent, game: number + 1, failure });
    }

    pub(crate) fn full_report(&self) -> FullReport {
        FullReport {
            report: self.report(),
            distinct: self.evidence.values().map(Evidence::distinct).collect(),
        }
    }

    fn report(&self) -> Report {
        let planned = u64::from(self.plan.games) * self.pairings.len() as u64;
        let rated = |pairing: &Pairing| Pairing { elo: pairing.pairs.elo(), ..pairing.clone() };
        let has_agent = self.plan.players.iter().any(Contestant::speaks_ucc);
        Report {
            game: self.plan.game.clone(),
            options: self.plan.options.clone(),
            seed: self.plan.seed,
            round_limit: has_agent.then_some(self.plan.round_limit),
            games: self.counted,
            complete: self.counted == planned || self.is_decided(),
            pairings: self.pairings.values().map(rated).collect(),
            standings: self.standings(),
            failures: self.failures.values().cloned().collect(),
            sprt: self.trial,
        }
    }
}

impl Score {
    /// Adds a game for the one of the two who is `own`.
    fn count(&mut self, winner: Option<usize>, own: usize) {
        match winner {
            None => self.draws += 1,
            Some(winner) if winner == own => self.wins += 1,
            Some(_) => self.losses += 1,
        }
    }
}
