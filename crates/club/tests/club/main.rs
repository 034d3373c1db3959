//! The club on a real hall.

mod challenges;
mod members;
mod secrets;
mod tournaments;

use std::sync::Arc;

use fogtable_club::{
    Admission, Application, Club, Conditions, NewChallenge, Picture, Result, Settings,
};
use fogtable_rules::Refusal;
use fogtable_table::{DataFolder, Device, Hall, Secret, Table};
use serde_json::json;
use tempfile::TempDir;

const HOST: Device = Device::OWNER;

struct Clubhouse {
    hall: Arc<Hall>,
    club: Arc<Club>,
    folder: TempDir,
}

#[derive(Clone)]
struct Person {
    token: Secret,
    device: Device,
    id: u32,
}

impl Clubhouse {
    fn open() -> Self {
        let house = Self::on(tempfile::tempdir().unwrap());
        house.admit(Admission::Open);
        house
    }

    fn on(folder: TempDir) -> Self {
        let hall = Arc::new(Hall::open(DataFolder::claim(folder.path()).unwrap()).unwrap());
        Self { club: Arc::new(Club::new(Arc::clone(&hall))), hall, folder }
    }

    /// With no tick first, as after a crash.
    fn restarted(self) -> Self {
        let Self { hall, club, folder } = self;
        drop((hall, club));
        Self::on(folder)
    }

    fn admit(&self, admission: Admission) {
        self.club.configure(HOST, &Settings { name: "The Attic".into(), admission }).unwrap();
    }

    fn apply(&self, name: &str, invitation: Option<&Secret>) -> Result<Person> {
        let token = Secret::fresh();
        let device = Device::of(&token);
        let invitation = invitation.map(|code| code.reveal().to_owned());
        let application = Application { name: name.into(), picture: Picture::Fox, invitation };
        Ok(Person { token, device, id: self.club.join(device, &application)?.id })
    }

    fn members<const N: usize>(&self, names: [&str; N]) -> [Person; N] {
        names.map(|name| self.apply(name, None).unwrap())
    }

    /// The id of a game that one has posted and the other taken.
    fn game(&self, [one, other]: [&Person; 2], game: &str, is_rated: bool) -> String {
        let id = self.club.post_challenge(one.device, &challenge(game, is_rated)).unwrap();
        self.club.take_challenge(other.device, id).unwrap()
    }

    fn seat(&self, id: &str, person: &Person) -> (Table, &'static str) {
        let table = self.hall.table(id, person.device).unwrap();
        let places = table.update(None, 0).unwrap().places;
        let own = places.iter().find(|place| place.occupant == fogtable_table::Occupant::Person);
        let seat = own.unwrap().seat;
        (table, seat)
    }

    /// Plays until each has acted: a set-up, or else the first legal action.
    fn open_game(&self, id: &str, players: [&Person; 2]) {
        let seats = players.map(|person| self.seat(id, person));
        for (table, seat) in seats.iter().cycle().take(3) {
            let update = table.update(Some(seat), 0).unwrap();
            if let Some(first) = update.legal.first().filter(|_| update.played == 0) {
                table.act(seat, 0, &table.propose(seat, None).unwrap_or(first.clone())).unwrap();
            }
        }
    }

    fn win(&self, id: &str, [winner, loser]: [&Person; 2]) {
        self.open_game(id, [winner, loser]);
        let (table, seat) = self.seat(id, loser);
        table.resign(seat).unwrap();
    }

    /// Each leader's rating and count of games.
    fn ratings(&self, game: &str) -> Vec<(u32, i32, u32)> {
        let leaders = self.club.leaderboard(HOST, game, 0).unwrap().leaders.items;
        leaders.iter().map(|it| (it.member.id, it.rating.value, it.rating.games)).collect()
    }
}

fn conditions(game: &str, is_rated: bool) -> Conditions {
    let terms =
        json!({"clock": {"kind": "increment", "minutes": 5, "seconds": 3}, "memory_aid": true});
    serde_json::from_value(json!({"game": game, "terms": terms, "is_rated": is_rated})).unwrap()
}

fn challenge(game: &str, is_rated: bool) -> NewChallenge {
    NewChallenge {
        conditions: conditions(game, is_rated),
        opponent: None,
        seat: None,
        is_private: false,
    }
}

fn code<T, E: Into<fogtable_club::ClubError>>(outcome: Result<T, E>) -> &'static str {
    match outcome.map_err(Into::into) {
        Ok(_) => "accepted",
        Err(fogtable_club::ClubError::Table(error)) => Refusal::from(error).code,
        Err(error) => error.into(),
    }
}
