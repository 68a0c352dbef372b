//! The spec format, its validation, and the built-in problems.

mod case;
mod error;
mod input;
mod load;
mod marks;
mod options;
mod parse;
mod score;
mod spec;
#[cfg(test)]
mod tests;
mod validate;

use std::collections::HashMap;
use std::sync::OnceLock;

pub use case::{Case, MAX_CASES};
pub use error::{Flaw, ProblemError};
pub use load::{DEFAULT_PROBLEM, MAX_SPEC_BYTES, is_spec_path};
pub use marks::{CauseId, Credit, Verdict};
pub use options::Options;
pub use parse::versioned as parse_versioned;
pub use score::Score;
pub use spec::{LimitsSpec, Origin, Text};

use self::case::CasePlan;
use self::error::Flawed;
use self::spec::{Ask, RuleSpec, Solutions, Spec};
use crate::notation::{Matching, Notation};
use crate::puzzle::{Disk, Peg, Rule};

/// What one case asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// A solution; the notation says whether as moves or as states, and whether with its count.
    Moves,
    Count {
        modulo: Option<u64>,
    },
    KthMove(u128),
}

/// Which legal solutions pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acceptance {
    Shortest,
    Any { max_moves: Option<u64> },
}

/// A valid spec, ready to grade with.
#[derive(Clone, Debug)]
pub struct Problem {
    spec: Spec,
    rule: Rule,
    notation: Notation,
    matching: Matching,
    credit: Credit,
    plans: Vec<CasePlan>,
    cases_were_chosen: bool,
    chosen_limits: LimitsSpec,
    solved: OnceLock<Result<Vec<Case>, (String, Flaw)>>,
}

impl Problem {
    fn new(spec: Spec) -> Result<Self, Flawed> {
        validate::name(spec.id.as_deref().unwrap_or(""), "id")?;
        validate::coherence(&spec)?;
        let rule = validate::rule(&spec)?;
        let (notation, matching) = validate::notation(&spec, rule.pegs())?;
        let (credit, plans) = (validate::credit(&spec)?, case::plans(&spec, rule)?);
        Ok(Self {
            spec,
            rule,
            notation,
            matching,
            credit,
            plans,
            cases_were_chosen: false,
            chosen_limits: LimitsSpec::default(),
            solved: OnceLock::new(),
        })
    }

    pub fn with_options(self, options: &Options) -> Result<Self, ProblemError> {
        if *options == Options::default() {
            return Ok(self);
        }
        let mut spec = self.spec;
        options.apply(&mut spec, &self.plans).map_err(ProblemError::Options)?;
        let changed = Self::new(spec).map_err(|Flawed(_, flaw)| ProblemError::Options(flaw))?;
        let cases_were_chosen = self.cases_were_chosen || options.choose_cases();
        let chosen_limits = LimitsSpec {
            time_seconds: options.time_limit.or(self.chosen_limits.time_seconds),
            memory_mib: options.memory_limit.or(self.chosen_limits.memory_mib),
            output_mib: None,
        };
        Ok(Self { cases_were_chosen, chosen_limits, ..changed })
    }

