use fogtable_catalog::AnyGame;
use fogtable_players::{Effort, Strength};
use fogtable_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::proof::Proof;

/// How often each of the three weakest strengths is asked, to tell how hard a puzzle is.
const TRIES: u64 = 4;

/// As the page reads it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Puzzle {
    /// It comes of the position, so a puzzle keeps it when others are mined.
    pub id: String,
    /// An estimate.
    pub rating: u32,
    /// In how many of its own the solver wins.
    pub turns: u8,
    /// The rarest first.
    pub themes: Vec<Theme>,
    /// The solver's.
    pub seat: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// The plays that lead up to it, as lines of a record.
    pub before: Vec<String>,
}

/// The rarest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    SpyAndMarshal,
    TwoSquares,
    DeduceTheFlag,
    LongStrike,
    Sacrifice,
    Miner,
    LastPiece,
    Zugzwang,
    StackedThreats,
    QuietMove,
    DoubleThreat,
    Breakthrough,
    Trap,
}

impl Puzzle {
    /// None unless it has a theme.
    pub fn new(game: &AnyGame, proof: &Proof, mut themes: Vec<Theme>) -> Option<Self> {
        themes.sort();
        themes.first()?;
        let history = game.history();
        let name = |seat| game.listing().name(seat);
        let before =
            history.plays.iter().map(|play| format!("{} {}", name(play.seat), play.action));
        Some(Self {
            id: fingerprint(game.view(proof.solver.into()).get()),
            rating: rating(game, proof),
            turns: proof.turns,
            themes,
            seat: name(proof.solver).into(),
            position: history.rules.position().map(Into::into),
            before: before.collect(),
        })
    }
}

/// It grows with the length, and with how often the weaker strengths miss the first move.
fn rating(game: &AnyGame, proof: &Proof) -> u32 {
    let tries =
        Strength::ALL[..3].iter().flat_map(|&it| (0..TRIES).map(move |seed| Effort::new(it, seed)));
    let choose = |seat: Seat, effort| game.sight(seat).choose(&effort);
    let misses =
        tries.filter_map(|effort| choose(proof.solver, effort)).filter(|it| *it != proof.line[0].1);
    600 + 150 * u32::from(proof.turns) + 50 * misses.count() as u32
}

fn fingerprint(text: &str) -> String {
    let fold = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    format!("{:08x}", text.bytes().fold(0, fold))
}
