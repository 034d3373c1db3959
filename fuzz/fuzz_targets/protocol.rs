//! Whatever lines come, the referee answers them, and a bot answers them or ends with an error.
#![no_main]

use std::io::sink;

use fogtable_players::{Effort, Strength};

libfuzzer_sys::fuzz_target!(init: let_panics_be_caught(), |lines: &[u8]| {
    fogtable_arena::referee::serve(lines, sink()).expect("a bad line is only refused");

    let effort = Effort::new(Strength::ALL[0], 0);
    let _ = fogtable_arena::bot::serve(lines, sink(), &effort);
    let _ = fogtable_arena::ucc::serve(lines, sink(), &effort);
});

/// A bot that is told an impossible game catches its view's panic, and ends with an error.
/// libFuzzer's hook would abort first. Without that hook, a panic that escapes still fails the run.
fn let_panics_be_caught() {
    drop(std::panic::take_hook());
}