    /// The spec of this problem as the options left it, which loads as the same problem.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.spec).unwrap_or_default() + "\n"
    }

    pub fn id(&self) -> &str {
        self.spec.id.as_deref().unwrap_or("")
    }

    pub fn aliases(&self) -> &[String] {
        &self.spec.aliases
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.spec.origin.as_ref()
    }

    pub fn title(&self) -> Option<&Text> {
        self.spec.title.as_ref()
    }

    pub fn statement(&self) -> Option<&Text> {
        self.spec.statement.as_ref()
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    fn has_own_moves(&self) -> bool {
        matches!(self.spec.puzzle.rule, Some(RuleSpec::Listed(_)))
    }

    pub fn notation(&self) -> &Notation {
        &self.notation
    }

    pub fn matching(&self) -> Matching {
        self.matching
    }

    pub fn acceptance(&self) -> Acceptance {
        match self.spec.accept.solutions {
            Solutions::Shortest => Acceptance::Shortest,
            Solutions::Any => Acceptance::Any { max_moves: self.spec.accept.max_moves },
        }
    }

    pub fn credit(&self) -> &Credit {
        &self.credit
    }

    /// The spec's limits, or those that the options put in their place.
    pub fn limits(&self) -> LimitsSpec {
        self.spec.limits
    }

    /// Those of the limits that options set. They are not stretched for slow runtimes.
    pub fn chosen_limits(&self) -> LimitsSpec {
        self.chosen_limits
    }

    /// The function that a program defines instead of reading standard input.
    pub fn function(&self) -> Option<&str> {
        self.spec.input.function.as_deref()
    }

    pub fn input_template(&self) -> &str {
        let default =
            if self.spec.question.ask == Ask::KthMove { "{disks} {k}\n" } else { "{disks}\n" };
        self.spec.input.text.as_deref().unwrap_or(default)
    }

    /// Whether every case asks for a count and nothing else.
    pub fn asks_only_counts(&self) -> bool {
        self.spec.question.ask == Ask::Count
    }

    pub fn asks_some_counts(&self) -> bool {
        self.asks_only_counts() || self.spec.question.moves_up_to.is_some()
    }

    /// Each case's name and number of disks, without solving any.
    pub fn case_names(&self) -> impl ExactSizeIterator<Item = (&str, Disk)> {
        self.plans.iter().map(|plan| (plan.name.as_str(), plan.disks))
    }

    /// Whether an option, or the spec's having only one, says which cases an answer is for.
    pub fn cases_are_known(&self) -> bool {
        self.cases_were_chosen || self.plans.len() == 1
    }

    /// Whether a number of disks is enough to say which case is meant.
    pub fn cases_differ_only_in_disks(&self) -> bool {
        self.plans.iter().all(|plan| self.plans[0].scales_to(plan))
    }

    /// The peg that every case's tower starts on, if there is one.
    pub fn start_peg(&self) -> Option<Peg> {
        let start = self.plans[0].from.as_bytes()[0];
        let is_tower = |plan: &CasePlan| {
            plan.from.bytes().all(|letter| letter == start) && !case::is_position(&plan.to)
        };
        (self.plans.iter().all(is_tower) && self.spec.question.ask != Ask::KthMove)
            .then_some(start - b'A')
    }

    /// Every case, solved on first use. There is at least one.
    pub fn cases(&self) -> Result<&[Case], ProblemError> {
        let solve = |plan: &CasePlan| plan.solve(self).map_err(|flaw| (plan.name.clone(), flaw));
        let solved = self.solved.get_or_init(|| self.plans.iter().map(solve).collect());
        solved
            .as_deref()
            .map_err(|(name, flaw)| ProblemError::Case { name: name.clone(), flaw: flaw.clone() })
    }

    /// The case with this many disks, listed or not, where cases differ in nothing else.
    pub fn case_with(&self, disks: Disk) -> Result<Case, ProblemError> {
        match self.plans.iter().find(|plan| plan.disks == disks) {
            Some(listed) => self.solve(listed),
            None => self.solve(&self.plans[0].with_disks(disks)),
        }
    }

    /// Fails if a program could not tell two different cases apart by what it is given.
    pub fn check_inputs(&self) -> Result<(), ProblemError> {
        let mut seen: HashMap<&str, &Case> = HashMap::new();
        for case in self.cases()? {
            let first = *seen.entry(&case.input).or_insert(case);
            if (first.solver.puzzle(), first.question) != (case.solver.puzzle(), case.question) {
                return Err(ProblemError::Options(Flaw::SameInput(
                    first.name.clone(),
                    case.name.clone(),
                )));
            }
        }
        Ok(())
    }

    /// The case that a judge's input file states, listed or not.
    pub fn case_from_input(&self, text: &str) -> Result<Case, ProblemError> {
        let (template, pegs) = (self.input_template(), self.rule.pegs());
        let states = |plan: &&CasePlan| {
            input::text(template, plan, pegs).split_whitespace().eq(text.split_whitespace())
        };
        let bad_input = || ProblemError::Options(Flaw::BadInput { expected: template.into() });
        match self.plans.iter().filter(states).collect::<Vec<_>>()[..] {
            [listed] => return self.solve(listed),
            [] if self.cases_were_chosen => {
                return Err(ProblemError::Options(Flaw::InputNotChosen));
            }
            [] => {}
            [first, second, ..] => {
                return Err(ProblemError::Options(Flaw::SameInput(
                    first.name.clone(),
                    second.name.clone(),
                )));
            }
        }
        let mut stated = input::parse(template, text, pegs).ok_or_else(bad_input)?;
        if self.cases_differ_only_in_disks() {
            let usual = self.plans[0].stored();
            (stated.from, stated.to) = (stated.from.or(usual.from), stated.to.or(usual.to));
        }
        let plans = case::expand(&self.spec, &stated, self.rule);
        let plans = plans.map_err(|Flawed(_, flaw)| ProblemError::Options(flaw))?;
        self.solve(plans.first().ok_or_else(bad_input)?)
    }

    fn solve(&self, plan: &CasePlan) -> Result<Case, ProblemError> {
        plan.solve(self).map_err(|flaw| ProblemError::Case { name: plan.name.clone(), flaw })
    }
}
