//! A busy club: some members play a Swiss, some play challenges, and the rest sit in a lobby that
//! keeps changing. The server is killed while the games of the Swiss's last round are ending.

use std::net::Ipv4Addr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fogtable_rules::Seat;
use fogtable_table::Secret;
use futures_util::future::{join_all, try_join_all};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use crate::game::Game;
use crate::server::{Api, Device, Launch, Process};
use crate::steady::{Timings, measure};

const MEMBERS: u32 = 5000;
const CONNECTED: usize = 1000;
const ENTRANTS: usize = 128;
const CHALLENGE_PLAYERS: usize = 400;
/// All but the last are timed.
const ROUNDS: u32 = 4;
const MOVE_EVERY: Duration = Duration::from_secs(1);
const LOBBY_CHANGES_EVERY: Duration = Duration::from_millis(100);
const POLL_EVERY: Duration = Duration::from_millis(50);
const PATIENCE: Duration = Duration::from_secs(10);

struct Club {
    api: Api,
    host: Device,
    /// Each with its id, less one, as its index.
    members: Vec<Device>,
}

pub async fn run(launch: &Launch<'_>, length: Duration) -> Result<Value> {
    let (process, api) = launch.start()?;
    let token = std::fs::read_to_string(launch.folder.join("owner.token"))?.trim().parse()?;
    let mut club =
        Club::found(api, Device { token, address: Ipv4Addr::new(10, 255, 0, 1) }).await?;
    let _sockets = club.connect().await?;
    let challenges = club.seat_challenges().await?;

    let playing = async {
        tokio::try_join!(
            measure(&club.api, challenges, length, MOVE_EVERY),
            club.play_swiss(length)
        )
    };
    let (challenges, (mut timings, slowest_pairing)) = tokio::select! {
        played = playing => played?,
        Err(error) = club.stir_lobby() => return Err(error),
    };
    timings.add(challenges.timings);
    let mut report = timings.report();
    report["members"] = MEMBERS.into();
    report["connected"] = club.get("club/lobby").await?["here_count"].clone();
    report["slowest_pairing_ms"] = json!(slowest_pairing.as_millis());
    report["rss_mb"] = process.megabytes()?.into();
    report["kill"] = club.survive_kill(launch, process).await?;
    Ok(report)
}

fn conditions() -> Value {
    let clock = json!({"kind": "increment", "minutes": 60, "seconds": 10});
    json!({"game": "electronic", "terms": {"clock": clock, "memory_aid": true}, "is_rated": true})
}

impl Club {
    async fn found(api: Api, host: Device) -> Result<Self> {
        api.send("PUT", &host, "club", Some(json!({"name": "Load", "admission": "open"}))).await?;
        let mut members = Vec::new();
        for number in 0..MEMBERS {
            let device = Device {
                token: Secret::fresh(),
                address: Ipv4Addr::from_bits((10 << 24) + number),
            };
            let application = json!({"name": format!("Member {number}"), "picture": "fox"});
            api.call(&device, "club/members", Some(application)).await?;
            members.push(device);
        }
        let format = json!({"kind": "swiss", "rounds": ROUNDS});
        let plan = json!({"name": "Open", "conditions": conditions(), "format": format});
        api.call(&host, "club/tournaments", Some(plan)).await?;
        for device in &members[..ENTRANTS] {
            api.send("POST", device, "club/tournaments/1/entries", None).await?;
        }
        Ok(Self { api, host, members })
    }

    async fn get(&self, path: &str) -> Result<Value> {
        self.api.call(&self.host, path, None).await
    }

    /// The entrants follow the tournament's page, and those with no game the lobby.
    async fn connect(&self) -> Result<JoinSet<usize>> {
        let mut readers = JoinSet::new();
        for (number, device) in self.members[..CONNECTED].iter().enumerate() {
            let page = match number {
                ..ENTRANTS => "tournament=1",
                _ if number < ENTRANTS + CHALLENGE_PLAYERS => "",
                _ => "lobby=true",
            };
            let socket = self.api.socket(device, &format!("club/socket?{page}")).await?;
            readers.spawn(socket.take_while(|message| std::future::ready(message.is_ok())).count());
        }
        Ok(readers)
    }

    async fn seat_challenges(&self) -> Result<Vec<Game>> {
        let seat = async |pair: &[Device]| {
            let posted = self
                .api
                .call(&pair[0], "club/challenges", Some(json!({"conditions": conditions()})))
                .await?;
            self.api
                .send("POST", &pair[1], &format!("club/challenges/{}/game", posted["id"]), None)
                .await?;
            let game = &self.api.call(&pair[0], "club/notices", None).await?["games"][0];
            self.set_up(&game["id"], [0, 1].map(|seat| &game["players"][seat]["id"])).await
        };
        let pairs = self.members[ENTRANTS..][..CHALLENGE_PLAYERS].chunks(2);
        stream::iter(pairs).map(seat).buffered(16).try_collect().await
    }

