use anyhow::Result;
use fogtable_catalog::Ruleset;
use fogtable_players::Effort;
use fogtable_rules::classic::Edition;
use fogtable_rules::{Random, Seat};
use fogtable_tactician::{Family, Variant, Weights};
use fogtable_trainer::Armies;
use rand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum ArmyGame {
    Electronic,
    Classic,
    Duel,
    Barrage,
}

/// The player that is measured, and its game, by the usual rules.
pub struct Subject {
    pub game: ArmyGame,
    pub rules: Ruleset,
    pub variant: Variant,
    pub weights: Weights,
    /// Its seed is that of the whole measurement.
    pub effort: Effort,
    /// In each match.
    pub games: u32,
}

impl Subject {
    pub fn new(game: ArmyGame, effort: Effort, games: u32) -> Result<Self> {
        let variant = match game {
            ArmyGame::Electronic => Variant::Electronic(Default::default()),
            ArmyGame::Classic => Variant::Board(Edition::Classic, Default::default()),
            ArmyGame::Duel => Variant::Board(Edition::Duel, Default::default()),
            ArmyGame::Barrage => Variant::Board(Edition::Barrage, Default::default()),
        };
        let rules = fogtable_catalog::find(&game.to_string())?.rules();
        let weights = Weights::from_bytes(shipped_weights(variant.family()))?;
        Ok(Self { game, rules, variant, weights, effort, games })
    }

    /// The subject's effort for one action.
    pub fn effort(&self, random: &mut Random) -> Effort {
        Effort { seed: random.next_u64(), ..self.effort.clone() }
    }

    /// The grids of one of the subject's own set-ups.
    pub fn own_army(&self, random: &mut Random) -> String {
        let action = self.rules.first_sight(Seat::First).choose(&self.effort(random));
        action.expect("a game starts with a set-up").replace("setup ", "")
    }

    /// The grids of a set-up of another kind.
    pub fn army(&self, armies: Armies, random: &mut Random) -> String {
        let deployment = armies.draw(self.variant, &self.weights, random);
        let board = deployment.for_board().map(|setup| setup.to_string());
        board
            .or_else(|| Some(deployment.for_electronic()?.to_string()))
            .expect("it is for one of them")
    }
}

const fn shipped_weights(family: Family) -> &'static [u8] {
    match family {
        Family::Classic => include_bytes!("../../players/src/commander/weights/classic.weights"),
        Family::Small => include_bytes!("../../players/src/commander/weights/small.weights"),
        Family::Electronic => {
            include_bytes!("../../players/src/commander/weights/electronic.weights")
        }
    }
}
