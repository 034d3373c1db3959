//! A table or a match does not let a game go on for ever.

use fogtable_catalog::{ACTION_LIMIT, AnyGame};
use fogtable_rules::{Ending, Outcome, Seat};

#[test]
fn an_endless_game_is_drawn_at_the_limit() {
    let rules = fogtable_catalog::find("electronic").unwrap().rules();
    let mut game = AnyGame::new(&rules.with_text("quiet_limit", "0").unwrap(), None);
    let setup = "setup 7895F587/83S21348/98694969 ...*.*../*...*.../..*....*";
    let opening = [setup, setup, "a3-a4", "h8-h7"];
    let circles = ["a4-b4", "h7-g7", "b4-b5", "g7-g6", "b5-a5", "g6-h6", "a5-a4", "h6-h7"];
    let actions = opening.into_iter().chain(circles.into_iter().cycle()).take(ACTION_LIMIT);
    for (action, seat) in actions.zip(Seat::BOTH.into_iter().cycle()) {
        game.act_within_limit(seat, action).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::RoundLimit)));
    assert_eq!(game.history().replay().unwrap().outcome(), game.outcome());
}
