//! Each of the club's routes, as each kind of caller.

use super::*;

const CALLERS: [&str; 5] = ["guest", "member", "another", "suspended", "host"];

/// A club whose `member`, number 1, has a challenge and a tournament, and a game with `another`.
struct Scene {
    /// In the order of `CALLERS`.
    callers: [Device; 5],
    game: String,
    _site: Site,
}

fn plan(name: &str) -> Value {
    let terms = json!({"clock": {"kind": "days", "days": 1}, "memory_aid": true});
    json!({"name": name, "conditions": {"game": "four", "terms": terms}, "format": {"kind": "round_robin"}})
}

impl Scene {
    async fn new() -> Self {
        let site = Site::start(1024).await;
        let owner = format!("Bearer {}", site.server.hall().folder().owner_token().reveal());
        let host = site.device(5).with("authorization", &owner);
        let callers = [site.device(1), site.device(2), site.device(3), site.device(4), host];
        let [_, member, another, suspended, host] = &callers;
        host.ok("PUT /api/club", json!({"name": "The Attic", "admission": "open"})).await;
        for (device, name) in [(member, "Ann"), (another, "Bob"), (suspended, "Cy")] {
            device.ok("POST /api/club/members", json!({"name": name, "picture": "fox"})).await;
        }
        host.ok("PATCH /api/club/members/3", json!({"is_suspended": true})).await;
        for game in ["fox", "classic"] {
            let seat = (game == "classic").then_some("red");
            member
                .ok(
                    "POST /api/club/challenges",
                    json!({"conditions": {"game": game}, "seat": seat}),
                )
                .await;
        }
        let created = another.ok("POST /api/club/challenges/2/game", Value::Null).await;
        member.ok("POST /api/club/tournaments", plan("Cup")).await;
        for device in [member, another] {
            device.ok("POST /api/club/tournaments/1/entries", Value::Null).await;
        }
        Self { callers, game: created["id"].as_str().unwrap().to_owned(), _site: site }
    }
}

/// Each route, with a body, and the answer to each of the `CALLERS`.
fn expectations() -> Vec<(&'static str, Value, [&'static str; 5])> {
    const OK: &str = "accepted";
    let anyone = [OK; 5];
    let host = ["not_host", "not_host", "not_host", "not_host", OK];
    let viewers = ["not_member", OK, OK, "suspended", OK];
    let members = ["not_member", OK, OK, "suspended", "not_member"];
    let own = ["not_member", OK, "not_yours", "suspended", OK];
    let director = ["not_member", OK, "not_director", "suspended", OK];
    let seated = ["no_such_game", OK, "not_your_seat", "no_such_game", "no_such_game"];
    let none = || Value::Null;
    vec![
        ("GET /api/club", none(), anyone),
        ("PUT /api/club", json!({"name": "Mine", "admission": "closed"}), host),
        ("GET /api/club/invitation", none(), host),
        ("POST /api/club/invitation", none(), host),
        ("GET /api/club/members", none(), viewers),
        (
            "POST /api/club/members",
            json!({"name": "Di", "picture": "bat"}),
            [OK, "already_member", "already_member", "suspended", OK],
        ),
        ("GET /api/club/members/{id}", none(), viewers),
        ("PATCH /api/club/members/{id}", json!({"picture": "bat"}), own),
        (
            "PATCH /api/club/members/{id}",
            json!({"name": "Eve", "is_suspended": false}),
            ["not_member", "not_host", "not_host", "suspended", OK],
        ),
        ("DELETE /api/club/members/{id}", none(), ["not_member", OK, "not_yours", "not_yours", OK]),
        ("GET /api/club/members/{id}/games", none(), viewers),
        (
            "GET /api/club/members/{id}/data",
            none(),
            ["not_member", OK, "not_yours", "not_yours", "not_member"],
        ),
        ("POST /api/club/members/{id}/link", none(), host),
        ("GET /api/club/lobby", none(), viewers),
        ("GET /api/club/notices", none(), members),
        ("POST /api/club/challenges", json!({"conditions": {"game": "four"}}), members),
        ("DELETE /api/club/challenges/{id}", none(), own),
        (
            "POST /api/club/challenges/{id}/game",
            none(),
            ["not_member", "own_challenge", OK, "suspended", "not_member"],
        ),
        ("GET /api/club/ratings/{game}", none(), viewers),
        ("POST /api/club/tournaments", plan("Shield"), viewers),
        ("GET /api/club/tournaments/{id}", none(), viewers),
        ("DELETE /api/club/tournaments/{id}", none(), director),
        ("POST /api/club/tournaments/{id}/entries", none(), members),
        ("DELETE /api/club/tournaments/{id}/entries?member=1", none(), director),
        ("POST /api/club/tournaments/{id}/start", none(), director),
        ("GET /api/club/tournaments/{id}/watch", none(), viewers),
        ("GET /api/club/tournaments/{id}/standings", none(), viewers),
        ("GET /api/club/tournaments/{id}/records", none(), viewers),
        ("POST /api/games/{id}/disclosure", json!({"seat": "red", "allows": true}), seated),
        ("POST /api/games/{id}/readmission", json!({"seat": "red"}), seated),
    ]
}

#[tokio::test]
async fn each_route_answers_each_kind_of_caller_as_it_should() {
    let mut scene = Scene::new().await;
    for (route, body, expected) in expectations() {
        for (number, expected) in expected.into_iter().enumerate() {
            let line = route.replace("games/{id}", &format!("games/{}", scene.game));
            let line = line.replace("{id}", "1").replace("{game}", "four");
            let code = scene.callers[number].code(&line, body.clone()).await;
            assert_eq!(code, expected, "{route}, as the {}", CALLERS[number]);
            if code == "accepted" && !route.starts_with("GET") {
                scene = Scene::new().await;
            }
        }
    }
}

#[test]
fn no_route_of_the_club_is_left_out() {
    let tested = Vec::from_iter(
        expectations().into_iter().map(|(route, ..)| route.split('?').next().unwrap()),
    );
    for route in
        fogtable_api::all_routes().iter().filter(|route| route.path.starts_with("/api/club"))
    {
        let line = format!("{} {}", route.method, route.path);
        assert!(tested.contains(&&*line), "{line}");
    }
}

#[tokio::test]
async fn the_socket_tells_each_kind_of_caller_only_what_they_may_know() {
    let scene = Scene::new().await;
    let link = scene.callers[1].ok("GET /api/club/tournaments/1/watch", Value::Null).await;
    let screen = format!("tournament=1&watch={}", end_of(&link));
    let forged = format!("tournament=1&watch={}", Secret::fresh().reveal());
    for (query, expected) in [
        ("", ["not_member", "notices", "notices", "suspended", "not_member"]),
        ("lobby=true", ["not_member", "lobby notices", "lobby notices", "suspended", "lobby"]),
        (&*screen, ["tournament"; 5]),
        (&*forged, ["no_such_tournament"; 5]),
    ] {
        for (device, expected) in scene.callers.iter().zip(expected) {
            let mut socket = device.socket(&format!("/api/club/socket?{query}")).await.unwrap();
            let news: Value = serde_json::from_str(&next_text(&mut socket).await).unwrap();
            let parts =
                ["lobby", "notices", "tournament"].into_iter().filter(|part| !news[part].is_null());
            let told =
                news["error"]["code"].as_str().map_or(Vec::from_iter(parts).join(" "), Into::into);
            assert_eq!(told, expected, "{query}");
        }
    }
}
