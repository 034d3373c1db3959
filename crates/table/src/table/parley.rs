//! Ending a game against the computer early: a draw that it is offered, and its offer to resign.

use fogtable_players::{Effort, Outlook, Strength};
use fogtable_rules::{Ending, Outcome, Seat};

use super::{State, Table};
use crate::seating::Holder;
use crate::{Parley, TableError};

/// The games whose player has an [`Outlook`].
const GAMES: [&str; 4] = ["electronic", "classic", "duel", "barrage"];
/// The lower strengths play to the end, since a beginner wants to take the Flag.
const WEAKEST_TO_RESIGN: Strength = Strength::ALL[3];

impl Table {
    /// Offers the computer a draw in the position in which the seat had been told `event_count`
    /// events, and says whether it agreed. Asking again there gives the same answer.
    pub fn offer_computer_draw(&self, seat: &str, event_count: usize) -> Result<bool, TableError> {
        let (mut state, seat) = self.seated(seat)?;
        let draw = Outcome::draw(Ending::Agreed);
        if !state.is_timed_against_computer() {
            state.require_computer_against(seat)?;
        }
        if state.game.outcome() == Some(draw) {
            return Ok(true);
        } else if event_count != state.game.event_count(seat.into()) {
            return Err(TableError::OutOfDate);
        }
        state.parley(seat).ok_or(TableError::CannotOffer)?;
        let agrees = state.outlook(seat.other()).is_some_and(Outlook::accepts_draw);
        if agrees {
            self.room.change(&mut state, |game| game.impose(draw))?;
        }
        Ok(agrees)
    }

    /// Takes the computer's offer to resign. Taking it again changes nothing.
    pub fn accept_resignation(&self, seat: &str) -> Result<(), TableError> {
        let (mut state, seat) = self.seated(seat)?;
        let win = Outcome::win(seat, Ending::Resigned);
        if state.game.outcome() == Some(win) {
            return Ok(());
        }
        state
            .parley(seat)
            .filter(|parley| parley.offers_to_resign)
            .ok_or(TableError::OfferLapsed)?;
        self.room.change(&mut state, |game| game.impose(win))
    }
}

impl State {
    /// None unless the seat is in a battle with a computer that can judge its chances.
    pub(super) fn parley(&self, seat: Seat) -> Option<Parley> {
        let is_computer = matches!(self.seating.holder(seat.other()), Holder::Computer(_));
        let is_battle = self.is_in_play() && self.game.history().setup_count() == Seat::BOTH.len();
        let has_outlook = GAMES.contains(&self.game.listing().id);
        (is_computer && is_battle && has_outlook)
            .then_some(Parley { offers_to_resign: self.computer_despairs })
    }

    /// Whether a computer in `seat` would offer to resign now.
    pub(super) fn despairs(&self, seat: Seat) -> bool {
        let may_resign = matches!(self.seating.holder(seat), Holder::Computer(strength) if strength >= WEAKEST_TO_RESIGN);
        may_resign && self.outlook(seat).is_some_and(Outlook::is_hopeless)
    }

    /// By the seat's own view. It is the same whenever it is asked in one position.
    fn outlook(&self, seat: Seat) -> Option<Outlook> {
        let effort = Effort::new(Strength::BEST, self.game.turns().into());
        self.game.sight(seat).outlook(&effort)
    }
}
