//! Builds a student's program, and runs it on a problem's cases under limits and confinement.

mod advice;
mod build;
mod build_dir;
mod cases;
mod command;
mod error;
mod evaluation;
mod executor;
mod grade;
mod installation;
mod invocation;
mod language;
mod locate;
mod messages;
mod method;
mod options;
pub mod parallel;
mod peg_role;
pub mod plain;
mod program;
mod program_source;
mod runner;
mod shared_files;
mod subject;
mod toolchain;
mod trace;
mod variant;
mod wiring;

pub use error::Error;
pub use grade::grade;
pub use language::Language;
pub use options::{Companion, Cores, Options, Progress, Target};
pub use program_source::MAX_SOURCE_BYTES;
