//! Lists of openings: on each line, the first moves of one game, written as in a record.
//!
//! ```
//! let rules = fogtable_catalog::find("four")?.rules();
//! let list = fogtable_records::openings::read(&rules, b"4453  # by digits\n1. d e\n")?;
//! assert_eq!(list, [vec!["d", "d", "e", "c"], vec!["d", "e"]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use fogtable_catalog::{AnyGame, Ruleset};
use fogtable_rules::{OutOfTurn, Refusal};

use crate::text::{decode, is_plain, raw_lines, tidy};
use crate::{RecordError, SIZE_LIMIT};

/// The actions of each opening. Each must be legal under `rules`, and leave the game unfinished.
pub fn read(rules: &Ruleset, bytes: &[u8]) -> Result<Vec<Vec<String>>, RecordError> {
    if bytes.len() > SIZE_LIMIT {
        return Err(RecordError::TooLarge);
    }
    let text = decode(bytes);
    if !is_plain(&text) {
        return Err(RecordError::NotText);
    }
    let header = crate::write(&AnyGame::new(rules, None), &[]);
    let mut openings = Vec::new();
    for line in raw_lines(&text).filter_map(|(raw, number)| tidy(raw, number)) {
        let game = match crate::read(format!("{header}\n{}", line.text).as_bytes()) {
            Ok(record) => record.game,
            Err(RecordError::Line { refusal, .. }) => return Err(line.fault(refusal)),
            Err(other) => return Err(other),
        };
        if game.outcome().is_some() {
            return Err(line.fault(Refusal::of(OutOfTurn::GameOver)));
        }
        openings.push(game.history().plays.iter().map(|play| play.action.clone()).collect());
    }
    Ok(openings)
}
