//! Runs candidates on the samples, and finds the one that shows most.

use std::iter;

use super::candidate::Candidate;
use super::evidence::{self, Evidence};
use crate::outcome::{Failure, WiringFault};
use crate::problem::{Case, Problem};
use crate::run::cases::Answer;
use crate::run::error::Error;
use crate::run::options::Progress;
use crate::run::runner::{Attempt, Runner};
use crate::run::variant::{Printed, Variant};
use crate::source::Edit;

/// A round ends after this many candidates that do not end by themselves, each of which costs seconds.
const MOST_TIMEOUTS: usize = 3;

/// A candidate that has been run.
pub struct Tried {
    pub candidate: Candidate,
    pub evidence: Evidence,
    /// Its run on every case, if it passed the samples.
    pub attempt: Option<Attempt>,
}

/// Whether a run failed, or all went just as they do with the program as it is written.
pub fn is_useless(answers: &[Answer], baseline: &[Answer]) -> bool {
    let is_unchanged =
        |(new, old): (&Answer, &Answer)| new.output.is_some() && new.output == old.output;
    answers.iter().any(|answer| evidence::failure(answer).is_some())
        || answers.iter().zip(baseline).all(is_unchanged)
}

pub fn evidence_of(tried: &Option<Tried>) -> Evidence {
    tried.as_ref().map_or(Evidence::Nothing, |tried| tried.evidence)
}

#[derive(Clone)]
pub struct Trials<'a> {
    pub runner: &'a Runner<'a>,
    pub problem: &'a Problem,
    pub other_goal: Option<Problem>,
    pub samples: Vec<Case>,
    /// Every candidate gets these edits, and then prints what `printed` says.
    pub common_edits: Vec<Edit>,
    pub printed: Printed,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Trials<'_> {
    /// The answers of the program as written to the samples, which it has usually given already.
    pub fn baseline(&self, written: &Attempt) -> Result<Vec<Answer>, Error> {
        let known =
            |case: &Case| written.answers.iter().find(|it| it.result.disks == Some(case.disks()));
        if let Some(answers) = self.samples.iter().map(|case| known(case).cloned()).collect() {
            return Ok(answers);
        }
        self.answers(&self.runner.as_written())
    }

    /// Those of any variant.
    pub fn answers(&self, variant: &Variant) -> Result<Vec<Answer>, Error> {
        Ok(self.runner.sample(variant, self.problem, &self.samples)?.answers)
    }

    /// The common edits go first, so that an insertion is kept where one of the candidate's starts.
    pub fn prepare(&self, candidate: &mut Candidate) {
        for variant in iter::once(&mut candidate.variant).chain(&mut candidate.fallback) {
            variant.edits.splice(0..0, self.common_edits.iter().cloned());
            variant.printed = self.printed;
        }
    }

    pub fn weigh(&self, answers: &[Answer]) -> Evidence {
        evidence::weigh(answers, &self.samples, self.other_goal.as_ref())
    }

    /// No further round is tried once one has shown `enough`.
    pub fn best_of_rounds(
        &self,
        rounds: Vec<Vec<Candidate>>,
        enough: Evidence,
        baseline: &[Answer],
    ) -> Result<Option<Tried>, Error> {
        let mut best = None;
        for round in rounds {
            let tried = self.best_of(round, baseline)?;
            if evidence_of(&tried) > evidence_of(&best) {
                best = tried;
            }
            if evidence_of(&best) >= enough {
                break;
            }
        }
        Ok(best)
    }

    /// The first candidate that passes every case, or else the one that shows most.
    pub fn best_of(
        &self,
        round: Vec<Candidate>,
        baseline: &[Answer],
    ) -> Result<Option<Tried>, Error> {
        let mut best: Option<Tried> = None;
        let mut timeouts = 0;
        for mut candidate in round {
            self.prepare(&mut candidate);
            let answers = self.sample(&mut candidate, baseline)?;
            let is_timeout =
                |it| matches!(evidence::failure(it), Some(Failure::TimeLimit | Failure::Stalled));
            timeouts += usize::from(answers.iter().any(is_timeout));
            if timeouts == MOST_TIMEOUTS {
                break;
            }
            if is_useless(&answers, baseline) {
                continue;
            }
            let mut evidence = self.weigh(&answers);
            // However few they are, moves that were recorded were made.
            if candidate.records_moves && answers.iter().all(|it| it.result.moves > Some(0)) {
                evidence = evidence.max(Evidence::Wrong { at_move: 0 });
            }
            if evidence == Evidence::Nothing {
                continue;
            }
            let mut tried = Tried { candidate, evidence, attempt: None };
            let is_final = evidence == Evidence::Right
                || (evidence == Evidence::RightOnOtherGoal && !tried.candidate.chooses_pegs());
            if is_final {
                let attempt = self.run(&tried)?;
                let passes = attempt.is_accepted();
                tried.attempt = Some(attempt);
                if passes {
                    return Ok(Some(tried));
                }
            }
            if evidence > evidence_of(&best) {
                best = Some(tried);
            }
        }
        Ok(best)
    }

    /// Runs a candidate on the samples. One that does not compile becomes its fallback.
    pub fn sample(
        &self,
        candidate: &mut Candidate,
        baseline: &[Answer],
    ) -> Result<Vec<Answer>, Error> {
        // Inputs are many, and one run is enough to rule out most.
        if let WiringFault::ExtraInput { .. } = candidate.fault
            && let Some(first) = self.samples.get(..1)
        {
            let answers = self.runner.sample(&candidate.variant, self.problem, first)?.answers;
            if is_useless(&answers, baseline) {
                return Ok(answers);
            }
        }
        let attempt = self.runner.sample(&candidate.variant, self.problem, &self.samples)?;
        if attempt.build_fault().is_some()
            && let Some(fallback) = candidate.fallback.take()
        {
            candidate.variant = fallback;
            return self.sample(candidate, baseline);
        }
        Ok(attempt.answers)
    }

    pub fn other_goal_of(&self, tried: &Tried) -> Option<&Problem> {
        self.other_goal.as_ref().filter(|_| tried.evidence == Evidence::RightOnOtherGoal)
    }

    pub fn run(&self, tried: &Tried) -> Result<Attempt, Error> {
        let problem = self.other_goal_of(tried).unwrap_or(self.problem);
        self.runner.run(&tried.candidate.variant, problem, self.progress)
    }
}
