//! The weights of a WebAssembly build, which must be supplied before a game's player is asked anything.

use std::sync::OnceLock;

use fogtable_tactician::{Family, Weights};

static SUPPLIED: [OnceLock<Weights>; Family::ALL.len()] = [const { OnceLock::new() }; _];

/// The name of the file of weights that a game's player still lacks, if it lacks one.
pub fn missing(game: &str) -> Option<String> {
    let family = match game {
        "classic" => Family::Classic,
        "duel" | "barrage" => Family::Small,
        "electronic" => Family::Electronic,
        _ => return None,
    };
    SUPPLIED[family as usize].get().is_none().then(|| family.to_string())
}

/// Takes the file of that name, or says what is wrong with it.
pub fn supply(name: &str, file: &[u8]) -> Result<(), String> {
    let family: Family = name.parse().map_err(|_| format!("no weights are called {name}"))?;
    let weights = Weights::from_bytes(file).map_err(|error| error.to_string())?;
    SUPPLIED[family as usize].get_or_init(|| weights);
    Ok(())
}

pub(crate) fn of(family: Family) -> &'static Weights {
    SUPPLIED[family as usize].get().expect("the weights were supplied")
}
