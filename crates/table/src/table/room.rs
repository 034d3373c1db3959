//! One game in memory, whoever is looking at it.

use std::sync::{Arc, Mutex, MutexGuard};

use fogtable_catalog::{ACTION_LIMIT, AnyGame, Listing};
use fogtable_players::Grounds;
use fogtable_rules::{Ending, OutOfTurn, Outcome, Refusal, Seat};
use tokio::sync::watch;

use super::friends::Gathering;
use super::open::Study;
use super::thinking::Computer;
use crate::guest::GuestPlayer;
use crate::meeting::Meeting;
use crate::notes::Notebook;
use crate::restore::{Remainder, Restored};
use crate::seating::Seating;
use crate::services::Services;
use crate::{Secret, TableError};

pub(crate) struct Room {
    pub(super) id: String,
    pub(super) listing: &'static Listing,
    pub(super) watch_code: Secret,
    pub(super) changed: watch::Sender<()>,
    pub(super) services: Arc<Services>,
    state: Mutex<State>,
}

pub(super) struct State {
    pub game: AnyGame,
    pub seating: Seating,
    pub meeting: Option<Meeting>,
    pub notes: [Notebook; 2],
    pub assisted: bool,
    /// Whether the person and the computer have each other's seats.
    pub is_swapped: bool,
    /// What could not be replayed. A game that has any is read-only.
    pub remainder: Option<Remainder>,
    /// Counts the changes, so that a thought that was begun before one can be dropped.
    pub moment: u64,
    /// Counts the take-backs.
    pub rewinds: u64,
    pub computer: Computer,
    /// The bot, between its turns.
    pub bot: Option<Box<dyn GuestPlayer>>,
    /// What the last action rests on, if it was the computer's.
    pub grounds: Option<Grounds>,
    /// Whether the computer, if the last action was its own, has lost all hope.
    pub computer_despairs: bool,
    pub study: Option<Study>,
    /// Why a turn that was tried on the shared board was refused, and at which `moment`.
    pub board_refusal: Option<(u64, Refusal)>,
    pub gathering: Gathering,
    deleted: bool,
}

impl Room {
    pub(crate) fn new(id: &str, restored: Restored, services: Arc<Services>) -> Self {
        let Restored {
            game,
            seating,
            watch_code,
            mut meeting,
            notes,
            rewinds,
            assisted,
            is_swapped,
            remainder,
        } = restored;
        // A player who is stored as connected was cut off when the last server stopped.
        for seat in Seat::BOTH {
            if let Some(meeting) = meeting.as_mut().filter(|meeting| meeting.is_present(seat)) {
                meeting.set_present(seat, false, &game.to_act(), services.opened_at);
            }
        }
        let listing = game.listing();
        let state = Mutex::new(State {
            game,
            seating,
            meeting,
            notes,
            assisted,
            is_swapped,
            remainder,
            moment: 0,
            rewinds,
            computer: Computer::Idle,
            bot: None,
            grounds: None,
            computer_despairs: false,
            study: None,
            board_refusal: None,
            gathering: Gathering::default(),
            deleted: false,
        });
        Self {
            id: id.to_owned(),
            listing,
            watch_code,
            changed: watch::Sender::new(()),
            services,
            state,
        }
    }

    /// Ends the game if a clock has run out, and otherwise saves when one will.
    pub(crate) fn check_clocks(self: &Arc<Self>) -> Result<(), TableError> {
        let mut state = self.state()?;
        state.require_playable()?;
        self.call_time(&mut state)?;
        self.save_meeting(&state)
    }

    /// What is left on the clock that will run out first, if any is running.
    pub(crate) fn least_time_left(&self) -> Option<u64> {
        let state = self.state().ok().filter(|state| state.is_in_play())?;
        state.meeting.as_ref()?.least_time_left(&state.game.to_act(), self.services.now())
    }

    pub(super) fn save_meeting(&self, state: &State) -> Result<(), TableError> {
        match &state.meeting {
            Some(meeting) if state.is_in_play() => {
                Ok(self.services.store.save_meeting(&self.id, meeting, &state.game.to_act())?)
            }
            _ => Ok(()),
        }
    }

    /// Draws a game that was imported with as many actions as a table allows.
    pub(super) fn end_at_limit(self: &Arc<Self>, state: &mut State) -> Result<(), TableError> {
        if state.is_in_play() && state.game.history().plays.len() >= ACTION_LIMIT {
            self.change(state, |game| game.impose(Outcome::draw(Ending::RoundLimit)))?;
        }
        Ok(())
    }

    /// Deletes the game.
    pub(crate) fn clear_away(&self) -> Result<(), TableError> {
        self.delete(&mut *self.state()?)
    }

    pub(super) fn delete(&self, state: &mut State) -> Result<(), TableError> {
        self.services.store.delete(&self.id)?;
        state.stop_thinking();
        state.deleted = true;
        self.announce(state);
        Ok(())
    }

    pub(super) fn call_time(self: &Arc<Self>, state: &mut State) -> Result<(), TableError> {
        let meeting = state.meeting.as_ref().filter(|_| state.remainder.is_none());
        match meeting.and_then(|meeting| meeting.timeout(&state.game.to_act(), self.services.now()))
        {
            Some(outcome) => self.change(state, |game| game.impose(outcome)),
            None => Ok(()),
        }
    }

