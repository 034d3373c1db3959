use std::sync::LazyLock;

use fogtable_tactician::{Family, Weights};

pub fn of(family: Family) -> &'static Weights {
    fn read(bytes: &[u8]) -> Weights {
        Weights::from_bytes(bytes).expect("the built-in weights are this version's")
    }
    static CLASSIC: LazyLock<Weights> = LazyLock::new(|| read(include_bytes!("classic.weights")));
    static SMALL: LazyLock<Weights> = LazyLock::new(|| read(include_bytes!("small.weights")));
    static ELECTRONIC: LazyLock<Weights> =
        LazyLock::new(|| read(include_bytes!("electronic.weights")));
    match family {
        Family::Classic => &CLASSIC,
        Family::Small => &SMALL,
        Family::Electronic => &ELECTRONIC,
    }
}
