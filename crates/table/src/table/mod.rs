mod open;
mod thinking;

use std::sync::{Arc, Mutex, MutexGuard};

use fogtable_catalog::{AnyGame, Listing, Ruleset, fresh_seed};
use fogtable_players::{Effort, Grounds, Strength};
use fogtable_rules::{Choice, Ending, OutOfTurn, Outcome, Refusal, Seat, Viewer};
use tokio::sync::watch;

use self::open::Study;
use self::thinking::Computer;
use crate::hall::Services;
use crate::restore::{Remainder, Restored};
use crate::{NOTES_LIMIT, Notes, Occupant, Place, TableError, Update};

/// One game being played. Seats are named as the game names them, and only a person's may be used.
///
/// Nobody sees a change before it is on disk.
pub struct Table {
    id: String,
    listing: &'static Listing,
    state: Mutex<State>,
    changed: watch::Sender<()>,
    services: Arc<Services>,
}

struct State {
    game: AnyGame,
    occupants: [Occupant; 2],
    notes: [Notes; 2],
    /// What could not be replayed. A game that has any is read-only.
    remainder: Option<Remainder>,
    /// Counts the changes, so that a thought that was begun before one can be dropped.
    moment: u64,
    /// Counts the take-backs.
    rewinds: u64,
    computer: Computer,
    /// What the last action rests on, if it was the computer's.
    grounds: Option<Grounds>,
    study: Option<Study>,
    deleted: bool,
}

impl Table {
    pub(crate) fn new(
        id: &str,
        occupants: [Occupant; 2],
        Restored { game, notes, remainder }: Restored,
        services: Arc<Services>,
    ) -> Self {
        let listing = game.listing();
        let state = Mutex::new(State {
            game,
            occupants,
            notes,
            remainder,
            moment: 0,
            rewinds: 0,
            computer: Computer::Idle,
            grounds: None,
            study: None,
            deleted: false,
        });
        Self { id: id.to_owned(), listing, state, changed: watch::Sender::new(()), services }
    }

    /// The table's name in addresses and in the store.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// A signal for each change, after which [`Self::update`] has news.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    /// What a seat, or with none a spectator, may know, leaving out its first `since` events.
    pub fn update(&self, seat: Option<&str>, since: usize) -> Result<Update, TableError> {
        let state = self.state()?;
        let seat = seat.map(|name| state.persons_seat(name)).transpose()?;
        let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
        let (game, name) = (&state.game, |seat| self.listing.name(seat));
        let read_only = state.require_playable().err();
        let is_playable = read_only.is_none();
        Ok(Update {
            game: self.listing.id,
            options: game.history().rules.options().clone(),
            places: Place::both(self.listing, state.occupants),
            seat: seat.map(name),
            to_act: game.to_act().into_iter().filter(|_| is_playable).map(name).collect(),
            result: game.outcome().map(|outcome| outcome.map(name)),
            view: game.view(viewer),
            events: game.events(viewer, since),
            event_count: game.event_count(viewer),
            rewinds: state.rewinds,
            legal: seat.filter(|_| is_playable).map(|seat| game.legal(seat)).unwrap_or_default(),
            played: seat.map_or(0, |seat| state.actions_of(seat).count()),
            notes: seat.map(|seat| state.notes[seat.index()].clone()).unwrap_or_default(),
            grounds: state.grounds,
            appraisal: state.study.as_ref().map(|study| study.appraisal.clone()),
            trouble: match &state.computer {
                Computer::Failed(refusal) => Some(refusal.clone()),
                Computer::Idle | Computer::Thinking(_) => read_only.map(Refusal::from),
            },
        })
    }

    /// Plays the seat's action number `number`, counted from 0.
    ///
    /// The number makes a request safe to repeat: one that was played already, in this spelling,
    /// succeeds again and plays nothing.
    pub fn act(
        self: &Arc<Self>,
        seat: &str,
        number: usize,
        action: &str,
    ) -> Result<(), TableError> {
        let (mut state, seat) = self.seated(seat)?;
        if number == state.actions_of(seat).count() {
            return self.change(&mut state, |game| game.act_within_limit(seat, action));
        }
        let earlier = state.actions_of(seat).nth(number);
        let is_repeat = earlier.is_some_and(|earlier| earlier.eq_ignore_ascii_case(action.trim()));
        if is_repeat { Ok(()) } else { Err(TableError::OutOfDate) }
    }

    /// Judges an action without playing it, and gives its canonical spelling.
    pub fn check(&self, seat: &str, action: &str) -> Result<String, TableError> {
        let (state, seat) = self.seated(seat)?;
        Ok(state.game.check(seat, action)?)
    }

    /// A sound arrangement, new each time, for a seat that must arrange something: a set-up, say.
    /// It is no hint, so it is refused whenever the seat has an ordinary action to choose.
    pub fn propose(&self, seat: &str) -> Result<String, TableError> {
        let (state, seat) = self.seated(seat)?;
        let must_arrange = matches!(state.game.choices(seat)[..], [Choice::Open(_)]);
        let sight = must_arrange.then(|| state.game.sight(seat));
        drop(state);
        let effort = Effort::new(Strength::default(), fresh_seed());
        sight.and_then(|sight| sight.choose(&effort)).ok_or(TableError::NothingToPropose)
    }

