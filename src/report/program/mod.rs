//! What is reported of a program besides its answers: limits, crashes, advice and confinement.

pub mod advice;
mod complaint;
pub mod json;
mod text;
mod words;

pub use advice::options as advised_options;
pub use text::{details, progress, report as text};
pub use words::{build_fault, failure};
