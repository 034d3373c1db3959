//! Each stepper, held to a referee and a composer that play beside it.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Match, json};
use crate::classic::{self, Barrage};
use crate::four::{self, Four, Rows};
use crate::fox::{self, Fox};
use crate::quest::{self, Quest};
use crate::tensors::{Composer, Layout, Packing, Sheet, Stepper, Stepping, Tensors};
use crate::{Ending, NoDice, Outcome, Random, Seat, open, seeded};

fn hold_to_a_referee<G: Tensors>(mut stepper: impl Stepping<G> + Packing, options: &G::Options) {
    let random = &mut seeded(1, 0);
    let layout = Layout::of::<G>(options);
    for _ in 0..2 {
        let mut game = Match::<G>::new(options);
        while game.outcome().is_none() {
            let seat = game.seat();
            let view = game.view(seat);
            let mut composer = Composer::<G>::new(options, view);
            assert_eq!((stepper.seat(), stepper.outcome()), (seat, None));
            // A comparison is slow, so most moments of a long game go without one.
            if random.random_ratio(4, 4 + stepper.actions() as u32) {
                assert_eq!(json(&stepper.view()), json(view));
                assert_same_steps(&mut stepper, &composer);
                assert_same_observation(&stepper, &composer, view, &layout);
            }

            let actions = stepper.actions();
            let action = play_one(&mut stepper, &mut composer, view, random);
            game.0.act(seat, &action, random).unwrap();
            assert_eq!(stepper.actions(), actions + 1);
        }
        assert_eq!(stepper.outcome(), game.outcome());
        assert_eq!(stepper.steps().len(), 0);
        assert_eq!(json(&stepper.view()), json(game.view(stepper.seat())));
        stepper.restart();
        assert_eq!(stepper.actions(), 0);
    }
}

/// Plays a random action, by its steps or by its text, and gives the text.
fn play_one<G: Tensors>(
    stepper: &mut impl Stepping<G>,
    composer: &mut Composer<G>,
    view: &G::View,
    random: &mut Random,
) -> String {
    let mut steps = Vec::new();
    let action = loop {
        let step = *Vec::from_iter(composer.steps()).choose(random).unwrap();
        steps.push(step);
        if let Some(action) = composer.take(view, step).unwrap() {
            break action.to_string();
        }
    };
    let is_by_text = random.random();
    let dice = &mut random.clone();
    if is_by_text {
        stepper.act(&action, dice).unwrap();
    } else {
        steps.into_iter().for_each(|step| stepper.step(step, dice).unwrap());
    }
    action
}

fn assert_same_steps<G: Tensors>(stepper: &mut impl Stepping<G>, composer: &Composer<G>) {
    let steps = Vec::from_iter(composer.steps());
    assert_eq!(Vec::from_iter(stepper.steps()), steps);
    assert_eq!(stepper.steps().len(), steps.len());
    for place in 0..steps.len() + 2 {
        assert_eq!(stepper.steps().nth(place), steps.get(place).copied());
    }

    let mut mask = vec![true; G::STEPS];
    stepper.write_mask(&mut mask);
    assert_eq!(mask.iter().filter(|&&is_legal| is_legal).count(), steps.len());
    assert!(steps.iter().all(|&step| mask[step] && stepper.allows(step)));

    let masked = (0..).find(|step| !steps.contains(step)).unwrap();
    for step in [masked, G::STEPS, G::STEPS + 1] {
        assert!(!stepper.allows(step));
        assert_eq!(stepper.step(step, &mut NoDice).unwrap_err().code, "masked_out");
    }
}

fn assert_same_observation<G: Tensors>(
    stepper: &(impl Stepping<G> + Packing),
    composer: &Composer<G>,
    view: &G::View,
    layout: &Layout,
) {
    let mut expected = vec![0; layout.size()];
    composer.observe(view, &mut expected);

    let mut plain = vec![u8::MAX; layout.size()];
    stepper.observe(&mut plain);
    assert_eq!(plain, expected);

    let area = layout.shape[1] * layout.shape[2];
    let mut packed = vec![u8::MAX; layout.packed_planes() * area];
    stepper.observe_packed(&mut packed);
    assert_eq!(packed, pack(&expected, layout, area));
}

/// Puts eight planes of ones and zeros in one, as the manual says.
fn pack(observation: &[u8], layout: &Layout, area: usize) -> Vec<u8> {
    let mut planes = observation.chunks(area);
    let mut packed = Vec::new();
    for group in &layout.groups {
        for (number, plane) in planes.by_ref().take(group.count).enumerate() {
            let bit = if group.high == 1 { number % 8 } else { 0 };
            if bit == 0 {
                packed.resize(packed.len() + area, 0);
            }
            let start = packed.len() - area;
            packed[start..].iter_mut().zip(plane).for_each(|(byte, cell)| *byte |= cell << bit);
        }
    }
    packed
}

#[test]
fn barrage() {
    let options = classic::Options { quiet_limit: 40, ..Default::default() };
    hold_to_a_referee(Stepper::<Barrage>::new(options), &options);
}

#[test]
fn quest() {
    let options = quest::Options::default();
    hold_to_a_referee(Stepper::<Quest>::new(options), &options);
}

#[test]
fn fox() {
    let options = fox::Options::default();
    hold_to_a_referee::<Fox>(open::Stepper::new(options), &options);
}

#[test]
fn four() {
    for rows in Rows::ALL {
        let options = rows.into();
        hold_to_a_referee::<Four>(four::Stepper::new(&options), &options);
    }
}

#[test]
fn four_to_a_full_board() {
    let start = "wbwbwb/wbwbwb/bwbwbw/bwbwbw/wbwbwb/wbwbwb/bwb";
    let options = serde_json::from_str(&format!(r#"{{"rows": 6, "start": "{start}"}}"#)).unwrap();
    hold_to_a_referee::<Four>(four::Stepper::new(&options), &options);
}

#[test]
fn four_is_won_by_two_lines_that_begin_in_one_cell() {
    let mut stepper = four::Stepper::new(&Rows::ALL[0].into());
    for file in [1, 6, 2, 2, 3, 3, 1, 3, 2, 6, 3, 6, 0] {
        assert_eq!(stepper.outcome(), None);
        stepper.step(file, &mut NoDice).unwrap();
    }
    assert_eq!(stepper.outcome(), Some(Outcome::win(Seat::First, Ending::Row)));
}

#[test]
fn a_packed_flag_is_written_and_rubbed_out_without_touching_others() {
    let mut cells = [0; 6];
    let mut planes = Sheet::blank_packed(&mut cells, 3).flags("flags", 16);
    for plane in [0, 3, 9, 10, 15] {
        planes.set(plane, 1, 1);
    }
    planes.set(3, 1, 0);
    planes.set(10, 1, 0);
    assert_eq!(cells, [0, 0b1, 0, 0, 0b1000_0010, 0]);
}
