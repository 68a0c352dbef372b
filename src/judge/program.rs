//! What happened when a program was built and run, besides what it printed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{CaseResult, Cause, Diagnosis, Fault, FaultKind};
use crate::problem::{Case, Credit, Verdict};
use crate::puzzle::Disk;
use crate::text::Foreign;

/// What a report knows of a program as a whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// The language's id; `None` for a command.
    pub language: Option<&'static str>,
    /// `None` if the source was rejected before anything ran.
    pub enforced: Option<Enforced>,
    /// What the compiler said of a source that it accepted.
    pub warnings: Excerpt,
    pub advice: Option<Advice>,
    /// How `grade run` was started, so that a report can offer variations.
    pub command_line: Option<CommandLine>,
}

/// A way of grading that would suit a rejected program better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// It only defines a function. This is the value for `--call`.
    Call(String),
    /// It ignores its input, and answers for this many disks.
    Disks(Disk),
    /// It answers this built-in problem.
    Problem(String),
    /// It defines the function that this built-in problem calls.
    Function { name: String, problem: String },
    /// It builds its tower on this peg.
    Goal(char),
    /// It needs this file, which lies beside it.
    Neighbour(String),
    /// Its function returns nothing.
    Return,
}

/// The words after `grade run`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CommandLine {
    /// Each option's long name, and its value if it takes one.
    pub options: Vec<(&'static str, Option<String>)>,
    /// The file, or `--` and a command.
    pub target: Vec<String>,
}

/// What a program may use on one case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes on standard output.
    pub output: u64,
}

/// What a program was really held to. Time, output and an empty environment always are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Enforced {
    /// Landlock chose what it could read and write.
    pub files: bool,
    /// seccomp kept it from the network and from other processes.
    pub system_calls: bool,
    /// Processor time and memory were measured and limited.
    pub resources: bool,
    /// It ran as a user of its own.
    pub own_user: bool,
    /// It ran as root, because no other user could have.
    pub as_root: bool,
}

impl Enforced {
    /// What held in both of two runs.
    pub fn and(self, other: Self) -> Self {
        Self {
            files: self.files && other.files,
            system_calls: self.system_calls && other.system_calls,
            resources: self.resources && other.resources,
            own_user: self.own_user && other.own_user,
            as_root: self.as_root || other.as_root,
        }
    }
}

/// A text, or its two ends if it was long.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    pub head: String,
    /// The end, where something before it was left out.
    pub tail: Option<String>,
}

impl Excerpt {
    pub fn is_blank(&self) -> bool {
        self.tail.is_none() && self.head.trim().is_empty()
    }

    pub fn contains(&self, needle: &str) -> bool {
        self.head.contains(needle) || self.tail.as_ref().is_some_and(|tail| tail.contains(needle))
    }

    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self { head: change(&self.head), tail: self.tail.as_deref().map(change) }
    }
}

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Status(i32),
    Signal(Signal),
}

/// Why the system ended a process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    BadAddress,
    Arithmetic,
    Abort,
    FileTooLarge,
    /// Only Windows tells this from a bad address.
    StackOverflow,
    Other(i32),
}

/// Why a run fails whatever it printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    OutputLimit,
    MemoryLimit,
    TimeLimit,
    /// It slept or waited, without using up its processor time.
    Stalled,
    StackOverflow,
    /// It wanted more input than the case has.
    InputExhausted,
    Crash(Exit),
}

impl Failure {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::OutputLimit => Verdict::OutputLimit,
            Self::MemoryLimit => Verdict::MemoryLimit,
            Self::TimeLimit | Self::Stalled => Verdict::TimeLimit,
            Self::StackOverflow | Self::InputExhausted | Self::Crash(_) => Verdict::RuntimeError,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::OutputLimit | Self::MemoryLimit | Self::TimeLimit => self.verdict().id(),
            Self::Stalled => "stalled",
            Self::StackOverflow => "stack-overflow",
            Self::InputExhausted => "input-exhausted",
            Self::Crash(Exit::Status(_)) => "exit-status",
            Self::Crash(Exit::Signal(_)) => "signal",
        }
    }

    /// What such a run earns. The output of a run that did not finish is no answer, so no other
    /// verdict applies.
    pub fn result(self, case: &Case, credit: &Credit) -> CaseResult {
        let diagnosis =
            Diagnosis::of((self == Self::StackOverflow).then_some(Cause::RunawayRecursion));
        let faults = vec![Fault::new(FaultKind::Run(self), None)];
        CaseResult::accepted(Some(case)).with_faults(faults, diagnosis, credit)
    }
}

/// How a program was told its case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Given {
    Input(String),
    Call(String),
}

/// One run of a program on one case.
#[derive(Clone, Debug, PartialEq)]
pub struct Execution {
    pub given: Given,
    pub time: Duration,
    /// Peak resident bytes, where the system tells.
    pub memory: Option<u64>,
    pub limits: Limits,
    pub failure: Option<Failure>,
    pub stderr: Excerpt,
}

/// Why a source did not become a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BuildFault {
    /// The compiler's messages, and something pasted that would explain them.
    Rejected {
        messages: Excerpt,
        pasted: Option<Pasted>,
    },
    /// The compiler ran out of time or memory.
    Exhausted,
    NotText(Foreign),
    TooLarge {
        limit: u64,
    },
    NoMain,
    NoFunction(String),
}

impl BuildFault {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Rejected { pasted: None, .. } => "compile-error",
            Self::Rejected { pasted: Some(_), .. } => "pasted-text",
            Self::Exhausted => "compile-limit",
            Self::NotText(_) => "not-text",
            Self::TooLarge { .. } => "source-too-large",
            Self::NoMain => "no-main",
            Self::NoFunction(_) => "no-function",
        }
    }
}

/// Something that comes along when code is copied from a web page or a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pasted {
    pub kind: PastedKind,
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PastedKind {
    Prompt,
    Fence,
    Space(char),
    Quote(char),
}
