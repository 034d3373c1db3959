//! The orders worth weighing. Raids and advances are too many to list, so a few shapes stand in.

use fogtable_rules::sneak::{Answer, Army, Cards, Decision, Deployment, Order, Place, Question};

/// Where clubs and diamonds go, and where hearts and spades go.
pub(super) const MARCHES: [[Place; 2]; 4] = [
    [Place::Plains, Place::Plains],
    [Place::Forest, Place::Mountain],
    [Place::Forest, Place::Plains],
    [Place::Plains, Place::Mountain],
];

pub(super) fn list(decision: &Decision) -> Vec<Order> {
    let army = decision.army;
    let mut orders: Vec<Order> = decision.listed().collect();
    let shapes: Vec<Order> = match decision.prompt.question {
        Question::Attack => portions(army.under_fronts()).map(raid).collect(),
        Question::Advance => advances(army).collect(),
        _ => Vec::new(),
    };
    for order in shapes {
        if !orders.contains(&order) {
            orders.push(order);
        }
    }
    orders
}

pub(super) fn raid(cards: Cards) -> Order {
    if cards.is_empty() { Order::Answer(Answer::Pass) } else { Order::Raid(cards) }
}

/// Puts the `guard` in the Base, sends the `marchers` to Fronts, and leaves the others be.
pub(super) fn advance(army: &Army, guard: Cards, marchers: Cards, march: [Place; 2]) -> Order {
    let mut wanted = Deployment::default();
    wanted[Place::Base] = guard;
    wanted[march[0]] |= marchers & Place::Forest.takes();
    wanted[march[1]] |= marchers - Place::Forest.takes();
    let moves = army.moves_to(wanted);
    if moves.cards().is_empty() { Order::Answer(Answer::Pass) } else { Order::Advance(moves) }
}

fn advances(army: &Army) -> impl Iterator<Item = Order> {
    let deployed = army.places.cards();
    let guards = portions(deployed - army.raiders).chain([Cards::NONE, army.at(Place::Base)]);
    guards.flat_map(move |guard| {
        let everyone = deployed - guard;
        [everyone, everyone - army.under_fronts()].into_iter().flat_map(move |marchers| {
            MARCHES.into_iter().map(move |march| advance(army, guard, marchers, march))
        })
    })
}

/// All of `cards`, and some ways to take only the highest or only the lowest.
fn portions(cards: Cards) -> impl Iterator<Item = Cards> {
    let size = usize::from(cards.size());
    let lowest = move |count: usize| cards.iter().take(count).collect::<Cards>();
    let cuts = [1, 2, size / 2, size.saturating_sub(2), size.saturating_sub(1)];
    cuts.into_iter().flat_map(move |cut| [lowest(cut), cards - lowest(cut)]).chain([cards])
}
