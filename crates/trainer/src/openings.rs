//! The games that training starts from.

use fogtable_players::{Commander, Effort, Player, Strength};
use fogtable_rules::army::{PerSide, Rank, Side};
use fogtable_rules::classic::{self, Edition};
use fogtable_rules::electronic::{self, Electronic, Skill};
use fogtable_rules::{Random, Seat, View as _};
use fogtable_tactician::{Battle, Brain, Position, Terms, Theatre};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// The share of armies that are set up at random, so that no odd one comes as a surprise.
const RANDOM: f64 = 0.08;
/// The share of the others in which some pieces swap places.
const STIRRED: f64 = 0.4;
const MOST_SWAPS: usize = 10;

/// A new battle in one of the theatre's games.
pub fn open(theatre: Theatre, brain: &Brain, random: &mut Random) -> Battle {
    // The battle's own clock calls the draws.
    let board = classic::Options { quiet_limit: 0, ..Default::default() };
    let terms = match theatre {
        Theatre::Classic => {
            let two_squares = if random.random_bool(0.25) { 0 } else { board.two_squares };
            let silent_defense = random.random_bool(0.05);
            Terms::Board(
                Edition::Classic,
                classic::Options { two_squares, silent_defense, ..board },
            )
        }
        Theatre::Small if random.random() => Terms::Board(Edition::Duel, board),
        Theatre::Small => Terms::Board(Edition::Barrage, board),
        Theatre::Electronic => {
            let skill = *Skill::ALL.choose(random).expect("there are skills");
            Terms::Electronic(electronic::Options { skill, quiet_limit: 0 })
        }
    };
    let position = match terms {
        Terms::Board(edition, options) => {
            let setups = PerSide::from_fn(|_| board_setup(edition, random));
            Position::Board(classic::Position::start(options, &setups))
        }
        Terms::Electronic(options) => {
            let setups = PerSide::from_fn(|side| electronic_setup(side, random));
            Position::Electronic(electronic::Position::start(options, &setups))
        }
    };
    match position.outcome() {
        None => Battle::new(terms, position, [], brain),
        Some(_) => open(theatre, brain, random),
    }
}

fn board_setup(edition: Edition, random: &mut Random) -> classic::Setup {
    if random.random_bool(RANDOM) {
        return classic::Setup::random(edition, random);
    }
    let view = classic::View::begin(edition, classic::Options::default(), Seat::First.into());
    let action = fogtable_players::classic::choose(&view, &effort(random));
    let Some(classic::Action::Setup(setup)) = action else { unreachable!("a game starts so") };
    let mut draft = *setup.draft();
    stir(&mut draft.0, |_| true, random);
    classic::Setup::new(edition, draft).expect("the pieces are the same")
}

fn electronic_setup(side: Side, random: &mut Random) -> electronic::Setup {
    if random.random_bool(RANDOM) {
        return electronic::Setup::random(random);
    }
    let view = electronic::View::new(&electronic::Options::default(), Seat::from(side).into());
    let action = <Commander as Player<Electronic>>::choose(&view, &effort(random));
    let Some(electronic::Action::Setup(setup)) = action else { unreachable!("a game starts so") };
    let mut pieces = setup.pieces(side).map(|(_, rank)| rank);
    let mut ranks = std::array::from_fn(|_| pieces.next().expect("the army fills the grid"));
    // Where the bombs may lie depends on the Flag.
    stir(&mut ranks, |&rank| rank != Rank::Flag, random);
    electronic::Setup::new(side, ranks, setup.bombs(side)).expect("the pieces are the same")
}

fn stir<Cell>(cells: &mut [Cell], may_swap: impl Fn(&Cell) -> bool, random: &mut Random) {
    let swaps = if random.random_bool(STIRRED) { random.random_range(1..=MOST_SWAPS) } else { 0 };
    for _ in 0..swaps {
        let [a, b] = [(); 2].map(|()| random.random_range(0..cells.len()));
        if may_swap(&cells[a]) && may_swap(&cells[b]) {
            cells.swap(a, b);
        }
    }
}

/// The lowest strength takes the first sound army that it draws, and so needs no weights.
fn effort(random: &mut Random) -> Effort {
    Effort::new(Strength::ALL[0], random.random())
}
