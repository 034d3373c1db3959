//! A turn's purpose in plain words, worked out from the seat's beliefs.

use fogtable_rules::army::{Clash, Rank, RankSet};
use fogtable_rules::{Bitboard, Square};

use super::{InfoState, Turn};
use crate::army::PerRank;
use crate::coach::times_in_ten;

/// Odds of the Flag that are worth a mention.
const LIKELY_FLAG: f32 = 0.15;
/// Odds above this are a certainty, but for rounding.
const CERTAIN: f32 = 0.999;
/// An enemy within so many steps of the Flag is coming for it.
const CLOSE: u8 = 4;

pub(crate) fn reason(info: &InfoState, turn: Turn) -> String {
    let piece_on = |square| {
        let rank = info.roster.at(square).and_then(|piece| piece.ranks.only());
        Troop { info, square, rank: rank.expect("the seat knows its own pieces") }
    };
    match turn {
        Turn::Probe { target } => {
            format!("It tells you the class of the piece on {target}, at no risk.")
        }
        Turn::Strike { from, to } | Turn::MoveAndStrike { from, to, .. } => {
            piece_on(from).why_strike(to)
        }
        Turn::Move { from, to }
            if piece_on(from).rank == Rank::Miner && info.mine_odds(to) > 0.5 =>
        {
            format!("Your Miner can defuse a bomb on {to}.")
        }
        Turn::Move { from, to } => piece_on(from).why_move(to),
    }
}

struct Troop<'a> {
    info: &'a InfoState<'a>,
    square: Square,
    rank: Rank,
}

impl Troop<'_> {
    fn why_strike(&self, to: Square) -> String {
        let flag = self.odds_on(to)[Rank::Flag];
        let wins = self.odds_of(to, Clash::attacker_survives);
        let ties = self.odds_of(to, |clash| clash == Clash::Tie);
        if flag > CERTAIN {
            format!("The piece on {to} must be the Flag.")
        } else if flag > LIKELY_FLAG {
            format!("The piece on {to} is the Flag {}.", times_in_ten(flag))
        } else if to.steps_to(self.own_flag()) <= CLOSE && wins + ties > 0.5 {
            format!("The piece on {to} is coming for your Flag, and this should stop it.")
        } else if wins > CERTAIN {
            format!("You know enough of the piece on {to} to be sure of beating it.")
        } else if ties > CERTAIN {
            format!("It is an even trade with the piece on {to}.")
        } else if wins > 0.5 {
            format!("By what you know, you beat the piece on {to} {}.", times_in_ten(wins))
        } else {
            let wins = times_in_ten(wins);
            format!("You win this {wins}, but it is worth the risk to learn what stands on {to}.")
        }
    }

    fn why_move(&self, to: Square) -> String {
        let from = self.square;
        let flag = self.own_flag();
        let enemies = || self.info.census.standing().map(|(at, _)| at);
        let nears = |&at: &Square| to.steps_to(at) < from.steps_to(at);
        let pull = |at: Square| {
            let odds =
                self.odds_of(at, Clash::attacker_survives) + 4.0 * self.odds_on(at)[Rank::Flag];
            odds / f32::from(from.steps_to(at))
        };
        let goal = enemies().filter(nears).max_by(|&a, &b| pull(a).total_cmp(&pull(b)));
        let is_besieged = enemies().any(|at| at.steps_to(flag) <= CLOSE);
        let covers = Bitboard::of(flag).around().has(to) && nears(&flag);
        match (self.hunter(from).filter(|_| self.hunter(to).is_none()), goal) {
            (Some(enemy), _) => {
                format!("It gets away from the piece on {enemy}, which is likely to be stronger.")
            }
            _ if covers || is_besieged && nears(&flag) => "It helps to guard your Flag.".into(),
            (_, Some(at)) if self.odds_on(at)[Rank::Flag] > LIKELY_FLAG / 2.0 => {
                format!("It heads for {at}, where the Flag may be.")
            }
            (_, Some(at)) if self.odds_of(at, Clash::attacker_survives) > CERTAIN => {
                format!("It heads for the piece on {at}, which it is sure to beat.")
            }
            (_, Some(at)) if self.odds_of(at, Clash::attacker_survives) > 0.5 => {
                format!("It heads for the piece on {at}, which it is likely to beat.")
            }
            (_, Some(at)) if self.odds_on(at).expect(|rank| self.odds_on(at)[rank]) < CERTAIN => {
                format!("It heads for the piece on {at}, to find out what that is.")
            }
            _ => "No attack looks worth its risk just now, so it improves your position.".into(),
        }
    }

    /// An enemy beside `square` that would probably beat this piece there.
    fn hunter(&self, square: Square) -> Option<Square> {
        let army = self.info.roster.army();
        let beats =
            |rank| RankSet::MOBILE.has(rank) && army.clash(rank, self.rank).attacker_survives();
        Bitboard::of(square)
            .beside()
            .find(|&at| self.odds_on(at).expect(|rank| beats(rank).into()) > 0.5)
    }

    /// The odds that an attack on `target` goes as `test` says.
    fn odds_of(&self, target: Square, test: fn(Clash) -> bool) -> f32 {
        let army = self.info.roster.army();
        self.odds_on(target).expect(|rank| test(army.clash(self.rank, rank)).into())
    }

    /// All zero for a square with no enemy on it.
    fn odds_on(&self, square: Square) -> PerRank {
        self.info.census.odds_on(square).copied().unwrap_or_default()
    }

    fn own_flag(&self) -> Square {
        let mut flags = self.info.roster.squares(self.info.side, RankSet::of(Rank::Flag));
        flags.next().expect("the Flag stands")
    }
}
