//! Where the disks are.

use super::types::{Disk, Peg, Stacks};

/// The peg of each disk, smallest first. Every such list is a legal position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(Vec<Peg>);

impl Position {
    pub fn new(pegs: Vec<Peg>) -> Self {
        Self(pegs)
    }

    pub fn tower(disks: Disk, peg: Peg) -> Self {
        Self(vec![peg; disks as usize])
    }

    pub fn disks(&self) -> Disk {
        self.0.len() as Disk
    }

    /// The peg of each disk, smallest first.
    pub fn pegs(&self) -> &[Peg] {
        &self.0
    }

    /// The peg that holds all the disks, if there are disks and one does.
    pub fn tower_peg(&self) -> Option<Peg> {
        let (&first, rest) = self.0.split_first()?;
        rest.iter().all(|&peg| peg == first).then_some(first)
    }

    /// The disks on `peg`, bottom to top.
    pub fn stack(&self, peg: Peg) -> impl Iterator<Item = Disk> {
        (1..=self.disks()).rev().filter(move |&disk| self.0[disk as usize - 1] == peg)
    }

    pub fn top(&self, peg: Peg) -> Option<Disk> {
        self.0.iter().position(|&place| place == peg).map(|index| index as Disk + 1)
    }

    /// Puts `disk`, which must exist, on `peg`.
    pub fn place(&mut self, disk: Disk, peg: Peg) {
        self.0[disk as usize - 1] = peg;
    }

    /// One stack for each of `pegs` pegs.
    pub fn stacks(&self, pegs: Peg) -> Stacks {
        (0..pegs).map(|peg| self.stack(peg).collect()).collect()
    }

    /// Drops the largest disks, or adds larger ones on `peg`, to make `disks` in all.
    pub fn resize(&mut self, disks: Disk, peg: Peg) {
        self.0.resize(disks as usize, peg);
    }
}
