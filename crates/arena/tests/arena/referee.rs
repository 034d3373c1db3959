//! The referee's line protocol.

use serde_json::{Value, json};

const NEW: &str = r#"{"cmd":"new","game":"electronic","options":{"skill":2},"seed":7}"#;
const SETUP: &str = "setup 7895F587/83S21348/98694969 ...*.*../*...*.../..*....*";

fn replies(input: &[u8]) -> Vec<Value> {
    let mut output = Vec::new();
    fogtable_arena::referee::serve(input, &mut output).unwrap();
    str::from_utf8(&output).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn a_session_from_set_up_to_record() {
    let requests = [
        NEW.parse().unwrap(),
        json!({"cmd": "act", "seat": "blue", "action": SETUP}),
        json!({"cmd": "legal", "seat": "red"}),
        json!({"cmd": "act", "seat": "red", "action": SETUP}),
        json!({"cmd": "suggest", "seat": "red", "strength": 2, "seed": 1}),
        json!({"cmd": "legal", "seat": "red"}),
        json!({"cmd": "suggest", "seat": "blue"}),
        json!({"cmd": "view", "seat": null}),
        json!({"cmd": "record"}),
    ];
    let input = requests.map(|request: Value| format!("{request}\r\n\n")).concat();
    let [new, act, open, _, suggestion, legal, early, view, record] =
        &replies(input.as_bytes())[..]
    else {
        panic!("each request has one reply")
    };
    assert_eq!(new, &json!({"ok": true, "to_act": ["red", "blue"], "result": null}));
    assert_eq!(act["to_act"], json!(["red"]));
    assert_eq!(open["actions"], json!(["setup"]));
    assert!(legal["actions"].as_array().unwrap().contains(&suggestion["action"]));
    assert_eq!(early["error"]["code"], "not_your_turn");
    assert_eq!(view["events"][0], json!({"kind": "set_up", "side": "blue", "setup": null}));
    assert!(record["text"].as_str().unwrap().contains(&format!("blue {SETUP}")));
}

#[test]
fn a_bad_line_is_refused_and_the_game_goes_on() {
    let long = format!(r#"{{"cmd":"record","padding":"{}"}}"#, "x".repeat(1 << 20));
    let cases: [(&[u8], &str); 12] = [
        (b"hello", "not_json"),
        (b"[1]", "not_json"),
        (b"\xff\xfe", "not_utf8"),
        (long.as_bytes(), "line_too_long"),
        (b"{}", "missing_field"),
        (br#"{"cmd":"undo"}"#, "unknown_command"),
        (br#"{"cmd":"legal","seat":"green"}"#, "unknown_seat"),
        (br#"{"cmd":"suggest","seat":"red","strength":6}"#, "bad_field"),
        (br#"{"cmd":"new","game":"chess"}"#, "unknown_game"),
        (br#"{"cmd":"new","game":"electronic","seed":-1}"#, "bad_field"),
        (br#"{"cmd":"new","game":"electronic","options":{"skill":"2"}}"#, "bad_option"),
        (br#"{"cmd":"new","game":"electronic","options":{"rows":6}}"#, "unknown_option"),
    ];
    for (line, code) in cases {
        let replies = replies(&[NEW.as_bytes(), line, br#"{"cmd":"view"}"#].join(&b'\n'));
        assert_eq!(
            (&replies[1]["ok"], &replies[1]["error"]["code"]),
            (&json!(false), &json!(code))
        );
        assert_eq!(replies[2]["view"]["options"]["skill"], 2, "after {code}");
    }
}

#[test]
fn a_line_of_exactly_the_limit_is_read() {
    let padded = |length: usize| format!("{NEW}{}\n", " ".repeat(length - NEW.len()));
    let replies =
        replies([padded(64 * 1024), padded(64 * 1024 + 1), padded(100)].concat().as_bytes());
    assert_eq!(replies.iter().map(|reply| &reply["ok"]).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn nothing_works_before_the_first_game() {
    assert_eq!(replies(br#"{"cmd":"record"}"#)[0]["error"]["code"], "no_game");
}
