//! Guessed positions agree with the view that they come from.

use fogtable_players::electronic::Sampler;
use fogtable_rules::army::{Rank, Side};
use fogtable_rules::electronic::{ARMY, BOMBS, Position, Skill, View, misplaced_bombs};
use fogtable_rules::{Seat, Viewer, seeded};

use crate::{at_random, choose, new_game, play_out};

fn assert_agrees(guess: &Position, view: &View, side: Side) {
    let standing = || view.roster().of(side).filter_map(|piece| Some((piece.square?, piece)));
    assert_eq!(guess.pieces(side), standing().map(|(square, _)| square).collect());
    for (square, piece) in standing() {
        assert!(piece.ranks.has(guess.rank_at(square).unwrap()), "{piece:?}");
    }

    let with_rank = |rank| guess.pieces(side).filter(move |&s| guess.rank_at(s) == Some(rank));
    for rank in Rank::ALL {
        let removed = || view.roster().of(side).filter(|piece| piece.square.is_none());
        let surely = removed().filter(|piece| piece.ranks.only() == Some(rank)).count();
        let perhaps = removed().filter(|piece| piece.ranks.has(rank)).count();
        let missing = ARMY.count(rank).checked_sub(with_rank(rank).count());
        assert!(missing.is_some_and(|n| (surely..=perhaps).contains(&n)), "{rank}");
    }

    let known = view.minefield(side);
    let laid = guess.bombs(side) | known.defused;
    assert_eq!(laid.size(), BOMBS);
    assert!(misplaced_bombs(laid, with_rank(Rank::Flag).next().unwrap()).is_empty());
    assert!((known.live - guess.bombs(side)).is_empty());
    assert!(!guess.bombs(side).meets(known.clear | known.defused));
}

#[test]
fn every_guess_agrees_with_the_view_through_whole_games() {
    for (number, skill) in (0..).zip(Skill::ALL.repeat(2)) {
        play_out(new_game(skill), number, |game, seat, seed| {
            let view = game.view(seat);
            if let Some(sampler) = Sampler::new(view) {
                let guess = sampler.sample(&mut seeded(seed, 1));
                Side::BOTH.into_iter().for_each(|side| assert_agrees(&guess, view, side));
                assert_eq!(guess.tempo(), view.tempo());
            }
            // Random armies and turns find odd corners; purposeful ones reach the bombs.
            if seed % 2 == number % 2 { at_random(view, seed) } else { choose(view, 1, seed) }
        });
    }
}

#[test]
fn guesses_put_the_flag_in_every_row_but_seldom_the_front() {
    let game = crate::tactics::after(Skill::One, "");
    let sampler = Sampler::new(game.view(Seat::Second)).unwrap();
    let mut by_row = [0; 3];
    for seed in 0..300 {
        let guess = sampler.sample(&mut seeded(seed, 0));
        let flag = guess.pieces(Side::Red).find(|&s| guess.rank_at(s) == Some(Rank::Flag));
        by_row[usize::from(flag.unwrap().row())] += 1;
    }
    assert!(by_row[0] > 100 && by_row[1] > 0 && (1..60).contains(&by_row[2]), "{by_row:?}");
}

#[test]
fn there_is_nothing_to_guess_before_the_battle_or_for_a_spectator() {
    assert!(Sampler::new(new_game(Skill::One).view(Seat::First)).is_none());
    assert!(Sampler::new(crate::tactics::after(Skill::One, "").view(Viewer::Spectator)).is_none());
}
