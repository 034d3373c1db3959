use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::army::Side;
use crate::diagram::{Diagram, Token};

/// One of the three towers behind an army: `t1` to `t3`, from its owner's left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, TS)]
#[ts(export_to = "junior.ts", type = r#""t1" | "t2" | "t3""#)]
pub struct Tower(u8);

impl Tower {
    /// The three, in the order of [`Self::index`].
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];

    /// 0, 1 or 2.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn parse(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tower| tower.to_string() == word.trim())
    }
}

impl fmt::Display for Tower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "t{}", self.0 + 1)
    }
}

crate::serialize_as_text!(Tower);
crate::deserialize_from_text!(Tower, Self::parse);

/// What a tower hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "junior.ts")]
pub enum Prize {
    /// `T`: whoever finds it wins.
    Treasure,
    /// `D`: it is removed, and nothing else happens.
    Decoy,
    /// `X`: it is removed, and sets its finder back.
    Trap,
}

impl Prize {
    /// One of each.
    pub const ALL: [Self; 3] = [Self::Treasure, Self::Decoy, Self::Trap];

    pub(crate) fn narrate(self, finder: Side, tower: Tower) -> String {
        format!(
            "{finder} opens {tower}, and finds the {}.",
            ["treasure", "decoy", "trap"][self as usize]
        )
    }

    pub(super) const fn letter(self) -> char {
        b"TDX"[self as usize] as char
    }
}

/// What a viewer knows of one tower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "junior.ts")]
pub struct TowerState {
    /// What it hides, if the viewer has been shown.
    pub prize: Option<Prize>,
    /// Whether it has been tried, and so is gone.
    pub opened: bool,
}

impl TowerState {
    pub(crate) fn learn(towers: &mut [Self; 3], prizes: [Prize; 3]) {
        towers.iter_mut().zip(prizes).for_each(|(tower, prize)| tower.prize = Some(prize));
    }

    /// Adds a rack of `side`'s towers, with `-` for one that is gone.
    pub(crate) fn draw(towers: [Self; 3], side: Side, diagram: &mut Diagram) {
        let face = |tower: Self| tower.prize.map(|p| if tower.opened { '-' } else { p.letter() });
        let tokens = towers.map(|tower| Token::new(side, face(tower)));
        diagram.rack(format!("{side} towers t1 to t3"), tokens);
    }

    pub(crate) fn standing(towers: [Self; 3]) -> impl Iterator<Item = Tower> {
        Tower::ALL.into_iter().filter(move |tower| !towers[tower.index()].opened)
    }
}
