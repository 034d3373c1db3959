//! The player's beliefs on records of army games, by their log-loss.
//!
//! Beside each figure is that of a player who only counts: who shares what is left of the army, and
//! of the bombs, among the places where it may be.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fogtable_catalog::AnyGame;
use fogtable_rules::Seat;

/// Neighbouring positions are much alike, so one in so many is measured.
const STRIDE: usize = 10;

/// The sums of the player's loss and of the counter's, in nats, and the number of guesses.
#[derive(Default)]
struct Loss(f64, f64, f64);

impl Loss {
    /// Takes the odds that each gave to the truth.
    fn add(&mut self, player: f32, counter: f32) {
        self.0 -= f64::from(player).ln();
        self.1 -= f64::from(counter).ln();
        self.2 += 1.0;
    }
}

pub fn report(paths: &[PathBuf]) -> Result<()> {
    let mut pieces = Loss::default();
    let mut bombs = Loss::default();
    for path in paths {
        let record = fogtable_records::read_bytes(path).and_then(|it| fogtable_records::read(&it));
        let record = record.with_context(|| path.display().to_string())?;
        let history = record.game.history();
        for count in (history.setup_count()..history.plays.len()).step_by(STRIDE) {
            let game =
                history.replay_first(count).ok().context("a record that was read replays")?;
            for seat in Seat::BOTH {
                measure_pieces(&game, seat, &mut pieces);
                measure_bombs(&game, seat, &mut bombs);
            }
        }
    }
    for (name, Loss(player, counter, guesses)) in [("pieces", pieces), ("squares", bombs)] {
        if guesses > 0.0 {
            let [player, counter] = [player, counter].map(|sum| sum / guesses);
            println!("{guesses} hidden {name}: log-loss {player:.3}, and by counting {counter:.3}");
        }
    }
    Ok(())
}

fn measure_pieces(game: &AnyGame, seat: Seat, loss: &mut Loss) {
    let mut beliefs = game.beliefs(seat);
    beliefs.retain(|belief| belief.odds.len() > 1);
    let mut left = BTreeMap::<&str, f32>::new();
    for (rank, odds) in beliefs.iter().flat_map(|belief| &belief.odds) {
        *left.entry(rank).or_default() += odds;
    }
    for belief in &beliefs {
        let truth = belief.odds.iter().find(|(rank, _)| Some(rank) == belief.truth.as_ref());
        let (rank, odds) = truth.expect("the truth is never ruled out");
        let possible: f32 = belief.odds.iter().map(|(rank, _)| left[rank.as_str()]).sum();
        loss.add(*odds, left[rank.as_str()] / possible);
    }
}

fn measure_bombs(game: &AnyGame, seat: Seat, loss: &mut Loss) {
    let mut beliefs = game.beliefs(seat);
    let owners = game.diagram(seat.other().into());
    beliefs.retain(|belief| belief.bomb > 0.0 && belief.bomb < 0.999);
    let share = beliefs.iter().map(|belief| belief.bomb).sum::<f32>() / beliefs.len() as f32;
    for belief in &beliefs {
        let mut cells = owners.rows.iter().flatten();
        match cells.any(|cell| cell.is_mined && cell.square.to_string() == belief.place) {
            true => loss.add(belief.bomb, share),
            false => loss.add(1.0 - belief.bomb, 1.0 - share),
        }
    }
}
