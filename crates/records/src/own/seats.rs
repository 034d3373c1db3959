//! What a record calls the seats.

use fogtable_catalog::Listing;
use fogtable_rules::{Refusal, Seat};

use super::line::split_word;
use super::moves;
use crate::columns;
use crate::text::lines;

/// Most sets of Four-in-a-Row have these colours, and either may begin.
const DISCS: [&str; 2] = ["red", "yellow"];

pub(super) struct Seats {
    listing: &'static Listing,
    /// Other names for them, in their order.
    aliases: Option<[&'static str; 2]>,
}

impl Seats {
    pub(super) fn of(listing: &'static Listing, record: &str) -> Self {
        let [red, yellow] = DISCS;
        let begins_with = |line: &str| {
            let (word, _) = split_word(moves::items(line).first()?.first()?);
            DISCS.into_iter().find(|disc| disc.eq_ignore_ascii_case(word))
        };
        let aliases = (listing.id == columns::GAME).then(|| {
            let first = lines(record).find_map(|(line, _)| begins_with(&line.text));
            if first == Some(yellow) { [yellow, red] } else { DISCS }
        });
        Self { listing, aliases }
    }

    pub(super) fn named(&self, name: &str) -> Result<Seat, Refusal> {
        let mut aliases = self.aliases.into_iter().flatten().zip(Seat::BOTH);
        let alias = aliases.find(|(alias, _)| alias.eq_ignore_ascii_case(name));
        alias.map_or_else(|| self.listing.seat(name), |(_, seat)| Ok(seat))
    }
}
