//! What the subject's set-ups give away about the Flag, before the first turn.

use std::collections::HashMap;

use fogtable_rules::seeded;
use fogtable_tactician::softmax;
use rayon::prelude::*;

use crate::score::Share;
use crate::subject::{ArmyGame, Subject};

/// The guesser is fitted to so many armies, and tested on as many others.
const ARMIES: usize = 1_000;
const EPOCHS: usize = 8;
const RATE: f32 = 0.03;

pub fn report(subject: &Subject) {
    let army = |n| Grid::new(&subject.own_army(&mut seeded(subject.effort.seed, n as u64)));
    let armies: Vec<Grid> = (0..2 * ARMIES).into_par_iter().map(army).collect();
    let (studied, fresh) = armies.split_at(ARMIES);
    println!("The Flag is named from the filled squares: {}", Guesser::fit(studied).score(fresh));
    if subject.game != ArmyGame::Electronic {
        let sealed = armies.iter().filter(|army| army.is_sealed()).count();
        println!("The Flag is sealed in Bombs: {}", Share::of(sealed, armies.len()));
    }
}

/// A row from the back, and a file.
type Cell = (i32, i32);
/// A kind of feature, the cell or row that it is of, and its value.
type Feature = (u8, Cell, u32);

const NEIGHBOURS: [Cell; 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// The letters of a set-up.
struct Grid(Vec<Vec<u8>>);

impl Grid {
    fn new(setup: &str) -> Self {
        let pieces = setup.split(' ').next().unwrap_or_default();
        Self(pieces.split('/').map(|row| row.bytes().collect()).collect())
    }

    fn at(&self, (row, file): Cell) -> Option<u8> {
        self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(file).ok()?).copied()
    }

    fn is_filled(&self, cell: Cell) -> bool {
        self.at(cell).is_some_and(|letter| letter != b'.')
    }

    fn filled(&self) -> impl Iterator<Item = Cell> {
        (0..4)
            .flat_map(|row| (0..10).map(move |file| (row, file)))
            .filter(|&cell| self.is_filled(cell))
    }

    fn flag(&self) -> Cell {
        self.filled().find(|&cell| self.at(cell) == Some(b'F')).expect("an army has a Flag")
    }

    fn is_sealed(&self) -> bool {
        let (row, file) = self.flag();
        let is_shut = |(up, across)| self.at((row + up, file + across)).is_none_or(|it| it == b'B');
        row < 3 && NEIGHBOURS.into_iter().all(is_shut)
    }

    /// What shows of a filled cell: where it is, and which squares round it are filled.
    fn features(&self, (row, file): Cell) -> [Feature; 5] {
        let files = self.0[0].len() as i32;
        let inward = if 2 * file < files { 1 } else { -1 };
        let mirrored = (row, file.min(files - 1 - file));
        let is_filled = |&(up, across): &Cell| self.is_filled((row + up, file + inward * across));
        let pattern = NEIGHBOURS.iter().fold(0, |bits, it| 2 * bits + u32::from(is_filled(it)));
        let within = |steps| {
            self.filled().filter(|it| (it.0 - row).abs() + (it.1 - file).abs() <= steps).count()
                as u32
        };
        let in_row = self.filled().filter(|it| it.0 == row).count() as u32;
        [
            (0, mirrored, 0),
            (1, mirrored, pattern),
            (2, (row, 0), pattern),
            (3, (row, 0), within(3)),
            (4, (row, 0), in_row),
        ]
    }
}

/// A logit for each feature. The odds of the filled cells are the softmax of their sums.
#[derive(Default)]
struct Guesser(HashMap<Feature, f32>);

impl Guesser {
    fn fit(armies: &[Grid]) -> Self {
        let mut guesser = Self::default();
        for army in armies.iter().cycle().take(EPOCHS * armies.len()) {
            let flag = army.flag();
            let mut odds: Vec<f32> = army.filled().map(|cell| guesser.logit(army, cell)).collect();
            softmax(&mut odds);
            for (cell, odds) in army.filled().zip(odds) {
                for feature in army.features(cell) {
                    *guesser.0.entry(feature).or_default() +=
                        RATE * (f32::from(cell == flag) - odds);
                }
            }
        }
        guesser
    }

    fn logit(&self, army: &Grid, cell: Cell) -> f32 {
        army.features(cell).iter().filter_map(|feature| self.0.get(feature)).sum()
    }

    fn score(&self, armies: &[Grid]) -> Share {
        let is_named = |army: &&Grid| {
            let likeliest =
                army.filled().max_by(|&a, &b| self.logit(army, a).total_cmp(&self.logit(army, b)));
            likeliest == Some(army.flag())
        };
        Share::of(armies.iter().filter(is_named).count(), armies.len())
    }
}

#[cfg(test)]
mod tests {
    use fogtable_players::{Effort, Strength};

    use super::*;

    fn armies(game: ArmyGame, count: u64) -> Vec<Grid> {
        let subject = Subject::new(game, Effort::new(Strength::BEST, 0), 0).unwrap();
        (0..count).map(|n| Grid::new(&subject.own_army(&mut seeded(1, n)))).collect()
    }

    #[test]
    fn the_guesser_finds_a_flag_that_is_always_behind_a_bomb() {
        let army = |file: usize| {
            let row = |letter: &str, file: usize| {
                [&".".repeat(file), letter, &".".repeat(9 - file)].concat()
            };
            Grid::new(
                &[row("F", file), row("B", file), row("1", (file + 5) % 10), row("9", 0)].join("/"),
            )
        };
        let armies: Vec<_> = (0..100).map(|n| army(n % 10)).collect();
        assert!(Guesser::fit(&armies).score(&armies).mean() > 0.99);
    }

    #[test]
    fn the_players_flag_is_hard_to_name_in_the_small_games() {
        for game in [ArmyGame::Duel, ArmyGame::Barrage] {
            let armies = armies(game, 800);
            let (studied, fresh) = armies.split_at(400);
            assert!(Guesser::fit(studied).score(fresh).mean() <= 0.55, "{game}");
        }
    }

    #[test]
    fn the_players_flag_is_sealed_in_some_armies_and_not_in_others() {
        let sealed = armies(ArmyGame::Classic, 200).iter().filter(|army| army.is_sealed()).count();
        assert!((40..=150).contains(&sealed), "{sealed}");
    }
}
