//! A search plays millions of turns, so a turn must not allocate.

use fogtable_rules::electronic::{Electronic, Options, Skill};
use fogtable_rules::{Game, seeded};

#[test]
fn listing_and_playing_turns_allocates_nothing() {
    let mut random = seeded(1, 0);
    let mut turns = 0;
    let allocations = allocation_counter::measure(|| {
        for skill in Skill::ALL {
            let options = Options { skill, ..Options::default() };
            turns += Electronic::random_playout(&options, &mut random);
        }
    });
    assert!(turns > 100);
    assert_eq!(allocations.count_total, 0);
}
