use std::fmt;
use std::str::FromStr;

use fogtable_players::{BadStrength, BadWork, Strength, Work};
use fogtable_rules::excerpt;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A player in a tournament: `random`, `strength:3`, `work:10`, `bot:COMMAND` or `ucc:COMMAND`,
/// with `NAME=` before it if it is to be called something else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Contestant {
    text: String,
    name: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Random,
    Computer(Strength, Work),
    Bot(CommandLine),
    Ucc(CommandLine),
}

impl Contestant {
    /// What reports call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) const fn speaks_ucc(&self) -> bool {
        matches!(self.kind, Kind::Ucc(_))
    }
}

/// The text names no player.
#[derive(Debug, Error)]
#[allow(missing_docs, reason = "each message says it")]
#[non_exhaustive]
pub enum BadContestant {
    #[error(
        "A player is random, strength:1 to strength:5, work:PERCENT, bot:COMMAND or ucc:COMMAND, \
         not \"{0}\"."
    )]
    Unknown(String),
    #[error(transparent)]
    Strength(#[from] BadStrength),
    #[error(transparent)]
    Work(#[from] BadWork),
    #[error("A command is a program and its arguments, with every quote closed, not \"{0}\".")]
    Command(String),
}

impl FromStr for Contestant {
    type Err = BadContestant;

    fn from_str(text: &str) -> Result<Self, BadContestant> {
        let named =
            text.split_once('=').filter(|(name, _)| !name.is_empty() && !name.contains(':'));
        let (name, player) = named.unwrap_or((text, text));
        let kind = match player.split_once(':') {
            None if player == "random" => Kind::Random,
            Some(("strength", level)) => Kind::Computer(level.parse()?, Work::USUAL),
            Some(("work", percent)) => Kind::Computer(Strength::BEST, percent.parse()?),
            Some(("bot", command)) => Kind::Bot(command.parse()?),
            Some(("ucc", command)) => Kind::Ucc(command.parse()?),
            _ => return Err(BadContestant::Unknown(excerpt(text))),
        };
        Ok(Self { text: text.to_owned(), name: name.replace(char::is_control, " "), kind })
    }
}

impl TryFrom<String> for Contestant {
    type Error = BadContestant;

    fn try_from(text: String) -> Result<Self, BadContestant> {
        text.parse()
    }
}

impl From<Contestant> for String {
    fn from(contestant: Contestant) -> Self {
        contestant.text
    }
}

/// A program and its arguments. It is split into words as a shell would, but no shell runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    pub(crate) program: String,
    pub(crate) arguments: Vec<String>,
}

impl CommandLine {
    /// The name of its last file, which for a script is the script's: `bot` for `python3 my/bot.py`.
    pub fn stem(&self) -> &str {
        let mut files = self.arguments.iter().filter(|word| std::path::Path::new(word).is_file());
        let file = files.next_back().unwrap_or(&self.program);
        std::path::Path::new(file).file_stem().and_then(|stem| stem.to_str()).unwrap_or(file)
    }
}

impl FromStr for CommandLine {
    type Err = BadContestant;

    fn from_str(text: &str) -> Result<Self, BadContestant> {
        // On Windows a backslash parts a path, and escapes nothing.
        let escaped = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
        let mut words = shlex::split(&escaped).unwrap_or_default().into_iter();
        let program = words.next().ok_or_else(|| BadContestant::Command(excerpt(text)))?;
        Ok(Self { program, arguments: words.collect() })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.program)?;
        self.arguments.iter().try_for_each(|argument| write!(f, " {argument}"))
    }
}
