//! The way in: reads an answer, matches its runs with cases, and has each judged.

use std::cell::OnceCell;
use std::io::{self, Read};

use super::attempt::{Attempt, Opening};
use super::disks::{self, Basis};
use super::outcome::{CaseResult, Fault, FaultKind, Reading, Report};
use super::solution::Solution;
use super::{count, kth};
use crate::problem::{Case, MAX_CASES, Problem, ProblemError, Question, Verdict};
use crate::puzzle::{Disk, Goal, Position, Puzzle, Solver};
use crate::read::{Count, Expected, Grammar, Notes, Reader, Role, Unreadable, counts};

const REPLAYED_RUNS: usize = 32;

/// What a result is for, which decides whether the number of disks may be worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Telling a student what is wrong. Unless cases were chosen, the spec's are left aside.
    Advice,
    /// A mark. Every case counts, and an answer must say which it is for.
    Marks,
}

#[derive(Debug)]
pub enum GradeError {
    Io(io::Error),
    Problem(ProblemError),
    /// A lone count is right for some number of disks, so that number must be given.
    NeedsDisks,
    /// The cases differ in more than their disks.
    NeedsCase,
}

impl From<io::Error> for GradeError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<ProblemError> for GradeError {
    fn from(error: ProblemError) -> Self {
        Self::Problem(error)
    }
}

/// Grades the answers of one student or program to one problem.
pub struct Grader<'a> {
    problem: &'a Problem,
    /// Off only in the tests that compare the fast paths with the plain one.
    pub(super) is_fast: bool,
    /// The notation of an earlier, longer answer.
    earlier: Option<Grammar>,
}

