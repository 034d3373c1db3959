//! The features of the piece that is to act, and of a square that it stands on or goes to.

use fogtable_rules::army::Rank;
use fogtable_rules::{Bitboard, Square};

use super::scene::{self, Scene};
use crate::features::{RowId, feature_blocks, level};
use crate::geometry::{BEARINGS, CELLS, around, beside, cell, rings, two_off};
use crate::prospects::{GOALS, RELATIONS};
use crate::routes::{Distances, Landmark};
use crate::soldier::{EXPOSURES, ROLES};
use crate::variant::{PIECE_VALUES, TROOPS};

/// The kinds of [`reach`].
pub(super) const REACHES: usize = 7;

feature_blocks! {
    scene::END;
    RANK[TROOPS, EXPOSURES];
    SUPREMACY[ROLES, 6, 2];
    RECENCY[3, 3, 3];
    GOAL[GOALS, ROLES, REACHES];
    FROM_FLAG[ROLES, REACHES];
    EXPOSED_TO[ROLES, EXPOSURES, 3];
    /// The tables of a square have a first half for where the piece is, and a second for where it goes.
    CELL[2, ROLES, CELLS];
    NEIGHBOUR[2, BEARINGS, RELATIONS, ROLES];
    /// The same neighbours by whether they know this piece.
    ONLOOKER[2, 3, RELATIONS, 2];
    NEWCOMER[2, 5, 5, 3];
    ESCORT[2, 2, TROOPS + 1, ROLES];
    COVER[2, 2, 3, 4];
    /// The material that it can expect to lose to the enemy that it fears most, and whether it is known.
    AT_RISK[2, 2, 7, 2];
    ROOM[2, 4, 3];
    QUARRY[2, 3, 4, 3, 2];
    ON_MINE[2, ROLES, 3, 2];
    BY_MINE[2, ROLES, 3];
    pub(super) const END;
}

/// One of the mover's troops.
#[derive(Clone, Copy)]
pub(super) struct Actor {
    pub(super) square: Square,
    pub(super) came_from: Square,
    pub(super) rank: Rank,
    pub(super) role: usize,
    pub(super) exposure: usize,
    /// Whether it moved last, or before that, or earlier.
    pub(super) recency: usize,
    pub(super) distances: Distances,
}

#[inline(always)]
pub(super) fn reach(steps: u8) -> usize {
    level(steps, [3, 5, 8, 12, 18, 100])
}

impl Actor {
    #[inline(always)]
    pub(super) fn new(scene: &Scene, square: Square) -> Self {
        let soldier = scene.own.soldier(square);
        Self {
            square,
            came_from: soldier.came_from,
            rank: soldier.rank,
            role: soldier.role(),
            exposure: soldier.exposure(),
            recency: scene.own.trail.movers.iter().position(|&at| at == Some(square)).unwrap_or(2),
            distances: scene.routes.from(square),
        }
    }

    #[inline(always)]
    pub(super) fn describe(&self, scene: &Scene, features: &mut Vec<RowId>) {
        let rank = self.rank.index();
        let role = self.role;
        let betters = level(scene.betters[rank], [0.3, 1.3, 2.3, 4.3, 8.3]);
        let [own, enemy] = [scene.own, scene.enemy].map(|force| force.trail.shuttles.min(2).into());
        features.extend([
            RANK.row([rank, self.exposure]),
            SUPREMACY.row([role, betters, usize::from(scene.enemy.expected[rank] > 0.5)]),
            EXPOSED_TO.row([role, self.exposure, scene.standing]),
            RECENCY.row([self.recency, own, enemy]),
            FROM_FLAG.row([role, reach(self.distances.to(Landmark::OwnFlag).saturating_add(1))]),
        ]);
        for goal in 0..GOALS {
            features.push(GOAL.row([goal, role, reach(self.distances.goal(goal, self.rank))]));
        }
        self.describe_square(scene, self.square, features);
    }

