//! Elo and the sequential probability ratio test, from pairs of games.
//!
//! The two games of a pair share their luck, so a pair is the sample, as in fishtest and fastchess.

use serde::{Deserialize, Serialize};

/// The normal distribution has 95% of its weight within so many standard deviations.
const Z_95: f64 = 1.959_963_984_540_054;
/// What a pair of each kind scores, as a share of its two points.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// How many pairs scored 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pairs(pub [u32; 5]);

/// A difference in Elo. A figure is none where it is infinite, as after winning every game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Elo {
    /// From the mean score.
    pub estimate: Option<f64>,
    /// The lower end of the 95% interval.
    pub low: Option<f64>,
    /// The interval's upper end.
    pub high: Option<f64>,
    /// The mean score, from 0 to 1.
    pub score: f64,
}

impl Pairs {
    /// The same pairs from the opponent's side.
    pub(crate) fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// None without a pair.
    ///
    /// ```
    /// let elo = fogtable_arena::Pairs([34, 54, 63, 64, 75]).elo().unwrap();
    /// assert_eq!([elo.low, elo.estimate, elo.high].map(|elo| elo.unwrap().round()), [28., 56., 84.]);
    /// ```
    pub fn elo(self) -> Option<Elo> {
        let counts = self.0.map(f64::from);
        let total = Some(counts.iter().sum::<f64>()).filter(|&total| total > 0.0)?;
        let score = sum(counts, |share| share) / total;
        let variance = sum(counts, |share| (share - score).powi(2)) / total;
        let (low, high) = if variance > 0.0 {
            let margin = Z_95 * (variance / total).sqrt();
            (score - margin, score + margin)
        } else {
            // Pairs that are all alike show no spread, but others may be too rare to have come up.
            let alike = 0.025_f64.powf(1.0 / total);
            (score * alike, 1.0 - (1.0 - score) * alike)
        };
        let [estimate, low, high] = [score, low, high].map(|score| {
            // Rounded, so that machines whose logarithms differ in the last bit agree.
            let elo = 400.0 * (score / (1.0 - score)).log10();
            elo.is_finite().then(|| (elo * 100.0).round() / 100.0)
        });
        Some(Elo { estimate, low, high, score })
    }
}

fn sum(weights: [f64; 5], term: impl Fn(f64) -> f64) -> f64 {
    weights.into_iter().zip(SHARES).map(|(weight, share)| weight * term(share)).sum()
}

/// A test of whether a player is `elo1` stronger than its opponent, or only `elo0`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    /// The difference under H0.
    pub elo0: f64,
    /// The difference under H1.
    pub elo1: f64,
    /// The odds of accepting H1 when H0 holds.
    pub alpha: f64,
    /// The odds of accepting H0 when H1 holds.
    pub beta: f64,
}

/// How an [`Sprt`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Trial {
    /// What is tested.
    #[serde(flatten)]
    pub test: Sprt,
    /// The log-likelihood ratio.
    pub llr: f64,
    /// The ratios at which H0 and H1 are accepted.
    pub bounds: [f64; 2],
    /// None until a bound is reached.
    pub accepted: Option<Hypothesis>,
}

/// One of the two hypotheses that an [`Sprt`] decides between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Hypothesis {
    /// The difference is nearer to `elo0`, or below it.
    H0,
    /// The difference is nearer to `elo1`, or above it.
    H1,
}

impl Sprt {
    /// A kind of pair that has not come up counts as this many, so that any mean can be fitted.
    const UNSEEN: f64 = 0.001;
    /// Beyond this the expected score is too near to 0 or 1 to work with.
    const GREATEST_ELO: f64 = 2000.0;

    pub(crate) fn is_sound(&self) -> bool {
        (-Self::GREATEST_ELO..self.elo1).contains(&self.elo0)
            && self.elo1 <= Self::GREATEST_ELO
            && [self.alpha, self.beta].iter().all(|&rate| rate > 0.0 && rate < 0.5)
    }

    /// The generalised test: each hypothesis is the likeliest distribution of pairs with its mean.
    pub fn judge(self, pairs: Pairs) -> Trial {
        let counts = pairs.0.map(|count| f64::from(count).max(Self::UNSEEN));
        let llr = log_likelihood(counts, self.elo1) - log_likelihood(counts, self.elo0);
        let bounds = [self.beta / (1.0 - self.alpha), (1.0 - self.beta) / self.alpha].map(f64::ln);
        let accepted = (llr <= bounds[0]).then_some(Hypothesis::H0);
        let accepted = accepted.or((llr >= bounds[1]).then_some(Hypothesis::H1));
        let rounded = |ratio: f64| (ratio * 1000.0).round() / 1000.0;
        Trial { test: self, llr: rounded(llr), bounds: bounds.map(rounded), accepted }
    }
}

/// Of the likeliest distribution with the mean of `elo`, but for a term that is the same for any.
///
/// That distribution divides each frequency by `1 + tilt * (share - mean)`, for the one tilt with
/// which they still add up to one.
fn log_likelihood(counts: [f64; 5], elo: f64) -> f64 {
    let mean = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
    let mut low = -1.0 / (1.0 - mean);
    let mut high = 1.0 / mean;
    let divisor = |tilt: f64, share: f64| 1.0 + tilt * (share - mean);
    for _ in 0..f64::MANTISSA_DIGITS {
        let tilt = f64::midpoint(low, high);
        let excess = sum(counts, |share| (share - mean) / divisor(tilt, share));
        *(if excess > 0.0 { &mut low } else { &mut high }) = tilt;
    }
    -sum(counts, |share| divisor(f64::midpoint(low, high), share).ln())
}
