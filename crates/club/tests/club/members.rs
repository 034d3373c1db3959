use fogtable_club::{Feed, MemberChange, Page, limits};
use fogtable_table::{back_up, restore_backup};

use super::*;

#[test]
fn a_club_admits_anyone_or_the_invited_or_nobody() {
    let house = Clubhouse::on(tempfile::tempdir().unwrap());
    assert_eq!(code(house.apply("Ann", None)), "no_club");
    house.club.tick().unwrap();

    house.admit(Admission::Invitation);
    let old = house.club.invitation(HOST).unwrap();
    let new = house.club.renew_invitation(HOST).unwrap();
    assert_eq!([None, Some(&old)].map(|shown| code(house.apply("Ann", shown))), ["not_invited"; 2]);
    let ann = house.apply("Ann", Some(&new)).unwrap();

    house.admit(Admission::Closed);
    assert_eq!(code(house.club.lobby(ann.device)), "no_club");
    assert!(house.club.export_member(ann.device, ann.id).unwrap().contains("Ann"));
    house.admit(Admission::Open);
    assert_eq!(code(house.club.lobby(ann.device)), "accepted");
}

#[test]
fn no_two_names_look_alike() {
    let house = Clubhouse::open();
    house.members(["Zoë Ann", "<b>李</b>"]);
    for name in ["zoe ann", " Zoë  Ann", "ZOEANN!", "Zoë \u{410}nn", "Zoe\u{200b} Ann"] {
        assert_eq!(code(house.apply(name, None)), "name_taken", "{name}");
    }
    for name in ["", "  ", "?!", "a\u{202e}b", "a\u{7}", &"n".repeat(25)] {
        assert_eq!(code(house.apply(name, None)), "bad_member_name", "{name}");
    }
    let found = house.club.members(HOST, "OË", 0).unwrap().items;
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.member.name.as_deref())), [Some("Zoë Ann")]);
}

#[test]
fn a_long_list_comes_in_parts() {
    let house = Clubhouse::open();
    for number in 0..=limits::LIST {
        house.apply(&format!("Member {number}"), None).unwrap();
    }
    let parts = [0, limits::LIST].map(|skip| house.club.members(HOST, "", skip).unwrap());
    assert_eq!(parts.map(|part| (part.items.len(), part.more)), [(50, true), (1, false)]);
}

#[test]
fn one_who_leaves_resigns_and_frees_their_name_and_keeps_their_shelf() {
    let house = Clubhouse::open();
    let [ann, bob] = house.members(["Ann", "Bob"]);
    let game = house.game([&ann, &bob], "four", true);
    house.open_game(&game, [&ann, &bob]);
    house.club.post_challenge(ann.device, &challenge("fox", false)).unwrap();
    house.club.remove_member(ann.device, ann.id).unwrap();
    house.club.tick().unwrap();

    assert_eq!(house.ratings("four"), [(bob.id, 1662, 1)]);
    assert!(house.club.lobby(HOST).unwrap().challenges.is_empty());
    assert_eq!(house.club.profile(HOST, bob.id).unwrap().rivals[0].opponent.name, None);
    assert_eq!(code(house.club.profile(HOST, ann.id)), "no_such_member");
    assert_eq!(house.hall.list(ann.device, true, 0, 9).unwrap().len(), 1);
    house.members(["Ann"]);
}

#[test]
fn a_feed_shows_who_is_here_signals_a_turn_and_ends_with_a_suspension() {
    let house = Clubhouse::open();
    let [ann, bob] = house.members(["Ann", "Bob"]);
    let feed = Feed::open(Arc::clone(&house.club), ann.device, Some(Page::Lobby), None).unwrap();
    let mut changes = feed.changes();
    let mut news = || {
        house.club.tick().unwrap();
        assert!(changes.has_changed().unwrap());
        changes.mark_unchanged();
        feed.news().map(|json| serde_json::from_str::<serde_json::Value>(&json).unwrap())
    };
    assert_eq!(news().unwrap()["lobby"]["here_count"], 1);
    let other = Feed::open(Arc::clone(&house.club), bob.device, None, None).unwrap();
    assert_eq!(news().unwrap()["lobby"]["here_count"], 2);
    drop(other);
    assert_eq!(news().unwrap()["lobby"]["here_count"], 1);

    let as_first = NewChallenge { seat: Some("white".into()), ..challenge("four", false) };
    let id = house.club.post_challenge(bob.device, &as_first).unwrap();
    let game = house.club.take_challenge(ann.device, id).unwrap();
    assert_eq!(news().unwrap()["notices"]["waiting"], json!([]));
    house.seat(&game, &bob).0.act("white", 0, "d").unwrap();
    assert_eq!(news().unwrap()["notices"]["waiting"], json!([game]));

    let suspension = MemberChange { is_suspended: Some(true), ..Default::default() };
    house.club.change_member(HOST, ann.id, &suspension).unwrap();
    assert_eq!(code(news()), "suspended");
}

#[test]
fn a_backup_holds_the_club() {
    let house = Clubhouse::open();
    let [ann, bob] = house.members(["Ann", "Bob"]);
    house.win(&house.game([&ann, &bob], "four", true), [&ann, &bob]);
    house.club.tick().unwrap();
    let elsewhere = tempfile::tempdir().unwrap();
    let file = elsewhere.path().join("club.backup");
    back_up(house.folder.path(), &file).unwrap();
    let folder = tempfile::tempdir().unwrap();
    restore_backup(&file, folder.path()).unwrap();
    assert_eq!(Clubhouse::on(folder).ratings("four"), [(ann.id, 1662, 1), (bob.id, 1338, 1)]);
}

#[test]
fn a_device_of_the_first_release_joins_with_its_shelf() {
    let folder = tempfile::tempdir().unwrap();
    let old = concat!(env!("CARGO_MANIFEST_DIR"), "/../table/tests/hall/version-1.sqlite");
    std::fs::copy(old, folder.path().join("games.sqlite")).unwrap();
    let house = Clubhouse::on(folder);
    house.admit(Admission::Open);
    let ann = house.hall.device_of(&"a".repeat(32).parse().unwrap());
    house
        .club
        .join(ann, &Application { name: "Ann".into(), picture: Picture::Fox, invitation: None })
        .unwrap();
    assert_eq!(house.hall.list(ann, false, 0, 9).unwrap().len(), 2);
    assert_eq!(house.club.notices(ann).unwrap().waiting.len(), 1);
}
