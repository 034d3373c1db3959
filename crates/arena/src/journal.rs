//! The results file: a line of JSON for the plan, and then one for each game as it ends.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::game::Entry;
use crate::{ArenaError, FullReport, Openings, Plan, Report, Scoreboard};

/// The newest version of the format. It is written only for a run with openings.
const VERSION: u32 = 2;
const VERSION_WITHOUT_OPENINGS: u32 = 1;
/// The largest file that is read, in bytes: some ten million games.
const SIZE_LIMIT: u64 = 1 << 30;

/// It is written again when a run is carried on to more games, and the last one counts.
#[derive(Serialize, Deserialize)]
struct Header {
    fogtable_results: u32,
    plan: Plan,
    #[serde(default)]
    openings: Openings,
}

/// A results file that this run alone may add to.
pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    _lock: Lock,
}

/// A hidden file beside the results. Windows would let nobody read them if they were locked themselves.
struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    fn take(results: &Path) -> Result<Self, ArenaError> {
        let real = results.canonicalize().map_err(at(results))?;
        let name = real.file_name().unwrap_or_default().to_string_lossy();
        let path = real.with_file_name(format!(".{name}.lock"));
        let file = File::create(&path).map_err(at(&path))?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => ArenaError::InUse(results.to_owned()),
            TryLockError::Error(cause) => at(&path)(cause),
        })?;
        Ok(Self { path, _file: file })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.path);
    }
}

impl Journal {
    /// Makes the file, or else opens it if it is of this plan, and gives the games in it. A run that
    /// has not chosen its `openings` takes those of the file.
    pub(crate) fn open(
        path: &Path,
        plan: &Plan,
        openings: &mut Openings,
        is_chosen: bool,
    ) -> Result<(Self, Vec<Entry>), ArenaError> {
        let mut options = File::options();
        let file = options.read(true).write(true).create(true).open(path).map_err(at(path))?;
        let lock = Lock::take(path)?;
        let contents = Contents::read(path, &file)?;
        if let Some(earlier) = &contents.plan {
            require_alike(path, &Plan { games: plan.games, ..earlier.clone() }, plan)?;
            if !is_chosen {
                openings.clone_from(&contents.openings);
            }
            require_same_openings(path, &contents.openings, openings)?;
        }
        let mut journal = Self { path: path.to_owned(), file, _lock: lock };
        journal.file.set_len(contents.whole_bytes).map_err(at(path))?;
        journal.file.seek(io::SeekFrom::End(0)).map_err(at(path))?;
        if contents.plan.as_ref() != Some(plan) || !contents.ends_in_line_end {
            let version =
                if *openings == Openings::None { VERSION_WITHOUT_OPENINGS } else { VERSION };
            let header = Header {
                fogtable_results: version,
                plan: plan.clone(),
                openings: openings.clone(),
            };
            journal.write(if contents.ends_in_line_end { "" } else { "\n" }, &header)?;
        }
        Ok((journal, contents.entries))
    }

    pub(crate) fn add(&mut self, entry: &Entry) -> Result<(), ArenaError> {
        self.write("", entry)
    }

    fn write(&mut self, before: &str, line: &impl Serialize) -> Result<(), ArenaError> {
        let json = serde_json::to_string(line).expect("it is plain data");
        self.file.write_all(format!("{before}{json}\n").as_bytes()).map_err(at(&self.path))
    }
}

/// The report of all the games in some results files of one plan, such as those of its shards.
pub fn merge(paths: &[PathBuf]) -> Result<Report, ArenaError> {
    merge_fully(paths).map(|full| full.report)
}

/// [`merge`], with how many games were distinct.
pub fn merge_fully(paths: &[PathBuf]) -> Result<FullReport, ArenaError> {
    let mut merged: Option<(Plan, Openings, Scoreboard)> = None;
    for path in paths {
        let contents = Contents::read(path, &File::open(path).map_err(at(path))?)?;
        let plan = contents.plan.ok_or_else(|| bad_line(path, 1, "the file is empty"))?;
        let (first_plan, first_openings, board) = merged.get_or_insert_with(|| {
            (plan.clone(), contents.openings.clone(), Scoreboard::new(plan.clone()))
        });
        require_alike(path, &plan, first_plan)?;
        require_same_openings(path, &contents.openings, first_openings)?;
        contents.entries.into_iter().for_each(|entry| board.add(entry));
    }
    merged.map(|(.., board)| board.full_report()).ok_or(ArenaError::TooFewPlayers)
}

