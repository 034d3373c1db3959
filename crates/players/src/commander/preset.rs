use super::instinct::Faults;

/// How one strength thinks.
pub(super) struct Preset {
    /// How many set-ups it draws to choose from.
    pub(super) setups: usize,
    /// The most turns of its own in which it sees that it can force the capture of a known Flag.
    pub(super) foresight: u8,
    pub(super) manner: Manner,
}

pub(super) enum Manner {
    /// It plays by the policy, with a beginner's faults.
    Instinct(Faults),
    /// It tries the policy's best turns in guessed positions, until it has weighed `work` turns.
    Search { work: u64 },
}

pub(super) const PRESETS: [Preset; 5] = [
    Preset {
        setups: 1,
        foresight: 1,
        manner: Manner::Instinct(Faults {
            forgetfulness: 1.0,
            oversight: 0.7,
            greed: 12.0,
            short_sight: 0.9,
            whim: 6.0,
        }),
    },
    Preset {
        setups: 2,
        foresight: 1,
        manner: Manner::Instinct(Faults {
            forgetfulness: 0.5,
            oversight: 0.33,
            greed: 4.0,
            short_sight: 0.5,
            whim: 2.0,
        }),
    },
    Preset {
        setups: 8,
        foresight: 2,
        manner: Manner::Instinct(Faults {
            forgetfulness: 0.2,
            oversight: 0.0,
            greed: 2.0,
            short_sight: 0.0,
            whim: 1.6,
        }),
    },
    Preset { setups: 8, foresight: 3, manner: Manner::Search { work: 8_000 } },
    Preset { setups: 8, foresight: 5, manner: Manner::Search { work: 1_500_000 } },
];
