//! What a game between two devices has besides the game: its terms, clocks and offers.

use fogtable_rules::{Ending, Outcome, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::TableError;
use crate::clock::{Clocks, MINUTE, TimeControl};

/// What binds both friends, besides the game's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "api.ts")]
pub struct Terms {
    /// With none, there is no hurry.
    #[serde(default)]
    pub clock: Option<TimeControl>,
    /// Whether the page remembers for both players what has been shown.
    pub memory_aid: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self { clock: None, memory_aid: true }
    }
}

/// What needs both friends' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "api.ts")]
pub enum OfferKind {
    /// To end the game as a draw.
    Draw,
    /// To undo the offering seat's last action, and any after it.
    TakeBack,
    /// To play again, with the seats swapped.
    Rematch,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct StandingOffer {
    pub number: u32,
    pub kind: OfferKind,
    by: usize,
}

impl StandingOffer {
    pub const fn by(&self) -> Seat {
        Seat::BOTH[self.by % 2]
    }
}

/// It is stored as JSON, so a change to its fields needs a migration.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Meeting {
    pub terms: Terms,
    clocks: Option<Clocks>,
    /// When the position last changed. None until both seats are taken.
    since: Option<u64>,
    /// The clocks of the position in which each seat last acted, until something is taken back.
    before: [Option<Snapshot>; 2],
    pub offer: Option<StandingOffer>,
    offers_made: u32,
    /// Each seat may ask for one draw or take-back in a position, so that nobody is pestered.
    has_asked: [bool; 2],
    /// The id of the game that was agreed on after this one.
    pub rematch: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Snapshot {
    clocks: Option<Clocks>,
}

impl Meeting {
    pub fn new(terms: Terms) -> Self {
        Self {
            terms,
            clocks: terms.clock.map(Clocks::new),
            since: None,
            before: [None; 2],
            offer: None,
            offers_made: 0,
            has_asked: [false; 2],
            rematch: None,
        }
    }

    /// Starts the clocks, if they have not been.
    pub fn begin(&mut self, now: u64) {
        self.since.get_or_insert(now);
    }

    pub const fn has_begun(&self) -> bool {
        self.since.is_some()
    }

    pub fn time_left(&self, to_act: &[Seat], now: u64) -> Option<[u64; 2]> {
        self.clocks.map(|clocks| clocks.charged(to_act, self.waited(now)).left())
    }

    /// When the first running clock runs out; never, with no clock. None while time does not matter.
    pub fn deadline(&self, to_act: &[Seat]) -> Option<u64> {
        let left = |seat: &Seat| self.clocks.map_or(u64::MAX, |clocks| clocks.left()[seat.index()]);
        Some(self.since?.saturating_add(to_act.iter().map(left).min()?))
    }

    /// The ending, if a clock has run out. Two that ran out together make a draw.
    pub fn timeout(&self, to_act: &[Seat], now: u64) -> Option<Outcome<Seat>> {
        let deadline = self.deadline(to_act).filter(|&deadline| deadline <= now)?;
        let left = self.time_left(to_act, deadline)?;
        let winner = Seat::BOTH.into_iter().find(|seat| left[seat.index()] > 0);
        Some(Outcome { winner, reason: Ending::Timeout })
    }

    /// How much longer an absent friend must be waited for. Days a move are wait enough.
    pub fn patience_left(&self, now: u64) -> Option<u64> {
        let patience = match self.terms.clock {
            None => 60 * MINUTE,
            Some(TimeControl::Increment { .. }) => 5 * MINUTE,
            Some(TimeControl::Days { .. }) => return None,
        };
        self.since.map(|_| patience.saturating_sub(self.waited(now)))
    }

    /// The position in which `to_act` were to act is over, by an action or else by an ending.
    pub fn move_on(&mut self, to_act: &[Seat], action: Option<(Seat, bool)>, now: u64) {
        let clocks = self.clocks;
        self.clocks = clocks.map(|clocks| clocks.charged(to_act, self.waited(now)));
        if let Some((seat, is_turn)) = action {
            self.before[seat.index()] = Some(Snapshot { clocks });
            self.clocks = self.clocks.map(|clocks| clocks.credited(seat, is_turn));
        }
        self.start_position(now);
    }

    pub const fn can_rewind(&self, seat: Seat) -> bool {
        self.before[seat.index()].is_some()
    }

    /// Puts the clocks back to where they were before `seat` began on its last action.
    pub fn rewind(&mut self, seat: Seat, now: u64) {
        self.clocks = self.before[seat.index()].map_or(self.clocks, |before| before.clocks);
        self.before = [None; 2];
        self.start_position(now);
    }

    pub const fn may_ask(&self, seat: Seat) -> bool {
        self.offer.is_none() && !self.has_asked[seat.index()]
    }

    /// Making the same offer again changes nothing.
    pub fn make_offer(&mut self, seat: Seat, kind: OfferKind) -> Result<(), TableError> {
        match self.offer {
            Some(offer) if (offer.by(), offer.kind) == (seat, kind) => return Ok(()),
            Some(_) => return Err(TableError::OfferStands),
            None if !self.may_ask(seat) => return Err(TableError::AlreadyAsked),
            None => {}
        }
        self.offers_made += 1;
        self.has_asked[seat.index()] = kind != OfferKind::Rematch;
        self.offer = Some(StandingOffer { number: self.offers_made, kind, by: seat.index() });
        Ok(())
    }

    fn start_position(&mut self, now: u64) {
        self.since = self.since.map(|_| now);
        (self.offer, self.has_asked) = (None, [false; 2]);
    }

    /// After a crash, `now` may be a few seconds behind what was stored.
    fn waited(&self, now: u64) -> u64 {
        self.since.map_or(0, |since| now.saturating_sub(since))
    }
}
