use super::*;
use crate::army::Phase;
use crate::tests::Match;
use crate::{Referee, Seat, Viewer, seeded};

/// Red's a3 is a Captain and its d3 a Scout. Blue's a8 is a Sergeant, d8 the Spy, and e8 has a bomb.
pub(super) fn battle(skill: Skill, turns: &str) -> Match<Electronic> {
    Match::new(&Options { skill, ..Options::default() })
        .then("setup 7899F587/83S21348/58694969 ...*.*../*...*.../..*....*")
        .then("setup 9895F587/83421348/9869S967 ...*.*../.......*/.*.*.*..")
        .then(turns)
}

fn ranks(referee: &Referee<Electronic>, viewer: impl Into<Viewer>, id: &str) -> String {
    let pieces = referee.view(viewer).roster().pieces();
    pieces.iter().find(|piece| piece.id == square(id)).unwrap().ranks.to_string()
}

const CAPTAIN_BEATS_SERGEANT: &str = "a3-a4, a8-a7, a4-a5, a7-a6, a5xa6";

#[test]
fn a_step_rules_out_the_flag_and_a_diagonal_shows_a_scout() {
    let referee = battle(Skill::Three, "d3-e4, a8-a7");
    assert_eq!(ranks(&referee, Seat::Second, "d3"), "9");
    assert_eq!(ranks(&referee, Seat::First, "a8"), "123456789S");
}

#[test]
fn a_strike_from_afar_or_after_a_move_shows_a_scout() {
    let from_afar = battle(Skill::Three, "d3xd8");
    assert_eq!(ranks(&from_afar, Seat::Second, "d3"), "9");
    let after_a_move = battle(Skill::Three, "d3-d4, d8-d7, d4-d5, d7-d6, d5-e5xd6");
    assert_eq!(ranks(&after_a_move, Seat::Second, "d3"), "9");
}

#[test]
fn a_strike_shows_what_the_skill_level_allows_and_what_follows() {
    for (skill, red_sees_loser, blue_sees_winner, onlooker_sees_winner) in [
        (Skill::One, "7", "5", "5"),
        (Skill::Two, "7", "123456", "123456"),
        (Skill::Three, "6789S", "123456", "123456789"),
    ] {
        let referee = battle(skill, CAPTAIN_BEATS_SERGEANT);
        assert_eq!(ranks(&referee, Seat::First, "a8"), red_sees_loser);
        assert_eq!(ranks(&referee, Seat::Second, "a3"), blue_sees_winner);
        assert_eq!(ranks(&referee, Viewer::Spectator, "a3"), onlooker_sees_winner);
    }
}

#[test]
fn a_later_probe_tells_of_an_earlier_loser() {
    let referee = battle(Skill::Three, &format!("{CAPTAIN_BEATS_SERGEANT}, probe a6"));
    assert_eq!(ranks(&referee, Viewer::Spectator, "a3"), "567");
    assert_eq!(ranks(&referee, Viewer::Spectator, "a8"), "6789S");
}

#[test]
fn a_rank_that_is_used_up_is_ruled_out_for_the_rest() {
    let referee = battle(Skill::One, "d3xd8");
    assert_eq!(ranks(&referee, Seat::First, "d8"), "S");
    assert_eq!(ranks(&referee, Seat::First, "a10"), "123456789F");
}

#[test]
fn bombs_are_known_where_they_went_off_and_ruled_out_where_a_piece_rested() {
    let referee = battle(Skill::Three, "d3xd8, e8-e7, d8-e8");
    let known = referee.view(Seat::First).minefield(Side::Blue);
    assert_eq!(
        [known.live, known.found, known.clear].map(|set| set.to_string()),
        ["e8", "e8", "d8"]
    );
    assert_eq!(referee.view(Seat::Second).minefield(Side::Red).live, Bitboard::EMPTY);
}

#[test]
fn what_a_viewer_knows_is_true_and_at_the_end_is_everything() {
    for (skill, seed) in Skill::ALL.into_iter().cycle().zip(0..45) {
        let random = &mut seeded(seed, 0);
        let mut game = Match::<Electronic>::new(&Options { skill, ..Options::default() });
        while game.play_at_random(random).is_some() {
            Viewer::ALL.into_iter().for_each(|viewer| check_against_the_owners(&game, viewer));
        }
    }
}

fn check_against_the_owners(referee: &Referee<Electronic>, viewer: Viewer) {
    let view = referee.view(viewer);
    for side in Side::BOTH {
        let owner = referee.view(Seat::from(side));
        for (piece, truth) in view.roster().of(side).zip(owner.roster().of(side)) {
            let rank = truth.ranks.only().expect("an owner knows its pieces");
            assert!(piece.ranks.has(rank) && piece.public_ranks.has(rank), "{piece:?} is {rank}");
            assert_eq!(piece.square, truth.square);
            assert!(view.phase() != Phase::Over || piece.ranks == truth.ranks);
        }
        let known = view.minefield(side);
        let bombs = owner.minefield(side).live;
        assert_eq!((known.live - bombs, known.clear & bombs), (Bitboard::EMPTY, Bitboard::EMPTY));
        assert!(view.phase() != Phase::Over || known.live == bombs);
    }
}
