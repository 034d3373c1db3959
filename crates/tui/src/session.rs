//! One game at the table, as whoever is at the keyboard may know it.

use fogtable_catalog::{Listing, Ruleset, Sight, fresh_seed};
use fogtable_players::Strength;
use fogtable_rules::{Outcome, Seat};
use fogtable_table::Occupant;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::answers::{Created, Hint, Shelf, Summary, Undo, Update};
use crate::{Link, PlayError, capital};

/// Who has the other seat of a new game.
#[derive(Clone, Copy, Debug)]
pub enum Opponent {
    /// Someone at the same keyboard.
    Person,
    /// The computer, in this seat.
    Computer(Seat, Strength),
}

/// A game that is being played from a terminal.
pub struct Session {
    link: Link,
    /// The game's own path in the API.
    path: String,
    rules: Ruleset,
    people: Vec<Seat>,
    /// The person who is to act, or else who last was.
    seat: Seat,
    update: Update,
    sight: Box<dyn Sight>,
    /// What has happened so far. All of it is public.
    story: Vec<String>,
}

impl Session {
    /// Begins a game.
    pub fn begin(link: Link, rules: &Ruleset, opponent: Opponent) -> Result<Self, PlayError> {
        let occupants = match opponent {
            Opponent::Person => json!({}),
            Opponent::Computer(seat, strength) => {
                json!({rules.listing().name(seat): Occupant::Computer { strength }})
            }
        };
        let game = json!({
            "game": rules.listing().id,
            "options": rules.options(),
            "occupants": occupants,
            "key": fresh_seed().to_string(),
        });
        let Created { id } = link.post("games", &game)?;
        Self::open(link, &id)
    }

    /// Carries on with the latest unfinished game of this kind, unless it is with a friend elsewhere.
    pub fn resume(link: Link, listing: &Listing) -> Result<Self, PlayError> {
        let fits = |saved: &&Summary| {
            let has_friend = saved.places.iter().any(|place| place.occupant == Occupant::Friend);
            saved.game == listing.id && !has_friend
        };
        let mut skip = 0;
        loop {
            let Shelf { games, more } = link.get(&format!("games?skip={skip}"))?;
            match games.iter().find(fits) {
                Some(saved) => return Self::open(link, &saved.id),
                None if more => skip += games.len(),
                None => {
                    return Err(PlayError::Refused(format!(
                        "there is no unfinished game of {} to carry on",
                        listing.id
                    )));
                }
            }
        }
    }

    fn open(link: Link, id: &str) -> Result<Self, PlayError> {
        let path = format!("games/{id}");
        let update: Update = link.get(&path)?;
        let rules = fogtable_catalog::find(&update.game)?.rules().with_all(&update.options)?;
        let people: Vec<Seat> = Seat::BOTH
            .into_iter()
            .filter(|seat| update.places[seat.index()].occupant == Occupant::Person)
            .collect();
        let seat = people[0];
        let sight = rules.first_sight(seat);
        let mut session =
            Self { link, path, rules, people, seat, update, sight, story: Vec::new() };
        session.reload()?;
        Ok(session)
    }

    /// Asks the table for news, and says whether there was any.
    pub(crate) fn poll(&mut self) -> Result<bool, PlayError> {
        let now = self.look(self.seat, self.update.event_count)?;
        let before = &self.update;
        let has_news = (now.event_count, now.view.get()) != (before.event_count, before.view.get());
        self.update.trouble = now.trouble;
        if has_news {
            self.reload()?;
        }
        Ok(has_news)
    }

    fn reload(&mut self) -> Result<(), PlayError> {
        self.update = self.look(self.seat, 0)?;
        let to_act = self.people.iter().find(|&&seat| self.is_to_act(seat));
        if let Some(&seat) = to_act.filter(|_| !self.may_act()) {
            self.update = self.look(seat, 0)?;
            self.seat = seat;
        }
        let unreadable = |cause: serde_json::Error| PlayError::Unreachable(cause.to_string());
        self.sight = self.rules.first_sight(self.seat);
        self.sight.hear(&self.update.events).map_err(unreadable)?;
        self.story = self.sight.narrate(&self.update.events).map_err(unreadable)?;
        Ok(())
    }

