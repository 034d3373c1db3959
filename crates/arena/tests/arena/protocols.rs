//! Our own player as a bot and as an agent, given a manager's lines.

use fogtable_players::{Effort, Strength};

fn effort() -> Effort {
    Effort::new(Strength::default(), 1)
}

fn as_bot(input: &str) -> Result<String, String> {
    let mut output = Vec::new();
    fogtable_arena::bot::serve(input.as_bytes(), &mut output, &effort())
        .map_err(|e| e.to_string())?;
    Ok(String::from_utf8(output).unwrap())
}

fn as_agent(input: &str) -> Result<Vec<String>, String> {
    let mut output = Vec::new();
    fogtable_arena::ucc::serve(input.as_bytes(), &mut output, &effort())
        .map_err(|e| e.to_string())?;
    Ok(String::from_utf8(output).unwrap().lines().map(String::from).collect())
}

#[test]
fn the_bot_passes_over_what_it_does_not_know_and_names_a_wrong_line() {
    let start = r#"{"type":"start","protocol":1,"game":"duel","seat":"red","later":1}"#;
    let answer = as_bot(&format!("{start}\r\n\n{{\"type\":\"later\"}}\n{{\"type\":\"act\"}}"));
    assert!(answer.unwrap().starts_with(r#"{"action":"setup "#));
    let phantom = r#"{"kind":"moved","side":"red","piece":"a1","from":"a1","to":"a2"}"#;
    for (line, cause) in [
        ("hello".to_owned(), "it is not a message"),
        (start.replace("duel", "chess"), "There is no game \"chess\""),
        (start.replace("\":1,", "\":2,"), "speaks version 1"),
        (r#"{"type":"act","events":[{"kind":"flew"}]}"#.to_owned(), "its events are wrong"),
        (format!(r#"{{"type":"act","events":[{phantom}]}}"#), "no game could have gone"),
    ] {
        let error = as_bot(&format!("{start}\n{line}")).unwrap_err();
        assert!(error.starts_with("line 2 of the input: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn the_agent_quits_anywhere_and_names_a_wrong_line() {
    assert_eq!(as_agent("QUIT"), Ok(vec![]));
    let rows = as_agent("BLUE some/path 10 10\nQUIT peter RED ILLEGAL 1 148 148").unwrap();
    assert!(rows.len() == 4 && rows[3].contains('F') && rows.concat().contains('s'), "{rows:?}");

    let turn = |news: &str, fourth: &str, fifth: &str| {
        let enemy = "##########\n".repeat(3);
        let board = format!("{enemy}{fourth}\n{fifth}\n..++..++..\n{}", rows.join("\n"));
        as_agent(&format!("BLUE other 10 10\n{news}\n{board}\n"))
    };
    assert_eq!(turn("0 3 DOWN 1 OK", ".#########", "#.++..++..").unwrap().len(), 5);
    // Under the manager's -i, an illegal move is a lost turn.
    assert_eq!(turn("2 3 DOWN ILLEGAL", "##########", "..++..++..").unwrap().len(), 5);
    let error = turn("0 3 DOWN OK", "##########", "..++..++..").unwrap_err();
    assert_eq!(
        error,
        "line 6 of the input: by the moves so far, this row of the board is .#########"
    );
    let error = turn("0 4 DOWN OK", "##########", "..++..++..").unwrap_err();
    assert!(error.starts_with("line 2 of the input: \"0 4 DOWN OK\" cannot have happened"));
    assert!(as_agent("RED other 8 8").unwrap_err().contains("is not like RED opponent 10 10"));
}
