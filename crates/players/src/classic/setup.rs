//! Set-ups that are proposed to a person: by people's habits, less their worst ones.

use fogtable_rules::army::{Rank, RankSet, Side};
use fogtable_rules::classic::{CELLS, Draft, Edition, FIELD, Fault, Setup};
use fogtable_rules::{Bitboard, Random, Square};
use fogtable_tactician::{Habits, Variant};
use rand::seq::IndexedRandom;

/// A draft serves either side, so its squares are worked out as this one's.
const SIDE: Side = Side::Red;

/// The ranks that care most where they stand choose first.
const PLACING_ORDER: [Rank; Rank::COUNT] = [
    Rank::Flag,
    Rank::Bomb,
    Rank::Commander,
    Rank::General,
    Rank::Spy,
    Rank::Colonel,
    Rank::Scout,
    Rank::Miner,
    Rank::Major,
    Rank::Captain,
    Rank::Lieutenant,
    Rank::Sergeant,
];

/// So many armies are tried for one with no weakness. The pieces that are kept may allow none.
const TRIES: usize = 24;
/// How many times more a piece likes a square for the company there.
const GOOD_COMPANY: f32 = 60.0;
/// The same for a square where it would be in the way, or in danger.
const BAD_PLACE: f32 = 0.02;

/// A sound army that leaves the pieces of `kept` where they are, unless it has too many of a rank.
pub(super) fn arrange(edition: Edition, kept: Draft, random: &mut Random) -> Result<Setup, Fault> {
    let mut best = fill(edition, kept, random)?;
    for _ in 1..TRIES {
        let weaknesses = best.warnings(SIDE).len();
        if weaknesses == 0 {
            break;
        }
        let other = fill(edition, kept, random)?;
        if other.warnings(SIDE).len() < weaknesses {
            best = other;
        }
    }
    Ok(best)
}

fn fill(edition: Edition, mut draft: Draft, random: &mut Random) -> Result<Setup, Fault> {
    let habits = Habits::of_people(&Variant::Board(edition, Default::default()));
    for rank in PLACING_ORDER {
        let placed = draft.squares(SIDE, RankSet::of(rank)).size() as usize;
        for _ in placed..edition.army().count(rank) {
            let free: Vec<usize> = (0..CELLS).filter(|&cell| draft.0[cell].is_none()).collect();
            let company = company(&draft, rank);
            let weigh = |&cell: &usize| {
                let square = FIELD.home_square(SIDE, cell);
                let by_company = if company.has(square) { GOOD_COMPANY } else { 1.0 };
                let by_place = if is_misplaced(rank, square) { BAD_PLACE } else { 1.0 };
                libm::expf(habits.0[rank.index()][cell]) * by_company * by_place
            };
            if let Ok(&cell) = free.choose_weighted(random, weigh) {
                draft.0[cell] = Some(rank);
            }
        }
    }
    Setup::new(edition, draft)
}

/// The squares beside the piece that `rank` is there to protect.
fn company(draft: &Draft, rank: Rank) -> Bitboard {
    match rank {
        Rank::Bomb => draft.squares(SIDE, RankSet::of(Rank::Flag)).beside(),
        Rank::Spy => draft.squares(SIDE, RankSet::of(Rank::General)).beside(),
        _ => Bitboard::EMPTY,
    }
}

fn is_misplaced(rank: Rank, square: Square) -> bool {
    let row = FIELD.rows_from_back(SIDE, square);
    let faces_a_lane = row == 3 && !Bitboard::of(square).beside().meets(FIELD.barriers());
    match rank {
        Rank::Flag => row > 0,
        Rank::Bomb | Rank::Spy => faces_a_lane,
        Rank::Commander | Rank::General => row == 0,
        _ => false,
    }
}
