use fogtable_catalog::AnyGame;

use super::VERSION;
use super::line::{spell_outcome, spell_play};

/// The whole game as a record, secrets included. `remarks` become comments under the first line.
pub fn write(game: &AnyGame, remarks: &[String]) -> String {
    let (listing, history) = (game.listing(), game.history());
    let mut lines = vec![format!("fogtable record {VERSION}")];
    let remark_lines = remarks.iter().flat_map(|remark| remark.split(['\n', '\r']));
    lines.extend(remark_lines.map(|remark| format!("# {remark}")));
    lines.push(format!("game {}", listing.id));
    for (name, value) in history.rules.options_as_text() {
        lines.push(format!("option {name} {value}"));
    }
    lines.push(String::new());
    lines.extend(history.plays.iter().map(|play| spell_play(listing, play)));
    if let Some(outcome) = game.outcome() {
        lines.push(format!("\nresult {}", spell_outcome(listing, outcome)));
    }
    lines.join("\n") + "\n"
}
