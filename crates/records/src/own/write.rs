use fogtable_catalog::AnyGame;
use fogtable_rules::Seat;

use super::line::{spell_outcome, spell_play, spell_player};
use super::{NAMED_VERSION, NAMELESS_VERSION, VERSION};

/// The whole game as a record, secrets included. `remarks` become comments under the first line.
pub fn write(game: &AnyGame, remarks: &[String]) -> String {
    write_with_players(game, &[None, None], remarks)
}

/// A record as [`write()`] makes it, which also names each seat's player who has a name.
pub fn write_with_players(
    game: &AnyGame,
    players: &[Option<String>; 2],
    remarks: &[String],
) -> String {
    let listing = game.listing();
    let history = game.history();
    let player_line = |seat: Seat| spell_player(listing, seat, players[seat.index()].as_ref()?);
    let player_lines = Vec::from_iter(Seat::BOTH.into_iter().filter_map(player_line));
    let version = match history.rules.is_told_by_events() {
        false => VERSION,
        true if player_lines.is_empty() => NAMELESS_VERSION,
        true => NAMED_VERSION,
    };
    let mut lines = vec![format!("fogtable record {version}")];
    let remark_lines = remarks.iter().flat_map(|remark| remark.split(['\n', '\r']));
    lines.extend(remark_lines.map(|remark| format!("# {remark}")));
    lines.push(format!("game {}", listing.id));
    lines.extend(player_lines);
    for (name, value) in history.rules.options_as_text() {
        lines.push(format!("option {name} {value}"));
    }
    lines.extend(history.rules.position().map(|position| format!("position {position}")));
    lines.extend(history.rules.handicap().map(|handicap| format!("handicap {handicap}")));
    lines.push(String::new());
    lines.extend(history.plays.iter().map(|play| spell_play(listing, play)));
    if let Some(outcome) = game.outcome() {
        lines.push(format!("\nresult {}", spell_outcome(listing, outcome)));
    }
    lines.join("\n") + "\n"
}
