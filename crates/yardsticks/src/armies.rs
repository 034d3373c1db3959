//! The subject against its twin, who is dealt other armies. Above a half, those armies trick it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fogtable_records::setups::{self, Entry};
use fogtable_rules::{Random, seeded};
use fogtable_trainer::Armies;
use rand::seq::IndexedRandom;

use crate::matches::{self, twin};
use crate::subject::{ArmyGame, Subject};

const ODD_ARMIES: u64 = 20;
/// Bombs across the front, with the high ranks hidden behind them.
const FRONT_ROW_BOMBS: &str = "FB78868978/B765S89597/4632991345/BB94B6959B";

pub fn report_odd(subject: &Subject) -> Result<()> {
    // The trainer's seeds are small numbers, so it has drawn none of these.
    let odd =
        (0..ODD_ARMIES).map(|n| subject.army(Armies::Odd, &mut seeded(!subject.effort.seed, n)));
    let known = (subject.game == ArmyGame::Classic).then(|| FRONT_ROW_BOMBS.to_owned());
    for army in known.into_iter().chain(odd) {
        println!("{army}: {}", matches::play(subject, |_| army.clone(), || twin(subject))?);
    }
    Ok(())
}

pub fn report_lists(subject: &Subject, paths: &[PathBuf]) -> Result<()> {
    for path in paths {
        let place = path.display();
        let list = read_list(subject, path)?;
        let army = |random: &mut Random| list.choose(random).expect("there are some").setup.clone();
        println!("The armies of {place}: {}", matches::play(subject, army, || twin(subject))?);
    }
    Ok(())
}

pub fn read_list(subject: &Subject, path: &Path) -> Result<Vec<Entry>> {
    let list =
        fogtable_records::read_bytes(path).and_then(|bytes| setups::read(&subject.rules, &bytes));
    list.with_context(|| path.display().to_string())
}
