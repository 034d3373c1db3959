//! Refereed games between the subject, with its own armies, and an opponent who is dealt others.

use anyhow::Result;
use fogtable_catalog::AnyGame;
use fogtable_rules::{Random, Seat, seeded};
use rayon::prelude::*;

use crate::score::Score;
use crate::subject::Subject;

/// Chooses the opponent's turn in one game.
pub type Opponent<'a> = Box<dyn FnMut(&AnyGame, Seat, &mut Random) -> String + 'a>;

/// The subject's own player, for either seat.
pub fn twin(subject: &Subject) -> Opponent<'_> {
    Box::new(|game, seat, random| {
        game.sight(seat).choose(&subject.effort(random)).expect("the seat is to act")
    })
}

/// The opponent's score. It changes seats after each game.
pub fn play<'a>(
    subject: &'a Subject,
    army: impl Fn(&mut Random) -> String + Sync,
    opponent: impl Fn() -> Opponent<'a> + Sync,
) -> Result<Score> {
    let play_one = |number: u32| {
        let random = &mut seeded(subject.effort.seed, number.into());
        let theirs = Seat::BOTH[number as usize % 2];
        let mut game = AnyGame::new(&subject.rules, Some(0));
        game.act(theirs.other(), &format!("setup {}", subject.own_army(random)))?;
        game.act(theirs, &format!("setup {}", army(random)))?;
        let mut players = [twin(subject), opponent()];
        while let Some(&seat) = game.to_act().first() {
            let action = players[usize::from(seat == theirs)](&game, seat, random);
            game.act_within_limit(seat, &action)?;
        }
        Ok(game.outcome().and_then(|outcome| outcome.winner).map(|winner| winner == theirs))
    };
    let results = (0..subject.games).into_par_iter().with_max_len(1).map(play_one);
    let results: Vec<Option<bool>> = results.collect::<Result<_>>()?;
    let count = |kind| results.iter().filter(|&&result| result == kind).count();
    Ok(Score([Some(true), None, Some(false)].map(count)))
}
