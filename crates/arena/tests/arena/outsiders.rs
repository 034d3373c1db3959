//! Other people's programs, as mocks in the shell's language.

use std::fs;
use std::time::{Duration, Instant};

use fogtable_arena::{ArenaError, Breach, Failure, Plan, Tournament};

use crate::{plan, play};

/// Answers each question with the first legal action, or with its example.
const OBLIGING: &str = r#"
    while read -r line; do
        printf '%s\n' "$line" >> "$0.heard"
        case "$line" in *'"type":"act"'*) ;; *) continue ;; esac
        action=${line#*'"legal":["'}; action=${action%%'"'*}
        case "$line" in *'"examples":{"'"$action"'":"'*)
            action=${line#*'"examples":{"'"$action"'":"'}; action=${action%%'"'*}
        esac
        printf '{"action":"%s"}\n' "$action"
    done"#;

struct Mock {
    folder: tempfile::TempDir,
    player: String,
}

impl Mock {
    fn new(protocol: &str, script: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a mock");
        fs::write(&path, script).unwrap();
        Self { player: format!("mock={protocol}:sh '{}'", path.display()), folder }
    }

    fn wrote(&self, extension: &str) -> String {
        fs::read_to_string(self.folder.path().join(format!("a mock.{extension}"))).unwrap()
    }
}

/// Plays a pair that a script forfeits, which leaves behind neither itself nor a child of its own.
#[track_caller]
fn forfeit(protocol: &str, script: &str, reason: Breach) -> Failure {
    let preamble = r#"sleep 600 >/dev/null 2>&1 & echo $$ $! >> "$0.pids"; echo last words >&2"#;
    let mock = Mock::new(protocol, &format!("{preamble}\n{script}"));
    let move_milliseconds = if reason == Breach::Timeout { 1000 } else { 60_000 };
    let (report, records) =
        play(&Plan { move_milliseconds, ..plan("classic", &["random", &mock.player], 2) });

    let pairing = &report.pairings[0];
    assert_eq!((pairing.score.games(), pairing.forfeits, pairing.elo), (0, 2, None));
    assert_eq!(Vec::from_iter(report.standings.iter().map(|player| player.forfeited)), [0, 2]);
    assert!(records.values().all(|record| record.contains(&format!("# {reason}: "))), "{report:?}");
    assert_eq!(mock.wrote("pids").split_whitespace().count(), 4);
    mock.wrote("pids").split_whitespace().for_each(assert_ends);
    let first = &report.failures[0];
    assert_eq!((&*first.player, first.game, first.failure.reason), ("mock", 1, reason));
    assert!(first.failure.stderr.contains("last words"), "{first:?}");
    first.failure.clone()
}

/// An orphan that has been killed stays listed, as a zombie, until the system collects it.
fn assert_ends(pid: &str) {
    let is_alive = || {
        let state = std::process::Command::new("ps").args(["-o", "stat=", "-p", pid]).output();
        state.unwrap().stdout.trim_ascii().first().is_some_and(|&state| state != b'Z')
    };
    let began = Instant::now();
    while is_alive() {
        assert!(began.elapsed() < Duration::from_secs(20), "process {pid} was left behind");
    }
}

#[test]
fn a_bot_that_crashes() {
    let failure = forfeit("bot", "read start; read act; exit 3", Breach::Crash);
    assert_eq!(failure.detail, "It ended (exit status: 3) before the game did.");
    assert!(
        failure.sent.starts_with(r#"{"type":"act","legal":["setup"],"examples":{"setup":"setup "#)
    );
}

#[test]
fn a_bot_that_exits_while_its_child_holds_the_pipe_has_crashed() {
    let failure = forfeit("bot", "sleep 600 & read start; exit 3", Breach::Crash);
    assert_eq!(failure.detail, "It ended (exit status: 3) before the game did.");
}

#[test]
fn a_bot_that_never_answers_stops_the_run_and_one_that_fails_later_does_not() {
    let run = |script| {
        let mock = Mock::new("bot", script);
        Tournament::new(plan("four", &["random", &mock.player], 8)).unwrap().run(|_, _| Ok(()))
    };
    let error = run("echo no module named torch >&2; exit 1").unwrap_err();
    let ArenaError::NeverAnswered { player, games, failure } = error else { panic!("{error}") };
    assert_eq!((&*player, games, &*failure.stderr), ("mock", 5, "no module named torch"));
    let report = run(r#"read start; read act; echo '{"action":"a"}'; read act"#).unwrap();
    assert!(report.pairings[0].forfeits > 5);
}

#[test]
fn a_bot_that_hangs() {
    assert_eq!(forfeit("bot", "sleep 600", Breach::Timeout).detail, "It gave no answer within 1s.");
}

#[test]
fn a_bot_that_floods_with_lines_or_with_one_line() {
    for flood in ["yes", "yes ''", "yes | tr -d '\\n'"] {
        forfeit("bot", flood, Breach::Flood);
    }
}

#[test]
fn a_bot_that_plays_an_illegal_move_or_talks_nonsense() {
    let failure = forfeit("bot", r#"echo '{"action":"a1-a2"}'; sleep 600"#, Breach::Illegal);
    assert_eq!(failure.received, r#"{"action":"a1-a2"}"#);
    assert!(failure.detail.ends_with("[setup_first]"));
    assert_eq!(forfeit("bot", "echo thinking; sleep 600", Breach::Unreadable).received, "thinking");
}

#[test]
fn only_the_end_of_a_long_standard_error_is_kept() {
    let script = "yes noise | head -n 200000 >&2; echo last words >&2";
    assert!(forfeit("bot", script, Breach::Crash).stderr.len() <= 4096);
}

#[test]
fn the_examples_are_legal_in_every_game_and_the_bot_hears_the_end() {
    for listing in fogtable_catalog::GAMES {
        // Where a bare word is only ever listed last, the mock must be made to pick it.
        let last_first = OBLIGING.replace(
            r#"${line#*'"legal":["'}"#,
            r#"${line%%'"],"examples"'*}; action=${action##*'"'}"#,
        );
        let mock = Mock::new("bot", if listing.id == "sneak" { &last_first } else { OBLIGING });
        let (report, _) = play(&plan(listing.id, &[&mock.player, "strength:2"], 1));
        assert_eq!(report.failures, [], "{}", listing.id);
        let heard = mock.wrote("heard");
        assert!(
            heard.starts_with(&format!(r#"{{"type":"start","protocol":1,"game":"{}""#, listing.id))
        );
        assert!(heard.lines().last().unwrap().starts_with(r#"{"type":"end","result":{"winner":"#));
        assert!(listing.id != "sneak" || heard.contains(r#""examples":{"raid":"raid "#));
    }
}

#[test]
fn a_bot_is_not_told_the_other_army_before_the_end() {
    let mock = Mock::new("bot", OBLIGING);
    let (_, records) = play(&plan("classic", &[&mock.player, "strength:2"], 1));
    let army = records["game-00001.txt"].lines().find_map(|line| line.strip_prefix("blue setup "));
    let heard = mock.wrote("heard");
    let (before, end) = heard.trim_end().rsplit_once('\n').unwrap();
    assert!(!before.contains(army.unwrap()) && end.contains(army.unwrap()));
}

/// Sets up, and then walks one Scout to and fro behind its lake for ever.
const PACING_AGENT: &str = r#"
    read -r colour rest
    if [ "$colour" = RED ]; then
        printf '%s\n' 8BFB67B7B7 48B3862B89 6359954865 997159s499; there='0 3 DOWN' back='0 4 UP'
    else
        printf '%s\n' 997159s499 6359954865 48B3862B89 8BFB67B7B7; there='0 6 UP' back='0 5 DOWN'
    fi
    while :; do
        for line in news 0 1 2 3 4 5 6 7 8 9; do read -r line || exit; echo "$line" >> "$0.$colour"; done
        echo "$there"; read -r echo; echo "$echo" >> "$0.$colour"
        next=$back back=$there there=$next
    done"#;

#[test]
fn an_agent_need_keep_no_repetition_rule_and_the_round_limit_ends_its_game() {
    let mock = Mock::new("ucc", PACING_AGENT);
    // Its opponent's Scouts are at the back, and cannot reach the agent's in five rounds.
    let shy = Mock::new(
        "bot",
        &OBLIGING.replace(
            "printf '{",
            r#"
        case "$action" in setup*) action='setup F999999998/8888S77776/6665555444/BBBB21BB33' ;; esac
        printf '{"#,
        ),
    );
    let (report, records) =
        play(&Plan { round_limit: 8, ..plan("classic", &[&mock.player, &shy.player], 1) });
    assert_eq!(report.pairings[0].endings["round_limit"].draws, 1, "{report:?}");
    assert_eq!((report.round_limit, report.pairings[0].turns), (Some(8), 16));
    let record = &records["game-00001.txt"];
    assert_eq!(record.matches("red  j4-j5").count(), 4);
    let heard = mock.wrote("RED");
    assert!(heard.starts_with("START\n8BFB67B7B7\n48B3862B89\n6359954865\n997159s499\n..++..++..\n..++..++..\n##########\n"));
    assert_eq!(heard.lines().nth(11), Some("0 3 DOWN OK"));

    // The bot always takes its first legal action, and is still kept to the two-squares rule.
    let moves = record.lines().filter(|line| line.starts_with("blue")).take(9);
    let mut strict = fogtable_catalog::find("classic")
        .unwrap()
        .rules()
        .first_sight(fogtable_rules::Seat::Second);
    let questions = shy.wrote("heard");
    for (question, played) in questions.lines().skip(1).zip(moves) {
        let question: serde_json::Value = serde_json::from_str(question).unwrap();
        strict.hear(&serde_json::value::to_raw_value(&question["events"]).unwrap()).unwrap();
        assert!(strict.check(&played[5..]).is_ok(), "{played}");
    }
    assert!(questions.contains(r#""code":"two_squares""#));
}

#[test]
fn an_agent_that_goes_wrong_forfeits_and_one_that_surrenders_loses() {
    let set_up = "printf '%s\\n' 8BFB67B7B7 48B3862B89 6359954865 997159s499";
    forfeit("ucc", "read greeting", Breach::Crash);
    forfeit("ucc", "printf '%s\\n' a b c d; sleep 600", Breach::Illegal);
    forfeit("ucc", &format!("{set_up}; echo 0 0 LEFT; sleep 600"), Breach::Illegal);
    forfeit("ucc", &format!("{set_up}; echo NO_MOVE; sleep 600"), Breach::Unreadable);
    let mock = Mock::new("ucc", &format!("{set_up}; echo SURRENDER; sleep 600"));
    assert_eq!(
        play(&plan("classic", &[&mock.player, "random"], 1)).0.pairings[0].endings["resigned"]
            .losses,
        1
    );
}

#[test]
fn what_cannot_be_played_is_refused_before_any_result() {
    let refusal = |plan| {
        Tournament::new(plan).and_then(|run| run.run(|_, _| panic!())).unwrap_err().to_string()
    };
    assert!(
        refusal(plan("four", &["bot:./no-such-bot", "random"], 9))
            .starts_with("cannot start \"./no-such-bot\": ")
    );
    assert!(
        refusal(plan("duel", &["ucc:sh", "random"], 9))
            .starts_with("a UCC agent plays only classic")
    );
}
