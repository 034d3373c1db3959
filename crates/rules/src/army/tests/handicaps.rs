use crate::army::{Handicap, Rank, Side};
use crate::classic::{Edition, Setup};
use crate::seeded;

#[test]
fn a_handicap_is_read_as_it_is_written() {
    for text in ["red fewer 2", "blue face-up 10", "red no-aid", "blue fewer 1 face-up 2 no-aid"] {
        assert_eq!(text.to_uppercase().parse::<Handicap>().unwrap().to_string(), text);
    }
    for text in ["", "red", "red fewer 0", "red fewer 3", "red face-up 11", "red more", "no-aid"] {
        assert_eq!(text.parse::<Handicap>().unwrap_err().code, "handicap_form", "{text}");
    }
    let handicap: Handicap = "red fewer 1".parse().unwrap();
    assert_eq!(handicap.swapped().to_string(), "blue fewer 1");
}

#[test]
fn a_handicap_counts_whole_ranks_from_the_strongest() {
    let setup = Setup::random(Edition::Duel, &mut seeded(1, 0));
    for (text, removed, shown) in [
        ("red fewer 1", "1", ""),
        ("red face-up 3", "", "1288"),
        ("red fewer 2 face-up 1", "12", "88"),
        ("red face-up 10", "", "128899S"),
    ] {
        let handicap: Handicap = text.parse().unwrap();
        let pieces = setup.draft().pieces(Side::Red);
        let mut concessions = handicap.concessions(&Edition::Duel.army(), pieces);
        concessions.sort_by_key(|concession| concession.rank);
        let letters = [true, false].map(|is_removed| {
            let alike = concessions.iter().filter(|it| it.is_removed == is_removed);
            String::from_iter(alike.map(|it| it.rank.letter()))
        });
        assert_eq!(letters, [removed, shown], "{text}");
    }
}

#[test]
fn no_handicap_removes_the_weakest_rank() {
    let setup = Setup::random(Edition::Duel, &mut seeded(1, 0));
    let handicap = Handicap { fewer: u8::MAX, .."red fewer 1".parse().unwrap() };
    let removed = handicap.concessions(&Edition::Duel.army(), setup.draft().pieces(Side::Red));
    assert_eq!(removed.iter().map(|it| it.rank).max(), Some(Rank::Scout));
}
