//! The expected figures are those that fastchess (Disservin/fastchess, `app/tests`) publishes in its
//! own tests. Its pairs of a win and a loss and of two draws are one kind here.

use fogtable_arena::{Hypothesis, Pairs, Sprt};
use rand::RngExt;

const fn sprt(elo0: f64, elo1: f64) -> Sprt {
    Sprt { elo0, elo1, alpha: 0.05, beta: 0.05 }
}

#[test]
fn elo_and_its_margin_are_the_published_ones() {
    for (pairs, published, margin) in [
        ([34, 54, 31 + 32, 64, 75], 55.58, 27.65),
        ([332, 433, 457 + 41, 333, 334], -8.64, 10.33),
        ([7895, 8757, 5485 + 200, 568, 9999], -21.04, 2.95),
    ] {
        let elo = Pairs(pairs).elo().unwrap();
        assert!((elo.estimate.unwrap() - published).abs() < 0.011, "{elo:?}");
        assert!(((elo.high.unwrap() - elo.low.unwrap()) / 2.0 - margin).abs() < 0.011, "{elo:?}");
    }
}

#[test]
fn the_likelihood_ratio_is_the_published_one() {
    for (pairs, test, published, accepted) in [
        ([223, 9863, 20279 + 1000, 10037, 246], sprt(0.5, 2.5), -3.07, Some(Hypothesis::H0)),
        ([871, 26175, 55003 + 980, 26678, 821], sprt(0.0, 2.0), -4.98, Some(Hypothesis::H0)),
    ] {
        let trial = test.judge(Pairs(pairs));
        assert!((trial.llr - published).abs() < 0.011, "{trial:?}");
        assert_eq!((trial.bounds, trial.accepted), ([-2.944, 2.944], accepted));
    }
}

#[test]
fn pairs_that_are_all_alike_still_leave_doubt() {
    assert_eq!(Pairs::default().elo(), None);
    let level = Pairs([0, 0, 10, 0, 0]).elo().unwrap();
    assert_eq!((level.low, level.estimate, level.high), (Some(-110.79), Some(0.0), Some(110.79)));
    let perfect = Pairs([0, 0, 0, 0, 50]).elo().unwrap();
    assert_eq!(
        (perfect.low.map(f64::round), perfect.estimate, perfect.high),
        (Some(446.0), None, None)
    );
}

#[test]
fn the_test_errs_about_as_often_as_it_says() {
    let test = sprt(0.0, 60.0);
    let mut random = fogtable_rules::seeded(1, 0);
    for (elo, right) in [(0.0, Hypothesis::H0), (60.0, Hypothesis::H1)] {
        let odds = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let mut decide = || {
            let mut pairs = Pairs::default();
            loop {
                pairs.0
                    [(0..2).map(|_| 2 * usize::from(random.random_bool(odds))).sum::<usize>()] += 1;
                if let Some(decision) = test.judge(pairs).accepted {
                    return decision;
                }
            }
        };
        let wrong = (0..400).filter(|_| decide() != right).count();
        assert!((5..=32).contains(&wrong), "{wrong} of 400 at {elo} Elo");
    }
}
