//! Results, as values. `report` puts them into words.

use num_bigint::BigUint;

use super::program::{BuildFault, Execution, Failure, Run};
use super::{Basis, Diagnosis, Suggestion};
use crate::problem::{Case, Credit, Score, Verdict};
use crate::puzzle::{Claim, Disk, Illegal, Move, Position, Rule};
use crate::read::{Departure, Dialect, Quote, Unreadable};

/// The result of one answer or program on one problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The problem's id.
    pub problem: String,
    /// Never empty.
    pub cases: Vec<CaseResult>,
    /// Options with which a rejected answer would pass.
    pub suggestion: Option<Suggestion>,
    /// Set where a program was graded, not saved output.
    pub program: Option<Run>,
}

impl Report {
    pub fn new(problem: &str, cases: Vec<CaseResult>) -> Self {
        Self { problem: problem.into(), cases, suggestion: None, program: None }
    }

    pub fn first_rejected(&self) -> Option<&CaseResult> {
        self.cases.iter().find(|case| case.verdict != Verdict::Accepted)
    }

    pub fn verdict(&self) -> Verdict {
        self.first_rejected().map_or(Verdict::Accepted, |case| case.verdict)
    }

    /// `None` if a case could not be graded.
    pub fn score(&self) -> Option<Score> {
        let is_graded = self.cases.iter().all(|case| case.verdict != Verdict::Ungraded);
        is_graded.then(|| self.cases.iter().map(|case| &case.score).sum())
    }

