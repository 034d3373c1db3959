//! All that a turn may lead to, for any ranks and bombs that fit one seat's view.

use fogtable_rules::army::{Clash, Piece, Rank, RankSet, Side};
use fogtable_rules::{Bitboard, Square};

use super::knowledge::{Knowledge, ends};
use crate::army::fits;
use crate::army::layouts::Evidence;
use crate::commander::{Turn, TurnList};

/// A view of a battle, now or after some turns that may be played.
#[derive(Clone)]
pub(super) struct Forecast {
    pub(super) knowledge: Knowledge,
    viewer: Side,
    /// Where the enemy's Flag may be, by the roster and by what its bombs have shown.
    enemy_flags: Bitboard,
}

/// One way that a turn may turn out.
#[allow(clippy::large_enum_variant, reason = "nearly all go on, and a box would allocate")]
pub(super) enum Sequel {
    FlagTaken,
    GoesOn(Forecast),
}

/// What a turn may bring to light.
#[derive(Clone, Copy)]
struct Discovery {
    /// The id of an enemy piece, and the ranks that it proves to have.
    piece: Option<(Square, RankSet)>,
    /// The square of an enemy bomb, if any.
    mine: Bitboard,
}

impl Forecast {
    /// None for a spectator.
    pub(super) fn new(knowledge: Knowledge) -> Option<Self> {
        let viewer = knowledge.side()?;
        let mut forecast = Self { enemy_flags: knowledge.field().ground(), knowledge, viewer };
        forecast.narrow_flags(true);
        Some(forecast)
    }

    /// Where `side`'s Flag may be.
    pub(super) fn flags(&self, side: Side) -> Bitboard {
        match side == self.viewer {
            true => self.knowledge.squares(side, RankSet::of(Rank::Flag)),
            false => self.enemy_flags,
        }
    }

    /// How many of `side`'s pieces can move. Everyone knows, since a Bomb is shown when it is removed.
    pub(super) fn troops(&self, side: Side) -> usize {
        let roster = self.knowledge.roster();
        let counts = |it: &&Piece| it.square.is_some() || it.ranks.only() == Some(Rank::Bomb);
        let fixed = roster.army().count(Rank::Bomb) + roster.army().count(Rank::Flag);
        roster.of(side).filter(counts).count() - fixed
    }

    /// The mover's turns that are legal whatever is hidden.
    pub(super) fn sure_turns(&self) -> Vec<Turn> {
        self.turns(|piece| match piece.ranks.is_within(RankSet::MOBILE) {
            true => slowest(piece.ranks),
            false => Rank::Flag,
        })
    }

    /// The mover's turns that are legal for some of its ranks.
    pub(super) fn possible_turns(&self) -> Vec<Turn> {
        let mover = self.knowledge.mover();
        if mover == self.viewer {
            return self.sure_turns();
        }
        let roster = self.knowledge.roster();
        let known = self.knowledge.squares(mover, RankSet::of(Rank::Scout)).size() as usize;
        let room = roster.army().count(Rank::Scout) - known;
        let may_run =
            |it: &Piece| room > 0 && it.ranks.has(Rank::Scout) && it.ranks.only().is_none();
        let mut turns = self.turns(|it| if may_run(it) { Rank::Flag } else { slowest(it.ranks) });
        // A position has room for no more Scouts than an army has, so they are supposed in batches.
        let suspects =
            Vec::from_iter(roster.of(mover).filter(|it| may_run(it)).flat_map(|it| it.square));
        for batch in suspects.chunks(room.max(1)) {
            let is_in_batch = |square: Option<Square>| square.is_some_and(|at| batch.contains(&at));
            let runs =
                self.turns(|it| if is_in_batch(it.square) { Rank::Scout } else { Rank::Flag });
            turns
                .extend(runs.into_iter().filter(|&it| is_in_batch(ends(it).map(|(from, _)| from))));
        }
        turns
    }

    /// There are none if no whole army could play it.
    pub(super) fn sequels(&self, turn: Turn) -> impl Iterator<Item = Sequel> {
        self.discoveries(turn).into_iter().filter_map(move |it| self.sequel(turn, it))
    }

    fn turns(&self, rank_of: impl Fn(&Piece) -> Rank) -> Vec<Turn> {
        if self.knowledge.mover() == self.viewer {
            return self.knowledge.legal_turns().to_vec();
        }
        let mut turns = TurnList::new();
        self.knowledge.suppose(rank_of, Bitboard::EMPTY).list(&mut turns);
        turns.to_vec()
    }

