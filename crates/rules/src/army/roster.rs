use arrayvec::ArrayVec;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::{Army, Clash, Concession, Rank, RankSet, Side, Start};
use crate::{Bitboard, Square};

/// Of one side, in the largest game.
const MOST_PIECES: usize = 40;

type Sets = ArrayVec<RankSet, { 2 * MOST_PIECES }>;

/// What a viewer knows of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "army.ts")]
pub struct Piece {
    /// The square that it started on, which names it and says nothing of its rank.
    pub id: Square,
    /// Its owner.
    pub side: Side,
    /// Where it stands, unless it has been removed.
    pub square: Option<Square>,
    /// Whether it has ever moved or struck.
    pub moved: bool,
    /// The ranks that it might have. The true one is always among them.
    pub ranks: RankSet,
    /// The same from public facts alone: what the piece has given away.
    pub public_ranks: RankSet,
}

/// A strike, remembered because what is later learned of one piece can tell of the other.
#[derive(Clone, Copy, Debug)]
struct Fight {
    attacker: usize,
    defender: usize,
    clash: Clash,
}

/// Every piece that a viewer knows of, removed ones included, and what can be deduced of each.
///
/// Deduction is sound but not complete: it never rules out the true rank, and may keep a rank that
/// a longer argument would rule out.
#[derive(Clone, Debug)]
pub struct Roster {
    army: Army,
    pieces: ArrayVec<Piece, { 2 * MOST_PIECES }>,
    /// The pieces' ids, by which one is found without a search.
    ids: Bitboard,
    fights: Vec<Fight>,
    /// Whether anything was learned since the last deduction. Most turns teach nothing.
    has_news: bool,
}

impl Roster {
    pub(crate) fn new(army: Army) -> Self {
        Self {
            army,
            pieces: ArrayVec::new(),
            ids: Bitboard::EMPTY,
            fights: Vec::new(),
            has_news: false,
        }
    }

    /// The pieces that each side began with, and who beats whom.
    pub const fn army(&self) -> &Army {
        &self.army
    }

    /// Every piece, in the order of their ids.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// One side's pieces, removed ones included.
    pub fn of(&self, side: Side) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| piece.side == side)
    }

    /// The piece on `square`.
    pub fn at(&self, square: Square) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.square == Some(square))
    }

    /// The squares of `side`'s pieces that are known to have one of `ranks`.
    pub fn squares(&self, side: Side, ranks: RankSet) -> Bitboard {
        self.of(side).filter(|piece| piece.ranks.is_within(ranks)).flat_map(|p| p.square).collect()
    }

    /// Each standing piece, its square, and its rank: the known one, or else `guess`'s.
    pub(crate) fn supposing(
        &self,
        mut guess: impl FnMut(&Piece) -> Rank,
    ) -> impl Iterator<Item = (&Piece, Square, Rank)> {
        self.pieces.iter().filter_map(move |piece| {
            Some((piece, piece.square?, piece.ranks.only().unwrap_or_else(|| guess(piece))))
        })
    }

    /// Adds pieces of unknown rank on those of `squares` where none has started yet.
    pub(crate) fn muster(&mut self, side: Side, squares: Bitboard) {
        let newcomers = squares - self.ids;
        self.ids |= squares;
        let kinds = self.army.kinds();
        self.pieces.extend(newcomers.map(|id| Piece {
            id,
            side,
            square: Some(id),
            moved: false,
            ranks: kinds,
            public_ranks: kinds,
        }));
        self.pieces.sort_by_key(|piece| piece.id);
    }

    /// Everyone learns that piece `id` has one of `ranks`.
    pub(crate) fn show(&mut self, id: Square, ranks: RankSet) {
        let piece = self.piece_mut(id);
        let before = *piece;
        piece.ranks = piece.ranks & ranks;
        piece.public_ranks = piece.public_ranks & ranks;
        self.has_news |= *piece != before;
    }

    /// This viewer learns the rank of piece `id`, and the piece has not given it away.
    pub(crate) fn confide(&mut self, id: Square, rank: Rank) {
        self.piece_mut(id).ranks = RankSet::of(rank);
    }

    /// Puts the mustered pieces where a made-up position has them, with what it shows of each.
    pub(crate) fn rearrange(&mut self, start: &Start) {
        for placed in Side::BOTH.into_iter().flat_map(|side| &start.pieces[side]) {
            let piece = self.piece_mut(placed.id);
            piece.square = placed.square;
            piece.moved = placed.moved;
            self.show(placed.id, placed.public_ranks);
        }
        self.deduce();
    }

    pub(crate) fn concede(&mut self, concessions: &[Concession]) {
        for concession in concessions {
            self.show(concession.square, RankSet::of(concession.rank));
            if concession.is_removed {
                self.remove(concession.square);
            }
        }
        self.deduce();
    }

    /// The squares of `side`'s pieces that may be of one of `ranks`, for all that a spectator knows.
    pub(crate) fn suspects(&self, side: Side, ranks: RankSet) -> Bitboard {
        let may_be = |piece: &&Piece| piece.public_ranks.iter().any(|rank| ranks.has(rank));
        self.of(side).filter(may_be).flat_map(|piece| piece.square).collect()
    }

    pub(crate) fn note_move(&mut self, id: Square, to: Square) {
        let piece = self.piece_mut(id);
        piece.square = Some(to);
        piece.moved = true;
    }

    pub(crate) fn remove(&mut self, id: Square) {
        self.piece_mut(id).square = None;
    }

    pub(crate) fn note_fight(&mut self, attacker: Square, defender: Square, clash: Clash) {
        let (attacker, defender) = (self.index_of(attacker), self.index_of(defender));
        self.fights.push(Fight { attacker, defender, clash });
        self.has_news = true;
    }

    /// Draws out what follows from the fights and from the size of the armies.
    pub(crate) fn deduce(&mut self) {
        if std::mem::take(&mut self.has_news) {
            self.deduce_in(|piece| &mut piece.public_ranks);
            self.deduce_in(|piece| &mut piece.ranks);
            let is_secret = |piece: usize| self.pieces[piece].public_ranks.only().is_none();
            self.fights.retain(|fight| is_secret(fight.attacker) || is_secret(fight.defender));
        }
    }

    fn deduce_in(&mut self, layer: impl Fn(&mut Piece) -> &mut RankSet) {
        let reds = self.of(Side::Red).count();
        let mut sets: Sets = self.pieces.iter_mut().map(|piece| *layer(piece)).collect();
        loop {
            let by_fight = |news, &fight| news | narrow_by_fight(&self.army, fight, &mut sets);
            let has_news = self.fights.iter().fold(false, by_fight);
            // In the order of ids, all of Red's pieces come before Blue's.
            let (red, blue) = sets.split_at_mut(reds);
            if !(has_news | narrow_by_counts(&self.army, red) | narrow_by_counts(&self.army, blue))
            {
                break;
            }
        }
        for (piece, set) in self.pieces.iter_mut().zip(sets) {
            *layer(piece) = set;
        }
    }

    fn index_of(&self, id: Square) -> usize {
        assert!(self.ids.has(id), "events name only pieces that were mustered");
        (self.ids & Bitboard::below(id)).size() as usize
    }

    fn piece_mut(&mut self, id: Square) -> &mut Piece {
        let index = self.index_of(id);
        &mut self.pieces[index]
    }
}

