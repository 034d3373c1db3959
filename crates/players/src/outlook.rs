/// A draw is taken unless playing on is expected to score more than this, where a draw is a half.
/// It is short of a half, since most who offer one will make more mistakes than the networks expect.
const WORTH_PLAYING_ON: f32 = 0.4;
/// The same where the game is more likely than not to be drawn in any case.
const WORTH_PLAYING_OUT: f32 = 0.53;
/// A game is hopeless if a win is less likely than this, and a loss is nearly sure.
const FAINTEST_HOPE: f32 = 0.01;
/// The networks always leave some odds of a draw, since the other side might dither.
const NEARLY_SURE: f32 = 0.9;

/// The odds that a player gives itself of each result, by its own view alone.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// The odds of a win.
    pub win: f32,
    /// The odds of a draw.
    pub draw: f32,
    /// The odds of a loss.
    pub loss: f32,
}

impl Outlook {
    /// Whether the player would sooner take a draw than play on.
    pub fn accepts_draw(self) -> bool {
        let needed = if self.draw > 0.5 { WORTH_PLAYING_OUT } else { WORTH_PLAYING_ON };
        self.score() < needed
    }

    /// Whether the player might as well resign.
    pub fn is_hopeless(self) -> bool {
        self.win < FAINTEST_HOPE && self.loss > NEARLY_SURE
    }

    fn score(self) -> f32 {
        self.win + self.draw / 2.0
    }
}
