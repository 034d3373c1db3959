use fogtable_catalog::AnyGame;
use fogtable_players::Effort;
use fogtable_rules::{OutOfTurn, Outcome, Refusal, Viewer};
use serde::Serialize;
use serde_json::value::RawValue;

use super::request::{Fault, Request};

/// The one game that a referee holds.
#[derive(Default)]
pub(super) struct Session {
    game: Option<AnyGame>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Answer {
    Standing { to_act: Vec<&'static str>, result: Option<Outcome<&'static str>> },
    Legal { actions: Vec<String> },
    View { view: Box<RawValue>, events: Box<RawValue> },
    Suggestion { action: String },
    Record { text: String },
}

impl Session {
    pub(super) fn answer(&mut self, request: Request) -> Result<Answer, Refusal> {
        match (request, &mut self.game) {
            (Request::New { game, options, seed }, held) => {
                let rules = fogtable_catalog::find(&game)?.rules().with_all(&options)?;
                Ok(standing(held.insert(AnyGame::new(&rules, seed))))
            }
            (_, None) => Err(Refusal::of(Fault::NoGame)),
            (Request::Act { seat, action }, Some(game)) => {
                game.act(game.listing().seat(&seat)?, &action)?;
                Ok(standing(game))
            }
            (Request::Legal { seat }, Some(game)) => {
                Ok(Answer::Legal { actions: game.legal(game.listing().seat(&seat)?) })
            }
            (Request::View { seat }, Some(game)) => {
                let seat = seat.map(|name| game.listing().seat(&name)).transpose()?;
                let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
                Ok(Answer::View { view: game.view(viewer), events: game.events(viewer, 0) })
            }
            (Request::Suggest { seat, strength, seed }, Some(game)) => {
                let sight = game.sight(game.listing().seat(&seat)?);
                let action = sight.choose(&Effort::new(strength, seed));
                let over = game.outcome().is_some();
                let why_not = if over { OutOfTurn::GameOver } else { OutOfTurn::NotYourTurn };
                Ok(Answer::Suggestion { action: action.ok_or_else(|| Refusal::of(why_not))? })
            }
            (Request::Record, Some(game)) => {
                Ok(Answer::Record { text: fogtable_records::write(game, &[]) })
            }
        }
    }
}

fn standing(game: &AnyGame) -> Answer {
    let name = |seat| game.listing().name(seat);
    Answer::Standing {
        to_act: game.to_act().into_iter().map(name).collect(),
        result: game.outcome().map(|outcome| outcome.map(name)),
    }
}
