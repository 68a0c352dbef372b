//! Reads a position that is drawn, or laid out as a table, beside moves.

use super::stack::{Label, StatedStack};
use super::stack_content::{Content, content};
use crate::read::grammar::are_a_foot;
use crate::read::quote::Quote;

/// What a place with no disk is drawn with.
const POLES: &str = "|│┃║.·:!";

/// The disks of each peg, as they are printed.
type Columns = Vec<Vec<u64>>;

/// Rows on consecutive lines.
pub struct Picture {
    columns: Columns,
    top: Quote,
    last_line: u64,
}

impl Picture {
    /// The one row that `text` is, with a place for each of the `pegs`: `1 | |`, `| 2 1 | empty | |`.
    pub fn of_row(text: &str, pegs: usize, quote: &Quote) -> Option<Self> {
        let mut readings = [between_spaces(text), between_bars(text)].into_iter().flatten();
        let columns = readings.find(|columns| columns.len() == pegs)?;
        let numbers: Vec<u64> = text.split_whitespace().filter_map(number_in).collect();

        let has_disks = columns.iter().any(|column| !column.is_empty());
        (has_disks && !are_a_foot(&numbers, pegs)).then(|| Self {
            columns,
            top: quote.clone(),
            last_line: quote.place.line,
        })
    }

    pub fn is_right_above(&self, other: &Self) -> bool {
        self.last_line + 1 == other.top.place.line
    }

    pub fn extend(&mut self, below: Self) {
        for (column, disks) in self.columns.iter_mut().zip(below.columns) {
            column.extend(disks);
        }
        self.last_line = below.last_line;
    }

    /// Nothing, unless a place is empty. Other tables have numbers too.
    pub fn stacks(self) -> Vec<StatedStack> {
        if !self.columns.iter().any(Vec::is_empty) {
            return Vec::new();
        }
        let stated = |disks| StatedStack {
            label: Label::Place,
            content: Content::Listed(disks),
            quote: self.top.clone(),
        };
        self.columns.into_iter().map(stated).collect()
    }
}

/// Each place has a pole or a 0, or else a disk: a number, or signs that are as many as it is wide.
fn between_spaces(text: &str) -> Option<Columns> {
    let disks = |place: &str| match number_in(place) {
        Some(0) => Some(Vec::new()),
        Some(disk) => Some(vec![disk]),
        None if place.contains(char::is_alphanumeric) => None,
        None if place.chars().all(|sign| POLES.contains(sign)) => Some(Vec::new()),
        None => Some(vec![place.chars().count() as u64]),
    };
    text.split_whitespace().map(disks).collect()
}

/// As in `2`, `[2]` and `==2==`.
fn number_in(place: &str) -> Option<u64> {
    place.trim_matches(|c: char| !c.is_alphanumeric()).parse().ok()
}

/// Each place has a stack.
fn between_bars(text: &str) -> Option<Columns> {
    let inside = text.strip_prefix('|').and_then(|it| it.strip_suffix('|')).unwrap_or(text);
    let disks = |place: &str| Some(content(&format!(":{}", place.trim()))?.numbers().to_vec());
    inside.split('|').map(disks).collect()
}