/// Keeps the ranks with which the fight could have gone as it did, and says if any went.
fn narrow_by_fight(army: &Army, fight: Fight, sets: &mut [RankSet]) -> bool {
    let (attackers, defenders) = (sets[fight.attacker], sets[fight.defender]);
    if attackers.only().and(defenders.only()).is_some() {
        return false;
    }
    [sets[fight.attacker], sets[fight.defender]] =
        army.fighters(fight.clash, [attackers, defenders]);
    (attackers, defenders) != (sets[fight.attacker], sets[fight.defender])
}

/// When some pieces use up a group of ranks between them, no other piece has one of those.
/// This draws one such conclusion, and says whether there was one.
///
/// The groups tried are the ranks that known pieces use up, each other piece's own set, and every
/// rank but one, which finds a rank that only just enough pieces can still have.
fn narrow_by_counts(army: &Army, sets: &mut [RankSet]) -> bool {
    // The places that known pieces leave, and how many other pieces have each set.
    let (mut left, mut unsure) = (army.counts, ArrayVec::<(RankSet, u8), MOST_PIECES>::new());
    for &set in sets.iter() {
        if let Some(rank) = set.only() {
            left[rank.index()] = left[rank.index()].saturating_sub(1);
        } else if let Some((_, count)) = unsure.iter_mut().find(|(other, _)| *other == set) {
            *count += 1;
        } else {
            unsure.push((set, 1));
        }
    }
    let is_narrowed_by = |set: RankSet, group| !set.is_within(group) && set - group != set;
    let tells = |&group: &RankSet| {
        let within = unsure.iter().filter(|(set, _)| set.is_within(group)).map(|(_, count)| count);
        unsure.iter().any(|&(set, _)| is_narrowed_by(set, group))
            && within.sum::<u8>() == group.iter().map(|rank| left[rank.index()]).sum::<u8>()
    };
    let used_up = RankSet::matching(|rank| left[rank.index()] == 0);
    let own_sets = unsure.iter().map(|&(set, _)| set);
    let mut groups = [used_up].into_iter().chain(own_sets).chain(Rank::ALL.map(RankSet::all_but));
    let Some(group) = groups.find(tells) else { return false };
    sets.iter_mut().filter(|set| !set.is_within(group)).for_each(|set| *set = *set - group);
    true
}

impl Serialize for Roster {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.pieces().serialize(serializer)
    }
}
