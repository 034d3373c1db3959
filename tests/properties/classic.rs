//! The board games for the property suite, with a second, naive telling of what is public.

use std::collections::HashMap;

use fogtable_catalog::History;
use fogtable_rules::classic::{Edition, Setup};
use fogtable_rules::{Random, Seat, Viewer};
use rand::seq::IndexedRandom;

use crate::{Kit, Secrets};

const fn kit(id: &'static str) -> Kit {
    let options = &[
        "quiet_limit=60",
        "silent_defense=true,two_squares=1,quiet_limit=60",
        "aggressor=true,scout_strike=false,more_squares=false,two_squares=0,quiet_limit=40",
    ];
    Kit { id, options, attempts, secrets: Some(Secrets { disguise, told }) }
}

pub const CLASSIC: Kit = kit("classic");
pub const DUEL: Kit = kit("duel");
pub const BARRAGE: Kit = kit("barrage");

fn name(square: usize) -> String {
    format!("{}{}", char::from(b'a' + square as u8 % 10), square / 10 + 1)
}

fn attempts(random: &mut Random) -> Vec<String> {
    let editions = [Edition::Classic, Edition::Duel, Edition::Barrage];
    let setups = editions.map(|edition| format!("setup {}", Setup::random(edition, random)));
    let pairs = (0..100_usize).flat_map(|from| (0..110_usize).map(move |to| (from, to)));
    let near_a_line = pairs.filter(|(from, to)| from % 10 == to % 10 || from.abs_diff(*to) < 12);
    near_a_line.map(|(from, to)| format!("{}-{}", name(from), name(to))).chain(setups).collect()
}

/// Swaps two of each hidden army's pieces.
fn disguise(history: &History, viewer: Viewer, random: &mut Random) -> History {
    let mut twin = history.clone();
    for play in twin.plays[..2].iter_mut().filter(|play| Some(play.seat) != viewer.seat()) {
        let mut text = play.action.clone().into_bytes();
        let cells: Vec<_> = (6..text.len()).filter(|&at| !b"/.".contains(&text[at])).collect();
        text.swap(*cells.choose(random).unwrap(), *cells.choose(random).unwrap());
        play.action = String::from_utf8(text).unwrap();
    }
    twin
}

fn told(history: &History, viewer: Viewer) -> Vec<String> {
    let is_on = |option| history.rules.options()[option] == true;
    let mut ranks = HashMap::new();
    let tell = history.plays.iter().map(|play| {
        if let Some(grid) = play.action.strip_prefix("setup ") {
            for (cell, rank) in grid.replace('/', "").char_indices().filter(|&(_, r)| r != '.') {
                ranks.insert(name(if play.seat == Seat::First { cell } else { 99 - cell }), rank);
            }
            return format!("sets up {}", if Some(play.seat) == viewer.seat() { grid } else { "" });
        }
        let (from, to) = play.action.split_once(['-', 'x']).unwrap();
        let attacker = ranks.remove(from).unwrap();
        let Some(defender) = ranks.insert(to.to_owned(), attacker) else {
            return play.action.clone();
        };
        let wins = match (attacker, defender) {
            (_, 'F') | ('S', '1') | ('8', 'B') => true,
            (_, 'B') => false,
            _ => attacker < defender || (attacker == defender && is_on("aggressor")),
        };
        let mut shown = defender;
        if !wins && attacker == defender {
            ranks.remove(to);
        } else if !wins {
            ranks.insert(to.to_owned(), defender);
            shown = if is_on("silent_defense") && attacker != '9' { '?' } else { defender };
        }
        format!("{} {attacker} {shown}", play.action)
    });
    tell.collect()
}
