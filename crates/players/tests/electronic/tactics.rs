//! Short scripted games, each up to a position in which Red has to see something.
//!
//! ```text
//! 10   9 9 8 8 7 6 F 8      . * . . . * . .
//!  9   9 S 3 4 8 5 6 8      . . . * . . . *
//!  8   7 2 3 9 9 4 5 1      * . . . . * . .
//!
//!  3   9 1 8 9 2 5 6 3      . . . * . . . *
//!  2   4 S 3 9 9 9 7 4      * . . . . . . .
//!  1   F 8 7 8 8 5 6 8      . * . * . * . .
//!      a b c d e f g h      a b c d e f g h
//! ```

use fogtable_rules::electronic::Skill;
use fogtable_rules::{Seat, View as _};

use crate::{Game, act, choose, new_game};

const RED: &str = "setup F8788568/4S399974/91892563 .*.*.*../*......./...*...*";
const BLUE: &str = "setup 8F678899/865843S9/15499327 ..*...*./*...*.../..*....*";
const SEEDS: u64 = 3;

/// The game after both set-ups and these turns.
pub fn after(skill: Skill, turns: &str) -> Game {
    let mut game = new_game(skill);
    [RED, BLUE].into_iter().chain(turns.split_whitespace()).for_each(|turn| act(&mut game, turn));
    game
}

fn red_turn(game: &Game, strength: u8, seed: u64) -> String {
    choose(game.view(Seat::First), strength, seed).unwrap().to_string()
}

#[test]
fn it_takes_a_known_piece_that_is_free() {
    // A Scout unmasks the Colonel on c8, which then walks up to the General.
    let game = after(Skill::One, "d3-d7xc8 c8-c7 e3-e4 c7-d7 e4-d4 d7-d6 d4-d5 h8-h7");
    for (strength, seed) in (3..=5).zip(0..) {
        assert_eq!(red_turn(&game, strength, seed), "d5xd6", "strength {strength}");
    }
}

#[test]
fn it_meets_a_scouts_threat_to_its_flag() {
    let opening = "b3-b4 h8-h7 b2-b3 h7-h6 c3-c4 e8-e5";
    let is_threatened = |game: &Game| {
        game.view(Seat::Second).choices().iter().any(|turn| turn.to_string().ends_with("xa1"))
    };
    assert!(is_threatened(&after(Skill::One, &format!("{opening} g3-g4"))));
    for (strength, seed) in (3..=5).flat_map(|strength| (0..SEEDS).map(move |s| (strength, s))) {
        let mut game = after(Skill::One, opening);
        let answer = red_turn(&game, strength, seed);
        act(&mut game, &answer);
        assert!(!is_threatened(&game), "strength {strength} played {answer}");
    }
}