    /// Gives the game to the other seat. Resigning again changes nothing.
    pub fn resign(self: &Arc<Self>, seat: &str) -> Result<(), TableError> {
        let (mut state, seat) = self.seated(seat)?;
        let outcome = Outcome::win(seat.other(), Ending::Resigned);
        if state.game.outcome() == Some(outcome) {
            return Ok(());
        }
        self.change(&mut state, |game| game.impose(outcome))
    }

    /// Replaces the seat's notes.
    pub fn keep_notes(&self, seat: &str, notes: Notes) -> Result<(), TableError> {
        let (mut state, seat) = self.seated(seat)?;
        let json = serde_json::to_string(&notes).expect("notes are plain text");
        if json.len() > NOTES_LIMIT {
            return Err(TableError::NotesTooLarge);
        }
        state.require_playable()?;
        self.services.store.save_notes(&self.id, self.listing.name(seat), &json)?;
        state.notes[seat.index()] = notes;
        Ok(())
    }

    /// The record file. It holds every secret, so the game must be over.
    pub fn record(&self) -> Result<String, TableError> {
        let state = self.state()?;
        state.require_over()?;
        let players =
            Place::both(self.listing, state.occupants).into_iter().map(|place| {
                match place.occupant {
                    Occupant::Person => format!("{}: a person", place.seat),
                    Occupant::Computer { strength } => {
                        format!("{}: the computer at strength {strength}", place.seat)
                    }
                }
            });
        let left_out = state.remainder.iter().flat_map(|remainder| &remainder.lines);
        let remarks = players.chain(left_out.map(|line| format!("no longer replays: {line}")));
        Ok(fogtable_records::write(&state.game, &remarks.collect::<Vec<_>>()))
    }

    pub(crate) fn rematch_terms(&self) -> Result<(Ruleset, [Occupant; 2]), TableError> {
        let state = self.state()?;
        state.require_over()?;
        let [first, second] = state.occupants;
        Ok((state.game.history().rules.clone(), [second, first]))
    }

    pub(crate) fn clear_away(&self) {
        if let Ok(mut state) = self.state() {
            state.stop_thinking();
            state.deleted = true;
        }
        self.changed.send_replace(());
    }

    /// Changes the game and saves it, or else leaves both as they were.
    fn change(
        self: &Arc<Self>,
        state: &mut State,
        change: impl FnOnce(&mut AnyGame) -> Result<(), Refusal>,
    ) -> Result<(), TableError> {
        state.require_playable()?;
        let saved = state.game.history().plays.len();
        change(&mut state.game)?;
        if let Err(error) = self.services.store.save(&self.id, &state.game, saved) {
            state.game = state.game.history().replay_first(saved).expect("it was just played");
            return Err(error.into());
        }
        self.move_on(state);
        Ok(())
    }

    /// After any change: drops all thought of what was, and tells everyone.
    fn move_on(self: &Arc<Self>, state: &mut State) {
        state.stop_thinking();
        self.start_thinking(state);
        self.changed.send_replace(());
    }

    fn seated(&self, name: &str) -> Result<(MutexGuard<'_, State>, Seat), TableError> {
        let state = self.state()?;
        let seat = state.persons_seat(name)?;
        Ok((state, seat))
    }

    /// The state, unless it has changed since `moment`.
    fn state_at(&self, moment: u64) -> Option<MutexGuard<'_, State>> {
        self.state().ok().filter(|state| state.moment == moment)
    }

    fn state(&self) -> Result<MutexGuard<'_, State>, TableError> {
        let state = self.state.lock().map_err(|_| TableError::Crashed)?;
        if state.deleted { Err(TableError::NoSuchGame) } else { Ok(state) }
    }
}

impl State {
    fn persons_seat(&self, name: &str) -> Result<Seat, TableError> {
        let seat = self.game.listing().seat(name)?;
        match self.occupants[seat.index()] {
            Occupant::Person => Ok(seat),
            Occupant::Computer { .. } => Err(TableError::NotYourSeat),
        }
    }

    fn actions_of(&self, seat: Seat) -> impl Iterator<Item = &str> {
        let plays = self.game.history().plays.iter();
        plays.filter(move |play| play.seat == seat).map(|play| play.action.as_str())
    }

    fn require_playable(&self) -> Result<(), TableError> {
        match self.remainder {
            Some(_) => Err(TableError::ReadOnly(self.game.history().plays.len())),
            None => Ok(()),
        }
    }

    fn require_in_progress(&self) -> Result<(), Refusal> {
        self.game.outcome().map_or(Ok(()), |_| Err(Refusal::of(OutOfTurn::GameOver)))
    }

    fn require_over(&self) -> Result<(), TableError> {
        let was_over = self.remainder.as_ref().is_some_and(|remainder| remainder.was_over);
        if was_over || self.game.outcome().is_some() { Ok(()) } else { Err(TableError::NotOver) }
    }

    fn stop_thinking(&mut self) {
        self.moment += 1;
        (self.grounds, self.study) = (None, None);
        if let Computer::Thinking(stop) = std::mem::replace(&mut self.computer, Computer::Idle) {
            stop.raise();
        }
    }
}
