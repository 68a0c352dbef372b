//! Finds the exercises of a repository and the students of a class, and marks them.

mod archive;
mod blame;
mod choose;
mod class;
mod clues;
mod companions;
pub mod config;
mod discover;
mod enrol;
mod files;
mod label;
mod layout;
mod listing;
mod marker;
mod marks;
mod name;
mod owners;
pub mod parallel;
mod pattern;
mod role;
pub mod roster;
mod tree;
pub mod workflow;

pub use blame::faulty_line;
pub use choose::NoAnswer;
pub use class::{Class, ClassError};
pub use enrol::Student;
pub use label::PlatformId;
pub use listing::Listing;
pub use marker::Marker;
pub use marks::{Mark, Marks, Reason};
pub use pattern::PatternError;
pub use role::is_source_code;
pub use tree::{Entry, Obstacle};

/// The name of a repository's configuration.
pub const CONFIG_FILE: &str = "grade.json";
