//! A position of an army game with nothing hidden, which can be varied and begun from.

use std::fmt;

use fogtable_catalog::AnyGame;
use fogtable_rules::army::{PerSide, Rank, Side};
use fogtable_rules::{Bitboard, Seat, Square};
use serde::Deserialize;

#[derive(Clone)]
pub struct Snapshot {
    pub mover: Side,
    pub pieces: Vec<Piece>,
    minefields: PerSide<Minefield>,
}

/// One that is on the board.
#[derive(Clone, Copy)]
pub struct Piece {
    pub side: Side,
    pub square: Square,
    pub rank: Rank,
    moved: bool,
    pub is_known: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct Minefield {
    live: Bitboard,
    found: Bitboard,
    defused: Bitboard,
    clear: Bitboard,
}

#[derive(Deserialize)]
struct View {
    mover: Side,
    pieces: Vec<Listed>,
    #[serde(default)]
    minefields: PerSide<Minefield>,
}

#[derive(Deserialize)]
struct Listed {
    side: Side,
    square: Option<Square>,
    moved: bool,
    ranks: String,
    public_ranks: String,
}

impl Snapshot {
    pub fn of(game: &AnyGame) -> Self {
        let views: PerSide<View> = PerSide::from_fn(|side| {
            serde_json::from_str(game.view(Seat::from(side).into()).get())
                .expect("it is an army game")
        });
        let own = |side| views[side].pieces.iter().filter(move |piece| piece.side == side);
        let pieces = Side::BOTH.into_iter().flat_map(own).filter_map(|piece| {
            Some(Piece {
                side: piece.side,
                square: piece.square?,
                rank: Rank::from_letter(piece.ranks.parse().ok()?)?,
                moved: piece.moved,
                is_known: piece.public_ranks.len() == 1,
            })
        });
        let minefields = PerSide::from_fn(|side| views[side].minefields[side]);
        Self { mover: views.red.mover, pieces: pieces.collect(), minefields }
    }

    pub fn on(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.square == square)
    }

    /// The square of one of `side`'s pieces of this rank.
    pub fn find(&self, side: Side, rank: Rank) -> Option<Square> {
        self.pieces.iter().find(|it| it.side == side && it.rank == rank).map(|it| it.square)
    }

    pub fn is_mined(&self, side: Side, square: Square) -> bool {
        self.minefields[side].live.has(square)
    }

    /// Makes known `side`'s pieces and bombs on `squares`.
    pub fn show(&mut self, side: Side, squares: Bitboard) {
        let shown = self.pieces.iter_mut().filter(|it| it.side == side && squares.has(it.square));
        shown.for_each(|piece| piece.is_known = true);
    }

    /// Makes known which of `squares` have a bomb of `side`'s under them.
    pub fn sweep(&mut self, side: Side, squares: Bitboard) {
        let minefield = &mut self.minefields[side];
        minefield.found |= minefield.live & squares;
        minefield.clear |= squares - minefield.live - minefield.defused;
    }
}

/// As `Ruleset::starting_from` reads it.
impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for side in Side::BOTH {
            let mark = |holds: bool, mark| if holds { mark } else { "" };
            let pieces = self.pieces.iter().filter(|piece| piece.side == side).map(|it| {
                format!("{}{}{}{}", it.rank, it.square, mark(it.moved, "~"), mark(it.is_known, "!"))
            });
            let Minefield { live, found, defused, clear } = self.minefields[side];
            let words = pieces
                .chain(live.map(|at| format!("*{at}{}", mark(found.has(at), "!"))))
                .chain(defused.map(|at| format!("+{at}")))
                .chain(clear.map(|at| format!("-{at}")));
            write!(f, "{}/", Vec::from_iter(words).join(" "))?;
        }
        f.write_str(&self.mover.to_string().to_lowercase())
    }
}
