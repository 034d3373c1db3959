use fogtable_players::Strength;
use fogtable_rules::{Refusal, excerpt};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use strum::IntoStaticStr;
use thiserror::Error;

use crate::lines::LINE_LIMIT;

pub(super) enum Request {
    New { game: String, options: Map<String, Value>, seed: Option<u64> },
    Act { seat: String, action: String },
    Legal { seat: String },
    View { seat: Option<String> },
    Suggest { seat: String, strength: Strength, seed: u64 },
    Record,
}

/// What can be wrong with a request, before any game has a say.
#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Fault {
    #[error("A request may be at most {} KiB long.", LINE_LIMIT >> 10)]
    LineTooLong,
    #[error("A request is UTF-8 text, and byte {0} of this line is not.")]
    NotUtf8(usize),
    #[error("A request is one JSON object on one line, and this is not (column {0}).")]
    NotJson(usize),
    #[error("The request needs \"{0}\": {1}.")]
    MissingField(&'static str, &'static str),
    #[error("\"{name}\" must be {wanted}, not {given}.")]
    BadField { name: &'static str, wanted: &'static str, given: String },
    #[error(
        "There is no command \"{0}\". The commands are new, act, legal, view, suggest and record."
    )]
    UnknownCommand(String),
    #[error("There is no game yet. Send {{\"cmd\":\"new\",\"game\":\"electronic\"}} first.")]
    NoGame,
}

const SEAT: &str = "the name of a seat";
const SEED: &str = "a whole number from 0 to 2^64-1";

impl Request {
    pub(super) fn parse(line: &str) -> Result<Self, Refusal> {
        let fields = serde_json::from_str(line).map(Fields);
        let mut fields =
            fields.map_err(|error| Refusal::of(Fault::NotJson(error.column().max(1))))?;
        Ok(match fields.required::<String>("cmd", "the name of a command")?.as_str() {
            "new" => Self::New {
                game: fields.required("game", "the id of a game")?,
                options: fields.optional("options", "an object")?.unwrap_or_default(),
                seed: fields.optional("seed", SEED)?,
            },
            "act" => Self::Act {
                seat: fields.required("seat", SEAT)?,
                action: fields.required("action", "the text of an action")?,
            },
            "legal" => Self::Legal { seat: fields.required("seat", SEAT)? },
            "view" => Self::View { seat: fields.optional("seat", SEAT)? },
            "suggest" => Self::Suggest {
                seat: fields.required("seat", SEAT)?,
                strength: fields.optional("strength", "from 1 to 5")?.unwrap_or_default(),
                seed: fields.optional("seed", SEED)?.unwrap_or_default(),
            },
            "record" => Self::Record,
            other => return Err(Refusal::of(Fault::UnknownCommand(excerpt(other)))),
        })
    }
}

/// Read one by one, so that an error can name its field.
struct Fields(Map<String, Value>);

impl Fields {
    fn optional<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        wanted: &'static str,
    ) -> Result<Option<T>, Refusal> {
        let value = self.0.remove(name).unwrap_or_default();
        let given = excerpt(&value.to_string());
        serde_json::from_value(value)
            .map_err(|_| Refusal::of(Fault::BadField { name, wanted, given }))
    }

    fn required<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        wanted: &'static str,
    ) -> Result<T, Refusal> {
        self.optional(name, wanted)?.ok_or_else(|| Refusal::of(Fault::MissingField(name, wanted)))
    }
}
