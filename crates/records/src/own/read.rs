use fogtable_catalog::{AnyGame, Play, Ruleset};
use fogtable_rules::{Refusal, Square, Viewer};

use super::line::{parse_outcome, parse_play, parse_player_name, spell_outcome, split_word};
use super::seats::Seats;
use super::{VERSION, moves};
use crate::error::{Doubt, Fault};
use crate::record::Budget;
use crate::text::{Line, lines};
use crate::{Format, Record, RecordError, Warning, columns, setups};

pub(crate) fn is_record(text: &str) -> bool {
    lines(text).any(|(line, _)| stated_version(&line.text).is_some())
}

pub(crate) fn read(text: &str, budget: Budget) -> Result<(Record, Vec<Warning>), RecordError> {
    let mut lines = lines(text);
    let rules = read_header(&mut lines.by_ref().map(|(line, _)| line))?;
    Body::new(&rules, text, budget).read(lines)
}

/// Reads a text with no header, if it is nothing but moves of Four-in-a-Row.
pub(crate) fn read_bare_moves(
    text: &str,
    budget: Budget,
) -> Result<(Record, Vec<Warning>), RecordError> {
    let lengths = |line: &Line| -> Option<Vec<usize>> {
        let words = moves::items(&line.text).into_iter().flatten();
        words.map(|word| Some(columns::split(word)?.len())).collect()
    };
    let mut list = lines(text).map(|(line, _)| line);
    if list.next().is_none_or(|first| lengths(&first).is_none()) {
        return Err(RecordError::NotARecord);
    }
    for line in list {
        if lengths(&line).ok_or(RecordError::NotARecord)?.iter().any(|&moves| moves > 1) {
            return Err(line.fault(Fault::SeveralPositions));
        }
    }
    let rules = fogtable_catalog::find(columns::GAME).expect("it is a game").rules();
    Body::new(&rules, text, budget).read(lines(text))
}

