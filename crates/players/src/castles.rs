//! A set-up that both Junior games use.

use fogtable_rules::Random;
use fogtable_rules::junior::{Cast, FIELD, Prize, Role, Setup};
use rand::seq::SliceRandom;

/// A set-up by chance, but with the guardians in the two back rows.
pub(crate) fn with_guardians_behind(cast: Cast, random: &mut Random) -> Setup {
    let mut roles = cast.roles();
    roles.shuffle(random);
    roles.sort_by_key(|&role| role != Role::Guardian);
    roles[..2 * usize::from(FIELD.files())].shuffle(random);
    let mut prizes = Prize::ALL;
    prizes.shuffle(random);
    Setup::new(cast, roles, prizes).expect("it is the cast, in another order")
}
