//! The computer's turns, and the bot's, at a table.

use std::sync::Arc;

use fogtable_catalog::fresh_seed;
use fogtable_players::{Effort, Grounds, Stop, Strength};
use fogtable_rules::{Refusal, Seat};

use super::{Room, State, Table};
use crate::TableError;
use crate::guest::{GuestAction, GuestPlayer};
use crate::seating::Holder;

pub(super) enum Computer {
    Idle,
    /// Raising the flag makes it move now.
    Thinking(Stop),
    Failed(Refusal),
}

impl Table {
    /// Makes the computer, if it is thinking, play the best that it has found so far.
    pub fn hurry(&self, seat: &str) -> Result<(), TableError> {
        let (state, _) = self.seated(seat)?;
        if let Computer::Thinking(stop) = &state.computer {
            stop.raise();
        }
        Ok(())
    }
}

impl Room {
    /// Starts the computer thinking if it should be and is not: after a restart, or a failure.
    pub(super) fn wake(self: &Arc<Self>, state: &mut State) {
        match state.computer {
            Computer::Thinking(_) => {}
            Computer::Idle => self.start_thinking(state),
            Computer::Failed(_) => self.move_on(state),
        }
    }

    pub(super) fn start_thinking(self: &Arc<Self>, state: &mut State) {
        let begun =
            state.game.to_act().into_iter().find_map(|seat| match state.seating.holder(seat) {
                _ if state.remainder.is_some() => None,
                Holder::Computer(strength) => Some(self.ask_computer(state, seat, strength)),
                Holder::Bot => Some(self.ask_bot(state, seat)),
                _ => None,
            });
        match begun {
            Some(Ok(stop)) => state.computer = Computer::Thinking(stop),
            Some(Err(error)) => state.computer = Computer::Failed(error.into()),
            None if state.game.outcome().is_some() => state.dismiss_bot(),
            None => {}
        }
    }

    fn ask_computer(
        self: &Arc<Self>,
        state: &State,
        seat: Seat,
        strength: Strength,
    ) -> Result<Stop, TableError> {
        let place = self.services.thinkers.admit_turn(strength)?;
        let effort = Effort::new(strength, fresh_seed());
        let stop = effort.stop.clone();
        let topic = self.services.thinkers.choice(&state.game, seat, &effort);
        let thought = state.game.sight(seat).decide_async(effort);
        let play = self.play_later(seat, state.moment);
        self.services.thinkers.think(thought, topic, move |decision| {
            drop(place);
            let reply = |(action, grounds)| Ok(Reply { action, grounds, bot: None });
            play(decision.flatten().map_or(Err(TableError::ComputerFailed), reply));
        });
        Ok(stop)
    }

    /// Nothing hurries a bot, so its flag is one that nobody watches.
    fn ask_bot(self: &Arc<Self>, state: &mut State, seat: Seat) -> Result<Stop, TableError> {
        let guest = self.services.guest.get().ok_or(TableError::NoBot)?;
        let player = state.bot.take().unwrap_or_else(|| guest.new_player());
        let play = self.play_later(seat, state.moment);
        let reply =
            |GuestAction { action, player }| Reply { action, grounds: None, bot: Some(player) };
        player.ask(&state.game, seat, Box::new(move |answer| play(answer.map(reply))))?;
        Ok(Stop::default())
    }

    /// Plays a reply for the seat when it comes, unless the game has moved on from that moment.
    fn play_later(
        self: &Arc<Self>,
        seat: Seat,
        moment: u64,
    ) -> impl FnOnce(Result<Reply, TableError>) + Send + 'static {
        let room = Arc::clone(self);
        move |reply| {
            let Some(mut state) = room.state_at(moment) else { return };
            if let Err(error) = reply.and_then(|reply| room.play(&mut state, seat, reply)) {
                tracing::warn!(table = room.id, "{error}");
                state.computer = Computer::Failed(error.into());
                room.changed.send_replace(());
            }
        }
    }

    fn play(
        self: &Arc<Self>,
        state: &mut State,
        seat: Seat,
        reply: Reply,
    ) -> Result<(), TableError> {
        state.bot = reply.bot;
        match self.change(state, |game| game.act_within_limit(seat, &reply.action)) {
            Ok(()) => {
                state.grounds = reply.grounds;
                state.computer_despairs = state.despairs(seat);
            }
            Err(error @ TableError::Store(_)) => return Err(error),
            // A refusal of the computer's action could tell its secrets, so it goes no further.
            Err(_) => return Err(TableError::ComputerFailed),
        }
        Ok(())
    }
}

impl State {
    fn dismiss_bot(&mut self) {
        let seat = Seat::BOTH.into_iter().find(|&seat| self.seating.holder(seat) == Holder::Bot);
        if let Some((bot, seat)) = self.bot.take().zip(seat) {
            bot.dismiss(&self.game, seat);
        }
    }
}

struct Reply {
    action: String,
    grounds: Option<Grounds>,
    /// The bot that gave it, if one did.
    bot: Option<Box<dyn GuestPlayer>>,
}
