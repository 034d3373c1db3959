use fogtable_rules::army::{Piece, Rank, Roster, Side};
use fogtable_rules::{Random, Square, seeded};
use fogtable_tactician::{Battle, Brain, Menu, PATIENCE, Position, Terms};

use super::weights::brain;
use super::{Turn, TurnList};
use crate::army::{Census, PerRank};

/// However long a game has dragged on, the player counts on so many more turns, if the rules allow.
const LEAST_PATIENCE: u32 = 16;

/// What one seat knows and believes in a battle.
#[derive(Clone, Debug)]
pub(crate) struct Briefing<'a> {
    pub(crate) side: Side,
    pub(crate) roster: &'a Roster,
    /// The seat's legal turns: none, unless it is to act.
    pub(super) turns: TurnList,
    pub(super) brain: &'static Brain,
    /// What is hidden from the seat is guessed here, and each search guesses it anew.
    pub(super) battle: Battle,
    /// The odds of the enemy's pieces.
    pub(crate) census: Census,
}

/// Each piece's rank, by its id.
pub(crate) type Ranks = [Rank; Square::SLOTS];

/// How long the game has gone with nothing removed, and the limit on that; 0 is none.
pub(crate) struct Lull {
    pub(crate) turns: u32,
    pub(crate) limit: u64,
}

/// What differs between the games, in drawing up a briefing.
pub(crate) trait Dispatches<'a> {
    fn side(&self) -> Side;

    fn roster(&self) -> &'a Roster;

    fn terms(&self) -> Terms;

    fn lull(&self) -> Lull;

    fn history(&self) -> impl Iterator<Item = Turn>;

    fn legal_turns(&self) -> TurnList;

    /// Whether anything but the roster rules out that the enemy's Flag started on `square`.
    fn rules_out_flag(&self, square: Square) -> bool;

    /// The opening position and the present one, if the pieces have these ranks.
    fn positions(&self, ranks: &Ranks, random: &mut Random) -> [Position; 2];
}

impl<'a> Briefing<'a> {
    /// Plays the battle through with any enemy army that fits it, which shows all that the true one
    /// showed, and takes the beliefs from that.
    pub(crate) fn new(dispatches: &impl Dispatches<'a>) -> Self {
        let (side, roster, terms) = (dispatches.side(), dispatches.roster(), dispatches.terms());
        let enemies: Vec<Piece> = roster.of(side.enemy()).copied().collect();
        let census_by = |odds: &mut dyn Iterator<Item = [f32; Rank::COUNT]>| {
            let weigh = |(piece, odds): (&Piece, [f32; Rank::COUNT])| {
                let mut weights = PerRank::from_fn(|rank| odds[rank.index()]).within(piece.ranks);
                if piece.ranks.has(Rank::Flag) && dispatches.rules_out_flag(piece.id) {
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
        let (even, random) = (census_by(&mut std::iter::repeat([1.0; _])), &mut seeded(0, 0));
        let [opening, present] = dispatches.positions(&guess_ranks(roster, &even, random), random);

        let brain = brain(terms.theatre());
        let mut battle = Battle::new(terms, opening, dispatches.history(), brain);
        battle.suppose(present);
        battle.convince(side.enemy(), enemies.iter().map(|piece| piece.ranks));
        battle.set_clock(clock(&dispatches.lull()));
        let census = census_by(&mut battle.odds(side.enemy()));
        Self { side, roster, turns: dispatches.legal_turns(), brain, battle, census }
    }

    /// The seat's own ranks, and a guess at the enemy's.
    pub(crate) fn guess_ranks(&self, random: &mut Random) -> Ranks {
        guess_ranks(self.roster, &self.census, random)
    }

    /// The policy's view of the seat's turns in `battle`, if it has any.
    pub(super) fn menu(&self, battle: &Battle) -> Option<Box<Menu>> {
        let mut menu = (!self.turns.is_empty()).then(Menu::new)?;
        menu.weigh_among(&self.turns, battle, self.brain);
        Some(menu)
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
fn clock(lull: &Lull) -> u32 {
    let patience = PATIENCE.saturating_sub(lull.turns / 2).max(LEAST_PATIENCE);
    match lull.limit {
        0 => patience,
        limit => limit.saturating_sub(lull.turns.into()).min(patience.into()) as u32,
    }
}
