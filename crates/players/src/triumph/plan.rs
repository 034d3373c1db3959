//! What a turn is worth: castles won, progress toward the towers, and intruders stopped.

use fogtable_rules::army::{Army, Clash, Rank, RankSet, Side};
use fogtable_rules::junior::{FIELD, Role};
use fogtable_rules::triumph::{Turn, View};
use fogtable_rules::{Bitboard, Random, Square};

use crate::army::{Census, Forecast, Goal, Lull, Lure, PerRank, Stock, Temper, VICTORY};

/// What standing on the enemy's back row is worth.
const TOWERS: f32 = 260.0;
/// What taking a castle's place is worth, by its rows from its own back row: it opens the way.
const BREACH: [f32; 4] = [90.0, 30.0, 16.0, 10.0];
/// What stopping an enemy castle is worth, by its rows from our back row.
const BOUNTY: [f32; 6] = [300.0, 160.0, 70.0, 35.0, 15.0, 5.0];
/// Points for each point of doubt that is lifted from an enemy castle's worth.
const KNOWLEDGE: f32 = 0.3;

/// One side's aims for one turn.
pub(super) struct Plan<'a> {
    view: &'a View,
    side: Side,
    temper: &'a Temper,
    army: Army,
    pub(super) enemies: Census,
    stock: Stock,
    /// For each rank that the side can move.
    lures: [Option<Lure>; Rank::COUNT],
}

impl<'a> Plan<'a> {
    pub(super) fn new(view: &'a View, side: Side, temper: &'a Temper, random: &mut Random) -> Self {
        let army = view.options.army.army();
        let mut enemies = Census::even(&view.roster, side.enemy());
        let lull = Lull { turns: view.front.quiet_turns, limit: view.options.quiet_limit };
        let stock = Stock::take(&view.roster, side, &mut enemies, lull, temper, random);

        let mut plan = Self { view, side, temper, army, enemies, stock, lures: Default::default() };
        for rank in Role::ALL.map(Role::rank).into_iter().filter(|&rank| RankSet::MOBILE.has(rank))
        {
            plan.lures[rank.index()] = Some(plan.lure(rank));
        }
        plan
    }

    /// The points that a legal turn is expected to bring, whatever the reply.
    pub(super) fn appraise(&self, turn: Turn) -> f32 {
        match turn {
            Turn::Open { .. } => VICTORY,
            Turn::Move { from, to } => {
                let lure = self.lures[self.rank_at(from).index()].as_ref();
                let arrives = FIELD.row(self.side.enemy(), 0).has(to);
                lure.map_or(0.0, |lure| lure.progress(from, to))
                    + f32::from(arrives) * TOWERS * self.temper.ambition
            }
            Turn::Attack { from, to } => {
                let defender = self.enemies.odds_on(to);
                defender.map_or(0.0, |odds| self.attacking(self.rank_at(from), to, odds))
            }
        }
    }

    fn lure(&self, rank: Rank) -> Lure {
        let open = self.view.front.empty();
        let mut hazards = [0.0; Square::SLOTS];
        self.enemies.add_threats(&self.army, rank, self.temper.wariness, &mut hazards);
        let prey = self.enemies.standing().map(|(square, odds)| Goal {
            posts: Bitboard::of(square).beside(),
            prize: self.attacking(rank, square, odds),
        });
        let posts = (FIELD.row(self.side.enemy(), 0) & open).beside();
        let towers = Goal { posts, prize: TOWERS * self.temper.ambition };
        let goals = prey.chain([towers]).filter(|goal| goal.prize > 0.0);
        Lure::new(goals, open, hazards, self.stock.stakes[rank])
    }

    fn attacking(&self, rank: Rank, target: Square, odds: &PerRank) -> f32 {
        let Stock { stakes, prizes, .. } = &self.stock;
        let fight = Forecast::new(&self.army, rank, stakes[rank], odds, prizes);
        let falls =
            odds.expect(|other| f32::from(self.army.clash(rank, other) != Clash::DefenderWins));
        let by_row = |table: &[f32], side| table.get(FIELD.rows_from_back(side, target)).copied();
        fight.gain
            + KNOWLEDGE * odds.doubt(prizes)
            + fight.advance
                * self.temper.ambition
                * by_row(&BREACH, self.side.enemy()).unwrap_or(0.0)
            + falls * self.temper.vigilance * by_row(&BOUNTY, self.side).unwrap_or(0.0)
    }

    pub(super) fn rank_at(&self, square: Square) -> Rank {
        let rank = self.view.roster.at(square).and_then(|piece| piece.ranks.only());
        rank.expect("a seat knows its own castles")
    }
}
