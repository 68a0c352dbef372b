//! A fast path for the simulator: the smallest disks of every peg, packed into one register.
//!
//! Each disk has a bit for each peg, the smallest disk lowest, so a peg's bits make a lane. A move
//! that the lanes cannot vouch for (an illegal one, or one of a larger disk) is declined, and left
//! to the simulator.

use super::{Claim, Disk, Peg, Rule, Simulator};

/// The places of this many disks on three pegs fit a byte.
const SMALL_DISKS: u32 = 5;

/// The smallest disks of a position.
#[derive(Clone, Copy, Debug)]
pub struct Lanes(u64);

/// A claim, prepared for [`Lanes::make`]. The default is always declined.
#[derive(Clone, Copy, Debug, Default)]
pub struct LaneMove {
    /// The lanes of the source and the target.
    both: u64,
    /// The bits of the source lane that the moving disk may have.
    named: u64,
    turn: u32,
}

/// The bit that says that `disk` is on `peg`, or none if the disk does not fit.
fn bit(rule: Rule, disk: Disk, peg: Peg) -> u64 {
    let pegs = u32::from(rule.pegs());
    if (1..=64 / pegs).contains(&disk) { 1 << ((disk - 1) * pegs + u32::from(peg)) } else { 0 }
}

impl LaneMove {
    pub fn new(rule: Rule, claim: Claim) -> Self {
        let Some(from) = claim.from.filter(|&from| rule.allows(from, claim.to)) else {
            return Self::default();
        };
        let lane = |peg| (1..=64).fold(0, |lane, disk| lane | bit(rule, disk, peg));
        Self {
            both: lane(from) | lane(claim.to),
            named: claim.disk.map_or(lane(from), |disk| bit(rule, disk, from)),
            turn: u32::from(claim.to).wrapping_sub(from.into()) % 64,
        }
    }
}

impl Lanes {
    /// Takes the disks that fit from `simulator`, as far as `largest`.
    pub fn load(simulator: &Simulator, largest: Disk) -> Self {
        let mut bits = 0;
        for (peg, stack) in (0..).zip(simulator.stacks()) {
            for &disk in stack.iter().rev().take_while(|&&disk| disk <= largest.min(64)) {
                bits |= bit(simulator.rule(), disk, peg);
            }
        }
        Self(bits)
    }

    /// Makes the move and returns true, or changes nothing.
    #[inline(always)]
    pub fn make(&mut self, step: &LaneMove) -> bool {
        // Of the disks on two pegs, only the smallest can go from one to the other.
        let disks = self.0 & step.both;
        let smallest = disks & disks.wrapping_neg();
        if smallest & step.named == 0 {
            return false;
        }
        self.0 ^= smallest ^ smallest.rotate_left(step.turn);
        true
    }

    /// Where the [`SMALL_DISKS`] are on three pegs, as a number in base 3. One that was not loaded
    /// counts as on the first peg.
    pub fn small(self) -> u8 {
        let peg = |disk: u32| (self.0 >> (3 * disk) & 0b110) as u8 / 2;
        (0..SMALL_DISKS).rev().fold(0, |small, disk| small * 3 + peg(disk))
    }

    /// These lanes with the small disks where `small` says.
    pub fn with_small(self, small: u8) -> Self {
        let loaded = SMALL_DISKS.min(self.0.count_ones());
        let bit = |disk: u32| 1 << (3 * disk + u32::from(small) / 3_u32.pow(disk) % 3);
        Self((0..loaded).map(bit).sum::<u64>() | (self.0 ^ self.without_larger().0))
    }

    /// The small disks alone.
    pub fn without_larger(self) -> Self {
        Self(self.0 & ((1 << (3 * SMALL_DISKS)) - 1))
    }

    /// Puts the disks back into the simulator that they were loaded from.
    pub fn store(self, simulator: &mut Simulator) {
        let (rule, loaded) = (simulator.rule(), self.0.count_ones());
        for (peg, stack) in (0..).zip(&mut simulator.stacks) {
            stack.truncate(stack.partition_point(|&disk| disk > loaded));
            stack.extend((1..=loaded).rev().filter(|&disk| self.0 & bit(rule, disk, peg) != 0));
        }
    }
}
