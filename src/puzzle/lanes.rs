//! A fast path for the simulator: the smallest disks of every peg, packed into one register.
//!
//! Each peg has a lane of bits, one for each disk. A move that the lanes cannot vouch for (an
//! illegal one, or one of a larger disk) is declined, and left to the simulator.

use super::{Claim, Disk, Rule, Simulator};

/// The smallest disks of a position.
#[derive(Clone, Copy, Debug)]
pub struct Lanes(u64);

/// A claim, prepared for [`Lanes::make`]. The default is always declined.
#[derive(Clone, Copy, Debug, Default)]
pub struct LaneMove {
    /// The bits below the source lane.
    below: u64,
    target: u64,
    /// The bits of the source lane that the moving disk may have.
    named: u64,
    turn: u32,
}

fn lane_width(rule: Rule) -> u32 {
    64 / u32::from(rule.pegs())
}

impl LaneMove {
    pub fn new(rule: Rule, claim: Claim) -> Self {
        let width = lane_width(rule);
        let Some(from) = claim.from.filter(|&from| rule.allows(from, claim.to)) else {
            return Self::default();
        };
        let (from, to) = (u32::from(from) * width, u32::from(claim.to) * width);
        let lane = (1 << width) - 1;
        let named = match claim.disk {
            None => lane,
            Some(disk) if (1..=width).contains(&disk) => 1 << (disk - 1),
            Some(_) => 0,
        };
        let turn = to.wrapping_sub(from) % 64;
        Self { below: (1 << from) - 1, target: lane << to, named: named << from, turn }
    }
}

impl Lanes {
    /// Takes the disks that fit from `simulator`, as far as `largest`.
    pub fn load(simulator: &Simulator, largest: Disk) -> Self {
        let width = lane_width(simulator.rule());
        let mut bits = 0;
        for (lane, stack) in (0..).zip(simulator.stacks()) {
            for disk in stack.iter().rev().take_while(|&&disk| disk <= width.min(largest)) {
                bits |= 1 << (lane * width + disk - 1);
            }
        }
        Self(bits)
    }

    /// Makes the move and returns true, or changes nothing.
    #[inline(always)]
    pub fn make(&mut self, step: &LaneMove) -> bool {
        // The lowest bit from the source lane up. If the lane is empty, `named` does not have it.
        let lifted = self.0 & step.below.wrapping_sub(self.0);
        let placed = lifted.rotate_left(step.turn);
        if lifted & step.named == 0 || self.0 & step.target & placed.wrapping_sub(1) != 0 {
            return false;
        }
        self.0 ^= lifted ^ placed;
        true
    }

    /// Puts the disks back into the simulator that they were loaded from.
    pub fn store(self, simulator: &mut Simulator) {
        let (width, loaded) = (lane_width(simulator.rule()), self.0.count_ones());
        for (lane, stack) in (0..).zip(&mut simulator.stacks) {
            stack.truncate(stack.partition_point(|&disk| disk > loaded));
            let on_peg = |disk: &Disk| self.0 >> (lane * width + disk - 1) & 1 == 1;
            stack.extend((1..=loaded).rev().filter(on_peg));
        }
    }
}
