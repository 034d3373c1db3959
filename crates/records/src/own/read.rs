use fogtable_catalog::{AnyGame, History, Ruleset};
use fogtable_rules::{Outcome, Refusal, Seat};

use super::VERSION;
use super::line::{parse_outcome, parse_play, spell_outcome, split_word};
use crate::RecordError;
use crate::error::Fault;
use crate::text::{Line, lines};

pub(crate) fn is_record(text: &str) -> bool {
    lines(text).any(|line| stated_version(&line.text).is_some())
}

pub(crate) fn read(text: &str) -> Result<AnyGame, RecordError> {
    let mut lines = lines(text);
    let mut body = Body::new(read_header(&mut lines)?);
    // An illegal action above a malformed line is the earlier fault, so replay before reporting.
    let malformed = lines.try_for_each(|line| body.take(line));
    let game = body.replay()?;
    malformed.map(|()| game)
}

/// Skips any title, and reads the version and the game.
fn read_header(lines: &mut impl Iterator<Item = Line>) -> Result<Ruleset, RecordError> {
    let (line, version) = lines
        .find_map(|line| stated_version(&line.text).map(|version| (line, version)))
        .ok_or(RecordError::NotARecord)?;
    if !(1..=VERSION).contains(&version) {
        return Err(line.fault(Fault::UnknownVersion));
    }
    let line = lines.next().ok_or(RecordError::NoGame)?;
    let (word, id) = split_word(&line.text);
    if !word.eq_ignore_ascii_case("game") {
        return Err(line.fault(Fault::GameFirst));
    }
    Ok(fogtable_catalog::find(id).map_err(|refusal| line.fault(refusal))?.rules())
}

fn stated_version(text: &str) -> Option<u32> {
    text.to_ascii_lowercase().strip_prefix("fogtable record ")?.parse().ok()
}

/// The lines after the header, as far as they have been read.
struct Body {
    history: History,
    options_set: Vec<String>,
    play_lines: Vec<Line>,
    result: Option<(Line, Outcome<Seat>)>,
}

impl Body {
    fn new(rules: Ruleset) -> Self {
        let history = History { rules, plays: Vec::new(), imposed: None };
        Self { history, options_set: Vec::new(), play_lines: Vec::new(), result: None }
    }

    fn take(&mut self, line: Line) -> Result<(), RecordError> {
        let listing = self.history.rules.listing();
        let (word, rest) = split_word(&line.text);
        match word.to_ascii_lowercase().as_str() {
            "fogtable" | "game" => return Err(line.fault(Fault::SecondHeader)),
            _ if self.result.is_some() => return Err(line.fault(Fault::AfterResult)),
            "option" => self.set_option(rest).map_err(|refusal| line.fault(refusal))?,
            "result" => {
                let outcome =
                    parse_outcome(listing, rest).map_err(|refusal| line.fault(refusal))?;
                self.result = Some((line, outcome));
            }
            _ => {
                let play =
                    parse_play(listing, &line.text).map_err(|refusal| line.fault(refusal))?;
                self.history.plays.push(play);
                self.play_lines.push(line);
            }
        }
        Ok(())
    }

    fn set_option(&mut self, text: &str) -> Result<(), Refusal> {
        let (name, value) = split_word(text);
        if !self.history.plays.is_empty() {
            return Err(Fault::LateOption.into());
        }
        if self.options_set.iter().any(|set| set.eq_ignore_ascii_case(name)) {
            return Err(Fault::RepeatedOption.into());
        }
        self.history.rules = self.history.rules.clone().with_text(name, value)?;
        self.options_set.push(name.to_owned());
        Ok(())
    }

    fn replay(self) -> Result<AnyGame, RecordError> {
        let mut game = self.history.replay().map_err(|broken| {
            self.play_lines[broken.game.history().plays.len()].fault(broken.refusal)
        })?;
        let Some((line, stated)) = self.result else { return Ok(game) };
        match game.outcome() {
            None => game.impose(stated).map_err(|refusal| line.fault(refusal))?,
            Some(outcome) if outcome == stated => {}
            Some(outcome) => {
                return Err(line.fault(Fault::OtherResult(spell_outcome(game.listing(), outcome))));
            }
        }
        Ok(game)
    }
}
