//! What is played in a challenge or a tournament.

use fogtable_catalog::Ruleset;
use fogtable_table::{TableError, Terms, TimeControl};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::error::require;
use crate::{ClubError, Result};

/// The options with which a player could choose their own position or dice.
const UNRATED_OPTIONS: [&str; 2] = ["start", "dice"];

/// A game, and all that binds both of its players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "club.ts")]
pub struct Conditions {
    /// The game's id.
    pub game: String,
    /// The options that differ from their defaults. An answer has them all.
    #[serde(default)]
    #[ts(type = "Record<string, unknown>")]
    pub options: Map<String, Value>,
    /// The clock and the memory aid.
    #[serde(default)]
    pub terms: Terms,
    /// Whether the result changes the players' ratings.
    #[serde(default)]
    pub is_rated: bool,
}

impl Conditions {
    /// The same with every option spelled out, if they can be played.
    pub(crate) fn checked(&self) -> Result<Self> {
        let rules = self.rules()?;
        let has_good_clock = self.terms.clock.is_none_or(TimeControl::is_allowed);
        require(has_good_clock, TableError::BadClock.into())?;
        let usual = rules.listing().rules();
        let is_usual = |name| rules.options().get(name) == usual.options().get(name);
        require(
            !self.is_rated || UNRATED_OPTIONS.into_iter().all(is_usual),
            ClubError::CannotBeRated,
        )?;
        let options = rules.options().as_object().cloned().unwrap_or_default();
        Ok(Self { game: rules.listing().id.to_owned(), options, ..*self })
    }

    pub(crate) fn rules(&self) -> Result<Ruleset> {
        Ok(fogtable_catalog::find(&self.game)?.rules().with_all(&self.options)?)
    }

    /// Whether both players must be there at once.
    pub(crate) const fn is_live(&self) -> bool {
        matches!(self.terms.clock, Some(TimeControl::Increment { .. }))
    }
}