/// Skips any title, and reads the version and the game.
fn read_header(lines: &mut impl Iterator<Item = Line>) -> Result<Ruleset, RecordError> {
    let (line, version) = lines
        .find_map(|line| stated_version(&line.text).map(|version| (line, version)))
        .ok_or(RecordError::NotARecord)?;
    if !(1..=VERSION).contains(&version) {
        return Err(line.fault(Fault::UnknownVersion(VERSION)));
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

/// The lines after the header. Each is played as it is read, so that none has to be held.
struct Body {
    game: AnyGame,
    seats: Seats,
    players: [Option<String>; 2],
    budget: Budget,
    options_set: Vec<String>,
    has_result: bool,
    warnings: Vec<Warning>,
}

impl Body {
    fn new(rules: &Ruleset, text: &str, budget: Budget) -> Self {
        Self {
            game: AnyGame::new(rules, None),
            seats: Seats::of(rules.listing(), text),
            players: [None, None],
            budget,
            options_set: Vec::new(),
            has_result: false,
            warnings: Vec::new(),
        }
    }

    fn read<'a>(
        mut self,
        lines: impl Iterator<Item = (Line, &'a str)>,
    ) -> Result<(Record, Vec<Warning>), RecordError> {
        for (line, raw) in lines {
            self.take(&line, raw).map_err(|refusal| line.fault(refusal))?;
        }
        let record = Record { game: self.game, format: Format::Fogtable, players: self.players };
        Ok((record, self.warnings))
    }

    fn take(&mut self, line: &Line, raw: &str) -> Result<(), Refusal> {
        let (word, rest) = split_word(&line.text);
        match word.to_ascii_lowercase().as_str() {
            "fogtable" | "game" => Err(Fault::SecondHeader.into()),
            _ if self.has_result => Err(Fault::AfterResult.into()),
            "player" => self.name_player(rest, raw),
            "option" => self.set_option(rest),
            "position" => self.set_start(|rules| rules.starting_from(rest)),
            "handicap" => self.set_start(|rules| rules.with_handicap(rest.parse()?)),
            "result" => self.conclude(rest),
            _ => moves::items(&line.text).iter().try_for_each(|item| self.play_item(item, line)),
        }
    }

    /// An item is a seat and its action, or else the actions of whoever is to act.
    fn play_item(&mut self, words: &[&str], line: &Line) -> Result<(), Refusal> {
        let item = words.join(" ");
        let (first, action) = split_word(&item);
        let unknown_seat = match self.seats.named(first) {
            Ok(seat) => return self.play(parse_play(seat, action)?, line),
            Err(refusal) => refusal,
        };
        let words = moves::one_by_one(self.game.listing(), words);
        let mut rest = &words[..];
        while !rest.is_empty() {
            let is_first = rest.len() == words.len();
            let (play, length) = match moves::next_play(&self.game, rest) {
                Err(_) if is_first && moves::is_name(first) => return Err(unknown_seat),
                next => next?,
            };
            self.play(play, line)?;
            rest = &rest[length..];
        }
        Ok(())
    }

    fn play(&mut self, mut play: Play, line: &Line) -> Result<(), Refusal> {
        self.budget.make_room(&mut self.game)?;
        if let Some(grid) = play.action.strip_prefix("setup ")
            && let Ok(setup) = setups::read_one(&self.game.history().rules, grid)
        {
            play.action = format!("setup {setup}");
        }
        let landing = self.misnamed_landing(&play.action);
        self.game.repeat(&play)?;
        self.warnings.extend(landing.map(|doubt| doubt.at(line.number)));
        Ok(())
    }

    /// In Four-in-a-Row a square stands for its column, whatever its row.
    fn misnamed_landing(&self, action: &str) -> Option<Doubt> {
        let named: Square = action.trim_end_matches(columns::MARKS).parse().ok()?;
        (self.game.listing().id == columns::GAME).then_some(())?;
        let cells = self.game.diagram(Viewer::Spectator).rows.into_iter().flatten();
        let free = cells.filter(|cell| cell.token.is_none()).map(|cell| cell.square);
        let lands = free.filter(|square| square.file() == named.file()).min()?;
        (lands != named).then_some(Doubt::WrongRow { named, lands })
    }

    fn set_start(
        &mut self,
        start: impl Fn(Ruleset) -> Result<Ruleset, Refusal>,
    ) -> Result<(), Refusal> {
        let history = self.game.history();
        if !history.plays.is_empty() || !history.rules.is_told_by_events() {
            return Err(Fault::LatePosition.into());
        }
        self.game = AnyGame::new(&start(history.rules.clone())?, None);
        Ok(())
    }

    fn name_player(&mut self, text: &str, raw: &str) -> Result<(), Refusal> {
        let (seat, _) = split_word(text);
        let player = &mut self.players[self.seats.named(seat)?.index()];
        if player.is_some() {
            return Err(Fault::RepeatedPlayer.into());
        }
        *player = parse_player_name(raw);
        Ok(())
    }

    fn set_option(&mut self, text: &str) -> Result<(), Refusal> {
        let (name, value) = split_word(text);
        if !self.game.history().plays.is_empty() {
            return Err(Fault::LateOption.into());
        }
        if self.options_set.iter().any(|set| set.eq_ignore_ascii_case(name)) {
            return Err(Fault::RepeatedOption.into());
        }
        let rules = self.game.history().rules.clone().with_text(name, value)?;
        self.game = AnyGame::new(&rules, None);
        self.options_set.push(name.to_owned());
        Ok(())
    }

    fn conclude(&mut self, text: &str) -> Result<(), Refusal> {
        let listing = self.game.listing();
        let stated = parse_outcome(&self.seats, text)?;
        self.has_result = true;
        match self.game.outcome() {
            None => self.game.impose(stated),
            Some(outcome) if outcome == stated => Ok(()),
            Some(outcome) => Err(Fault::OtherResult(spell_outcome(listing, outcome)).into()),
        }
    }
}