#[derive(Default)]
struct Contents {
    plan: Option<Plan>,
    openings: Openings,
    entries: Vec<Entry>,
    /// The length without a last game that a killed run left half written.
    whole_bytes: u64,
    ends_in_line_end: bool,
}

impl Contents {
    fn read(path: &Path, file: &File) -> Result<Self, ArenaError> {
        let mut bytes = Vec::new();
        if file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes).map_err(at(path))? as u64 > SIZE_LIMIT
        {
            return Err(at(path)(io::Error::other("it is larger than 1 GiB, the limit")));
        }
        let mut contents = Self { ends_in_line_end: true, ..Self::default() };
        for (line, number) in bytes.split_inclusive(|&byte| byte == b'\n').zip(1..) {
            let text = String::from_utf8_lossy(line);
            match contents.take(text.trim_start_matches('\u{feff}').trim()) {
                Ok(()) => contents.whole_bytes += line.len() as u64,
                Err(_) if contents.plan.is_some() && !line.ends_with(b"\n") => break,
                Err(cause) => return Err(bad_line(path, number, &cause)),
            }
            contents.ends_in_line_end = line.ends_with(b"\n");
        }
        Ok(contents)
    }

    fn take(&mut self, line: &str) -> Result<(), String> {
        if line.is_empty() {
            return Ok(());
        }
        let json: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        match (json["fogtable_results"].as_u64(), &self.plan) {
            (Some(version), _) if version > VERSION.into() => {
                return Err(format!("this Fogtable reads results up to version {VERSION}"));
            }
            (Some(_), earlier) => {
                let Header { plan, openings, .. } =
                    Header::deserialize(json).map_err(|e| e.to_string())?;
                plan.rules()
                    .and_then(|rules| openings.check(&rules))
                    .map_err(|error| error.to_string())?;
                let differs = |earlier: &Plan| {
                    Plan { games: plan.games, ..earlier.clone() } != plan
                        || self.openings != openings
                };
                if earlier.as_ref().is_some_and(differs) {
                    return Err("another tournament begins here".into());
                }
                self.plan = Some(plan);
                self.openings = openings;
            }
            (None, None) => return Err("this is not a results file of fogtable arena".into()),
            (None, Some(plan)) => {
                let fits = |Entry { result, .. }: &Entry| {
                    let [one, other] = result.players;
                    one < other && other < plan.players.len() && result.outcome.winner < Some(2)
                };
                let entry = Entry::deserialize(json).ok().filter(fits);
                self.entries.push(entry.ok_or("this is not the result of one of its games")?);
            }
        }
        Ok(())
    }
}

fn require_alike(path: &Path, found: &Plan, wanted: &Plan) -> Result<(), ArenaError> {
    let [found, wanted] = [found, wanted].map(|plan| serde_json::json!(plan));
    let mut fields = wanted.as_object().into_iter().flatten();
    match fields.find(|&(name, value)| found[name] != *value) {
        Some((field, _)) => {
            Err(ArenaError::OtherPlan { path: path.to_owned(), field: field.clone() })
        }
        None => Ok(()),
    }
}

fn require_same_openings(
    path: &Path,
    found: &Openings,
    wanted: &Openings,
) -> Result<(), ArenaError> {
    let other_plan = || ArenaError::OtherPlan { path: path.to_owned(), field: "openings".into() };
    (found == wanted).then_some(()).ok_or_else(other_plan)
}

fn at(path: &Path) -> impl Fn(io::Error) -> ArenaError {
    |cause| ArenaError::File { path: path.to_owned(), cause }
}

fn bad_line(path: &Path, number: usize, cause: &str) -> ArenaError {
    ArenaError::BadLine { path: path.to_owned(), number, cause: cause.to_owned() }
}
