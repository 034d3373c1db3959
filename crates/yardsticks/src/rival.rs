//! Matches in the arena against other programs, such as an earlier release.

use anyhow::{Result, ensure};
use fogtable_arena::{Contestant, Plan, Tournament};
use fogtable_players::{Strength, Work};

use crate::score::Score;
use crate::subject::Subject;

pub fn report(subject: &Subject, rivals: &[Contestant]) -> Result<()> {
    for rival in rivals {
        let plan = Plan::new(&subject.rules, vec![rival.clone(), contestant(subject)?]);
        let plan = Plan { games: subject.games, seed: subject.effort.seed, ..plan };
        let report = Tournament::new(plan)?.run(|_, _| Ok(()))?;
        let pairing = &report.pairings[0];
        let score = [pairing.score.wins, pairing.score.draws, pairing.score.losses];
        let score = Score(score.map(|count| count as usize));
        println!("{}: {score}, and {} forfeits", pairing.players[0], pairing.forfeits);
    }
    Ok(())
}

fn contestant(subject: &Subject) -> Result<Contestant> {
    let effort = &subject.effort;
    if effort.strength == Strength::BEST {
        return Ok(format!("work:{}", effort.work).parse()?);
    }
    ensure!(effort.work == Work::USUAL, "the arena changes the work of strength 5 alone");
    Ok(format!("strength:{}", effort.strength).parse()?)
}
