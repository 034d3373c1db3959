//! Cards, upsets and set-ups, and how they are written.

use super::{PLAIN, cards, deployed};
use crate::sneak::{Cards, Sneak, Upsets};
use crate::tests::Match;

#[test]
fn every_card_is_read_as_it_is_written() {
    assert_eq!(Cards::DECK.size(), 54);
    assert!(Cards::DECK.iter().all(|card| card.to_string().to_lowercase().parse() == Ok(card)));
}

#[test]
fn a_card_is_beaten_by_its_equals_by_higher_ones_and_by_upsets() {
    let upsets = Upsets::try_from("x>k  2>K a>k".to_owned()).unwrap();
    assert_eq!(upsets.to_string(), "X>K A>K 2>K");
    let beating = |name: &str| upsets.beating(name.parse().unwrap());
    assert_eq!(beating("QH"), cards("QC QD QH QS KC KD KH KS"));
    assert_eq!(beating("KS"), cards("X1 X2 AC AD AH AS 2C 2D 2H 2S KC KD KH KS"));
    for text in ["A<K", "A>Z", "AK"] {
        assert!(Upsets::try_from(text.to_owned()).is_err(), "{text}");
    }
}

#[test]
fn a_set_up_is_a_whole_deck_and_comes_first() {
    let game = Match::<Sneak>::new(&Default::default());
    let setup = |last_pile| format!("setup X{PLAIN}/{PLAIN}/{PLAIN}/{last_pile}");
    assert_eq!(game.refusal("pass"), "setup_first");
    assert_eq!(game.refusal("setup"), "setup_form");
    assert_eq!(game.refusal(&setup("XZ")), "setup_form");
    assert_eq!(game.refusal(&setup(PLAIN)), "joker_count");
    assert_eq!(game.refusal(&setup("XA23")), "wrong_pile");
    assert_eq!(deployed("59K", "49Q", "").refusal(&setup("XA23456789TJQK")), "already_set_up");
}
