//! Finds the exercises of a repository and the students of a class, and marks them.

mod archive;
mod choose;
mod clues;
mod enrol;
mod files;
mod label;
mod layout;
mod name;
mod parallel;
mod pattern;
mod role;
mod roster;
mod tree;
mod workflow;

/// The name of a repository's configuration.
pub const CONFIG_FILE: &str = "grade.json";
