//! Cuts a sample into rows where its lines are no guide: lists, run-on text, moves of two lines.

use std::ops::Range;

use super::cells::{Cell, Cells, Naming};
use super::rank::fits_better;
use super::roles::infer_roles;
use super::table::{Cut, ENOUGH_ROWS, Table};
use crate::puzzle::Peg;
use crate::read::grammar::Layout;
use crate::read::lex::{Key, Kind};

/// The most cells in one move of a list.
const LONGEST_PERIOD: usize = 100;

/// Periods are looked for in this many cells, which hold thirty of the longest.
const SEARCHED_CELLS: usize = 3000;

/// Every multiple of the true period repeats too, so the shortest few are enough.
const TRIED_PERIODS: usize = 3;

/// A period is tried if it repeats over this share of the longest stretch that any period does.
const LEAST_STRETCH: f32 = 0.8;

/// Moves have a line each if more than this share start one. Where the base case prints no line
/// end, up to two in three do.
const OWN_LINE_SHARE: f32 = 0.7;

/// The shape of any ending, such as `을` or `를`. No token has it.
const ENDING_SHAPE: Key = 8;

/// Any sentence is words in pairs. Without a direction or brackets, it takes as many pairs as three
/// disks have moves to be an answer.
const FEWEST_WORD_PAIRS: usize = 7;

/// Without a direction or brackets, a move has at most a line each for its disk and its pegs.
const MOST_BARE_LINES: usize = 3;

/// The most cells in an answer that is one move over several lines.
const LONGEST_LONE_MOVE: usize = 48;

const OPENING: &str = "[({<";

/// Rows at the period with which the shapes of the cells repeat.
pub fn cut(cells: &Cells, pegs: Peg) -> Option<Cut> {
    let table = best_table(cells, pegs)?;
    let is_most = |count: usize| count * 2 > table.rows.len();
    let wraps = is_most(table.rows.iter().filter(|row| has_break(cells, row)).count());
    let at_line_starts = table.rows.iter().filter(|row| starts_line(cells, row)).count();
    let starts_lines = at_line_starts as f32 > table.rows.len() as f32 * OWN_LINE_SHARE;
    let first = cells.first_token(table.rows[0].start);
    let is_bracketed = first.is_one_of(OPENING) || first.is_one_of("\"'");
    let could_be_prose = match cells.naming {
        Naming::AnyWord => table.rows.len() < FEWEST_WORD_PAIRS,
        Naming::Differing => wraps,
        Naming::Plain | Naming::Known => false,
    };
    let breaks = cells.all[table.rows[0].clone()].iter().filter(|cell| cell.kind == Kind::Break);
    let could_be_a_picture = breaks.count() >= MOST_BARE_LINES;
    let is_other_text = (could_be_prose || could_be_a_picture) && !table.roles.is_directed;
    // The two halves of a trace of the calls are alike, and are no two moves.
    let is_halves = wraps && table.rows.len() < ENOUGH_ROWS;
    // Moves that have a line each are for `lines`.
    if !is_bracketed && (is_other_text || is_halves || starts_lines && !wraps) {
        return None;
    }
    let layout = if is_bracketed || wraps && !starts_lines {
        Layout::WrappedList
    } else if wraps {
        Layout::Lines
    } else {
        Layout::List
    };
    Some(Cut { tables: vec![table], layout })
}

/// One row of all the lines, for an answer of one move.
pub fn cut_as_one_move(cells: &Cells, pegs: Peg) -> Option<Cut> {
    let is_solid = |cell: &Cell| !matches!(cell.kind, Kind::Break | Kind::Symbol);
    let row = cells.all.iter().position(is_solid)?..cells.all.iter().rposition(is_solid)? + 1;
    if row.len() > LONGEST_LONE_MOVE || !has_break(cells, &row) {
        return None;
    }
    let has_words =
        cells.all[row.clone()].iter().any(|cell| is_solid(cell) && cell.class.is_none());
    let is_bracketed = cells.all[..row.start].iter().any(|cell| cell.kind == Kind::Symbol);
    let table = infer_roles(cells, vec![row], pegs)?;
    let is_a_move = table.roles.is_directed || is_bracketed && !has_words;
    is_a_move.then(|| Cut { tables: vec![table], layout: Layout::WrappedList })
}

