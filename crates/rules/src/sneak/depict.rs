use super::{Camp, Card, Cards, Place, Sneak, Suit, View};
use crate::army::Side;
use crate::diagram::{Depict, Diagram, Token};

impl Depict for Sneak {
    fn diagram(view: &View) -> Diagram {
        let (mut diagram, near) = (Diagram::default(), view.side().unwrap_or(Side::Red));
        for side in [near.enemy(), near] {
            draw_camp(view.camp(side), side, &mut diagram);
        }
        if let Some(fight) = view.fight() {
            let played = Side::BOTH.into_iter().flat_map(|side| faces(side, fight.played[side]));
            diagram.note(format!("There is a fight at the {}", fight.place));
            diagram.rack("Played in this round", played);
        }
        diagram
    }
}

fn faces(side: Side, cards: Cards) -> impl Iterator<Item = Token> {
    cards.iter().map(move |card| Token::new(side, Some(card)))
}

fn draw_camp(camp: &Camp, side: Side, diagram: &mut Diagram) {
    let backs = |count: u8| (0..count).map(|_| Token::new(side, None::<Card>));
    for suit in Suit::ALL {
        let title = format!("{side} Barracks {suit}");
        match &camp.army {
            Some(army) => {
                let pile = army.barracks[suit.index()].iter();
                diagram.rack(title, pile.map(|card| Token::new(side, Some(card))));
            }
            None => diagram.rack(title, backs(camp.barracks[suit.index()])),
        }
    }
    if let Some(army) = &camp.army {
        for place in Place::ALL {
            diagram.rack(format!("{side} {place}"), faces(side, army.at(place)));
        }
        diagram.rack(format!("{side} raiders"), faces(side, army.raiders));
    } else if camp.barracks != [0; 4] {
        let counted = camp.barracks.iter().sum::<u8>() + camp.base + camp.raiders;
        diagram.rack(format!("{side} base"), backs(camp.base));
        let afield = (Cards::DECK - camp.removed).size() - counted;
        diagram.rack(format!("{side} under Fronts"), backs(afield));
        diagram.rack(format!("{side} raiders"), backs(camp.raiders));
    }
    diagram.rack(format!("{side} has lost"), faces(side, camp.removed));
}
