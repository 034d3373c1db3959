use fogtable_rules::army::{Piece, Rank, Roster, Side};
use fogtable_rules::{Random, Square, seeded};
use fogtable_tactician::{
    Battle, Family, Leap, PATIENCE, PolicyOutput, Position, Variant, Weights,
};

use super::{Turn, TurnList, weights};
use crate::army::{Census, PerRank};

/// However long a game has dragged on, the player counts on so many more turns, if the rules allow.
const LEAST_PATIENCE: u32 = 16;

/// An information state: what one seat knows and believes in a battle.
#[derive(Clone, Debug)]
pub(crate) struct InfoState<'a> {
    pub(crate) side: Side,
    pub(crate) roster: &'a Roster,
    /// The seat's legal turns: none, unless it is to act.
    pub(super) turns: TurnList,
    pub(super) weights: &'static Weights,
    /// What is hidden from the seat is guessed here, and each search guesses it anew.
    pub(super) battle: Battle,
    /// The odds of the enemy's pieces.
    pub(crate) census: Census,
}

/// Each piece's rank, by its id.
pub(crate) type Ranks = [Rank; Square::SLOTS];

/// How long the game has gone with nothing removed, and the limit on that; 0 is none.
pub(crate) struct QuietTurns {
    pub(crate) turns: u32,
    pub(crate) limit: u64,
}

/// What an [`InfoState`] needs of a view, which differs between the games.
pub(crate) trait ArmyView<'a> {
    fn side(&self) -> Side;

    fn roster(&self) -> &'a Roster;

    fn variant(&self) -> Variant;

    fn quiet_turns(&self) -> QuietTurns;

    fn history(&self) -> impl Iterator<Item = Turn>;

    fn legal_turns(&self) -> TurnList;

    /// Whether anything but the roster rules out that the enemy's Flag started on `square`.
    fn rules_out_flag(&self, square: Square) -> bool;

    /// The battle so far, if the pieces have these ranks.
    fn course(&self, ranks: &Ranks, random: &mut Random) -> Course<'a>;
}

/// The positions that a battle has passed through.
pub(crate) struct Course<'a> {
    /// Of the two set-ups.
    pub(crate) opening: Position,
    /// The made-up position at which play began, if it did not begin there.
    pub(crate) leap: Option<Leap<'a>>,
    pub(crate) present: Position,
}

impl<'a> InfoState<'a> {
    /// Plays the battle through with any enemy army that fits it, which shows all that the true one
    /// showed, and takes the beliefs from that.
    pub(crate) fn new(view: &impl ArmyView<'a>) -> Self {
        let side = view.side();
        let roster = view.roster();
        let variant = view.variant();
        let enemies: Vec<Piece> = roster.of(side.enemy()).copied().collect();
        let census_by = |odds: &mut dyn Iterator<Item = [f32; Rank::COUNT]>| {
            let weigh = |(piece, odds): (&Piece, [f32; Rank::COUNT])| {
                let mut weights = PerRank::from_fn(|rank| odds[rank.index()]).within(piece.ranks);
                if piece.ranks.has(Rank::Flag) && view.rules_out_flag(piece.id) {
                    weights[Rank::Flag] = 0.0;
                }
                weights
            };
            Census::new(
                roster.army(),
                enemies.clone(),
                enemies.iter().zip(odds).map(weigh).collect(),
            )
        };
        let even = census_by(&mut std::iter::repeat([1.0; _]));
        let random = &mut seeded(0, 0);
        let Course { opening, leap, present } =
            view.course(&guess_ranks(roster, &even, random), random);

        let weights = weights::of(variant.family());
        let mut battle =
            Battle::with_stranger(variant, opening, side.enemy(), leap, view.history(), weights);
        battle.suppose(present);
        battle.convince(side.enemy(), enemies.iter().map(|piece| piece.ranks), weights);
        battle.set_clock(clock(&view.quiet_turns()));
        let census = census_by(&mut battle.odds(side.enemy()));
        Self { side, roster, turns: view.legal_turns(), weights, battle, census }
    }

    /// The seat's own ranks, and a guess at the enemy's.
    pub(crate) fn guess_ranks(&self, random: &mut Random) -> Ranks {
        let ranks = guess_ranks(self.roster, &self.census, random);
        if self.battle.variant().family() != Family::Classic {
            return ranks;
        }
        // A whole deal picks the Flag's square, so that some army is sure to fit round it.
        let mut enemies = self.roster.of(self.side.enemy());
        let flag = enemies.find(|piece| ranks[piece.id.index()] == Rank::Flag);
        let flag = flag.expect("an army has a Flag").id;
        guess_ranks(self.roster, &self.census.given_guarded_flag(flag), random)
    }

    /// The odds of the ranks on `square`. They are all zero unless an enemy stands there.
    pub(super) fn odds_on(&self, square: Square) -> PerRank {
        self.census.odds_on(square).copied().unwrap_or_default()
    }

    /// The odds of an enemy bomb under `square`.
    pub(crate) fn mine_odds(&self, square: Square) -> f32 {
        self.battle.mine_odds(self.side.enemy(), square)
    }

    /// How likely the enemy was to bury a bomb under `square`, beside others, with its Flag on `flag`.
    pub(crate) fn mine_likelihood(&self, square: Square, flag: Square) -> f32 {
        self.battle.mine_likelihood(self.side.enemy(), square, flag, self.weights)
    }

    /// The policy's view of the seat's turns in `battle`, if it has any.
    pub(super) fn policy(&self, battle: &Battle) -> Option<Box<PolicyOutput>> {
        let mut policy = (!self.turns.is_empty()).then(PolicyOutput::new)?;
        policy.weigh_among(&self.turns, battle, self.weights);
        Some(policy)
    }
}

fn guess_ranks(roster: &Roster, enemies: &Census, random: &mut Random) -> Ranks {
    let known = roster.pieces().iter().filter_map(|piece| Some((piece, piece.ranks.only()?)));
    let mut ranks = [Rank::Flag; _];
    for (piece, rank) in known.chain(enemies.guess(roster.army(), random)) {
        ranks[piece.id.index()] = rank;
    }
    ranks
}

/// The quiet turns that the player allows itself. They run down even where no rule calls a draw, so
/// that it never shuffles for ever.
fn clock(quiet_turns: &QuietTurns) -> u32 {
    let patience = PATIENCE.saturating_sub(quiet_turns.turns / 2).max(LEAST_PATIENCE);
    match quiet_turns.limit {
        0 => patience,
        limit => limit.saturating_sub(quiet_turns.turns.into()).min(patience.into()) as u32,
    }
}
