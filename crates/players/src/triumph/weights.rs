//! Written by `cargo run --release -p fogtable-players --example fit_triumph`.

use super::standing::Assets;
use super::urges::Urges;

#[rustfmt::skip]
pub(super) const URGES: Urges = [
     -0.34, // Attacking
     18.50, // Taking
    -17.35, // Losing
      3.51, // Unmasking
     13.21, // Breaching
     14.14, // Repelling
     22.84, // StoppingARunner
     -3.64, // MarchingAChampion
      1.51, // MarchingALion
     -0.30, // MarchingAMagician
     -5.57, // MarchingARoyal
      0.21, // MarchingATrickster
     16.70, // MarchingDeep
     -0.14, // MarchingWithALead
      8.41, // Running
      6.10, // WinningTheRace
     15.53, // BarringTheRoad
     22.04, // MeetingPrey
    -16.11, // LeavingPrey
    -22.25, // MeetingDanger
     21.61, // LeavingDanger
     11.97, // Hunting
     -8.47, // NearingAnIntruder
];

#[rustfmt::skip]
pub(super) const ASSETS: Assets = [
      0.64, // Material
      1.63, // LogOfMaterial
      0.37, // UnshownMaterial
      0.52, // TowersTried
      0.93, // NearnessToTheTowers
];
