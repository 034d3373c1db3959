//! The unit of Electronic Stratego, for a game on a real board. Nothing is kept.

use fogtable_rules::electronic::Skill;
use fogtable_rules::electronic::unit::{Entry, Signal, Unit};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Answer;
use crate::extract::Body;
use crate::reply::Json;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Entries {
    #[schemars(with = "u8", range(min = 1, max = 3))]
    skill: Skill,
    /// All that the players have entered, oldest first.
    #[schemars(with = "Vec<Map<String, Value>>")]
    entries: Vec<Entry>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Judged {
    /// One for each entry.
    #[schemars(with = "Vec<Map<String, Value>>")]
    signals: Vec<Signal>,
    /// The pieces that have `fallen`, and the `result`.
    #[schemars(with = "Map<String, Value>")]
    unit: Unit,
}

pub(super) fn judge(Body(asked): Body<Entries>) -> Answer<Json<Judged>> {
    let mut unit = Unit::new(asked.skill);
    let signals =
        asked.entries.into_iter().map(|entry| unit.enter(entry)).collect::<Result<_, _>>()?;
    Ok(Json(Judged { signals, unit }))
}