    pub fn max_score(&self) -> Score {
        self.cases.iter().map(|case| &case.points).sum()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CaseResult {
    pub name: String,
    pub disks: Option<Disk>,
    /// What the number of disks was worked out from, if nobody gave it.
    pub inferred_from: Option<Basis>,
    pub verdict: Verdict,
    /// The length of the reference solution.
    pub optimal: Option<BigUint>,
    /// False where the reference is only the best known.
    pub optimal_is_proved: bool,
    pub points: Score,
    pub score: Score,
    /// How many moves were read, where moves are asked for.
    pub moves: Option<u64>,
    pub fault: Option<Fault>,
    pub diagnosis: Option<Diagnosis>,
    pub remarks: Vec<Remark>,
    pub reading: Option<Reading>,
    pub recording: Option<Recording>,
    /// Set where a program was run for this case.
    pub execution: Option<Box<Execution>>,
}

impl CaseResult {
    /// A result with full marks and nothing to say yet. `None` is a case that nobody can name.
    pub fn accepted(case: Option<&Case>) -> Self {
        let points = case.map_or_else(|| Score::from(1), |case| case.points.clone());
        Self {
            name: case.map_or_else(|| "?".into(), |case| case.name.clone()),
            disks: case.map(Case::disks),
            inferred_from: None,
            verdict: Verdict::Accepted,
            optimal: case.map(|case| case.solver.length().clone()),
            optimal_is_proved: case.is_none_or(|case| case.solver.is_proved_shortest()),
            score: points.clone(),
            points,
            moves: None,
            fault: None,
            diagnosis: None,
            remarks: Vec::new(),
            reading: None,
            recording: None,
            execution: None,
        }
    }

    /// This result with `faults`, gravest first, as all that is wrong with it. With none, it passes.
    pub fn with_faults(
        self,
        faults: Vec<Fault>,
        diagnosis: Option<Diagnosis>,
        credit: &Credit,
    ) -> Self {
        let verdicts: Vec<Verdict> = faults.iter().map(|fault| fault.kind.verdict()).collect();
        let diagnosis = diagnosis.filter(|_| !faults.is_empty());
        let share =
            credit.share(&verdicts, diagnosis.as_ref().map(|diagnosis| diagnosis.cause.id()));
        let verdict = verdicts.first().copied().unwrap_or(Verdict::Accepted);
        Self {
            verdict,
            score: &self.points * &share,
            fault: faults.into_iter().next(),
            diagnosis,
            ..self
        }
    }

    /// The result of a case whose one fault lies in no move.
    pub fn rejected(case: Option<&Case>, kind: FaultKind, credit: &Credit) -> Self {
        Self::accepted(case).with_faults(vec![Fault::new(kind, None)], None, credit)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub kind: FaultKind,
    /// Counted from 1: the first illegal or unreadable move, or the first wasted one.
    pub move_number: Option<u64>,
    pub quote: Option<Quote>,
    pub scene: Option<Box<Scene>>,
}

impl Fault {
    pub fn new(kind: FaultKind, quote: Option<Quote>) -> Self {
        Self { kind, move_number: None, quote, scene: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum FaultKind {
    Build(BuildFault),
    Run(Failure),
    Unreadable(Unreadable),
    NoCount,
    /// More runs or table rows than a problem can have cases.
    TooManyRuns,
    /// The answer is for a number of disks with which the problem has no reference solution.
    NoSuchCase,
    /// Several different numbers, where one count is wanted.
    SeveralCounts,
    Illegal(Illegal),
    /// `left` is the least number of moves from the end to the goal.
    Unsolved {
        end: Position,
        goal: Option<Position>,
        left: Option<BigUint>,
    },
    TooLong {
        moves: u64,
        shortest: BigUint,
    },
    OverCap {
        moves: u64,
        cap: u64,
    },
    /// A count beside the moves is not how many there are.
    WrongTotal {
        stated: String,
        moves: u64,
    },
    WrongCount {
        stated: String,
        expected: BigUint,
    },
    /// `moves` is how many the answer has, where it should have one.
    WrongKthMove {
        k: u128,
        expected: Move,
        moves: u64,
    },
    /// A printed position is not where the moves have led; both are by peg, bottom to top.
    WrongState {
        actual: Vec<Vec<Disk>>,
    },
    /// A printed position is not one move away from the one before.
    StateJumps {
        before: Vec<Vec<Disk>>,
    },
    /// `example` is the start of the reference answer.
    Format {
        departure: Departure,
        example: String,
    },
    /// Nothing was handed in for this case.
    Missing,
    /// Several cases are expected, and the answer does not say which it is for.
    CaseNotStated,
}

impl FaultKind {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Build(_) => Verdict::CompileError,
            Self::Run(failure) => failure.verdict(),
            Self::Unreadable(_)
            | Self::NoCount
            | Self::TooManyRuns
            | Self::NoSuchCase
            | Self::SeveralCounts => Verdict::Unreadable,
            Self::Illegal(_) => Verdict::IllegalMove,
            Self::Unsolved { .. } => Verdict::Unsolved,
            Self::TooLong { .. } | Self::OverCap { .. } => Verdict::Suboptimal,
            Self::WrongTotal { .. }
            | Self::WrongCount { .. }
            | Self::WrongKthMove { .. }
            | Self::WrongState { .. }
            | Self::StateJumps { .. } => Verdict::WrongAnswer,
            Self::Format { .. } => Verdict::WrongFormat,
            Self::Missing => Verdict::Missing,
            Self::CaseNotStated => Verdict::Ungraded,
        }
    }

    /// The name in JSON reports, the same in every language.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Build(fault) => fault.id(),
            Self::Run(failure) => failure.id(),
            Self::Unreadable(Unreadable::Empty) => "empty",
            Self::Unreadable(Unreadable::NotText(_)) => "not-text",
            Self::Unreadable(Unreadable::NoAnswer) | Self::NoCount => "no-answer",
            Self::Unreadable(Unreadable::Stray) => "unreadable-move",
            Self::Unreadable(Unreadable::TooMuchText) | Self::TooManyRuns => "too-much-text",
            Self::NoSuchCase => "no-such-case",
            Self::SeveralCounts => "several-counts",
            Self::Illegal(Illegal::NoSuchPeg) => "no-such-peg",
            Self::Illegal(Illegal::SamePeg { .. }) => "same-peg",
            Self::Illegal(Illegal::EmptySource { .. }) => "empty-source",
            Self::Illegal(Illegal::WrongDisk { .. } | Illegal::NoSuchDisk { .. }) => "wrong-disk",
            Self::Illegal(Illegal::Forbidden { .. }) => "forbidden-move",
            Self::Illegal(Illegal::LargerOnSmaller { .. }) => "larger-on-smaller",
            Self::Unsolved { .. } => "goal-not-reached",
            Self::TooLong { .. } => "too-many-moves",
            Self::OverCap { .. } => "over-move-cap",
            Self::WrongTotal { .. } => "wrong-total",
            Self::WrongCount { .. } => "wrong-count",
            Self::WrongKthMove { .. } => "wrong-kth-move",
            Self::WrongState { .. } | Self::StateJumps { .. } => "wrong-state",
            Self::Format { departure, .. } => match departure {
                Departure::Notation | Departure::LostHangul => "other-notation",
                Departure::PegNames(_) => "other-peg-names",
                Departure::CountMissing => "count-missing",
                Departure::CountMisplaced => "count-misplaced",
                Departure::ExtraText | Departure::MovesNotWanted => "extra-text",
                Departure::Missing(_) | Departure::StartMissing => "missing-text",
                Departure::StepNumber { .. } => "wrong-step-number",
                Departure::Spacing { .. } => "not-exact",
            },
            Self::Missing => "missing",
            Self::CaseNotStated => "case-not-stated",
        }
    }
}

/// One move of an answer, and its text.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub claim: Claim,
    pub quote: Quote,
}

/// The pegs at one moment, and a few moves either side of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    /// How many moves led to `position`.
    pub moves_before: u64,
    /// The last of those; all were legal.
    pub lead_up: Vec<Step>,
    /// The answer's next moves, legal or not.
    pub sequel: Vec<Step>,
    /// The first moves of a shortest way on from `position`, where one is known.
    pub reference: Vec<Move>,
}

/// The start of an answer and of the reference, for a replay.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub rule: Rule,
    /// The answer's first moves, legal or not, and the reference's.
    pub opening: Scene,
}

/// How an answer was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub dialect: Dialect,
    pub encoding: &'static str,
    pub ignored_lines: u64,
}

/// Something that a reader of the result should know, whatever the verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// No moves were found, and the problem has a notation of its own for them.
    NotationIsRequired,
    /// Only a count was asked for.
    NoMovesChecked,
    /// The answer is legal, and shorter than the best solution known.
    BeatsReference,
    /// Before the fault, this move had already left every shortest solution.
    WastedEarlier { move_number: u64 },
    /// Some move is wasted, but the first cannot be found for a puzzle of this size.
    WasteNotLocated,
    /// A right count, printed as a floating-point number.
    CountIsFloat,
}
