use fogtable_catalog::{GAMES, Ruleset};
use pyo3::prelude::*;

use crate::errors::{bad_value, refused};

#[pyfunction]
pub fn game_ids() -> Vec<&'static str> {
    GAMES.iter().map(|game| game.id).collect()
}

#[pyclass(frozen)]
pub struct Rules(pub Ruleset);

#[pymethods]
impl Rules {
    #[new]
    fn new(game: &str, options: &str) -> PyResult<Self> {
        let options = serde_json::from_str(options).map_err(bad_value)?;
        let listing = fogtable_catalog::find(game).map_err(refused)?;
        listing.rules().with_all(&options).map(Self).map_err(refused)
    }

    fn with_text(&self, name: &str, text: &str) -> PyResult<Self> {
        self.0.clone().with_text(name, text).map(Self).map_err(refused)
    }

    fn id(&self) -> &'static str {
        self.0.listing().id
    }

    fn seats(&self) -> (&'static str, &'static str) {
        self.0.listing().seats.into()
    }

    fn options(&self) -> String {
        self.0.options().to_string()
    }

    fn layout(&self) -> String {
        serde_json::json!(self.0.layout()).to_string()
    }

    fn read_setup(&self, text: &str) -> PyResult<String> {
        fogtable_records::setups::read_one(&self.0, text).map_err(refused)
    }
}
