use std::num::NonZero;
use std::path::Path;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use fogtable_catalog::{AnyGame, Ruleset};
use fogtable_players::Stop;
use fogtable_rules::Seat;

use crate::journal::Journal;
use crate::{ArenaError, GameResult, Plan, Report, Scoreboard, Shard, game};

/// One run of a [`Plan`], or of a shard of it.
pub struct Tournament {
    plan: Plan,
    rules: Ruleset,
    shard: Shard,
    threads: usize,
    stop: Stop,
    journal: Option<Journal>,
    board: Scoreboard,
}

/// A game that has just ended.
pub struct Played<'a> {
    /// How it went.
    pub result: &'a GameResult,
    game: &'a AnyGame,
    plan: &'a Plan,
}

impl Played<'_> {
    /// Its record, with the players and any forfeit as comments.
    pub fn record(&self) -> String {
        let names = self.plan.names();
        let seated = Seat::BOTH.into_iter().map(|seat| {
            format!("{}: {}", self.game.listing().name(seat), names[self.result.player_in(seat)])
        });
        let forfeit =
            self.result.failure.iter().map(|how| format!("{}: {}", how.reason, how.detail));
        fogtable_records::write(self.game, &seated.chain(forfeit).collect::<Vec<_>>())
    }

    /// A name for that record's file, which no other game of the plan has.
    pub fn file_name(&self) -> String {
        let ([one, other], number) = (self.result.players, self.result.number + 1);
        match self.plan.players.len() {
            2 => format!("game-{number:05}.txt"),
            _ => format!("game-{}v{}-{number:05}.txt", one + 1, other + 1),
        }
    }
}

impl Tournament {
    /// The whole of a plan, on every core.
    pub fn new(plan: Plan) -> Result<Self, ArenaError> {
        Self::shard(plan, Shard::WHOLE)
    }

    /// One part of a plan. A part plays all its games, since only the whole can decide a test.
    pub fn shard(plan: Plan, shard: Shard) -> Result<Self, ArenaError> {
        let sprt = plan.sprt.filter(|_| shard == Shard::WHOLE);
        Ok(Self {
            rules: plan.rules()?,
            shard,
            threads: thread::available_parallelism().map_or(1, NonZero::get),
            stop: Stop::default(),
            journal: None,
            board: Scoreboard::new(Plan { sprt, ..plan.clone() }),
            plan,
        })
    }

    /// Plays so many games at once.
    pub fn on_threads(self, threads: NonZero<usize>) -> Self {
        Self { threads: threads.get(), ..self }
    }

    /// Adds each game's result to a file, and plays none that is there already.
    pub fn keeping_results(mut self, path: &Path) -> Result<Self, ArenaError> {
        let (journal, earlier) = Journal::open(path, &self.plan)?;
        earlier.into_iter().for_each(|result| self.board.add(result));
        Ok(Self { journal: Some(journal), ..self })
    }

    /// Raising this ends the run, and drops the games in progress.
    pub fn stop(&self) -> Stop {
        self.stop.clone()
    }

    /// The score so far.
    pub const fn scoreboard(&self) -> &Scoreboard {
        &self.board
    }

    /// How many games it has in all, unless a test ends it sooner.
    pub fn size(&self) -> usize {
        self.plan.schedule(self.shard).count()
    }

    /// Plays the games. `watch` is shown each before it is counted as done, and its error ends the run.
    pub fn run(
        self,
        mut watch: impl FnMut(&Played, &Scoreboard) -> Result<(), ArenaError>,
    ) -> Result<Report, ArenaError> {
        let Self { plan, rules, shard, threads, stop, mut journal, mut board } = self;
        let pairings = plan.pairings();
        let games = plan.schedule(shard).map(|(pairing, number)| (pairings[pairing], number));
        let wanted = |&(players, number): &_| !board.is_decided() && !board.has(players, number);
        let queue = Mutex::new(games.filter(wanted).collect::<Vec<_>>().into_iter());
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();

        thread::scope(|scope| {
            let (report, reports) = mpsc::sync_channel(threads);
            for report in vec![report; threads] {
                let (plan, rules, stop, next) = (&plan, &rules, &stop, &next);
                scope.spawn(move || {
                    while let Some(game) = next().filter(|_| !stop.is_raised()) {
                        let played = game::play(plan, rules, game, stop);
                        if stop.is_raised() || report.send(played).is_err() {
                            break;
                        }
                    }
                });
            }
            let counted = reports.into_iter().try_for_each(|played| {
                let (result, game) = played?;
                board.add(result.clone());
                watch(&Played { result: &result, game: &game, plan: &plan }, &board)?;
                if board.is_decided() {
                    stop.raise();
                }
                journal.as_mut().map_or(Ok(()), |journal| journal.add(&result))
            });
            counted.inspect_err(|_| stop.raise())
        })?;
        Ok(board.report())
    }
}