fn best_table(cells: &Cells, pegs: Peg) -> Option<Table> {
    let solid = (0..cells.all.len()).filter(|&cell| cells.all[cell].kind != Kind::Break);
    let solid: Vec<usize> = solid.take(SEARCHED_CELLS).collect();
    let searched: Vec<&Cell> = solid.iter().map(|&cell| &cells.all[cell]).collect();
    let shape = |cell: &&Cell| if cell.is_ending { ENDING_SHAPE } else { cell.shape() };
    let shapes: Vec<Key> = searched.iter().map(shape).collect();
    let mut stretches = Vec::new();
    for period in 1..=LONGEST_PERIOD {
        if let Some(range) = longest_repeat(&searched, &shapes, period) {
            stretches.push(Stretch { cells, indices: &solid[range], period });
        }
    }
    let longest = stretches.iter().map(|stretch| stretch.indices.len()).max()?;
    stretches
        .into_iter()
        .filter(|it| it.indices.len() as f32 >= longest as f32 * LEAST_STRETCH || it.fills_a_line())
        .filter(|stretch| stretch.second_value().is_some())
        .take(TRIED_PERIODS)
        .filter_map(|stretch| stretch.table(pegs))
        .reduce(|shorter, longer| if fits_better(&longer, &shorter) { longer } else { shorter })
}

fn has_break(cells: &Cells, row: &Range<usize>) -> bool {
    cells.sample.has_line_end(cells.tokens(row))
}

fn starts_line(cells: &Cells, row: &Range<usize>) -> bool {
    let before = cells.all[..row.start].iter().rfind(|cell| cell.kind != Kind::Symbol);
    before.is_none_or(|cell| cell.kind == Kind::Break)
}

/// The longest stretch of `cells` whose `shapes` repeat with `period`. Its second row may lack a
/// third, since nothing joins the last row to another.
fn longest_repeat(cells: &[&Cell], shapes: &[Key], period: usize) -> Option<Range<usize>> {
    let mut best = 0..0;
    let mut start = 0;
    // A line of dashes repeats with every period, and lacks the two values of a move.
    let mut values = 0;
    for at in 0..cells.len().checked_sub(period)? {
        if shapes[at] != shapes[at + period] {
            start = at + 1;
            values = 0;
            continue;
        }
        values += usize::from(cells[at].class.is_some());
        if values > 1 && at + 1 - start > best.len() {
            best = start..at + 1;
        }
    }
    (best.len() * 3 >= period * 2).then_some(best.start..best.end + period)
}

/// Cells whose shapes repeat.
struct Stretch<'a> {
    cells: &'a Cells<'a>,
    /// The indices of its cells, which skip the line ends.
    indices: &'a [usize],
    period: usize,
}

