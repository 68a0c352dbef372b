//! Other judges: the checker that they call, and the packages that they import.

mod binary;
mod checker;
mod gradescope;
pub mod kattis;
mod package;
pub mod protocol;

pub use binary::Binary;
pub use checker::check;
pub use gradescope::Autograder;
pub use package::Destination;
