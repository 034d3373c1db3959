//! What a game between two devices, or one with a clock, has besides the game: its terms, clocks and offers.

use fogtable_rules::{Ending, Outcome, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::clock::{Clocks, MINUTE, SECOND, TimeControl};
use crate::{OfferFate, TableError};

/// The longest that a clock waits for a page to act out a plain action, any other, and several.
const PLAIN_HOLD: u64 = 2 * SECOND;
const SHOWY_HOLD: u64 = 6 * SECOND;
const LONGEST_HOLD: u64 = 12 * SECOND;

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

/// It is stored as JSON, so a new field needs a default.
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
    /// The latest offer, once it has been answered and until the next action.
    #[serde(default)]
    pub answered: Option<(StandingOffer, OfferFate)>,
    /// When each player last left. None while they are connected.
    #[serde(default)]
    left_at: [Option<u64>; 2],
    /// Who has yet to act. Until then, a player's clock of minutes runs only while they are there.
    #[serde(default)]
    is_unstarted: [bool; 2],
    /// No clock is charged for the time before this.
    #[serde(default)]
    held_until: [u64; 2],
    /// The computer's seat, which has no clock.
    #[serde(default)]
    pub is_computer: [bool; 2],
    /// Whose shelf has had a new link, and waits for the other player's consent.
    #[serde(default)]
    pub is_locked: [bool; 2],
    #[serde(default)]
    pub fixture: Option<Fixture>,
}

