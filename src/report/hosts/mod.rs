//! The formats that CI systems and autograder hosts read, all drawn from one [`Sheet`].

pub mod classroom50;
pub mod github;
pub mod gradescope;
pub mod junit;
mod sheet;

pub use sheet::{Section, Sheet, Test, number_repeats};
