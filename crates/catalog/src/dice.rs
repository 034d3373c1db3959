use fogtable_rules::{Dice, Random};

/// A seed from the operating system, which no seat can guess.
pub fn fresh_seed() -> u64 {
    getrandom::u64().expect("the operating system gives random numbers")
}

/// Dice that fall by chance, and are noted as they fall.
pub(crate) struct Thrown<'a> {
    pub(crate) random: &'a mut Random,
    pub(crate) rolls: Vec<u8>,
}

impl Dice for Thrown<'_> {
    fn roll(&mut self, faces: u8) -> u8 {
        let roll = self.random.roll(faces);
        self.rolls.push(roll);
        roll
    }
}

/// Dice that fall as a record says they did.
pub(crate) struct Recorded<'a> {
    rolls: std::slice::Iter<'a, u8>,
    all_fitted: bool,
}

impl<'a> Recorded<'a> {
    pub(crate) fn new(rolls: &'a [u8]) -> Self {
        Self { rolls: rolls.iter(), all_fitted: true }
    }

    /// Whether the game asked for exactly the rolls that were recorded.
    pub(crate) fn fitted(&self) -> bool {
        self.all_fitted && self.rolls.len() == 0
    }
}

impl Dice for Recorded<'_> {
    fn roll(&mut self, faces: u8) -> u8 {
        let roll = self.rolls.next().copied().filter(|roll| (1..=faces).contains(roll));
        self.all_fitted &= roll.is_some();
        roll.unwrap_or(1)
    }
}
