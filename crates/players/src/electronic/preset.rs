/// How one strength thinks.
pub(super) struct Preset {
    /// The odds, each turn, of forgetting what is known of an enemy piece.
    pub(super) forgetfulness: f64,
    /// The odds, each turn, of overlooking what its Scouts could strike from afar.
    pub(super) short_sight: f64,
    /// How much it cares for its Flag, from zero to one.
    pub(super) vigilance: f32,
    /// How much it wants the enemy's Flag, from zero to one. A beginner would rather take pieces.
    pub(super) ambition: f32,
    /// How much its own losses count beside the enemy's.
    pub(super) caution: f32,
    /// The odds that it gives a stronger enemy of striking a piece that comes alongside.
    pub(super) wariness: f32,
    /// The most points that chance adds to a turn.
    pub(super) whim: f32,
    /// Its looks ahead, each at the best turns of the one before.
    pub(super) rounds: &'static [Round],
}

/// One look ahead.
pub(super) struct Round {
    /// How many of the best turns so far are looked at.
    pub(super) turns: usize,
    /// In how many guessed positions each is tried.
    pub(super) samples: u16,
    /// How many turns of manoeuvre follow it, before strikes alone are played out.
    pub(super) depth: u8,
}

const EVERY_TURN: usize = usize::MAX;

pub(super) const PRESETS: [Preset; 5] = [
    Preset {
        forgetfulness: 0.8,
        short_sight: 0.9,
        vigilance: 0.1,
        ambition: 0.1,
        caution: 0.4,
        wariness: 0.0,
        whim: 6.0,
        rounds: &[],
    },
    Preset {
        forgetfulness: 0.4,
        short_sight: 0.5,
        vigilance: 0.5,
        ambition: 0.5,
        caution: 0.7,
        wariness: 0.2,
        whim: 3.5,
        rounds: &[],
    },
    Preset {
        forgetfulness: 0.15,
        short_sight: 0.0,
        vigilance: 1.0,
        ambition: 1.0,
        caution: 1.0,
        wariness: 0.3,
        whim: 2.5,
        rounds: &[Round { turns: EVERY_TURN, samples: 3, depth: 0 }],
    },
    Preset {
        forgetfulness: 0.0,
        short_sight: 0.0,
        vigilance: 1.0,
        ambition: 1.0,
        caution: 1.0,
        wariness: 0.6,
        whim: 1.5,
        rounds: &[Round { turns: EVERY_TURN, samples: 8, depth: 0 }],
    },
    Preset {
        forgetfulness: 0.0,
        short_sight: 0.0,
        vigilance: 1.0,
        ambition: 1.0,
        caution: 1.0,
        wariness: 0.85,
        whim: 0.2,
        rounds: &[
            Round { turns: EVERY_TURN, samples: 12, depth: 0 },
            Round { turns: 8, samples: 24, depth: 3 },
        ],
    },
];
