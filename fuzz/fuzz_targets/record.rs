//! Any bytes are refused, or else are a game whose own record reads back the same.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fogtable_records::first_words(bytes).for_each(drop);
    if let Ok(game) = fogtable_records::read(bytes) {
        let again = fogtable_records::read(fogtable_records::write(&game, &[]).as_bytes());
        assert_eq!(again.expect("a written record reads").history(), game.history());
    }
});
