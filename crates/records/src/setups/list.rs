//! Sorts the lines of a list into headers, titles, whole set-ups and rows of set-ups.

use fogtable_catalog::Ruleset;
use serde_json::Value;

use super::cells::{Cells, Shape, Symbol};
use super::grid::Grid;
use super::numbering::Numbering;
use super::{Entry, HEADER, VERSION};
use crate::error::{Doubt, Fault};
use crate::own::split_word;
use crate::text::{Line, raw_lines, tidy};
use crate::{RecordError, Warning};

type Entries = Vec<(Entry, Option<Warning>)>;

pub(super) fn read(rules: &Ruleset, text: &str) -> Result<Entries, RecordError> {
    let unfolded = unfold_json(text);
    let text = unfolded.as_deref().unwrap_or(text);
    // Anything above a header is a title.
    let title_lines = raw_lines(text).position(|(raw, _)| version_in(raw).is_some());
    let shape = Shape::of(rules.listing().id);
    let mut list = List { rules, shape, entries: Vec::new(), title: String::new(), open: None };
    for (raw, number) in raw_lines(text).skip(title_lines.unwrap_or(0)) {
        list.take(raw, number)?;
    }
    list.require_closed()?;
    Ok(list.entries)
}

fn version_in(raw: &str) -> Option<u32> {
    tidy(raw, 0)?.text.to_ascii_lowercase().strip_prefix(HEADER)?.parse().ok()
}

/// A JSON array as lines: one for each innermost array of squares, or each longer string.
fn unfold_json(text: &str) -> Option<String> {
    fn unfold(value: &Value) -> String {
        let Value::Array(items) = value else {
            return value.as_str().map_or(value.to_string(), Into::into);
        };
        let parts = Vec::from_iter(
            items.iter().map(|it| if it.is_null() { String::new() } else { unfold(it) }),
        );
        let is_row =
            parts.iter().all(|part| part.len() <= 2 || part.chars().all(char::is_alphabetic));
        parts.join(if is_row { "," } else { "\n" })
    }
    serde_json::from_str(text).ok().filter(Value::is_array).as_ref().map(unfold)
}

struct List<'a> {
    rules: &'a Ruleset,
    /// In a game of two armies.
    shape: Option<Shape>,
    entries: Entries,
    /// The line before, if it held no set-up.
    title: String,
    /// A grid that lacks rows, with its first line and its name.
    open: Option<(Grid, Line, String)>,
}

