//! The rules of Sneak Attack!, in short scripted games.

mod cards;
mod fights;
mod views;

use super::{Card, Cards, Options, Question, Sneak, Upsets};
use crate::Viewer;
use crate::army::Side;
use crate::tests::Match;

const PLAIN: &str = "A23456789TJQK";

/// Each side has trained its first three clubs, and Red has put them under the plains.
/// Blue is to advance.
fn deployed(red_clubs: &str, blue_clubs: &str, upsets: &str) -> Match<Sneak> {
    let upsets = Upsets::try_from(upsets.to_owned()).unwrap();
    let mut game = Match::new(&Options { upsets });
    for top in [red_clubs, blue_clubs] {
        let rest: String = PLAIN.chars().filter(|&value| !top.contains(value)).collect();
        game.play(&format!("setup {top}{rest}/{PLAIN}/{PLAIN}/X{PLAIN}X"));
    }
    game.play("pass, pass, train C, pass, pass, train C, pass");
    game.then(&to_the_plains(red_clubs)).then("train D, pass")
}

/// As [`deployed`], and Blue has sent its clubs to the plains too, and played its first card.
fn fighting(red_clubs: &str, blue_clubs: &str, upsets: &str) -> Match<Sneak> {
    deployed(red_clubs, blue_clubs, upsets).then(&to_the_plains(blue_clubs))
}

impl Match<Sneak> {
    fn asked(&self) -> (Side, Question) {
        let prompt = self.view(self.seat()).decision().unwrap().prompt;
        (prompt.side, prompt.question)
    }

    fn removed(&self) -> [Cards; 2] {
        Side::BOTH.map(|side| self.view(Viewer::Spectator).camp(side).removed)
    }
}

fn to_the_plains(clubs: &str) -> String {
    clubs.chars().fold("advance".to_owned(), |text, value| format!("{text} {value}C:plains"))
}

fn cards(names: &str) -> Cards {
    names.split_whitespace().map(|name| name.parse::<Card>().unwrap()).collect()
}
