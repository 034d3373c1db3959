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
    /// It plays by the policy, with a beginner's faults or without.
    Instinct(Faults),
    /// It tries the policy's best turns in guessed positions.
    Search,
}

/// How many turns strength 5 has the policy weigh, for one of its own.
pub(super) const FULL_WORK: u64 = 1_500_000;

const fn instinct(setups: usize, foresight: u8, faults: Faults) -> Preset {
    Preset { setups, foresight, manner: Manner::Instinct(faults) }
}

pub(super) const PRESETS: [Preset; 5] = [
    instinct(1, 1, Faults { forgetfulness: 0.9, greed: 6.0, short_sight: 0.9, whim: 2.5 }),
    instinct(2, 1, Faults { forgetfulness: 0.6, greed: 4.0, short_sight: 0.5, whim: 1.9 }),
    instinct(8, 2, Faults { forgetfulness: 0.3, greed: 2.0, short_sight: 0.0, whim: 1.4 }),
    instinct(8, 3, Faults { forgetfulness: 0.0, greed: 0.0, short_sight: 0.0, whim: 1.0 }),
    Preset { setups: 8, foresight: 5, manner: Manner::Search },
];