    async fn set_up(&self, id: &Value, players: [&Value; 2]) -> Result<Game> {
        let number =
            |player: &Value| player.as_u64().context("no member").map(|id| id as usize - 1);
        let numbers = [number(players[0])?, number(players[1])?];
        let devices = numbers.map(|number| self.members[number].clone());
        Game::set_up(&self.api, id.as_str().context("no id")?.into(), devices, numbers[0] as u32)
            .await
    }

    /// Those in the lobby post challenges, and withdraw them once the lobby lists all that it can.
    async fn stir_lobby(&self) -> Result<()> {
        let mut standing = std::collections::VecDeque::new();
        for device in self.members[ENTRANTS + CHALLENGE_PLAYERS..CONNECTED].iter().cycle() {
            let posted = self
                .api
                .call(device, "club/challenges", Some(json!({"conditions": conditions()})))
                .await?;
            standing.push_back((device, format!("club/challenges/{}", posted["id"])));
            if standing.len() > 50
                && let Some((device, path)) = standing.pop_front()
            {
                self.api.send("DELETE", device, &path, None).await?;
            }
            sleep(LOBBY_CHANGES_EVERY).await;
        }
        Ok(())
    }

    /// Plays until the last round is paired. Gives the longest time from the start, or from the
    /// moment at which all of a round's games are resigned at once, to the next round's pairings.
    async fn play_swiss(&self, length: Duration) -> Result<(Timings, Duration)> {
        let mut timings = Timings::default();
        let mut asked = Instant::now();
        let mut slowest = Duration::ZERO;
        self.api.send("POST", &self.host, "club/tournaments/1/start", None).await?;
        for round in 1..=ROUNDS {
            let page = self.wait_until(|heading| heading["round"] == round).await?;
            slowest = slowest.max(asked.elapsed());
            if round < ROUNDS {
                let games = self.seat_round(&page).await?;
                let played = measure(&self.api, games, length / ROUNDS, MOVE_EVERY).await?;
                timings.add(played.timings);
                asked = Instant::now();
                try_join_all(played.games.iter().map(|game| game.resign(&self.api, Seat::Second)))
                    .await?;
            }
        }
        Ok((timings, slowest))
    }

    async fn wait_until(&self, is_ready: impl Fn(&Value) -> bool) -> Result<Value> {
        let waiting = async {
            loop {
                let page = self.get("club/tournaments/1").await?;
                if is_ready(&page["heading"]) {
                    return Ok(page);
                }
                sleep(POLL_EVERY).await;
            }
        };
        timeout(PATIENCE, waiting).await.context("the tournament is stuck")?
    }

    async fn seat_round(&self, page: &Value) -> Result<Vec<Game>> {
        let round =
            page["rounds"].as_array().and_then(|rounds| rounds.last()).context("no round")?;
        let games = round["games"].as_array().context("no games")?;
        ensure!(games.len() == ENTRANTS / 2, "a round has {} games", games.len());
        try_join_all(
            games
                .iter()
                .map(|game| self.set_up(&game["id"], [0, 1].map(|seat| &game["players"][seat]))),
        )
        .await
    }

    /// Kills the server while one game after another moves and ends, and then finishes the round.
    async fn survive_kill(&mut self, launch: &Launch<'_>, process: Process) -> Result<Value> {
        let mut games = self.seat_round(&self.get("club/tournaments/1").await?).await?;
        let api = &self.api;
        let ending = join_all(games.iter_mut().zip(0..).map(async |(game, number)| {
            sleep(Duration::from_millis(8 * number)).await;
            game.play(api).await.is_ok() && game.resign(api, Seat::Second).await.is_ok()
        }));
        let killing = async {
            sleep(Duration::from_millis(260)).await;
            drop(process);
        };
        let (ended, ()) = tokio::join!(ending, killing);

        let (_process, api) = launch.start()?;
        self.api = api;
        let mut lost = 0;
        for (game, &has_ended) in games.iter().zip(&ended) {
            lost += game.played.saturating_sub(game.stored(&self.api).await?);
            if !has_ended {
                game.resign(&self.api, Seat::Second).await?;
            }
        }
        let page = self.wait_until(|heading| heading["phase"] == "over").await?;
        let standings = page["standings"].as_array().context("no standings")?;
        let points: f64 = standings.iter().filter_map(|it| it["merit"]["points"].as_f64()).sum();
        let mut miscounted = 0;
        for (device, id) in self.members[..ENTRANTS].iter().zip(1..) {
            let profile = self.api.call(device, &format!("club/members/{id}"), None).await?;
            miscounted += u32::from(profile["careers"][0]["rating"]["games"] != ROUNDS);
        }
        Ok(json!({
            "ended_before": ended.iter().filter(|&&has_ended| has_ended).count(),
            "lost_actions": lost,
            "missing_points": f64::from(ROUNDS) * (ENTRANTS / 2) as f64 - points,
            "miscounted_ratings": miscounted,
        }))
    }
}