    fn look(&self, seat: Seat, since: usize) -> Result<Update, PlayError> {
        self.link.get(&format!(
            "{}?seat={}&since={since}",
            self.path,
            self.rules.listing().name(seat)
        ))
    }

    /// Sends `fields` to one of the game's routes, for the seat.
    fn ask<T: DeserializeOwned>(&self, route: &str, mut fields: Value) -> Result<T, PlayError> {
        if fields["seat"].is_null() {
            fields["seat"] = self.rules.listing().name(self.seat).into();
        }
        self.link.post(&format!("{}/{route}", self.path), &fields)
    }

    fn change(&mut self, route: &str, fields: Value) -> Result<(), PlayError> {
        self.ask::<()>(route, fields)?;
        self.reload()
    }

    pub(crate) fn act(&mut self, action: &str) -> Result<(), PlayError> {
        let Update { played, rewinds, .. } = self.update;
        self.change("actions", json!({"number": played, "rewinds": rewinds, "action": action}))
    }

    pub(crate) fn resign(&mut self) -> Result<(), PlayError> {
        self.change("resign", json!({}))
    }

    pub(crate) fn take_back(&mut self) -> Result<(), PlayError> {
        let Undo { seat, number } = self.undo()?;
        self.change("takeback", json!({"seat": seat, "number": number}))
    }

    pub(crate) fn undo(&self) -> Result<&Undo, PlayError> {
        self.update
            .undo
            .as_ref()
            .ok_or_else(|| PlayError::Refused("There is nothing that can be taken back.".into()))
    }

    pub(crate) fn hint(&self) -> Result<Hint, PlayError> {
        self.ask("hint", json!({}))
    }

    /// A ready-made set-up, or the like.
    pub(crate) fn propose(&self) -> Result<String, PlayError> {
        self.ask("proposal", json!({})).map(|Hint { action, .. }| action)
    }

    pub(crate) const fn rules(&self) -> &Ruleset {
        &self.rules
    }

    pub(crate) const fn seat(&self) -> Seat {
        self.seat
    }

    pub(crate) fn sight(&self) -> &dyn Sight {
        &*self.sight
    }

    pub(crate) fn story(&self) -> &[String] {
        &self.story
    }

    pub(crate) fn name(&self, seat: Seat) -> String {
        capital(self.rules.listing().name(seat))
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.people.len() > 1
    }

    /// Whether the person who is not to act must not see the seat's view.
    pub(crate) fn needs_curtain(&self) -> bool {
        self.is_shared() && !self.rules.listing().is_open() && !self.is_over()
    }

    pub(crate) fn may_act(&self) -> bool {
        self.is_to_act(self.seat)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.update.to_act.is_empty()
    }

    pub(crate) fn trouble(&self) -> Option<&str> {
        self.update.trouble.as_ref().map(|trouble| trouble.message.as_str())
    }

    /// Why the game ended, if it has.
    pub(crate) fn ending(&self) -> Option<&'static str> {
        self.update.result.as_ref().map(|result| result.reason.sentence())
    }

    /// Such as `White wins`, or `Red to play`.
    pub(crate) fn standing(&self) -> String {
        match (&self.update.result, self.update.to_act.first()) {
            (Some(Outcome { winner: Some(winner), .. }), _) => {
                format!("{} {}", capital(winner), if winner == "geese" { "win" } else { "wins" })
            }
            (Some(_), _) => "Draw".into(),
            (None, _) if self.may_act() => format!("{} to play", self.name(self.seat)),
            (None, Some(other)) => format!("Waiting for {}", capital(other)),
            (None, None) => "This game cannot be played on".into(),
        }
    }

    fn is_to_act(&self, seat: Seat) -> bool {
        self.update.to_act.iter().any(|name| name == self.rules.listing().name(seat))
    }
}
