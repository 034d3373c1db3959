use fogtable_club::limits;
use fogtable_table::OfferKind;

use super::*;

#[test]
fn of_many_who_take_a_challenge_at_once_one_gets_the_game() {
    let house = Clubhouse::open();
    let [ann, takers @ ..] = house.members(["Ann", "Bob", "Cy", "Di", "Ed"]);
    let id = house.club.post_challenge(ann.device, &challenge("classic", true)).unwrap();
    assert_eq!(house.club.post_challenge(ann.device, &challenge("classic", true)).unwrap(), id);
    let take = |taker: &Person| house.club.take_challenge(taker.device, id);
    let outcomes = std::thread::scope(|scope| {
        takers.each_ref().map(|taker| scope.spawn(move || take(taker))).map(|it| it.join().unwrap())
    });
    let winner = outcomes.iter().position(Result::is_ok).unwrap();
    assert_eq!(take(&takers[winner]).ok().as_ref(), outcomes[winner].as_ref().ok());
    let mut codes = outcomes.map(code);
    codes.sort_unstable();
    assert_eq!(codes, ["accepted", "challenge_gone", "challenge_gone", "challenge_gone"]);
    assert_eq!(house.hall.list(ann.device, false, 0, 9).unwrap().len(), 1);
}

#[test]
fn a_challenge_to_one_member_is_for_them_alone() {
    let house = Clubhouse::open();
    let [ann, bob, cy] = house.members(["Ann", "Bob", "Cy"]);
    let to_bob =
        NewChallenge { opponent: Some(bob.id), is_private: true, ..challenge("fox", false) };
    let id = house.club.post_challenge(ann.device, &to_bob).unwrap();
    house.club.post_challenge(ann.device, &challenge("four", false)).unwrap();
    assert_eq!(house.club.lobby(cy.device).unwrap().challenges.len(), 1);
    assert_eq!(house.club.notices(bob.device).unwrap().received[0].id, id);
    assert_eq!(
        [&ann, &cy].map(|it| code(house.club.take_challenge(it.device, id))),
        ["own_challenge", "not_yours"]
    );

    house.club.take_challenge(bob.device, id).unwrap();
    let lobby = house.club.lobby(cy.device).unwrap();
    assert!(lobby.games.is_empty(), "a private game is not listed");
    assert!(lobby.challenges.is_empty(), "Ann is busy with a live game");
}

#[test]
fn a_challenge_that_cannot_be_played_or_is_one_too_many_is_refused() {
    let house = Clubhouse::open();
    let [ann] = house.members(["Ann"]);
    let post = |posting| {
        code(house.club.post_challenge(ann.device, &serde_json::from_value(posting).unwrap()))
    };
    let timed = |minutes| json!({"clock": {"kind": "increment", "minutes": minutes, "seconds": 0}, "memory_aid": true});
    for (posting, expected) in [
        (json!({"conditions": {"game": "chess"}}), "unknown_game"),
        (json!({"conditions": {"game": "four", "terms": timed(0)}}), "bad_clock"),
        (
            json!({"conditions": {"game": "quest", "options": {"dice": "manual"}, "is_rated": true}}),
            "cannot_be_rated",
        ),
        (
            json!({"conditions": {"game": "four", "is_rated": true}, "seat": "white"}),
            "rated_by_lot",
        ),
        (json!({"conditions": {"game": "four"}, "opponent": 99}), "no_such_member"),
    ] {
        assert_eq!(post(posting), expected);
    }
    for minutes in 1..=limits::CHALLENGES_EACH {
        assert_eq!(
            post(json!({"conditions": {"game": "four", "terms": timed(minutes)}})),
            "accepted"
        );
    }
    assert_eq!(post(json!({"conditions": {"game": "four"}})), "too_many_challenges");
}

#[test]
fn a_rated_game_counts_once_though_the_table_stops_and_both_delete_it() {
    let mut house = Clubhouse::open();
    let [ann, bob] = house.members(["Ann", "Bob"]);
    let game = house.game([&ann, &bob], "classic", true);
    house.win(&game, [&ann, &bob]);
    for person in [&ann, &bob] {
        house.hall.delete(&game, person.device).unwrap();
    }
    assert_eq!(house.ratings("classic"), []);
    for _ in 0..2 {
        house = house.restarted();
        house.club.tick().unwrap();
        assert_eq!(house.ratings("classic"), [(ann.id, 1662, 1), (bob.id, 1338, 1)]);
    }
    let profile = house.club.profile(bob.device, ann.id).unwrap();
    assert_eq!(profile.careers[0].graph, [1662]);
    assert_eq!((profile.rivals[0].opponent.id, profile.rivals[0].tally.wins), (bob.id, 1));
}

#[test]
fn a_casual_game_a_forfeit_and_an_imported_record_change_no_rating() {
    let house = Clubhouse::open();
    let [ann, bob] = house.members(["Ann", "Bob"]);
    let casual = house.game([&ann, &bob], "four", false);
    house.win(&casual, [&ann, &bob]);
    let (table, seat) = house.seat(&house.game([&ann, &bob], "four", true), &bob);
    table.resign(seat).unwrap();
    house
        .hall
        .import(ann.device, house.seat(&casual, &ann).0.record().unwrap().as_bytes())
        .unwrap();
    house.club.tick().unwrap();
    assert_eq!(house.ratings("four"), []);
    assert_eq!(house.club.games_of(HOST, ann.id, Some(bob.id), 0).unwrap().items.len(), 2);
    assert_eq!(house.club.profile(HOST, ann.id).unwrap().careers[0].tally.wins, 1);
}

#[test]
fn a_rated_game_has_no_help_no_take_back_and_no_stand_in() {
    let house = Clubhouse::open();
    let [ann, bob] = house.members(["Ann", "Bob"]);
    for (is_rated, expected) in [(false, "accepted"), (true, "cannot_offer")] {
        let game = house.game([&ann, &bob], "four", is_rated);
        house.open_game(&game, [&ann, &bob]);
        let (table, seat) = house.seat(&game, &ann);
        let event_count = table.update(Some(seat), 0).unwrap().event_count;
        assert_eq!(code(table.offer(seat, OfferKind::TakeBack, event_count)), expected);
        let help =
            [code(table.hint(seat)), code(table.take_back(seat, 0)), code(table.analyse(seat))];
        assert_eq!(help, ["between_friends"; 3]);
        assert_eq!(code(table.pass_to(seat)), "fixed_seat");
    }
}
