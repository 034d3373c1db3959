//! The bot protocol: JSON Lines between a host that holds the game and a program that plays one
//! seat. `docs/bots.md` describes it.

mod host;
mod serve;

use std::collections::BTreeMap;

use fogtable_rules::Outcome;
pub(crate) use host::example;
pub use host::{Bot, Question};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
pub use serve::serve;

/// The version of the protocol. Fields may be added without changing it.
const VERSION: u32 = 1;

/// What a host sends.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message<'a> {
    Start {
        protocol: u32,
        game: &'a str,
        options: &'a Value,
        seat: &'a str,
    },
    Act {
        legal: Vec<String>,
        examples: BTreeMap<&'static str, String>,
        seed: u64,
        milliseconds: u128,
        events: &'a RawValue,
        view: &'a RawValue,
    },
    End {
        result: Option<Outcome<&'a str>>,
        events: &'a RawValue,
    },
}

/// What a bot answers to `act`.
#[derive(Serialize, Deserialize)]
struct Answer {
    action: String,
}
