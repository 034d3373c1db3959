//! A record reads the same however it was saved, and a wrong one names its line.

use fogtable_catalog::AnyGame;
use fogtable_records::{RecordError, SIZE_LIMIT, write, write_with_players};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const GAME: &str = include_str!("short-game.txt");

fn read(bytes: &[u8]) -> Result<AnyGame, RecordError> {
    fogtable_records::read(bytes).map(|record| record.game)
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

fn error(text: &str) -> String {
    read(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_record_is_written_as_it_was_read() {
    let remark = "A Scout runs up and finds a Flag in the front row.".to_owned();
    assert_eq!(write(&read(GAME.as_bytes()).unwrap(), &[remark]), GAME);
}

#[test]
fn how_it_was_saved_changes_nothing() {
    let marked = format!("\u{feff}{GAME}");
    let variants: [(&str, Vec<u8>); 16] = [
        ("CRLF", GAME.replace('\n', "\r\n").into()),
        ("CR", GAME.replace('\n', "\r").into()),
        ("no last line end", GAME.trim_end().into()),
        ("BOM", marked.clone().into()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16LE, no BOM", utf16(GAME, u16::to_le_bytes)),
        ("UTF-16BE, no BOM", utf16(GAME, u16::to_be_bytes)),
        ("Windows-1252", [b"Ren\xe9's game\n", GAME.as_bytes()].concat()),
        ("capitals", GAME.to_uppercase().into()),
        ("blanks", GAME.replace(' ', " \t\u{a0}").replace('\n', "  \n\n ").into()),
        ("comments", GAME.replace('\n', " # so [it] goes\n").into()),
        ("a title", format!("Game of the year: red wins\n====\n{GAME}").into()),
        ("a word processor", GAME.replace('-', "–").replace("3x", "3×").replace("...", "…").into()),
        ("colons", GAME.replace("red  ", "Red: ").replace("skill 2", "skill = 2").into()),
        ("no result line", GAME.replace("result red flag", "").into()),
    ];
    let clean = read(GAME.as_bytes()).unwrap();
    for (name, bytes) in variants {
        let game = read(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!((game.history(), game.outcome()), (clean.history(), clean.outcome()), "{name}");
    }
}

#[test]
fn a_wrong_record_names_its_line_and_its_rule() {
    for (right, wrong, line, code) in [
        ("record 1", "record 4", 1, "unknown_version"),
        ("game electronic", "game chess", 3, "unknown_game"),
        ("game electronic", "", 4, "game_first"),
        ("skill 2", "skill 9", 4, "bad_option"),
        ("skill 2", "speed 2", 4, "unknown_option"),
        ("quiet_limit 200", "skill 3", 5, "repeated_option"),
        ("option skill 2", "player green: Ann", 4, "unknown_seat"),
        ("option skill 2", "player red: Ann\nplayer red: Bob", 5, "repeated_player"),
        ("skill 2", "skill 1", 9, "no_probe"),
        ("blue h8-h5", "green h8-h5", 10, "unknown_seat"),
        ("blue h8-h5", "red h3-h4", 10, "not_your_turn"),
        ("blue h8-h5", "blue h8-h5 [3]", 10, "wrong_dice"),
        ("blue h8-h5", "option skill 2", 10, "late_option"),
        ("red  a3-a7xb8", "red a3-a7", 15, "wrong_ending"),
        ("result red flag", "result blue flag", 15, "other_result"),
        ("result red flag", "result red", 15, "result_form"),
        ("result red flag", "blue a8-a7", 15, "game_over"),
        ("red flag\n", "red flag\nblue a8-a7", 16, "after_result"),
        ("red flag\n", "red flag\nfogtable record 1", 16, "second_header"),
    ] {
        let message = error(&GAME.replace(right, wrong));
        assert!(message.starts_with(&format!("line {line}: ")), "{message}");
        assert!(message.ends_with(&format!("[{code}]")), "{message}");
    }
}

#[test]
fn the_earlier_of_two_faults_is_named() {
    let twice_wrong = GAME.replace("h8-h5", "h8-g5").replace("blue e8", "bleu e8");
    assert!(error(&twice_wrong).starts_with("line 10: "));
}

#[test]
fn a_resignation_is_kept() {
    let resigned = GAME.replace("red  a3-a7xb8\n", "").replace("red flag", "blue resigned");
    assert!(write(&read(resigned.as_bytes()).unwrap(), &[]).ends_with("result blue resigned\n"));
}

#[test]
fn a_name_is_text_and_only_a_name_needs_version_2() {
    let game = read(GAME.as_bytes()).unwrap();
    for name in
        ["Ann #1: the best", ":)", "= # =", "Zoë – 2×2…", "李雷", "👩\u{200d}🚀", "game four"]
    {
        let players = [None, Some(name.to_owned())];
        let text = write_with_players(&game, &players, &[]);
        assert!(text.starts_with("fogtable record 2\ngame electronic\nplayer blue: "), "{text}");
        let record = fogtable_records::read(text.as_bytes()).unwrap();
        assert_eq!(record.players, players);
        assert_eq!(record.convert(), text);
    }
    assert_eq!(write_with_players(&game, &[Some(" ".into()), None], &[]), write(&game, &[]));

    let two_lines = write_with_players(&game, &[Some("Ann\nred a3-a4".into()), None], &[]);
    assert_eq!(read(two_lines.as_bytes()).unwrap().history(), game.history());
}

#[test]
fn a_player_may_be_named_by_hand() {
    let text =
        "fogtable record 2\r\ngame four\r\n Player: WHITE  Ann Lee \r\nplayer\tblack=Bob\r\n";
    let record = fogtable_records::read(text.as_bytes()).unwrap();
    assert_eq!(record.players, [Some("Ann Lee".into()), Some("Bob".into())]);
}

/// The first release served `version-1.txt` as a download, with the names as comments.
#[test]
fn a_record_of_the_first_release_opens() {
    let text = include_str!("version-1.txt");
    let game = read(text.as_bytes()).unwrap();
    assert_eq!(write(&game, &["red: Ann #1".into(), "blue: Zoë: ok".into()]), text);
}

#[test]
fn other_files_are_refused_whole() {
    assert!(matches!(read(b""), Err(RecordError::NotARecord)));
    assert!(matches!(read(b"fogtable record 1"), Err(RecordError::NoGame)));
    assert!(matches!(read(&vec![b' '; SIZE_LIMIT + 1]), Err(RecordError::TooLarge)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_mangled_record_is_refused_or_is_a_game_that_reads_back(
        edits in prop::collection::vec((0..GAME.len(), any::<u8>()), 1..4),
        length in 0..2 * GAME.len(),
    ) {
        let mut bytes = GAME.as_bytes().to_vec();
        edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        bytes.truncate(length);
        if let Ok(game) = read(&bytes) {
            let again = read(write(&game, &[]).as_bytes()).unwrap();
            prop_assert_eq!(again.history(), game.history());
        }
    }
}
