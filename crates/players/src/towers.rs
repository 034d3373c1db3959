use fogtable_rules::Random;
use fogtable_rules::junior::{Prize, TowerState};
use rand::seq::SliceRandom;

/// What a Junior army's towers might hide.
pub(crate) fn guess_prizes(towers: [TowerState; 3], random: &mut Random) -> [Prize; 3] {
    let mut unseen = Vec::from(Prize::ALL);
    unseen.retain(|&prize| towers.iter().all(|tower| tower.prize != Some(prize)));
    unseen.shuffle(random);
    towers.map(|tower| tower.prize.or_else(|| unseen.pop()).expect("each tower has a prize"))
}
