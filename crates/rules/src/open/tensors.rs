use std::convert::Infallible;

use super::{Board, Open, View};
use crate::Seat;
use crate::tensors::{Offers, Sheet, Tensors};

impl<B: Board> Tensors for Open<B> {
    type Part = Infallible;

    const STEPS: usize = B::STEPS;

    fn plane_size(options: &B::Options) -> [usize; 2] {
        B::start(options).size().map(usize::from)
    }

    #[inline]
    fn observe(view: &View<B>, _: &[Infallible], sheet: &mut Sheet) {
        observe(view.board(), view.seat().unwrap_or(Seat::First), sheet);
    }

    #[inline]
    fn offer(view: &View<B>, _: &[Infallible], offers: &mut Offers<Self>) {
        if let Some(board) = view.to_play() {
            board.moves().for_each(|turn| offers.action(B::step_of(turn), turn));
        }
    }
}

#[inline]
pub(super) fn observe(board: &impl Board, seat: Seat, sheet: &mut Sheet) {
    board.mark(seat, sheet.flags("own", 1).plane(0));
    board.mark(seat.other(), sheet.flags("enemy", 1).plane(0));
    sheet.constant("second", 1, seat == Seat::Second);
}
