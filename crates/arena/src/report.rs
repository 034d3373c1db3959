//! What a tournament comes to. Nothing in its JSON depends on time or on the order of the games.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::{Elo, Failure, Pairs, Trial};

/// Games won, drawn and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Score {
    /// How many games that is.
    pub const fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }
}

/// The games between two players, from the side of the first.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Pairing {
    /// Their names.
    pub players: [String; 2],
    /// The games that were played out. A forfeit is not among them.
    #[serde(flatten)]
    pub score: Score,
    /// The games that either player forfeited.
    pub forfeits: u32,
    /// Every game by the code of its ending, forfeits included.
    pub endings: BTreeMap<&'static str, Score>,
    /// The turns of all games together.
    pub turns: u64,
    /// The pairs of which both games were played out, and neither repeats an earlier game.
    pub pairs: Pairs,
    /// From those pairs.
    pub elo: Option<Elo>,
}

/// One player's games against all the others.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Standing {
    /// The player's name.
    pub player: String,
    /// The games that were played out.
    #[serde(flatten)]
    pub score: Score,
    /// The games that it forfeited.
    pub forfeited: u32,
    /// From its pairs, against the field.
    pub elo: Option<Elo>,
    /// The longest that it took over one action, in milliseconds.
    #[serde(skip)]
    pub slowest: u64,
}

/// A game that a player forfeited.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Forfeit {
    /// Who did.
    pub player: String,
    /// Against whom.
    pub opponent: String,
    /// The game's number among theirs, from 1.
    pub game: u32,
    /// How.
    #[serde(flatten)]
    pub failure: Failure,
}

/// A tournament's results. As JSON, a match between two players has its one pairing at the top too.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The game's id.
    pub game: String,
    /// The game's options.
    pub options: Map<String, Value>,
    /// The plan's seed.
    pub seed: u64,
    /// The limit on games with a UCC agent, if one plays.
    pub round_limit: Option<u32>,
    /// How many games are counted.
    pub games: u64,
    /// Whether that is all of the plan's, or all that its test needed.
    pub complete: bool,
    /// In the order of the plan.
    pub pairings: Vec<Pairing>,
    /// In the order of the plan.
    pub standings: Vec<Standing>,
    /// In the order of the games.
    pub failures: Vec<Forfeit>,
    /// How the plan's test stands, if it has one.
    pub sprt: Option<Trial>,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = match &self.pairings[..] {
            [only] => serde_json::json!(only),
            _ => serde_json::json!({}),
        };
        let fields = serde_json::json!({
            "game": self.game,
            "options": self.options,
            "seed": self.seed,
            "round_limit": self.round_limit,
            "players": Vec::from_iter(self.standings.iter().map(|standing| &standing.player)),
            "games": self.games,
            "complete": self.complete,
            "pairings": self.pairings,
            "standings": self.standings,
            "failures": self.failures,
            "sprt": self.sprt,
        });
        fields
            .as_object()
            .into_iter()
            .flatten()
            .for_each(|(name, value)| json[name] = value.clone());
        json.serialize(serializer)
    }
}

/// A report, with how many of its games were distinct. As JSON, each pairing has that as `distinct`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FullReport {
    /// The report itself.
    pub report: Report,
    /// For each pairing, how many of the games that were played out repeat no other. None if some
    /// come from a results file with no digests, which cannot tell.
    pub distinct: Vec<Option<u32>>,
}

impl Serialize for FullReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serde_json::json!(self.report);
        for (pairing, &distinct) in self.distinct.iter().enumerate() {
            json["pairings"][pairing]["distinct"] = distinct.into();
        }
        json["distinct"] = self.distinct.iter().copied().sum::<Option<u32>>().into();
        json.serialize(serializer)
    }
}
