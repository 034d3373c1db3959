//! Games that no table keeps: lessons, puzzles and the analysis board.

use fogtable_catalog::{Ruleset, Solution};
use fogtable_players::Prospect;
use fogtable_table::{Played, Update};
use futures_util::FutureExt;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::Answer;
use crate::extract::{Body, OfGame};
use crate::reply::{Json, Later};

#[derive(Deserialize, JsonSchema)]
pub(super) struct Rehearsal {
    game: String,
    #[serde(default)]
    options: Map<String, Value>,
    /// A made-up position of an army game, to begin at.
    position: Option<String>,
    plays: Vec<Played>,
    /// The seat to be told.
    seat: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Study {
    #[serde(default)]
    options: Map<String, Value>,
    /// A made-up position of an army game, to begin at.
    position: Option<String>,
    #[serde(default)]
    plays: Vec<Played>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Puzzle {
    #[serde(flatten)]
    study: Study,
    /// The most turns of its own that the seat to act may take.
    turns: u8,
}

pub(super) fn rules_of(
    game: &str,
    options: &Map<String, Value>,
    position: Option<&str>,
) -> Answer<Ruleset> {
    let rules = fogtable_catalog::find(game)?.rules().with_all(options)?;
    match position {
        Some(position) => Ok(rules.starting_from(position)?),
        None => Ok(rules),
    }
}

pub(super) fn rehearse(Body(asked): Body<Rehearsal>) -> Answer<Json<Update>> {
    let rules = rules_of(&asked.game, &asked.options, asked.position.as_deref())?;
    Ok(Json(fogtable_table::rehearse(rules, asked.plays, &asked.seat)?))
}

pub(super) fn rank(of: OfGame, Body(study): Body<Study>) -> Answer<Later<Vec<Prospect>>> {
    let rules = rules_of(&of.game, &study.options, study.position.as_deref())?;
    Ok(Later(of.caller.hall().begin_ranking(rules, study.plays)?.boxed()))
}

pub(super) fn solve(of: OfGame, Body(puzzle): Body<Puzzle>) -> Answer<Later<Vec<Solution>>> {
    let Puzzle { study, turns } = puzzle;
    let rules = rules_of(&of.game, &study.options, study.position.as_deref())?;
    Ok(Later(of.caller.hall().begin_solving(rules, study.plays, turns)?.boxed()))
}
