//! The figures behind the set-up adviser's remarks.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use fogtable_players::adviser::advise;

use crate::armies::read_list;
use crate::subject::Subject;

pub fn report(subject: &Subject, lists: &[PathBuf]) -> Result<()> {
    for path in lists {
        let armies = read_list(subject, path)?;
        let mut counts = BTreeMap::new();
        let advice =
            armies.iter().filter_map(|army| advise(subject.rules.listing().id, &army.setup));
        for remark in advice.flat_map(|advice| advice.remarks) {
            *counts.entry(remark.code).or_insert(0) += 1;
        }
        for (code, count) in counts {
            println!(
                "{code}: {:.1}% of {}",
                100.0 * f64::from(count) / armies.len() as f64,
                armies.len()
            );
        }
    }
    Ok(())
}
