//! Finds the options with which a rejected answer would pass.

use std::io::Read;

use super::cause::Cause;
use super::grader::{Grader, Purpose};
use super::outcome::{CaseResult, FaultKind, Report};
use crate::notation::peg_letter;
use crate::problem::{DEFAULT_PROBLEM, Options, Problem, Verdict};
use crate::puzzle::Disk;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// The value for `--to`.
    Goal(char),
    /// A built-in problem, and the value for `--disks` if it needs one.
    Problem { id: String, disks: Option<Disk> },
}

/// `reopen` gives the answer again from its start, if that is cheap.
pub fn suggest<'a>(
    report: &Report,
    reopen: impl Fn() -> Option<Box<dyn Read + 'a>>,
) -> Option<Suggestion> {
    let rejected = report.first_rejected()?;
    if let Some(Cause::WrongGoal { peg }) =
        rejected.diagnosis.as_ref().map(|diagnosis| &diagnosis.cause)
    {
        return Some(Suggestion::Goal(peg_letter(*peg)));
    }
    // A problem that asks for less would pass a wrong total or a wrong position, and help nobody.
    let could_be_another = matches!(
        rejected.verdict,
        Verdict::WrongFormat | Verdict::Unreadable | Verdict::IllegalMove | Verdict::Suboptimal
    );
    let may_be_count = matches!(rejected.fault.as_ref()?.kind, FaultKind::Unreadable(_))
        && rejected.reading.is_none();
    (could_be_another && reopen().is_some()).then_some(())?;
    let mut others: Vec<Problem> =
        Problem::all_built_in().filter(|other| other.id() != report.problem).collect();
    // The closest fit first: one that requires just this notation.
    others
        .sort_by_key(|other| (std::cmp::Reverse(other.matching()), other.id() != DEFAULT_PROBLEM));
    others.retain(|other| {
        other.cases_differ_only_in_disks()
            && if may_be_count { other.asks_only_counts() } else { !other.asks_only_counts() }
    });
    others.into_iter().find_map(|other| {
        let disks = rejected.disks.filter(|_| rejected.inferred_from.is_none());
        let passes = |disks: Option<Disk>| {
            let options =
                Options { disks: disks.map(|disks| disks.to_string()), ..Options::default() };
            let other = other.clone().with_options(&options).ok()?;
            let again = Grader::new(&other).saved(&mut reopen()?, Purpose::Advice).ok()?;
            (again.verdict() == Verdict::Accepted)
                .then(|| Suggestion::Problem { id: other.id().into(), disks })
        };
        passes(disks).or_else(|| {
            passes(Some(
                disks_for_lone_count(rejected).filter(|_| may_be_count && disks.is_none())?,
            ))
        })
    })
}

fn disks_for_lone_count(rejected: &CaseResult) -> Option<Disk> {
    let count: num_bigint::BigUint = rejected.fault.as_ref()?.quote.as_ref()?.text.parse().ok()?;
    Disk::try_from(count.bits()).ok()
}
