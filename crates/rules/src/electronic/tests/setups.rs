use super::*;

const SAMPLE: &str = "7895F587/83S21348/98694969";

fn set_up(side: Side, pieces: &str, bombs: &str) -> Result<Setup, Refusal> {
    Ok(Setup::parse(side, &[pieces, bombs])?)
}

#[test]
fn a_grid_is_read_as_its_owner_sees_it() {
    let bombs = "*..*.*../......../*..*...*";
    let [red, blue] = Side::BOTH.map(|side| set_up(side, SAMPLE, bombs).unwrap());
    assert_eq!(red.bombs(Side::Red).to_string(), "a1, d1, f1, a3, d3, h3");
    assert_eq!(blue.bombs(Side::Blue).to_string(), "a8, e8, h8, c10, e10, h10");
    assert_eq!(blue.to_string(), format!("{SAMPLE} {bombs}"));
}

#[test]
fn bombs_touch_each_other_only_beside_the_flag() {
    let marked = |bombs| set_up(Side::Red, SAMPLE, bombs).err().map(|refusal| refusal.squares);
    assert_eq!(marked("...*.*../...***../*......."), None);
    assert_eq!(marked("*...*.../......../*.*.*.*."), None);
    assert_eq!(marked("*......*/.*....../...*.*.*"), Some(vec![square("a1"), square("b2")]));
    assert_eq!(marked("..**..../......../*.*.*.*."), Some(vec![square("c1")]));
    assert_eq!(marked("...**.../......../*.*.*.*."), Some(vec![square("e1")]));
}

#[test]
fn a_wrong_grid_is_told_what_is_wrong_and_where() {
    let bombs = "...*.*../*...*.../..*....*";
    let message = |pieces, bombs| set_up(Side::Red, pieces, bombs).unwrap_err().message;
    assert_eq!(
        message("7895F587/83S21348/98694968", bombs),
        "An army has exactly 5 of rank 8 (Miner), and this one has 6."
    );
    assert_eq!(
        message("7895F587/83S2134/98694969", bombs),
        "The grid of pieces is wrong. Row 2 needs 8 squares, and has 7."
    );
    assert_eq!(
        message(SAMPLE, "...*.*../*...o.../..*....*"),
        "The grid of bombs is wrong. Row 2 has 'o', which does not belong there."
    );
    assert_eq!(
        message(SAMPLE, "...*.*../*...*.../..*....."),
        "Hide exactly 6 bombs under your three rows, not 5."
    );
}

#[test]
fn a_draft_may_leave_squares_empty() {
    let draft = Draft::parse(Side::Blue, "F......./......../........ .*....../......../........");
    let Draft { pieces, bombs } = draft.unwrap();
    assert_eq!(pieces, [(square("h10"), Rank::Flag)]);
    assert_eq!(bombs.to_string(), "g10");
}

#[test]
fn only_the_strongest_rank_has_a_name_of_its_own() {
    assert_eq!([Rank::Commander, Rank::General].map(name), ["Commanding General", "General"]);
}
