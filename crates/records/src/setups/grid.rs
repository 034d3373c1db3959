//! One army, gathered from the lines that it is written on.

use fogtable_catalog::Ruleset;
use fogtable_rules::Refusal;

use super::cells::{Cells, Shape, Symbol};
use super::numbering::Numbering;
use crate::error::Fault;

#[derive(Clone)]
pub(super) struct Grid {
    shape: Shape,
    cells: Cells,
    /// As its owner sees it, which is how a grid on several lines is written.
    is_front_row_first: bool,
}

impl Grid {
    pub(super) fn new(shape: Shape, is_front_row_first: bool) -> Self {
        Self { shape, cells: Cells::default(), is_front_row_first }
    }

    /// Adds a row, or a whole grid.
    pub(super) fn add(&mut self, Cells { pieces, pegs }: Cells) -> Result<(), Fault> {
        let Shape { files, rows, .. } = self.shape;
        for (found, held) in
            [(pieces.len(), self.cells.pieces.len()), (pegs.len(), self.cells.pegs.len())]
        {
            if ![0, files, self.shape.area()].contains(&found) {
                return Err(Fault::RowLength { found, files, rows });
            } else if held + found > self.shape.area() {
                return Err(self.lack());
            }
        }
        self.cells.pieces.extend(pieces);
        self.cells.pegs.extend(pegs);
        Ok(())
    }

    pub(super) fn is_whole(&self) -> bool {
        let area = self.shape.area();
        self.cells.pieces.len() == area && (!self.shape.has_pegs || self.cells.pegs.len() == area)
    }

    /// Why it is not whole.
    pub(super) fn lack(&self) -> Fault {
        let Shape { files, rows, .. } = self.shape;
        match self.cells.pieces.len() / files {
            found if found < rows => Fault::RowsMissing { found, rows },
            _ => Fault::BombsMissing,
        }
    }

    /// The words that follow `setup`, by the numbering that makes a whole army of it.
    pub(super) fn setup(&self, rules: &Ruleset) -> Result<String, Refusal> {
        let misfits = |numbering: Numbering| numbering.misfits(&self.cells.pieces, self.shape.army);
        let mut numberings = Numbering::ALL;
        numberings.sort_by_key(|&numbering| misfits(numbering));
        let [nearest, next, ..] = numberings;
        let read = |numbering| rules.read_setup(&self.spell(numbering)?);
        let is_unclear = [nearest, next] == [Numbering::StrongestIs1, Numbering::StrongestIs10]
            && misfits(nearest) == misfits(next);
        match (read(nearest), read(next)) {
            (Err(by_1), Err(by_10)) if is_unclear && by_1 != by_10 => {
                Err(Fault::NumberingUnclear(by_1.message, by_10.message).into())
            }
            (setup, _) => setup,
        }
    }

    fn spell(&self, numbering: Numbering) -> Result<String, Fault> {
        let spell = |&symbol: &Symbol| match (numbering.spell(symbol), symbol) {
            (None, Symbol::Letter(letter)) => Err(Fault::NoRank(letter.to_string())),
            (letter, _) => Ok(letter.unwrap_or_default()),
        };
        let mut letters = self.cells.pieces.iter().map(spell).collect::<Result<Vec<_>, _>>()?;
        if numbering == Numbering::GravonBlue && !self.is_front_row_first {
            letters.reverse();
        }
        let grids = [&letters, &self.cells.pegs].into_iter().filter(|grid| !grid.is_empty());
        Ok(Vec::from_iter(grids.map(|grid| self.join_rows(grid))).join(" "))
    }

    fn join_rows(&self, letters: &[char]) -> String {
        let mut rows = Vec::from_iter(letters.chunks(self.shape.files).map(String::from_iter));
        if self.is_front_row_first {
            rows.reverse();
        }
        rows.join("/")
    }
}
