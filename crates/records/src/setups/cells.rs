//! Takes a line of a grid apart into its squares, whatever is between them.

use fogtable_rules::army::{Army, Field, Rank};
use fogtable_rules::classic::{self, Edition};
use fogtable_rules::electronic;

/// What may stand between two squares and mean nothing.
const BLANKS: [char; 10] = [' ', '/', '|', '"', '\'', '[', ']', '(', ')', '`'];
/// What a spreadsheet puts between two cells, of which one may be empty.
const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// An empty square.
pub(super) const EMPTY: char = '.';
/// The two digits of 10, as one letter.
pub(super) const TEN: char = 'X';

/// The grid of an army game.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub files: usize,
    pub rows: usize,
    pub army: Army,
    /// Whether a second grid tells where the bombs are buried.
    pub has_pegs: bool,
}

impl Shape {
    pub(super) fn of(game: &str) -> Option<Self> {
        let shape = |field: Field, army, has_pegs| Self {
            files: field.files().into(),
            rows: field.home_rows().into(),
            army,
            has_pegs,
        };
        if game == "electronic" {
            return Some(shape(electronic::FIELD, electronic::ARMY, true));
        }
        let mut editions = [Edition::Classic, Edition::Duel, Edition::Barrage].into_iter();
        editions.find(|it| it.id() == game).map(|it| shape(classic::FIELD, it.army(), false))
    }

    pub(super) const fn area(self) -> usize {
        self.files * self.rows
    }

    /// Whether some squares of a set-up stay empty.
    fn has_gaps(self) -> bool {
        self.army.ranks().count() < self.area()
    }
}

/// One square of a grid of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// In upper case. What it means depends on the numbering.
    Letter(char),
    /// A rank that was written out.
    Name(Rank),
}

/// What one line holds.
#[derive(Clone, Debug, Default)]
pub(super) struct Cells {
    pub pieces: Vec<Symbol>,
    /// `*` or [`EMPTY`] for each square of a grid of bombs.
    pub pegs: Vec<char>,
}

impl Cells {
    pub(super) fn of(line: &str, shape: Shape) -> Self {
        let line = line.trim_start_matches(BLANKS);
        let line = if line.contains(']') { line.trim_end_matches(DELIMITERS) } else { line };
        let fields = Vec::from_iter(line.split(DELIMITERS));
        let is_table = fields.len() >= shape.files;
        let counts_gaps = shape.has_gaps() && is_table;
        let mut cells = Self::default();
        for field in fields {
            // A data frame writes 2.0 for 2.
            let whole =
                field.trim().strip_suffix(".0").filter(|it| is_table && it.parse::<u8>().is_ok());
            let field = whole.unwrap_or(field);
            let mut words = field.split(BLANKS).filter(|word| !word.is_empty()).peekable();
            if counts_gaps && words.peek().is_none() {
                cells.pieces.push(Symbol::Letter(EMPTY));
            }
            words.for_each(|word| cells.add(word, shape));
        }
        // A spreadsheet pads its rows to the widest.
        while counts_gaps
            && cells.pieces.len() % shape.files != 0
            && cells.pieces.len() > shape.files
        {
            if cells.pieces.pop_if(|last| *last == Symbol::Letter(EMPTY)).is_none() {
                break;
            }
        }
        cells
    }

    fn add(&mut self, word: &str, shape: Shape) {
        if let Some(rank) = Rank::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word)) {
            return self.pieces.push(Symbol::Name(rank));
        }
        for letter in word.to_uppercase().replace("10", &TEN.to_string()).chars() {
            match letter {
                '*' | '.' if shape.has_pegs => self.pegs.push(letter),
                '-' | '_' | '·' | '0' if shape.has_gaps() => {
                    self.pieces.push(Symbol::Letter(EMPTY))
                }
                '0' => self.pieces.push(Symbol::Letter(TEN)),
                '-' => {}
                _ => self.pieces.push(Symbol::Letter(letter)),
            }
        }
    }

    /// How many squares of a grid it stands for.
    pub(super) fn len(&self) -> usize {
        if self.pieces.is_empty() { self.pegs.len() } else { self.pieces.len() }
    }

    /// Whether it is `a` to `j`, or `1` to `10`, as above the columns of a table.
    pub(super) fn is_lettering(&self, shape: Shape) -> bool {
        let letters = self.pieces.iter().copied().filter(|&it| it != Symbol::Letter(EMPTY));
        let spells =
            |names: &str| letters.clone().eq(names[..shape.files].chars().map(Symbol::Letter));
        spells("ABCDEFGHIJ") || spells("123456789X")
    }
}