impl Stretch<'_> {
    fn table(mut self, pegs: Peg) -> Option<Table> {
        self.skip_header();
        self.skip_end_of_header();
        self.skip_punctuation();
        let length = self.row_length()?;
        let whole = self.indices.chunks(self.period).filter(|row| row.len() >= length);
        let rows: Vec<_> = whole.map(|row| row[0]..row[length - 1] + 1).collect();
        let fewest = if self.cells.naming == Naming::Plain { 2 } else { ENOUGH_ROWS };
        if rows.len() < fewest {
            return None;
        }
        infer_roles(self.cells, rows, pegs)
    }

    fn cell(&self, at: usize) -> &Cell {
        &self.cells.all[self.indices[at]]
    }

    fn is_one_of(&self, at: usize, symbols: &str) -> bool {
        self.cells.first_token(self.indices[at]).is_one_of(symbols)
    }

    /// Whether the cell is a sign that could join two rows, such as a comma.
    fn is_joint(&self, at: usize) -> bool {
        self.cell(at).is_punctuation() && !self.is_one_of(at, "[](){}<>\"'")
    }

    fn breaks_after(&self, at: usize) -> bool {
        self.indices.get(at + 1).is_some_and(|&next| next > self.indices[at] + 1)
    }

    /// Whether it is a line of several rows. A list that is wrapped may have no comma at a line's
    /// end, and then only its lines repeat for long.
    fn fills_a_line(&self) -> bool {
        let (first, last) = (self.indices[0], self.indices[self.indices.len() - 1]);
        self.cells.naming == Naming::Plain
            && self.indices.len() > self.period * ENOUGH_ROWS
            && last - first + 1 == self.indices.len()
            && starts_line(self.cells, &(first..last))
            && self.cells.all.get(last + 1).is_none_or(|next| next.kind == Kind::Break)
    }

    /// Where in a period its second value is.
    fn second_value(&self) -> Option<usize> {
        (0..self.period).filter(|&at| self.cell(at).class.is_some()).nth(1)
    }

    /// A count or the end of a header may look like the start of a row. Its line end, which the
    /// next row does not have, gives it away.
    fn skip_header(&mut self) {
        while let Some(at) = (0..self.period).find(|&at| self.breaks_after(at)) {
            let has_next_row = self.indices.len() > at + self.period + 1;
            if !has_next_row || self.breaks_after(at + self.period) || self.is_one_of(0, OPENING) {
                return;
            }
            self.indices = &self.indices[at + 1..];
        }
    }

    /// Where rows have several lines, the end of a header may look like the end of a row. The rows
    /// would then start inside a line, and as many cells would be left over as the header lent.
    fn skip_end_of_header(&mut self) {
        let lent = self.indices.len() % self.period;
        if lent == 0 || self.indices.len() <= self.period {
            return;
        }
        let first = self.indices[0];
        let starts_inside_line =
            !self.breaks_after(self.period - 1) || !starts_line(self.cells, &(first..first + 1));
        let ends_lines = self.breaks_after(lent - 1) && self.breaks_after(self.period + lent - 1);
        if starts_inside_line && ends_lines && !self.is_one_of(0, OPENING) {
            self.indices = &self.indices[lent..];
        }
    }

    /// Drops the signs that close or join rows from the start.
    fn skip_punctuation(&mut self) {
        let first_row = 0..self.period.min(self.indices.len());
        let signs = first_row.take_while(|&at| self.is_joint(at) || self.is_one_of(at, "])}"));
        self.indices = &self.indices[signs.count()..];
    }

    /// How many cells of a period are the row, and not what joins it to the next.
    fn row_length(&self) -> Option<usize> {
        if self.indices.len() < self.period {
            return None;
        }
        let last_varying = (0..self.period).rfind(|&at| self.varies(at));
        let last_value = last_varying.max(self.second_value())?;
        // The last row lacks what joins two rows, and so shows where a row ends.
        let last_row = self.indices.len() % self.period;
        let mut length = if last_row > last_value { last_row } else { self.period };
        while length > last_value + 1
            && (self.is_joint(length - 1) || self.is_one_of(length - 1, OPENING))
        {
            length -= 1;
        }
        Some(length)
    }

    fn varies(&self, column: usize) -> bool {
        let mut rows = (column..self.indices.len()).step_by(self.period);
        rows.any(|at| self.cell(at).value != self.cell(column).value)
    }
}

#[cfg(test)]
mod tests {
    use super::super::example::{answer, sample};
    use super::*;

    fn rows(text: &str) -> Option<Vec<String>> {
        let sample = sample(text);
        let cells = Cells::new(&sample, Naming::Plain).unwrap();
        let rows = cut(&cells, 3)?.tables.remove(0).rows;
        Some(rows.iter().map(|row| sample.text(cells.tokens(row))).collect())
    }

    #[test]
    fn a_list_is_cut_into_its_items() {
        let items = rows("7\n[(1, 3), (1, 2), (3, 2)]").unwrap();
        assert_eq!(items, ["(1, 3)", "(1, 2)", "(3, 2)"]);
    }

    #[test]
    fn a_move_may_take_two_lines() {
        assert_eq!(rows(&answer("from {from}\nto {to}\n")).unwrap()[1], "from A\nto B");
    }

    #[test]
    fn a_number_that_ends_a_header_starts_no_row() {
        let text = format!("Disks: 3\n{}", answer("Step {step}\n{from} to {to}\n"));
        let text = text.replace('A', "1").replace('B', "2").replace('C', "3");
        assert_eq!(rows(&text).unwrap()[0], "Step 1\n1 to 3");
    }

    #[test]
    fn moves_with_a_line_each_are_left_alone() {
        assert_eq!(rows(&answer("{from} to {to}\n")), None);
    }
}
