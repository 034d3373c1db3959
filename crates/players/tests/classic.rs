//! The computer player of the board games, through its public interface.

use std::collections::BTreeSet;

use fogtable_players::classic::{Sampler, choose};
use fogtable_players::{ArmyPlayer, Effort, Player, Strength};
use fogtable_rules::army::{Rank, Side};
use fogtable_rules::classic::{Action, Barrage, Classic, Edition, FIELD, Options, Setup, View};
use fogtable_rules::{Bitboard, NoDice, Referee, Refusal, Seat, seeded};

fn effort(strength: u8, seed: u64) -> Effort {
    Effort::new(Strength::try_from(strength).unwrap(), seed)
}

fn setup_of(action: Option<Action>) -> Setup {
    let Some(Action::Setup(setup)) = action else { panic!("{action:?} is no set-up") };
    setup
}

fn barrage_after(grids: [&str; 2], turns: &str) -> Referee<Barrage> {
    let mut game = Referee::new(&Options::default());
    let actions = grids.map(|grid| format!("setup {grid}")).into_iter();
    for (seat, action) in
        Seat::BOTH.into_iter().cycle().zip(actions.chain(turns.split(' ').map(String::from)))
    {
        game.act(seat, &action, &mut NoDice).unwrap();
    }
    game
}

/// What Red plays with several seeds at strength 4, and with one at strength 5.
fn strong_choices(game: &Referee<Barrage>) -> impl Iterator<Item = String> {
    let efforts = (0..10).map(|seed| effort(if seed == 0 { 5 } else { 4 }, seed));
    efforts.map(|effort| choose(game.view(Seat::First), &effort).unwrap().to_string())
}

#[test]
fn its_armies_vary_and_draw_no_warning() {
    for edition in [Edition::Classic, Edition::Duel, Edition::Barrage] {
        let view = View::begin(edition, Options::default(), Seat::First.into());
        let setups = Vec::from_iter((0..100).map(|seed| setup_of(choose(&view, &effort(5, seed)))));
        assert_eq!(BTreeSet::from_iter(setups.iter().map(Setup::to_string)).len(), 100);
        assert!(setups.iter().all(|setup| setup.warnings(Side::Red).is_empty()));
    }
}

#[test]
fn it_shuffles_around_the_pieces_that_are_kept_and_guards_a_kept_flag() {
    let view = View::begin(Edition::Classic, Options::default(), Seat::Second.into());
    let around = |kept: &str, seed| {
        <ArmyPlayer as Player<Classic>>::set_up_around(&view, kept, &effort(3, seed))
    };
    let kept = "....F...../........../........../1........S";
    let grids =
        Vec::from_iter((0..50).map(|seed| setup_of(around(kept, seed).unwrap()).to_string()));
    let keeps = |grid: &String| kept.chars().zip(grid.chars()).all(|(k, g)| k == '.' || k == g);
    assert!(grids.iter().all(keeps));
    assert!(grids.iter().filter(|grid| grid[3..6] == *"BFB").count() > 25);
    assert_eq!(around(&kept.replace('1', "F"), 0).unwrap_err().code, "wrong_army");
    assert_eq!(around("F", 0).unwrap_err().code, "piece_grid");
}

#[test]
fn every_guess_agrees_with_the_view_even_under_silent_defence() {
    for seed in 0..6 {
        let options = Options { silent_defense: seed % 2 == 0, ..Options::default() };
        let mut game = Referee::<Classic>::new(&options);
        let random = &mut seeded(seed, 0);
        for (seat, turn) in Seat::BOTH.into_iter().cycle().zip(0..) {
            let view = game.view(seat);
            let Some(action) = choose(view, &effort(2, seed << 32 | turn)) else { break };
            if let Some(sampler) = Sampler::new(view) {
                let guess = sampler.sample(random);
                for piece in view.roster().pieces() {
                    let rank = piece.square.map(|square| guess.rank_at(square).unwrap());
                    assert!(rank.is_none_or(|rank| piece.ranks.has(rank)), "{piece:?} as {rank:?}");
                }
                let enemies = guess.pieces(Side::from(seat).enemy());
                assert_eq!(enemies.filter(|&s| guess.rank_at(s) == Some(Rank::Flag)).count(), 1);
            }
            game.act(seat, &action.to_string(), &mut NoDice).unwrap();
        }
        assert!(game.outcome().is_some());
    }
}

