//! The spelling of the lines that are both written and read.

use fogtable_catalog::{Listing, Play};
use fogtable_rules::{Ending, Outcome, Refusal, Seat, excerpt};
use strum::VariantNames;

use super::seats::Seats;
use crate::error::Fault;

const DRAW: &str = "draw";

/// The first word of a line, and the rest. People put `:` or `=` between them, so either may be.
pub(crate) fn split_word(text: &str) -> (&str, &str) {
    const BETWEEN: [char; 3] = [' ', ':', '='];
    let (word, rest) = text.split_once(BETWEEN).unwrap_or((text, ""));
    (word, rest.trim_start_matches(BETWEEN))
}

/// Nothing, if the name is blank.
pub(crate) fn spell_player(listing: &Listing, seat: Seat, name: &str) -> Option<String> {
    Some(format!("player {}: {}", listing.name(seat), tidy_name(name)?))
}

/// The name in a `player` line as it stands in the file, since a name may hold `#` or `–`.
pub(crate) fn parse_player_name(raw: &str) -> Option<String> {
    let is_between = |c: char| c.is_whitespace() || c == ':' || c == '=';
    let mut rest = raw;
    // Past the word `player`, and past the seat.
    for _ in 0..2 {
        rest = rest.trim_start_matches(is_between);
        rest = rest.trim_start_matches(|c| !is_between(c));
    }
    // Only one mark is dropped, so that a name may begin with another.
    let rest = rest.trim_start();
    tidy_name(rest.strip_prefix([':', '=']).unwrap_or(rest))
}

fn tidy_name(text: &str) -> Option<String> {
    let name = excerpt(text).trim().to_owned();
    (!name.is_empty()).then_some(name)
}

pub(crate) fn spell_play(listing: &Listing, play: &Play) -> String {
    let width = listing.seats.iter().map(|name| name.len()).max().unwrap_or_default();
    let line = format!("{:width$} {}", listing.name(play.seat), play.action);
    let rolls: Vec<String> = play.rolls.iter().map(u8::to_string).collect();
    if rolls.is_empty() { line } else { format!("{line} [{}]", rolls.join(" ")) }
}

/// An action, and any dice after it.
pub(crate) fn parse_play(seat: Seat, text: &str) -> Result<Play, Refusal> {
    let (action, rolls) = match text.split_once('[') {
        Some((action, rolls)) => (action, parse_rolls(rolls).ok_or(Fault::DiceForm)?),
        None => (text, Vec::new()),
    };
    Ok(Play { seat, action: action.trim().to_owned(), rolls })
}

fn parse_rolls(text: &str) -> Option<Vec<u8>> {
    text.strip_suffix(']')?.split_whitespace().map(|roll| roll.parse().ok()).collect()
}

pub(crate) fn spell_outcome(listing: &Listing, outcome: Outcome<Seat>) -> String {
    format!("{} {}", outcome.winner.map_or(DRAW, |seat| listing.name(seat)), outcome.reason)
}

pub(super) fn parse_outcome(seats: &Seats, text: &str) -> Result<Outcome<Seat>, Refusal> {
    let (winner, reason) = split_word(text);
    let reason = reason.parse().map_err(|_| Fault::ResultForm(Ending::VARIANTS))?;
    let winner = if winner.eq_ignore_ascii_case(DRAW) { None } else { Some(seats.named(winner)?) };
    Ok(Outcome { winner, reason })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_written_after_the_action_and_read_back() {
        let listing = &fogtable_catalog::GAMES[0];
        let play = Play { seat: Seat::Second, action: "roll".into(), rolls: vec![3, 5] };
        assert_eq!(spell_play(listing, &play), "blue roll [3 5]");
        assert_eq!(parse_play(Seat::Second, "roll [3 5]"), Ok(play));
        assert_eq!(parse_play(Seat::Second, "roll [3").unwrap_err().code, "dice_form");
    }
}
