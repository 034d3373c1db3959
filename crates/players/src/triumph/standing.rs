//! Triumph's value: a logistic model of who wins a guessed battle.

use std::array::from_fn;

use fogtable_rules::Bitboard;
use fogtable_rules::army::Side;
use fogtable_rules::junior::Role;
use strum::{EnumCount, VariantArray};

use super::road::Road;
use super::skirmish::{Skirmish, WORTHS};

/// Something that a side has more or less of.
#[derive(Clone, Copy, Debug, EnumCount, VariantArray)]
pub(super) enum Asset {
    Material,
    LogOfMaterial,
    UnshownMaterial,
    TowersTried,
    NearnessToTheTowers,
}

/// A number for each [`Asset`].
pub(super) type Assets = [f32; Asset::COUNT];

/// How much more `side` has of each asset than its enemy.
pub(super) fn leads(skirmish: &Skirmish, side: Side) -> Assets {
    let lead = |asset| amount(skirmish, side, asset) - amount(skirmish, side.enemy(), asset);
    from_fn(|n| lead(Asset::VARIANTS[n]))
}

/// The expected score of a side with these `leads`.
pub(super) fn chances(leads: &Assets, weights: &Assets) -> f32 {
    let logit: f32 = leads.iter().zip(weights).map(|(lead, weight)| lead * weight).sum();
    1.0 / (1.0 + libm::expf(-logit))
}

fn amount(skirmish: &Skirmish, side: Side, asset: Asset) -> f32 {
    let front = skirmish.position.front();
    let material = |castles: Bitboard| -> f32 {
        let roles = castles.map(|square| skirmish.position.role_at(square));
        roles.filter(|&role| role != Role::Guardian).map(|role| WORTHS[role.index()]).sum()
    };
    match asset {
        Asset::Material => material(front.castles[side]),
        Asset::LogOfMaterial => libm::logf(material(front.castles[side]) + 0.1),
        Asset::UnshownMaterial => material(front.castles[side] - skirmish.shown),
        Asset::TowersTried => {
            front.towers[side.enemy()].iter().filter(|it| it.opened).count() as f32
        }
        Asset::NearnessToTheTowers => Road::of(front, side).map_or(0.0, |road| road.nearness()),
    }
}