impl List<'_> {
    fn take(&mut self, raw: &str, number: usize) -> Result<(), RecordError> {
        let (body, name) = self.split_name(raw);
        let title = std::mem::take(&mut self.title);
        // A spreadsheet's empty row is nothing but tabs.
        let blank = Line { number, text: String::new() };
        let line = tidy(body, number).unwrap_or(blank);
        let (word, rest) = split_word(&line.text);
        let id = self.rules.listing().id;
        match version_in(body) {
            Some(1..=VERSION) => return Ok(()),
            Some(_) => return Err(line.fault(Fault::UnknownVersion(VERSION))),
            None => {}
        }
        if word.eq_ignore_ascii_case("game") && fogtable_catalog::find(rest).is_ok() {
            let is_ours = rest.eq_ignore_ascii_case(id);
            return if is_ours { Ok(()) } else { Err(line.fault(Fault::OtherSetups(id))) };
        }
        if self.shape.is_some_and(|shape| cells_in(body, shape).is_lettering(shape)) {
            self.title = title;
            return Ok(());
        }
        if !self.is_setup(body) && !is_broken_entry(body) {
            self.title = if name.is_empty() { line.text } else { String::new() };
            return Ok(());
        }
        let words = as_written(&line.text);
        let as_written = self.rules.read_setup(&words);
        let is_heading = title.ends_with(':');
        let title = title.trim_end_matches(':').to_owned();
        match (as_written, self.shape) {
            (Ok(setup), _) => {
                self.require_closed()?;
                self.keep(setup, if name.is_empty() && is_heading { title } else { name }, &line);
                Ok(())
            }
            (Err(refusal), None) => Err(line.fault(refusal)),
            // The rules can tell which row is wrong.
            (Err(refusal), Some(shape)) if is_misshapen(body, shape) => Err(line.fault(refusal)),
            (Err(_), Some(shape)) => self.take_cells(body, shape, line, [name, title]),
        }
    }

    fn take_cells(
        &mut self,
        body: &str,
        shape: Shape,
        line: Line,
        [name, title]: [String; 2],
    ) -> Result<(), RecordError> {
        let mut cells = cells_in(body, shape);
        drop_row_number(&mut cells, body, shape);
        let is_row = cells.len() == shape.files;
        let (grid, ..) = self.open.get_or_insert_with(|| {
            let is_front_row_first = is_row && !body.trim_end().ends_with('/');
            (Grid::new(shape, is_front_row_first), line.clone(), if is_row { title } else { name })
        });
        grid.add(cells).map_err(|fault| line.fault(fault))?;
        if let Some((grid, first, name)) = self.open.take_if(|(grid, ..)| grid.is_whole()) {
            let setup = grid.setup(self.rules).map_err(|refusal| first.fault(refusal))?;
            self.keep(setup, name, &first);
        }
        Ok(())
    }

    fn keep(&mut self, setup: String, name: String, line: &Line) {
        let front_row = setup.split(' ').next().and_then(|pieces| pieces.rsplit('/').next());
        let is_upside_down = self.shape.is_some() && front_row.is_some_and(|row| row.contains('F'));
        let warning = is_upside_down.then(|| Doubt::UpsideDown.at(line.number));
        self.entries.push((Entry { setup, name }, warning));
    }

    fn require_closed(&self) -> Result<(), RecordError> {
        self.open.as_ref().map_or(Ok(()), |(grid, first, _)| Err(first.fault(grid.lack())))
    }

    /// A line without its comment, and the name that stands before or after its set-up.
    fn split_name<'a>(&self, raw: &'a str) -> (&'a str, String) {
        let bare = |text: &'a str| text.split('#').next().unwrap_or(text);
        let verbatim = |body, name: &str| (body, Vec::from_iter(name.split_whitespace()).join(" "));
        let named = |body, name: &str| verbatim(body, name.trim().trim_matches('"'));
        let is_whole = |text| self.is_setup(text) && text.contains('/');
        // A name that follows may hold any character, `#` too.
        if let Some((head, name)) = raw.split_once(':')
            && !head.contains('#')
            && is_whole(head)
        {
            return verbatim(head, name);
        }
        let line = bare(raw);
        match (line.rsplit_once(':'), line.split_once([',', ';', '\t'])) {
            (Some((name, body)), _) if self.is_setup(body) => named(body, name),
            (Some((body, name)), _) if self.is_setup(body) => named(body, name),
            (_, Some((body, name))) if is_whole(body) && !name.contains('/') => named(body, name),
            (_, Some((name, body))) if is_whole(body) && name.len() > 2 && !name.contains('/') => {
                named(body, name)
            }
            _ => (line, String::new()),
        }
    }

    /// Whether a text is meant as a set-up, or as a row of one. It may yet be wrong.
    fn is_setup(&self, text: &str) -> bool {
        let Some(shape) = self.shape else { return text.contains('/') };
        let cells = cells_in(text, shape);
        let strangers = Numbering::ALL.map(|numbering| numbering.strangers(&cells.pieces));
        let strangers = strangers.into_iter().min().unwrap_or_default();
        let is_prose = text.split(|it: char| !it.is_alphanumeric()).any(|word| {
            let is_rank = matches!(Cells::of(word, shape).pieces[..], [Symbol::Name(_), ..]);
            !is_rank && word.chars().filter(char::is_ascii_lowercase).any(|it| "aeiou".contains(it))
        });
        let has_slashes = text.matches('/').count() + 1 >= shape.rows && cells.len() > shape.files;
        let is_near = cells.len() + 2 >= shape.files && strangers * 5 <= cells.len();
        has_slashes && strangers * 2 <= cells.len() || is_near && !is_prose
    }
}

/// Whether a line has a name as our own lists give it, after something that is no word.
fn is_broken_entry(line: &str) -> bool {
    let is_grid_sign = |sign: char| "0123456789BFS./* ".contains(sign);
    line.split_once(" : ").is_some_and(|(head, _)| head.len() > 1 && head.chars().all(is_grid_sign))
}

/// Whether a line has all of a grid's slashes, and the wrong number of squares between them.
fn is_misshapen(line: &str, shape: Shape) -> bool {
    line.matches('/').count() + 1 >= shape.rows && cells_in(line, shape).len() != shape.area()
}

/// What follows any word `setup`, with no blank beside a slash.
fn as_written(text: &str) -> String {
    Vec::from_iter(after_verb(text).split('/').map(str::trim)).join("/")
}

fn after_verb(text: &str) -> &str {
    let start = text.to_ascii_lowercase().rfind("setup").map_or(0, |at| at + "setup".len());
    text[start..].trim_start_matches([' ', ':', '='])
}

fn cells_in(text: &str, shape: Shape) -> Cells {
    let fields = after_verb(text).split('\t');
    let fields = fields.map(|field| tidy(field, 0).map(|line| line.text).unwrap_or_default());
    Cells::of(&Vec::from_iter(fields).join("\t"), shape)
}

/// A table may number its rows, in a column of its own.
fn drop_row_number(cells: &mut Cells, line: &str, shape: Shape) {
    let label = line.trim_start().split([' ', ',', ';', '\t', '|']).next();
    let is_row_number = label.is_some_and(|label| label.parse::<u8>().is_ok_and(|row| row <= 10));
    if is_row_number && cells.pieces.len() == shape.files + 1 {
        cells.pieces.remove(0);
    }
}
