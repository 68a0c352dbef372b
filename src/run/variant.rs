//! A way to run a program other than as it stands.

use super::options::Companion;
use crate::problem::{Case, Problem, Question};
use crate::puzzle::{Disk, Peg, Position};
use crate::source::Edit;

/// In an edit: the case's number of disks.
pub const DISKS: &str = "{disks}";
/// At the start of an edit: the numbers of the case's disks, from the largest down, and from the
/// smallest up. The rest of the edit goes between each two.
pub const DISKS_DOWN: &str = "{disks down}";
pub const DISKS_UP: &str = "{disks up}";

/// The default is the program as it stands. `input`, `args` and `call` are templates: see [`fill`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    /// Changes to a copy of the source, which are the same for every case.
    pub edits: Vec<Edit>,
    /// Changes that hold [`DISKS`], [`DISKS_DOWN`] or [`DISKS_UP`], so that each case needs a
    /// build of its own.
    pub edits_by_case: Vec<Edit>,
    /// Takes the place of the program's other files.
    pub companions: Option<Vec<Companion>>,
    /// Takes the place of the case's standard input.
    pub input: Option<String>,
    pub end_of_input: EndOfInput,
    /// Takes the place of the case's command-line arguments.
    pub args: Option<Vec<String>>,
    /// Statements to run instead of the program's own beginning.
    pub call: Option<String>,
    /// A function that the file must not call while it is loaded for `call`.
    pub held_back: Option<String>,
    pub printed: Printed,
}

/// What a run prints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Printed {
    #[default]
    Answer,
    /// Its calls on stacks, from which the answer is made.
    Trace,
}

/// What it means when the program dies for want of input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EndOfInput {
    #[default]
    Failure,
    /// It asks for one number after another, and has no other way to end.
    NormalEnd,
}

impl Variant {
    /// All the edits for `case`.
    pub fn edits_for(&self, case: &Case) -> Vec<Edit> {
        let mut edits = self.edits.clone();
        for edit in &self.edits_by_case {
            edits.push(Edit::replace(&edit.span, with_disks(&edit.text, case.disks())));
        }
        edits
    }
}

fn with_disks(template: &str, disks: Disk) -> String {
    let mut numbers: Vec<String> = (1..=disks).map(|disk| disk.to_string()).collect();
    if let Some(separator) = template.strip_prefix(DISKS_UP) {
        return numbers.join(separator);
    }
    if let Some(separator) = template.strip_prefix(DISKS_DOWN) {
        numbers.reverse();
        return numbers.join(separator);
    }
    template.replace(DISKS, &disks.to_string())
}

/// Fills in `{disks}`, `{k}`, and the pegs' names `{from}`, `{to}` and `{via}`. Other braces are
/// left alone: they are the language's.
pub fn fill(template: &str, problem: &Problem, case: &Case) -> String {
    let mut text = template.replace(DISKS, &case.disks().to_string());
    if let Question::KthMove(k) = case.question {
        text = text.replace("{k}", &k.to_string());
    }
    for (field, peg) in ["{from}", "{to}", "{via}"].into_iter().zip(pegs(case)) {
        text = text.replace(field, problem.notation().moves.peg_name(peg));
    }
    text
}

/// Where the largest disk starts, where it ends, and the first other peg.
pub fn pegs(case: &Case) -> [Peg; 3] {
    let of_largest = |position: &Position| position.pegs().last().copied();
    let from = of_largest(&case.solver.puzzle().start).unwrap_or(0);
    let to = case.solver.goals().last().and_then(of_largest).unwrap_or(2);
    let via = (0..).find(|peg| ![from, to].contains(peg)).unwrap_or(1);
    [from, to, via]
}
