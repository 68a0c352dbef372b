//! An answer and a problem become a result: a verdict, the fault, and its likely cause.

mod attempt;
mod cause;
mod count;
mod digest;
mod disks;
mod fast;
mod grader;
mod kth;
mod outcome;
pub mod program;
mod replay;
mod runs;
mod solution;
mod states;
mod suggest;
#[cfg(test)]
mod tests;

pub use cause::{Call, Cause, Diagnosis, Role};
pub use disks::Basis;
pub use grader::{GradeError, Grader, Purpose};
pub use outcome::{CaseResult, Fault, FaultKind, Reading, Remark, Report, Scene, Step};
pub use suggest::{Suggestion, suggest};
