//! Networks were trained on the observations and steps of release d904833, and bots read its events.
//!
//! Each checksum here is what this file gives in that release. Do not renew one to make it pass.

use crc32fast::Hasher;
use rand::seq::IndexedRandom;

use crate::classic::{Barrage, Classic, Duel};
use crate::electronic::Electronic;
use crate::four::Four;
use crate::fox::Fox;
use crate::quest::Quest;
use crate::sneak::Sneak;
use crate::tensors::{Composer, Layout, Tensors};
use crate::triumph::Triumph;
use crate::{Random, Referee, Seat, View, Viewer, seeded};

/// Of all that programs are given in some random `games`. The `options` are JSON.
fn checksum<G: Tensors>(options: &str, games: u64) -> u32 {
    let options = serde_json::from_str(options).unwrap();
    let layout = Layout::of::<G>(&options);
    let mut hasher = Hasher::new();
    hasher.update(&serde_json::to_vec(&layout).unwrap());
    for seed in 0..games {
        let random = &mut seeded(seed, 0);
        let mut referee = Referee::<G>::new(&options);
        while let Some(seat) = Seat::BOTH.into_iter().find(|&it| referee.view(it).is_to_act(it)) {
            let action = compose::<G>(&options, &layout, referee.view(seat), random, &mut hasher);
            referee.act(seat, &action.to_string(), random).unwrap();
        }
        for viewer in Viewer::ALL {
            hasher.update(&serde_json::to_vec(referee.events(viewer)).unwrap());
            let view = referee.view(viewer);
            take_in(&Composer::<G>::new(&options, view), &layout, view, &mut hasher);
        }
    }
    hasher.finalize()
}

/// Takes steps by chance until they make an action.
fn compose<G: Tensors>(
    options: &G::Options,
    layout: &Layout,
    view: &G::View,
    random: &mut Random,
    hasher: &mut Hasher,
) -> G::Action {
    let mut composer = Composer::<G>::new(options, view);
    loop {
        let steps = take_in(&composer, layout, view, hasher);
        if let Some(action) = composer.take(view, *steps.choose(random).unwrap()).unwrap() {
            return action;
        }
    }
}

/// Adds the observation and the named steps to the checksum, and gives the steps in order.
fn take_in<G: Tensors>(
    composer: &Composer<G>,
    layout: &Layout,
    view: &G::View,
    hasher: &mut Hasher,
) -> Vec<usize> {
    let mut observation = vec![0; layout.size()];
    composer.observe(view, &mut observation);
    hasher.update(&observation);

    let mut named_steps = Vec::from_iter(composer.named_steps());
    named_steps.sort();
    hasher.update(format!("{named_steps:?}").as_bytes());
    named_steps.into_iter().map(|(step, _)| step).collect()
}

#[test]
fn barrage() {
    let options = r#"{"two_squares": 1, "more_squares": true, "scout_strike": false,
        "aggressor": true, "silent_defense": true, "quiet_limit": 90}"#;
    assert_eq!(checksum::<Barrage>(options, 2), 0x648f_471f);
}

#[test]
fn duel() {
    let options = r#"{"two_squares": 2, "more_squares": false, "scout_strike": true,
        "aggressor": false, "silent_defense": true, "quiet_limit": 0}"#;
    assert_eq!(checksum::<Duel>(options, 1), 0xb35c_0ce8);
}

#[test]
fn classic() {
    let options = r#"{"two_squares": 3, "more_squares": true, "scout_strike": true,
        "aggressor": false, "silent_defense": false, "quiet_limit": 40}"#;
    assert_eq!(checksum::<Classic>(options, 2), 0x60f3_10df);
}

#[test]
fn electronic() {
    for (skill, expected) in [(1, 0x02f9_1ef6), (2, 0xf15e_340d), (3, 0xa634_338e)] {
        let options = format!(r#"{{"skill": {skill}, "quiet_limit": 30}}"#);
        assert_eq!(checksum::<Electronic>(&options, 1), expected, "skill {skill}");
    }
}

#[test]
fn quest() {
    for (dice, expected) in [("auto", 0x513a_adc4), ("manual", 0x16c3_97bb)] {
        let options = format!(r#"{{"army": "54443333222211GG", "dice": "{dice}"}}"#);
        assert_eq!(checksum::<Quest>(&options, 2), expected, "{dice}");
    }
}

#[test]
fn triumph() {
    let options = r#"{"army": "5544433332221GGG", "quiet_limit": 200}"#;
    assert_eq!(checksum::<Triumph>(options, 3), 0x2ec2_da9e);
}

#[test]
fn four() {
    for (rows, expected) in [(6, 0x2459_9157), (7, 0xc4f5_fc25), (8, 0x8d04_1dae)] {
        let options = format!(r#"{{"rows": {rows}, "start": "-/-/-/w/-/-/-"}}"#);
        assert_eq!(checksum::<Four>(&options, 5), expected, "{rows} rows");
    }
}

#[test]
fn fox() {
    assert_eq!(checksum::<Fox>(r#"{"start": "b8 d8 f8 h8/-/fox"}"#, 5), 0xfd9b_3f68);
}

#[test]
fn sneak() {
    assert_eq!(checksum::<Sneak>(r#"{"upsets": "A>K 2>9"}"#, 2), 0xb1bd_7d8a);
}
