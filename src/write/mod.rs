//! The reference answer as bytes, and files that are written whole or not at all.

mod answer;
mod fixtures;
mod state_printer;
mod whole;

pub use answer::{answer, answer_size, answer_start, count_answer};
pub use fixtures::{
    Difference, FixtureError, MAX_FIXTURE_BYTES, check_fixtures, check_size, write_fixtures,
};
pub use whole::write_whole;
