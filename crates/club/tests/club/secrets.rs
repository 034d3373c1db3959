use fogtable_players::Strength;
use fogtable_table::{NamedSetup, Visitor};

use super::*;

fn watch(house: &Clubhouse, game: &str, device: Device) -> Table {
    let listed = house.club.lobby(HOST).unwrap().games.into_iter().find(|it| it.id == game);
    let watch_code = listed.unwrap().watch_code.map(|code| code.parse().unwrap());
    house.hall.table(game, Visitor { device, watch_code }).unwrap()
}

#[test]
fn after_the_end_others_learn_nothing_more_unless_both_players_allow_it() {
    let house = Clubhouse::open();
    let [ann, bob, cy] = house.members(["Ann", "Bob", "Cy"]);
    for listing in fogtable_catalog::GAMES.iter().filter(|listing| !listing.is_open()) {
        let game = house.game([&ann, &bob], listing.id, true);
        house.open_game(&game, [&ann, &bob]);
        let watchers = [HOST, cy.device].map(|device| watch(&house, &game, device));
        let told = |table: &Table| {
            let update = table.update(None, 0).unwrap();
            format!("{} {} {}", update.view, update.events, update.event_count)
        };
        let during_play = told(&watchers[0]);
        let seats = [&ann, &bob].map(|person| house.seat(&game, person));
        seats[0].0.resign(seats[0].1).unwrap();
        seats[0].0.disclose(seats[0].1, true).unwrap();

        for table in &watchers {
            let seat = listing.seats[0];
            assert_eq!(told(table), during_play, "{}", listing.id);
            let visitor = Visitor { device: cy.device, watch_code: table.watch_code().ok() };
            let refusals = [
                code(table.record()),
                code(table.review()),
                code(table.position(2, None)),
                code(table.beliefs(2, seat)),
                code(table.assess(2)),
                code(house.hall.play_on(&game, visitor, 2, seat, Strength::BEST)),
            ];
            assert_eq!(refusals, ["undisclosed"; 6]);
            assert_eq!(code(table.disclose(seats[1].1, true)), "not_your_seat");
        }
        assert_ne!(told(&seats[1].0), during_play);
        seats[1].0.disclose(seats[1].1, true).unwrap();
        assert_eq!(watchers[1].record().unwrap(), seats[0].0.record().unwrap());
    }
}

#[test]
fn a_new_link_signs_out_all_works_once_and_opens_no_live_game_without_consent() {
    let house = Clubhouse::open();
    let [ann, bob] = house.members(["Ann", "Bob"]);
    let old_key = house.hall.shelf_key(&ann.token, "phone").unwrap();
    let tablet = house.hall.sign_in(&Secret::fresh(), &old_key, "tablet").unwrap();
    let game = house.game([&ann, &bob], "classic", true);
    let (table, seat) = house.seat(&game, &ann);
    let army = table.propose(seat, None).unwrap();
    let setup = army.trim_start_matches("setup ").to_owned();
    house
        .hall
        .save_setup(ann.device, "classic", &NamedSetup { name: "Mine".into(), setup })
        .unwrap();
    table.act(seat, 0, &army).unwrap();
    drop(table);

    let superseded = house.club.recover_member(HOST, ann.id).unwrap();
    let key = house.club.recover_member(HOST, ann.id).unwrap();
    let house = house.restarted();
    let sign_in = |key| house.hall.sign_in(&Secret::fresh(), key, "laptop");
    assert!([&ann.token, &tablet].iter().all(|token| house.hall.device_of(token) != ann.device));
    assert_eq!([&old_key, &superseded].map(|key| code(sign_in(key))), ["bad_link"; 2]);
    let token = sign_in(&key).unwrap();
    assert_eq!(code(sign_in(&key)), "bad_link");
    assert_eq!(house.hall.device_of(&token), ann.device);
    assert_eq!(house.hall.browsers(&token).unwrap().len(), 1);

    let (table, seat) = house.seat(&game, &ann);
    let attempts = || {
        [
            code(table.update(Some(seat), 0)),
            code(table.attend(Some(seat))),
            code(house.hall.setups(ann.device, "classic")),
            code(house.hall.export_shelf(ann.device)),
        ]
    };
    assert_eq!(attempts(), ["seat_locked"; 4]);
    assert_eq!([code(table.act(seat, 0, &army)), code(table.readmit(seat))], ["seat_locked"; 2]);
    let (opponents, other_seat) = house.seat(&game, &bob);
    assert_eq!(code(table.readmit(other_seat)), "not_your_seat");
    assert_eq!(opponents.live_update(None, 0).unwrap().locked, Some(vec![seat]));
    opponents.readmit(other_seat).unwrap();
    assert_eq!(attempts(), ["accepted"; 4]);
}

#[test]
fn the_host_cannot_consent_for_a_locked_opponent_or_as_one() {
    let house = Clubhouse::open();
    let [ann, bob] = house.members(["Ann", "Bob"]);
    let application = Application { name: "Host".into(), picture: Picture::King, invitation: None };
    let host = Person {
        token: Secret::fresh(),
        device: HOST,
        id: house.club.join(HOST, &application).unwrap().id,
    };
    let games =
        [&bob, &host].map(|opponent| (house.game([&ann, opponent], "classic", true), opponent));
    for locked_out in [&ann, &bob] {
        house.club.recover_member(HOST, locked_out.id).unwrap();
    }
    for (game, opponent) in games {
        let (table, seat) = house.seat(&game, opponent);
        assert_eq!(code(table.readmit(seat)), "seat_locked");
        table.resign(seat).unwrap();
    }
    assert_eq!(code(house.hall.setups(ann.device, "classic")), "accepted");
}
