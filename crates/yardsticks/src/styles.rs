//! Scripted opponents. Each style is met as a crude script, and as a habit laid over the policy.

use anyhow::Result;
use fogtable_catalog::AnyGame;
use fogtable_rules::army::{PerSide, Side};
use fogtable_rules::electronic::Turn;
use fogtable_rules::{Seat, classic, electronic};
use fogtable_tactician::{Battle, PolicyOutput, Position, Variant, narrow};
use fogtable_trainer::{Armies, Script, Style};
use strum::VariantArray;

use crate::matches::{self, Opponent};
use crate::subject::Subject;

pub fn report(subject: &Subject) -> Result<()> {
    for &style in Style::VARIANTS {
        let armies = if style == Style::Sitter { Armies::Fortress } else { Armies::Human };
        for (manner, skill) in [("crude", 0.0), ("skilled", 1.0)] {
            // A wanderer with skill is just the policy.
            if style != Style::Wanderer || skill == 0.0 {
                let script = Script { style, skill, zeal: 1.0 };
                let army = |random: &mut _| subject.army(armies, random);
                let score = matches::play(subject, army, || scripted(subject, script))?;
                println!("A {manner} {style}: {score}");
            }
        }
    }
    Ok(())
}

/// The script follows the true battle, of which it reads what its seat knows.
fn scripted(subject: &Subject, script: Script) -> Opponent<'_> {
    let weights = &subject.weights;
    let mut followed = None;
    let mut policy = PolicyOutput::new();
    Box::new(move |game, seat, random| {
        let battle = followed.get_or_insert_with(|| {
            Battle::new(subject.variant, opening(subject.variant, game), weights)
        });
        let history = game.history();
        for play in &history.plays[history.setup_count() + battle.position().turns() as usize..] {
            let turn = turns_named(battle, std::slice::from_ref(&play.action))[0];
            battle.play(turn, weights);
        }
        policy.weigh_among(&turns_named(battle, &game.legal(seat)), battle, weights);
        name(battle, policy.choices()[script.choose(battle, policy.choices(), random)].turn)
    })
}

fn opening(variant: Variant, game: &AnyGame) -> Position {
    let grids = |side: Side| {
        let play = game.history().plays.iter().find(|play| play.seat == Seat::from(side));
        Vec::from_iter(play.expect("both have set up").action.split(' ').skip(1))
    };
    const LEGAL: &str = "the referee took it";
    match variant {
        Variant::Board(edition, options) => {
            let setup = |side| classic::Setup::new(edition, grids(side)[0].parse().expect(LEGAL));
            let setups = PerSide::from_fn(|side| setup(side).expect(LEGAL));
            Position::Board(classic::Position::start(options, &setups))
        }
        Variant::Electronic(options) => {
            let setups =
                PerSide::from_fn(|side| electronic::Setup::parse(side, &grids(side)).expect(LEGAL));
            Position::Electronic(electronic::Position::start(options, &setups))
        }
    }
}

fn turns_named(battle: &Battle, names: &[String]) -> Vec<Turn> {
    let mut turns = electronic::TurnList::new();
    battle.position().list(&mut turns);
    turns.into_iter().filter(|&turn| names.contains(&name(battle, turn))).collect()
}

fn name(battle: &Battle, turn: Turn) -> String {
    match (battle.variant(), narrow(turn)) {
        (Variant::Board(..), Some(turn)) => turn.to_string(),
        _ => turn.to_string(),
    }
}
