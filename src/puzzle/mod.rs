//! Positions, rules, the simulator, distances and reference solvers. No text and no I/O.

mod frame_stewart;
mod plan;
mod position;
mod rule;
mod search;
mod simulator;
mod solver;
#[cfg(test)]
mod tests;
mod three_pegs;
mod types;

pub use plan::{Chunk, Plan, Tower};
pub use position::Position;
pub use rule::Rule;
pub use search::MAX_POSITIONS;
pub use simulator::{Claim, Illegal, Simulator};
pub use solver::{Goal, Puzzle, Solver, Unsolvable};
pub use types::{Disk, MAX_DISKS, MAX_PEGS, MIN_PEGS, Move, Peg, Stacks};
