//! `fogtable referee`: any game over JSON Lines, one request and one reply a line.
//!
//! ```
//! let mut replies = Vec::new();
//! fogtable_arena::referee::serve(&br#"{"cmd":"new","game":"electronic"}"#[..], &mut replies)?;
//! assert_eq!(replies, b"{\"ok\":true,\"to_act\":[\"red\",\"blue\"],\"result\":null}\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod request;
mod session;

use std::io::{self, BufRead, Write};

use fogtable_rules::Refusal;
use serde::Serialize;

use self::request::{Fault, Request};
use self::session::{Answer, Session};
use crate::lines::{BadLine, LINE_LIMIT, read_line};

#[derive(Serialize)]
struct Reply {
    ok: bool,
    #[serde(flatten)]
    answer: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Refusal>,
}

/// Answers requests until the input ends. Only a failure to read or write stops it sooner.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut session = Session::default();
    while let Some(line) = read_request(&mut input)? {
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        let request = line.map_err(Refusal::of).and_then(|line| Request::parse(&line));
        let reply = match request.and_then(|request| session.answer(request)) {
            Ok(answer) => Reply { ok: true, answer: Some(answer), error: None },
            Err(refusal) => Reply { ok: false, answer: None, error: Some(refusal) },
        };
        let mut text = serde_json::to_vec(&reply)?;
        text.push(b'\n');
        output.write_all(&text)?;
        output.flush()?;
    }
    Ok(())
}

/// The next line, or none at the end of the input.
fn read_request(input: &mut impl BufRead) -> io::Result<Option<Result<String, Fault>>> {
    let line = read_line(input, LINE_LIMIT)?;
    if let Some(Err(BadLine::TooLong { has_ended: false })) = line {
        input.skip_until(b'\n')?;
    }
    Ok(line.map(|line| {
        line.map_err(|bad| match bad {
            BadLine::TooLong { .. } => Fault::LineTooLong,
            BadLine::NotUtf8(byte) => Fault::NotUtf8(byte),
        })
    }))
}
