//! A program's wiring is how it gets its disks and gives its moves. Where that is why it fails,
//! the wiring is adapted, and nothing else.
//!
//! The source suggests candidates, in rounds from the smallest change to the largest, and each is
//! run on two small cases. Their number is bounded by constants, so load changes no result.

mod call_writer;
mod candidate;
mod direct_call;
mod evidence;
mod fixed_disks;
mod input_file;
mod inputs;
mod pauses;
mod search;
mod stack_calls;
mod tower;
mod trials;

pub use evidence::with_other_goal;
pub use search::{Adaptation, Discovery, search};
