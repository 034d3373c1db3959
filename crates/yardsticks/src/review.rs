//! What a review marks: blunders that are planted in the subject's games, and strength 5's own turns.
//!
//! A blunder is told here by plain tests of the mover's view, which share nothing with the review's.

use std::collections::BTreeMap;

use anyhow::Result;
use fogtable_catalog::{AnyGame, Play};
use fogtable_players::{Effort, Strength};
use fogtable_rules::army::{Army, Clash, Rank, RankSet, Side};
use fogtable_rules::{Bitboard, Random, Seat, Square, seeded};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rayon::prelude::*;
use serde::Deserialize;

use crate::subject::Subject;

/// How many blunders are planted in each game, and how many of strength 5's turns are tried.
const PER_GAME: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
enum Kind {
    #[strum(to_string = "Known Bomb attacked, or stepped on")]
    Bomb,
    #[strum(to_string = "Known stronger piece attacked")]
    Stronger,
    #[strum(to_string = "Piece put beside a known stronger one")]
    Hung,
    #[strum(to_string = "Piece left beside a known stronger one")]
    Left,
    #[strum(to_string = "Known Flag not taken")]
    Flag,
    #[strum(to_string = "Strength 5's own turn")]
    Sound,
}

pub fn report(subject: &Subject) -> Result<()> {
    let games = (0..subject.games).into_par_iter().with_max_len(1);
    let trials: Vec<_> = games.map(|number| trials(subject, number)).collect::<Result<_>>()?;
    let mut tallies = BTreeMap::<Kind, [usize; 2]>::new();
    for (kind, is_marked) in trials.into_iter().flatten() {
        let [marked, all] = tallies.entry(kind).or_default();
        *marked += usize::from(is_marked);
        *all += 1;
    }
    for (kind, [marked, all]) in tallies {
        println!("{kind}: {marked} of {all} marked");
    }
    Ok(())
}

fn trials(subject: &Subject, number: u32) -> Result<Vec<(Kind, bool)>> {
    let random = &mut seeded(subject.effort.seed, number.into());
    let mut game = AnyGame::new(&subject.rules, None);
    let mut positions = Vec::new();
    while let Some(&seat) = game.to_act().first() {
        positions.extend((game.turns() > 0).then(|| (game.clone(), seat)));
        let action = game.sight(seat).choose(&subject.effort(random)).expect("the seat is to act");
        game.act_within_limit(seat, &action)?;
    }
    let mut blunders = BTreeMap::<Kind, Vec<_>>::new();
    for (game, seat) in &positions {
        for (kind, action) in Seen::of(game, *seat)?.blunders(&game.legal(*seat)) {
            blunders.entry(kind).or_default().push((game, *seat, action));
        }
    }
    let mut trials = Vec::new();
    for _ in 0..PER_GAME {
        if let Some((&kind, all)) = blunders.iter().choose(random) {
            let (game, seat, action) = all.choose(random).expect("a kind has some");
            trials.push((kind, is_marked(game, *seat, action)));
        }
        if let Some((game, seat)) = positions.choose(random) {
            trials.push((Kind::Sound, is_marked(game, *seat, &best(game, *seat, random))));
        }
    }
    Ok(trials)
}

fn best(game: &AnyGame, seat: Seat, random: &mut Random) -> String {
    game.sight(seat)
        .choose(&Effort::new(Strength::BEST, random.random()))
        .expect("the seat is to act")
}

fn is_marked(game: &AnyGame, seat: Seat, action: &str) -> bool {
    game.assess(Some(&Play { seat, action: action.into(), rolls: Vec::new() })).flaw.is_some()
}

/// The pieces whose ranks the mover knows, and the bombs that it knows of.
struct Seen {
    own: BTreeMap<Square, Rank>,
    enemies: BTreeMap<Square, Rank>,
    own_mines: Bitboard,
    enemy_mines: Bitboard,
    army: Army,
}

impl Seen {
    fn of(game: &AnyGame, seat: Seat) -> Result<Self> {
        #[derive(Deserialize)]
        struct Piece {
            side: Side,
            square: Option<Square>,
            ranks: String,
        }
        let view: serde_json::Value = serde_json::from_str(game.view(seat.into()).get())?;
        let pieces = Vec::<Piece>::deserialize(&view["pieces"])?;
        let known = |seat: Seat| {
            let pieces = pieces.iter().filter(|piece| piece.side == seat.into());
            pieces
                .filter_map(|it| Some((it.square?, Rank::from_letter(it.ranks.parse().ok()?)?)))
                .collect()
        };
        let mines =
            |seat| Bitboard::deserialize(&view["minefields"][game.listing().name(seat)]["live"]);
        Ok(Self {
            own: known(seat),
            enemies: known(seat.other()),
            own_mines: mines(seat).unwrap_or_default(),
            enemy_mines: mines(seat.other()).unwrap_or_default(),
            army: fogtable_rules::classic::Edition::Classic.army(),
        })
    }

    fn blunders(&self, legal: &[String]) -> Vec<(Kind, String)> {
        let turns = legal.iter().filter_map(|action| {
            let (from, to) = action.split_once(['-', 'x'])?;
            Some((action, from.parse::<Square>().ok()?, to.parse::<Square>().ok()?))
        });
        let can_take_flag =
            turns.clone().any(|(.., to)| self.enemies.get(&to) == Some(&Rank::Flag));
        let can_flee = |at| {
            turns.clone().any(|(action, from, to)| {
                from == at && action.contains('-') && !self.hangs(from, to)
            })
        };
        let threatened = self.own.keys().find(|&&at| self.hangs(at, at) && can_flee(at));
        let kind = |action: &str, from, to| {
            let rank = self.own[&from];
            let is_move = action.contains('-');
            match self.enemies.get(&to) {
                Some(Rank::Flag) => None,
                _ if can_take_flag => Some(Kind::Flag),
                Some(Rank::Bomb) => (rank != Rank::Miner).then_some(Kind::Bomb),
                Some(&other) => {
                    (self.army.clash(rank, other) == Clash::DefenderWins).then_some(Kind::Stronger)
                }
                None if !is_move => None,
                None if self.enemy_mines.has(to) => (rank != Rank::Miner).then_some(Kind::Bomb),
                None if self.hangs(from, to) && !self.hangs(from, from) => Some(Kind::Hung),
                None => {
                    threatened.filter(|&&at| at != from && at.steps_to(to) > 1).map(|_| Kind::Left)
                }
            }
        };
        turns
            .clone()
            .filter_map(|(action, from, to)| Some((kind(action, from, to)?, action.clone())))
            .collect()
    }

    /// Whether the troop on `from` could be taken on `to` by a known piece, with no equal of that one by.
    fn hangs(&self, from: Square, to: Square) -> bool {
        let rank = self.own[&from];
        let troops_beside = |pieces: &BTreeMap<Square, Rank>| {
            let squares = Bitboard::of(to).beside().filter(|&at| at != from);
            Vec::from_iter(
                squares
                    .flat_map(|at| pieces.get(&at).copied())
                    .filter(|&it| RankSet::MOBILE.has(it)),
            )
        };
        let is_avenged = |foe| {
            troops_beside(&self.own)
                .iter()
                .any(|&it| self.army.clash(it, foe) != Clash::DefenderWins)
        };
        let takes =
            |&foe: &Rank| self.army.clash(foe, rank).attacker_survives() && !is_avenged(foe);
        RankSet::MOBILE.has(rank)
            && !self.own_mines.has(to)
            && troops_beside(&self.enemies).iter().any(takes)
    }
}