    /// What it would have round it on `square`, once any enemy there is gone.
    #[inline(always)]
    pub(super) fn describe_square(&self, scene: &Scene, square: Square, features: &mut Vec<RowId>) {
        let Scene { own, enemy, .. } = *scene;
        let rank = self.rank.index();
        let role = self.role;
        let half = usize::from(square != self.square);
        let is_known = usize::from(self.exposure == EXPOSURES - 1);
        features.push(CELL.row([
            half,
            role,
            cell(scene.battle.variant.field(), scene.side, square),
        ]));

        // The enemy that it fears most among those beside it, and among those two steps off.
        let mut feared = [(0.0, None); 2];
        let mut watched = Bitboard::EMPTY;
        for (bearing, &ring) in rings(square).iter().enumerate() {
            let foes = ring & if bearing == 0 { scene.enemies } else { enemy.moved };
            for foe in foes {
                let prospects = enemy.prospects(foe);
                let relation = prospects.relations[rank].into();
                let dread = prospects.dreads[rank];
                features.push(NEIGHBOUR.row([half, bearing, relation, role]));
                if bearing < 3 {
                    features.push(ONLOOKER.row([half, bearing, relation, is_known]));
                    if dread > feared[bearing.min(1)].0 {
                        feared[bearing.min(1)] = (dread, Some(foe));
                    }
                    if dread > 0.5 {
                        watched |= beside(foe);
                    }
                    if prospects.wins[rank] > 0.8 && enemy.moved.has(foe) {
                        features.push(self.quarry(scene, square, bearing, foe));
                    }
                }
            }
        }

        let comrades = own.troops - Bitboard::of(self.square);
        for (far, (dread, foe)) in feared.into_iter().enumerate() {
            let mut escort = TROOPS;
            for at in comrades & if far == 0 { beside(square) } else { two_off(square) } {
                escort = escort.min(own.soldier(at).rank.index());
            }
            features.push(ESCORT.row([half, far, escort, role]));
            if let Some(foe) = foe {
                let avenger = |at| enemy.prospects(foe).wins[own.soldier(at).rank.index()];
                let revenge = (beside(square) & comrades).map(avenger).fold(0.0, f32::max);
                features.push(COVER.row([
                    half,
                    far,
                    level(dread, [0.25, 0.75]),
                    level(revenge, [0.1, 0.6, 0.95]),
                ]));
                let risk = level(dread * PIECE_VALUES[rank], [1.5, 3.0, 6.0, 11.0, 20.0, 35.0]);
                features.push(AT_RISK.row([half, far, risk, is_known]));
            }
        }
        let exits = (beside(square) & scene.empty.with(self.square)) - watched;
        let danger = if feared[0].0 > 0.25 { 2 } else { usize::from(feared[1].0 > 0.25) };
        features.push(ROOM.row([half, exits.size().min(3) as usize, danger]));
        if scene.mines.has(square) {
            features.push(ON_MINE.row([half, role, danger, own.mines.found.has(square).into()]));
        } else if scene.mines.meets(beside(square)) {
            features.push(BY_MINE.row([half, role, danger]));
        }

        if let Some(foe) = scene.newcomer.filter(|foe| foe.steps_to(square) <= 5) {
            let across = usize::from(foe.file().abs_diff(square.file()).min(4));
            let along = usize::from(foe.row().abs_diff(square.row()).min(4));
            let odds = level(enemy.prospects(foe).wins[rank], [0.2, 0.85]);
            features.push(NEWCOMER.row([half, across, along, odds]));
        }
    }

    /// For a likely weaker enemy near `square`: its ways out, its worth, and whether it has a guard.
    #[inline(always)]
    fn quarry(&self, scene: &Scene, square: Square, bearing: usize, foe: Square) -> RowId {
        let rank = self.rank.index();
        let exits = (beside(foe) & scene.empty.with(self.square)) - beside(square).with(square);
        let is_guard = |at| scene.enemy.prospects(at).dreads[rank] > 0.2;
        QUARRY.row([
            usize::from(square != self.square),
            bearing,
            exits.size().min(3) as usize,
            level(scene.enemy.prospects(foe).gains[rank], [8.0, 20.0]),
            (around(foe) & scene.enemies).any(is_guard).into(),
        ])
    }
}
