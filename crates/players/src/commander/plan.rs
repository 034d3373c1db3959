//! What a turn is worth at first sight: material, knowledge, progress and the safety of the Flag.

use fogtable_rules::army::{Clash, Rank, RankSet, Side};
use fogtable_rules::electronic::class;
use fogtable_rules::{Bitboard, Square};

use super::guard::Guard;
use super::outlook::Outlook;
use super::{Campaign, Turn};
use crate::army::{Forecast, Goal, Lure, PerRank, VICTORY};

/// Points for each point of doubt that is lifted from an enemy piece's worth.
const KNOWLEDGE: f32 = 0.2;
/// The share of a piece's worth that lies in the enemy's not knowing it.
const SECRECY: f32 = 0.1;
/// Points for defusing a known bomb.
const DEFUSING: f32 = 40.0;
/// No goal draws harder than this, so that even a known Flag is approached with care.
const GREATEST_PRIZE: f32 = 120.0;
/// After this many quiet turns, a piece that can run away draws half as hard.
const CHASE_TURNS: f32 = 24.0;
/// Odds above this are a certainty, but for rounding.
const CERTAIN: f32 = 0.999;
/// The points of a turn that no whim or look ahead is to make up for.
const POINTLESS: f32 = -VICTORY;
/// A probe counts in full for an enemy this few steps from one of the side's pieces.
const CLOSE_STEPS: u8 = 2;

/// One side's aims for one turn.
pub(super) struct Plan<'a, View> {
    view: &'a View,
    outlook: &'a Outlook,
    own: Bitboard,
    open: Bitboard,
    pub(super) guard: Guard,
    /// For each rank that the side can move.
    lures: [Option<Lure>; Rank::COUNT],
}

impl<'a, View: Campaign> Plan<'a, View> {
    /// `wariness` is the odds that it gives a stronger enemy of striking a piece alongside.
    pub(super) fn new(
        view: &'a View,
        side: Side,
        outlook: &'a Outlook,
        guard: Guard,
        wariness: f32,
    ) -> Self {
        let squares = |side, ranks| view.roster().squares(side, ranks);
        let (own, enemies) = (squares(side, RankSet::ANY), squares(side.enemy(), RankSet::ANY));
        let open = View::FIELD.ground() - own - enemies;
        let mut plan = Self { view, outlook, own, open, guard, lures: Default::default() };
        plan.lures = Rank::ALL.map(|rank| {
            let can_move =
                RankSet::MOBILE.has(rank) && !squares(side, RankSet::of(rank)).is_empty();
            can_move.then(|| plan.lure(rank, wariness))
        });
        plan
    }

    /// The points that a legal turn is expected to bring, whatever the reply.
    pub(super) fn appraise(&self, turn: Turn) -> f32 {
        match turn {
            // However cheap impatience makes a piece, it is not thrown away.
            Turn::Move { from, to: stop } | Turn::MoveAndStrike { from, via: stop, .. }
                if self.outlook.blast(self.rank_at(from), stop) > CERTAIN =>
            {
                POINTLESS
            }
            Turn::Move { from, to } => {
                let rank = self.rank_at(from);
                let lure = self.lures[rank.index()].as_ref();
                lure.map_or(0.0, |lure| lure.progress(from, to))
                    + self.defusing(rank, to)
                    + self.guard.shift(from, to)
            }
            Turn::Strike { from, to } | Turn::MoveAndStrike { from, to, .. } => {
                let rank = self.rank_at(from);
                let fight = self.fight(rank, to);
                self.outlook.gain(rank, turn, fight, |square| self.outlook.blast(rank, square))
                    - fight.advance * self.secrecy(from)
                    + self.guard.shift(from, to)
            }
            Turn::Probe { target } if self.class_is_known(target) => POINTLESS,
            Turn::Probe { target } => self.probing(target),
        }
    }

