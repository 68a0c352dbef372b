//! Names the bug behind a wrong answer, where a known one explains all of it.
//!
//! To add a cause: give it an id in `problem::CauseId` and a variant here, list its faulty solver in
//! `moves` or its formula in `count`, and word it where the compiler then asks.

mod count;
mod moves;
mod recursion;

use count::Formula;
pub use count::of_count;
pub use moves::{Evidence, of_moves};
pub use recursion::{Call, Role};

use crate::problem::CauseId;
use crate::puzzle::{Disk, Peg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The recursive calls that get their pegs in the wrong order; at least one does.
    CallPegs {
        first: Option<Call>,
        second: Option<Call>,
    },
    PrintedPegs {
        from: Role,
        to: Role,
    },
    ReversedMoves,
    PrintOrder {
        too_early: bool,
    },
    MissingCall {
        first: bool,
    },
    BaseCase {
        twice: bool,
    },
    WrongGoal {
        peg: Peg,
    },
    WrongDisks {
        disks: Disk,
    },
    CutShort {
        lost_start: bool,
    },
    LeftoverMoves {
        moves: u64,
    },
    FloatCount,
    OverflowCount {
        bits: u32,
    },
    CountFormula(Formula),
    RunawayRecursion,
}

impl Cause {
    pub fn id(&self) -> CauseId {
        match self {
            Self::CallPegs { second: None, .. } => CauseId::FirstCallPegs,
            Self::CallPegs { first: None, .. } => CauseId::SecondCallPegs,
            Self::CallPegs { .. } => CauseId::BothCallsPegs,
            Self::PrintedPegs { .. } => CauseId::PrintedPegs,
            Self::ReversedMoves => CauseId::ReversedMoves,
            Self::PrintOrder { .. } => CauseId::PrintOrder,
            Self::MissingCall { .. } => CauseId::MissingCall,
            Self::BaseCase { .. } => CauseId::BaseCase,
            Self::WrongGoal { .. } => CauseId::WrongGoal,
            Self::WrongDisks { .. } => CauseId::WrongDisks,
            Self::CutShort { .. } => CauseId::CutShort,
            Self::LeftoverMoves { .. } => CauseId::LeftoverMoves,
            Self::FloatCount => CauseId::FloatCount,
            Self::OverflowCount { .. } => CauseId::OverflowCount,
            Self::CountFormula(_) => CauseId::CountFormula,
            Self::RunawayRecursion => CauseId::RunawayRecursion,
        }
    }
}

/// The likeliest cause, and the others that give the very same answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub cause: Cause,
    /// One for each other id.
    pub others: Vec<Cause>,
}

impl Diagnosis {
    /// From the causes that fit, likeliest first.
    pub fn of(fitting: impl IntoIterator<Item = Cause>) -> Option<Self> {
        let mut fitting = fitting.into_iter();
        let mut diagnosis = Self { cause: fitting.next()?, others: Vec::new() };
        for other in fitting {
            if diagnosis
                .others
                .iter()
                .chain([&diagnosis.cause])
                .all(|known| known.id() != other.id())
            {
                diagnosis.others.push(other);
            }
        }
        Some(diagnosis)
    }
}
