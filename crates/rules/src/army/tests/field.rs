//! A field's rows, and the names of its squares.

use crate::army::Side;
use crate::classic::FIELD;
use crate::tests::square;

#[test]
fn each_side_counts_rows_from_its_own_back() {
    assert_eq!(Side::BOTH.map(|side| FIELD.rows_from_back(side, square("e3"))), [2, 7]);
    assert_eq!(Side::BOTH.map(|side| FIELD.row(side, 2).has(square("e3"))), [true, false]);
    assert_eq!(Side::BOTH.map(Side::name), ["Red", "Blue"]);
}

#[test]
fn a_word_looks_like_a_square_if_it_is_a_letter_and_a_number() {
    assert_eq!(FIELD.read_square(" j10 "), Some(Ok(square("j10"))));
    assert_eq!(FIELD.read_square("k11"), Some(Err("k11".into())));
    for word in ["", "a", "aa", "a1b", "11"] {
        assert_eq!(FIELD.read_square(word), None, "{word}");
    }
}
