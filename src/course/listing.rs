//! The part of a student's file that is shown to the teacher.

use super::name;
use super::tree::Entry;
use crate::judge::program::BuildFault;
use crate::judge::{CaseResult, FaultKind, Report};
use crate::problem::Verdict;
use crate::text::{Foreign, clip, decode_file};

const PROGRAM_LINES: u64 = 400;
/// Lines of saved output that are shown at its start, and on each side of its fault.
const CONTEXT_LINES: u64 = 15;
const LINE_COLUMNS: usize = 300;
/// Beyond this, the fault's own quotation has to do.
const SEARCHED_BYTES: usize = 1 << 20;

#[derive(Debug, Default)]
pub struct Listing {
    /// With their numbers, which skip what is left out.
    pub lines: Vec<(u64, String)>,
    pub is_cut: bool,
}

impl Listing {
    pub(super) fn of(file: &Entry, is_program: bool, faulty_line: Option<u64>) -> Option<Self> {
        let bytes = file
            .head(SEARCHED_BYTES)
            .ok()
            .filter(|bytes| Foreign::detect(&bytes[..bytes.len().min(512)]).is_none())?;
        let opening = if is_program { PROGRAM_LINES } else { CONTEXT_LINES };
        let is_shown = |number: u64| {
            number <= opening
                || faulty_line.is_some_and(|line| line.abs_diff(number) <= CONTEXT_LINES)
        };
        let text = decode_file(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        let mut listing = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            listing.is_cut = !is_shown(number);
            if !listing.is_cut {
                listing.lines.push((number, clip(&line.replace('\t', "    "), LINE_COLUMNS)));
            }
        }
        listing.is_cut |= bytes.len() == SEARCHED_BYTES;
        Some(listing)
    }
}

/// The line of `file` that the fault of `case` lies on. A program's wrong move lies on none.
pub fn faulty_line(report: &Report, case: &CaseResult, file: &str) -> Option<u64> {
    let fault = case.fault.as_ref()?;
    if report.program.is_none() {
        return Some(fault.quote.as_ref()?.place.line);
    }
    let said = match &fault.kind {
        FaultKind::Build(BuildFault::Rejected { pasted: Some(pasted), .. }) => {
            return Some(pasted.line as u64);
        }
        FaultKind::Build(BuildFault::Rejected { messages, .. }) => messages,
        _ if case.verdict == Verdict::RuntimeError => &case.execution.as_ref()?.stderr,
        _ => return None,
    };
    let (stem, extension) = name::split_extension(name::base(file));
    let spellings = [stem.to_owned(), name::portable(stem)].map(|stem| stem + extension);
    let number_after = |line: &str, lead: &str| {
        let after = |file: &String| Some(line.split_once(&format!("{file}{lead}"))?.1);
        let rest = spellings.iter().find_map(after)?;
        rest[..rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len())].parse().ok()
    };
    let lines = || said.head.lines().chain(said.tail.iter().flat_map(|tail| tail.lines()));
    // Python names the innermost call last; compilers and other runtimes name the fault first.
    let in_python = lines().rev().find_map(|line| number_after(line, "\", line "));
    let faults = || lines().filter(|line| !line.contains("warning:") && !line.contains("note:"));
    in_python.or_else(|| faults().find_map(|line| number_after(line, ":")))
}
