use super::{Board, Event, Open, View};
use crate::Seat;
use crate::diagram::{Depict, Diagram, Token};

impl<B: Board> Depict for Open<B> {
    fn diagram(view: &View<B>) -> Diagram {
        let board = view.board();
        Diagram::board(board.size(), Seat::First, |square| {
            let seat = Seat::BOTH.into_iter().find(|&seat| board.pieces(seat).has(square))?;
            Some(Token::new(seat, Some(B::SEATS[seat.index()][..1].to_uppercase())))
        })
    }

    fn narrate(event: &Event) -> Option<String> {
        let Event::Moved { seat, step } = event else { return None };
        let (initial, rest) = seat.split_at(1);
        Some(format!("{}{rest}: {step}.", initial.to_uppercase()))
    }
}