impl<'a> Grader<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, is_fast: true, earlier: None }
    }

    fn expected(&self, only_count: bool, has_runs: bool) -> Expected<'_> {
        let problem = self.problem;
        let (notation, matching, rule, start) =
            (problem.notation(), problem.matching(), problem.rule(), problem.start_peg());
        Expected {
            notation,
            matching,
            rule,
            start,
            only_count,
            has_runs,
            earlier: self.earlier.as_ref(),
        }
    }

    /// Grades all of `source` as the answer to `case`. It may stop reading early.
    ///
    /// The notation is remembered, so a short answer is best graded after a long one.
    pub fn case(&mut self, case: &Case, source: &mut dyn Read) -> io::Result<CaseResult> {
        let mut reader = Reader::new(
            source,
            self.expected(matches!(case.question, Question::Count { .. }), false),
        );
        let opening = Opening::read(&mut reader);
        let (result, _) = self.play_case(case, opening, &mut reader, false);
        reader.check()?;
        let learnt = (result.moves > Some(2)).then(|| reader.grammar().clone());
        self.earlier = self.earlier.take().or(learnt);
        Ok(result)
    }

    /// Grades saved output, which may hold the answers to several cases.
    pub fn saved(&mut self, source: &mut dyn Read, purpose: Purpose) -> Result<Report, GradeError> {
        let problem = self.problem;
        let wanted = (purpose == Purpose::Marks || problem.cases_are_known())
            .then(|| problem.cases())
            .transpose()?;
        let rejected = |case, kind| CaseResult::rejected(Some(case), kind, problem.credit());
        let results = match wanted {
            Some([case]) => vec![self.case(case, source)?],
            Some(cases) if purpose == Purpose::Marks && !problem.cases_differ_only_in_disks() => {
                cases.iter().map(|case| rejected(case, FaultKind::CaseNotStated)).collect()
            }
            _ if !problem.cases_differ_only_in_disks() => return Err(GradeError::NeedsCase),
            None => self.runs(source)?,
            Some(cases) => match self.runs(source) {
                Ok(runs) => cases.iter().map(|case| self.assign(case, &runs, purpose)).collect(),
                Err(GradeError::NeedsDisks) if purpose == Purpose::Marks => {
                    cases.iter().map(|case| rejected(case, FaultKind::CaseNotStated)).collect()
                }
                Err(error) => return Err(error),
            },
        };
        Ok(Report::new(problem.id(), results))
    }

    /// The result that `runs` hold for `case`: the worst, if there are several.
    fn assign(&self, case: &Case, runs: &[CaseResult], purpose: Purpose) -> CaseResult {
        let rejected = |kind| CaseResult::rejected(Some(case), kind, self.problem.credit());
        if let [nothing @ CaseResult { disks: None, .. }] = runs {
            let faults = nothing.fault.iter().cloned().collect();
            return CaseResult::accepted(Some(case)).with_faults(
                faults,
                None,
                self.problem.credit(),
            );
        }
        let is_guess =
            |run: &CaseResult| matches!(run.inferred_from, Some(Basis::Moves | Basis::DiskNumbers));
        if purpose == Purpose::Marks && runs.iter().any(is_guess) {
            return rejected(FaultKind::CaseNotStated);
        }
        let its_own = runs.iter().filter(|run| run.disks == Some(case.disks()));
        let worst = its_own.min_by_key(|run| (run.verdict == Verdict::Accepted, run.score.clone()));
        worst.cloned().unwrap_or_else(|| rejected(FaultKind::Missing))
    }

    /// Grades each run of `source` for the number of disks that it turns out to have.
    fn runs(&self, source: &mut dyn Read) -> Result<Vec<CaseResult>, GradeError> {
        let mut reader = Reader::new(source, self.expected(self.problem.asks_only_counts(), true));
        let (mut results, mut is_followed) = (Vec::new(), true);
        while is_followed {
            let opening = Opening::read(&mut reader);
            let refusal = match self.play_unknown(opening, &mut reader, &mut results) {
                Ok(another) => {
                    is_followed = another;
                    (results.len() > MAX_CASES).then_some(FaultKind::TooManyRuns)
                }
                // The answer chose these disks, so this is no fault of the spec.
                Err(GradeError::Problem(_)) => Some(FaultKind::NoSuchCase),
                Err(error) => return Err(error),
            };
            if let Some(kind) = refusal {
                return Ok(vec![CaseResult::rejected(None, kind, self.problem.credit())]);
            }
            // No report replays this many runs, and their moves would fill the memory.
            if results.len() > REPLAYED_RUNS
                && let Some(last) = results.last_mut()
            {
                last.recording = None;
                last.fault.iter_mut().for_each(|fault| fault.scene = None);
            }
        }
        reader.check()?;
        Ok(results)
    }

    /// Grades a run whose case is known, and says whether another follows.
    fn play_case(
        &self,
        case: &Case,
        opening: Opening,
        reader: &mut Reader,
        disks_are_unsure: bool,
    ) -> (CaseResult, bool) {
        let free = freed(&case.solver, reader);
        let attempt = opening.play_on(reader, free.as_ref().unwrap_or(&case.solver), self.is_fast);
        (self.judge(case, free.as_ref(), &attempt, reader, disks_are_unsure), attempt.is_followed)
    }

    /// Adds the results of a run whose disks are unknown, and says whether another follows.
    fn play_unknown(
        &self,
        opening: Opening,
        reader: &mut Reader,
        results: &mut Vec<CaseResult>,
    ) -> Result<bool, GradeError> {
        let problem = self.problem;
        let inferred = |result, basis| CaseResult { inferred_from: Some(basis), ..result };
        let figures = &opening.notes(reader).figures;
        if !opening.has_records() {
            let (found, stated) = (counts(figures), disks::stated_alone(figures));
            let notes = opening.notes(reader);
            match stated {
                _ if opening.overflows() => {
                    results.push(self.nothing_found(None, &opening, reader))
                }
                _ if problem.asks_some_counts()
                    && !found.is_empty()
                    && (problem.asks_only_counts() || stated.is_none()) =>
                {
                    results.extend(self.table(&found, notes)?);
                }
                Some(disks) => results.push(inferred(
                    self.play_case(&problem.case_with(disks)?, opening, reader, false).0,
                    Basis::Stated,
                )),
                None => results.push(self.nothing_found(None, &opening, reader)),
            }
            return Ok(false);
        }

        let bottomless = self.bottomless()?;
        let (so_far, _) = opening.play(&Solver::unsolved(bottomless.clone()), false);
        let printed = opening
            .printed_disks()
            .map(|disks| (disks.min(crate::puzzle::MAX_DISKS), Basis::DiskNumbers));
        let early = match opening.is_whole() {
            true => Some(disks::settle(figures, &so_far, true)),
            false => disks::stated_early(figures, &so_far).map(|disks| (disks, Basis::Stated)),
        };
        let known = match (early, printed) {
            (Some(stated @ (_, Basis::Stated)), _) => Some(stated),
            _ => printed.or(early),
        };
        let (result, basis, is_followed) = match known {
            Some((disks, basis)) => {
                let case = problem.case_with(disks)?;
                let (result, is_followed) =
                    self.play_case(&case, opening, reader, basis == Basis::Moves);
                (result, basis, is_followed)
            }
            None => {
                // A puzzle that needs a search has no such solver, and needs none to be played.
                let endless = Solver::new(bottomless.clone())
                    .unwrap_or_else(|_| Solver::unsolved(bottomless));
                let free = freed(&endless, reader);
                let attempt =
                    opening.play_on(reader, free.as_ref().unwrap_or(&endless), self.is_fast);
                let (disks, basis) = disks::settle(&attempt.notes.figures, &attempt.replay, false);
                let case = problem.case_with(disks)?;
                let free = freed(&case.solver, reader);
                (
                    self.judge(&case, free.as_ref(), &attempt, reader, basis == Basis::Moves),
                    basis,
                    attempt.is_followed,
                )
            }
        };
        results.push(inferred(result, basis));
        Ok(is_followed)
    }

    /// The problem's puzzle with more disks than an answer can reach, and its goal left open if it can be.
    fn bottomless(&self) -> Result<Puzzle, GradeError> {
        let one = self.problem.case_with(1)?.solver;
        let Puzzle { rule, start, .. } = one.puzzle();
        let tower =
            |position: &Position| Position::tower(disks::bottomless(*rule), position.pegs()[0]);
        let goal =
            if rule.is_any() { Goal::AnyOtherPeg } else { Goal::Position(tower(&one.goals()[0])) };
        Ok(Puzzle { rule: *rule, start: tower(start), goal })
    }

    /// The results of counts that say what they are for, or that make a table.
    fn table(&self, found: &[Count], notes: &Notes) -> Result<Vec<CaseResult>, GradeError> {
        let echoed = match found {
            [echo, count]
                if echo.disks.is_none()
                    && echo.figure.role == Role::Lone
                    && count.figure.role != Role::Listed =>
            {
                echo.figure
                    .number
                    .as_disks()
                    .filter(|&disks| disks != 1 || count.figure.number.is(1))
            }
            _ => None,
        };
        let rows: Vec<(Disk, Basis, &Count)> = match (found, echoed) {
            ([_, count], Some(disks)) => vec![(disks, Basis::Stated, count)],
            ([Count { disks: None, .. }], _) => return Err(GradeError::NeedsDisks),
            _ => found
                .iter()
                .zip(1..)
                .map(|(count, row)| {
                    count.disks.map_or((row, Basis::TableRow, count), |disks| {
                        (disks, Basis::Stated, count)
                    })
                })
                .collect(),
        };
        let judge = |&(disks, basis, stated): &(Disk, Basis, &Count)| {
            let case = self.problem.case_with(disks)?;
            let modulo = if let Question::Count { modulo } = case.question {
                modulo
            } else {
                return Err(GradeError::NeedsDisks);
            };
            Ok(CaseResult {
                inferred_from: Some(basis),
                ..count::judge(self.problem, &case, modulo, &stated.figure, notes)
            })
        };
        rows.iter().take(MAX_CASES + 1).map(judge).collect()
    }

    /// `free` is the case's solver with its goal left open, if the answer earns that.
    fn judge(
        &self,
        case: &Case,
        free: Option<&Solver>,
        attempt: &Attempt,
        reader: &Reader,
        disks_are_unsure: bool,
    ) -> CaseResult {
        let (problem, dialect) = (self.problem, &reader.grammar().dialect);
        let has_records = attempt.opening.has_records();
        let needs_none =
            *case.solver.length() == num_bigint::BigUint::ZERO && reader.foreign().is_none();
        let result = match case.question {
            Question::Count { modulo } => {
                match count::only(&counts(&attempt.notes.figures), case.disks()) {
                    _ if attempt.opening.overflows() => {
                        self.nothing_found(Some(case), &attempt.opening, reader)
                    }
                    Some(Ok(stated)) => count::judge(problem, case, modulo, stated, &attempt.notes),
                    Some(Err(other)) => {
                        let fault = Fault::new(FaultKind::SeveralCounts, Some(other.quote.clone()));
                        CaseResult::accepted(Some(case)).with_faults(
                            vec![fault],
                            None,
                            problem.credit(),
                        )
                    }
                    None => self.nothing_found(Some(case), &attempt.opening, reader),
                }
            }
            _ if !has_records && !needs_none => {
                self.nothing_found(Some(case), &attempt.opening, reader)
            }
            Question::KthMove(k) => kth::judge(problem, case, k, attempt),
            Question::Moves => Solution {
                problem,
                case,
                solver: free.unwrap_or(&case.solver),
                attempt,
                goal_is_free: free.is_some(),
                disks_are_unsure,
                searched: OnceCell::new(),
            }
            .judge(),
        };
        let (encoding, ignored_lines) = (reader.charset().name(), attempt.notes.ignored_lines);
        let is_about_moves = has_records && !matches!(case.question, Question::Count { .. });
        CaseResult {
            reading: is_about_moves.then(|| Reading {
                dialect: dialect.clone(),
                encoding,
                ignored_lines,
            }),
            ..result
        }
    }

    fn nothing_found(&self, case: Option<&Case>, opening: &Opening, reader: &Reader) -> CaseResult {
        let first_line =
            opening.notes(reader).first_line.clone().or_else(|| opening.first_record());
        let (why, quote) = match (reader.foreign(), first_line) {
            (Some(kind), _) => (Unreadable::NotText(kind), None),
            (None, None) if !opening.overflows() => (Unreadable::Empty, None),
            (None, quote) => (Unreadable::NoAnswer, quote),
        };
        let wants_count = case.map_or(self.problem.asks_only_counts(), |case| {
            matches!(case.question, Question::Count { .. })
        });
        let kind = if wants_count && why == Unreadable::NoAnswer {
            FaultKind::NoCount
        } else {
            FaultKind::Unreadable(why)
        };
        CaseResult::accepted(case).with_faults(
            vec![Fault::new(kind, quote)],
            None,
            self.problem.credit(),
        )
    }
}

/// `solver` with a tower on any other peg as its goal, if the answer's names for the pegs give
/// them no order and the puzzle allows that.
fn freed(solver: &Solver, reader: &Reader) -> Option<Solver> {
    let Puzzle { rule, start, .. } = solver.puzzle();
    let is_tower_to_tower = start.tower_peg().is_some() && solver.goals()[0].tower_peg().is_some();
    (reader.grammar().dialect.goal_is_free && rule.is_any() && is_tower_to_tower).then_some(())?;
    Solver::new(Puzzle { rule: *rule, start: start.clone(), goal: Goal::AnyOtherPeg }).ok()
}
