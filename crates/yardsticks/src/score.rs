use std::fmt;

/// The normal distribution's bound for 95%.
const Z: f64 = 1.96;

/// A share of some trials. It displays with Wilson's 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub hits: f64,
    pub trials: usize,
}

impl Share {
    pub fn of(hits: usize, trials: usize) -> Self {
        Self { hits: hits as f64, trials }
    }

    pub fn mean(self) -> f64 {
        self.hits / self.trials as f64
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let trials = self.trials as f64;
        let spread = Z * (self.hits * (1.0 - self.mean()) + Z * Z / 4.0).sqrt();
        let [low, high] =
            [-spread, spread].map(|it| (self.hits + Z * Z / 2.0 + it) / (trials + Z * Z));
        write!(f, "{:.1}% ({:.1}–{:.1})", 100.0 * self.mean(), 100.0 * low, 100.0 * high)
    }
}

/// One side's wins, draws and losses.
#[derive(Clone, Copy, Debug)]
pub struct Score(pub [usize; 3]);

impl Score {
    /// A draw counts for half.
    pub fn points(self) -> Share {
        let [wins, draws, losses] = self.0;
        Share { hits: wins as f64 + draws as f64 / 2.0, trials: wins + draws + losses }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = self.0;
        write!(f, "{wins} won, {draws} drawn, {losses} lost, {}", self.points())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        // Newcombe, Statistics in Medicine 17 (1998), table II.
        assert_eq!(Share::of(81, 263).to_string(), "30.8% (25.5–36.6)");
        assert_eq!(Score([0, 2, 28]).to_string()[..29], *"0 won, 2 drawn, 28 lost, 3.3%");
    }
}
