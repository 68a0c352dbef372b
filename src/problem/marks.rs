//! The verdicts and causes that a spec can give credit for.

use super::Score;

/// Defines an enum whose variants each have a stable id.
macro_rules! identified {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $id:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$doc])* $variant,)* }

        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name in JSON reports and specs, the same in every language.
            pub fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }
        }
    };
}

identified! {
    /// How an answer was judged.
    #[non_exhaustive]
    Verdict {
        /// No mark could be given.
        Ungraded = "ungraded",
        /// Nothing was handed in.
        Missing = "missing",
        /// The program did not build.
        CompileError = "compile-error",
        /// The program printed too much.
        OutputLimit = "output-limit",
        /// The program used too much memory.
        MemoryLimit = "memory-limit",
        /// The program ran too long.
        TimeLimit = "time-limit",
        /// The program crashed.
        RuntimeError = "runtime-error",
        /// No answer was found, or something that looks like a move cannot be read.
        Unreadable = "unreadable",
        /// A move breaks a rule.
        IllegalMove = "illegal-move",
        /// Every move is legal, but the end is not the goal.
        Unsolved = "unsolved",
        /// Legal and solved, but longer than needed.
        Suboptimal = "suboptimal",
        /// A stated count, move or position is wrong.
        WrongAnswer = "wrong-answer",
        /// Right in substance, but not in the required notation.
        WrongFormat = "wrong-format",
        /// Right.
        Accepted = "accepted",
    }
}

identified! {
    /// The kinds of bug that can be named.
    CauseId {
        FirstCallPegs = "first-call-pegs",
        SecondCallPegs = "second-call-pegs",
        BothCallsPegs = "both-calls-pegs",
        PrintedPegs = "printed-pegs",
        ReversedMoves = "reversed-moves",
        PrintOrder = "print-order",
        MissingCall = "missing-call",
        BaseCase = "base-case",
        WrongGoal = "wrong-goal",
        WrongDisks = "wrong-disks",
        CutShort = "cut-short",
        LeftoverMoves = "leftover-moves",
        FloatCount = "float-count",
        OverflowCount = "overflow-count",
        CountFormula = "count-formula",
        RunawayRecursion = "runaway-recursion",
    }
}

/// The shares of a case's points that wrong answers earn.
#[derive(Clone, Debug, Default)]
pub struct Credit(pub(super) Vec<(&'static str, Score)>);

impl Credit {
    /// Every name that can be given a share.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let fixed = [Verdict::Accepted, Verdict::Missing, Verdict::Ungraded];
        let verdicts = Verdict::ALL.iter().filter(move |verdict| !fixed.contains(verdict));
        verdicts.map(|verdict| verdict.id()).chain(CauseId::ALL.iter().map(|cause| cause.id()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The share given to `cause`, else the lowest among the `verdicts` that apply; 1 if none does.
    pub fn share(&self, verdicts: &[Verdict], cause: Option<CauseId>) -> Score {
        let given =
            |id| self.0.iter().find(|(name, _)| *name == id).map(|(_, share)| share.clone());
        let lowest = verdicts.iter().map(|verdict| given(verdict.id()).unwrap_or_default()).min();
        match lowest {
            Some(lowest) => cause.and_then(|cause| given(cause.id())).unwrap_or(lowest),
            None => Score::from(1),
        }
    }
}
