//! The UCC 2012 protocol: its way of writing set-ups, moves and boards, and its manager's logs.
//!
//! Its picture is our board turned half a circle: `0 0` is `j1`, at the top left.
//!
//! ```
//! use fogtable_records::ucc::Order;
//!
//! let (order, rest) = Order::read("0 3 DOWN 2 OK").unwrap();
//! assert_eq!((order.action().unwrap(), rest), ("j4-j6".into(), "OK"));
//! ```

mod log;
mod notation;

pub(crate) use log::{is_log, read_log};
pub use notation::{Order, Report, colour, draw_board, read_setup, write_setup};