    fn lure(&self, rank: Rank, wariness: f32) -> Lure {
        let mut hazards = [0.0; Square::SLOTS];
        self.open.for_each(|square| hazards[square.index()] = self.outlook.blast(rank, square));
        self.outlook.beliefs.census.add_threats(
            self.view.roster().army(),
            rank,
            wariness,
            &mut hazards,
        );
        let prey =
            self.outlook.beliefs.census.standing().map(|(square, _)| self.hunting(rank, square));
        let bombs = self.open.map(|square| Goal {
            posts: Bitboard::of(square).beside(),
            prize: self.defusing(rank, square),
        });
        let goals = prey.chain(bombs).filter(|goal| goal.prize > 0.0);
        Lure::new(goals, self.open, hazards, self.outlook.stakes[rank])
    }

    /// The goal of striking the enemy on `target`.
    pub(super) fn hunting(&self, rank: Rank, target: Square) -> Goal {
        let posts = match rank {
            Rank::Scout => self.view.scout_posts(target, self.open),
            _ => Bitboard::of(target).beside(),
        };
        let fight = self.fight(rank, target);
        let risk = fight.advance * self.outlook.blast(rank, target) * self.outlook.stakes[rank];
        let mut prize = (fight.gain - risk).min(GREATEST_PRIZE);
        let runs = self.view.roster().at(target).is_some_and(|piece| piece.moved);
        if runs {
            prize /= 1.0 + self.view.lull().turns as f32 / CHASE_TURNS;
        }
        Goal { posts, prize }
    }

    /// The forecast of a strike on `target`, with what it does besides removing pieces.
    fn fight(&self, rank: Rank, target: Square) -> Forecast {
        let mut fight = self.outlook.against_square(rank, target);
        let odds = self.troop_odds(target);
        let winners = odds.within(RankSet::matching(|d| {
            self.view.roster().army().clash(rank, d) == Clash::DefenderWins
        }));
        let winner_is_shown = self.view.shows_winner(rank);
        let doubt_left = if winner_is_shown { 0.0 } else { winners.doubt(&self.outlook.prizes) };
        fight.gain += KNOWLEDGE * (odds.doubt(&self.outlook.prizes) - doubt_left)
            + self.guard.bounty(target) * (1.0 - winners.total())
            + fight.advance * self.defusing(rank, target);
        fight
    }

    /// A probe is worth the doubt that it lifts, and more the sooner that piece will be met.
    fn probing(&self, target: Square) -> f32 {
        let (odds, prizes) = (self.troop_odds(target), &self.outlook.prizes);
        let doubt_in =
            |answer| odds.within(RankSet::matching(|r| class(r) == answer)).doubt(prizes);
        let doubt_left: f32 = (class(Rank::Commander)..=class(Rank::Scout)).map(doubt_in).sum();
        let steps = self.own.map(|square| square.steps_to(target)).min().unwrap_or(u8::MAX);
        KNOWLEDGE * (odds.doubt(prizes) - doubt_left) * f32::from(CLOSE_STEPS)
            / f32::from(steps.max(CLOSE_STEPS))
    }

    fn class_is_known(&self, square: Square) -> bool {
        let ranks = self.view.roster().at(square).map_or(RankSet::ANY, |piece| piece.ranks);
        ranks.iter().map(class).min() == ranks.iter().map(class).max()
    }

    /// Squared, so that Miners go to the bombs that are known instead of sweeping every square.
    fn defusing(&self, rank: Rank, square: Square) -> f32 {
        let bomb = if rank == Rank::Miner { self.outlook.beliefs.bomb(square) } else { 0.0 };
        DEFUSING * bomb * bomb
    }

    fn secrecy(&self, square: Square) -> f32 {
        let hidden = self.view.roster().at(square).is_some_and(|p| p.public_ranks.only().is_none());
        SECRECY * f32::from(hidden) * self.outlook.stakes[self.rank_at(square)]
    }

    /// The odds of the enemy on `square`, but for the Flag, whose worth would drown all doubt.
    fn troop_odds(&self, square: Square) -> PerRank {
        let found = self.outlook.beliefs.census.odds_on(square);
        found.map(|odds| odds.within(RankSet::all_but(Rank::Flag))).unwrap_or_default()
    }

    pub(super) fn rank_at(&self, square: Square) -> Rank {
        let rank = self.view.roster().at(square).and_then(|piece| piece.ranks.only());
        rank.expect("a seat knows its own pieces")
    }
}
