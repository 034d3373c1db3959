use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use fogtable_catalog::{GAMES, Ruleset};

/// The arguments that name a game and its options.
#[derive(clap::Args)]
pub struct RuleArgs {
    /// The game to play
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(GAMES.iter().map(|game| game.id)))]
    game: String,

    /// An option of the game, such as skill=2; may be repeated
    #[arg(long = "option", value_name = "NAME=VALUE")]
    options: Vec<String>,
}

impl RuleArgs {
    pub fn ruleset(&self) -> Result<Ruleset> {
        self.options.iter().try_fold(
            fogtable_catalog::find(&self.game)?.rules(),
            |rules, option| {
                let place = || format!("--option {option}");
                let pair = option.split_once('=').context("write it as NAME=VALUE");
                let (name, value) = pair.with_context(place)?;
                rules.with_text(name.trim(), value.trim()).with_context(place)
            },
        )
    }
}
