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

use std::io::{self, BufRead, Read, Write};

use fogtable_rules::Refusal;
use serde::Serialize;

use self::request::{Fault, Request};
use self::session::{Answer, Session};

/// The longest request, in bytes, not counting its line end.
const LINE_LIMIT: usize = 64 * 1024;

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
    while let Some(line) = read_line(&mut input)? {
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

/// The next line, or none at the end of the input. The rest of an overlong line is never held.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, Fault>>> {
    let mut bytes = Vec::new();
    let longest_with_end = LINE_LIMIT + "\r\n".len();
    if input.take(longest_with_end as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == longest_with_end && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    Ok(Some(match str::from_utf8(line) {
        _ if line.len() > LINE_LIMIT => Err(Fault::LineTooLong),
        // Windows tools put a byte order mark before what they pipe.
        Ok(text) => Ok(text.trim_start_matches('\u{feff}').to_owned()),
        Err(error) => Err(Fault::NotUtf8(error.valid_up_to() + 1)),
    }))
}
