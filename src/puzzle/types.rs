//! Pegs, disks and moves.

/// A peg, by place: 0 is the first.
pub type Peg = u8;

/// A disk, by size: 1 is the smallest.
pub type Disk = u32;

/// Each peg's disks, bottom to top.
pub type Stacks = Vec<Vec<Disk>>;

pub const MIN_PEGS: Peg = 3;
pub const MAX_PEGS: Peg = 8;
pub const MAX_DISKS: Disk = 10_000;

/// One legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub disk: Disk,
    pub from: Peg,
    pub to: Peg,
}
