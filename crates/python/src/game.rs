use fogtable_catalog::{AnyGame, Composition, Imagined, Play};
use fogtable_players::{Effort, Strength};
use fogtable_records::RecordError;
use fogtable_rules::diagram::Token;
use fogtable_rules::{Ending, OutOfTurn, Outcome, Random, Refusal, Seat, Viewer, seeded};
use numpy::PyReadwriteArray3;
use pyo3::prelude::*;
use rand::SeedableRng;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::errors::{bad_value, refused, refused_as};
use crate::rules::Rules;

/// An action's seat, its text and its rolls.
type Played = (String, String, Vec<u8>);

/// The seed of the dice, and how far into its numbers they are.
type Dice = ([u8; 32], u128);
/// A whole action, or else the steps that may follow, each with its meaning.
type Composed = (Option<String>, Vec<(usize, String)>);

#[pyclass]
pub struct Game(pub AnyGame);

#[pymethods]
impl Game {
    #[new]
    fn new(rules: &Rules, seed: u64) -> Self {
        Self(AnyGame::new(&rules.0, Some(seed)))
    }

    #[staticmethod]
    fn read(record: &[u8], seed: u64) -> PyResult<Self> {
        let read = fogtable_records::read(record);
        let mut game = read
            .map_err(|error| match error {
                RecordError::Line { number, text, refusal } => {
                    refused_as(refusal.code, format!("line {number}: {text}: {refusal}"))
                }
                _ => refused_as("bad_record", format!("The text {error}.")),
            })?
            .game;
        *game.dice_mut() = seeded(seed, 0);
        Ok(Self(game))
    }

    #[staticmethod]
    fn imagine(
        py: Python,
        rules: &Rules,
        seat: &str,
        events: String,
        seed: u64,
    ) -> PyResult<(Self, bool)> {
        let seat = rules.0.listing().seat(seat).map_err(refused)?;
        let events = RawValue::from_string(events).map_err(bad_value)?;
        let imagined = py.detach(|| rules.0.imagine(seat, &events, seed));
        imagined.map(|Imagined { game, has_past }| (Self(game), has_past)).map_err(refused)
    }

    fn rules(&self) -> Rules {
        Rules(self.0.history().rules.clone())
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn to_act(&self) -> Vec<&'static str> {
        self.0.to_act().into_iter().map(|seat| self.name(seat)).collect()
    }

    fn result(&self) -> Option<(Option<&'static str>, &'static str)> {
        let outcome = self.0.outcome()?.map(|seat| self.name(seat));
        Some((outcome.winner, outcome.reason.into()))
    }

    fn turns(&self) -> u32 {
        self.0.turns()
    }

    fn legal(&self, seat: &str) -> PyResult<Vec<String>> {
        Ok(self.0.legal(self.seat(seat)?))
    }

    fn act(&mut self, seat: &str, action: &str) -> PyResult<()> {
        self.0.act_within_limit(self.seat(seat)?, action).map_err(refused)
    }

    fn resign(&mut self, seat: &str) -> PyResult<()> {
        self.0.impose(Outcome::win(self.seat(seat)?.other(), Ending::Resigned)).map_err(refused)
    }

    fn view(&self, seat: Option<&str>) -> PyResult<String> {
        Ok(self.0.view(self.viewer(seat)?).to_string())
    }

    fn events(&self, seat: Option<&str>) -> PyResult<String> {
        Ok(self.0.events(self.viewer(seat)?, 0).to_string())
    }

    fn suggest(&self, py: Python, seat: &str, strength: &str, seed: u64) -> PyResult<String> {
        let effort = Effort::new(strength.parse::<Strength>().map_err(bad_value)?, seed);
        let sight = self.0.sight(self.seat(seat)?);
        py.detach(move || sight.choose(&effort)).ok_or_else(|| self.out_of_turn())
    }

    fn random_action(&self, seat: &str, seed: u64) -> PyResult<String> {
        let action = self.0.sight(self.seat(seat)?).random_action(&mut seeded(seed, 0));
        action.ok_or_else(|| self.out_of_turn())
    }

    fn record(&self) -> String {
        fogtable_records::write(&self.0, &[])
    }

    fn compose(
        &self,
        seat: &str,
        steps: Vec<usize>,
        mut observation: Option<PyReadwriteArray3<u8>>,
    ) -> PyResult<Composed> {
        let cells = observation.as_mut().map(|array| array.as_slice_mut()).transpose()?;
        Ok(match self.0.sight(self.seat(seat)?).compose(&steps, cells).map_err(refused)? {
            Composition::Whole(action) => (Some(action), Vec::new()),
            Composition::Open(steps) => (None, steps),
        })
    }

    fn diagram(&self, seat: Option<&str>) -> PyResult<(String, String)> {
        let diagram = self.0.diagram(self.viewer(seat)?);
        let token = |token: &Token| json!([token.seat.index(), token.label]);
        let rows = diagram.rows.iter().map(|row| {
            Value::from_iter(row.iter().map(|cell| {
                json!([cell.square, cell.is_barrier, cell.is_mined, cell.token.as_ref().map(token)])
            }))
        });
        let racks = diagram.racks.iter();
        let racks =
            racks.map(|rack| json!([rack.title, Value::from_iter(rack.tokens.iter().map(token))]));
        Ok((
            diagram.to_string(),
            json!([Value::from_iter(rows), Value::from_iter(racks)]).to_string(),
        ))
    }

    fn plays(&self) -> Vec<Played> {
        let played =
            |play: &Play| (self.name(play.seat).into(), play.action.clone(), play.rolls.clone());
        self.0.history().plays.iter().map(played).collect()
    }

    fn dice(&self) -> Dice {
        (self.0.dice().get_seed(), self.0.dice().get_word_pos())
    }

    /// Plays what [`Self::plays`] and [`Self::result`] gave, and takes the [`Self::dice`] over.
    fn restore(
        &mut self,
        plays: Vec<Played>,
        result: Option<(Option<String>, String)>,
        dice: Dice,
    ) -> PyResult<()> {
        for (seat, action, rolls) in plays {
            self.0.repeat(&Play { seat: self.seat(&seat)?, action, rolls }).map_err(refused)?;
        }
        if let Some((winner, reason)) = result.filter(|_| self.0.outcome().is_none()) {
            let winner = winner.map(|name| self.seat(&name)).transpose()?;
            let outcome = Outcome { winner, reason: reason.parse().map_err(bad_value)? };
            self.0.impose(outcome).map_err(refused)?;
        }
        *self.0.dice_mut() = Random::from_seed(dice.0);
        self.0.dice_mut().set_word_pos(dice.1);
        Ok(())
    }
}

impl Game {
    fn name(&self, seat: Seat) -> &'static str {
        self.0.listing().name(seat)
    }

    fn seat(&self, name: &str) -> PyResult<Seat> {
        self.0.listing().seat(name).map_err(refused)
    }

    fn out_of_turn(&self) -> PyErr {
        refused(Refusal::of(
            self.0.outcome().map_or(OutOfTurn::NotYourTurn, |_| OutOfTurn::GameOver),
        ))
    }

    fn viewer(&self, seat: Option<&str>) -> PyResult<Viewer> {
        seat.map_or(Ok(Viewer::Spectator), |name| self.seat(name).map(Viewer::Seat))
    }
}