/// What is special about a game that was arranged for its players, as in a tournament.
///
/// Its seats cannot be moved, it outlasts both shelves, and its secrets stay with its players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(export_to = "api.ts")]
#[non_exhaustive]
pub struct Fixture {
    /// A rated game has no take-backs.
    pub is_rated: bool,
    /// The page that arranged it, as what follows `#/` in an address.
    pub origin: String,
    /// Which seats let spectators see every secret after the end. It takes both.
    pub disclosed: [bool; 2],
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
            answered: None,
            left_at: [Some(0); 2],
            is_unstarted: [false; 2],
            held_until: [0; 2],
            is_computer: [false; 2],
            is_locked: [false; 2],
            fixture: None,
        }
    }

    /// [`Self::begin`], but no clock waits for its player to come.
    #[cfg(not(target_family = "wasm"))]
    pub fn begin_at_once(&mut self, now: u64) {
        self.since = Some(now);
    }

    pub fn has_computer(&self) -> bool {
        self.is_computer.contains(&true)
    }

    /// Starts the clocks, if they have not been.
    pub fn begin(&mut self, now: u64) {
        if !self.has_begun() {
            self.since = Some(now);
            self.is_unstarted = [self.is_live(); 2];
        }
    }

    pub const fn has_begun(&self) -> bool {
        self.since.is_some()
    }

    pub const fn is_present(&self, seat: Seat) -> bool {
        self.left_at[seat.index()].is_none()
    }

    /// Notes that a player has come or gone, which may start or stop their clock.
    pub fn set_present(&mut self, seat: Seat, is_present: bool, to_act: &[Seat], now: u64) {
        if self.is_unstarted[seat.index()] {
            let thinking = if to_act.contains(&seat) { &[seat][..] } else { &[] };
            self.clocks = self.charged(thinking, now);
            self.held_until[seat.index()] = now;
        }
        self.left_at[seat.index()] = (!is_present).then_some(now);
    }

    /// Keeps a seat's clock from running while its page acts out one more action.
    pub fn hold(&mut self, seat: Seat, is_plain: bool, now: u64) {
        if self.is_live() {
            let until = &mut self.held_until[seat.index()];
            let longer = now.max(*until) + if is_plain { PLAIN_HOLD } else { SHOWY_HOLD };
            *until = longer.min(now + LONGEST_HOLD);
        }
    }

    /// Ends a hold on the seat's clock, and says whether there was one.
    pub fn release(&mut self, seat: Seat, now: u64) -> bool {
        let until = self.held_until[seat.index()];
        self.held_until[seat.index()] = until.min(now);
        until > now
    }

    pub fn time_left(&self, to_act: &[Seat], now: u64) -> Option<[u64; 2]> {
        self.charged(to_act, now).map(|clocks| clocks.left())
    }

    /// What is left on the clock that will run out first. A clock that is held counts as running.
    pub fn least_time_left(&self, to_act: &[Seat], now: u64) -> Option<u64> {
        let left = self.time_left(to_act, now)?;
        let running =
            Seat::BOTH.into_iter().filter(|&seat| self.clock_start(seat, to_act).is_some());
        running.map(|seat| left[seat.index()]).min()
    }

    /// How long it is until each clock runs, if there are clocks.
    pub fn clocks_run_in(&self, to_act: &[Seat], now: u64) -> Option<[Option<u64>; 2]> {
        let wait = |seat| Some(self.clock_start(seat, to_act)?.saturating_sub(now));
        self.clocks.map(|_| Seat::BOTH.map(wait))
    }

    /// When the first clock runs out; never, if none is running. None while time does not matter.
    pub fn deadline(&self, to_act: &[Seat]) -> Option<u64> {
        let end =
            |seat: Seat| Some(self.clock_start(seat, to_act)? + self.clocks?.left()[seat.index()]);
        self.since?;
        to_act.iter().map(|&seat| end(seat).unwrap_or(u64::MAX)).min()
    }

    /// The ending, if a clock has run out. Two that ran out together make a draw.
    pub fn timeout(&self, to_act: &[Seat], now: u64) -> Option<Outcome<Seat>> {
        let deadline = self.deadline(to_act).filter(|&deadline| deadline <= now)?;
        let left = self.time_left(to_act, deadline)?;
        let winner = Seat::BOTH.into_iter().find(|seat| left[seat.index()] > 0);
        Some(Outcome { winner, reason: Ending::Timeout })
    }

    /// How much longer a player who is to act must stay away before the game can be claimed from
    /// them. Days a move are wait enough.
    pub fn patience_left(&self, absent: Seat, now: u64) -> Option<u64> {
        let patience = match self.terms.clock {
            None => 60 * MINUTE,
            Some(TimeControl::Increment { .. }) => 5 * MINUTE,
            Some(TimeControl::Days { .. }) => return None,
        };
        (!self.has_computer()).then_some(())?;
        let missed_since = self.since?.max(self.left_at[absent.index()]?);
        Some(patience.saturating_sub(now.saturating_sub(missed_since)))
    }

    /// The position in which `to_act` were to act is over, by an action or else by an ending.
    pub fn move_on(&mut self, to_act: &[Seat], action: Option<(Seat, bool)>, now: u64) {
        let clocks = self.clocks;
        self.clocks = self.charged(to_act, now);
        if let Some((seat, is_turn)) = action {
            self.answered = None;
            self.is_unstarted[seat.index()] = false;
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
        self.held_until = [0; 2];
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
        self.answered = None;
        self.offers_made += 1;
        self.has_asked[seat.index()] = kind != OfferKind::Rematch;
        self.offer = Some(StandingOffer { number: self.offers_made, kind, by: seat.index() });
        Ok(())
    }

    fn start_position(&mut self, now: u64) {
        self.since = self.since.map(|_| now);
        self.offer = None;
        self.has_asked = [false; 2];
    }

    /// Whether the players sit at the board together, with a clock of minutes.
    const fn is_live(&self) -> bool {
        matches!(self.terms.clock, Some(TimeControl::Increment { .. }))
    }

    /// When a seat's clock began to run in this position, or will. None while it is stopped.
    fn clock_start(&self, seat: Seat, to_act: &[Seat]) -> Option<u64> {
        let is_awaited = self.is_unstarted[seat.index()] && !self.is_present(seat);
        let start = self.since?.max(self.held_until[seat.index()]);
        let is_timed = !is_awaited && !self.is_computer[seat.index()];
        (to_act.contains(&seat) && is_timed).then_some(start)
    }

    fn charged(&self, to_act: &[Seat], now: u64) -> Option<Clocks> {
        // After a crash, `now` may be a few seconds behind what was stored.
        let elapsed =
            |seat| self.clock_start(seat, to_act).map_or(0, |start| now.saturating_sub(start));
        self.clocks.map(|clocks| clocks.charged(Seat::BOTH.map(elapsed)))
    }
}