    /// Plays one action or imposes an ending, and saves that; or else leaves all as it was.
    pub(super) fn change(
        self: &Arc<Self>,
        state: &mut State,
        change: impl FnOnce(&mut AnyGame) -> Result<(), Refusal>,
    ) -> Result<(), TableError> {
        state.require_playable()?;
        let game = &mut state.game;
        let saved = game.history().plays.len();
        let to_act = game.to_act();
        let turns = game.turns();
        change(game)?;
        let action = game.history().plays.get(saved).map(|play| (play.seat, game.turns() > turns));
        let mut meeting = state.meeting.clone();
        if let Some(meeting) = &mut meeting {
            let now = self.services.now();
            meeting.move_on(&to_act, action, now);
            for seat in state.gathering.paced_seats() {
                meeting.hold(seat, game.sealed() <= saved, now);
            }
        }
        if let Err(error) = self.services.store.save(&self.id, game, saved, meeting.as_ref()) {
            *game = game.history().replay_first(saved).expect("it was just played");
            return Err(error.into());
        }
        state.meeting = meeting;
        self.move_on(state);
        Ok(())
    }

    /// Goes back to the first `kept` plays with no ending imposed, and saves that; or else leaves all
    /// as it was.
    pub(super) fn rewind(
        self: &Arc<Self>,
        state: &mut State,
        kept: usize,
    ) -> Result<(), TableError> {
        let history = state.game.history();
        let game = history.replay_first(kept).expect("these plays were accepted before");
        let mut meeting = state.meeting.clone();
        if let Some(meeting) = &mut meeting {
            meeting.rewind(history.plays[kept].seat, self.services.now());
        }
        self.services.store.save_rewound(&self.id, &game, meeting.as_ref())?;
        state.game = game;
        state.meeting = meeting;
        state.rewinds += 1;
        // A bot cannot unhear events, so a new one is told the game from its start.
        state.bot = None;
        self.move_on(state);
        Ok(())
    }

    /// After any change: drops all thought of what was, and tells everyone.
    pub(super) fn move_on(self: &Arc<Self>, state: &mut State) {
        state.stop_thinking();
        self.start_thinking(state);
        self.announce(state);
    }

    /// Tells those at the table, and the hall's listener, that the game or its seating has changed.
    pub(super) fn announce(&self, state: &State) {
        self.changed.send_replace(());
        if let Some(listener) = self.services.listener.get() {
            let is_over = state.deleted || state.game.outcome().is_some();
            listener(&self.id, Seat::BOTH.map(|seat| state.seating.device(seat)), is_over);
        }
    }

    /// Resigns for a seat, unless the game is over.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn resign_for(self: &Arc<Self>, seat: Seat) -> Result<(), TableError> {
        let mut state = self.state()?;
        if !state.is_in_play() {
            return Ok(());
        }
        self.change(&mut state, |game| game.impose(Outcome::win(seat.other(), Ending::Resigned)))
    }

    /// The state, unless it has changed since `moment`.
    pub(super) fn state_at(&self, moment: u64) -> Option<MutexGuard<'_, State>> {
        self.state().ok().filter(|state| state.moment == moment)
    }

    pub(super) fn state(&self) -> Result<MutexGuard<'_, State>, TableError> {
        let state = self.state.lock().map_err(|_| TableError::Crashed)?;
        if state.deleted { Err(TableError::NoSuchGame) } else { Ok(state) }
    }
}

impl State {
    /// Each of the seat's actions, with its place among all the plays.
    pub fn actions_of(&self, seat: Seat) -> impl Iterator<Item = (usize, &str)> {
        let plays = self.game.history().plays.iter().enumerate();
        plays.filter(move |(_, play)| play.seat == seat).map(|(n, play)| (n, play.action.as_str()))
    }

    pub fn is_timed_against_computer(&self) -> bool {
        self.meeting.as_ref().is_some_and(Meeting::has_computer)
    }

    pub fn is_in_play(&self) -> bool {
        self.remainder.is_none() && self.game.outcome().is_none()
    }

    pub const fn require_playable(&self) -> Result<(), TableError> {
        match self.remainder {
            Some(_) => Err(TableError::ReadOnly(self.game.history().plays.len())),
            None => Ok(()),
        }
    }

    pub fn require_in_progress(&self) -> Result<(), Refusal> {
        self.game.outcome().map_or(Ok(()), |_| Err(Refusal::of(OutOfTurn::GameOver)))
    }

    pub fn require_over(&self) -> Result<(), TableError> {
        let was_over = self.remainder.as_ref().is_some_and(|remainder| remainder.was_over);
        if was_over || self.game.outcome().is_some() { Ok(()) } else { Err(TableError::NotOver) }
    }

    /// What a person may do alone only where no friend has a say, and no clock runs.
    pub const fn require_no_friend(&self) -> Result<(), TableError> {
        if self.meeting.is_some() { Err(TableError::BetweenFriends) } else { Ok(()) }
    }

    fn stop_thinking(&mut self) {
        self.moment += 1;
        self.grounds = None;
        self.computer_despairs = false;
        self.study = None;
        if let Computer::Thinking(stop) = std::mem::replace(&mut self.computer, Computer::Idle) {
            stop.raise();
        }
    }
}
