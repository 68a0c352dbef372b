//! Cuts a sample into rows at its line ends, and picks the shapes of line that are moves.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::cells::{Cell, Cells, Class};
use super::rank::weight;
use super::roles::{CONVINCING_SCORE, infer_roles};
use super::table::{Cut, ENOUGH_ROWS, Table};
use crate::puzzle::Peg;
use crate::read::grammar::Piece;
use crate::read::lex::{Key, Kind, Token};

/// A line of more cells than this is no single move.
const LONGEST_ROW: usize = 120;

/// Only so many of the commonest shapes are studied, which bounds the work on prose.
const MOST_SHAPES: usize = 40;

/// A shape that is this many times rarer than the first that could be moves is a header.
const RARITY: usize = 8;

/// Half of all moves are the smallest disk's, so another wording for moves has about as many rows
/// as the main one: at least a third, and at most twice as many.
const RAREST_VARIANT: usize = 3;
const COMMONEST_VARIANT: usize = 2;

/// The lines that are the same but for their values.
struct Shape {
    skeleton: Vec<Key>,
    rows: Vec<Range<usize>>,
}

pub fn cut(cells: &Cells, pegs: Peg) -> Option<Cut> {
    let mut shapes = shapes(cells);
    absorb_prompt(cells, &mut shapes);
    shapes.sort_by_key(|shape| Reverse(shape.rows.len()));
    let mut tables: Vec<Table> = Vec::new();
    for shape in shapes.into_iter().take(MOST_SHAPES) {
        if tables.first().is_some_and(|first| is_too_rare(&shape, first)) {
            break;
        }
        tables.extend(table_of(cells, shape, pegs));
    }
    let weights = tables.iter().map(|table| weight(table, &tables));
    let (heaviest, _) = weights.enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let main = tables.remove(heaviest);
    tables.retain(|other| is_variant(cells, &main, other));
    tables.insert(0, main);
    Some(Cut { tables, one_move_per_line: true, wraps: false })
}

fn is_too_rare(shape: &Shape, first: &Table) -> bool {
    first.rows.len() > RARITY * shape.rows.len()
        && (first.roles.is_directed || shape.rows.len() < ENOUGH_ROWS)
}

fn table_of(cells: &Cells, shape: Shape, pegs: Peg) -> Option<Table> {
    if is_foot(cells, &shape, pegs) {
        return None;
    }
    if let [only] = &shape.rows[..]
        && let Some(row) = after_prompt(cells, only)
        && let Some(table) = infer_roles(cells, vec![row], pegs)
    {
        return Some(table);
    }
    infer_roles(cells, shape.rows, pegs)
}

/// Whether each of several rows is nothing but the pegs' names in order, as under a picture.
fn is_foot(cells: &Cells, shape: &Shape, pegs: Peg) -> bool {
    let names_the_pegs = |row: &Range<usize>| {
        let values: Vec<Key> = cells.values(row).map(|cell| cell.value).collect();
        values.len() == usize::from(pegs)
            && values.windows(2).all(|pair| pair[1].wrapping_sub(pair[0]) == 1)
    };
    shape.rows.len() > 1
        && shape.skeleton.len() == usize::from(pegs)
        && shape.rows.iter().all(names_the_pegs)
}

/// The lines that have two values or more, by shape, in order of appearance.
fn shapes(cells: &Cells) -> Vec<Shape> {
    let mut shapes: Vec<Shape> = Vec::new();
    let mut indices = HashMap::new();
    let mut next = 0;
    for line in cells.all.split(|cell| cell.kind == Kind::Break) {
        let line = next..next + line.len();
        next = line.end + 1;
        let Some(row) = trimmed(cells, &line) else { continue };
        let has_two_values = cells.values(&row).nth(1).is_some();
        if row.len() > LONGEST_ROW || !has_two_values || is_typed_code(cells, &line) {
            continue;
        }
        let skeleton = skeleton(cells, &row);
        let index = *indices.entry(skeleton.clone()).or_insert(shapes.len());
        if index == shapes.len() {
            shapes.push(Shape { skeleton, rows: Vec::new() });
        }
        shapes[index].rows.push(row);
    }
    shapes
}