    fn discoveries(&self, turn: Turn) -> Vec<Discovery> {
        let piece_on = |square| self.knowledge.roster().at(square).expect("a turn names pieces");
        let each_rank = |piece: &Piece, ranks: RankSet| {
            Vec::from_iter(ranks.iter().map(|rank| Some((piece.id, RankSet::of(rank)))))
        };
        let is_own = self.knowledge.mover() == self.viewer;
        let stops = match turn {
            Turn::MoveAndStrike { via, to, .. } => Bitboard::of(via).with(to),
            _ => ends(turn).into_iter().map(|(_, to)| to).collect(),
        };
        let pieces = match (turn, ends(turn)) {
            (Turn::Move { .. }, _) if is_own => vec![None],
            (Turn::Probe { target }, _) | (_, Some((_, target))) if is_own => {
                each_rank(piece_on(target), piece_on(target).ranks)
            }
            (_, None) => vec![None],
            (_, Some((from, to))) => {
                let is_run = from.steps_to(to) > 1 || stops.size() > 1;
                let able = if is_run { RankSet::of(Rank::Scout) } else { RankSet::MOBILE };
                let piece = piece_on(from);
                let is_plain = matches!(turn, Turn::Move { .. })
                    && !self.knowledge.minefield(self.viewer).live.has(to);
                match is_plain {
                    true => vec![Some((piece.id, piece.ranks & able))],
                    false => each_rank(piece, piece.ranks & able),
                }
            }
        };
        let untried = if is_own { stops & self.knowledge.untried() } else { Bitboard::EMPTY };
        let mines = untried.map(Bitboard::of).chain([Bitboard::EMPTY]);
        mines.flat_map(|mine| pieces.iter().map(move |&piece| Discovery { piece, mine })).collect()
    }

    fn sequel(&self, turn: Turn, Discovery { piece, mine }: Discovery) -> Option<Sequel> {
        let ranks_of =
            |it: &Piece| piece.filter(|&(id, _)| id == it.id).map_or(it.ranks, |it| it.1);
        let enemies = || self.knowledge.roster().of(self.viewer.enemy());
        let supposed = self.knowledge.suppose(|it| strongest(ranks_of(it)), mine);
        let knowledge = self.knowledge.after(&supposed, turn);
        let mut next = Self { knowledge, ..*self };
        let tried_a_square = next.knowledge.untried() != self.knowledge.untried();
        if tried_a_square {
            next.narrow_flags_by_bombs();
        }
        let has_news = tried_a_square || enemies().any(|it| ranks_of(it) != it.ranks);
        let allowed = |it: &Piece| match next.enemy_flags.has(it.id) {
            true => ranks_of(it),
            false => ranks_of(it) - RankSet::of(Rank::Flag),
        };
        if has_news
            && !fits(self.knowledge.roster().army(), &Vec::from_iter(enemies().map(allowed)))
        {
            return None;
        }
        if { supposed }.play(turn).clash == Some(Clash::FlagTaken) {
            return Some(Sequel::FlagTaken);
        }
        next.narrow_flags(false);
        Some(Sequel::GoesOn(next))
    }

    fn narrow_flags(&mut self, by_bombs_too: bool) {
        let enemies = self.knowledge.roster().of(self.viewer.enemy());
        let suspects = enemies.filter(|it| it.ranks.has(Rank::Flag)).flat_map(|it| it.square);
        self.enemy_flags = self.enemy_flags & suspects.collect();
        if by_bombs_too && matches!(self.knowledge, Knowledge::Electronic(_)) {
            self.narrow_flags_by_bombs();
        }
    }

    fn narrow_flags_by_bombs(&mut self) {
        let enemy = self.viewer.enemy();
        let known = self.knowledge.minefield(enemy);
        let evidence = Evidence::new(enemy, known.found | known.defused, known.clear);
        self.enemy_flags = self.enemy_flags.filter(|&flag| evidence.allows(flag)).collect();
    }
}

fn strongest(ranks: RankSet) -> Rank {
    ranks.iter().next().expect("a piece has some rank")
}

/// One of `ranks` that cannot run, if there is one.
fn slowest(ranks: RankSet) -> Rank {
    (ranks - RankSet::of(Rank::Scout)).iter().next().unwrap_or(Rank::Scout)
}