#[test]
fn guesses_seal_the_flag_in_about_as_often_as_people_do() {
    let mut game = Referee::<Classic>::new(&Options::default());
    for seat in Seat::BOTH {
        game.act(seat, "setup 8BFB67B7B7/48B3862B89/6359954865/197959S499", &mut NoDice).unwrap();
    }
    let sampler = Sampler::new(game.view(Seat::First)).unwrap();
    let is_sealed = |&seed: &u64| {
        let guess = sampler.sample(&mut seeded(seed, 0));
        let squares_of = |rank| -> Bitboard {
            guess.pieces(Side::Blue).filter(|&at| guess.rank_at(at) == Some(rank)).collect()
        };
        let doors = squares_of(Rank::Flag).beside() & FIELD.ground();
        (doors - squares_of(Rank::Bomb)).is_empty()
    };
    let sealed = (0..400).filter(is_sealed).count();
    assert!((160..=260).contains(&sealed), "{sealed} of 400");
}

#[test]
fn a_known_bomb_is_for_the_miner_alone() {
    let game = barrage_after(
        [
            "F........./B........./S2......../9...1...89",
            "F........./9........./S2......../9...1B...8",
        ],
        "e4-e5 a7-a8 e5-e6 a8-a9 a4-a7 j7-j6 a7xe7 j6-j5",
    );
    assert!(strong_choices(&game).all(|action| action != "e6xe7"));
}

#[test]
fn it_sees_a_forced_capture_of_a_known_flag() {
    // Blue has moved all but two pieces, and a Scout finds that one of those is the Bomb. The
    // Marshal is then three steps from the Flag, and nothing can get in its way.
    let game = barrage_after(
        [
            "F........./B........./S2......../9...1...89",
            "98......../.....F..../........../9S21.....B",
        ],
        "a4xa7 j7-j6 e4-e5 i7-i6 b3-b4 j10-j9 b4-a4 i10-i9 e5-e6 h7-h8 a4-a5 g7-h7",
    );
    strong_choices(&game).for_each(|action| assert_eq!(action, "e6-e7"));
}

#[test]
fn it_does_not_leave_its_general_to_a_known_marshal() {
    // Scouts unmask both, and then the Marshal walks up.
    let game = barrage_after(
        [
            "F........./B........./S.......8./9...29...1",
            "F........./B........./S2......8./....19...9",
        ],
        "f4xf7 e7xe4 j4-j5 f7-f6 j5-i5 f6-f5 i5-i4 f5-e5",
    );
    for action in strong_choices(&game) {
        assert!(action.starts_with("e4-"), "{action}");
    }
}

fn around(edition: Edition, kept: &str) -> Result<Option<Action>, Refusal> {
    let view = View::begin(edition, Options::default(), Seat::First.into());
    <ArmyPlayer as Player<Classic>>::set_up_around(&view, kept, &effort(3, 0))
}

#[test]
fn it_fills_an_empty_grid_and_one_that_lacks_a_single_piece() {
    for edition in [Edition::Classic, Edition::Duel, Edition::Barrage] {
        let whole = setup_of(around(edition, &[".........."; 4].join("/")).unwrap()).to_string();
        for rank in ['F', 'B', '9'] {
            let kept = whole.replacen(rank, ".", 1);
            let filled = setup_of(around(edition, &kept).unwrap()).to_string();
            assert!(kept.chars().zip(filled.chars()).all(|(k, f)| k == '.' || k == f), "{filled}");
        }
        assert_eq!(setup_of(around(edition, &whole).unwrap()).to_string(), whole);
    }
}

#[test]
fn the_rank_of_which_too_many_are_kept_is_named_and_marked() {
    for (edition, back_row, message, marked) in [
        (Edition::Classic, "FF........", "exactly one Flag, and this one has 2", 2),
        (Edition::Barrage, "999.......", "exactly 2 Scouts, and this one has 3", 3),
        (Edition::Duel, "3.........", "no Colonel, and this one has 1", 1),
    ] {
        let kept = format!("{back_row}/........../........../..........");
        let refusal = around(edition, &kept).unwrap_err();
        assert_eq!(refusal.message, format!("An army has {message}."));
        assert_eq!(refusal.squares.len(), marked);
    }
}