/// `line` without the punctuation at its ends, if that leaves anything.
fn trimmed(cells: &Cells, line: &Range<usize>) -> Option<Range<usize>> {
    let is_solid = |cell: &Cell| cell.kind != Kind::Symbol || cell.class.is_some();
    let all = &cells.all[line.clone()];
    let first = all.iter().position(is_solid)?;
    let last = all.iter().rposition(is_solid)?;
    Some(line.start + first..line.start + last + 1)
}

/// Whether `line` is a call or an assignment at a Python prompt.
fn is_typed_code(cells: &Cells, line: &Range<usize>) -> bool {
    let tokens = &cells.sample.tokens[cells.tokens(line)];
    let Some((prompt, code)) = tokens.split_at_checked(">>>".len()) else { return false };
    let is_code = |pair: &[Token]| {
        pair[0].is_wording() && pair[1].is_one_of("(")
            || pair[0].is_one_of("=") && !pair[1].is_one_of("=>")
    };
    prompt.iter().all(|token| token.is_one_of(">")) && code.windows(2).any(is_code)
}

fn skeleton(cells: &Cells, row: &Range<usize>) -> Vec<Key> {
    cells.all[row.clone()].iter().filter(|cell| !cell.is_ending).map(Cell::shape).collect()
}

/// Gives the first move to its shape, if a prompt glued to it has made it a shape of its own.
fn absorb_prompt(cells: &Cells, shapes: &mut Vec<Shape>) {
    for index in 0..shapes.len() {
        let lone = &shapes[index];
        let [row] = &lone.rows[..] else { continue };
        // With the smallest disk worded apart, the first move's shape comes second after it.
        let mut next_two = (index + 1..shapes.len()).take(2);
        let Some(own) = next_two.find(|&at| lone.skeleton.ends_with(&shapes[at].skeleton)) else {
            continue;
        };
        if let Some(rest) = glued_tail(cells, row, &shapes[own].skeleton) {
            shapes[own].rows.insert(0, rest);
            shapes.remove(index);
            return;
        }
    }
}

/// The end of `row` that has the `wanted` skeleton, if no plain space parts it from the rest.
fn glued_tail(cells: &Cells, row: &Range<usize>, wanted: &[Key]) -> Option<Range<usize>> {
    let mut starts = (row.start + 1..row.end).filter(|&start| !cells.all[start].is_ending);
    let start = starts.find(|&start| skeleton(cells, &(start..row.end)) == wanted)?;
    let is_glued = !cells.first_token(start).spaced || cells.all[start - 1].kind == Kind::Symbol;
    is_glued.then_some(start..row.end)
}

/// What follows a question on a line that is the only one of its shape.
fn after_prompt(cells: &Cells, row: &Range<usize>) -> Option<Range<usize>> {
    let is_one_of = |cell: usize, symbols| cells.first_token(cell).is_one_of(symbols);
    let mark = row.clone().find(|&cell| is_one_of(cell, ":?"))?;
    let prompt = &cells.all[row.start..mark];
    // `Disk 2: A -> C` has no prompt, but `Disks (1-20): A -> C` has.
    let has_value = prompt.iter().any(|cell| matches!(cell.kind, Kind::Number | Kind::Letter));
    let is_prompt =
        !has_value || is_one_of(mark, "?") || mark > row.start && is_one_of(mark - 1, ")");
    let start = (mark + 1..row.end).find(|&cell| cells.all[cell].kind != Kind::Symbol)?;
    // `"from": "A", "to": "C"` and `from: A, to: C` start with a key.
    let is_key = is_one_of(mark.saturating_sub(1), "\"'")
        || prompt.len() == 1 && (start..row.end).any(|cell| is_one_of(cell, ","));
    (is_prompt && !is_key).then_some(start..row.end)
}

