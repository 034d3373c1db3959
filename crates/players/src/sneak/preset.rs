/// What one strength does.
pub(super) struct Preset {
    /// How many games it plays out to choose one order.
    pub playouts: u64,
    /// The chance that it takes any of its candidates without thinking.
    pub slip: f64,
    /// How many places a card may stray from its best place in a Barracks.
    pub disorder: u32,
}

pub(super) const PRESETS: [Preset; 5] = [
    Preset { playouts: 8, slip: 0.45, disorder: 40 },
    Preset { playouts: 40, slip: 0.12, disorder: 10 },
    Preset { playouts: 600, slip: 0.0, disorder: 2 },
    Preset { playouts: 4_000, slip: 0.0, disorder: 2 },
    Preset { playouts: 24_000, slip: 0.0, disorder: 2 },
];
