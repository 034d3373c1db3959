//! The moves of Four-in-a-Row as people write them: `4453`, `ddec` or `d1d2e1c1`.

/// The game's id.
pub(crate) const GAME: &str = "four";
/// What an annotator puts after a move.
pub(crate) const MARKS: [char; 3] = ['!', '?', '+'];

/// What follows a move number such as `12.` or `12)`, if the word begins with one.
pub(crate) fn after_move_number(word: &str) -> Option<&str> {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', ')', ':']);
    (after_digits.len() < word.len() && rest.len() < after_digits.len()).then_some(rest)
}

/// The moves in a word, unless it has anything else. Each is a digit, a letter or a square.
pub(crate) fn split(word: &str) -> Option<Vec<&str>> {
    let word = word.trim_end_matches(MARKS);
    let is_letter = |byte: u8| matches!(byte.to_ascii_lowercase(), b'a'..=b'g');
    let bytes = word.as_bytes();
    let length = match *bytes {
        [] => return None,
        _ if bytes.iter().all(u8::is_ascii_digit) || bytes.iter().all(|&it| is_letter(it)) => 1,
        _ if bytes.chunks(2).all(|it| matches!(*it, [file, b'1'..=b'8'] if is_letter(file))) => 2,
        _ => return None,
    };
    Some((0..word.len()).step_by(length).map(|start| &word[start..start + length]).collect())
}