/// Whether `other` is the same program's wording for other moves, as for those of the smallest disk.
fn is_variant(cells: &Cells, main: &Table, other: &Table) -> bool {
    let [source, target] = pegs_in(cells, main, 0);
    let [other_source, other_target] = pegs_in(cells, other, 0);
    let class = |peg: Option<(Class, Key)>| peg.map(|(class, _)| class);
    if class(target) != class(other_target) || other.is_call() && !main.is_call() {
        return false;
    }
    // With one row of each, nothing tells a header from a move. If they disagree, both count.
    if main.rows.len() == 1 {
        return other.roles.is_directed
            && (source, target) != (other_source, other_target)
            && source.is_some() == other_source.is_some();
    }
    if repeats(cells, other, main) {
        return false;
    }
    let tokens = &cells.sample.tokens[cells.tokens(&other.rows[0])];
    let is_convincing = other.roles.score > CONVINCING_SCORE
        && other.rows.len() <= COMMONEST_VARIANT * main.rows.len()
        && tokens.iter().any(|token| token.is_wording());
    (other.roles.is_directed || !main.roles.is_directed || is_convincing)
        && other.rows.len() * RAREST_VARIANT >= main.rows.len()
        && (lies_among(other, main) || lies_among(main, other))
}

/// Whether `other` has a row for each of `main`, with its pegs, as an announcement of it does.
fn repeats(cells: &Cells, other: &Table, main: &Table) -> bool {
    let rows = main.rows.len().min(other.rows.len());
    let agrees = |row: usize| {
        let own = pegs_in(cells, main, row);
        let theirs = pegs_in(cells, other, row);
        own.iter().all(|peg| peg.is_none() || theirs.contains(peg))
            || theirs.iter().all(|peg| peg.is_none() || own.contains(peg))
    };
    let lacking = main.rows.len().abs_diff(other.rows.len());
    lacking <= usize::from(!cells.sample.is_whole) && (0..rows).all(agrees)
}

/// The source and the target in one row of `table`.
fn pegs_in(cells: &Cells, table: &Table, row: usize) -> [Option<(Class, Key)>; 2] {
    [Piece::From, Piece::To].map(|piece| {
        let cell = cells.values(&table.rows[row]).nth(table.roles.column_of(piece)?)?;
        Some((cell.class?, cell.value))
    })
}

/// Whether some row of `inner` comes between the first and the last of `outer`.
fn lies_among(inner: &Table, outer: &Table) -> bool {
    let span = outer.rows[0].start..outer.rows[outer.rows.len() - 1].start;
    inner.rows.iter().any(|row| span.contains(&row.start))
}

#[cfg(test)]
mod tests {
    use super::super::cells::Naming;
    use super::super::example::{answer, sample};
    use super::*;

    /// The first row of each table, and how many rows it has.
    fn tables(text: &str) -> Vec<(String, usize)> {
        let sample = sample(text);
        let cells = Cells::new(&sample, Naming::Plain).unwrap();
        let first_row = |table: &Table| sample.text(cells.tokens(&table.rows[0]));
        let tables = cut(&cells, 3).unwrap().tables;
        tables.iter().map(|table| (first_row(table), table.rows.len())).collect()
    }

    #[test]
    fn a_header_and_a_glued_prompt_are_left_out() {
        let text = format!("Pegs A B C\nDisks? {}", answer("* {from} to {to}.\n"));
        assert_eq!(tables(&text), [("A to C".into(), 7)]);
    }

    #[test]
    fn the_smallest_disk_may_have_a_wording_of_its_own() {
        let text = answer("disk {disk}: {from} to {to}\n").replace("disk 1:", "the top one:");
        assert_eq!(
            tables(&text),
            [("the top one: A to C".into(), 4), ("disk 2: A to B".into(), 3)]
        );
    }
}
