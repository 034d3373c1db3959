//! Any bytes are refused, or else are a game or a list of set-ups that is written and read back the same.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fogtable_records::first_words(bytes).for_each(drop);
    fogtable_records::positions::read(bytes, Default::default()).for_each(drop);
    for listing in fogtable_catalog::GAMES {
        let rules = listing.rules();
        if let Ok(rules) = rules.clone().starting_from(&String::from_utf8_lossy(bytes)) {
            assert!(!fogtable_catalog::AnyGame::new(&rules, None).to_act().is_empty());
        }
        if let Ok(setups) = fogtable_records::setups::read(&rules, bytes) {
            let text = fogtable_records::setups::write(&rules, &setups);
            assert_eq!(fogtable_records::setups::read(&rules, text.as_bytes()).unwrap(), setups);
        }
    }
    if let Ok(fogtable_records::Record { game, .. }) = fogtable_records::read(bytes) {
        let again = fogtable_records::read(fogtable_records::write(&game, &[]).as_bytes());
        assert_eq!(again.expect("a written record reads").game.history(), game.history());
    }
});
