use fogtable_rules::army::Side;
use fogtable_rules::junior::Role;
use fogtable_rules::quest::View;
use fogtable_rules::{Bitboard, Random, Square};
use rand::RngExt;
use rand::seq::SliceRandom;

/// What the player has in mind of the enemy's castles. It is small, to be copied for each dig.
#[derive(Clone, Copy)]
pub(super) struct Memory {
    pub(super) owner: Side,
    pub(super) standing: Bitboard,
    known: [Option<Role>; Square::SLOTS],
    /// The castles that were put back after the trap. They and the rest hide different roles.
    restored: Bitboard,
    /// How many of each role are among the castles not known: the first set-up's, and the restored.
    hidden: [[u8; Role::ALL.len()]; 2],
}

impl Memory {
    /// Each castle that was shown is remembered with odds of `retention` for each turn since.
    pub(super) fn recall(view: &View, owner: Side, retention: f64, random: &mut Random) -> Self {
        let realm = &view.realms[owner];
        let count =
            |roles: &[Role], role| roles.iter().filter(|&&other| other == role).count() as u8;
        let shown: Vec<Role> = realm.castles.iter().filter_map(|castle| castle.role).collect();
        let restored = Role::ALL.map(|role| count(&realm.restored_unseen, role));
        let first = Role::ALL.map(|role| {
            let elsewhere =
                count(&shown, role) + count(&realm.removed, role) + restored[role.index()];
            view.options.army.count(role) as u8 - elsewhere
        });
        let mut memory = Self {
            owner,
            standing: realm.standing(),
            known: [None; Square::SLOTS],
            restored: realm.castles.iter().filter(|c| c.restored).map(|c| c.square).collect(),
            hidden: [first, restored],
        };
        for castle in &realm.castles {
            let (Some(role), Some(turn)) = (castle.role, castle.shown) else { continue };
            if (turn..view.turns).all(|_| random.random_bool(retention)) {
                memory.known[castle.square.index()] = Some(role);
            } else {
                memory.hidden[usize::from(castle.restored)][role.index()] += 1;
            }
        }
        memory
    }

    pub(super) fn knows(&self, square: Square) -> bool {
        self.known[square.index()].is_some()
    }

    /// The odds that the castle on `square` has `role`.
    pub(super) fn odds(&self, square: Square, role: Role) -> f32 {
        if let Some(known) = self.known[square.index()] {
            return f32::from(known == role);
        }
        let hidden = self.hidden[self.batch(square)];
        f32::from(hidden[role.index()]) / f32::from(hidden.iter().sum::<u8>())
    }

    /// Notes a peek that showed `role`, while the die showed `face`.
    pub(super) fn peek(&mut self, square: Square, role: Role, face: Role) {
        if self.known[square.index()].replace(role).is_none() {
            self.hidden[self.batch(square)][role.index()] -= 1;
        }
        if role == face {
            self.standing -= Bitboard::of(square);
        }
    }

    /// A role for every standing castle, which agrees with all that is remembered.
    pub(super) fn guess(&self, random: &mut Random) -> [Option<Role>; Square::SLOTS] {
        let mut roles = self.known;
        for (batch, hidden) in self.hidden.iter().enumerate() {
            let copies = |role: Role| std::iter::repeat_n(role, hidden[role.index()].into());
            let mut unseen: Vec<Role> = Role::ALL.into_iter().flat_map(copies).collect();
            unseen.shuffle(random);
            let squares = self.standing.filter(|&s| !self.knows(s) && self.batch(s) == batch);
            squares.zip(unseen).for_each(|(square, role)| roles[square.index()] = Some(role));
        }
        roles
    }

    fn batch(&self, square: Square) -> usize {
        self.restored.has(square).into()
    }
}
