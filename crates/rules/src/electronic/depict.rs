use super::{Blast, Electronic, Event, FIELD, View};
use crate::army::{Rank, RankSet, Side};
use crate::diagram::{Depict, Diagram};

impl Depict for Electronic {
    fn diagram(view: &View) -> Diagram {
        let mut diagram = view.roster().diagram(&FIELD, view.side(), Rank::letter);
        let bombs = view.minefield(Side::Red).live | view.minefield(Side::Blue).live;
        diagram.cells_mut().for_each(|cell| cell.is_mined = bombs.has(cell.square));
        diagram
    }

    fn narrate(event: &Event) -> Option<String> {
        let (turn, bomb) = match *event {
            Event::Moved { side, from, to, bomb, .. } => {
                (format!("{side} moves from {from} to {to}."), bomb)
            }
            Event::Struck { side, from, via, to, clash, attacker, defender, bomb, .. } => {
                let run = via
                    .map(|via| format!("{side} runs from {from} to {via}. "))
                    .unwrap_or_default();
                let letters = [attacker, defender].map(|rank| rank.map(Rank::letter));
                (run + &clash.narrate(side, [via.unwrap_or(from), to], letters), bomb)
            }
            Event::Probed { side, square, class: answer, .. } => {
                let ranks = RankSet::matching(|rank| {
                    super::ARMY.count(rank) > 0 && super::class(rank) == answer
                });
                (format!("{side} probes {square}: class {answer}, one of {ranks}."), None)
            }
            Event::SetUp { .. } | Event::Began | Event::Ended { .. } => return None,
        };
        Some(match bomb {
            None => turn,
            Some(Blast::Defused) => format!("{turn} It is a Miner, and defuses a bomb there."),
            Some(Blast::Exploded { rank: None }) => format!("{turn} A bomb there blows it up."),
            Some(Blast::Exploded { rank: Some(rank) }) => {
                format!("{turn} A bomb there blows it up ({rank}).")
            }
        })
    }
}
