//! A tournament's report, for a person.

use std::collections::BTreeMap;
use std::io::{self, Write};

use fogtable_arena::{
    Elo, Failure, Forfeit, FullReport, Hypothesis, Pairing, Score, Scoreboard, Standing, Trial,
};

/// Of what a bot was sent or answered, so many characters are shown. The JSON has it all.
const EXCHANGE_SHOWN: usize = 300;

/// One line for the progress bar.
pub fn running_score(board: &Scoreboard) -> String {
    let standings = board.standings();
    let leader = if standings.len() == 2 { &standings[0] } else { best_first(&standings)[0] };
    let Score { wins, draws, losses } = leader.score;
    let forfeits = standings.iter().map(|standing| standing.forfeited).sum::<u32>();
    let parts = [
        Some(format!("{} +{wins} ={draws} -{losses}", leader.player)),
        leader.elo.map(|elo| format!("Elo {}", spell_elo(elo))),
        board.trial().map(|trial| format!("LLR {:.2}", trial.llr)),
        (forfeits > 0).then(|| format!("{forfeits} forfeited")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

pub fn print(
    out: &mut impl Write,
    FullReport { report, distinct, .. }: &FullReport,
) -> io::Result<()> {
    let part = if report.complete { "" } else { ", a part of the whole" };
    writeln!(out, "{} games of {}, seed {}{part}", report.games, report.game, report.seed)?;
    if let Some(rounds) = report.round_limit {
        let terms = "keeps no repetition rule, and its games have no quiet limit";
        writeln!(out, "A UCC agent {terms}. They are drawn after {rounds} rounds.")?;
    }
    for (pairing, &distinct) in report.pairings.iter().zip(distinct) {
        print_pairing(out, pairing, distinct)?;
    }
    if let Some(trial) = report.sprt {
        writeln!(out, "{}", spell_trial(trial))?;
    }
    print_standings(out, &report.standings)?;
    print_forfeits(out, &report.failures)
}

fn print_pairing(out: &mut impl Write, pairing: &Pairing, distinct: Option<u32>) -> io::Result<()> {
    let [player, opponent] = &pairing.players;
    writeln!(out, "\n{player} against {opponent}\n  ending         wins  draws losses")?;
    let played_out = pairing.endings.iter().filter(|(ending, _)| **ending != "forfeit");
    let rows = played_out.chain([(&"played out", &pairing.score)]);
    for (name, &score) in rows.chain(pairing.endings.get_key_value("forfeit")) {
        writeln!(out, "  {name:<12} {}", columns(score))?;
    }
    let games = u64::from(pairing.score.games() + pairing.forfeits);
    let turns = pairing.turns.checked_div(games).unwrap_or(0);
    writeln!(out, "  {turns} turns a game; pairs scoring 0 to 2 points: {:?}", pairing.pairs.0)?;
    match distinct {
        Some(count) if count == pairing.score.games() => writeln!(out, "  {count} distinct games"),
        Some(count) => {
            writeln!(out, "  Only {count} distinct games; a pair with a repeat is not counted")
        }
        None => {
            writeln!(out, "  Some games are from an older results file, which cannot tell a repeat")
        }
    }?;
    match pairing.elo {
        Some(elo) => writeln!(out, "  Elo {}, scoring {:.1}%", spell_elo(elo), 100.0 * elo.score),
        None => writeln!(out, "  No Elo: no pair of games was played out"),
    }
}

fn print_standings(out: &mut impl Write, standings: &[Standing]) -> io::Result<()> {
    let width =
        standings.iter().map(|standing| standing.player.chars().count()).fold(6, usize::max);
    let heading = "  wins  draws losses forfeited   slowest  Elo against the rest (95%)";
    writeln!(out, "\n{:width$} {heading}", "player")?;
    for Standing { player, score, forfeited, elo, slowest } in best_first(standings) {
        let elo = elo.map_or("none".to_owned(), spell_elo);
        writeln!(out, "{player:width$} {} {forfeited:>9} {slowest:>6} ms  {elo}", columns(*score))?;
    }
    Ok(())
}

/// The first forfeit of each kind by each player in full, and how many more there were.
fn print_forfeits(out: &mut impl Write, forfeits: &[Forfeit]) -> io::Result<()> {
    let mut kinds = BTreeMap::<_, (&Forfeit, u32)>::new();
    for forfeit in forfeits {
        kinds.entry((&forfeit.player, forfeit.failure.reason)).or_insert((forfeit, 0)).1 += 1;
    }
    for (Forfeit { player, opponent, game, failure }, count) in kinds.into_values() {
        writeln!(
            out,
            "\n{player} forfeited {count} by {}, first game {game} against {opponent}:",
            failure.reason
        )?;
        writeln!(out, "  {}", printable(&failure.detail, usize::MAX))?;
        print_exchange(out, failure)?;
    }
    Ok(())
}

/// What a program was last sent, what it answered, and its standard error.
pub fn print_exchange(out: &mut impl Write, failure: &Failure) -> io::Result<()> {
    let evidence = [
        ("sent", &failure.sent, EXCHANGE_SHOWN),
        ("received", &failure.received, EXCHANGE_SHOWN),
        ("stderr", &failure.stderr, usize::MAX),
    ];
    for (label, text, longest) in evidence {
        for (label, line) in [label].into_iter().chain(std::iter::repeat("")).zip(text.lines()) {
            writeln!(out, "  {label:<9}| {}", printable(line, longest))?;
        }
    }
    Ok(())
}

/// A program's words, with nothing in them that a terminal would obey.
fn printable(line: &str, longest: usize) -> String {
    let shown = line.chars().take(longest).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(line.chars().nth(longest).map(|_| '…')).collect()
}

fn best_first(standings: &[Standing]) -> Vec<&Standing> {
    let share = |standing: &Standing| standing.elo.map_or(-1.0, |elo| elo.score);
    let mut sorted = Vec::from_iter(standings);
    sorted.sort_by(|one, other| share(other).total_cmp(&share(one)));
    sorted
}

fn columns(Score { wins, draws, losses }: Score) -> String {
    format!("{wins:>6} {draws:>6} {losses:>6}")
}

fn spell_elo(Elo { estimate, low, high, score }: Elo) -> String {
    let spell =
        |elo: Option<f64>, sign| elo.map_or(format!("{sign}inf"), |elo| format!("{elo:+.0}"));
    let estimate = spell(estimate, if score > 0.5 { '+' } else { '-' });
    format!("{estimate} ({} to {})", spell(low, '-'), spell(high, '+'))
}

fn spell_trial(Trial { test, llr, bounds: [lower, upper], accepted }: Trial) -> String {
    let verdict = match accepted {
        Some(Hypothesis::H0) => {
            format!("H0 accepted: {:+} Elo is likelier than {:+}", test.elo0, test.elo1)
        }
        Some(Hypothesis::H1) => {
            format!("H1 accepted: {:+} Elo is likelier than {:+}", test.elo1, test.elo0)
        }
        None => "not decided".to_owned(),
    };
    format!("  SPRT: LLR {llr:.2} ({lower:.2} to {upper:.2}), {verdict}")
}
