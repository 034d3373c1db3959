use crate::army::Temper;

/// How one strength thinks.
pub(super) struct Preset {
    pub(super) temper: Temper,
    /// The odds, each turn, of overlooking what its Scouts could strike from afar.
    pub(super) short_sight: f64,
    /// Its looks ahead, each at the best turns of the one before.
    pub(super) rounds: &'static [Round],
}

/// One look ahead.
pub(super) struct Round {
    /// How many of the best turns so far are looked at.
    pub(super) turns: usize,
    /// In how many guessed positions each is tried.
    pub(super) samples: u64,
    /// How many turns of manoeuvre follow it, before strikes alone are played out.
    pub(super) depth: u8,
}

const EVERY_TURN: usize = usize::MAX;

pub(super) const PRESETS: [Preset; 5] = [
    Preset {
        temper: Temper {
            forgetfulness: 0.8,
            vigilance: 0.1,
            ambition: 0.1,
            caution: 0.4,
            wariness: 0.0,
            whim: 6.0,
        },
        short_sight: 0.9,
        rounds: &[],
    },
    Preset {
        temper: Temper {
            forgetfulness: 0.4,
            vigilance: 0.5,
            ambition: 0.5,
            caution: 0.7,
            wariness: 0.2,
            whim: 3.5,
        },
        short_sight: 0.5,
        rounds: &[],
    },
    Preset {
        temper: Temper {
            forgetfulness: 0.15,
            vigilance: 1.0,
            ambition: 1.0,
            caution: 1.0,
            wariness: 0.3,
            whim: 2.5,
        },
        short_sight: 0.0,
        rounds: &[Round { turns: EVERY_TURN, samples: 3, depth: 0 }],
    },
    Preset {
        temper: Temper {
            forgetfulness: 0.0,
            vigilance: 1.0,
            ambition: 1.0,
            caution: 1.0,
            wariness: 0.6,
            whim: 1.5,
        },
        short_sight: 0.0,
        rounds: &[Round { turns: EVERY_TURN, samples: 8, depth: 0 }],
    },
    Preset {
        temper: Temper {
            forgetfulness: 0.0,
            vigilance: 1.0,
            ambition: 1.0,
            caution: 1.0,
            wariness: 0.85,
            whim: 0.2,
        },
        short_sight: 0.0,
        rounds: &[
            Round { turns: EVERY_TURN, samples: 12, depth: 0 },
            Round { turns: 8, samples: 24, depth: 3 },
        ],
    },
];
