//! What is let through to the host's [`Thinker`], and how the results come back.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use fogtable_catalog::{AnyGame, Listing};
use fogtable_players::{Effort, Stop, Strength, Thought};
use fogtable_rules::Seat;
use futures_util::FutureExt;
use tokio::sync::oneshot;

use crate::host::{Brief, Task, Thinker};
use crate::quota::{Quota, Share};
use crate::{ANALYSIS_LIMIT, HINT_LIMIT, TableError, WAITING_TURNS_LIMIT};

/// A thought that a person waits for is told to stop after so long, before their request gives up.
const PATIENCE: Duration = Duration::from_secs(12);

pub(crate) struct Thinkers {
    thinker: Box<dyn Thinker>,
    /// Strengths that take milliseconds have places of their own, which the others cannot fill.
    quick_turns: Quota,
    deep_turns: Quota,
    hints: Quota,
    analyses: Quota,
}

/// What a thinker is told of a thought.
pub(crate) struct Topic {
    listing: &'static Listing,
    stop: Stop,
    brief: Option<Brief>,
    patience: Option<Duration>,
}

impl Topic {
    pub const fn new(listing: &'static Listing, stop: Stop) -> Self {
        Self { listing, stop, brief: None, patience: None }
    }
}

impl Thinkers {
    pub fn new(thinker: Box<dyn Thinker>) -> Self {
        let spare_cores = (thinker.cores().get() - 1).max(1);
        Self {
            thinker,
            quick_turns: Quota::new(WAITING_TURNS_LIMIT),
            deep_turns: Quota::new(WAITING_TURNS_LIMIT * spare_cores),
            hints: Quota::new(HINT_LIMIT),
            analyses: Quota::new(ANALYSIS_LIMIT),
        }
    }

    /// A place to hold until the turn is played.
    pub fn admit_turn(&self, strength: Strength) -> Result<Share, TableError> {
        let is_quick = strength <= Strength::default();
        let turns = if is_quick { &self.quick_turns } else { &self.deep_turns };
        turns.take().ok_or(TableError::ComputerBusy)
    }

    pub fn admit_hint(&self) -> Result<Share, TableError> {
        self.hints.take().ok_or(TableError::ComputerBusy)
    }

    pub fn admit_analysis(&self) -> Result<Share, TableError> {
        self.analyses.take().ok_or(TableError::ComputerBusy)
    }

    /// The topic of a thought that begins by choosing the seat's action.
    pub fn choice(&self, game: &AnyGame, seat: Seat, effort: &Effort) -> Topic {
        let listing = game.listing();
        let samples_long = effort.strength == Strength::BEST && !listing.is_open();
        let can_be_briefed = game.history().rules.is_told_by_events();
        let is_briefed = samples_long && can_be_briefed && self.thinker.wants_briefs();
        let brief = is_briefed.then(|| Brief::of(game, seat, effort));
        Topic { brief, ..Topic::new(listing, effort.stop.clone()) }
    }

    /// Calls `deliver` with the result of a thought, or with none if it panicked.
    pub fn think<T: Send + 'static>(
        &self,
        thought: Thought<T>,
        Topic { listing, stop, brief, patience }: Topic,
        deliver: impl FnOnce(Option<T>) + Send + 'static,
    ) {
        let delivery = AssertUnwindSafe(thought).catch_unwind().map(|result| deliver(result.ok()));
        let thought = Thought::new(delivery);
        self.thinker.think(Task { thought, stop, listing, patience, brief });
    }

    /// Begins a thought that a person waits for. It holds its `place` until it ends.
    pub fn ask<T: Send + 'static>(
        &self,
        thought: Thought<Result<T, TableError>>,
        topic: Topic,
        place: Share,
    ) -> impl Future<Output = Result<T, TableError>> + Send + use<T> {
        let (sender, receiver) = oneshot::channel();
        self.think(thought, Topic { patience: Some(PATIENCE), ..topic }, move |answer| {
            drop(place);
            let _ = sender.send(answer);
        });
        receiver.map(|answer| answer.ok().flatten().unwrap_or(Err(TableError::ComputerFailed)))
    }
}
