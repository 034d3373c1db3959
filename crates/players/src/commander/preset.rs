use fogtable_rules::classic::Edition;
use fogtable_tactician::Variant;

use super::beginner::Faults;
use crate::Strength;

/// How one strength thinks.
pub(super) struct Preset {
    /// How far its set-ups stray from those of most merit, toward people's habits.
    pub(super) setup_temperature: f32,
    /// The most turns of its own in which it sees that it can force the capture of a known Flag.
    pub(super) foresight: u8,
    pub(super) manner: Manner,
}

pub(super) enum Manner {
    /// It plays by the policy, with a beginner's faults.
    Beginner(Faults),
    /// It tries the policy's best turns in guessed positions, until it has weighed `work` turns.
    Search { work: u64 },
}

pub(super) fn preset_for(strength: Strength, variant: &Variant) -> &'static Preset {
    let is_for_child =
        strength == Strength::ALL[0] && matches!(variant, Variant::Board(Edition::Duel, _));
    if is_for_child { &PLAYMATE } else { strength.pick(&PRESETS) }
}

/// Strength 1 of Junior Duel. It comes forward and fights whatever moves, but is slow to look for the Flag.
const PLAYMATE: Preset = Preset {
    setup_temperature: 0.4,
    foresight: 1,
    manner: Manner::Beginner(Faults {
        forgetfulness: 1.0,
        oversight: 0.7,
        greed: 36.0,
        alertness: 0.0,
        short_sight: 0.9,
        timidity: 0.97,
        temperature: 20.0,
    }),
};

const PRESETS: [Preset; 5] = [
    Preset {
        setup_temperature: f32::INFINITY,
        foresight: 1,
        manner: Manner::Beginner(Faults {
            forgetfulness: 1.0,
            oversight: 0.7,
            greed: 12.0,
            alertness: 0.0,
            short_sight: 0.9,
            timidity: 0.0,
            temperature: 6.0,
        }),
    },
    Preset {
        setup_temperature: 0.12,
        foresight: 1,
        manner: Manner::Beginner(Faults {
            forgetfulness: 0.5,
            oversight: 0.33,
            greed: 4.0,
            alertness: 0.0,
            short_sight: 0.5,
            timidity: 0.0,
            temperature: 2.0,
        }),
    },
    Preset {
        setup_temperature: 0.03,
        foresight: 2,
        manner: Manner::Beginner(Faults {
            forgetfulness: 0.2,
            oversight: 0.0,
            greed: 2.0,
            alertness: 1.0,
            short_sight: 0.0,
            timidity: 0.0,
            temperature: 1.2,
        }),
    },
    Preset { setup_temperature: 0.02, foresight: 3, manner: Manner::Search { work: 2_000 } },
    Preset { setup_temperature: 0.01, foresight: 5, manner: Manner::Search { work: 1_500_000 } },
];
